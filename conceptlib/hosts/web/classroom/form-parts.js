// What the class's forms have in common.
import { button, download, element, same, setText } from "../common/dom.js";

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

/** A checkbox and its words. */
export function tickBox(caption, ticked) {
  const box = element("input", { type: "checkbox", autocomplete: "off" });
  box.addEventListener("change", () => ticked(box.checked));
  const whole = element(
    "div",
    { class: "cl-control cl-checkbox" },
    element("label", {}, box, element("span", {}, caption)),
  );
  return { box, whole };
}

/** Options are pairs of a value and a caption. They are left alone if they are the same, so an open menu stays open. */
export function fillMenu(select, pairs, value) {
  const held = [...select.options].map((option) => [option.value, option.text]);
  if (!same(held, pairs)) select.replaceChildren(...pairs.map(([key, caption]) => new Option(caption, key)));
  select.value = value;
}

export function menu(attributes, chosen) {
  const select = element("select", { autocomplete: "off", ...attributes });
  select.addEventListener("change", () => chosen(select.value));
  return select;
}

/** If the browser will not copy, the text is selected instead. */
export async function copyText(text, holder, status) {
  try {
    await navigator.clipboard.writeText(text);
    setText(status, "Copied.");
  } catch {
    getSelection().selectAllChildren(holder);
    setText(status, "The browser would not copy it. It is selected, for you to copy.");
  }
}

/** Has one request with Python at a time, and shows only an answer to the latest entries. */
export function latestOnly(ask, show, fail) {
  let [edits, busy] = [0, false];
  return async () => {
    edits++;
    if (busy) return;
    busy = true;
    try {
      let asked, reply;
      do {
        asked = edits;
        reply = await ask();
      } while (asked !== edits);
      show(reply);
    } catch (error) {
      fail(error);
    }
    busy = false;
  };
}
