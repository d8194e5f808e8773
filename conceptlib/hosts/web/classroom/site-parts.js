// The class's forms on the site, where the worker answers them and the browser keeps their entries.
import { PARTS } from "./parts.js";
import { Store } from "../common/storage.js";
import { BOOK_PATH } from "../runtime/places.js";
import { python, pythonFault } from "../runtime/python.js";

/** @type {Classroom} */
const SITE = {
  ask: (kind, request) =>
    python.ask({ kind, ...request }).catch((error) => Promise.reject(new Error(pythonFault(error)))),
  store: (name) => new Store(BOOK_PATH, name, 1),
  address: () => location.href,
};

export function startClassParts() {
  for (const root of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-part][data-facts]"))) {
    const facts = JSON.parse(root.dataset.facts);
    delete root.dataset.facts;
    new PARTS[root.dataset.part](root, facts, SITE);
  }
}
