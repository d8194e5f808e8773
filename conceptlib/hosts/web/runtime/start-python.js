// The engine in a worker. Each message that the worker gets is a request.
import { loadPython } from "./load-python.js";

/** `readNow` gives the bytes at an address without a promise, for which an import cannot wait. */
export async function startPython({ runtime, edition }, readNow) {
  const pyodide = await loadPython(runtime, `${edition}engine.pack`);
  const unpacker = (address) => (extractDir) => pyodide.unpackArchive(readNow(address), "zip", { extractDir });
  pyodide.registerJsModule("site_files", { unpack_data_into: unpacker(`${edition}data.zip`) });
  pyodide.pyimport("conceptlib.hosts.worker.on_demand").install(unpacker(`${runtime}rest.zip`));
  return pyodide.pyimport("conceptlib.hosts.worker.starting").start();
}

export function answerRequests(started) {
  self.onmessage = async ({ data }) => {
    let answer;
    try {
      answer = await started;
      self.postMessage({ id: data.id, reply: data.request ? answer(data.request) : "null" });
    } catch (error) {
      self.postMessage({ id: data.id, error: String(error.message ?? error), fatal: !answer });
    }
  };
}
