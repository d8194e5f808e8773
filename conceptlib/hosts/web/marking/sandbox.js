// A fresh Python for one student's code. Its frame has no origin, so it can reach neither this page nor its storage,
// and its policy forbids every request.
import { element } from "../common/dom.js";
import { download as fetchFile } from "../runtime/load-python.js";
import { EDITION, RUNTIME } from "../runtime/places.js";
import { Unavailable } from "../runtime/python.js";

export const LONGEST_RUN = 10; // seconds for one function's trials.
const LONGEST_START = 120;
const LONGEST_RECORD = 2_000_000;
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
const RUNTIME_FILES =
  "pyodide.mjs pyodide.asm.mjs.pack pyodide.asm.wasm.pack python_stdlib.zip.pack packages.pack pyodide-lock.json rest.zip";

let fetching;

/** Fetched and inflated once, for all the sandboxes. */
function files() {
  const addresses = [
    ...RUNTIME_FILES.split(" ").map((name) => RUNTIME + name),
    ...["engine.pack", "data.zip"].map((name) => EDITION + name),
  ];
  const entry = async (address) => /** @type {const} */ ([address, await (await fetchFile(address)).blob()]);
  return (fetching ??= Promise.all(addresses.map(entry)).then((entries) => new Map(entries)));
}

export class Sandbox {
  async start() {
    const places = { runtime: RUNTIME, edition: EDITION };
    const setup = { source: SANDBOX_WORKER, places, files: await files().catch(() => null) };
    const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SANDBOX_FRAME}</script>`;
    this.frame = element("iframe", { sandbox: "allow-scripts", srcdoc, hidden: "" });
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.frame.onload = () => this.frame.contentWindow.postMessage(setup, "*", [port2]);
    document.body.append(this.frame);
    if (setup.files && (await this.ask(null, LONGEST_START)).reply) return;
    this.end();
    throw new Unavailable();
  }

  ask(request, seconds) {
    let timer;
    return new Promise((resolve) => {
      timer = setTimeout(() => resolve({ late: true }), 1000 * seconds);
      this.port.onmessage = ({ data }) => resolve(data ?? {});
      this.port.postMessage({ request: request && JSON.stringify(request) });
    }).finally(() => clearTimeout(timer));
  }

  /** What the function did, as `outcomes.record` writes it, and what went wrong if it did not finish. */
  async run(code, trials) {
    if (!this.frame) await this.start();
    const { reply, late } = await this.ask({ kind: "try_code", code, ...trials }, LONGEST_RUN);
    try {
      const recorded = reply.length <= LONGEST_RECORD && JSON.parse(reply);
      if (typeof recorded === "string") return { recorded };
    } catch {} // The student's code can send anything.
    this.end();
    const fault = late ? `was stopped after ${LONGEST_RUN} seconds` : "stopped Python, or returned too much";
    return { recorded: JSON.stringify({ error: `The code ${fault}.` }), fault };
  }

  /** The worker ends with its frame. */
  end() {
    this.port?.close();
    this.frame?.remove();
    this.frame = null;
  }
}
