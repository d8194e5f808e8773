// Adding, dragging and removing points on a line or in the plane.
import { ARROWS } from "./arrow-keys.js";

const GRAB_REACH = { mouse: 11, finger: 22 }; // pixels
const DRAG_THRESHOLD = 4; // pixels
const KEY_STEP = 0.02; // of the panel

export class Placing {
  constructor(surface) {
    this.surface = surface;
    this.cursor = [0.5, 0.5];
    this.held = null;
  }

  get help() {
    const negative = this.surface.negatives ? ", Shift+Enter a negative" : "";
    return `Arrow keys move. Enter adds a point${negative}. Space picks up or drops the nearest, and Delete removes it.`;
  }

  get control() {
    return this.surface.host.setting.controls[this.surface.pointer.control];
  }

  placeOf(point) {
    const { x, y, line } = this.surface.pointer;
    const share = (value, [from, to]) => (value - from) / (to - from);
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

  add(event, place) {
    const [name] = this.surface.targets(event);
    const index = this.surface.list(name).length;
    return this.surface.add(name, this.pointAt(place)) ? { name, index } : null;
  }

  move({ name, index }, place) {
    const points = this.surface.list(name).map((point, i) => (i === index ? this.pointAt(place) : point));
    this.surface.host.set({ [name]: points });
  }

  remove({ name, index }) {
    this.surface.host.set({ [name]: this.surface.list(name).filter((_, i) => i !== index) });
  }

  /** A finger on a point drags it. Anywhere else it scrolls the page, as usual. */
  touchstart(event, place) {
    if (this.nearest(place, GRAB_REACH.finger)) event.preventDefault();
  }

  pointerdown(event, place) {
    if (event.button !== 0) return;
    const finger = event.pointerType !== "mouse";
    const found = this.nearest(place, finger ? GRAB_REACH.finger : GRAB_REACH.mouse);
    this.held = found ?? (finger ? null : this.add(event, place));
    this.press = { place, found, finger, moved: false };
    this.surface.element.setPointerCapture(event.pointerId);
    this.surface.hideCursor();
  }

  pointermove(event, place) {
    if (!this.press) {
      this.surface.element.style.cursor = this.nearest(place, GRAB_REACH.mouse) ? "grab" : "crosshair";
      return;
    }
    this.press.moved ||= this.surface.pixels(place, this.press.place) > DRAG_THRESHOLD;
    if (this.held && this.press.moved) this.move(this.held, place);
  }

  pointerup(event, place) {
    if (this.press && !this.press.moved) {
      if (this.press.found) this.remove(this.press.found);
      else if (this.press.finger) this.add(event, place);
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
      if (this.held) this.move(this.held, this.cursor);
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
