// Making one tree like another with few changes. New elements cost a browser far more than new attributes.
import { setText } from "../common/dom.js";

const ELEMENT_START = /<(?!\/)/;
const ELEMENT_PARTS = /^([^>]*)>([^<]*)(.*)$/s; // Its opening tag, its text, and any closing tags.

/**
 * Follow a change of markup by setting attributes and text, with nothing to parse. That is enough for most frames.
 * It gives up, and says so, if elements come or go, or if a new value holds an escaped character.
 */
export function retouch(target, before, after) {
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

export function copyAttributes(target, source) {
  for (const name of source.getAttributeNames()) {
    const value = source.getAttribute(name);
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}

export function morph(target, source) {
  if (target.isEqualNode(source)) return;
  const outline = (node) => `${node.nodeName} ${node.getAttributeNames?.()}`;
  if (outline(target) !== outline(source)) return target.replaceWith(source);
  if (target.nodeType === Node.TEXT_NODE) return void (target.data = source.data);
  copyAttributes(target, source);
  const [old, fresh] = [[...target.childNodes], [...source.childNodes]];
  for (const spare of old.slice(fresh.length)) spare.remove();
  fresh.forEach((child, index) => (old[index] ? morph(old[index], child) : target.append(child)));
}
