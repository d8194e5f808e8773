// The marking page. Hand-ins are kept in IndexedDB, which has room for a class, and marks are stored as they are typed.
import { clear, createStore, get, set, values } from "idb-keyval";
import { ClearButton } from "../classroom/form-parts.js";
import { pythonFault } from "../runtime/python.js";
import { button, counted, element, fileButton, setText } from "../common/dom.js";
import { Store } from "../common/storage.js";
import { BOOK_PATH } from "../runtime/places.js";
import { AnswerView } from "./answer-view.js";
import { markAutomatically } from "./automatic.js";
import { handInsOf } from "./intake.js";
import { markOf, studentsOf } from "./register.js";
import { saveFeedback, saveGradebook } from "./reports.js";
import { Roll } from "./roll.js";

const VERSION = 1;
const UNSAVED = "This browser is not keeping your marks, so save the gradebook before you leave.";
const LISTING_REST = 2000; // milliseconds between listings of a class that is still being marked.
const AT_ONCE = Math.min(Math.max(navigator.hardwareConcurrency >> 1, 1), 4);

const identity = ({ name, seed, saved, answers }) => JSON.stringify([name, seed, saved, answers]);

export class MarkingPage {
  handIns = [];
  students = [];
  /** Why each file could not be marked, by its name. */
  refused = {};
  /** What the marker has typed, by hand-in. */
  given = new Map();
  /** Opening, marking and clearing take turns. */
  turn = Promise.resolve();

