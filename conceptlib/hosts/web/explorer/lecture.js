// An explorer that fills the screen, with keys for a presenter.
import { button, element, isPressed, toggleButton } from "../common/dom.js";
import { Stepper } from "./stepping.js";

const LECTURE_STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const LECTURE_REVEALS = { ArrowDown: 1, ArrowUp: -1 };
const HIDE_KEYS = ["h", "b", "."]; // A clicker's "blank the screen" button sends one of the last two.
const STRETCHES = [2, 1.7, 1.45, 1.25, 1.1, 1, 0.9, 0.8, 0.72];
// The least stretch for a panel of words, and the smallest type, in pixels, that is worth paying for it.
const COMPROMISES = [
  [0.9, 16],
  [0.8, 16],
  [0.72, 12],
];
// An event, since in Jupyter each explorer has its own copy of this script.
const TAKE_OVER = "cl-take-over";

function overflows({ scrollHeight, clientHeight }) {
  return scrollHeight > clientHeight + 1;
}

function leaveFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {}); // It may be leaving already.
}

/** The heading of an explorer's section, if it is a question. Both hosts end a heading with a link to itself. */
function questionAbove(root) {
  const before = (heading) => heading.compareDocumentPosition(root) & Node.DOCUMENT_POSITION_FOLLOWING;
  const heading = [...document.querySelectorAll("h1, h2, h3")].findLast(before);
  return heading?.textContent.match(/^(.*\?)[#¶]?$/)?.[1];
}

export class Lecture {
  root = null;
  silenced = [];

  /**
   * @param {Host} host
   * @param {import("./stage.js").Stage} stage
   */
  constructor(host, stage) {
    this.stage = stage;
    this.stepper = new Stepper(host);
    const only = "cl-tool cl-lecture-only";
    this.hide = toggleButton("Hide answer", (hidden) => stage.element.classList.toggle("cl-hiding", hidden), only);
    this.byExample = toggleButton("One example at a time", (on) => (this.stepper.byExample = on), only);
    this.byExample.hidden = !host.setting.examples;
    this.switch = button("Lecture view", () => (this.root ? this.close() : this.open()));
    const keys = `← → presets · ${host.setting.examples ? "↓ ↑ examples · " : ""}H hide · P pin`;
    this.hint = element("span", { class: "cl-lecture-only cl-keys" }, keys);
    stage.element.addEventListener(TAKE_OVER, ({ detail }) => {
      if (detail.hiding) this.hide.click();
      this.stepper.enter(detail.change);
      detail.makeWay();
      this.open(true);
    });
  }

  get hiding() {
    return this.stage.element.classList.contains("cl-hiding");
  }

  async open(byStep = false) {
    this.byStep = byStep;
    const root = (this.root = this.stage.element.closest(".explorer"));
    root.closest("details")?.setAttribute("open", ""); // A lecture can step into one that the page has folded away.
    // This comes before the styles are worked out, so that a step to a neighbour does not restyle the whole page twice.
    for (let inner = root; inner !== document.body; inner = inner.parentElement) {
      this.silenced.push(...[...inner.parentElement.children].filter((other) => other !== inner && !other.inert));
    }
    for (const other of this.silenced) other.inert = true;
    document.documentElement.classList.add("cl-lecturing");
    // The top layer escapes every ancestor's clipping, in the book's theme and in JupyterLab alike.
    root.popover = "manual";
    root.showPopover();
    root.classList.add("cl-lecture");
    const question = questionAbove(root);
    if (question) root.querySelector(".cl-heading").dataset.question = question;
    root.tabIndex = -1;
    root.focus();
    this.switch.textContent = "Leave lecture view";
    this.listening = new AbortController();
    const { signal } = this.listening;
    root.addEventListener("keydown", (event) => this.keydown(event), { signal });
    // After a click, hand the keys back to the lecture, so that the arrows step rather than nudge a slider.
    root.addEventListener("pointerup", (event) => this.refocus(event), { signal });
    window.addEventListener("resize", () => this.fit(), { signal });
    document.addEventListener("fullscreenchange", () => this.fullscreenChanged(), { signal });
    this.fit();
    await document.documentElement.requestFullscreen?.().catch(() => {}); // If refused, it still fills the window.
    if (!document.querySelector(".cl-lecture")) leaveFullscreen(); // The lecture ended before the screen was ready.
  }

  fullscreenChanged() {
    if (!document.fullscreenElement) return this.close();
    this.root.hidePopover(); // Shown again, it lies above the full-screen page.
    this.root.showPopover();
    this.root.focus();
    this.fit();
  }

  close() {
    const { root } = this;
    this.release();
    if (this.byStep) root.scrollIntoView({ block: "center", behavior: "instant" });
    this.switch.focus();
    leaveFullscreen();
  }

  /** Go back into the page, and leave the screen as it is. */
  release() {
    const { root } = this;
    this.root = null;
    this.listening.abort();
    for (const name of ["popover", "tabindex"]) root.removeAttribute(name);
    for (const other of this.silenced.splice(0)) other.inert = false;
    root.classList.remove("cl-lecture", "cl-crowded");
    document.documentElement.classList.remove("cl-lecturing");
    for (const name of ["--type", "--stretch", "--least-for-words"]) root.style.removeProperty(name);
    delete root.querySelector(".cl-heading").dataset.question;
    if (this.hiding) this.hide.click();
    this.switch.textContent = "Lecture view";
  }

  /** Past its last preset or before its first, an explorer gives the screen to its neighbour. */
  step(change) {
    if (this.stepper.step(change)) return;
    const page = this.root.closest(".jp-Notebook") ?? document;
    const stages = [...page.querySelectorAll(".cl-stage:has(.cl-tools)")];
    const neighbour = stages[stages.indexOf(this.stage.element) + change];
    if (!neighbour) return;
    const detail = { hiding: this.hiding, change, makeWay: () => this.release() };
    // It is left as it was found, so that a rehearsal does not change the lecture.
    this.stepper.rewind();
    if (isPressed(this.stage.pin)) this.stage.pin.click();
    neighbour.scrollIntoView({ block: "center", behavior: "instant" }); // JupyterLab draws only what is near.
    neighbour.dispatchEvent(new CustomEvent(TAKE_OVER, { detail }));
  }

  refocus({ target }) {
    if (!target.closest('select, input[type="text"]')) setTimeout(() => this.root?.focus());
  }

  keydown(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const inControl = target.closest('input:not([type="checkbox"]), select, [role="slider"]');
    if (key === "Escape") this.close();
    else if (inControl && !key.startsWith("Page")) return;
    else if (key in LECTURE_STEPS) this.step(LECTURE_STEPS[key]);
    else if (key in LECTURE_REVEALS) this.stepper.reveal(LECTURE_REVEALS[key]);
    else if (HIDE_KEYS.includes(key.toLowerCase())) this.hide.click();
    else if (key.toLowerCase() === "p") this.stage.pin.click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  get overflowing() {
    return overflows(this.stage.picture.element);
  }

  get crowded() {
    return !this.root.classList.contains("cl-crowded") && overflows(this.root.querySelector(".cl-controls"));
  }

  /** Choose the largest type, and then the tallest panels, with which the picture still fits. */
  fit() {
    const { classList, style } = this.root;
    classList.remove("cl-crowded");
    classList.toggle("cl-crowded", this.crowded);
    const largest = Math.round(Math.max(14, Math.min(innerWidth / 58, innerHeight / 32)));
    for (const [leastForWords, smallest] of COMPROMISES) {
      style.setProperty("--least-for-words", leastForWords);
      style.setProperty("--stretch", STRETCHES.at(-1));
      for (let type = largest; type >= smallest; type--) {
        style.setProperty("--type", `${type}px`);
        if (!this.overflowing) return this.stretch();
      }
    }
  }

  stretch() {
    for (const stretch of STRETCHES) {
      this.root.style.setProperty("--stretch", stretch);
      if (!this.overflowing) return;
    }
  }

  /** Called after each frame. The size stays put unless something no longer fits. */
  keepFitting() {
    if (this.root && (this.overflowing || this.crowded)) this.fit();
  }
}
