import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, writeLink } from "../../conceptlib/hosts/web/explorer/links.js";

const SETTINGS = [
  { id: "game", controls: { examples: {}, strong: {} } },
  { id: "plane", controls: { examples: {} } },
];
const read = (fragment) => readLink(fragment, SETTINGS, (id) => ["game", "plane", "a-section"].includes(id));

test("a link is written as the documentation shows it", () => {
  const changes = [["game", { examples: "16, 8, 2, 64", strong: "no" }]];
  assert.equal(writeLink(changes, "game"), "#v=1&at=game&game.examples=16,+8,+2,+64&game.strong=no");
});

test("any text comes back as it went in", () => {
  for (const examples of ["", "(1, 2), (3.5, 4)", "a&b=c#d+e%2C", "<b>Zoë</b>"]) {
    const link = read(writeLink([["plane", { examples }]], "a-section"));
    assert.deepEqual(link, { at: "a-section", texts: new Map([["plane", { examples }]]), problem: null });
  }
});

test("with no place given, a link leads to the first explorer that it sets", () => {
  assert.equal(read(writeLink([["plane", { examples: "1" }]])).at, "plane");
});

test("an ordinary anchor is no link", () => {
  for (const fragment of ["", "#", "#a-section"]) assert.equal(read(fragment), null);
});

for (const [fragment, problem] of [
  ["#v=2&game.examples=1", /another edition/],
  ["#game.examples=1", /cut short/],
  ["#v=1&game.examples=1&game.colour=red", /names a control/],
  ["#v=1&game.__proto__=1", /names a control/],
  ["#v=1&game.examples.more=1", /names a control/],
  ["#v=1&at=gone&game.examples=1", /no explorer or section/],
  [`#v=1&game.examples=${"1,".repeat(10000)}`, /too long/],
]) {
  test(`${fragment.slice(0, 40)} is refused whole`, () => {
    assert.match(read(fragment).problem, problem);
    assert.equal(read(fragment).texts.size, 0);
  });
}
