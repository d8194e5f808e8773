// The strip at the foot of the screen, which shows that a page has been edited and acts on all its cells.
import { button, counted, element, setText } from "../common/dom.js";

export class EditsBar {
  /** @param {import("./notebook.js").Notebook} notebook */
  constructor(notebook) {
    this.notebook = notebook;
    const action = (caption, run, look = "") => button(caption, run, `cl-action ${look}`);
    this.buttons = {
      stop: action("Stop", () => notebook.stop(), "cl-main"),
      run: action("Run my edits", () => notebook.run(notebook.waiting), "cl-main"),
      download: action("Download notebook", () => notebook.download()),
      reset: action("Reset page", () => notebook.reset()),
      undo: action("Bring back my edits", () => notebook.undoReset()),
    };
    this.words = element("span", { role: "status" });
    this.strays = element("details");
    const actions = element("div", { class: "cl-actions" }, this.words, ...Object.values(this.buttons));
    const described = { role: "region", "aria-label": "Your edits", hidden: "" };
    this.root = element("div", { class: "cl-cell cl-edits-bar", ...described }, this.strays, actions);
    (document.querySelector(".bd-article") ?? document.body).append(this.root);
  }

  show() {
    const { edited, waiting, strays, stalled, undone, trouble } = this.notebook;
    const { stop, run, download, reset, undo } = this.buttons;
    const focused = document.activeElement;
    const state = edited.length
      ? `You have edited ${counted(edited.length, "cell")} on this page.`
      : undone
        ? "This is the book's version."
        : "";
    setText(this.words, stalled ? "Python is still running." : trouble || state);
    stop.hidden = !stalled;
    run.hidden = stalled || !waiting.some((cell) => cell.held);
    download.hidden = !edited.length && !strays.length;
    reset.hidden = !edited.length;
    undo.hidden = !undone || edited.length > 0;
    this.root.hidden = !this.words.textContent && !strays.length;
    document.documentElement.classList.toggle("cl-has-bar", !this.root.hidden);
    const buttons = Object.values(this.buttons);
    if (buttons.some((one) => one.hidden && one === focused)) buttons.find((one) => !one.hidden)?.focus();
    if (this.listed !== strays) this.list(strays);
  }

  list(strays) {
    this.listed = strays;
    this.strays.hidden = !strays.length;
    const entries = strays.flatMap((edit) => [
      element("pre", { class: "cl-code", translate: "no" }, edit.source),
      button("Discard this version", () => this.notebook.discard(edit), "cl-action"),
    ]);
    const which = strays.length === 1 ? "a cell" : `${strays.length} cells`;
    const summary = element("summary", {}, `The book has changed ${which} that you edited. See your version.`);
    this.strays.replaceChildren(summary, element("div", { tabindex: 0 }, ...entries));
  }
}
