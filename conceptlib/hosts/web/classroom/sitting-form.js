// A student's way through an experiment: its story, its rounds in an order of their own, and the code to hand in.
import { CodeBox } from "./answering.js";
import { captioned, ClearButton, textBox } from "./form-parts.js";
import { drawingRound, numbersRound, probeRound, wordsRound } from "./rounds.js";
import { button, counted, element, setText } from "../common/dom.js";

const places = (list) => list.map((_, at) => at);
const isOrderOf = (order, list) =>
  Array.isArray(order) && String(order.toSorted((a, b) => a - b)) === String(places(list));

function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

/** All that is left to chance. In the word game the rounds with one example stay together, first or last. */
function newSitting({ tag, stories, trials }) {
  const blocks = [true, false].map((single) => shuffled(places(trials).filter((at) => trials[at].single === single)));
  return {
    tag,
    story: shuffled(places(stories))[0],
    order: shuffled(blocks).flat(),
    probeOrders: trials.map(({ probes }) => shuffled(places(probes))),
    answers: trials.map(() => null),
    attempt: 0,
    coded: false,
    step: 0,
    name: "",
  };
}

export class SittingForm {
  /** @param {Classroom} host */
  constructor(root, facts, host) {
    this.root = root;
    this.host = host;
    const follow = () => this.load(facts.link || (/design=/.test(host.address?.()) ? host.address() : ""));
    if (host.address && !facts.link)
      window.addEventListener("hashchange", () => /design=/.test(location.hash) && follow());
    follow();
  }

  async load(link) {
    this.link = link;
    const waiting = "Loading the experiment. The first time, this takes a little while.";
    if (link) this.root.replaceChildren(element("p", { role: "status" }, waiting));
    const sheet = link ? await this.ask({ step: "sheet" }) : { error: "" };
    if (link !== this.link) return;
    if ("error" in sheet) return this.askForLink(sheet.error);
    this.sheet = sheet;
    const store = (this.store = this.host.store(`experiment:${sheet.mark}`)); // docs/experiments.md gives the format.
    this.restore(store.read());
    store.followOtherTabs(() => store === this.store && this.restore(store.read()));
    this.keep(); // A reload must not deal another story.
  }

  ask(request) {
    return this.host.ask("experiment", { link: this.link, ...request }).catch((error) => ({ error: error.message }));
  }

