// Adding, dragging and removing points on a line or in the plane.
import { ARROWS } from "./arrow-keys.js";

const GRAB_REACH = { mouse: 11, finger: 22 }; // pixels
const DOT_REACH = 0.55; // ems: a dot with its rim
const DRAG_THRESHOLD = { mouse: 4, finger: 8 }; // pixels
const KEY_STEP = 0.02; // of the panel

export class Placing {
  cursor = [0.5, 0.5];
  held = null;
  press = null;

  /** @param {import("./surface.js").Surface} surface */
  constructor(surface) {
    this.surface = surface;
  }

  get help() {
    if (this.surface.pointer.handles) return "Arrow keys move. Space picks up or drops the nearest point.";
    const negative = this.surface.negatives ? ", Shift+Enter a negative" : "";
    return `Arrow keys move. Enter adds a point${negative}. Space picks up or drops the nearest, and Delete removes it.`;
  }

  get control() {
    return this.surface.host.setting.controls[this.surface.pointer.control];
  }

  placeOf(point) {
    const { x, y, line } = this.surface.pointer;
    const share = (value, ends) => (value - ends[0]) / (ends[1] - ends[0]);
    return this.control.dimensions === 1 ? [share(point, x), line] : [share(point[0], x), share(point[1], y)];
  }

  pointAt(place) {
    const { low, high, step, dimensions } = this.control;
    const [x, y] = [this.surface.pointer.x, this.surface.pointer.y].map(([from, to], axis) => {
      const value = from + Math.min(1, Math.max(0, place[axis])) * (to - from);
      return Math.min(high, Math.max(low, Number((Math.round(value / step) * step).toPrecision(10))));
    });
    return dimensions === 1 ? x : [x, y];
  }

  nearest(place, reach) {
    const { surface } = this;
    let best = null;
    for (const name of [surface.pointer.control, surface.negatives].filter(Boolean)) {
      surface.list(name).forEach((point, index) => {
        const distance = surface.pixels(place, this.placeOf(point));
        if (distance <= (best?.distance ?? reach)) best = { name, index, distance };
      });
    }
    return best;
  }

  /** Add a point. Where there are only handles, and all are there, bring the nearest one here. */
  add(event, place) {
    const [name] = this.surface.targets(event);
    const index = this.surface.list(name).length;
    if (this.surface.pointer.handles && index === this.control.most) {
      return this.move(this.nearest(place, Infinity), place);
    }
    return this.surface.add(name, this.pointAt(place)) ? { name, index, ongoing: true } : null;
  }

  /** Returns the point, as one that is already on the move. */
  move({ name, index, ongoing = false }, place) {
    const points = this.surface.list(name).map((point, i) => (i === index ? this.pointAt(place) : point));
    this.surface.lists.change({ [name]: points }, { ongoing });
    return { name, index, ongoing: true };
  }

  remove({ name, index }) {
    if (!this.surface.pointer.handles) this.surface.remove(name, (_, i) => i === index);
  }

  /** A finger near a point drags it. Anywhere else it scrolls the page, as usual. */
  touchstart(event, place) {
    if (this.nearest(place, GRAB_REACH.finger)) event.preventDefault();
  }

  pointerdown(event, place) {
    if (event.button !== 0) return;
    const device = event.pointerType === "mouse" ? "mouse" : "finger";
    const near = this.nearest(place, GRAB_REACH[device]);
    const adds = !near && device === "mouse"; // A finger may yet turn out to be scrolling.
    this.held = adds ? this.add(event, place) : near;
    this.press = { place, device, done: adds, moved: false };
    this.surface.element.setPointerCapture(event.pointerId);
    this.surface.hideCursor();
  }

  pointermove(_event, place) {
    if (!this.press) {
      this.surface.element.style.cursor = this.nearest(place, GRAB_REACH.mouse) ? "grab" : "crosshair";
      return;
    }
    this.press.moved ||= this.surface.pixels(place, this.press.place) > DRAG_THRESHOLD[this.press.device];
    if (this.held && this.press.moved) this.held = this.move(this.held, place);
  }

  /** A press that did not move removes the dot right under it, and anywhere else adds one. */
  pointerup(event) {
    if (this.press && !this.press.moved && !this.press.done) {
      const em = parseFloat(getComputedStyle(this.surface.element).fontSize);
      const dot = this.nearest(this.press.place, DOT_REACH * em);
      if (dot) this.remove(dot);
      else this.add(event, this.press.place);
    }
    this.pointercancel();
  }

  pointercancel() {
    this.press = this.held = null;
  }

  focus() {
    const point = this.pointAt(this.cursor);
    this.cursor = this.placeOf(point);
    this.surface.showCursor(this.cursor, (this.held ? "holding " : "") + [point].flat().join(", "));
  }

  keydown(event) {
    const nearest = this.held ?? this.nearest(this.cursor, Infinity);
    if (event.key in ARROWS) {
      this.cursor = this.cursor.map((value, axis) => value + KEY_STEP * ARROWS[event.key][axis]);
      if (this.held) this.held = this.move(this.held, this.cursor);
    } else if (event.key === " " || (event.key === "Enter" && this.held)) {
      this.held = this.held ? null : nearest;
      if (this.held) this.cursor = this.placeOf(this.surface.list(nearest.name)[nearest.index]);
    } else if (event.key === "Enter") {
      this.add(event, this.cursor);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      if (nearest) this.remove(nearest);
      this.held = null;
    } else return false;
    this.focus();
    return true;
  }
}
