/** The bundled text of runtime/worker.js, which bundle.mjs supplies. */
declare const WORKER_SOURCE: string;

// From Sphinx's own scripts, on the search page.
declare const Search: any;
declare const Stemmer: any;
declare const stopwords: string[];
declare function splitQuery(query: string): string[];
