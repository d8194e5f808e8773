// One round of an experiment, for each kind of task. Each takes the round, and gives what to show.
import { ratingRows } from "./answering.js";
import { drawingPad, levelsPicture } from "./levels-picture.js";
import { element, isPressed, toggleButton } from "../common/dom.js";

const ends = () =>
  element("p", { class: "cl-ends" }, element("span", {}, "1 = surely not"), element("span", {}, "7 = surely"));
const question = (...parts) => element("div", { class: "cl-question" }, ...parts);
const levelText = (level) => (Array.isArray(level) ? `(${level.join(", ")})` : String(level));

/** `order` lists the probes' places as this student meets them. `answer` takes all the round's answers. */
function rateAt({ trial, answers, answer }, place, rating) {
  answer(trial.probes.map((_, at) => (at === place ? rating : (answers()?.[at] ?? 0))));
}

export function numbersRound(round) {
  const { trial, order, answers } = round;
  const examples = element("strong", { class: "cl-examples" }, trial.examples.join(", "));
  const asked = [
    element("p", {}, "This program accepts ", examples),
    element("p", {}, "How likely is it to accept each number below?"),
  ];
  const rate = (at, rating) => rateAt(round, at, rating);
  return [
    question(...asked, ends()),
    ratingRows(
      order,
      (at) => answers()?.[at],
      rate,
      (at) => trial.probes[at],
    ),
  ];
}

/** One probe at a time, since the picture has to show it. A rating by tap or digit moves on. */
export function probeRound(round, place) {
  const { trial, answers, next } = round;
  const probe = trial.probes[place];
  const rows = ratingRows(
    [place],
    (at) => answers()?.[at],
    (at, rating) => rateAt(round, at, rating),
    () => levelText(probe),
  );
  let byArrow = false;
  rows.addEventListener("keydown", ({ key }) => (byArrow = key.startsWith("Arrow")), true);
  rows.addEventListener("pointerdown", () => (byArrow = false));
  rows.addEventListener("click", ({ target }) => target instanceof HTMLInputElement && !byArrow && next());
  rows.classList.add("cl-one-probe");
  const said = `The dots are healthy. How likely is it that the ring, at ${levelText(probe)}, is healthy too?`;
  return [element("p", {}, said), levelsPicture(trial.examples, probe).element, ends(), rows];
}

export function drawingRound({ trial, answers, answer }) {
  const shape = trial.probes.length > 2 ? "rectangle" : "range";
  const said = `The dots are healthy. Drag on the picture to draw your best guess at the whole healthy ${shape}, or use the sliders.`;
  return [element("p", {}, said), ...drawingPad(trial, answers(), answer)];
}

export function wordsRound({ trial, order, answers, answer }, word, pictures) {
  const tile = (holder, name) => {
    holder.innerHTML = pictures[name]; // Python has drawn it. A link cannot add one.
    holder.firstElementChild.ariaHidden = "true";
    return Object.assign(holder, { ariaLabel: name });
  };
  const shown = trial.examples.map((name) => tile(element("span", { role: "img" }), name));
  const said = trial.single
    ? ["This is a ", element("b", {}, word), "."]
    : ["These are ", element("b", {}, `${word}s`), "."];
  const toggles = trial.probes.map((name, at) => {
    const toggle = toggleButton("", () => answer(toggles.map((each) => Number(isPressed(each)))), "");
    toggle.ariaPressed = String(Boolean(answers()?.[at]));
    return tile(toggle, name);
  });
  const top = element("div", { class: "cl-named" }, ...shown, element("p", {}, ...said, ` Pick every ${word} below.`));
  return [question(top), element("div", { class: "cl-objects-to-pick" }, ...order.map((at) => toggles[at]))];
}
