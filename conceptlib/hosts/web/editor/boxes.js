// The boxes for a reader's answers and code. One for code is a plain textarea, until the editor has arrived.
import { element } from "../common/dom.js";
import { importAnyType } from "../runtime/load-python.js";
import { EDITION } from "../runtime/places.js";

/** @typedef {{edited(): void, check(): void}} Owner */

const NEAR = "100% 0px"; // Within a screen's height of being seen.
let editorLoading;

/** @returns {Promise<typeof import("./editor.js")>} */
function loadEditor() {
  return (editorLoading ??= importAnyType(`${EDITION}editor.js.pack`));
}

/** `verb` says what Ctrl+Enter does. */
export function keysAdvice(verb) {
  return `Ctrl+Enter ${verb}. At the start of a line Tab indents; Esc and then Tab moves on.`;
}

/** A box for a typed number. */
export class AnswerBox {
  /**
   * @param {Owner} owner
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   */
  constructor(owner, input = element("input", { type: "text" })) {
    this.input = input;
    const plain = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
    for (const [key, value] of Object.entries(plain)) input.setAttribute(key, value);
    input.oninput = () => owner.edited();
    input.onkeydown = (event) => {
      if (event.key === "Enter" && (input.type === "text" || event.ctrlKey || event.metaKey)) owner.check();
    };
  }

  get text() {
    return this.input.value;
  }

  set text(text) {
    this.input.value = text;
  }

  /** Shade the line of an error, counting from 1. With none, clear the shading. */
  markLine(_line) {}
}

export class CodeBox extends AnswerBox {
  /** @param {Owner} owner */
  constructor(owner) {
    const input = element("textarea", { wrap: "off" });
    super(owner, input);
    const watcher = new IntersectionObserver(
      async (sightings) => {
        if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
        watcher.disconnect();
        const loaded = await loadEditor().catch(() => null); // Without it, the textarea goes on working.
        if (loaded) this.editor = new loaded.Editor(input, owner);
      },
      { rootMargin: NEAR },
    );
    watcher.observe(input);
  }

  get text() {
    return (this.editor ?? { text: this.input.value }).text;
  }

  set text(text) {
    this.input.value = text;
    this.input.setAttribute("rows", String(text.split("\n").length));
    if (this.editor) this.editor.text = text;
  }

  focus() {
    (this.editor?.view ?? this.input).focus();
  }

  markLine(line) {
    this.editor?.markLine(line);
  }
}
