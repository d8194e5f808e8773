// A homework's boxes, and the list of a student's progress, on the site.
import { counted, element, setText } from "../common/dom.js";
import { Store } from "../common/storage.js";
import { BOOK_PATH } from "../runtime/places.js";
import { python } from "../runtime/python.js";
import { fillAnswerBox } from "./answer-box.js";
import { fillHandIn, keepSeed } from "./hand-in.js";
import { tidied, wordsOf } from "./work-file.js";
import { WorkTools } from "./work-tools.js";

/** @param {import("../explorer/site-explorer.js").SiteExplorer[]} explorers */
export function startWork(explorers) {
  for (const root of document.querySelectorAll("[data-hand-in]")) {
    const facts = JSON.parse(root.getAttribute("data-hand-in"));
    const explorer = explorers.find(({ setting }) => setting.id === facts.explorer);
    const box = { read: () => explorer.given.seed, write: (seed) => explorer.set({ seed }) };
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (explorer) explorer.watchers.push(keepSeed(BOOK_PATH, facts.sample, box, visit?.type !== "navigate"));
    fillHandIn(root, BOOK_PATH, facts);
  }
  for (const root of document.querySelectorAll("[data-answer]")) {
    const part = JSON.parse(root.getAttribute("data-answer"));
    const ask = (seed) => python.ask({ kind: "given", label: part.label, given: part.given, seed });
    fillAnswerBox(root, BOOK_PATH, part, (seed) => ask(seed).catch(() => "Reload the page to see your numbers."));
  }
  for (const root of document.querySelectorAll("[data-work]")) listProgress(root);
}

function listProgress(root) {
  const summary = element("p", { class: "cl-given" });
  root.prepend(summary, new WorkTools(BOOK_PATH, "Save my work").element);
  const tasks = [...root.querySelectorAll("[data-task]")];
  const pages = [...root.querySelectorAll("[data-page]")];
  for (const part of [...tasks, ...pages.map((page) => page.firstElementChild)]) {
    part.append(element("span", { class: "cl-marks" }));
  }
  const read = (name) => tidied(name, new Store(BOOK_PATH, name, 1).read());
  const cells = (count) => counted(count, "edited cell");
  const show = () => {
    for (const task of tasks) {
      const [name, value] = [task.dataset.task, read(task.dataset.task)];
      const begun = name.startsWith("answer:") ? "Answered" : "Started";
      setText(task.lastElementChild, value.solved ? "✓ Solved" : wordsOf(name, value) ? begun : "Not started");
      task.classList.toggle("cl-solved", value.solved === true);
    }
    let edits = 0;
    for (const page of pages) {
      const count = read(`cells:${page.dataset.page}`).edits.length;
      setText(page.firstElementChild.lastElementChild, count ? cells(count) : "");
      page.hidden = !count && !page.querySelector("li");
      edits += count;
    }
    const [solved, all] = [".cl-solved", '[data-task^="exercise:"]'].map((kind) => root.querySelectorAll(kind).length);
    setText(summary, `You have solved ${solved} of the ${all} exercises, and have ${cells(edits)}.`);
  };
  for (const event of ["storage", "pageshow"]) window.addEventListener(event, show);
  show();
}
