// All the explorers of a page, and the address that records them.
import { readLink, writeLink } from "./links.js";
import { SiteExplorer } from "./site-explorer.js";

const ADDRESS_DELAY = 250; // milliseconds; browsers limit how often the address may change.

export function startExplorers() {
  const fragment = (at) => {
    const changes = explorers.map((explorer) => [explorer.setting.id, explorer.changes()]);
    return writeLink(changes, at.setting.id);
  };
  let timer;
  const page = {
    linkTo: (explorer) => new URL(fragment(explorer), location.href).href,
    changed(explorer) {
      clearTimeout(timer);
      // An address that has changed meanwhile is a link that the page is about to hear of.
      const before = location.hash;
      const record = () => location.hash === before && history.replaceState(null, "", fragment(explorer));
      timer = setTimeout(record, ADDRESS_DELAY);
    },
  };
  const explorers = [...document.querySelectorAll(".explorer[data-setting]")].map(
    (root) => new SiteExplorer(root, page),
  );

  function followLink() {
    const settings = explorers.map((explorer) => explorer.setting);
    const link = explorers.length ? readLink(location.hash, settings) : null;
    const target = explorers.find(({ setting }) => setting.id === link?.at) ?? explorers[0];
    if (link) {
      clearTimeout(timer);
      for (const explorer of explorers) explorer.useLink(link.texts.get(explorer.setting.id));
      if (link.problem) target.refuseLink(link.problem);
      scrollToExplorer(target.root);
    }
    // The one that the reader came for answers first.
    for (const explorer of new Set([target, ...explorers])) explorer?.refresh();
  }

  followLink();
  window.addEventListener("hashchange", followLink);
}

/** The text above it moves when its fonts arrive, so go there again once they have. */
function scrollToExplorer(root) {
  const go = () => root.scrollIntoView({ behavior: "instant" });
  go();
  if (document.readyState === "complete") return;
  window.addEventListener("load", () => document.fonts.ready.then(go));
}
