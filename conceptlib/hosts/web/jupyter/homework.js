// One part of a homework in Jupyter, or its place for handing in.
import { jupyterPlace } from "../exercise/saved-work.js";
import { fillAnswerBox } from "../work/answer-box.js";
import { fillHandIn, keepSeed } from "../work/hand-in.js";

/** JupyterLab draws a cell only when it is near, and the seed is needed before that. */
function initialize({ model }) {
  const { parts, sample } = JSON.parse(model.get("facts"));
  if (!parts) return;
  const write = (seed) => {
    model.set("seed", seed);
    model.save_changes();
  };
  model.on("change:seed", keepSeed(jupyterPlace(), sample, { read: () => model.get("seed"), write }));
}

function render({ model, el }) {
  const facts = JSON.parse(model.get("facts"));
  const givenFor = (seed) =>
    new Promise((resolve) => {
      const hear = ([answered, text]) => {
        if (answered !== seed) return;
        model.off("msg:custom", hear);
        resolve(text);
      };
      model.on("msg:custom", hear);
      model.send(seed);
    });
  Object.assign(el, { role: "group", ariaLabel: facts.parts ? "Hand in" : `Answer to ${facts.label}` });
  el.setAttribute("data-lm-suppress-shortcuts", true);
  if (facts.parts) fillHandIn(el, jupyterPlace(), facts);
  else fillAnswerBox(el, jupyterPlace(), facts, givenFor);
}

export default { initialize, render };
