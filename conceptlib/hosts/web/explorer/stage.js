// The part of an explorer that both hosts share: the picture, its sentence and its tools.
import { button, element, setText, toggleButton } from "../common/dom.js";
import { Lecture } from "./lecture.js";
import { Picture } from "../picture/picture.js";
import { savePng, saveSvg } from "../picture/saving.js";
import { numberTable } from "../picture/tables.js";

/** A box that shrinks and grows during a drag moves all the page below it. This one shrinks only at a new width. */
function holdHeight(box) {
  let width;
  new ResizeObserver(([{ borderBoxSize }]) => {
    const [{ inlineSize, blockSize }] = borderBoxSize;
    if (inlineSize === (width ?? inlineSize)) box.style.setProperty("--tallest", `${blockSize}px`);
    else requestAnimationFrame(() => box.style.removeProperty("--tallest"));
    width = inlineSize;
  }).observe(box);
}

export class Stage {
  addsNegatives = false;

  /**
   * @param {Host} host
   * @param {Painting} [painted] What the holder shows already, as it came with the page.
   */
  constructor(holder, host, painted) {
    this.element = holder;
    this.host = host;
    this.picture = new Picture(host, this);
    this.lecture = new Lecture(host, this);
    this.summary = element("p", { class: "cl-summary", "aria-live": "polite" });
    holdHeight(this.summary);
    this.pinned = element("p", { class: "cl-pinned" });
    this.note = element("p", { class: "cl-note", role: "status" });
    this.numbers = element("div", { class: "cl-tables", tabindex: 0, role: "group", "aria-label": "The numbers" });
    this.numbers.hidden = true;
    this.printed = element("pre", { class: "cl-code cl-printed", translate: "no", hidden: "" });
    this.code = element("div", { class: "cl-source", hidden: "" });
    holder.classList.add("cl-stage");
    if (painted) {
      this.picture.takeOver(holder.firstElementChild, painted.panels);
      holder.lastElementChild.remove();
    } else holder.replaceChildren(this.picture.element);
    holder.append(this.summary, this.printed, this.pinned, this.tools(), this.note, this.numbers, this.code);
  }

  tools() {
    const { host, lecture } = this;
    const saveAs = (save) => () => save(this.picture.element, this.shown.summary, host.setting.id);
    this.negatives = toggleButton("Clicks add negatives", (on) => (this.addsNegatives = on));
    this.pin = toggleButton("Pin", (keep) => {
      this.picture.pin(keep);
      this.pinned.textContent = keep ? `Pinned, in dashes: ${this.shown.summary}` : "";
      lecture.keepFitting();
    });
    const table = toggleButton("Table", (open) => this.tabulate(open), "cl-tool cl-page-only");
    const code = toggleButton("Show the code", (open) => this.showCode(open), "cl-tool cl-page-only");
    code.hidden = !("code" in host.setting);
    const copy = button(host.sharing.caption, () => this.copy(host.sharing.text()));
    const embed = host.snippet ? [button("Embed", () => this.embed(), "cl-tool cl-page-only")] : [];
    const saving = [...embed, button("Save SVG", saveAs(saveSvg)), button("Save PNG", saveAs(savePng))];
    const lecturing = [lecture.hide, lecture.byExample];
    const all = [this.negatives, ...lecturing, this.pin, table, code, copy, ...saving, lecture.switch, lecture.hint];
    return element("div", { class: "cl-tools" }, ...all);
  }

  /** @param {Frame} frame */
  show({ picture, errors, printed = "" }) {
    if (this.printed.textContent !== printed) Object.assign(this.printed, { textContent: printed, hidden: !printed });
    this.markStale(Object.keys(errors).length > 0);
    if (!picture) return;
    this.shown = picture;
    this.picture.show(picture);
    setText(this.summary, picture.summary);
    this.negatives.toggleAttribute("hidden", !this.picture.takesNegatives);
    if (!this.numbers.hidden) this.tabulate(true);
    this.lecture.keepFitting();
  }

  /** A stale picture, with its sentence, belongs to other values than the controls now have. */
  markStale(stale) {
    this.element.classList.toggle("cl-stale", stale);
  }

  say(text) {
    setText(this.note, text);
  }

  async tabulate(open) {
    const { shown } = this;
    this.numbers.hidden = !open;
    if (!open) return this.numbers.replaceChildren();
    shown.tables ??= await this.host.tables();
    if (shown !== this.shown) return;
    const tables = shown.tables?.map(numberTable) ?? ["Python has stopped, so the table cannot be worked out."];
    this.numbers.replaceChildren(...(tables.length ? tables : ["This picture has no table."]));
  }

  showCode(open = !this.code.hidden) {
    this.code.hidden = !open;
    if (open) this.code.innerHTML = this.host.setting.code ?? "<p>The text of this function is not at hand.</p>"; // Python has escaped it.
    this.host.revealCell?.(open);
  }

  embed() {
    const snippet = this.host.snippet();
    this.copy(snippet, `Copied. Paste it into the HTML of your own page: ${snippet}`);
  }

  async copy(text, done = this.host.sharing.done?.() ?? "Copied.") {
    try {
      await navigator.clipboard.writeText(text);
      this.say(done);
    } catch {
      this.say(`The browser would not copy it. Here it is: ${text}`);
    }
  }
}
