// Brings a page of the site to life.
import { Notebook } from "./cells/notebook.js";
import { startClassResults } from "./classroom/class-results.js";
import { startRatingForms } from "./classroom/rating-form.js";
import { startExercises } from "./exercise/site-exercise.js";
import { startExplorers } from "./explorer/address.js";
import { python } from "./runtime/python.js";
import { fetchFontsEarly, settleThemeEarly } from "./theme/first-paint.js";

// This runs in the page's head, so that Python starts while the rest is still being read. Explorers report a failure.
if ("python" in document.currentScript.dataset) python.ask().catch(() => {});
settleThemeEarly();
fetchFontsEarly(document.currentScript.dataset.fonts.split(" "));

function startPage() {
  const notebook = new Notebook();
  startExplorers(notebook);
  startExercises(notebook);
  startRatingForms();
  startClassResults();
  notebook.run([]);
}

document.addEventListener("readystatechange", startPage, { once: true });
