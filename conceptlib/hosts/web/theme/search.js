// Sphinx's search, mended. It ranks whole pages by single words, quotes text that a reader cannot see, and
// downloads every page that it finds.

const DEFINITION = 100; // Sphinx gives a page up to 15 points, and a name in the library up to 26.
const HEADING = 16;
const UNSEEN = "[hidden], noscript, script, style, details, .headerlink, .explorer, .onlyprint, .toctree-wrapper";

/** @type {[term: string, page: string, section: string][]} */
const definitions = JSON.parse(document.currentScript.dataset.definitions);
const stemmer = new Stemmer();

function stems(text) {
  const words = splitQuery(text.toLowerCase().replace(/['’]s\b/g, ""));
  return words.filter((word) => !stopwords.includes(word)).map((word) => stemmer.stemWord(word));
}

/** The section that defines a term of the glossary, and those with every word of the query in their headings. */
function sections(query) {
  const { alltitles, docnames, filenames, titles } = Search._index;
  const wanted = stems(query);
  const defining = definitions.filter(([term]) => stems(term).join() === wanted.join());
  return Object.entries(alltitles).flatMap(([heading, places]) => {
    const words = stems(heading);
    const share = wanted.every((word) => words.includes(word)) ? wanted.length / words.length : 0;
    return places.flatMap(([file, id]) => {
      const defines = defining.some(([, page, section]) => page === docnames[file] && section === id);
      if (!defines && !share) return [];
      const title = id ? `${titles[file]} > ${heading}` : heading;
      const score = defines ? DEFINITION : HEADING + 10 * share;
      return [[docnames[file], title, id ? `#${id}` : "", null, score, filenames[file]]];
    });
  });
}

const searchPages = Search._performSearch;
Search._performSearch = (query, keywords, excluded, highlights, objects) => {
  quoteWhenNear([...keywords], highlights);
  const pages = searchPages(query, keywords, excluded, highlights, objects);
  const found = [...pages, ...sections(query)].sort((a, b) => a[4] - b[4]);
  const withSections = new Set(found.filter(([, , anchor, kind]) => anchor && !kind).map(([page]) => page));
  // The best is last, and so takes the place of any other result for the same section.
  const best = new Map(found.map((result) => [result[0] + result[2], result]));
  const needed = ([page, , anchor, , score]) => anchor || score >= HEADING || !withSections.has(page);
  return [...best.values()].filter(needed).sort((a, b) => a[4] - b[4]);
};

/** Give a result its excerpt once the reader has scrolled near it. A name in the library has its description instead. */
function quoteWhenNear(wanted, highlights) {
  if (!DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY) return;
  DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;
  async function quote({ target, isIntersecting }) {
    if (!isIntersecting) return;
    near.unobserve(target);
    const { href, hash } = target.querySelector("a");
    const response = await fetch(href).catch(() => null); // A page that is opened from a file may fetch nothing.
    if (response?.ok) target.append(excerptOf(await response.text(), wanted, hash));
    for (const term of highlights) _highlightText(target, term, "highlighted");
  }
  const near = new IntersectionObserver((entries) => entries.forEach(quote), { rootMargin: "200px" });
  new MutationObserver((changes) => {
    const items = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    for (const item of items) if (item instanceof Element && item.childElementCount === 1) near.observe(item);
  }).observe(Search.output, { childList: true });
}

/** The passage that has most of the query's words. Its formulas are left to the browser's own MathML. */
function excerptOf(html, wanted, anchor) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const place = page.getElementById(anchor.slice(1)) ?? page.querySelector(".bd-article");
  for (const part of place.querySelectorAll(UNSEEN)) part.remove();
  for (const formula of place.querySelectorAll("mjx-container")) formula.replaceWith(formula.querySelector("math"));
  for (const link of place.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  const merit = (passage) => {
    const words = stems(passage.textContent).join(" ");
    return wanted.filter((word) => words.includes(word)).length + Number(words.includes(wanted.join(" ")));
  };
  const passages = [...place.querySelectorAll("p")].map((passage) => ({ passage, merit: merit(passage) }));
  const excerpt = document.createElement("p");
  excerpt.className = "context";
  excerpt.append(...(passages.sort((a, b) => b.merit - a.merit)[0]?.passage.childNodes ?? []));
  return excerpt;
}
