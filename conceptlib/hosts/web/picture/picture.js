// The panels of a picture, updated in place so that focus and a drag survive each frame.
import { element, setText } from "../common/dom.js";
import { patched } from "./patching.js";
import { Surface } from "./surface.js";

const SEAM = "<!---->";

/** A panel's HTML, with its marks apart from the rest. */
function divided(html) {
  const marks = html.split(SEAM);
  return { html, shell: marks.shift() + marks.pop(), marks };
}

/** Even a value that is written unchanged can make the browser style all that is inside again. */
function copyAttributes(from, to) {
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
}

export class Picture {
  panels = [];
  ghosts = [];

  /** @param {Host} host */
  constructor(host, stage) {
    this.host = host;
    this.stage = stage;
    this.element = element("div", { class: "cl-picture" });
  }

  /** Carry on with an element that already shows these panels, which spares drawing them a second time. */
  takeOver(drawn, panels) {
    this.element = drawn;
    for (const name of ["role", "aria-label"]) drawn.removeAttribute(name);
    this.panels = panels.map((html, index) => {
      const part = drawn.children[index];
      return { ...divided(html), element: part, plot: part.children[1] };
    });
  }

  /** @param {Painting} painting */
  show({ panels, pointers, summary }) {
    for (const spare of this.panels.splice(panels.length)) spare.element.remove();
    panels.forEach((html, index) => {
      const panel = (this.panels[index] ??= {});
      if (panel.html !== html) this.redraw(panel, html);
      this.attach(panel, pointers[index]);
      this.haunt(panel, this.ghosts[index]);
    });
    const first = this.element.querySelector("svg");
    if (first?.hasAttribute("aria-hidden")) {
      first.removeAttribute("aria-hidden");
      first.setAttribute("role", "img");
    }
    first?.setAttribute("aria-label", summary);
  }

  /** The HTML is from the SVG painter, which escapes all text. Only the parts that differ are parsed. */
  redraw(panel, html) {
    const { shell, marks } = divided(html);
    if (shell !== panel.shell) this.reshell(panel, shell);
    const drawing = panel.plot.firstElementChild;
    while (drawing.children.length > marks.length) drawing.lastElementChild.remove();
    marks.forEach((mark, index) => {
      const old = drawing.children[index];
      const fresh = patched(old, panel.marks?.[index], mark);
      if (!old) drawing.append(fresh);
      else if (fresh !== old) old.replaceWith(fresh);
    });
    Object.assign(panel, { html, shell, marks });
  }

  /** All but the marks: the title, the legend and the sizes. */
  reshell(panel, shell) {
    const parsed = element("div");
    parsed.innerHTML = shell;
    const fresh = parsed.firstElementChild;
    if (!panel.element) {
      Object.assign(panel, { element: fresh, plot: fresh.children[1] });
      this.element.append(fresh);
      return;
    }
    const [title, plot, legend] = fresh.children;
    copyAttributes(fresh, panel.element);
    copyAttributes(plot, panel.plot);
    setText(panel.element.firstElementChild, title.textContent);
    if (!legend.isEqualNode(panel.element.lastElementChild)) panel.element.lastElementChild.replaceWith(legend);
  }

  attach(panel, pointer) {
    if (panel.surface && panel.surface.pointer.kind !== pointer?.kind) {
      for (const part of panel.surface.parts) part.remove();
      panel.surface = null;
    }
    if (!pointer) return;
    if (panel.surface) panel.surface.follow(pointer);
    else panel.plot.append(...(panel.surface = new Surface(this.host, this.stage, pointer)).parts);
  }

  get takesNegatives() {
    return this.panels.some((panel) => panel.surface?.negatives);
  }

  /** Keep an outline of the present answer, to lie over later ones; or let it go. Boxes under one half leave none. */
  pin(keep) {
    const palest = Number(getComputedStyle(this.element).getPropertyValue("--cl-half-shade"));
    for (const ghost of this.ghosts) ghost.drawing.remove();
    this.ghosts = (keep ? this.panels : []).map(({ plot }) => {
      const drawing = plot.firstElementChild.cloneNode(true);
      drawing.replaceChildren(...drawing.querySelectorAll(":scope > .cl-answer"));
      for (const part of drawing.querySelectorAll("text, .cl-shade, .cl-free")) part.remove();
      for (const box of drawing.querySelectorAll("[fill-opacity]")) {
        if (box.getAttribute("fill-opacity") < palest) box.remove();
      }
      for (const name of ["role", "aria-label"]) drawing.removeAttribute(name);
      drawing.setAttribute("aria-hidden", true);
      drawing.classList.add("cl-ghost");
      return { drawing, axes: plot.dataset.axes };
    });
    this.panels.forEach((panel, index) => this.haunt(panel, this.ghosts[index]));
  }

  haunt(panel, ghost) {
    if (!ghost) return;
    if (ghost.axes === panel.plot.dataset.axes) panel.plot.firstElementChild.after(ghost.drawing);
    else ghost.drawing.remove();
  }
}
