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

/** It gives up, and says so, if elements come or go, or if a new value holds an escaped character. */
function retouch(target, before, after) {
  const [old, fresh] = [before, after].map((markup) => markup.split(ELEMENT_START));
  if (old.length !== fresh.length) return false;
  const elements = [null, target, ...target.querySelectorAll("*")];
  return fresh.every((piece, index) => piece === old[index] || retouchOne(elements[index], old[index], piece));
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