  askForLink(fault) {
    const box = textBox({}, () => {});
    const open = button("Open", () => form.requestSubmit(), "cl-action cl-main");
    const form = element("form", { class: "cl-row" }, captioned("Paste the link that you were given", box), open);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const [design] = box.value.match(/design=\w+/) ?? [];
      if (this.host.address && design) history.replaceState(null, "", `#${design}`);
      this.load(box.value.trim());
    });
    this.root.replaceChildren(form, element("p", { class: "cl-warning", role: "alert" }, fault));
  }

  restore(stored) {
    const { trials, task, draw } = this.sheet;
    const whole =
      isOrderOf(stored?.order, trials) && trials.every(({ probes }, at) => isOrderOf(stored.probeOrders?.[at], probes));
    this.state = { ...newSitting(this.sheet), ...(whole ? stored : {}) };
    const oneByOne = !draw && (task === "line" || task === "plane");
    const screens = (trial, round) =>
      (oneByOne ? this.state.probeOrders[trial] : [null]).map((probe) => ({ trial, round, probe }));
    this.steps = ["story", ...this.state.order.flatMap(screens), "code"];
    this.warning = element("p", { class: "cl-warning", role: "alert" });
    this.afresh = new ClearButton("Start afresh", () => this.startAfresh(), "cl-action");
    this.show();
  }

  /** For the next person on this device, who needs a tag and a story of their own. */
  startAfresh() {
    const before = this.state;
    const use = (state, undo) => {
      this.restore(state);
      this.keep();
      this.afresh.offer(undo);
      this.afresh.element.focus();
    };
    this.ask({ step: "sheet" }).then((sheet) => {
      if (sheet.error) return setText(this.warning, sheet.error);
      this.sheet = sheet;
      use(null, () => use(before));
    });
  }

  keep() {
    if (!this.store.write(this.state))
      setText(this.warning, "This browser will not keep your answers, so do not reload.");
  }

  go(step) {
    const { trial } = this.steps[this.state.step] ?? {};
    // To pick nothing is an answer too.
    if (this.sheet.task === "words" && trial !== undefined && step > this.state.step && !this.state.answers[trial]) {
      this.answer(
        trial,
        this.sheet.trials[trial].probes.map(() => 0),
      );
    }
    this.state.step = step;
    this.keep();
    this.show();
    const first = this.root.querySelector(".cl-one-probe :checked") ?? this.root.querySelector(".cl-one-probe input");
    (first ?? this.heading).focus({ preventScroll: true });
    const { top, bottom } = this.root.getBoundingClientRect();
    if (top < 50 || bottom > innerHeight) this.root.scrollIntoView({ behavior: "instant" });
  }

  /** A change after a code was made is a correction, and the next code says so. */
  answer(trial, values) {
    const { state } = this;
    state.answers[trial] = values;
    if (state.coded) Object.assign(state, { attempt: state.attempt + 1, coded: false });
    this.afresh.offer();
    this.keep();
  }

  show() {
    const { sheet, state, steps } = this;
    const at = (state.step = steps[state.step] ? state.step : 0);
    const step = steps[at];
    const where = step.round === undefined ? "" : `Round ${step.round + 1} of ${sheet.trials.length}`;
    this.heading = element(
      "p",
      { class: "cl-round", tabindex: -1 },
      element("b", {}, sheet.title),
      element("span", {}, where),
    );
    const progress = element("progress", { value: at, max: steps.length - 1, "aria-label": "Progress" });
    const story = element("p", { class: "cl-story" }, sheet.stories[state.story] ?? "");
    const back = button("Back", () => this.go(at - 1), "cl-action");
    const next = button(at ? "Next" : "Start", () => this.go(at + 1), "cl-action cl-main");
    const row = (...parts) => element("div", { class: "cl-row cl-moving" }, ...parts);
    let parts;
    if (step === "story") parts = [element("p", {}, sheet.intro), story, row(next, this.afresh.element)];
    else if (step === "code") parts = [...this.ending(), row(back, this.afresh.element)];
    else parts = [story, ...this.round(step), row(back, next)];
    this.root.replaceChildren(element("div", { class: "cl-sitting" }, this.heading, progress, ...parts, this.warning));
  }

  round({ trial, round, probe }) {
    const { task, draw, trials, words, pictures } = this.sheet;
    const here = this.state.step;
    const given = {
      trial: trials[trial],
      order: this.state.probeOrders[trial],
      answers: () => this.state.answers[trial],
      answer: (values) => this.answer(trial, values),
      // After the rating has been stored. A second tap meanwhile does not skip a probe.
      next: () => setTimeout(() => this.state.step === here && this.go(here + 1), 150),
    };
    if (task === "words") return wordsRound(given, words[round], pictures);
    return task === "numbers" ? numbersRound(given) : draw ? drawingRound(given) : probeRound(given, probe);
  }

  ending() {
    const result = new CodeBox();
    const { state, sheet } = this;
    const rated = !sheet.draw && sheet.task !== "words";
    const blanks = (values, at) =>
      rated ? sheet.trials[at].probes.filter((_, place) => !values?.[place]).length : Number(!values);
    const blank = state.answers.map(blanks).reduce((sum, count) => sum + count);
    const make = async () => {
      const { tag, attempt, story, order, answers, name } = state;
      const made = await this.ask({ step: "hand_in", tag, attempt, story, order, answers, student: name });
      if (made.error) return setText(result.status, made.error);
      if (state.name !== name || !result.status.isConnected) return;
      state.coded = true;
      this.keep();
      result.show(made, blank ? `You left ${counted(blank, rated ? "question" : "round")} blank. ` : "");
    };
    const name = textBox({ maxlength: 100, value: state.name }, (text) => {
      state.name = text;
      make();
    });
    make();
    return [result.status, result.element, captioned("Name (optional, and only for the file)", name)];
  }
}
