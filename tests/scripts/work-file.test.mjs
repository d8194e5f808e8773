import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { merged, readWork, Unreadable, writeWork } from "../../conceptlib/hosts/web/work/work-file.js";

const SAMPLE = readFileSync(new URL("../exercises/work-version-1.json", import.meta.url), "utf8");
const read = (text, encoding = "utf8") => readWork(Buffer.from(text, encoding));

test("version 1 opens whole, and is written back as it was", () => {
  const { saved, entries } = read(SAMPLE);
  const others = [
    ["class-results", { value: { codes: "not work" } }],
    ["cells:book/a", { value: { edits: [] } }],
  ];
  assert.deepEqual(JSON.parse(writeWork([...entries, ...others], new Date(saved))), JSON.parse(SAMPLE));
  assert.deepEqual(read(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`), read(SAMPLE));
  assert.deepEqual(read(SAMPLE.replace('"0.8"', "0.8")), read(SAMPLE));
});

test("a file cannot say that its code may run", () => {
  const { entries } = read(SAMPLE.replace('"ran": false', '"ran": true'));
  assert.equal(entries.get("cells:book/welcome").value.edits[0].ran, false);
});

test("a file that cannot be opened is refused with its cause", () => {
  const cases = [
    [[SAMPLE.slice(0, 300)], /cut short/],
    [[SAMPLE, "utf16le"], /UTF-16/],
    [[SAMPLE.replace('"version": 1', '"version": 2')], /later edition/],
    [[SAMPLE.replace('"student"', '"class-results"')], /altered/],
    [[SAMPLE.replace('"student"', '"__proto__"')], /altered/],
    [['{"nbformat": 4}'], /a notebook/],
    [["null"], /not a file of work/],
    [[""], /empty/],
    [[" ".repeat(2_000_001)], /larger than 2 MB/],
  ];
  for (const [file, cause] of cases) {
    assert.throws(
      () => read(...file),
      (error) => error instanceof Unreadable && cause.test(error.message),
      String(cause),
    );
  }
});

test("two answers clash only if both have words and they differ", () => {
  const incoming = { answer: "theirs", hinted: false, solved: true, previous: null };
  const outcome = (here) => {
    const { clash, taken } = merged("exercise:a", here, incoming);
    return [clash, taken.answer, taken.previous];
  };
  assert.deepEqual(outcome(undefined), [false, "theirs", null]);
  assert.deepEqual(outcome({ answer: "the starter", blank: true }), [false, "theirs", null]);
  assert.deepEqual(outcome({ answer: "theirs", previous: "older" }), [false, "theirs", "older"]);
  assert.deepEqual(outcome({ answer: "mine" }), [true, "theirs", "mine"]);
});

test("edits of different cells are both kept, whichever side is chosen", () => {
  const edit = (original, source) => ({ original, source });
  const here = { edits: [edit("a", "my a"), edit("b", "my b")] };
  const sources = ({ edits }) => edits.map(({ source }) => source).sort();
  assert.equal(merged("cells:p", here, { edits: [edit("c", "its c"), edit("a", "my a")] }).clash, false);
  const { clash, kept, taken } = merged("cells:p", here, { edits: [edit("b", "its b"), edit("c", "its c")] });
  assert.deepEqual(
    [clash, sources(kept), sources(taken)],
    [true, ["its c", "my a", "my b"], ["its b", "its c", "my a"]],
  );
});
