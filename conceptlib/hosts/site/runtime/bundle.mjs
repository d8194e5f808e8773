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
  const text = (file) =>
    JSON.stringify(bundle({ format: "esm", entryPoints: [file], write: false }).outputFiles[0].text);
  const define = {
    WORKER_SOURCE: text("runtime/worker.js"),
    SANDBOX_WORKER: text("marking/sandbox-worker.js"),
    SANDBOX_FRAME: text("marking/sandbox-frame.js"),
  };
  // A page that is opened from a file may load classic scripts only.
  bundle({ format: "iife", entryPoints: ["page.js", "page.css", "theme/search.js", "marking/marking.js"], define });
  bundle({ format: "esm", entryPoints: ["editor/editor.js"] });
} else {
  bundle({ format: "esm", entryPoints: ["jupyter/*"] });
}
