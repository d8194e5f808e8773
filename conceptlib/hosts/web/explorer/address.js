// All the explorers of a page, and the address that records them.
import { readLink, writeLink } from "./links.js";
import { SiteExplorer } from "./site-explorer.js";

const ADDRESS_REST = 350; // milliseconds; browsers limit how often the address may change.
/** The state of a history entry that the reader has been at. On their return, the browser restores their place. */
const VISITED = "visited";

export function startExplorers() {
  const changes = () => explorers.map((explorer) => [explorer.setting.id, explorer.changes()]);
  const record = (at) => history.replaceState(VISITED, "", writeLink(changes(), at));
  let timer = null;
  const page = {
    linkTo: ({ setting }) => new URL(writeLink(changes(), setting.id), location.href).href,
    /** A lone change is recorded at once, and a run of them when it ends. */
    changed({ setting }) {
      if (timer === null) record(setting.id);
      clearTimeout(timer);
      const before = location.hash;
      timer = setTimeout(() => {
        timer = null;
        // An address that has changed meanwhile is one that the page is about to hear of.
        if (location.hash === before) record(setting.id);
      }, ADDRESS_REST);
    },
  };
  const explorers = [...document.querySelectorAll(".explorer[data-setting]")].map(
    (root) => new SiteExplorer(root, page),
  );
  const settings = explorers.map((explorer) => explorer.setting);

  function followAddress() {
    clearTimeout(timer);
    timer = null;
    const link = readLink(location.hash, settings, (id) => Boolean(document.getElementById(id)));
    const target = explorers.find(({ setting }) => setting.id === link?.at) ?? explorers[0];
    if (link) {
      for (const explorer of explorers) explorer.useLink(link.texts.get(explorer.setting.id));
      if (link.problem) target.refuseLink(link.problem);
      if (history.state !== VISITED) scrollTo((!link.problem && document.getElementById(link.at)) || target.root);
      history.replaceState(VISITED, "");
    } else if (changes().some(([, texts]) => Object.keys(texts).length)) {
      record(document.querySelector(":target")?.id); // A link to a section has taken the settings' place.
    }
    // The one that the reader came for answers first.
    for (const explorer of new Set([target, ...explorers])) explorer.refresh();
  }

  if (!explorers.length) return;
  followAddress();
  window.addEventListener("hashchange", followAddress);
}

/** The text above it moves when its fonts arrive, so go there again once they have. */
function scrollTo(part) {
  const go = () => part.scrollIntoView({ behavior: "instant" });
  go();
  if (document.readyState === "complete") return;
  window.addEventListener("load", () => document.fonts.ready.then(go));
}
