// The buttons that save a student's work as a file and open one, in both hosts.
import { button, download, element, fileButton, fileName, setText, when } from "../common/dom.js";
import { Store } from "../common/storage.js";
import { NOT_SAVED } from "../exercise/saved-work.js";
import { checkSize, LARGEST_FILE, merged, readWork, tidied, Unreadable, wordsOf, writeWork } from "./work-file.js";

function described(name) {
  const [kind, which] = name.split(/:(.*)/);
  const captions = { exercise: `Exercise ${which}`, answer: `Homework ${which}`, cells: `Your edits to ${which}` };
  return captions[kind] ?? "Your name and seed";
}

export class WorkTools {
  /** `objection` gives a reason not to save yet, if there is one. */
  constructor(place, caption, objection = () => "") {
    this.place = place;
    this.said = element("p", { class: "cl-progress", role: "status" });
    this.choices = element("div", { class: "cl-clashes" });
    const save = button(caption, () => this.say(objection() || this.save()), "cl-action cl-main");
    const open = fileButton("Open a saved file", { accept: ".json,application/json" }, ([file]) => this.open(file));
    const actions = element("div", { class: "cl-actions" }, save, ...open);
    this.element = element("div", { class: "cl-work" }, actions, this.said, this.choices);
  }

  say(text) {
    setText(this.said, text);
  }

  save() {
    const stored = Store.everything(this.place, 1);
    const file = new Blob([writeWork(stored)], { type: "application/json" });
    const { name } = tidied("student", new Map(stored).get("student")?.value);
    const called = `${fileName(`${name} work`)}.json`;
    download(file, called);
    const large = file.size > LARGEST_FILE ? " It is too large to open again, so shorten your longest edit." : "";
    return `Saved as ${called}, among your downloads.${large}`;
  }

  async open(file) {
    this.choices.replaceChildren();
    try {
      checkSize(file.size);
      this.offer(readWork(await file.arrayBuffer()).entries);
    } catch (error) {
      this.say(`${file.name} ${error instanceof Unreadable ? error.message : "cannot be read."} Nothing has changed.`);
    }
  }

  /** Each entry beside what the browser has now. */
  compare(entries) {
    return [...entries]
      .filter(([name, { value }]) => wordsOf(name, value))
      .map(([name, incoming]) => {
        const store = new Store(this.place, name, 1);
        const here = store.entry();
        return { name, store, here, incoming, ...merged(name, here?.value, incoming.value) };
      });
  }

  offer(entries) {
    const items = this.compare(entries);
    const clashes = items.filter(({ clash }) => clash);
    if (!clashes.length) return this.take(items, () => true);
    const groups = new Map(clashes.map((item) => [item.name, this.choice(item)]));
    const finish = () => {
      const now = this.compare(entries);
      const typedSince = now.some(({ here }, index) => here?.changed !== items[index].here?.changed);
      if (typedSince) this.offer(entries);
      else this.take(now, ({ name }) => !groups.has(name) || groups.get(name).querySelectorAll("input")[1].checked);
    };
    const cancel = () => this.close("Nothing has changed.");
    const actions = [button("Keep what is ticked", finish, "cl-action cl-main"), button("Cancel", cancel, "cl-action")];
    this.choices.replaceChildren(...groups.values(), element("div", { class: "cl-actions" }, ...actions));
    this.say("The file and this browser differ. Choose which to keep. The newer one is ticked.");
  }

  choice({ name, here, incoming }) {
    const fileIsNewer = Boolean(here.changed && incoming.changed) && incoming.changed > here.changed;
    const option = (caption, { value, changed }, checked) => {
      const radio = Object.assign(element("input", { type: "radio", name: `keep ${name}` }), { checked });
      const label = element("label", {}, radio, changed ? `${caption}, ${when(changed)}` : caption);
      const words = element("pre", { class: "cl-code", translate: "no", tabindex: 0 }, wordsOf(name, value));
      return element("div", {}, label, words);
    };
    const options = [option("In this browser", here, !fileIsNewer), option("In the file", incoming, fileIsNewer)];
    return element(
      "fieldset",
      {},
      element("legend", {}, described(name)),
      element("div", { class: "cl-pair" }, ...options),
    );
  }

  take(items, fromFile) {
    const saved = items.map((item) => {
      const [value, { changed }] = fromFile(item) ? [item.taken, item.incoming] : [item.kept, item.here];
      const written = item.store.write(value, changed ?? undefined);
      item.store.announce();
      return written;
    });
    const held = items.some(({ name }) => name.startsWith("cells:")) ? " Edited cells wait until you run them." : "";
    const opened = items.length ? `Your work has been opened.${held}` : "That file has no work in it.";
    this.close(saved.every(Boolean) ? opened : NOT_SAVED);
  }

  close(message) {
    if (this.choices.contains(document.activeElement)) this.element.querySelector("button").focus();
    this.choices.replaceChildren();
    this.say(message);
  }
}
