// What a student uses on both forms: rows of ratings, and the code to hand in.
import { copyText, saveCsv } from "./form-parts.js";
import { button, element, setText } from "../common/dom.js";

export const RATING_STEPS = [1, 2, 3, 4, 5, 6, 7];

/** A row of seven for each probe. A digit rates the one in focus, and moves on to the next. */
export function ratingRows(probes, ratingOf, rate, caption = (probe) => `${probe}`) {
  const row = (probe) => {
    const name = `rating-${Math.random()}`; // A notebook may show one form twice.
    const steps = RATING_STEPS.map((value) => {
      const input = element("input", { type: "radio", name, value });
      input.checked = ratingOf(probe) === value;
      input.addEventListener("change", () => rate(probe, value));
      return element("label", {}, input, element("span", {}, value));
    });
    const about = { class: "cl-probe", role: "radiogroup", "aria-label": `Rating of ${caption(probe)}` };
    return element("div", about, element("b", {}, caption(probe)), ...steps);
  };
  const rows = element("div", { class: "cl-probes" }, ...probes.map(row));
  rows.style.setProperty("--half", String(Math.ceil(probes.length / 2)));
  rows.addEventListener("keydown", (event) => {
    if (!/^[1-7]$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const here = /** @type {any} */ (event.target).closest(".cl-probe");
    here.querySelector(`[value="${event.key}"]`).click();
    const next = here.nextElementSibling ?? here;
    (next.querySelector(":checked") ?? next.querySelector("input")).focus();
  });
  return rows;
}

/** The host puts `status` above `element`. */
export class CodeBox {
  constructor() {
    this.status = element("p", { class: "cl-outcome", role: "status" });
    this.code = element("p", { class: "cl-code", translate: "no" });
    this.tag = element("p", { class: "cl-tag" });
    const copy = button("Copy code", () => copyText(this.made.code, this.code, this.status), "cl-action");
    const save = button("Save as CSV", () => saveCsv(this.made.csv, this.made.file), "cl-action");
    const actions = element("div", { class: "cl-row" }, copy, save);
    this.element = element("div", { class: "cl-handing", hidden: "" }, this.code, actions, this.tag);
  }

  show(made, remark) {
    this.made = made;
    setText(this.status, `${remark}Hand in this code, or the file.`);
    this.code.replaceChildren(...made.code.match(/\w+-?/g).map((group) => element("span", {}, group)));
    const tag = element("b", { translate: "no" }, made.tag);
    this.tag.replaceChildren("Your tag is ", tag, ". A corrected code has the same tag, so it can replace this one.");
    this.element.hidden = false;
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** A code on show is always that of the answers on show. */
  withdraw() {
    this.element.hidden = true;
    setText(this.status, "");
  }
}
