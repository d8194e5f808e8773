// The pasted text and the opened files of a class, and their copy in the browser's storage.
import { captioned, textBox } from "./form-parts.js";
import { button, element, setText } from "../common/dom.js";
import { Store } from "../common/storage.js";
import { BOOK_PATH } from "../runtime/places.js";

export const CLASS_STORE = new Store(BOOK_PATH, "class-results", 1); // docs/ratings.md gives the format.

/** A stored state, without whatever does not belong in one. Its first source is always the pasted text. */
export function classState(pastedName, stored) {
  const words = (value) => (typeof value === "string" ? value : "");
  const list = (value) => (Array.isArray(value) ? value : []);
  const boxes = (source) => ({ examples: words(source?.examples), scale: words(source?.scale) });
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
    lost: list(stored?.lost).map(words),
  };
}

export function storedClass(pastedName) {
  return classState(pastedName, CLASS_STORE.read());
}

/** Store as much as fits, leaving out the largest sources first. Returns the names of those left out. */
export function keepClass(state) {
  const size = (source) => (source.text ?? source.data).length;
  const bySize = state.sources.filter(size).sort((a, b) => size(b) - size(a));
  for (let count = 0; count <= bySize.length; count++) {
    const dropped = bySize.slice(0, count);
    const names = dropped.map(({ name }) => name);
    const sources = state.sources.filter((source) => !dropped.includes(source));
    if (CLASS_STORE.write({ ...state, sources, lost: [...state.lost, ...names] })) return names;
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

/** A line about one source, its errors, and its Examples and Scale boxes if it needs them. */
export class SourceRow {
  constructor(source, changed, remove) {
    const isFile = "data" in source;
    const box = (caption, field, placeholder) => {
      const about = { placeholder, value: source[field], "aria-label": `${caption} for ${source.name}` };
      const typed = (text) => {
        source[field] = text;
        changed();
      };
      return captioned(caption, textBox(about, typed));
    };
    const boxes = [box("Examples", "examples", "such as 16, 8, 2, 64"), box("Scale", "scale", "such as 1 to 7")];
    this.boxes = element("div", { class: "cl-row" }, ...boxes);
    this.status = element("span");
    this.errors = element("div", { class: "cl-message", role: "alert" });
    const name = element("b", {}, isFile ? source.name : "Pasted text");
    const line = element("div", { class: "cl-source-line" }, name, this.status);
    if (isFile) {
      line.append(button("Remove", remove));
      line.lastElementChild.setAttribute("aria-label", `Remove ${source.name}`);
    }
    this.element = element("li", {}, line, this.errors, this.boxes);
    this.describe({ status: isFile ? "waiting to be read" : "", errors: [], asks: false });
  }

  describe({ status, errors, asks }) {
    this.element.hidden = !status;
    setText(this.status, status);
    setText(this.errors, errors.join("\n"));
    this.boxes.hidden = !asks && !this.boxes.contains(document.activeElement);
  }
}
