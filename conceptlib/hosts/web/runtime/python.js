// The page's one Python worker. It starts at the first request, so a page that asks nothing loads nothing.
import { EDITION, RUNTIME } from "./places.js";

// A browser refuses a worker that its host does not call JavaScript, so the bundler puts the source in here.
const WORKER = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Milliseconds, after which a reader is offered a way to stop their code. */
export const STOP_OFFERED = 600;

/** Python could not start. The message says what the reader can do. */
export class Unavailable extends Error {
  constructor() {
    const local = location.protocol === "file:";
    const reason = local ? "A page opened from a file cannot run Python" : "Python could not start";
    super(`${reason}. ${local ? "Serve the book with make serve." : "Reload the page to try again."}`);
  }
}

export function pythonFault(error) {
  if (error instanceof Unavailable) return error.message;
  console.error(error);
  return `This page has a fault: ${error.message.trim().split("\n").at(-1)}`;
}

/** The worker was stopped while this request waited. */
export class Stopped extends Error {}

class Python {
  worker = null;
  requests = new Map();
  count = 0;
  isUp = false;
  failed = location.protocol === "file:";

  start() {
    try {
      this.worker = new Worker(WORKER, {
        type: "module",
        name: JSON.stringify({ runtime: RUNTIME, edition: EDITION }),
      });
    } catch {
      throw new Unavailable();
    }
    this.worker.onerror = () => this.fail();
    this.worker.onmessage = ({ data }) => {
      if (data.fatal) return this.fail();
      this.isUp = true;
      const { resolve, reject } = this.requests.get(data.id);
      this.requests.delete(data.id);
      if (data.error) reject(new Error(data.error));
      else resolve(JSON.parse(data.reply));
    };
  }

  /** Send a request to `conceptlib.hosts.worker.requests`. With none, just wait until Python is up. */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.failed) throw new Unavailable();
      if (!this.worker) this.start();
      this.requests.set(++this.count, { resolve, reject });
      this.worker.postMessage({ id: this.count, request: request && JSON.stringify(request) });
    });
  }

  /** End whatever Python is doing. The next request starts it afresh. */
  stop(reason = new Stopped()) {
    this.worker?.terminate();
    this.worker = null;
    this.isUp = false;
    for (const { reject } of this.requests.values()) reject(reason);
    this.requests.clear();
  }

  fail() {
    this.failed = true;
    this.stop(new Unavailable());
  }
}

export const python = new Python();
