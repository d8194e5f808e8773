// Python, off the page's own thread. The worker's name says where its files are, and each message is a request.
import { loadPython } from "./load-python.js";

/** An import cannot wait for a promise, so this holds the worker up until the file is here. */
function fetchNow(address) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", address, false);
  request.send();
  return request.response;
}

async function startPython({ runtime, edition }) {
  const pyodide = await loadPython(runtime, `${edition}engine.pack`);
  const unpacker = (address) => (extractDir) => pyodide.unpackArchive(fetchNow(address), "zip", { extractDir });
  pyodide.registerJsModule("site_files", { unpack_data_into: unpacker(`${edition}data.zip`) });
  pyodide.pyimport("conceptlib.hosts.worker.on_demand").install(unpacker(`${runtime}rest.zip`));
  return pyodide.pyimport("conceptlib.hosts.worker.starting").start();
}

// This does not wait for a first message, which a page that is busy drawing itself would be slow to send.
const started = startPython(JSON.parse(self.name));

self.onmessage = async ({ data }) => {
  let answer;
  try {
    answer = await started;
    self.postMessage({ id: data.id, reply: data.request ? answer(data.request) : "null" });
  } catch (error) {
    self.postMessage({ id: data.id, error: String(error.message ?? error), fatal: !answer });
  }
};
