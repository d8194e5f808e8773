// The code cells of a page. Their text goes to the worker and to the browser's storage, and never into an address.
import { download } from "../common/dom.js";
import { Store } from "../common/storage.js";
import { NOT_SAVED } from "../exercise/saved-work.js";
import { BOOK_PATH } from "../runtime/places.js";
import { python, STOP_OFFERED, Stopped, Unavailable } from "../runtime/python.js";
import { Cell } from "./cell.js";
import { EditsBar } from "./edits-bar.js";
import { EDITS_VERSION, matchEdits, withEdits } from "./saved-edits.js";

const UNEDITED_PATIENCE = 10_000; // milliseconds; the book's own cells may be slow on a phone, but they end.
const HELD = "This version has not run to its end before, so it waits until you run it.";

export class Notebook {
  /** Edits of cells that this edition has changed. */
  strays = [];
  turns = 0;
  /** How many requests have been with Python for long enough to offer Stop. */
  slow = 0;
  /** After a Stop, and until a run ends, no edit is trusted to run by itself at the next visit. */
  stopped = false;
  trouble = "";
  /** Given a new explorer's element and the cell's old ones, this brings it to life. */
  adopt = (_fresh, _old) => {};
  /** The explorers within an element can no longer trust the frames that came with the page. */
  outdate = (_root) => {};

  /** An embedded explorer is the book's own, since its page has no room to mark or to stop an edit. */
  constructor(editable) {
    const { page, address, cells = [] } = JSON.parse(document.getElementById("cl-notebook")?.textContent ?? "{}");
    this.address = address;
    this.cells = cells.map((cell, place) => new Cell(this, place, cell));
    if (!cells.length) return;
    this.bar = new EditsBar(this);
    if (!editable) return;
    this.store = new Store(BOOK_PATH, `cells:${page}`, EDITS_VERSION);
    this.restore();
    this.store.followOtherTabs(() => {
      if (this.restore()) this.run([]);
    });
    document.querySelector('a.btn-download-source-button[href$=".ipynb"]')?.addEventListener("click", (event) => {
      if (!this.edited.length) return;
      event.preventDefault();
      this.download();
    });
  }

  get edited() {
    return this.cells.filter((cell) => cell.changed);
  }

  get waiting() {
    return this.cells.filter((cell) => cell.text !== cell.applied);
  }

  get stalled() {
    return this.slow > 0;
  }

  cellOf(part) {
    return this.cells[part.closest("[data-place]")?.dataset.place];
  }

  /** Take up what is stored, and say whether any of it is yet to be run here. */
  restore() {
    const [editable, turns] = [this.cells.filter((cell) => cell.editable), this.turns];
    const { placed, strays } = matchEdits(this.store.read(), editable);
    this.strays = strays;
    for (const cell of editable) {
      const { source, ran } = placed.get(cell) ?? { source: cell.published, ran: true };
      cell.write(source);
      if (source === cell.applied) continue;
      cell.held = ran !== true;
      cell.say(cell.held ? HELD : "");
      if (!cell.held) Object.assign(cell, { applied: source, finished: source, turn: ++this.turns });
    }
    this.mark();
    return this.turns > turns;
  }

  /** Only an edit that has run to its end, with nothing hanging since, is run again when the page opens. */
  save() {
    const edits = this.edited.map(({ id, published, text, finished }) => ({
      id,
      original: published,
      source: text,
      ran: text === finished && !this.stalled && !this.stopped,
      twin: this.cells.filter((other) => other.published === published).length > 1,
    }));
    const kept = this.store.write({ edits: [...edits, ...this.strays] });
    this.trouble = kept || !edits.length ? "" : NOT_SAVED;
    this.mark();
  }

  mark() {
    for (const cell of this.cells) cell.mark();
    this.bar.show();
  }

  /** The code up to a cell, as the worker wants it. */
  upTo({ place }) {
    const cells = this.cells.slice(0, place + 1);
    const edits = cells.filter((cell) => cell.applied !== cell.published).map((cell) => [cell.place, cell.applied]);
    return { published: cells.map((cell) => cell.published), edits: Object.fromEntries(edits) };
  }

  /** Ask something that may run a cell's code, and so may never be answered. */
  async ask(cell, request) {
    let slow = false;
    const count = (change) => {
      this.slow += change;
      if (this.edited.length) this.save();
      else this.mark();
    };
    if (!python.isUp) await python.ask();
    const timer = setTimeout(() => (slow = true) && count(1), this.turns ? STOP_OFFERED : UNEDITED_PATIENCE);
    try {
      return await python.ask({ ...request, ...this.upTo(cell) });
    } finally {
      clearTimeout(timer);
      if (slow) count(-1);
    }
  }

  stop() {
    this.stopped = true;
    python.stop();
    python.ask().catch(() => {});
  }

