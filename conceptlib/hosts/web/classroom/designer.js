// The instructor's form: a design in, and out come its links, its QR code and what the models expect.
import { captioned, ClearButton, copyText, fillMenu, latestOnly, menu, textBox, tickBox } from "./form-parts.js";
import { ClassStage } from "./class-stage.js";
import { button, counted, element, setText } from "../common/dom.js";

const HINTS = {
  numbers: "Example sets, one a line: numbers up to 1,000",
  line: "Example sets, one a line: whole numbers from 0 to 100",
  plane: "Example sets, one a line: pairs from 0 to 100",
  words: "Categories, with four rounds each",
};

export class Designer {
  /** @param {Classroom} host */
  constructor(root, facts, host) {
    this.root = root;
    this.tasks = facts.tasks;
    const site = facts.site || host.address?.().replace(/[?#].*/, "") || "";
    this.start = facts.given ? { ...facts.given, site } : { ...this.usual("numbers"), title: "", site };
    // A cell's own design is not to be replaced by an old draft. docs/experiments.md gives the format.
    this.store = facts.given ? null : host.store("design-experiment");
    this.picture = new ClassStage(root, (chosen) => this.choose(chosen));
    this.refresh = latestOnly(
      () => host.ask("experiment", { step: "design", fields: this.fields, chosen: this.chosen }),
      (reply) => this.show(reply),
      (error) => setText(this.status, error.message),
    );
    this.build(facts.title);
    this.use(this.store?.read());
    this.store?.followOtherTabs(() => this.use(this.store.read()));
  }

  usual(task) {
    const { sets, stories } = this.tasks[task];
    return { task, sets, probes: "", draw: false, stories: false, first: stories[0], second: stories[1] };
  }

  build(title) {
    const set = (name) => (value) => this.change({ [name]: value });
    const area = (name, attributes) => {
      const box = element("textarea", { rows: 3, spellcheck: false, autocomplete: "off", ...attributes });
      box.addEventListener("input", () => set(name)(box.value));
      return box;
    };
    const [draw, stories] = [
      tickBox("Draw it, and rate nothing", set("draw")),
      tickBox("Two cover stories", set("stories")),
    ];
    const task = menu({}, (value) => this.switchTask(value));
    fillMenu(
      task,
      Object.entries(this.tasks).map(([name, { caption }]) => [name, caption]),
      "",
    );
    const boxes = (this.boxes = {
      task,
      title: textBox({ maxlength: 80 }, set("title")),
      sets: area("sets"),
      probes: area("probes"),
      draw: draw.box,
      stories: stories.box,
      first: area("first"),
      second: area("second"),
      site: textBox({ placeholder: "https://…" }, set("site")),
    });
    this.reset = new ClearButton("Start again", () => this.startAgain(), "cl-tool");
    this.status = element("span", { class: "cl-status", role: "status" }, "Loading Python. You can type already.");
    this.message = element("div", { class: "cl-message", role: "alert" });
    this.sets = menu({}, (chosen) => this.choose(chosen));
    const row = (...parts) => element("div", { class: "cl-row" }, ...parts);
    const form = [
      row(captioned("Task", task), captioned("Title (optional)", boxes.title)),
      row(captioned("", boxes.sets), captioned("Probes: one line for all the sets, or one for each", boxes.probes)),
      row(draw.whole, stories.whole, this.reset.element),
      row(captioned("Story A", boxes.first), captioned("Story B", boxes.second)),
      row(captioned("Address of the published book", boxes.site)),
    ];
    this.root.prepend(
      element("div", { class: "cl-heading" }, title, this.status),
      element("div", { class: "cl-intake cl-designer cl-page-only" }, ...form, this.message, this.buildLinks()),
      element("div", { class: "cl-controls" }, captioned("What the models expect for", this.sets)),
    );
  }

  buildLinks() {
    this.said = element("p", { role: "status" });
    this.size = element("p");
    this.link = element("code", { translate: "no" });
    this.qr = element("img", { alt: "The QR code of the students’ link" });
    this.caption = element("figcaption");
    this.figure = element("figure", { class: "cl-qr" }, this.caption, this.qr);
    const projector = element("dialog", { class: "cl-projector" });
    projector.addEventListener("click", () => projector.close());
    const project = () => {
      projector.replaceChildren(
        this.figure.cloneNode(true),
        button("Close", () => {}, "cl-button"),
      );
      projector.showModal();
    };
    const leave = (caption) => element("a", { target: "_blank", rel: "noopener", class: "cl-button" }, caption);
    this.pages = { "take-part": leave("Try it as a student"), "class-results": leave("Open its results page") };
    const copy = button("Copy link", () => copyText(this.link.textContent, this.link, this.said), "cl-button");
    this.needSite = [this.figure, button("Show on the projector", project, "cl-button"), ...Object.values(this.pages)];
    const actions = element("div", { class: "cl-row" }, copy, ...this.needSite.slice(1));
    const words = element("div", {}, this.size, this.link, actions, this.said);
    return (this.links = element("div", { class: "cl-links", hidden: "" }, this.figure, words, projector));
  }

  /** Take up stored fields, leaving out whatever does not belong among them. */
  use(stored) {
    const fits = ([name, value]) => typeof value === typeof this.start[name];
    const known = Object.hasOwn(this.tasks, stored?.task) ? Object.entries(stored).filter(fits) : [];
    this.fields = { ...this.start, ...Object.fromEntries(known) };
    for (const [name, box] of Object.entries(this.boxes))
      box[box.type === "checkbox" ? "checked" : "value"] = this.fields[name];
    this.change({}, false);
  }

  /** Each task's draft is kept while the page is open. */
  switchTask(task) {
    const { title, site } = this.fields;
    this.drafts = { ...this.drafts, [this.fields.task]: this.fields };
    this.use({ ...(this.drafts[task] ?? this.usual(task)), title, site });
    this.change({});
  }

  startAgain() {
    const use = (fields) => {
      this.use(fields);
      this.store?.write(this.fields);
    };
    const before = this.fields;
    use(this.start);
    return () => use(before);
  }

  change(changes, typed = true) {
    const { task, draw, stories } = Object.assign(this.fields, changes);
    const [levels, whole] = [task === "line" || task === "plane", (name) => this.boxes[name].closest(".cl-control")];
    setText(whole("sets").querySelector("span"), HINTS[task]);
    whole("draw").hidden = !levels;
    whole("probes").hidden = task === "words" || (levels && draw);
    whole("first").parentElement.hidden = !stories;
    this.links.inert = true; // Until it is that of the design on show.
    if (typed) {
      this.reset.offer();
      // The site's own address is not kept, as the book may move.
      this.store?.write({ ...this.fields, site: this.fields.site === this.start.site ? undefined : this.fields.site });
    }
    this.refresh();
  }

  choose(chosen) {
    this.chosen = chosen;
    this.refresh();
  }

  show(reply) {
    this.root.dataset.live = "";
    setText(this.status, "");
    setText(this.message, reply.error ?? "");
    Object.assign(this.links, { hidden: Boolean(reply.error), inert: false });
    if (reply.error) return this.picture.stage.markStale(true);
    const link = reply.links["take-part"];
    for (const part of this.needSite) part.hidden = !reply.qr;
    for (const [page, anchor] of Object.entries(this.pages)) anchor.href = reply.links[page];
    if (reply.qr) this.qr.src = reply.qr;
    setText(this.caption, reply.heading);
    setText(this.link, link);
    setText(this.size, `Each student gives ${counted(reply.answers, "answer")}, in ${counted(reply.rounds, "round")}.`);
    const local = /^https?:\/\/(localhost|127\.0\.0\.1)[:/]/.test(link)
      ? "This address works only on this machine. "
      : "";
    const unplaced =
      "A QR code needs the book’s address. Without one, students can paste the link into cl.take_part().";
    setText(this.said, reply.qr ? `${local}Keep the link: the codes cannot be read without it.` : unplaced);
    this.boxes.probes.placeholder = reply.probes;
    fillMenu(this.sets, reply.sets, reply.chosen);
    this.picture.show(reply);
  }
}
