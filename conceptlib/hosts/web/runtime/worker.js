// Python, off the page's own thread. The worker's name is the runtime's address, and each message is a request.

async function fetchArchive(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** An import cannot wait for a promise, so this holds the worker up until the file is here. */
function fetchNow(address) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", address, false);
  request.send();
  return request.response;
}

async function startPython(runtime) {
  const [pyodide, ...archives] = await Promise.all([
    import(`${runtime}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: runtime })),
    fetchArchive(`${runtime}packages.pack`),
    fetchArchive(new URL("engine.pack", import.meta.url)),
  ]);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip");
  const unpacker = (address) => (extractDir) => pyodide.unpackArchive(fetchNow(address), "zip", { extractDir });
  pyodide.registerJsModule("site_files", { unpack_data_into: unpacker(new URL("data.zip", import.meta.url)) });
  pyodide.pyimport("conceptlib.hosts.worker.on_demand").install(unpacker(`${runtime}rest.zip`));
  return pyodide.pyimport("conceptlib.hosts.worker.requests").answer;
}

/** When its WebAssembly cannot be fetched or compiled, Pyodide logs that and waits for ever. This rejects instead. */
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

// This does not wait for a first message, which a page that is busy drawing itself would be slow to send.
const started = Promise.race([startFailure(), startPython(self.name)]);

self.onmessage = async ({ data }) => {
  let answer;
  try {
    answer = await started;
    self.postMessage({ id: data.id, reply: data.request ? answer(data.request) : "null" });
  } catch (error) {
    self.postMessage({ id: data.id, error: String(error.message ?? error), fatal: !answer });
  }
};
