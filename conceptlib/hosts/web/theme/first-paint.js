// What spares the browser styling or laying out a long page twice.
import { element } from "../common/dom.js";
import { RUNTIME } from "../runtime/places.js";

/** Otherwise a font is asked for only once its text has been laid out in another. A file may not fetch one this way. */
export function fetchFontsEarly(files) {
  if (location.protocol === "file:") return;
  const link = (file) => element("link", { rel: "preload", as: "font", crossorigin: "", href: RUNTIME + file });
  document.head.append(...files.map(link));
}

/**
 * On a first visit the theme is "auto" until its script has run, which is after the whole page has been styled.
 * Choosing now spares a second styling while Python starts, and a white flash on a dark screen.
 */
export function settleThemeEarly() {
  const root = document.documentElement;
  new MutationObserver(() => {
    if (root.dataset.theme !== "auto") return;
    root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  }).observe(root, { attributeFilter: ["data-theme"] });
}