  constructor(root) {
    /** @type {Paper} */
    this.paper = JSON.parse(root.dataset.marking);
    this.most = this.paper.parts.reduce((sum, { marks }) => sum + marks, 0);
    this.place = `${BOOK_PATH}:marking:${this.paper.name}`;
    this.texts = root.firstElementChild;
    this.roll = new Roll(this);
    this.view = new AnswerView(this);
    this.said = element("p", { class: "cl-progress", role: "status" });
    this.bar = element("progress", { "aria-label": "Files marked", hidden: "" });
    this.clearing = new ClearButton("Clear the class", () => this.clear(), "cl-action cl-quiet");
    this.savers = [
      button("Save the gradebook", () => saveGradebook(this).catch((error) => this.fail(error)), "cl-action"),
      button("Save the feedback", () => saveFeedback(this), "cl-action"),
    ];
    const open = (files) => this.inTurn(() => this.open(files));
    const opener = fileButton("Open files or a zip", { multiple: "" }, open);
    const actions = element("div", { class: "cl-actions" }, ...opener, ...this.savers, this.clearing.element);
    const { refused, table } = this.roll;
    root.append(element("div", { class: "cl-work" }, actions, this.said, this.bar, refused, table, this.view.element));
    root.classList.add("cl-answer");
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      open([...event.dataTransfer.files]);
    });
    window.addEventListener("storage", () => {
      this.given.clear();
      this.list();
    });
    this.list();
    this.inTurn(() => this.restore());
  }

  inTurn(task) {
    this.turn = this.turn.then(task).catch((error) => this.fail(error));
  }

  fail(error) {
    this.bar.hidden = true;
    this.list();
    setText(this.said, `${pythonFault(error)} The files are kept.`);
  }

  async keep(key, value) {
    try {
      await set(key, { version: VERSION, value }, this.files);
    } catch {
      this.unsaved = true;
    }
  }

  async restore() {
    try {
      this.files = createStore(`conceptlib:${this.place}`, "hand-ins");
      this.handIns = (await values(this.files)).filter(({ value }) => value.answers).map(({ value }) => value);
      this.refused = (await get("refused", this.files))?.value.files ?? {};
    } catch {
      this.unsaved = true;
    }
    await this.markTheRest();
  }

  async open(files) {
    this.clearing.offer();
    const known = new Set(this.handIns.map(identity));
    const faulty = new Map();
    this.repeats = 0;
    setText(this.said, "Opening the files.");
    for await (const { file, handIn, fault } of handInsOf(files, this.paper.parts)) {
      // A good file ends the complaint about an earlier one of its name, but not about one that came with it.
      if (fault) faulty.set(faulty.has(file) ? `${file} (${faulty.size + 1})` : file, fault);
      const { [file]: _, ...earlier } = this.refused;
      this.refused = { ...earlier, ...Object.fromEntries(faulty) };
      if (handIn && known.has(identity(handIn))) this.repeats++;
      else if (handIn) {
        known.add(identity(handIn));
        this.handIns.push(Object.assign(handIn, { id: crypto.getRandomValues(new Uint32Array(2)).join("-") }));
        await this.keep(this.handIns.at(-1).id, handIn);
      }
      await this.keep("refused", { files: this.refused }); // This wait also lets the page draw.
    }
    await this.markTheRest();
  }

  isMarked = (handIn) => handIn.result?.edition === this.paper.edition;

  /** A reload goes on from where it was, and a changed question or key marks everything again. */
  async markTheRest() {
    const waiting = this.handIns.filter((handIn) => !this.isMarked(handIn));
    Object.assign(this.bar, { max: waiting.length || 1, value: 0, hidden: !waiting.length });
    this.list();
    let listed = Date.now();
    const work = async () => {
      for (let handIn; (handIn = waiting.shift());) {
        handIn.result = await markAutomatically(this.paper, handIn);
        await this.keep(handIn.id, handIn);
        this.bar.value++;
        if (Date.now() < listed + LISTING_REST) this.tell();
        else {
          listed = Date.now();
          this.list();
        }
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    this.bar.hidden = true;
    this.list();
  }

  list() {
    this.students = studentsOf(this.handIns.filter(this.isMarked), (handIn) => this.stored(handIn).chosen ?? 0);
    this.roll.list();
    this.view.list();
    for (const saver of this.savers) saver.disabled = !this.students.length || !this.handIns.every(this.isMarked);
    this.clearing.element.hidden = !(this.handIns.length || Object.keys(this.refused).length || this.clearing.undo);
    this.tell();
  }

  tell() {
    const left = this.students.reduce((sum, { counts }) => sum + this.standing(counts).left, 0);
    const rest = left ? `${counted(left, "answer")} for you to mark` : "everything marked";
    const state = this.students.length ? `${counted(this.students.length, "student")}, with ${rest}.` : "No class yet.";
    const repeats = this.repeats ? ` Left out ${counted(this.repeats, "file")} that the page already had.` : "";
    const busy = `Marked ${this.bar.value} of ${counted(this.bar.max, "file")}.`;
    setText(this.said, `${this.bar.hidden ? state + repeats : busy}${this.unsaved ? ` ${UNSAVED}` : ""}`);
  }

  storeOf(handIn) {
    return new Store(this.place, handIn.id, VERSION);
  }

  stored(handIn) {
    if (!this.given.has(handIn)) this.given.set(handIn, this.storeOf(handIn).read() ?? { parts: {} });
    return this.given.get(handIn);
  }

  store(handIn, changes) {
    if (!this.storeOf(handIn).write(Object.assign(this.stored(handIn), changes))) this.unsaved = true;
  }

  /** @returns {Record<string, import("./register.js").Given>} */
  givenTo(handIn) {
    return this.stored(handIn).parts;
  }

  give(handIn, { label }, changes) {
    const fields = Object.entries({ ...this.givenTo(handIn)[label], ...changes });
    const given = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    this.store(handIn, { parts: { ...this.givenTo(handIn), [label]: given } });
    this.roll.total(handIn);
    this.tell();
  }

  choose(handIn) {
    this.store(handIn, { chosen: Date.now() });
    this.list();
    this.roll.table.focus();
  }

  markOf(handIn, part) {
    return markOf(handIn, part, this.givenTo(handIn)[part.label]);
  }

  /** The marks of the parts that are settled, and how many are not. */
  standing(handIn) {
    const marks = this.paper.parts.map((part) => this.markOf(handIn, part));
    const total = Math.round(1e6 * marks.reduce((sum, mark) => sum + (mark ?? 0), 0)) / 1e6;
    return { total, left: marks.filter((mark) => mark === null).length };
  }

  /** The result undoes it. */
  clear() {
    let before;
    this.inTurn(async () => {
      before = { handIns: this.handIns, refused: this.refused, marks: this.handIns.map((one) => this.stored(one)) };
      for (const handIn of this.handIns) this.storeOf(handIn).remove();
      Object.assign(this, { handIns: [], refused: {}, repeats: 0 });
      await clear(this.files).catch(() => {});
      this.list();
    });
    return () =>
      this.inTurn(async () => {
        Object.assign(this, { handIns: before.handIns, refused: before.refused });
        for (const [place, handIn] of this.handIns.entries()) {
          this.store(handIn, before.marks[place]);
          await this.keep(handIn.id, handIn);
        }
        await this.keep("refused", { files: this.refused });
        await this.markTheRest();
      });
  }
}
