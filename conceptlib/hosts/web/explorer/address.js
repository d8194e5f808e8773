// All the explorers of a page, and the address that records them.
import { same } from "../common/dom.js";
import { EMBEDDED, pageAddress, snippet } from "./embedding.js";
import { FlipBook } from "./flip-book.js";
import { readLink, writeLink } from "./links.js";
import { SiteExplorer } from "./site-explorer.js";

const ADDRESS_REST = 350; // milliseconds; browsers limit how often the address may change.
/** The state of a history entry that the reader has been at. On their return, the browser restores their place. */
const VISITED = "visited";

/** The texts of those controls that are alike in both settings. */
function shared(texts, one, other) {
  return Object.fromEntries(Object.entries(texts).filter(([name]) => same(one.controls[name], other?.controls[name])));
}

/** Whether a control takes its value from another explorer. */
function isLed(setting, name) {
  return Boolean(setting.leader) && !setting.controls[name].visible;
}

/** @param {import("../cells/notebook.js").Notebook} notebook */
export function startExplorers(notebook) {
  // A link is for the page as it was published, so it leaves out whatever the reader's code has added.
  const published = (id) => settings.find((setting) => setting.id === id);
  const changes = () =>
    explorers
      .filter(({ root, setting }) => root.isConnected && published(setting.id))
      .map((explorer) => {
        const original = published(explorer.setting.id);
        const texts = Object.entries(shared(explorer.changes(original.start), explorer.setting, original));
        return [original.id, Object.fromEntries(texts.filter(([name]) => !isLed(original, name)))];
      });
  const address = (at) =>
    writeLink(changes(), explorers.some(({ root }) => root.id === at) && !published(at) ? null : at);
  const record = (at) => history.replaceState(VISITED, "", address(at));
  let timer = null;
  const page = {
    notebook,
    linkTo: ({ setting }) => pageAddress(address(setting.id)).href,
    snippetOf({ root, setting }) {
      const own = changes().filter(([id]) => [setting.id, setting.leader].includes(id));
      return snippet(root, writeLink(own, null));
    },
    /** A lone change is recorded at once, and a run of them when it ends. */
    changed({ setting }) {
      if (setting.leader) setting = published(setting.leader) ?? setting;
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
  let explorers = [...document.querySelectorAll(".explorer[data-setting]")].map(
    (root) => new (root.hasAttribute("data-flips") ? FlipBook : SiteExplorer)(root, page),
  );
  const settings = explorers.map((explorer) => explorer.setting);

  for (const follower of explorers) {
    const leader = explorers.find(({ setting }) => setting.id === follower.setting.leader);
    leader?.watchers.push(() => {
      const led = Object.entries(leader.drawn).filter(
        ([name]) => name in follower.given && isLed(follower.setting, name),
      );
      if (led.some(([name, value]) => !same(value, follower.given[name]))) follower.set(Object.fromEntries(led));
    });
  }

  notebook.outdate = (root) =>
    explorers.forEach((one) => (one.outdated ||= root.contains(one.root) && !one.setting.module));
  notebook.adopt = (fresh, earlier) => {
    const old = explorers.find(({ root }) => earlier.includes(root) && root.id === fresh.id && !root.isConnected);
    if (old?.renew(fresh)) return;
    const explorer = Object.assign(new SiteExplorer(fresh, page, old?.setting), { outdated: true });
    const moved = Object.entries(old ? shared(old.changes(), old.setting, explorer.setting) : {});
    explorer.useLink(
      Object.fromEntries(moved.filter(([name]) => same(old.setting.start[name], explorer.setting.start[name]))),
    );
    explorers = [...explorers.filter((other) => other !== old), explorer];
    explorer.refresh();
  };

  function followAddress() {
    clearTimeout(timer);
    timer = null;
    const link = readLink(location.hash, settings, (id) => Boolean(document.getElementById(id)));
    const target = explorers.find(({ setting }) => setting.id === link?.at) ?? explorers[0];
    if (link) {
      // A link may be from before one explorer followed another, and have a value for the follower alone.
      for (const { id, leader } of settings.filter((setting) => setting.leader)) {
        const led = Object.entries(link.texts.get(id) ?? {}).filter(([name]) => isLed(published(id), name));
        link.texts.set(leader, { ...Object.fromEntries(led), ...link.texts.get(leader) });
      }
      for (const explorer of explorers) explorer.useLink(link.texts.get(explorer.setting.id));
      if (link.problem) target.refuseLink(link.problem);
      // In a frame, scrolling would move the page around it too.
      if (history.state !== VISITED && EMBEDDED === null)
        scrollTo((!link.problem && document.getElementById(link.at)) || target.root);
      history.replaceState(VISITED, "");
    } else if (changes().some(([, texts]) => Object.keys(texts).length)) {
      record(document.querySelector(":target")?.id); // A link to a section has taken the settings' place.
    }
    // The one that the reader came for answers first, and those that must run cells come last.
    const sealed = explorers.filter(({ setting }) => setting.module);
    for (const explorer of new Set([target, ...sealed, ...explorers])) explorer.refresh();
  }

  if (!explorers.length) return [];
  followAddress();
  window.addEventListener("hashchange", followAddress);
  return explorers;
}

/** The text above it moves when its fonts arrive, so go there again once they have. */
function scrollTo(part) {
  part.closest("details")?.setAttribute("open", "");
  const go = () => part.scrollIntoView({ behavior: "instant" });
  go();
  if (document.readyState === "complete") return;
  window.addEventListener("load", () => document.fonts.ready.then(go));
}
