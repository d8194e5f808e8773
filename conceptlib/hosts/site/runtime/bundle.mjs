// Usage: node bundle.mjs site|jupyter NODE_MODULES FOLDER
// Bundles one host's scripts and style sheets, from hosts/web into the folder.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [host, modules, folder] = process.argv.slice(2);
const { buildSync } = createRequire(resolve(modules) + "/")("esbuild");
const bundle = (options) =>
  buildSync({
    absWorkingDir: fileURLToPath(new URL("../../web", import.meta.url)),
    nodePaths: [resolve(modules)],
    outdir: resolve(folder),
    entryNames: "[name]",
    bundle: true,
    minify: true,
    target: ["chrome114", "firefox125", "safari17"],
    ...options,
  });

if (host === "site") {
  const [worker] = bundle({ format: "esm", entryPoints: ["runtime/worker.js"], write: false }).outputFiles;
  const define = { WORKER_SOURCE: JSON.stringify(worker.text) };
  // A page that is opened from a file may load classic scripts only.
  bundle({ format: "iife", entryPoints: ["page.js", "page.css", "theme/search.js"], define });
  bundle({ format: "esm", entryPoints: ["editor/editor.js"] });
} else {
  bundle({ format: "esm", entryPoints: ["jupyter/*"] });
}
