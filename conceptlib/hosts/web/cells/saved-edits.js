// A reader's versions of a page's cells, as the browser keeps them. docs/cells.md gives the format.

/** @typedef {{id: string | null, original: string, source: string, ran: boolean}} Edit */

export const EDITS_VERSION = 1;

/** Those of the stored edits that can be read. */
export function editsIn(saved) {
  const readable = (edit) => typeof edit?.original === "string" && typeof edit.source === "string";
  return Array.isArray(saved?.edits) ? saved.edits.filter(readable) : [];
}

/**
 * Give each edit to the cell that it was made from. One whose cell this edition has changed, or dropped, is a stray.
 * Ids alone would not do, since an author may rewrite a cell under its id, or number the cells afresh.
 * @param {any} saved
 * @param {{id: string | null, published: string}[]} cells
 */
export function matchEdits(saved, cells) {
  const [placed, strays] = [new Map(), []];
  for (const edit of editsIn(saved)) {
    const alike = cells.filter((cell) => cell.published === edit.original);
    const cell = alike.length === 1 && !edit.twin ? alike[0] : alike.find(({ id }) => id && id === edit.id);
    if (cell && !placed.has(cell)) placed.set(cell, edit);
    else strays.push(edit);
  }
  return { placed, strays };
}

/**
 * The notebook with the reader's code in its cells, and any strays as text at its end.
 * @param {string[]} sources The text of each code cell.
 * @param {Edit[]} strays
 */
export function withEdits(notebook, sources, strays) {
  const code = notebook.cells.filter((cell) => cell.cell_type === "code");
  code.forEach((cell, place) => {
    if ([cell.source].flat().join("") === sources[place]) return;
    Object.assign(cell, { source: sources[place], outputs: [], execution_count: null });
  });
  strays.forEach(({ source }, index) => {
    const text = `Your version of a cell that the book has since changed:\n\n${source.replace(/^/gm, "    ")}`;
    const id = notebook.nbformat_minor >= 5 ? { id: `earlier-edit-${index}` } : {};
    notebook.cells.push({ cell_type: "markdown", metadata: {}, source: text, ...id });
  });
  return notebook;
}
