// One code cell: its listing, the editor that takes the listing's place, and its outputs.
import { button, element, setText } from "../common/dom.js";
import { CodeBox, keysAdvice } from "../editor/boxes.js";

export class Cell {
  /** The text that runs when something needs this cell, and the last text that ran to its end. */
  applied = "";
  finished = "";
  /** Which of the reader's runs last included it, and the runs that its outputs come from. */
  turn = 0;
  shown = "";
  /** What Reset took away. */
  previous = "";

  /** `root` is null for a cell that the page leaves out. `jupyter` says why the browser cannot run it, if it cannot. */
  constructor(notebook, place, { id, source, jupyter }) {
    this.notebook = notebook;
    this.place = place;
    this.id = id;
    this.jupyter = jupyter;
    this.published = this.text = this.applied = this.finished = source;
    /** @type {HTMLElement} */
    this.root = document.querySelector(`.cell[data-place="${place}"]`);
    this.editable = Boolean(this.root?.hasAttribute("data-cell"));
    this.input = this.root?.querySelector(".cell_input");
    this.note = element("p", { class: "cl-cell-note" });
    if (this.input && this.editable) this.offer();
    if (jupyter)
      this.input?.append(element("p", { class: "cl-cell-note" }, `This cell ${jupyter}, so it runs in Jupyter.`));
  }

  get changed() {
    return this.text !== this.published;
  }

  offer() {
    this.opener = button("Edit", () => this.open(true), "cl-edit");
    this.opener.ariaLabel = `Edit cell ${this.place + 1}`;
    this.input.append(this.opener);
  }

  /** A cell whose code the page leaves out shows it below its explorer, on request or once it has been edited. */
  reveal(wanted) {
    if (!this.input && this.editable) {
      const listing = element("div", { class: "highlight" }, element("pre", { translate: "no" }, this.published));
      this.input = element("div", { class: "cell_input cl-revealed" }, listing);
      this.root.append(this.input);
      this.offer();
    }
    if (this.input?.classList.contains("cl-revealed")) this.input.toggleAttribute("hidden", !wanted && !this.changed);
  }

  open(focus) {
    this.reveal(true);
    if (!this.box) this.build();
    this.input.classList.add("cl-editing");
    this.input.closest("details")?.setAttribute("open", "");
    if (!focus) return;
    this.box.focus();
    this.notebook.warmUp();
  }

  close() {
    this.input.classList.remove("cl-editing");
    this.opener.focus();
  }

  build() {
    const action = (caption, run, look = "") => button(caption, run, `cl-action ${look}`);
    this.box = new CodeBox(this);
    this.box.text = this.text;
    this.buttons = {
      run: action("Run", () => this.check(), "cl-main"),
      stop: action("Stop", () => this.notebook.stop()),
      back: action("Bring back my version", () => this.notebook.replace([[this, this.previous]])),
      reset: action("Reset", () => this.notebook.replace([[this, this.published]]), "cl-quiet"),
      close: action("Close", () => this.close(), "cl-quiet"),
    };
    this.badge = element("span", { class: "cl-edited" });
    this.status = element("p", { class: "cl-cell-status", role: "status" });
    this.onPaper = element("pre", { class: "cl-code cl-on-paper", translate: "no" });
    const advice = element("p", { class: "cl-advice", id: `cell-${this.place}-advice` }, keysAdvice("runs"));
    this.box.input.setAttribute("aria-label", `The code of cell ${this.place + 1}`);
    this.box.input.setAttribute("aria-describedby", advice.id);
    const { run, stop, ...others } = this.buttons;
    const actions = element("div", { class: "cl-actions" }, run, stop, this.badge, ...Object.values(others));
    const work = element("div", { class: "cl-work" }, this.box.input, advice, actions, this.status);
    this.input.append(element("div", { class: "cl-cell" }, work, this.onPaper));
    this.mark();
  }

  /** The editor calls these two. */
  edited() {
    this.text = this.box.text;
    this.box.markLine();
    this.say("");
    this.notebook.save();
  }

  check() {
    this.notebook.run([this]);
  }

  write(text) {
    this.text = text;
    if (this.changed) this.open(false);
    if (this.box && this.box.text !== text) this.box.text = text;
  }

  /** Show how the cell stands. */
  mark() {
    if (!this.box) return;
    const { changed, buttons } = this;
    const focused = document.activeElement;
    this.root.toggleAttribute("data-edited", changed);
    setText(this.badge, this.text === this.applied ? (changed ? "Edited" : "") : "Edited, and not run yet");
    setText(this.onPaper, this.text);
    buttons.stop.hidden = !this.notebook.stalled;
    buttons.back.hidden = changed || !this.previous;
    buttons.reset.hidden = !changed && this.applied === this.published;
    buttons.close.hidden = !buttons.reset.hidden;
    if (Object.values(buttons).some((one) => one.hidden && one === focused)) buttons.run.focus();
  }

  say(message) {
    if (this.status) setText(this.status, message);
  }

  get output() {
    const found = this.root.querySelector(".cell_output");
    return found ?? this.root.appendChild(element("div", { class: "cell_output" }));
  }

  /** A line above the outputs, which with `stale` are shown as out of date. */
  remark(message, stale = false) {
    if (!message && !this.note.isConnected) return;
    setText(this.note, message);
    this.output.prepend(this.note);
    this.output.classList.toggle("cl-outdated", stale);
  }

  /** After an error, the last pictures stay. `adopt` brings a new explorer to life, or returns the old one renewed. */
  show({ outputs, error }, adopt) {
    if (error?.above) return this.remark("This is out of date, because a cell that it needs has an error.", true);
    const pictures = [...this.output.querySelectorAll(".explorer:not(#results)")];
    const forms = this.output.querySelectorAll(".output:has(> :is(.cl-exercise, .cl-rating, #results))");
    const parts = outputs.map(({ text, html }) => {
      if (text) return printed(text);
      const holder = element("div", { class: "output text_html" });
      holder.innerHTML = html; // Python has escaped the reader's text.
      return holder;
    });
    if (error) {
      parts.push(element("pre", { class: "cl-error", role: "alert", translate: "no" }, error.message));
      if (!outputs.some(({ html }) => html)) parts.push(...pictures.map((picture) => picture.parentElement));
    }
    this.output.classList.toggle("cl-outdated", Boolean(error) && !outputs.some(({ html }) => html));
    this.output.replaceChildren(...parts, ...forms);
    for (const fresh of this.output.querySelectorAll(".explorer[data-setting]")) adopt(fresh, pictures);
  }
}

function printed(text) {
  const pre = element("pre", { tabindex: 0, translate: "no" }, text);
  return element("div", { class: "output stream cl-rerun" }, element("div", { class: "highlight" }, pre));
}
