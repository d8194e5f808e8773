// The site's native inputs, read and written as control values.
import { setText } from "../common/dom.js";

export function readInput(input, control) {
  if (input.type === "checkbox") return input.checked;
  if (input.type !== "range") return input.value;
  if (!control.log) return input.valueAsNumber;
  return Math.min(control.high, Math.max(control.low, Number((10 ** input.valueAsNumber).toPrecision(3))));
}

/** Text that the control's Python reads back as the same value. */
export function valueText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!Array.isArray(value)) return String(value);
  return value.map((item) => (Array.isArray(item) ? `(${item.join(", ")})` : item)).join(", ");
}

export function showReading(input, value) {
  if (input.type !== "range") return;
  const text = String(Number.isInteger(Number(value)) ? value : Number(Number(value).toPrecision(3)));
  setText(input.previousElementSibling, text);
  input.setAttribute("aria-valuetext", text);
}

export function writeInput(input, control, value) {
  if (input.type === "checkbox") input.checked = value === true || value === "yes";
  else input.value = control.log ? Math.log10(value) : valueText(value);
  showReading(input, value);
}
