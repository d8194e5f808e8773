// One explorer alone, for a frame in another page: PAGE.html?embed=ID.
import { element } from "../common/dom.js";

export const EMBEDDED = new URLSearchParams(location.search).get("embed");

/** An address of the whole page. */
export function pageAddress(fragment) {
  const address = new URL(fragment, location.href);
  address.searchParams.delete("embed");
  return address;
}

/** The HTML that shows an explorer as it now is. On a narrower page, the frame scrolls. */
export function snippet(root, fragment) {
  const address = pageAddress(fragment);
  address.search = `embed=${root.id}`;
  const size = { width: "100%", height: Math.ceil(root.offsetHeight / 10) * 10 + 40 };
  const look = { style: "border: 0; max-width: 900px", allow: "fullscreen; clipboard-write", loading: "lazy" };
  return element("iframe", { src: address.href, title: root.ariaLabel, ...size, ...look }).outerHTML;
}

/** Before anything is drawn. */
export function hidePageEarly() {
  document.documentElement.classList.toggle("cl-embedded", EMBEDDED !== null);
}

/** Leave the page with that explorer only, or with those that it follows as well. */
export function isolateExplorer() {
  if (EMBEDDED === null) return;
  const explorers = [...document.querySelectorAll(".explorer[id]")];
  const wanted = explorers.find(({ id }) => id === EMBEDDED);
  const leader = JSON.parse(wanted?.getAttribute("data-setting") ?? "{}").leader;
  const kept = explorers.filter((root) => root === wanted || root.id === leader);
  for (const root of explorers) if (!kept.includes(root)) root.remove();
  for (const root of kept) {
    root.classList.add("cl-alone");
    root.closest("details")?.setAttribute("open", "");
  }
  const known = explorers.map(({ id }) => id).join(", ") || "none";
  const missing = wanted ? "" : `This page has no explorer called “${EMBEDDED}”. It has: ${known}. `;
  const home = { href: pageAddress(wanted ? `#${wanted.id}` : "").href, target: "_blank" };
  document.body.append(element("p", { class: "cl-alone cl-from" }, missing, element("a", home, document.title)));
}
