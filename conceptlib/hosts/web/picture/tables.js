// The numbers behind a picture.
import { element } from "../common/dom.js";

export function numberTable({ title, columns }) {
  const row = (cell, texts) => element("tr", {}, ...texts.map((text) => element(cell, {}, text ?? "")));
  const length = Math.max(...columns.map(([, cells]) => cells.length));
  const rowAt = (_, index) => {
    const texts = columns.map(([, cells]) => cells[index]);
    return row("td", texts);
  };
  const headings = columns.map(([heading]) => heading);
  const head = element("thead", {}, row("th", headings));
  const body = element("tbody", {}, ...Array.from({ length }, rowAt));
  return element("table", {}, element("caption", {}, title), head, body);
}
