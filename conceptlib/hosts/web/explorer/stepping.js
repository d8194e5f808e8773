// Going through an explorer's presets, and through its examples one at a time.
import { matches, same } from "../common/dom.js";

export class Stepper {
  byExample = false;
  /** The preset that was last stepped to. Before the first, -1. */
  position = -1;
  all = [];

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.name = host.setting.examples;
  }

  get shown() {
    return this.name ? this.host.values()[this.name] : [];
  }

  rewind() {
    this.position = -1;
    if (this.host.setting.start) this.host.usePreset(-1);
  }

  /** Arrive from the explorer before (1) or after (-1), at this one's near end, whatever was done to it earlier. */
  enter(change) {
    const { start, presets } = this.host.setting;
    const startsApart = start && !presets.some(({ values }) => matches(values, start));
    this.rewind();
    if (change < 0) this.position = presets.length;
    if (presets.length && !(change > 0 && startsApart)) this.changePreset(change);
  }

  /** Catch up with whatever the lecturer has done by hand since the last step. */
  follow() {
    const { host, shown } = this;
    const partway = shown.length > 0 && shown.length < this.all.length && same(shown, this.all.slice(0, shown.length));
    if (partway && same(shown, this.lastShown)) return;
    this.all = shown;
    const [values, { start, presets }] = [host.values(), host.setting];
    if (matches(presets[this.position]?.values, values)) return;
    const found = presets.findIndex((preset) => matches(preset.values, values));
    if (found >= 0 || matches(start, values)) this.position = found;
  }

  /** Show one example more or fewer. One more than all starts again from the first. */
  reveal(change) {
    if (!this.name) return;
    this.follow();
    const count = this.shown.length + change;
    this.lastShown = this.all.slice(0, count > this.all.length ? 1 : Math.max(1, count));
    this.host.set({ [this.name]: this.lastShown });
  }

  /** Take a step, and say whether there was one to take. */
  step(change) {
    this.follow();
    const count = this.shown.length + change;
    if (this.byExample && count >= 1 && count <= this.all.length) this.reveal(change);
    else if (this.host.setting.presets[this.position + change]) this.changePreset(change);
    else return false;
    return true;
  }

  changePreset(change) {
    this.position += change;
    const preset = this.host.setting.presets[this.position];
    this.all = this.name ? preset.values[this.name] : [];
    if (!this.byExample || change < 0 || this.all.length < 2) return this.host.usePreset(this.position);
    this.lastShown = this.all.slice(0, 1);
    this.host.set({ ...preset.values, [this.name]: this.lastShown });
  }
}
