// Starts Pyodide in a worker, from a host that may give any file any type, and may or may not compress it.

const GZIP = 0x1f; // The first byte of a gzipped file, and of none of ours once it is inflated.
const NEWLINE = 0x0a;

/** Pyodide, with numpy and the files of any further packs in its working folder. */
export function loadPython(runtime, ...packs) {
  return Promise.race([startFailure(), start(runtime, [`${runtime}packages.pack`, ...packs])]);
}

async function start(runtime, packs) {
  const ready = {
    [`${runtime}pyodide.asm.wasm`]: download(`${runtime}pyodide.asm.wasm.pack`, "application/wasm"),
    [`${runtime}python_stdlib.zip`]: download(`${runtime}python_stdlib.zip.pack`),
  };
  // Pyodide fetches these two itself, and has no option for the first.
  const plainFetch = self.fetch;
  self.fetch = (address, options) => ready[String(address)] ?? plainFetch(address, options);
  const contents = Promise.all(packs.map(async (address) => (await download(address)).arrayBuffer()));
  const fsInit = async (FS) => (await contents).forEach((content) => unpack(new Uint8Array(content), FS));
  const starting = Promise.all([
    importAnyType(`${runtime}pyodide.mjs`),
    importAnyType(`${runtime}pyodide.asm.mjs.pack`),
  ]).then(([{ loadPyodide }, asm]) => loadPyodide({ indexURL: runtime, createPyodideModule: asm.default, fsInit }));
  const [pyodide] = await Promise.all([starting, contents, ...Object.values(ready)]);
  self.fetch = plainFetch;
  return pyodide;
}

/** A file with the type that it should have. A pack is inflated, unless its host had the browser do that already. */
export async function download(address, type = "application/octet-stream") {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  const [sample, body] = response.body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  reader.cancel();
  const plain = value[0] === GZIP ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  return new Response(plain, { headers: { "Content-Type": type } });
}

export async function importAnyType(address) {
  const source = await (await download(address)).arrayBuffer();
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** Write out what `joined` in precompile.py made. Python's zipfile would take many times as long. */
function unpack(bytes, FS) {
  let at = bytes.indexOf(NEWLINE) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = name.startsWith("/") ? name : `${FS.cwd()}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}

/** When its WebAssembly cannot be compiled, Pyodide logs that and waits for ever. This rejects instead. */
function startFailure() {
  return new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...parts) => {
      const instance = instantiate(...parts);
      instance.catch(reject);
      return instance;
    };
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      reject(event.reason);
    };
  });
}
