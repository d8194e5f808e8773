// Where a student saves their homework, in both hosts.
import { element, setText } from "../common/dom.js";
import { Store } from "../common/storage.js";
import { studentStore } from "./answer-box.js";
import { entryOf, tidied, wordsOf } from "./work-file.js";
import { WorkTools } from "./work-tools.js";

/**
 * Keep the seed in an explorer's box and the stored one alike. The result is to be called when the box changes.
 * At first the box wins, unless it has the sample or the student is `returning` to an address that may have lagged.
 * @param {{read(): string, write(seed: string): void}} box
 */
export function keepSeed(place, sample, box, returning = false) {
  const student = studentStore(place);
  const recall = () => {
    const { seed } = student.read();
    if (seed && seed !== box.read()) box.write(seed);
  };
  const keep = () => {
    const { seed } = student.read();
    if (box.read() !== (seed || sample)) student.change({ seed: box.read() });
  };
  if (box.read() === sample || (returning && student.read().seed)) recall();
  else keep();
  student.follow(recall);
  return keep;
}

export function fillHandIn(root, place, { parts, sample }) {
  const student = studentStore(place);
  const name = element("input", { type: "text", autocomplete: "name", maxlength: 200 });
  const summary = element("p", { class: "cl-given" });
  const unnamed = () => (name.value.trim() ? "" : (name.focus(), "Type your name first."));
  const field = element("div", { class: "cl-work" }, element("label", { class: "cl-name" }, "Your name", name));
  root.classList.add("cl-exercise", "cl-answer");
  root.replaceChildren(summary, field, new WorkTools(place, "Save the file to hand in", unnamed).element);

  const show = () => {
    const { name: saved, seed } = student.read();
    if (name.value !== saved && document.activeElement !== name) name.value = saved;
    setText(summary, [seedSentence(seed, sample), ...progress(place, parts, seed)].join(" "));
  };
  name.addEventListener("input", () => student.change({ name: name.value }));
  // Answers are typed in other elements, and in Jupyter by other copies of this script.
  for (const event of ["storage", "keyup", "focusout"]) window.addEventListener(event, show);
  show();
}

function seedSentence(seed, sample) {
  return seed && seed !== sample ? `Your seed is ${seed}.` : "You have not typed a seed of your own.";
}

function progress(place, parts, seed) {
  const [empty, stale] = [[], []];
  for (const { label, exercise, starter } of parts) {
    const name = entryOf({ label, exercise });
    const value = tidied(name, new Store(place, name, 1).read());
    if (["", starter?.trim()].includes(wordsOf(name, value))) empty.push(label);
    else if (!exercise && value.seed.trim() !== seed.trim()) stale.push(label);
  }
  const total = parts.reduce((sum, { marks }) => sum + marks, 0);
  return [
    `You have answered ${parts.length - empty.length} of the ${parts.length} parts, which have ${total} marks in all.`,
    empty.length && empty.length < parts.length ? `Still empty: ${empty.join(", ")}.` : "",
    stale.length ? `You answered ${stale.join(", ")} under another seed, so check the numbers.` : "",
  ].filter(Boolean);
}
