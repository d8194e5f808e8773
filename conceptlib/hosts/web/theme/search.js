// Sphinx's search, mended. It ranks whole pages by single words, and quotes text that a reader cannot see.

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
Search._performSearch = (query, ...terms) => {
  const found = [...searchPages(query, ...terms), ...sections(query)].sort((a, b) => a[4] - b[4]);
  const withSections = new Set(found.filter(([, , anchor, kind]) => anchor && !kind).map(([page]) => page));
  // The best is last, and so takes the place of any other result for the same section.
  const best = new Map(found.map((result) => [result[0] + result[2], result]));
  const needed = ([page, , anchor, , score]) => anchor || score >= HEADING || !withSections.has(page);
  return [...best.values()].filter(needed).sort((a, b) => a[4] - b[4]);
};

/** The passage that has most of the query's words. Its formulas are left to the browser's own MathML. */
Search.makeSearchSummary = (html, keywords, anchor) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  const place = page.getElementById(anchor.slice(1)) ?? page.querySelector(".bd-article");
  for (const part of place.querySelectorAll(UNSEEN)) part.remove();
  for (const formula of place.querySelectorAll("mjx-container")) formula.replaceWith(formula.querySelector("math"));
  for (const link of place.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  const wanted = [...keywords];
  const merit = (passage) => {
    const words = stems(passage.textContent).join(" ");
    return wanted.filter((word) => words.includes(word)).length + Number(words.includes(wanted.join(" ")));
  };
  const passages = [...place.querySelectorAll("p")].map((passage) => ({ passage, merit: merit(passage) }));
  const excerpt = document.createElement("p");
  excerpt.className = "context";
  excerpt.append(...(passages.sort((a, b) => b.merit - a.merit)[0]?.passage.childNodes ?? []));
  return excerpt;
};
