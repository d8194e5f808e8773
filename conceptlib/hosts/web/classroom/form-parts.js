// What the rating form and the class's results have in common.
import { button, download, element } from "../common/dom.js";
import { Unavailable } from "../runtime/python.js";

export function captioned(caption, input) {
  return element("div", { class: "cl-control" }, element("label", {}, element("span", {}, caption), input));
}

export function textBox(attributes, typed) {
  const box = element("input", { type: "text", autocomplete: "off", spellcheck: false, ...attributes });
  box.addEventListener("input", () => typed(box.value));
  return box;
}

export function saveCsv(text, name) {
  download(new Blob([text], { type: "text/csv;charset=utf-8" }), name);
}

/** A button that clears everything, and then offers to undo that. `clear` returns the function that does so. */
export class ClearButton {
  constructor(caption, clear, className) {
    this.caption = caption;
    const press = () => this.offer(this.undo ? void this.undo() : clear());
    this.element = button(caption, press, className);
  }

  /** With no argument, the offer ends. */
  offer(undo) {
    this.undo = undo;
    this.element.textContent = undo ? "Undo" : this.caption;
  }
}

export function pythonFault(error) {
  if (error instanceof Unavailable) return error.message;
  console.error(error);
  return `This page has a fault: ${error.message.trim().split("\n").at(-1)}`;
}
