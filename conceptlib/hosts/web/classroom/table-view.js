// A table as Python understood it, with a control for each thing that it may have got wrong.
import { captioned, fillMenu, menu, textBox, tickBox } from "./form-parts.js";
import { button, element, same, setText } from "../common/dom.js";

const ROLES = [
  ["", "Not used"],
  ["ratings", "Ratings of"],
  ["student", "Student"],
  ["examples", "Examples"],
  ["probe", "Probe"],
  ["rating", "Rating"],
];
const holdsRatings = ({ role }) => role === "?" || typeof role === "number";

export class TableView {
  /** `set` changes the source's `corrections`, which are the arguments of `read_ratings`, or its `first` row on show. */
  constructor(source, set) {
    this.source = source;
    this.set = set;
    // These two renumber the table, so the corrections that were made before no longer apply.
    const restart = (changes) => set({ corrections: { sheet: source.corrections.sheet, ...changes }, first: 1 });
    const of = (caption) => ({ "aria-label": `${caption} for ${source.name}` });
    this.across = tickBox("Students run across the top", (across) => restart({ across }));
    this.headings = menu(of("Headings"), (row) => restart({ across: this.across.box.checked, heading_row: +row }));
    this.probes = textBox(of("Probes"), (text) => this.typeProbes(text));
    this.probesBox = captioned("Probes, left to right", this.probes);
    this.pages = menu(of("Rows on show"), (first) => set({ first: +first }));
    this.pagesBox = captioned("Rows on show", this.pages);
    this.message = element("div", { class: "cl-message", role: "alert" });
    this.grid = element("div", { class: "cl-grid", tabindex: 0, role: "group", ...of("The table") });
    const controls = [this.probesBox, captioned("Headings", this.headings), this.pagesBox, this.across.whole];
    const summary = element("summary", {}, "The table as it was understood");
    const row = element("div", { class: "cl-row" }, ...controls);
    this.element = element("details", { open: "" }, summary, row, this.message, this.grid);
  }

  correct(changes) {
    this.set({ corrections: { ...this.source.corrections, ...changes } });
  }

  setRoles(pairs) {
    const named = pairs.map(([letter, role]) => [`column ${letter}`, role]);
    this.correct({ columns: { ...this.source.corrections.columns, ...Object.fromEntries(named) } });
  }

  typeProbes(text) {
    const probes = text.split(/[\s,;]+/).filter(Boolean);
    const letters = this.table.columns.filter(holdsRatings).map(({ letter }) => letter);
    const fits = probes.length === letters.length && probes.every((probe) => /^\d{1,6}$/.test(probe));
    setText(this.message, fits ? "" : `Give ${letters.length} whole numbers, one for each column of ratings.`);
    if (fits) this.setRoles(letters.map((letter, at) => [letter, +probes[at]]));
  }

  count(number, counts) {
    const { keep = [], leave_out = [] } = this.source.corrections;
    const put = (rows, wanted) => [...rows.filter((other) => other !== number), ...(wanted ? [number] : [])];
    this.correct({ keep: put(keep, counts), leave_out: put(leave_out, !counts) });
  }

  /** The controls are made again only for other cells, so that none loses its focus while Python answers. */
  show(table) {
    this.element.hidden = !table;
    if (!table) return;
    const shape = (each) => each && [each.headingRow, each.rows.map(({ number, cells }) => [number, cells])];
    if (!same(shape(table), shape(this.table))) this.build(table);
    this.table = table;
    const write = (box, value) => box !== document.activeElement && (box.value = value);
    table.columns.forEach((column, at) => {
      const { select, number } = this.columns[at];
      if (number !== document.activeElement) select.value = holdsRatings(column) ? "ratings" : column.role;
      select.value ||= "";
      number.hidden = select.value !== "ratings";
      number.ariaInvalid = String(column.role === "?");
      write(number, typeof column.role === "number" ? column.role : "");
    });
    table.rows.forEach(({ counts }, at) => {
      const { row, box, asking } = this.rows[at];
      row.classList.toggle("cl-left-out", counts === false);
      box.checked = Boolean(counts);
      asking.hidden = counts !== null;
      if (counts !== null && asking.contains(document.activeElement)) box.focus();
    });
    const asked = table.columns.filter(holdsRatings).map(({ role }) => role);
    this.probesBox.hidden = !asked.length;
    write(this.probes, asked.includes("?") ? "" : asked.join(", "));
    const rows = table.rows.map(({ number }) => [String(number), `Row ${number}`]);
    fillMenu(this.headings, rows, table.headingRow);
    fillMenu(
      this.pages,
      table.pages.map(([first, last]) => [String(first), `${first} to ${last}`]),
      table.first,
    );
    this.pagesBox.hidden = table.pages.length < 2;
    this.across.box.checked = Boolean(this.source.corrections.across);
  }

  build({ columns, rows, headingRow }) {
    this.columns = columns.map(({ letter }) => {
      const typed = (text) => /^\d{1,6}$/.test(text.trim()) && this.setRoles([[letter, +text]]);
      const number = textBox({ inputmode: "numeric", "aria-label": `Probe of column ${letter}` }, typed);
      const select = menu({ "aria-label": `Column ${letter} holds` }, (role) => {
        if (role !== "ratings") return this.setRoles([[letter, role || null]]);
        Object.assign(number, { hidden: false, value: "" }).focus();
      });
      fillMenu(select, ROLES, "");
      return { select, number, cell: element("th", { scope: "col" }, element("div", {}, letter, select, number)) };
    });
    this.rows = rows.map(({ number, cells }) => {
      const box = element("input", { type: "checkbox", "aria-label": `Row ${number} counts` });
      box.addEventListener("change", () => this.count(number, box.checked));
      box.hidden = number <= headingRow;
      const answer = (caption, counts) => button(caption, () => this.count(number, counts), "cl-button");
      const asking = element("div", {}, answer("A student", true), answer("Not a student", false));
      const first = element("th", { scope: "row" }, element("label", {}, box, number), asking);
      const row = element("tr", {}, first, ...cells.map((cell) => element("td", { title: cell }, cell)));
      row.classList.toggle("cl-headings", number === headingRow);
      return { row, box, asking };
    });
    const top = element("tr", {}, element("th", { scope: "col" }, "Counts"), ...this.columns.map(({ cell }) => cell));
    const body = element("tbody", {}, ...this.rows.map(({ row }) => row));
    this.grid.replaceChildren(element("table", {}, element("thead", {}, top), body));
  }
}
