// What the marking page saves: a gradebook, and feedback for each student.
import { zipSync } from "fflate";
import { saveCsv } from "../classroom/form-parts.js";
import { counted, download, fileName } from "../common/dom.js";
import { python } from "../runtime/python.js";
import { entryOf, wordsOf } from "../work/work-file.js";
import { answerOf, nameOf } from "./register.js";

/** @param {import("./marking-page.js").MarkingPage} page */
export async function saveGradebook(page) {
  const { parts, name } = page.paper;
  const students = page.students.map(({ counts, notes }) => ({
    name: counts.name,
    seed: counts.seed,
    file: counts.file,
    notes: notes.join(" "),
    marks: parts.map((part) => page.markOf(counts, part)),
  }));
  const text = await python.ask({ kind: "gradebook", parts: parts.map((part) => [part.label, part.marks]), students });
  saveCsv(text, `${name}-gradebook.csv`);
}

/** @param {import("./marking-page.js").MarkingPage} page */
export function saveFeedback(page) {
  const files = new Map();
  for (const { counts } of page.students) {
    const stem = fileName(`${nameOf(counts)} ${counts.seed}`);
    let name = `${stem}.txt`;
    for (let copy = 2; files.has(name); copy++) name = `${stem}-${copy}.txt`;
    files.set(name, new TextEncoder().encode(feedback(page, counts)));
  }
  const zip = zipSync(Object.fromEntries(files), { level: 0 });
  download(new Blob([zip], { type: "application/zip" }), `${page.paper.name}-feedback.zip`);
}

/** It has their own numbers' answers, but no model answer and no word of another student. */
function feedback(page, handIn) {
  const { total, left } = page.standing(handIn);
  const heading = `${nameOf(handIn)}, seed ${handIn.seed}\nTotal: ${total} of ${page.most}`;
  const parts = page.paper.parts.map((part) => {
    const mark = page.markOf(handIn, part);
    const written = part.exercise ? wordsOf(entryOf(part), answerOf(handIn, part)) : answerOf(handIn, part).words;
    const comment = page.givenTo(handIn)[part.label]?.comment;
    return [
      `${part.label}: ${mark === null ? "not yet marked" : `${mark} of ${part.marks}`}`,
      written.trim() && written.trim().replace(/^/gm, "> "),
      ...handIn.result.parts[part.label].lines.map(([, line]) => line),
      comment && `Comment: ${comment}`,
    ];
  });
  const unfinished = left ? `, with ${counted(left, "part")} not yet marked` : "";
  return `${[heading + unfinished, ...parts.map((lines) => lines.filter(Boolean).join("\n"))].join("\n\n")}\n`;
}
