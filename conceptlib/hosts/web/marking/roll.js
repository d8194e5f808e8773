// The table of a class, and the list of files that could not be marked.
import { button, element, setText, when } from "../common/dom.js";
import { nameOf } from "./register.js";

export class Roll {
  /** @param {import("./marking-page.js").MarkingPage} page */
  constructor(page) {
    this.page = page;
    this.rows = element("tbody");
    const headings = ["Student", "Seed", `Total of ${page.most}`, "To mark"].map((text) => element("th", {}, text));
    const table = element("table", {}, element("thead", {}, element("tr", {}, ...headings)), this.rows);
    this.table = element("div", { class: "cl-roll", tabindex: 0, role: "group", "aria-label": "The class" }, table);
    this.refused = element("div", { class: "cl-refused", tabindex: 0, role: "group", "aria-label": "Not marked" });
  }

  list() {
    const { page } = this;
    this.cells = new Map();
    this.rows.replaceChildren(...page.students.map((student, place) => this.row(student, place)));
    this.table.hidden = !page.students.length;
    const faults = Object.entries(page.refused).map(([file, fault]) => element("p", {}, `${file} ${fault}`));
    this.refused.replaceChildren(element("div", { class: "cl-caption" }, "Not marked"), ...faults);
    this.refused.hidden = !faults.length;
  }

  row({ counts, others, notes }, place) {
    const { page } = this;
    const open = () => page.view.go(page.view.part.selectedIndex * page.students.length + place);
    const swaps = others.map((other) =>
      button(
        `Count the file saved ${other.saved ? when(other.saved) : "at no known time"}`,
        () => page.choose(other),
        "cl-action",
      ),
    );
    const who = element(
      "td",
      {},
      button(nameOf(counts), open, "cl-who"),
      element("div", { class: "cl-marks" }, counts.file),
    );
    who.append(...notes.map((note) => element("div", { class: "cl-remark" }, note)), ...swaps);
    this.cells.set(counts, [element("td"), element("td")]);
    this.total(counts);
    return element("tr", {}, who, element("td", {}, counts.seed), ...this.cells.get(counts));
  }

  total(handIn) {
    const { total, left } = this.page.standing(handIn);
    this.cells.get(handIn).forEach((cell, place) => setText(cell, String([total, left][place])));
  }
}
