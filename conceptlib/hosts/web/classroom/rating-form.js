// A student's ratings. Only the code and the file need Python, which loads while they rate.
import { captioned, ClearButton, textBox } from "./form-parts.js";
import { CodeBox, RATING_STEPS, ratingRows } from "./answering.js";
import { button, element, setText } from "../common/dom.js";
import { python, pythonFault } from "../runtime/python.js";
import { Store } from "../common/storage.js";
import { BOOK_PATH } from "../runtime/places.js";

const RATING_STORE = new Store(BOOK_PATH, "rate-numbers", 1); // docs/ratings.md gives the format.

export function startRatingForms() {
  for (const root of document.querySelectorAll(".cl-rating[data-sheet]")) new RatingForm(root);
}

class RatingForm {
  constructor(root) {
    this.root = root;
    this.sheet = JSON.parse(root.dataset.sheet);
    this.edits = 0;
    this.build();
    this.restore(RATING_STORE.read());
    this.followLink();
    window.addEventListener("hashchange", () => this.followLink());
    RATING_STORE.followOtherTabs(() => this.restore({ ...RATING_STORE.read(), set: this.state.set }));
    python.ask().then(
      () => (root.dataset.live = ""),
      (error) => setText(this.warning, `Codes cannot be made just now. ${pythonFault(error)}`),
    );
  }

  build() {
    const { sets, question, ends } = this.sheet;
    const part = (name, className, attributes) => element(name, { class: className, ...attributes });
    const options = Object.keys(sets).map((letter) => new Option(`Set ${letter}`, letter));
    this.menu = element("select", { autocomplete: "off" }, ...options);
    this.menu.addEventListener("change", () => {
      history.replaceState(null, "", `#set=${this.menu.value}`);
      this.choose(this.menu.value);
    });
    this.name = textBox({ maxlength: 100 }, (name) => this.change({ name }));
    this.afresh = new ClearButton("Start afresh", () => this.startAfresh(), "cl-action");
    this.warning = part("p", "cl-warning", { role: "alert" });
    this.examples = part("strong", "cl-examples");
    this.progress = part("span", "cl-progress");
    this.rows = element("div");
    this.result = new CodeBox();
    this.status = this.result.status;
    const finish = button("Get my code", () => this.finish(), "cl-action cl-main");
    this.root.replaceChildren(
      element("div", { class: "cl-row" }, captioned("Example set", this.menu), this.afresh.element),
      this.warning,
      element(
        "div",
        { class: "cl-question" },
        element("p", {}, "The program accepts ", this.examples),
        element("p", {}, question),
        element("p", { class: "cl-ends" }, element("span", {}, ends[0]), this.progress, element("span", {}, ends[1])),
      ),
      this.rows,
      element("div", { class: "cl-row" }, captioned("Name (optional, and only for the file)", this.name), finish),
      this.status,
      this.result.element,
    );
  }

  /** Take up a stored state, leaving out whatever does not belong in one. */
  restore(stored) {
    const { sets, start, tag } = this.sheet;
    const known = ([letter, { probes }]) => {
      const pairs = probes.map((probe) => [probe, stored?.answers?.[letter]?.[probe]]);
      return [letter, Object.fromEntries(pairs.filter(([, rating]) => RATING_STEPS.includes(rating)))];
    };
    this.state = {
      set: Object.hasOwn(sets, stored?.set) ? stored.set : start,
      tag: new RegExp(tag).test(stored?.tag) ? stored.tag : null,
      name: typeof stored?.name === "string" ? stored.name : "",
      answers: Object.fromEntries(Object.entries(sets).map(known)),
    };
    this.name.value = this.state.name;
    this.ask();
  }

  /** #set=B, or the examples in any order, as in #set=16,8,2,64. */
  followLink() {
    const wanted = new URLSearchParams(location.hash.slice(1)).get("set")?.trim();
    if (!wanted) return;
    const sorted = (numbers) => [...numbers].sort().join();
    const named = ([letter, { examples }]) =>
      letter === wanted.toUpperCase() || sorted(examples) === sorted(wanted.split(/[\s,]+/));
    const [letter] = Object.entries(this.sheet.sets).find(named) ?? [];
    if (letter) this.choose(letter);
    else setText(this.warning, "This link names no example set. Ask which one to choose.");
  }

  choose(set) {
    setText(this.warning, "");
    this.change({ set });
    this.ask();
  }

  get answers() {
    return this.state.answers[this.state.set];
  }

  get probes() {
    return this.sheet.sets[this.state.set].probes;
  }

  ask() {
    this.menu.value = this.state.set;
    this.examples.textContent = this.sheet.sets[this.state.set].examples.join(", ");
    const rate = (probe, rating) => {
      this.answers[probe] = rating;
      this.change();
    };
    this.rows.replaceChildren(ratingRows(this.probes, (probe) => this.answers[probe], rate));
    this.withdraw();
  }

  change(changes) {
    Object.assign(this.state, changes);
    this.afresh.offer();
    this.keep();
    this.withdraw();
  }

  keep() {
    if (RATING_STORE.write(this.state)) return;
    setText(this.warning, "This browser will not keep your answers, so get your code before you reload or leave.");
  }

  /** A code on show is always that of the answers on show. */
  withdraw() {
    this.edits++;
    this.result.withdraw();
    setText(this.progress, `${Object.keys(this.answers).length} of ${this.probes.length} rated`);
  }

  startAfresh() {
    const use = (state) => {
      this.restore(state);
      this.keep();
    };
    const before = this.state;
    use({ set: before.set });
    return () => use(before);
  }

  async finish() {
    this.withdraw(); // Of two presses only the later counts, so that there is only ever one tag.
    const { edits, answers, state } = this;
    const blank = this.probes.filter((probe) => !(probe in answers));
    if (blank.length === this.probes.length) return setText(this.status, "Rate at least one number first.");
    setText(this.status, "Making your code. The first time, Python has to load.");
    let made;
    try {
      made = await python.ask({ kind: "hand_in", letter: state.set, answers, tag: state.tag, student: state.name });
    } catch (error) {
      made = { error: pythonFault(error) };
    }
    if (edits !== this.edits) return;
    if (made.error) return setText(this.status, made.error);
    state.tag = made.tag;
    this.keep();
    const missing = blank.length > 6 ? `${blank.length} numbers` : blank.join(", ");
    this.result.show(made, blank.length ? `You left ${missing} blank. ` : "");
  }
}
