// Usage: node bundle.mjs site|jupyter NODE_MODULES FOLDER
// Bundles one host's scripts and style sheets, from hosts/web into the folder.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [host, modules, folder] = process.argv.slice(2);
const { buildSync } = createRequire(resolve(modules) + "/")("esbuild");
const BUILDS = {
  // A page that is opened from a file may load classic scripts only.
  site: [
    { format: "iife", entryPoints: ["page.js", "page.css"] },
    { format: "iife", entryPoints: ["editor/editor.js"], globalName: "conceptlibEditor" },
    { format: "esm", entryPoints: ["runtime/worker.js"] },
  ],
  jupyter: [{ format: "esm", entryPoints: ["jupyter/*"] }],
};

for (const build of BUILDS[host]) {
  buildSync({
    ...build,
    absWorkingDir: fileURLToPath(new URL("../../web", import.meta.url)),
    nodePaths: [resolve(modules)],
    outdir: resolve(folder),
    entryNames: "[name]",
    bundle: true,
    minify: true,
    target: ["chrome114", "firefox125", "safari17"],
  });
}
