// The picture as one file that needs nothing from the page: colours are written out, and lengths are in pixels.
import { download } from "../common/dom.js";

const SVG_SPACE = "http://www.w3.org/2000/svg";
const SAVED_STYLES = ["fill", "fill-opacity", "fill-rule", "stroke", "stroke-width", "stroke-dasharray"].concat([
  ...["stroke-linecap", "stroke-linejoin", "stroke-opacity", "paint-order", "opacity", "font-size", "font-weight"],
  ...["overflow", "visibility"],
]);
const SAVED_LENGTHS = ["x", "y", "cx", "cy", "r", "x1", "x2", "y1", "y2", "dx", "dy", "width", "height"];
const SAVED_MARGIN = 16;

function svgElement(name, attributes, text = "") {
  const made = document.createElementNS(SVG_SPACE, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.textContent = text;
  return made;
}

/** Few programs know non-scaling strokes, so a stretched box is rewritten at its real size. */
function unstretch(copy, { width, height }) {
  const units = copy.viewBox.baseVal.width;
  const [across, down] = [width, height].map((length) => (value) => ((value * length) / units).toFixed(2));
  for (const path of copy.children) {
    const outline = path.getAttribute("d").replace(/H(-?\d+)|V(-?\d+)|(-?\d+) (-?\d+)/g, (_, h, v, x, y) => {
      if (h) return `H${across(h)}`;
      return v ? `V${down(v)}` : `${across(x)} ${down(y)}`;
    });
    path.setAttribute("d", outline);
  }
  copy.removeAttribute("viewBox");
  copy.removeAttribute("preserveAspectRatio");
}

function frozenCopy(drawing, origin) {
  const copy = drawing.cloneNode(true);
  const copies = [copy, ...copy.querySelectorAll("*")];
  [drawing, ...drawing.querySelectorAll("*")].forEach((part, index) => {
    const [twin, style] = [copies[index], getComputedStyle(part)];
    for (const name of ["class", "style", "role", "aria-label", "aria-hidden"]) twin.removeAttribute(name);
    for (const name of SAVED_STYLES) twin.setAttribute(name, style.getPropertyValue(name));
    for (const name of SAVED_LENGTHS.filter((length) => part.hasAttribute(length))) {
      const length = part[name].baseVal;
      twin.setAttribute(name, (length.value ?? length[0].value).toFixed(2));
    }
  });
  const { left, top, width, height } = drawing.getBoundingClientRect();
  for (const stretched of copy.querySelectorAll('[preserveAspectRatio="none"]'))
    unstretch(stretched, { width, height });
  const place = { x: left - origin.left, y: top - origin.top, width, height };
  for (const [name, value] of Object.entries(place)) copy.setAttribute(name, value);
  return copy;
}

/** A title or a legend entry, line by line as the page wrapped it. */
function frozenText(holder, origin) {
  const { color, fontSize, fontWeight } = getComputedStyle(holder);
  const lines = new Map();
  const node = holder.lastChild;
  for (const word of node?.textContent.matchAll(/\S+/g) ?? []) {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const { left, top, height } = range.getBoundingClientRect();
    if (!lines.has(top)) lines.set(top, { x: left - origin.left, y: top + 0.78 * height - origin.top, words: [] });
    lines.get(top).words.push(word[0]);
  }
  const look = { fill: color, "font-size": fontSize, "font-weight": fontWeight };
  return [...lines.values()].map(({ x, y, words }) => svgElement("text", { x, y, ...look }, words.join(" ")));
}

function standalone(picture, summary) {
  const box = picture.getBoundingClientRect();
  const origin = { left: box.left - SAVED_MARGIN, top: box.top - SAVED_MARGIN };
  const [width, height] = [box.width, box.height].map((length) => Math.ceil(length + 2 * SAVED_MARGIN));
  const font = { "font-family": "Inter, Helvetica, Arial, sans-serif" };
  const file = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}`, ...font });
  const paper = getComputedStyle(picture).getPropertyValue("--cl-paper").trim();
  file.append(svgElement("desc", {}, summary), svgElement("rect", { width, height, fill: paper }));
  for (const part of picture.querySelectorAll(".cl-plot > svg, .cl-key > svg")) file.append(frozenCopy(part, origin));
  for (const part of picture.querySelectorAll(".cl-title, .cl-key")) file.append(...frozenText(part, origin));
  return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}

export function saveSvg(picture, summary, name) {
  download(standalone(picture, summary), `${name}.svg`);
}

export async function savePng(picture, summary, name) {
  const image = new Image();
  image.src = URL.createObjectURL(standalone(picture, summary));
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((blob) => download(blob, `${name}.png`));
}
