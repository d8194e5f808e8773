// Small helpers for making elements. Text goes in as text, never as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 */
export function element(name, attributes = {}, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

export function button(caption, action, className = "cl-tool") {
  const made = element("button", { type: "button", class: className }, caption);
  made.addEventListener("click", action);
  return made;
}

export function isPressed(toggle) {
  return toggle.getAttribute("aria-pressed") === "true";
}

/** A button that stays down. `action` is told whether it now is. */
export function toggleButton(caption, action, className) {
  const made = button(
    caption,
    () => {
      made.setAttribute("aria-pressed", String(!isPressed(made)));
      action(isPressed(made));
    },
    className,
  );
  made.setAttribute("aria-pressed", "false");
  return made;
}

/**
 * Screen readers announce a live region whenever it is written, so write only what is new.
 * A new text node would set off every :has() rule above it, so keep the old one.
 */
export function setText(target, text) {
  if (target.textContent === text) return;
  if (target.childNodes.length === 1 && target.firstChild instanceof Text) target.firstChild.data = text;
  else target.textContent = text;
}

/** Of a row of buttons, mark those whose place in it passes the test. */
export function markCurrent(buttons, isCurrent) {
  buttons.forEach((one, index) => {
    if (one.classList.toggle("cl-current", isCurrent(index))) one.ariaCurrent = "true";
    else one.ariaCurrent = null;
  });
}

export function download(blob, name) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10000);
}

/** A button that asks for files, and the hidden input that goes beside it. One file can be chosen twice running. */
export function fileButton(caption, attributes, open, className = "cl-action") {
  const chooser = element("input", { type: "file", hidden: "", ...attributes });
  chooser.addEventListener("change", () => {
    if (chooser.files.length) open([...chooser.files]);
    chooser.value = "";
  });
  return [button(caption, () => chooser.click(), className), chooser];
}

/** Only letters and digits, with hyphens between, so that no name can be a path. */
export function fileName(words) {
  return (words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["unnamed"]).join("-").slice(0, 60);
}

export function when(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Whether every value that is wanted is among those on show. */
export function matches(wanted, values) {
  return Boolean(wanted) && Object.entries(wanted).every(([name, value]) => same(value, values[name]));
}
