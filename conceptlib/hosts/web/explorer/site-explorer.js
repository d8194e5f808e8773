// An explorer on the site. One request is with the worker at a time, and it always carries the latest values.
import { element, markCurrent, same, setText } from "../common/dom.js";
import { readInput, showReading, valueText, writeInput } from "./inputs.js";
import { python, Stopped, Unavailable } from "../runtime/python.js";
import { readSetting } from "./ready-frames.js";
import { Stage } from "./stage.js";

export class SiteExplorer {
  /** `page` supplies `changed(explorer)` and `linkTo(explorer)`. */
  constructor(root, page) {
    Object.assign(this, { root, page, setting: readSetting(root.dataset.setting), edits: 0 });
    delete root.dataset.setting;
    this.sharing = { caption: "Copy link", text: () => page.linkTo(this) };
    this.inputs = new Map([...root.querySelectorAll(".cl-controls [name]")].map((input) => [input.name, input]));
    this.presets = [...root.querySelectorAll("[data-preset]")];
    this.status = element("span", { class: "cl-status", role: "status" }, "Loading Python. The presets work already.");
    root.querySelector(".cl-heading").append(this.status);
    this.stage = new Stage(root.querySelector(".cl-stage"), this);
    this.showReady(0);
    this.listen();
  }

  listen() {
    for (const [name, input] of this.inputs) {
      input.addEventListener("input", () => {
        const value = readInput(input, this.setting.controls[name]);
        showReading(input, value);
        this.change({ [name]: value });
      });
    }
    this.presets.forEach((preset, index) => preset.addEventListener("click", () => this.usePreset(index)));
    this.root.querySelector("[data-reset]").addEventListener("click", () => this.usePreset(-1));
    for (const part of this.root.querySelectorAll("[disabled]")) part.disabled = false;
  }

  /** Text that Python has not read yet, or could not read, gives way to the last value that it did read. */
  values() {
    const unread = (name) => typeof this.given[name] === "string" && typeof this.read[name] !== "string";
    return Object.fromEntries(
      Object.keys(this.given).map((name) => [name, (unread(name) ? this.read : this.given)[name]]),
    );
  }

  /** The controls that differ from the start, as text for a link. */
  changes() {
    const start = this.setting.start;
    const differing = Object.entries(this.values()).filter(([name, value]) => !same(value, start[name]));
    return Object.fromEntries(differing.map(([name, value]) => [name, valueText(value)]));
  }

  set(changes) {
    this.writeInputs(changes);
    this.change(changes);
  }

  change(changes) {
    Object.assign(this.given, changes);
    this.lastChanged = Object.keys(changes)[0];
    this.fromLink = false;
    this.touched = true;
    this.edits++;
    this.stage.say("");
    this.refresh();
  }

  usePreset(index) {
    this.stage.say("");
    this.showReady(index + 1);
    this.page.changed(this);
  }

  /** Show a frame that was drawn when the site was built: the start, or a preset. */
  showReady(index) {
    const frame = this.setting.frames[index];
    this.given = { ...frame.values };
    this.overruled = this.edits; // Answers to these edits, should any still come, are of no use now.
    this.fromLink = false;
    this.writeInputs(frame.values);
    this.show(frame);
  }

  useLink(texts) {
    const wanted = { ...this.setting.frames[0].texts, ...texts };
    const ready = this.setting.frames.findIndex((frame) => same(frame.texts, wanted));
    this.showReady(Math.max(ready, 0));
    if (ready >= 0) return;
    Object.assign(this.given, texts);
    this.writeInputs(texts);
    this.fromLink = true;
    this.edits++;
  }

  refuseLink(reason) {
    this.showReady(0);
    this.showMessages({ "": `This link could not be used, so the explorer shows its starting values. ${reason}` });
  }

  writeInputs(values) {
    for (const [name, input] of this.inputs) {
      if (name in values) writeInput(input, this.setting.controls[name], values[name]);
    }
  }

  async refresh() {
    const { module, name } = this.setting;
    if (!module) return setText(this.status, "Only the presets work here. For more, move it to a file in book/custom.");
    if (this.busy) return;
    const request = { kind: "explore", module, name };
    this.busy = true;
    this.root.setAttribute("aria-busy", true);
    try {
      if (!this.live) await python.ask();
      const ask = () => ({ edits: this.edits, answer: python.ask({ ...request, values: this.given }) });
      for (let asked = ask(); asked;) {
        const { edits, answer } = asked;
        const frame = await answer;
        asked = edits === this.edits ? null : ask(); // Python works on the next while this one is painted.
        if (edits > this.overruled) this.accept(frame);
        this.goLive();
      }
    } catch (error) {
      this.report(error);
    }
    this.busy = false;
    this.root.removeAttribute("aria-busy");
  }

  get live() {
    return "live" in this.root.dataset;
  }

  goLive() {
    if (this.live) return;
    this.root.dataset.live = "";
    setText(this.status, "");
  }

  accept(frame) {
    const [problem] = Object.values(frame.errors);
    if (this.fromLink && problem) return this.refuseLink(problem);
    if (this.fromLink) this.writeInputs(frame.values);
    this.fromLink = false;
    this.show(frame);
    if (this.touched && !problem) this.page.changed(this);
  }

  report(error) {
    if (error instanceof Stopped) setTimeout(() => this.refresh());
    else if (error instanceof Unavailable) setText(this.status, `${error.message} The presets still work.`);
    else {
      console.error(error);
      this.showMessages({ "": `This explorer has a fault: ${error.message.trim().split("\n").at(-1)}` });
    }
  }

  show(frame) {
    this.read = { ...this.read, ...frame.values };
    this.stage.show(frame);
    const { "": objection, ...errors } = frame.errors;
    this.showMessages(objection ? { [this.lastChanged]: objection } : errors);
    markCurrent(this.presets, (index) => same(frame.texts, this.setting.frames[index + 1].texts));
  }

  showMessages(messages) {
    const homeless = Object.keys(messages).find((name) => !this.inputs.has(name));
    for (const place of this.root.querySelectorAll("[data-message]")) {
      const name = place.dataset.message;
      setText(place, messages[name || homeless] ?? "");
      if (this.inputs.has(name)) this.inputs.get(name).ariaInvalid = name in messages ? "true" : null;
    }
  }
}
