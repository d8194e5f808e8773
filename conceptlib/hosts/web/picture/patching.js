// Bringing a mark up to date with few changes. New elements cost a browser far more than new attributes, and a general
// library would have to parse each frame to compare it.
import { setText } from "../common/dom.js";

const SKETCH = document.createElementNS("http://www.w3.org/2000/svg", "svg");
const ELEMENT_START = /<(?!\/)/;
const ELEMENT_PARTS = /^([^>]*)>([^<]*)(.*)$/s; // Its opening tag, its text, and any closing tags.

/** The element for new markup: the old one, with its attributes and text changed, if that is all that differs. */
export function patched(target, before, after) {
  if (target && (before === after || retouch(target, before, after))) return target;
  SKETCH.innerHTML = after;
  return SKETCH.firstElementChild;
}

/** It gives up, and says so, if a new value holds an escaped character, or if elements come or go but at the end. */
function retouch(target, before, after) {
  const [old, fresh] = [before, after].map((markup) => markup.split(ELEMENT_START));
  const shared = Math.min(old.length, fresh.length);
  if (old.length !== fresh.length && !differInARun(old, fresh, shared)) return false;
  const elements = [null, target, ...target.querySelectorAll("*")];
  for (let index = 1; index < shared; index++) {
    if (fresh[index] !== old[index] && !retouchOne(elements[index], old[index], fresh[index])) return false;
  }
  for (const spare of elements.slice(shared)) spare.remove();
  if (fresh.length > shared) elements.at(-1).insertAdjacentHTML("afterend", `<${fresh.slice(shared).join("<")}`);
  return true;
}

/** Whether both end in a run of childless elements, such as dots. This takes the closing tags off the last of each. */
function differInARun(old, fresh, shared) {
  const [oldEnd, end] = [old, fresh].map((pieces) => {
    const last = pieces.pop();
    const cut = last.indexOf(">") + 1;
    pieces.push(last.slice(0, cut));
    return last.slice(cut);
  });
  return end === oldEnd && [old, fresh].every((pieces) => pieces.slice(shared - 1).every((one) => one.endsWith("/>")));
}

function retouchOne(target, before, after) {
  const [[, oldTag, oldText, oldEnd], [, tag, text, end]] = [before, after].map((piece) => ELEMENT_PARTS.exec(piece));
  const [old, fresh] = [oldTag.split('"'), tag.split('"')]; // Names and values, by turns.
  if (after.includes("&") || end !== oldEnd || old.length !== fresh.length) return false;
  if (fresh.some((part, index) => index % 2 === 0 && part !== old[index])) return false;
  for (let index = 1; index < fresh.length; index += 2) {
    if (fresh[index] !== old[index]) target.setAttribute(fresh[index - 1].split(" ").at(-1).slice(0, -1), fresh[index]);
  }
  if (text !== oldText) setText(target, text);
  return true;
}
