// A class's files, loose or zipped, as hand-ins. One that cannot be read is reported, and stops no other.
import { unzipSync } from "fflate";
import { checkSize, entryOf, LARGEST_FILE, readWork, tidied, Unreadable, wordsOf } from "../work/work-file.js";

const LARGEST_ZIP = 200_000_000;
const MOST_FILES = 3000;
const LARGEST_INNER_ZIP = 10 * LARGEST_FILE; // Packed or unpacked.
const DEEPEST = 2; // A platform's zip may hold a zip that a student made.
const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)|\/$/;

/**
 * Each file in turn, as `{file, handIn}` or `{file, fault}`.
 * @param {Iterable<File>} files
 * @param {Question[]} parts
 */
export async function* handInsOf(files, parts) {
  for (const file of files) {
    try {
      checkSize(file.size, /\.zip$/i.test(file.name) ? LARGEST_ZIP : LARGEST_FILE);
      yield* unpacked(file.name, new Uint8Array(await file.arrayBuffer()), parts, 0);
    } catch (error) {
      yield refusal(file.name, error);
    }
  }
}

function refusal(file, error) {
  return { file, handIn: null, fault: error instanceof Unreadable ? error.message : "is damaged, and cannot be read." };
}

function* unpacked(file, bytes, parts, depth) {
  if (!/\.zip$/i.test(file) || depth === DEEPEST) return yield { file, handIn: handIn(file, bytes, parts), fault: "" };
  const entries = [];
  unzipSync(bytes, { filter: (entry) => !entries.push(entry) });
  if (entries.length > MOST_FILES) throw new Unreadable(`has more than ${MOST_FILES} files, which is the limit.`);
  if (entries.every(({ name }) => CLUTTER.test(name))) throw new Unreadable("has no files in it.");
  let room = depth ? LARGEST_INNER_ZIP : Infinity;
  for (const [place, { name, originalSize }] of entries.entries()) {
    if (CLUTTER.test(name)) continue;
    const path = depth ? `${file}/${name}` : name;
    try {
      checkSize(originalSize, /\.zip$/i.test(name) ? LARGEST_INNER_ZIP : LARGEST_FILE);
      // Each zip within has an allowance of its own, so that one student's cannot use up the others'.
      if ((room -= originalSize) < 0) throw new Unreadable("is in a zip that holds too much.");
      let at = 0;
      const [inside] = Object.values(unzipSync(bytes, { filter: () => at++ === place }));
      yield* unpacked(path, inside, parts, depth + 1);
    } catch (error) {
      yield refusal(path, error);
    }
  }
}

/** Of a student's work, their name, their seed and their answers to homework. */
function handIn(file, bytes, parts) {
  const { saved, entries } = readWork(bytes);
  const asked = parts.map(entryOf);
  if (!asked.some((name) => wordsOf(name, entries.get(name)?.value))) {
    throw new Unreadable("has no answers to this homework.");
  }
  const { name, seed } = tidied("student", entries.get("student")?.value);
  const kept = [...entries].filter(([key]) => /^(answer|exercise):/.test(key)).map(([key, { value }]) => [key, value]);
  return { file, saved, name: name.trim(), seed: seed.trim(), answers: Object.fromEntries(kept) };
}
