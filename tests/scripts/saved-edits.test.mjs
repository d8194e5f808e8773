import assert from "node:assert/strict";
import { test } from "node:test";
import { matchEdits, withEdits } from "../../conceptlib/hosts/web/cells/saved-edits.js";

const edit = (id, original, more = {}) => ({ id, original, source: "mine", ran: true, ...more });
const cells = (...pairs) => pairs.map(([id, published]) => ({ id, published }));

function homes(edits, page) {
  const { placed, strays } = matchEdits({ edits }, page);
  return [[...placed.keys()].map(({ id }) => id), strays.length];
}

test("an edit follows its cell when the cells are numbered afresh", () => {
  assert.deepEqual(homes([edit("1", "b")], cells(["1", "new"], ["2", "b"])), [["2"], 0]);
});

test("an edit of a cell that was rewritten under its id is set aside", () => {
  assert.deepEqual(homes([edit("1", "b")], cells(["1", "b, improved"])), [[], 1]);
});

test("of cells with the same text, only the one with its id gets an edit", () => {
  assert.deepEqual(homes([edit("2", "b", { twin: true })], cells(["1", "b"], ["2", "b"])), [["2"], 0]);
  assert.deepEqual(homes([edit("2", "b", { twin: true })], cells(["1", "b"], ["2", "c"])), [[], 1]);
});

test("two edits of one cell are both kept", () => {
  assert.deepEqual(homes([edit("1", "b"), edit("1", "b")], cells(["1", "b"])), [["1"], 1]);
});

test("damaged storage is no edit", () => {
  for (const edits of [undefined, 7, [null], [{ source: 1 }]])
    assert.deepEqual(homes(edits, cells(["1", "b"])), [[], 0]);
});

test("a download has the edits without the old outputs, and strays as text", () => {
  const code = (source) => ({ cell_type: "code", source, outputs: ["old"], execution_count: 1 });
  const notebook = { nbformat_minor: 5, cells: [{ cell_type: "markdown" }, code(["a\n", "b"]), code("c")] };
  const [, kept, changed, stray] = withEdits(notebook, ["a\nb", "d"], [edit("1", "x")]).cells;
  assert.deepEqual([kept.outputs, changed.outputs, changed.source], [["old"], [], "d"]);
  assert.equal(stray.cell_type, "markdown");
  assert.match(stray.source, /\n {4}mine$/);
});
