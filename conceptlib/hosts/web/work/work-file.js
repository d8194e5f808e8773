// A student's work as one file. docs/homework.md gives the format. Nothing here touches a page or runs any code.
import { editsIn } from "../cells/saved-edits.js";

const FORMAT = "conceptlib work";
const VERSION = 1;
export const LARGEST_FILE = 2_000_000;

/** @typedef {{value: any, changed: string | null}} Entry */

/** A file that cannot be opened. The message says why, and follows the file's name. */
export class Unreadable extends Error {}

const text = (value) => (["string", "number"].includes(typeof value) ? String(value) : "");
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const time = (value) => (Number.isNaN(Date.parse(text(value))) ? null : new Date(text(value)).toISOString());

/** For each kind of entry: its value with every field of the right type, and what the student wrote in it. */
const KINDS = {
  student: {
    tidy: ({ name, seed }) => ({ name: text(name).slice(0, 200), seed: text(seed).slice(0, 200) }),
    words: ({ name, seed }) => [name, seed && `seed ${seed}`],
  },
  exercise: {
    tidy: ({ answer, hinted, solved, previous, blank }) => ({
      answer: text(answer),
      hinted: hinted === true,
      solved: solved === true,
      previous: text(previous) || null,
      ...(blank === true && { blank }),
    }),
    words: ({ answer, blank }) => (blank ? [] : [answer]),
  },
  answer: {
    tidy: ({ numbers, words, seed }) => ({
      numbers: Object.fromEntries(Object.entries(isRecord(numbers) ? numbers : {}).map(([k, v]) => [k, text(v)])),
      words: text(words),
      seed: text(seed),
    }),
    words: ({ numbers, words }) => [
      ...Object.entries(numbers)
        .sort()
        .map(([k, v]) => v && `${k}: ${v}`),
      words,
    ],
  },
  cells: {
    // Code from a file waits until the reader runs it.
    tidy: (saved) => ({
      edits: editsIn(saved).map(({ id, original, source, twin }) => ({
        id: text(id) || null,
        original,
        source,
        ran: false,
        twin: !!twin,
      })),
    }),
    words: ({ edits }) => edits.map(({ source }) => source || "(an emptied cell)"),
  },
};

function kindOf(name) {
  const kind = name.match(/^(?:(student)|(exercise|answer|cells):.{1,300})$/);
  return kind && KINDS[kind[1] ?? kind[2]];
}

/** The name of the entry that holds the answer to a part of a homework. */
export function entryOf({ label, exercise = "" }) {
  return exercise ? `exercise:${exercise}` : `answer:${label}`;
}

/** A stored value, or none, in the shape that its name calls for. */
export function tidied(name, value) {
  return kindOf(name).tidy(isRecord(value) ? value : {});
}

/** What the student wrote in an entry. It is empty if they wrote nothing. */
export function wordsOf(name, value) {
  return kindOf(name).words(tidied(name, value)).filter(Boolean).join("\n").trim();
}

/** @param {[string, Entry][]} stored All that the browser has for this book, of which only work is taken. */
export function writeWork(stored, now = new Date()) {
  const entries = stored
    .filter(([name, { value }]) => kindOf(name) && wordsOf(name, value))
    .map(([name, { value, changed }]) => [name, { changed: time(changed), value: tidied(name, value) }]);
  return JSON.stringify(
    { format: FORMAT, version: VERSION, saved: now, entries: Object.fromEntries(entries) },
    null,
    1,
  );
}

export function checkSize(size, most = LARGEST_FILE) {
  if (size > most) throw new Unreadable(`is larger than ${most / 1e6} MB, which is the limit.`);
}

/** @returns {{saved: string | null, entries: Map<string, Entry>}} */
export function readWork(bytes) {
  checkSize(bytes.byteLength);
  const written = new TextDecoder().decode(bytes);
  let file;
  try {
    file = JSON.parse(written);
  } catch {
    if (written.includes(FORMAT)) throw new Unreadable("is damaged or cut short. It needs to be saved again.");
    if (written.includes("\0") && written.replaceAll("\0", "").includes(FORMAT)) {
      throw new Unreadable("has been saved again as UTF-16. Use the file as the book saved it.");
    }
  }
  if (file?.nbformat) throw new Unreadable("is a notebook. The file to use is the one that the Save button makes.");
  if (file?.format !== FORMAT) throw new Unreadable(written ? "is not a file of work from this book." : "is empty.");
  if (file.version > VERSION) throw new Unreadable("is from a later edition of the book. Open it there.");
  const entries = Object.entries(isRecord(file.entries) ? file.entries : { "": null });
  if (file.version !== VERSION || entries.some(([name, entry]) => !kindOf(name) || !isRecord(entry?.value))) {
    throw new Unreadable("has been altered, and part of it cannot be read. It needs to be saved again.");
  }
  /** @type {(pair: [string, any]) => [string, Entry]} */
  const read = ([name, { value, changed }]) => [name, { value: tidied(name, value), changed: time(changed) }];
  return { saved: time(file.saved), entries: new Map(entries.map(read)) };
}

/**
 * What opening one entry would do. `taken` is the value to store if the file's is preferred, and `kept` if the
 * browser's is. They `clash` if each has something that the other would replace.
 */
export function merged(name, here, incoming) {
  if (name.startsWith("cells:")) {
    const sameCell = (a, b) => a.original === b.original && (!(a.twin || b.twin) || a.id === b.id);
    const mine = Array.isArray(here?.edits) ? here.edits : [];
    const news = incoming.edits.filter(
      (edit) => !mine.some((old) => sameCell(old, edit) && old.source === edit.source),
    );
    const apart = (some, others) => some.filter((edit) => !others.some((other) => sameCell(edit, other)));
    const [taken, kept] = [{ edits: [...apart(mine, news), ...news] }, { edits: [...mine, ...apart(news, mine)] }];
    return { taken, kept, clash: apart(news, mine).length < news.length };
  }
  const [mine, theirs] = [wordsOf(name, here), wordsOf(name, incoming)];
  const old = tidied(name, here);
  if (name === "student") {
    const both = (first, second) => ({ name: first.name || second.name, seed: first.seed || second.seed });
    const [taken, kept] = [both(incoming, old), both(old, incoming)];
    return { taken, kept, clash: wordsOf(name, taken) !== wordsOf(name, kept) };
  }
  const clash = Boolean(mine && theirs) && mine !== theirs;
  if (!clash)
    return { taken: theirs && !mine ? incoming : { ...old, ...(incoming.solved && { solved: true }) }, clash };
  return { taken: { ...incoming, ...("previous" in old && { previous: old.answer }) }, kept: here, clash };
}
