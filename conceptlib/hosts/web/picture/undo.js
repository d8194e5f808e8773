// Taking back what was done on a picture. The offer begins with a removal, and ends when the lists change in another way.
import { button } from "../common/dom.js";
import { matches } from "../common/dom.js";

export class Undo {
  /** What the lists held before each change, oldest first. */
  history = [];
  /** What they hold now, unless something else has changed them. */
  expected = {};

  /** @param {Host} host */
  constructor(host, pressed) {
    this.host = host;
    this.element = button("Undo", pressed, "cl-button cl-undo");
    this.element.hidden = true;
  }

  /** Change some lists. A change that is `ongoing`, as in a drag, is undone with the one before it. */
  change(changes, { removes = false, ongoing = false } = {}) {
    this.check();
    const values = this.host.values();
    const before = Object.fromEntries(Object.keys(changes).map((name) => [name, values[name]]));
    if (removes || (this.history.length && !ongoing)) this.history.push(before);
    this.apply(changes);
  }

  undo() {
    this.check();
    if (this.history.length) this.apply(this.history.pop());
  }

  apply(changes) {
    this.expected = this.history.length ? { ...this.expected, ...changes } : {};
    this.host.set(changes);
    this.check();
  }

  check() {
    if (this.history.length && !matches(this.expected, this.host.values())) [this.history, this.expected] = [[], {}];
    this.element.toggleAttribute("hidden", !this.history.length);
  }
}
