/** The bundled texts of runtime/worker.js and of the marking page's sandbox, which bundle.mjs supplies. */
declare const WORKER_SOURCE: string;
declare const SANDBOX_WORKER: string;
declare const SANDBOX_FRAME: string;

/** Only workers have this. */
declare const FileReaderSync: any;

// From Sphinx's own scripts, on the search page.
declare const Search: any;
declare const DOCUMENTATION_OPTIONS: any;
declare function _highlightText(part: Element, text: string, className: string): void;
declare const Stemmer: any;
declare const stopwords: string[];
declare function splitQuery(query: string): string[];
