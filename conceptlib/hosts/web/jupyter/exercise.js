// Keeps the answer to an exercise in Jupyter. Typing is saved from the box itself, since the kernel may be busy or gone.
import { NOT_SAVED, workStore } from "../exercise/saved-work.js";

function render({ model, el }) {
  // On a JupyterHub all users share one origin, and the base URL tells them apart.
  const { baseUrl = "/" } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const store = workStore(`jupyter:${baseUrl}`, model.get("name"));
  const keep = (changes) =>
    (el.textContent = store.write({ previous: null, ...store.read(), ...changes }) ? "" : NOT_SAVED);
  const typed = ({ target }) => el.closest(".cl-exercise")?.contains(target) && keep({ answer: target.value });
  document.addEventListener("input", typed, true);
  model.on("msg:custom", keep); // The kernel has replaced the answer.
  const saved = store.read();
  if (typeof saved?.answer === "string") model.send({ answer: saved.answer, previous: String(saved.previous ?? "") });
  return () => document.removeEventListener("input", typed, true);
}

export default { render };
