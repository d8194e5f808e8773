// One of the class's forms in Jupyter, where the kernel answers it.
import { PARTS } from "../classroom/parts.js";
import { element } from "../common/dom.js";
import { Store } from "../common/storage.js";
import { jupyterPlace } from "../exercise/saved-work.js";

const LARGEST_MESSAGE = 10_000_000; // Jupyter's server drops the connection at a little more.

function render({ model, el }) {
  const part = model.get("part");
  const ask = (_, request) =>
    new Promise((resolve, reject) => {
      const id = Math.random();
      if (JSON.stringify(request).length > LARGEST_MESSAGE) {
        throw new Error("Jupyter cannot send so much at once. Remove the largest file, and use read_ratings on it.");
      }
      const hear = (message) => {
        if (message.id !== id) return;
        model.off("msg:custom", hear);
        if (message.error) reject(new Error(`This form has a fault: ${message.error}`));
        else resolve(JSON.parse(message.reply));
      };
      model.on("msg:custom", hear);
      model.send({ id, request });
    });
  const facts = JSON.parse(model.get("facts"));
  const root = element("div", { class: part === "sitting" ? "cl-rating" : "explorer", role: "group" });
  root.ariaLabel = facts.title;
  root.setAttribute("data-lm-suppress-shortcuts", "true");
  el.append(root);
  const start = (store) => new PARTS[part](root, facts, { ask, store });
  if (part !== "results") return void start((name) => new Store(jupyterPlace(), name, 1));
  // The kernel keeps a class's entries, so that each cell has its own.
  ask("class", {}).then((state) => start(() => ({ read: () => state, write: () => true, followOtherTabs() {} })));
}

export default { render };
