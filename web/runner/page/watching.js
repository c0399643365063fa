// Runs programs for the watcher, the worker that draws them, and passes on all that they write.
import { MARK } from "../printed.js";
import { Languages } from "./languages.js";
import { FETCHED, fetchRuntime } from "./runtimes.js";
import { tidy } from "./sandbox.js";

/** @import { Asking, Progress } from "./languages.js" */
/** @import { SandboxedWorker } from "./sandbox.js" */

const SILENT_SECONDS = 40;
const MOST_BYTES = 1 << 30; // of one run, with its tracer's messages
const MOST_INTERPRETERS = 2; // one for a pass over the whole run, and one for the steps on show
const GRACE = 1500; // milliseconds, for a Python run that is no longer wanted: a new interpreter takes longer to start

/** Python's interpreters, each of which serves one run after another. */
class Interpreters {
  /** @type {SandboxedWorker[]} */
  idle = [];
  /** @type {{ resolve(worker: SandboxedWorker): void, reject(error: unknown): void }[]} */
  waiting = [];
  count = 0;
  starting = 0;

  /** @param {Languages} languages */
  constructor(languages) {
    this.languages = languages;
  }

  /** @returns {Promise<SandboxedWorker>} Whichever is free first. */
  take() {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.serve();
    });
  }

  serve() {
    while (this.idle.length > 0 && this.waiting.length > 0) this.waiting.shift()?.resolve(/** @type {SandboxedWorker} */ (this.idle.pop()));
    if (this.waiting.length > this.starting && this.count < MOST_INTERPRETERS) this.add();
  }

  async add() {
    this.count++;
    this.starting++;
    try {
      this.idle.push(await this.languages.start("python"));
    } catch (error) {
      this.count--;
      for (const { reject } of this.waiting.splice(0)) reject(error);
    }
    this.starting--;
    this.serve();
  }

  /**
   * @param {SandboxedWorker} worker
   * @param {boolean} isSpent
   */
  giveBack(worker, isSpent) {
    if (isSpent) {
      worker.end();
      this.count--;
    } else {
      this.idle.push(worker);
    }
    this.serve();
  }
}

class Watching extends Languages {
  interpreters = new Interpreters(this);

  /**
   * @param {Order} order
   * @param {AbortSignal} unwanted
   * @param {(piece: Uint8Array) => void} pass
   * @returns {Promise<Ran>}
   */
  async run(order, unwanted, pass) {
    if (order.language !== "python") return this.runCompiled(order, streaming(unwanted, 0, pass));
    const worker = await this.interpreters.take();
    const ran = await streaming(unwanted, GRACE, pass)(worker, order);
    this.interpreters.giveBack(worker, Boolean(ran.spent));
    return ran;
  }
}

/**
 * @param {AbortSignal} unwanted
 * @param {number} grace
 * @param {(piece: Uint8Array) => void} pass
 * @returns {Asking}
 */
const streaming = (unwanted, grace, pass) => (worker, message) =>
  new Promise((resolve) => {
    if (unwanted.aborted) return resolve({ end: "ended" });
    unwanted.onabort = () => setTimeout(resolve, grace, { end: "ended", spent: true });
    let bytes = 0;
    /** @param {any} data */
    function read(data) {
      if (!(data?.piece instanceof Uint8Array)) return tidy(data);
      bytes += data.piece.length;
      if (bytes > MOST_BYTES) return /** @type {Ran} */ ({ end: "limited", cause: "it has written more than can be watched", spent: true });
      pass(data.piece);
      return /** @type {Ran} */ ({ end: "running" });
    }
    worker.ask(message, SILENT_SECONDS, read, { sinceNews: true }).then((ran) => {
      const cause = `nothing was heard from it for ${SILENT_SECONDS} seconds: one line takes that long, or memory has run out`;
      resolve(ran.end === "hung" ? { end: "limited", cause, spent: true, lost: true } : ran);
    });
  });

let watching = new Watching();

/**
 * Each order comes with a line of its own. That carries the output, and then null. Anything sent back ends the run.
 * @param {MessageEvent} event
 * @param {Progress} progress
 */
async function answer({ data, ports: [line] }, progress) {
  const unwanted = new AbortController();
  const current = watching;
  line.onmessage = () => unwanted.abort();
  current.progress = progress;
  /** @param {Uint8Array} piece */
  const pass = (piece) => void (unwanted.signal.aborted || line.postMessage(piece, [piece.buffer]));
  /** @type {Ran} */
  const ran = await current.run(JSON.parse(data), unwanted.signal, pass).catch((error) => ({ end: "refused", cause: error.message }));
  const { end, cause, errors, missing } = ran;
  pass(new TextEncoder().encode(`${MARK}${JSON.stringify({ ran: { end, cause, errors, missing, line: ran.line } })}\n`));
  line.postMessage(null);
  line.close();
  // If memory has run out, the whole frame has died.
  if (ran.lost && current === watching) {
    current.sandbox.close();
    watching = new Watching();
  }
}

/**
 * Returns the watcher's program, and its line for orders.
 * @param {Progress} progress
 */
export async function serveWatcher(progress) {
  const [program] = await fetchRuntime("watcher", progress);
  progress(FETCHED);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (event) => answer(event, progress);
  return { module: await WebAssembly.compile(await program.arrayBuffer()), orders: port2 };
}
