// Choosing among fixed things on a panel, such as numbers or objects.
import { ARROWS } from "./arrow-keys.js";

const PICK_REACH = 44; // pixels

export class Picking {
  constructor(surface) {
    this.surface = surface;
    this.index = 0;
  }

  get help() {
    const { pointer, negatives } = this.surface;
    if (pointer.hover) return "Arrow keys move along the picture.";
    return "Arrow keys move, and Enter picks." + (negatives ? " Shift+Enter picks a negative." : "");
  }

  /** The thing nearest to a place. Things in one row, or one column, can be reached from anywhere beside them. */
  nearest(place) {
    const { x, y } = this.surface.pointer;
    const oneRow = y.every((value) => value === y[0]);
    const oneColumn = !oneRow && x.every((value) => value === x[0]);
    const distances = x.map((_, i) =>
      this.surface.pixels(place, [oneColumn ? place[0] : x[i], oneRow ? place[1] : y[i]]),
    );
    const least = Math.min(...distances);
    return least <= PICK_REACH ? distances.indexOf(least) : -1;
  }

  point(index) {
    const { x, y, values, hover, control } = this.surface.pointer;
    this.index = Math.min(index, values.length - 1);
    const value = values[this.index];
    this.surface.showCursor([x[this.index], y[this.index]], String(value));
    if (hover && this.surface.host.values()[control] !== value) this.surface.host.set({ [control]: value });
  }

  pick(event) {
    const { surface } = this;
    const { host, pointer } = surface;
    const value = pointer.values[this.index];
    const [chosen, other] = surface.targets(event);
    if (!host.setting.controls[chosen].list) return host.set({ [chosen]: value });
    const without = (name) => surface.list(name).filter((item) => item !== value);
    if (surface.list(chosen).includes(value)) return host.set({ [chosen]: without(chosen) });
    const moved = other && surface.list(other).includes(value) ? { [other]: without(other) } : {};
    surface.add(chosen, value, moved);
  }

  pointermove(event, place) {
    const index = this.nearest(place);
    if (index < 0) this.surface.hideCursor();
    else this.point(index);
  }

  click(event, place) {
    const index = this.nearest(place);
    if (index < 0) return;
    this.point(index);
    this.pick(event);
  }

  focus() {
    const { host, pointer } = this.surface;
    this.point(pointer.hover ? Math.max(0, pointer.values.indexOf(host.values()[pointer.control])) : this.index);
  }

  keydown(event) {
    if (event.key === "Enter" || event.key === " ") this.pick(event);
    else if (event.key === "Home") this.point(0);
    else if (event.key === "End") this.point(Infinity);
    else if (event.key in ARROWS) this.point(this.neighbour(ARROWS[event.key]));
    else return false;
    return true;
  }

  /** Left and right go through the things in order, so that all can be reached; up and down go by position. */
  neighbour([across, down]) {
    const { x, y } = this.surface.pointer;
    const costs = y.map((_, i) => {
      const ahead = (y[i] - y[this.index]) * down;
      return ahead > 1e-3 ? ahead + 2 * Math.abs(x[i] - x[this.index]) : Infinity;
    });
    const least = Math.min(...costs);
    return least < Infinity ? costs.indexOf(least) : Math.max(0, this.index + across);
  }
}
