// The boxes for one part of a homework, in both hosts.
import { counted, element, setText } from "../common/dom.js";
import { Store } from "../common/storage.js";
import { NOT_SAVED } from "../exercise/saved-work.js";
import { entryOf, tidied } from "./work-file.js";

const LONGEST_ANSWER = 10_000;

/** The student's name and seed. */
export function studentStore(place) {
  const store = new Store(place, "student", 1);
  const read = () => tidied("student", store.read());
  const change = (changes) => {
    store.write({ ...read(), ...changes });
    store.announce();
  };
  return { read, change, follow: (action) => store.followOtherTabs(action) };
}

/**
 * @param {Question} part
 * @param {(seed: string) => Promise<string>} givenFor The sentence with the numbers of a seed.
 */
export function fillAnswerBox(root, place, part, givenFor) {
  const title = element("div", { class: "cl-title" }, `Your answer to ${part.label}`);
  title.append(element("span", { class: "cl-marks" }, counted(part.marks, "mark")));
  root.classList.add("cl-exercise", "cl-answer");
  root.replaceChildren(title);
  const student = studentStore(place);
  if (Object.keys(part.given).length) root.append(givenLine(student, givenFor));
  if (part.exercise) return root.append(element("p", {}, "The code in the box below is handed in as it stands."));

  const name = entryOf(part);
  const store = new Store(place, name, 1);
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 200 };
  const inputs = new Map(part.numbers.map((caption) => [caption, element("input", plain)]));
  const words = element("textarea", { rows: 3, maxlength: LONGEST_ANSWER });
  const trouble = element("p", { class: "cl-advice", role: "status" });
  const onPaper = element("pre", { class: "cl-code cl-on-paper" });
  const numbers = [...inputs].map(([caption, input]) => element("label", {}, caption, input));
  const prose = element("label", { class: "cl-words" }, "Working and explanation", words);
  root.append(
    element("div", { class: "cl-work" }, element("div", { class: "cl-numbers" }, ...numbers), prose, trouble),
  );
  root.append(onPaper);

  const show = () => {
    const filled = [...inputs].filter(([, input]) => input.value).map(([caption, { value }]) => `${caption}: ${value}`);
    setText(onPaper, [...filled, words.value].join("\n").trim());
  };
  const restore = () => {
    const saved = tidied(name, store.read());
    for (const [caption, input] of inputs)
      input.value = Object.hasOwn(saved.numbers, caption) ? saved.numbers[caption] : "";
    words.value = saved.words;
    show();
  };
  root.addEventListener("input", () => {
    const typed = Object.fromEntries([...inputs].map(([caption, input]) => [caption, input.value]));
    const kept = store.write({ numbers: typed, words: words.value, seed: student.read().seed });
    const full = words.value.length >= LONGEST_ANSWER ? "This box is full, at 10,000 characters." : "";
    setText(trouble, kept ? full : NOT_SAVED);
    show();
  });
  store.followOtherTabs(restore);
  restore();
}

function givenLine(student, givenFor) {
  const line = element("p", { class: "cl-given", "aria-live": "polite" });
  const show = async () => {
    const { seed } = student.read();
    const text = seed ? await givenFor(seed) : "Type your seed above, and your numbers will appear here.";
    if (seed === student.read().seed) setText(line, text);
  };
  student.follow(show);
  show();
  return line;
}
