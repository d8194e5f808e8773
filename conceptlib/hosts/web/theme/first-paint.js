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
