// The state of a page's explorers, in its address: #v=1&at=ID&ID.CONTROL=TEXT. docs/links.md gives the format.
// A link is only ever read as text for controls to check.

const LINK_VERSION = "1";
const LONGEST_LINK = 20000;

/**
 * What a fragment says, or null if it is an ordinary anchor. `problem` is set if it cannot be used.
 * @param {string} fragment
 * @param {Setting[]} settings
 * @param {(id: string) => boolean} onPage
 */
export function readLink(fragment, settings, onPage) {
  if (!fragment.includes("=")) return null;
  const fields = new URLSearchParams(fragment.slice(1, LONGEST_LINK));
  const link = { at: fields.get("at"), texts: new Map(), problem: null };
  for (const [key, text] of fields) {
    if (key === "v" || key === "at") continue;
    const [id, name, extra] = key.split(".");
    const setting = settings.find((candidate) => candidate.id === id);
    link.at ??= id;
    if (extra === undefined && Object.hasOwn(setting?.controls ?? {}, name)) {
      link.texts.set(id, { ...link.texts.get(id), [name]: text });
    } else link.problem = "It names a control that this page does not have.";
  }
  if (link.at && !onPage(link.at)) link.problem ??= "It names no explorer or section of this page.";
  if (fields.get("v") !== LINK_VERSION) link.problem = "It is cut short, or from another edition.";
  if (fragment.length > LONGEST_LINK) link.problem = "It is too long.";
  if (link.problem) link.texts.clear();
  return link;
}

/** `changes` lists each explorer's id with the text of the controls that differ from its start. */
export function writeLink(changes, at) {
  const fields = changes.flatMap(([id, texts]) => Object.entries(texts).map(([name, text]) => [`${id}.${name}`, text]));
  const query = new URLSearchParams([["v", LINK_VERSION], ...(at ? [["at", at]] : []), ...fields]);
  return `#${query.toString().replaceAll("%2C", ",")}`;
}
