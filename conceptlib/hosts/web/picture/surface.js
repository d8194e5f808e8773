// A clear sheet over a panel that takes the pointer and the keys. It outlives each redraw of the picture under it.
import { element, setText } from "../common/dom.js";
import { Picking } from "./picking.js";
import { Placing } from "./placing.js";
import { Undo } from "./undo.js";

const POINTER_EVENTS = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
  "pointerleave",
  "click",
  "touchstart",
];

export class Surface {
  /**
   * @param {Host} host
   * @param {import("../explorer/stage.js").Stage} stage
   * @param {Pointer} pointer
   */
  constructor(host, stage, pointer) {
    this.host = host;
    this.stage = stage;
    this.pointer = pointer;
    this.caption = element("span", { "aria-live": "off" });
    this.cursor = element("div", { class: "cl-cursor" }, this.caption);
    this.element = element("div", { class: "cl-surface", tabindex: 0, role: "application" }, this.cursor);
    this.element.dataset.kind = pointer.kind;
    this.lists = new Undo(host, ({ detail: clicks }) => {
      this.lists.undo();
      if (!clicks && this.lists.element.hidden) this.element.focus();
    });
    this.parts = [this.element, this.lists.element];
    this.tool = pointer.kind === "pick" ? new Picking(this) : new Placing(this);
    const label = host.setting.controls[pointer.control].label;
    this.element.setAttribute("aria-label", `${label}, on the picture. ${this.tool.help}`);
    this.hideCursor();
    this.listen();
  }

  /** Called after each frame. */
  follow(pointer) {
    this.pointer = pointer;
    this.lists.check();
  }

  listen() {
    const on = (type, action) => this.element.addEventListener(type, action, { passive: false });
    for (const type of POINTER_EVENTS) {
      on(type, (event) => this.tool[type]?.(event, this.placeOf(event.touches?.[0] ?? event)));
    }
    on("mousedown", (event) => {
      event.stopPropagation(); // JupyterLab would take Shift and a click to mean "select cells".
      event.preventDefault();
    });
    on("pointerleave", () => this.element.matches(":focus-visible") || this.hideCursor());
    on("focus", () => {
      this.caption.setAttribute("aria-live", "polite");
      this.stage.say(this.tool.help);
      this.tool.focus();
    });
    on("blur", () => {
      this.caption.setAttribute("aria-live", "off");
      this.stage.say("");
      this.tool.pointercancel();
      this.hideCursor();
    });
    on("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.tool.keydown(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** The control for negatives, if there is one and the reader can see it. */
  get negatives() {
    const name = this.pointer.negatives;
    return name && this.host.setting.controls[name].visible ? name : null;
  }

  /** The control that this event changes, and then the other one. */
  targets(event) {
    const both = [this.pointer.control, this.negatives];
    return this.negatives && event.shiftKey !== this.stage.addsNegatives ? both.reverse() : both;
  }

  list(name) {
    return this.host.values()[name];
  }

  add(name, item, otherChanges = {}) {
    const { most } = this.host.setting.controls[name];
    const room = this.list(name).length < most;
    if (room) this.lists.change({ [name]: [...this.list(name), item], ...otherChanges });
    else this.stage.say(`This explorer takes at most ${most}, so that it stays quick. Remove one first.`);
    return room;
  }

  remove(name, unwanted) {
    this.lists.change({ [name]: this.list(name).filter((item, index) => !unwanted(item, index)) }, { removes: true });
  }

  /** @returns {Place} */
  placeOf({ clientX, clientY }) {
    this.box = this.element.getBoundingClientRect();
    return [(clientX - this.box.left) / this.box.width, (clientY - this.box.top) / this.box.height];
  }

  pixels(from, to) {
    this.box ??= this.element.getBoundingClientRect();
    return Math.hypot((from[0] - to[0]) * this.box.width, (from[1] - to[1]) * this.box.height);
  }

  /** @param {Place} place */
  showCursor([across, down], text) {
    Object.assign(this.cursor.style, { left: `${100 * across}%`, top: `${100 * down}%`, visibility: "" });
    setText(this.caption, text);
  }

  hideCursor() {
    this.cursor.style.visibility = "hidden";
  }
}