  /** While the reader types, Python can load and read the page. */
  warmUp() {
    python.ask({ kind: "needs", ...this.upTo(this.cells.at(-1)) }).catch(() => {});
  }

  /** Put these cells' text into effect, and bring all that depends on them up to date. */
  async run(cells) {
    if (cells.length && this.stalled) {
      this.stop(); // The reader has given up on whatever that was.
      await new Promise((resolve) => setTimeout(resolve));
    }
    for (const cell of cells) {
      Object.assign(cell, { applied: cell.text, turn: ++this.turns, held: false, afresh: true });
      cell.say(python.isUp ? "Running." : "Running. Python takes a few seconds to load.");
    }
    if (cells.length) this.save();
    if (this.running || !this.turns) return;
    this.running = true;
    let outcome = "";
    const before = this.reported ?? 0;
    try {
      for (let turns = 0; turns !== this.turns;) {
        turns = this.turns;
        outcome = await this.catchUp();
      }
      this.stopped = false;
      for (const cell of this.cells.filter(({ turn }) => turn > before)) cell.finished = cell.applied;
    } catch (error) {
      outcome = this.report(error);
    }
    for (const cell of this.cells.filter(({ turn }) => turn > before)) cell.say(outcome);
    this.reported = this.turns;
    this.running = false;
    this.save();
  }

  /** Run, in order, each cell whose outputs are out of date. The result is a sentence on how that went. */
  async catchUp() {
    const last = this.cells.at(-1);
    const needs = await this.ask(last, { kind: "needs" });
    const sources = (cell) => [...needs[cell.place].map((place) => this.cells[place]), cell];
    const turnsOf = (cell) => String(sources(cell).flatMap(({ turn }) => turn || []));
    const behind = this.cells.filter((cell) => cell.root && turnsOf(cell) !== cell.shown);
    for (const cell of behind.filter(({ jupyter }) => jupyter)) {
      const differs = sources(cell).some(({ applied, published }) => applied !== published);
      cell.remark(differs ? "This comes from the book's code. Your edits reach it only in Jupyter." : "");
      cell.shown = turnsOf(cell);
    }
    this.behind = behind.filter(({ editable }) => editable);
    for (const cell of this.behind) cell.shown = turnsOf(cell); // If one hangs, the next run need not try it again.
    for (const cell of this.behind) this.outdate(cell.root);
    let fault = null;
    while (this.behind.length) {
      const [cell] = this.behind;
      const afresh = cell.afresh === true;
      cell.afresh = false;
      const result = await this.ask(cell, { kind: "cell", afresh });
      cell.show(result, this.adopt);
      this.behind.shift();
      if (result.error && !result.error.above) this.cells[result.error.place]?.box?.markLine(result.error.line);
      if (result.error && !fault) fault = { ...result.error, own: afresh && !result.error.above };
    }
    if (!fault) return "Done.";
    return fault.own ? "It stopped at an error." : `Another cell stopped at an error. ${fault.message.split("\n")[0]}`;
  }

  report(error) {
    for (const cell of this.behind ?? []) cell.remark("This is out of date, because its cell did not finish.", true);
    this.behind = [];
    if (error instanceof Unavailable) return `${error.message} Your edits are kept.`;
    if (error instanceof Stopped) return "Stopped. Your edits are kept. Look for a loop that never ends.";
    this.stop(); // It may be past use, as after running out of memory.
    return `Python could not finish, and has been restarted. ${error.message.trim().split("\n").at(-1)}`;
  }

  /** Give these cells other text, and run it. What was in them can be brought back. */
  replace(pairs) {
    for (const [cell, text] of pairs) {
      cell.previous = cell.changed ? cell.text : cell.previous;
      cell.write(text);
    }
    const cells = pairs.map(([cell]) => cell).filter((cell) => cell.text !== cell.applied);
    for (const [cell] of pairs) cell.say("");
    this.save();
    if (cells.length) this.run(cells);
  }

  reset() {
    const cells = this.cells.filter((cell) => cell.changed || cell.applied !== cell.published);
    this.undone = cells.map((cell) => [cell, cell.text]);
    this.replace(cells.map((cell) => [cell, cell.published]));
  }

  undoReset() {
    const pairs = this.undone;
    this.undone = null;
    this.replace(pairs);
  }

  discard(stray) {
    this.strays = this.strays.filter((other) => other !== stray);
    this.save();
  }

  async download() {
    try {
      const notebook = await (await fetch(this.address)).json();
      const sources = this.cells.map((cell) => cell.text);
      const text = JSON.stringify(withEdits(notebook, sources, this.strays), null, 1);
      download(new Blob([text], { type: "application/x-ipynb+json" }), this.address.split("/").at(-1));
    } catch {
      this.trouble = "The notebook could not be fetched. Check your connection, and try again.";
      this.mark();
    }
  }
}
