// The editor for Python. It is a bundle of its own, which a page fetches only when the reader comes near some code.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

/** Pygments' classes, so that one style sheet colours the editor and the listings alike. */
const LIKE_PYGMENTS = tagHighlighter([
  { tag: [tags.keyword, tags.bool], class: "k" },
  { tag: tags.function(tags.variableName), class: "nf" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
  { tag: tags.number, class: "mi" },
  { tag: tags.string, class: "s2" },
  { tag: tags.comment, class: "c1" },
]);

const FAULTY = Decoration.line({ class: "cl-faulty" });
/** @type {import("@codemirror/state").StateEffectType<number>} */
const blame = StateEffect.define();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((one) => one.is(blame));
    if (!effect) return marks.map(changes);
    const line = effect.value;
    return line >= 1 && line <= newDoc.lines ? Decoration.set(FAULTY.range(newDoc.line(line).from)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** Someone who is only tabbing through the page is not editing. */
  editing = false;

  /**
   * Take the place of a textarea, with its text, its name, and its focus if it has that.
   * @param {HTMLTextAreaElement} box
   * @param {import("./boxes.js").Owner} owner
   */
  constructor(box, owner) {
    const focused = document.activeElement === box;
    const described = ["aria-label", "aria-describedby"].map((name) => [name, box.getAttribute(name)]);
    this.view = new EditorView({
      doc: box.value,
      selection: focused ? { anchor: box.selectionStart, head: box.selectionEnd } : undefined,
      extensions: [
        [pythonLanguage, syntaxHighlighting(LIKE_PYGMENTS), indentUnit.of("    "), indentOnInput()],
        [history(), lineNumbers(), faultyLine, EditorView.lineWrapping, EditorState.tabSize.of(4)],
        keymap.of([...this.keys(owner), ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of(Object.fromEntries(described)),
        EditorView.updateListener.of(({ transactions }) => {
          if (!transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote))) return;
          this.editing = true;
          owner.edited();
        }),
      ],
    });
    const { dom } = this.view;
    dom.addEventListener("pointerdown", () => (this.editing = true));
    dom.addEventListener("focusout", () => (this.editing = false));
    // The page's shortcuts spare form fields only, and would take such keys as "/" and the arrows from here.
    dom.addEventListener("keydown", (event) => event.stopPropagation());
    box.replaceWith(dom);
    if (focused) this.view.focus();
  }

  /** Tab indents only for someone who is editing, at the start of a line. Otherwise it moves on, as it always does. */
  keys(owner) {
    const indent = (command) => (view) => {
      const { head, empty } = view.state.selection.main;
      const inMargin = !view.state.sliceDoc(view.state.doc.lineAt(head).from, head).trim();
      return this.editing && (inMargin || !empty) && command(view);
    };
    const check = () => {
      owner.check();
      return true;
    };
    return [
      { key: "Tab", run: indent(indentMore), shift: indent(indentLess) },
      { key: "Escape", run: () => (this.editing = false) },
      { key: "Ctrl-Enter", run: check },
      { key: "Meta-Enter", run: check },
    ];
  }

  get text() {
    return this.view.state.doc.toString();
  }

  set text(text) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, effects: blame.of(null), annotations: Transaction.remote.of(true) });
  }

  markLine(line) {
    this.view.dispatch({ effects: blame.of(line ?? null) });
  }
}
