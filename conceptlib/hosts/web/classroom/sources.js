// The pasted text and the opened files of a class, and their copy in the browser's storage.
import { captioned, fillMenu, menu, textBox } from "./form-parts.js";
import { button, element, setText } from "../common/dom.js";
import { TableView } from "./table-view.js";

/** A stored state, without whatever does not belong in one. Its first source is always the pasted text. */
export function classState(pastedName, stored) {
  const words = (value) => (typeof value === "string" ? value : "");
  const list = (value) => (Array.isArray(value) ? value : []);
  const boxes = (source) => ({
    examples: words(source?.examples),
    scale: words(source?.scale),
    corrections: { ...source?.corrections },
    first: Number.isInteger(source?.first) ? source.first : 1,
  });
  const sources = list(stored?.sources);
  const pasted = sources.find((source) => typeof source?.text === "string");
  const files = sources.filter((source) => typeof source?.data === "string");
  return {
    sources: [
      { name: pastedName, text: words(pasted?.text), ...boxes(pasted) },
      ...files.map((file) => ({ name: words(file.name), data: file.data, ...boxes(file) })),
    ],
    chosen: words(stored?.chosen),
    study: words(stored?.study),
    latest: stored?.latest === true,
    lost: list(stored?.lost).map(words),
  };
}

export function fileSource(name, data) {
  return { name, data, examples: "", scale: "", corrections: {}, first: 1 };
}

/** Store as much as fits, leaving out the largest sources first. Returns the names of those left out. */
export function keepClass(store, state) {
  const size = (source) => (source.text ?? source.data).length;
  const bySize = state.sources.filter(size).sort((a, b) => size(b) - size(a));
  for (let count = 0; count <= bySize.length; count++) {
    const dropped = bySize.slice(0, count);
    const names = dropped.map(({ name }) => name);
    const sources = state.sources.filter((source) => !dropped.includes(source));
    if (store.write({ ...state, sources, lost: [...state.lost, ...names] })) return names;
  }
  return bySize.map(({ name }) => name);
}

/** The bytes, since it is Python that works out the encoding. */
export function fileAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
}

/** A line about one source, its errors, and the means to correct how it was understood. */
export class SourceRow {
  constructor(source, changed, remove) {
    const isFile = "data" in source;
    const set = (changes) => {
      Object.assign(source, changes);
      changed();
    };
    const box = (caption, field, placeholder) => {
      const about = { placeholder, value: source[field], "aria-label": `${caption} for ${source.name}` };
      return captioned(
        caption,
        textBox(about, (text) => set({ [field]: text })),
      );
    };
    const boxes = [box("Examples", "examples", "such as 16, 8, 2, 64"), box("Scale", "scale", "0 to 1")];
    this.source = source;
    this.boxes = element("div", { class: "cl-row" }, ...boxes);
    this.sheets = menu({ "aria-label": `Sheet of ${source.name}` }, (sheet) => set({ corrections: { sheet } }));
    this.sheetBox = captioned("Sheet", this.sheets);
    this.table = new TableView(source, set);
    this.status = element("span");
    this.errors = element("div", { class: "cl-message", role: "alert" });
    const name = element("b", {}, isFile ? source.name : "Pasted text");
    const line = element("div", { class: "cl-source-line" }, name, this.status);
    if (isFile) {
      line.append(button("Remove", remove));
      line.lastElementChild.setAttribute("aria-label", `Remove ${source.name}`);
    }
    this.element = element("li", {}, line, this.errors, this.sheetBox, this.boxes, this.table.element);
    this.describe({ status: isFile ? "waiting to be read" : "", errors: [], asks: false, sheets: [], table: null });
  }

  describe({ status, errors, asks, sheets, table }) {
    this.element.hidden = !status;
    setText(this.status, status);
    setText(this.errors, errors.join("\n"));
    this.boxes.hidden = !asks && !this.boxes.contains(document.activeElement);
    // Python lists the sheets only until one is chosen.
    const { sheet = "" } = this.source.corrections;
    const names = sheets.length || this.sheets.length ? sheets : [sheet].filter(Boolean);
    if (names.length) fillMenu(this.sheets, [["", "Choose…"], ...names.map((name) => [name, name])], sheet);
    this.sheetBox.hidden = !this.sheets.length;
    this.table.show(table);
  }
}
