// The exercises of a page. Answers go to the worker and to the browser's storage, and nowhere else.
import { button, element, setText } from "../common/dom.js";
import { AnswerBox, CodeBox, keysAdvice } from "../editor/boxes.js";
import { python, STOP_OFFERED, Stopped, Unavailable } from "../runtime/python.js";
import { BOOK_PATH } from "../runtime/places.js";
import { NOT_SAVED, workStore } from "./saved-work.js";

const LONGEST_RUN = 20; // seconds; the explorers wait while a check runs.

class SiteExercise {
  constructor(root, notebook) {
    const { exercise: name, module, sealed, starter } = root.dataset;
    this.root = root;
    this.name = name;
    /** Where Python will find it: in the page, in a module, or else in its cell. */
    this.home = sealed
      ? { kind: "exercise_sealed", sealed }
      : module
        ? { kind: "exercise", module }
        : { kind: "exercise_cell", published: notebook.upTo(notebook.cellOf(root)).published };
    this.starter = starter;
    this.store = workStore(BOOK_PATH, name);
    this.box = starter ? new CodeBox(this) : new AnswerBox(this);
    this.build();
    this.restore();
    root.addEventListener("focusin", () => python.ask().catch(() => {}), { once: true });
    this.store.followOtherTabs(() => this.restore());
  }

  build() {
    const { root, box, starter } = this;
    const action = (caption, run, look = "") => button(caption, run, `cl-action ${look}`);
    this.buttons = {
      Check: action("Check", () => this.check(), "cl-main"),
      Stop: action("Stop", () => python.stop()),
    };
    for (const panel of root.querySelectorAll("[data-help]")) {
      const toggle = action(panel.dataset.help, () => this.toggleHelp(toggle, panel));
      toggle.setAttribute("aria-expanded", "false");
      this.buttons[panel.dataset.help] = toggle;
    }
    this.buttons.back = action("Bring back my answer", () => this.replace(this.work.previous), "cl-quiet");
    this.buttons.again = action("Start again", () => this.replace(starter), "cl-quiet");
    this.buttons.Stop.hidden = true;
    this.advice = element(
      "p",
      { class: "cl-advice", id: `${this.name}-advice` },
      root.dataset.advice ?? keysAdvice("checks"),
    );
    this.result = element("div", { class: "cl-result", role: "status" });
    this.badge = element("span", { class: "cl-badge" }, "✓ Solved");
    this.onPaper = element("pre", { class: "cl-code cl-on-paper", translate: "no" });
    box.input.setAttribute("aria-label", starter ? "Your code" : "Your answer");
    box.input.setAttribute("aria-describedby", this.advice.id);
    const field = starter ? box.input : element("label", {}, "Your answer", box.input);
    const actions = element("div", { class: "cl-actions" }, ...Object.values(this.buttons));
    root.querySelector(".cl-title").append(this.badge);
    root
      .querySelector(".cl-starter")
      .after(element("div", { class: "cl-work" }, field, this.advice, actions, this.result), this.onPaper);
  }

  restore() {
    const saved = this.store.read();
    const text = (value) => (typeof value === "string" ? value : null);
    this.work = {
      answer: text(saved?.answer) ?? this.starter,
      hinted: saved?.hinted === true,
      solved: saved?.solved === true,
      previous: text(saved?.previous),
    };
    if (this.box.text !== this.work.answer) this.box.text = this.work.answer;
    this.show();
  }

  save(changes) {
    Object.assign(this.work, changes);
    const blank = this.work.answer === this.starter || undefined;
    if (!this.store.write({ ...this.work, blank })) setText(this.advice, NOT_SAVED);
    this.show();
  }

  show() {
    const { answer, hinted, solved, previous } = this.work;
    const { Solution, back } = this.buttons;
    if (Solution) Solution.hidden = !(hinted || solved || Solution.getAttribute("aria-expanded") === "true");
    back.hidden = previous === null;
    this.badge.hidden = !solved;
    setText(this.onPaper, answer === this.starter ? "" : answer);
  }

  edited() {
    this.box.markLine();
    this.result.classList.add("cl-stale");
    this.save({ answer: this.box.text, solved: false });
  }

  /** Whatever work was in the box can be brought back. */
  replace(answer) {
    const { answer: old, previous } = this.work;
    const kept = old === this.starter || old === answer ? previous : old;
    this.box.text = answer;
    this.result.replaceChildren();
    this.save({ answer, solved: false, previous: kept === answer ? null : kept });
    if (this.buttons.back.hidden) this.buttons.again.focus();
  }

  toggleHelp(toggle, panel) {
    panel.hidden = !panel.hidden;
    toggle.setAttribute("aria-expanded", !panel.hidden);
    this.save({ hinted: true });
  }

  say(message) {
    this.result.classList.remove("cl-stale");
    this.result.replaceChildren(element("p", { class: "cl-progress" }, message));
  }

  async check() {
    if (this.busy) return;
    const { home, name, box, buttons } = this;
    const [answer, timers] = [box.text, []];
    this.busy = true;
    box.markLine();
    this.say("Checking. The first time, Python takes a few seconds to load.");
    try {
      timers.push(setTimeout(() => (buttons.Stop.hidden = false), STOP_OFFERED));
      await python.ask();
      this.say("Checking.");
      timers.push(setTimeout(() => python.stop(new Stopped(` after ${LONGEST_RUN} seconds`)), 1000 * LONGEST_RUN));
      const verdict = await python.ask({ ...home, name, answer });
      this.result.innerHTML = verdict.html; // Python has escaped the student's text.
      const current = answer === box.text;
      this.result.classList.toggle("cl-stale", !current);
      if (current) box.markLine(verdict.line);
      if (current) this.save({ solved: verdict.status === "right" });
    } catch (error) {
      this.report(error);
    }
    timers.forEach(clearTimeout);
    if (document.activeElement === buttons.Stop) buttons.Check.focus();
    buttons.Stop.hidden = true;
    this.busy = false;
  }

  report(error) {
    if (error instanceof Unavailable) return this.say(`${error.message} The hint still works.`);
    if (error instanceof Stopped) this.say(`Stopped${error.message}. Look for a loop that never ends.`);
    else {
      python.stop(); // It may be past use, as after running out of memory.
      this.say(`Python could not finish, and has been restarted. ${error.message.trim().split("\n").at(-1)}`);
    }
    python.ask().catch(() => {});
  }
}

export function startExercises(notebook) {
  for (const root of document.querySelectorAll("[data-exercise]")) new SiteExercise(root, notebook);
}
