// Brings a page of the site to life.
import { Notebook } from "./cells/notebook.js";
import { startRatingForms } from "./classroom/rating-form.js";
import { startClassParts } from "./classroom/site-parts.js";
import { startExercises } from "./exercise/site-exercise.js";
import { startExplorers } from "./explorer/address.js";
import { EMBEDDED, hidePageEarly, isolateExplorer } from "./explorer/embedding.js";
import { python } from "./runtime/python.js";
import { fetchFontsEarly, settleThemeEarly } from "./theme/first-paint.js";
import { startWork } from "./work/site-work.js";

// This runs in the page's head, so that Python starts while the rest is still being read. Explorers report a failure.
if ("python" in document.currentScript.dataset) python.ask().catch(() => {});
settleThemeEarly();
hidePageEarly();
fetchFontsEarly(document.currentScript.dataset.fonts.split(" "));

function startPage() {
  isolateExplorer();
  const notebook = new Notebook(EMBEDDED === null);
  const explorers = startExplorers(notebook);
  startClassParts();
  if (EMBEDDED !== null) return;
  startExercises(notebook);
  startRatingForms();
  startWork(explorers);
  notebook.run([]);
}

document.addEventListener("readystatechange", startPage, { once: true });
