// Where the site keeps its files. The page's own script tag tells.
const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript);

/** The folder of this edition's scripts and engine. */
export const EDITION = new URL(".", ownScript.src).href;

/** The folder of the libraries that the site carries. */
export const RUNTIME = new URL(`../${ownScript.dataset.runtime}/`, EDITION).href;

/** The path of the book on its host. */
export const BOOK_PATH = new URL("../../", EDITION).pathname;
