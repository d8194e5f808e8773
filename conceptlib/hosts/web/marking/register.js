// A class's hand-ins and their marks: whose file counts, and what each part has earned.
import { entryOf, tidied } from "../work/work-file.js";

/** @typedef {{automatic?: number, written?: number, comment?: string}} Given What the marker has typed for a part. */

const plain = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .sort()
    .join(" ");

export function answerOf(handIn, part) {
  return tidied(entryOf(part), handIn.answers[entryOf(part)]);
}

export function nameOf(handIn) {
  return handIn.name || handIn.file;
}

/** The two marks of a part before the marker has typed any. Null is a mark that is theirs to give. */
export function firstMarks(handIn, part) {
  const unwritten = part.marks === part.automatic || !(part.exercise || answerOf(handIn, part).words.trim());
  return { automatic: part.automatic ? handIn.result.parts[part.label].mark : 0, written: unwritten ? 0 : null };
}

/** @param {Given} [given] */
export function markOf(handIn, part, given) {
  const { automatic, written } = { ...firstMarks(handIn, part), ...given };
  if (automatic === null || written === null) return null;
  return Math.min(part.marks, Math.round(1e6 * (automatic + written)) / 1e6);
}

/** Whether the marker has yet to mark a part, or to see work that lost marks and might earn some of them back. */
export function needsReading(handIn, part, given) {
  const worked = part.exercise ? handIn.result.parts[part.label].lines.length : answerOf(handIn, part).words.trim();
  const lost = firstMarks(handIn, part).automatic < part.automatic;
  return markOf(handIn, part, given) === null || (Boolean(worked) && lost && !given);
}

/**
 * One entry for each student, in order of name: the file that `counts`, their `others`, and `notes` for the marker.
 * `chosenAt` says when the marker last asked for a file to count.
 */
export function studentsOf(handIns, chosenAt) {
  const groups = new Map();
  for (const handIn of handIns) {
    const key = JSON.stringify([plain(nameOf(handIn)), handIn.result.seed]);
    groups.set(key, [...(groups.get(key) ?? []), handIn]);
  }
  const later = (a, b) => chosenAt(b) - chosenAt(a) || (b.saved ?? "").localeCompare(a.saved ?? "");
  const students = [...groups.values()].map((files) => {
    const [counts, ...others] = files.sort(later);
    return { counts, others, name: plain(nameOf(counts)), seed: counts.result.seed, notes: [] };
  });
  for (const student of students) {
    const { counts, others, name, seed } = student;
    const rest = students.filter((other) => other !== student);
    const sharing = rest.filter((other) => seed && other.seed === seed).map((other) => nameOf(other.counts));
    const which = chosenAt(counts) ? "one that you chose" : "latest";
    student.notes = [
      !counts.name && "No name was given.",
      counts.result.note,
      ...counts.result.faults,
      others.length &&
        `Handed in ${others.length === 1 ? "twice" : `${others.length + 1} times`}. The ${which} counts.`,
      sharing.length && `Same seed as ${sharing[0]}${sharing.length > 1 ? ` and ${sharing.length - 1} more` : ""}.`,
      rest.some((other) => other.name === name) && "Another file has this name and a different seed.",
    ].filter(Boolean);
  }
  return students.sort((a, b) => nameOf(a.counts).localeCompare(nameOf(b.counts), undefined, { numeric: true }));
}
