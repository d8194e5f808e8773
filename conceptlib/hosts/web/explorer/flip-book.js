// An explorer that matplotlib drew when the site was built. It shows the ready frame nearest to its controls.
import { element } from "../common/dom.js";
import { valueText } from "./inputs.js";
import { SiteExplorer } from "./site-explorer.js";

export class FlipBook extends SiteExplorer {
  constructor(root, page) {
    super(root, page);
    root.querySelector(".cl-controls").after(element("p", { class: "cl-flips" }, root.dataset.flips));
    this.goLive();
  }

  async refresh() {
    const [{ frames, controls }, moved] = [this.setting, this.unrecorded < Infinity];
    const gap = (name, value) => {
      const { low, high, log } = controls[name];
      const place = (number) => (log ? Math.log(number) : number);
      const share = Math.abs((place(value) - place(this.given[name])) / (place(high) - place(low)));
      if (typeof value === "number" && share < 1) return share;
      return Number(valueText(value) !== valueText(this.given[name]));
    };
    // The control that was just moved counts for most, or it could spring back to a preset's frame.
    const distance = (frame) =>
      Object.entries(frame.values).reduce(
        (sum, [name, value]) => sum + gap(name, value) * (name === this.lastChanged ? 1000 : 1),
        0,
      );
    this.showReady(frames.reduce((best, frame) => (distance(frame) < distance(best) ? frame : best)));
    if (moved) this.page.changed(this);
  }
}
