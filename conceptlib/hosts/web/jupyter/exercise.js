// Keeps the answer to an exercise in Jupyter. Typing is saved from the box itself, since the kernel may be busy or gone.
import { jupyterPlace, NOT_SAVED, workStore } from "../exercise/saved-work.js";

function tellKernel(model, opened) {
  const saved = workStore(jupyterPlace(), model.get("name")).read();
  if (typeof saved?.answer !== "string") return;
  model.send({ answer: saved.answer, previous: String(saved.previous ?? ""), opened });
}

/** A file of work may be opened while this cell is out of sight. */
function initialize({ model }) {
  workStore(jupyterPlace(), model.get("name")).followOtherTabs(() => tellKernel(model, true));
}

function render({ model, el }) {
  const store = workStore(jupyterPlace(), model.get("name"));
  const keep = (changes) =>
    (el.textContent = store.write({ previous: null, ...store.read(), blank: undefined, ...changes }) ? "" : NOT_SAVED);
  const typed = ({ target }) => el.closest(".cl-exercise")?.contains(target) && keep({ answer: target.value });
  document.addEventListener("input", typed, true);
  model.on("msg:custom", keep); // The kernel has replaced the answer.
  tellKernel(model, false);
  return () => document.removeEventListener("input", typed, true);
}

export default { initialize, render };
