// The class's results, in both hosts.
import { captioned, ClearButton, fillMenu, latestOnly, menu, saveCsv, tickBox } from "./form-parts.js";
import { classState, fileAsBase64, fileSource, keepClass, SourceRow } from "./sources.js";
import { ClassStage } from "./class-stage.js";
import { button, element, fileButton, setText } from "../common/dom.js";

export class ClassResults {
  /** @param {Classroom} host */
  constructor(root, page, host) {
    this.root = root;
    this.page = page;
    this.host = host;
    this.store = host.store("class-results"); // docs/ratings.md gives the format.
    this.rows = new Map();
    this.sent = new WeakSet();
    this.picture = new ClassStage(root, (chosen) => this.change({ chosen }));
    this.askPython = latestOnly(
      () => this.ask(),
      (report) => {
        this.show(report);
        root.dataset.live = "";
        setText(this.status, "");
      },
      (error) => setText(this.status, `The class’s ratings were not read. ${error.message}`),
    );
    this.build();
    const restore = () => this.use(classState(page.pasted, this.store.read()));
    restore();
    this.store.followOtherTabs(restore);
    if (!host.address) return;
    this.followLink();
    window.addEventListener("hashchange", () => this.followLink());
  }

  /** An experiment's link becomes a source like any other, which is kept until it is removed. */
  followLink() {
    const [link] = location.hash.match(/design=\w{0,5000}/) ?? [];
    if (!link) return;
    history.replaceState(null, "", location.pathname + location.search);
    const name = `Link …${link.slice(-5)}`;
    const others = this.state.sources.filter((source) => source.name !== name);
    this.change({ sources: [...others, fileSource(name, btoa(link))], chosen: "" });
  }

  build() {
    const message = () => element("div", { class: "cl-message", role: "alert" });
    const choice = (name) => menu({ name }, (value) => this.change({ [name]: value }));
    this.status = element("span", { class: "cl-status", role: "status" }, "Loading Python. You can paste already.");
    this.text = element("textarea", { rows: 4, spellcheck: false, autocomplete: "off", placeholder: "NGCA-…" });
    this.text.addEventListener("input", () => {
      const [pasted] = this.state.sources;
      // Corrections name rows by number, and so outlast only what is added at the end.
      if (!this.text.value.startsWith(pasted.text)) pasted.corrections = {};
      pasted.text = this.text.value;
      this.enter();
    });
    const [opener, files] = fileButton("Open files", { multiple: "" }, (chosen) => this.open(chosen), "cl-button");
    this.opener = opener;
    this.saves = {
      class: button("Save the class as CSV", () => this.saveTable("class"), "cl-button"),
      rows: button("Save rows for analysis", () => this.saveTable("rows"), "cl-button"),
    };
    this.latest = tickBox("Count only each student’s latest hand-in", (latest) => this.change({ latest }));
    this.clear = new ClearButton("Clear all", () => this.clearAll(), "cl-tool");
    this.total = element("span", { class: "cl-total", role: "status" });
    this.refused = message();
    this.unkept = message();
    this.list = element("ul", { class: "cl-sources" });
    this.notices = element("ul", { class: "cl-notices", "aria-live": "polite" });
    this.sets = choice("chosen");
    this.studies = choice("study");
    const actions = element(
      "div",
      { class: "cl-row" },
      this.opener,
      files,
      ...Object.values(this.saves),
      this.total,
      this.clear.element,
    );
    const intake = [captioned("Paste codes, or one table", this.text), actions, this.refused, this.unkept];
    const menus = [captioned("Example set", this.sets), captioned("Published ratings", this.studies)];
    this.root.prepend(
      element("div", { class: "cl-heading" }, this.page.title, this.status),
      element("div", { class: "cl-intake cl-page-only" }, ...intake, this.list, this.notices, this.latest.whole),
      element("div", { class: "cl-controls" }, ...menus),
    );
  }

  use(state) {
    this.state = state;
    this.text.value = state.sources[0].text;
    this.latest.box.checked = state.latest;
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
    const names = keepClass(this.store, this.state).join(", ");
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
    const refusals = [];
    for (const file of files) {
      const start = await file
        .slice(0, 5000)
        .text()
        .catch(() => "");
      const limit = this.page.largest[Number(/conceptlib (ratings|experiment) 1/.test(start))];
      if (file.size > limit) {
        refusals.push(`${file.name} is over ${limit / 1e6} MB, the limit. Split it into parts.`);
        continue;
      }
      const data = await fileAsBase64(file).catch(() => null);
      const holder = (name) => this.state.sources.find((source) => source.name === name);
      let name = file.name;
      for (let copy = 2; holder(name) && holder(name).data !== data; copy++) name = `${file.name} (${copy})`;
      if (data === null) refusals.push(`${file.name} could not be read. Open it again.`);
      else if (holder(name)) refusals.push(`${name} is open already.`);
      else this.state.sources.push(fileSource(name, data));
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

  refresh() {
    this.listSources();
    if (!("live" in this.root.dataset)) {
      const { reports } = this.page;
      this.show(reports.find(({ chosen }) => chosen === this.state.chosen) ?? reports[0]);
    }
    this.askPython();
  }

  /** A file's data is sent once, and again only if Python has lost it. */
  async ask(save = "", again = false) {
    const files = this.state.sources;
    const sources = files.map((source) => (this.sent.has(source) && !again ? { ...source, data: undefined } : source));
    this.sent = new WeakSet(files);
    const reply = await this.host.ask("class", { state: { ...this.state, sources }, save });
    return reply ?? (again ? reply : this.ask(save, true));
  }

  show(report) {
    const studies = (report.studies ?? []).map((name) => [name, name]);
    this.studies.closest(".cl-control").toggleAttribute("hidden", !report.studies);
    fillMenu(this.sets, report.sets, report.chosen);
    fillMenu(this.studies, studies.length ? studies : [["", "None for this set"]], report.study);
    report.sources.forEach((about, index) => this.rows.get(this.state.sources[index]).describe(about));
    if (this.notices.textContent !== report.notices.join("")) {
      this.notices.replaceChildren(...report.notices.map((notice) => element("li", {}, notice)));
    }
    setText(this.total, report.total);
    this.rated = report.rated;
    for (const [name, save] of Object.entries(this.saves)) save.hidden = !report.saves.includes(name);
    this.latest.whole.hidden = !report.corrected;
    this.picture.show(report);
  }

  async saveTable(which) {
    try {
      const table = await this.ask(which);
      if (table) saveCsv(table, `${which}.csv`);
    } catch (error) {
      setText(this.status, error.message);
    }
  }
}
