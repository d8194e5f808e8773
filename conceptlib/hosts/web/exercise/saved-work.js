// A student's work on one exercise, as both hosts keep it. docs/exercises.md gives the format.
import { Store } from "../common/storage.js";

export const NOT_SAVED = "This browser is not saving your work, so copy it somewhere before you leave.";

/** On a JupyterHub all users share one origin, and the base URL tells them apart. */
export function jupyterPlace() {
  const { baseUrl = "/" } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return `jupyter:${baseUrl}`;
}

export function workStore(place, exercise) {
  return new Store(place, `exercise:${exercise}`, 1);
}
