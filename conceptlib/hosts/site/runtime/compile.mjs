// Usage: node compile.mjs PYODIDE_URL FUNCTION ARCHIVE...
// Runs a function of precompile.py in the browser's Python, and puts what it makes in the current folder.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const [address, task, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(address);
// Byte code is smaller without the column of each step, which only a traceback with the source at hand could show.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const { FS } = pyodide;
for (const folder of ["/in", "/out"]) FS.mkdir(folder);
for (const file of archives) FS.writeFile(`/in/${basename(file)}`, readFileSync(file));
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
pyodide.globals.get(task)();
for (const name of FS.readdir("/out")) if (!name.startsWith(".")) writeFileSync(name, FS.readFile(`/out/${name}`));
