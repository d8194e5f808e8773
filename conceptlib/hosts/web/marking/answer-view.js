// One student's answer to one part, beside the model answer, with boxes for the marks and a comment.
import { button, counted, element, setText } from "../common/dom.js";
import { answerOf, firstMarks, nameOf, needsReading } from "./register.js";

const SIGNS = { right: "✓", wrong: "✗", error: "?" };
const caption = (text) => element("div", { class: "cl-caption" }, text);

export class AnswerView {
  /** @param {import("./marking-page.js").MarkingPage} page */
  constructor(page) {
    this.page = page;
    const { parts } = page.paper;
    this.part = element(
      "select",
      {},
      ...parts.map((part) => new Option(`${part.label} (${counted(part.marks, "mark")})`)),
    );
    this.student = element("select");
    for (const menu of [this.part, this.student]) menu.addEventListener("change", () => this.show());
    this.body = element("div");
    this.said = element("span", { class: "cl-marks", role: "status" });
    const menus = [element("label", {}, "Part", this.part), element("label", {}, "Student", this.student)];
    const next = button("Next to mark", () => this.advance(), "cl-action cl-main");
    const back = button("Back", () => this.back(), "cl-action");
    const actions = element("div", { class: "cl-actions" }, next, back, this.said);
    const described = { class: "cl-answer-view", role: "group", "aria-label": "One answer" };
    this.element = element("div", described, element("div", { class: "cl-menus" }, ...menus), this.body, actions);
    this.trail = [];
  }

  /** The list of students has changed. The marker stays with the one they are reading. */
  list() {
    const { students } = this.page;
    const place = students.findIndex(({ counts }) => counts === this.handIn);
    this.element.hidden = !students.length;
    this.student.replaceChildren(...students.map(({ counts }) => new Option(`${nameOf(counts)} (${counts.seed})`)));
    this.student.selectedIndex = Math.max(place, 0);
    if (place < 0 && students.length) this.show();
  }

  /** Places run through all the students for one part, and then on to the next part. */
  get place() {
    return this.part.selectedIndex * this.page.students.length + this.student.selectedIndex;
  }

  go(place) {
    const { length } = this.page.students;
    [this.part.selectedIndex, this.student.selectedIndex] = [Math.floor(place / length), place % length];
    this.show();
    const boxes = [...this.body.querySelectorAll("input")];
    (boxes.find((box) => !box.value) ?? boxes.at(-1)).focus();
  }

  advance() {
    const { page } = this;
    const { parts } = page.paper;
    const unread = parts.flatMap((part) =>
      page.students.map(({ counts }) => needsReading(counts, part, page.givenTo(counts)[part.label])),
    );
    const here = parts[this.part.selectedIndex];
    if (unread[this.place] && page.markOf(this.handIn, here) !== null) {
      page.give(this.handIn, here, {}); // Its mark has been seen, and stands.
      unread[this.place] = false;
    }
    const after = unread.indexOf(true, this.place + 1);
    const place = after < 0 ? unread.indexOf(true) : after;
    if (place < 0) return setText(this.said, "Everything is marked.");
    this.trail.push(this.place);
    this.go(place);
  }

  back() {
    this.go((this.trail.pop() ?? Math.max(this.place - 1, 0)) % (this.page.students.length * this.part.length));
  }

  show() {
    const { page } = this;
    const part = page.paper.parts[this.part.selectedIndex];
    const handIn = (this.handIn = page.students[this.student.selectedIndex].counts);
    const { lines, given } = handIn.result.parts[part.label];
    const { answer, words } = answerOf(handIn, part);
    const copy = (kind) => page.texts.querySelector(`[data-${kind}="${part.label}"]`).cloneNode(true);
    const checked = lines.map(([status, line]) =>
      element("p", { "data-status": status }, element("span", { class: "cl-sign" }, `${SIGNS[status]} `), line),
    );
    const written = (part.exercise ? answer : words).trim();
    const look = part.exercise ? "cl-code" : "cl-written";
    const theirs = written
      ? element("pre", { class: look, tabindex: 0 }, written)
      : element("p", {}, "Nothing written.");
    const left = element("div", {}, caption(`The answer of ${nameOf(handIn)}`), ...checked, theirs);
    const right = element("div", {}, caption("The model answer"), copy("model"));
    const pair = element("div", { class: "cl-pair", "data-code": Boolean(part.exercise) }, left, right);
    this.body.replaceChildren(copy("question"), ...numbersOf(handIn, given), pair, this.fields(handIn, part));
    setText(this.said, "");
  }

  fields(handIn, part) {
    const [first, given] = [firstMarks(handIn, part), this.page.givenTo(handIn)[part.label] ?? {}];
    const keep = (changes) => this.page.give(handIn, part, changes);
    const markBox = (kind, what, most) => {
      const plain = { type: "text", inputmode: "decimal", autocomplete: "off" };
      const box = Object.assign(element("input", plain), { value: given[kind] ?? first[kind] ?? "" });
      box.placeholder = String(first[kind] ?? "");
      const read = () => {
        const mark = Number(box.value.replace(",", "."));
        const usable = mark >= 0 && mark <= most;
        box.ariaInvalid = String(!usable);
        setText(this.said, usable ? "" : `That is not a mark. Type a number from 0 to ${most}.`);
        keep({ [kind]: usable && box.value.trim() ? mark : undefined });
      };
      box.addEventListener("input", read);
      box.addEventListener("focus", () => box.select());
      box.addEventListener("keydown", ({ key }) => key === "Enter" && box.ariaInvalid !== "true" && this.advance());
      return most ? [element("label", {}, `${what}, out of ${most}`, box)] : [];
    };
    const comment = Object.assign(element("textarea", { maxlength: 2000 }), { value: given.comment ?? "" });
    comment.addEventListener("input", () => keep({ comment: comment.value }));
    const marks = [
      ...markBox("automatic", part.exercise ? "Function" : "Numbers", part.automatic),
      ...markBox("written", part.exercise ? "Your mark" : "Words", part.marks - part.automatic),
    ];
    const remark = element("label", { class: "cl-words" }, "Comment", comment);
    return element("div", {}, element("div", { class: "cl-numbers" }, ...marks), remark);
  }
}

function numbersOf(handIn, given) {
  const listed = (values) =>
    Object.entries(values)
      .map(([name, value]) => `${name} = ${value}`)
      .join("; ");
  if (Object.keys(given).length) return [element("p", { class: "cl-given" }, `Given: ${listed(given)}`)];
  const rows = Object.entries(handIn.result.sheet).map(([name, row]) => element("p", {}, `${name}: ${listed(row)}`));
  return rows.length ? [element("details", {}, element("summary", {}, "This student's numbers"), ...rows)] : [];
}
