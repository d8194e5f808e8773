// The class's results on the site. One request is with the worker at a time, and it always carries the latest entries.
import { captioned, ClearButton, pythonFault, saveCsv } from "./form-parts.js";
import { CLASS_STORE, classState, fileAsBase64, keepClass, SourceRow, storedClass } from "./sources.js";
import { ClassStage } from "./class-stage.js";
import { button, element, fileButton, same, setText } from "../common/dom.js";
import { python } from "../runtime/python.js";

export function startClassResults() {
  for (const root of document.querySelectorAll(".explorer[data-class]")) new ClassResults(root);
}

class ClassResults {
  constructor(root) {
    this.root = root;
    this.page = JSON.parse(root.dataset.class);
    this.edits = 0;
    this.rows = new Map();
    delete root.dataset.class;
    this.picture = new ClassStage(root.querySelector(".cl-stage"), (chosen) => this.change({ chosen }));
    this.build();
    this.use(storedClass(this.page.pasted));
    CLASS_STORE.followOtherTabs(() => this.use(storedClass(this.page.pasted)));
  }

  build() {
    const message = () => element("div", { class: "cl-message", role: "alert" });
    const menu = (name) => {
      const select = element("select", { name, autocomplete: "off" });
      select.addEventListener("change", () => this.change({ [name]: select.value }));
      return select;
    };
    this.status = element("span", { class: "cl-status", role: "status" }, "Loading Python. You can paste already.");
    this.text = element("textarea", { rows: 4, spellcheck: false, autocomplete: "off", placeholder: "NGCA-…" });
    this.text.addEventListener("input", () => {
      this.state.sources[0].text = this.text.value;
      this.enter();
    });
    const [opener, files] = fileButton("Open files", { multiple: "" }, (chosen) => this.open(chosen), "cl-button");
    this.opener = opener;
    this.save = button("Save the class as CSV", () => this.saveTable(), "cl-button");
    this.clear = new ClearButton("Clear all", () => this.clearAll(), "cl-tool");
    this.total = element("span", { class: "cl-total", role: "status" });
    this.refused = message();
    this.unkept = message();
    this.list = element("ul", { class: "cl-sources" });
    this.notices = element("ul", { class: "cl-notices", "aria-live": "polite" });
    this.sets = menu("chosen");
    this.studies = menu("study");
    const actions = element("div", { class: "cl-row" }, this.opener, files, this.save, this.total, this.clear.element);
    const intake = [captioned("Paste codes, or one table", this.text), actions, this.refused, this.unkept];
    const menus = [captioned("Example set", this.sets), captioned("Published ratings", this.studies)];
    const heading = this.root.querySelector(".cl-heading");
    heading.append(this.status);
    heading.after(
      element("div", { class: "cl-intake cl-page-only" }, ...intake, this.list, this.notices),
      element("div", { class: "cl-controls" }, ...menus),
    );
  }

  use(state) {
    this.state = state;
    this.text.value = state.sources[0].text;
    const lost = state.lost.join(", ");
    setText(this.refused, lost && `This browser had no room to keep ${lost}. Enter that again.`);
    this.refresh();
  }

  change(changes) {
    Object.assign(this.state, changes, { lost: [] });
    this.clear.offer();
    this.keep();
    this.refresh();
  }

  keep() {
    const names = keepClass(this.state).join(", ");
    setText(this.unkept, names && `This browser’s storage is too small or is off, so a reload will lose ${names}.`);
  }

  clearAll() {
    const use = (state) => {
      this.use(state);
      this.keep();
    };
    const before = this.state;
    use(classState(this.page.pasted));
    return () => use(before);
  }

  async open(files) {
    const tooLarge = (file) => file.size > this.page.largest;
    const refusals = files.filter(tooLarge).map(({ name }) => `${name} is over 5 MB, the limit. Split it into parts.`);
    setText(this.refused, refusals.join("\n"));
    for (const file of files.filter((each) => !tooLarge(each))) {
      const data = await fileAsBase64(file).catch(() => null);
      const holder = (name) => this.state.sources.find((source) => source.name === name);
      let name = file.name;
      for (let copy = 2; holder(name) && holder(name).data !== data; copy++) name = `${file.name} (${copy})`;
      if (data === null) refusals.push(`${file.name} could not be read. Open it again.`);
      else if (holder(name)) refusals.push(`${name} is open already.`);
      else this.state.sources.push({ name, data, examples: "", scale: "" });
    }
    setText(this.refused, refusals.join("\n"));
    this.enter();
  }

  /** New ratings take the place of a set that the class has not rated. */
  enter() {
    this.change(this.rated ? {} : { chosen: "" });
  }

  remove(source) {
    this.change({ sources: this.state.sources.filter((other) => other !== source) });
    this.opener.focus();
  }

  /** Rows stay in place, so that a box keeps its focus while Python answers. */
  listSources() {
    const { sources } = this.state;
    for (const [source, row] of this.rows) {
      if (sources.includes(source)) continue;
      row.element.remove();
      this.rows.delete(source);
    }
    for (const source of sources.filter((each) => !this.rows.has(each))) {
      const row = new SourceRow(source, this.change.bind(this), this.remove.bind(this, source));
      this.rows.set(source, row);
      this.list.append(row.element);
    }
  }

  async refresh() {
    this.edits++;
    this.listSources();
    if (!("live" in this.root.dataset)) {
      const { reports } = this.page;
      this.show(reports.find(({ chosen }) => chosen === this.state.chosen) ?? reports[0]);
    }
    if (this.busy) return;
    this.busy = true;
    try {
      await python.ask();
      let asked, report;
      do {
        const { sources, chosen, study } = this.state;
        asked = this.edits;
        report = await python.ask({ kind: "class", sources, chosen, study });
      } while (asked !== this.edits);
      this.show(report);
      this.root.dataset.live = "";
      setText(this.status, "");
    } catch (error) {
      setText(this.status, `The class’s ratings were not read. ${pythonFault(error)}`);
    }
    this.busy = false;
  }

  show(report) {
    const fill = (select, pairs, value) => {
      const held = [...select.options].map((option) => [option.value, option.text]);
      if (!same(held, pairs)) select.replaceChildren(...pairs.map(([key, caption]) => new Option(caption, key)));
      select.value = value;
    };
    const studies = report.studies.map((name) => [name, name]);
    fill(this.sets, report.sets, report.chosen);
    fill(this.studies, studies.length ? studies : [["", "None for this set"]], report.study);
    report.sources.forEach((about, index) => this.rows.get(this.state.sources[index]).describe(about));
    if (this.notices.textContent !== report.notices.join("")) {
      this.notices.replaceChildren(...report.notices.map((notice) => element("li", {}, notice)));
    }
    setText(this.total, report.total);
    this.rated = report.rated;
    this.save.hidden = !report.total;
    this.picture.show(report);
  }

  async saveTable() {
    try {
      const table = await python.ask({ kind: "class", sources: this.state.sources, csv: true });
      if (table) saveCsv(table, "class.csv");
    } catch (error) {
      setText(this.status, pythonFault(error));
    }
  }
}
