// The class's picture, in both hosts. In lecture view the example sets take the place of presets.
import { element } from "../common/dom.js";
import { Stage } from "../explorer/stage.js";

export class ClassStage {
  /** `choose` is given the key of the set that the lecturer has stepped to. */
  constructor(root, choose) {
    const holder = root.querySelector(".cl-stage") ?? root.appendChild(element("div"));
    this.choose = choose;
    this.setting = { id: "class-results", examples: null, presets: [] };
    this.sharing = { caption: "Copy table", text: () => this.tableText() };
    this.stage = new Stage(holder, this);
    this.stage.lecture.hint.textContent = "← → sets · H hide · P pin";
  }

  values() {
    return { chosen: this.chosen };
  }

  usePreset(index) {
    this.chosen = this.setting.presets[index].values.chosen;
    this.choose(this.chosen);
  }

  show(report) {
    this.chosen = report.chosen;
    this.setting.presets = report.sets.map(([chosen]) => ({ values: { chosen } }));
    this.stage.say(report.errors[""] ? `This set cannot be drawn. ${report.errors[""]}` : "");
    this.stage.show(report);
  }

  /** The means, with tabs between, as a spreadsheet pastes them. */
  tableText() {
    const { tables } = this.stage.shown;
    const headings = (table) => table.columns.map(([heading]) => heading).join();
    const text = (table) => {
      const columns = table.columns.map(([heading, cells]) => [heading, ...cells]);
      return columns[0].map((_, row) => columns.map((cells) => cells[row]).join("\t")).join("\n");
    };
    const groups = tables.filter((table) => headings(table) === headings(tables[0]));
    return groups.length > 1 ? groups.map((table) => `${table.title}\n${text(table)}`).join("\n\n") : text(tables[0]);
  }
}
