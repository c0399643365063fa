// A frame with no origin and no network, and the workers inside it.

const POLICY = `default-src 'none'; worker-src blob:; script-src 'wasm-unsafe-eval' '${BUILT.frame.hash}'`;
const META = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;

// The frame inherits the site's policy too. The first of these works offline, and the second where that policy lacks our hash.
const DOCUMENTS = [
  `<!doctype html>${META}<script>${BUILT.frame.script}</script>`,
  `<!doctype html><script src="${BUILT.frame.file}"></script>${META}`,
];

export class Sandbox {
  /** @type {Promise<Window> | undefined} */
  opened;
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  /** @type {Set<SandboxedWorker>} */
  workers = new Set();
  isClosed = false;

  /** @param {string | Blob} script */
  async start(script) {
    this.opened ??= this.open();
    const inside = await this.opened;
    if (this.isClosed) throw new Error("It was stopped.");
    return new SandboxedWorker(inside, script, this.workers);
  }

  async open() {
    for (const srcdoc of DOCUMENTS) {
      if (this.isClosed) break;
      const frame = Object.assign(document.createElement("iframe"), { srcdoc, hidden: true });
      frame.setAttribute("sandbox", "allow-scripts");
      this.frame = frame;
      if ((await becomesReady(frame)) && frame.contentWindow) return frame.contentWindow;
      frame.remove();
    }
    throw new Error("This site's content policy does not let a program run in the page.");
  }

  close() {
    this.isClosed = true;
    for (const worker of this.workers) worker.end();
    this.frame?.remove();
  }
}

/**
 * Adds a frame to the page, and reports whether its script has run.
 * @param {HTMLIFrameElement} frame
 */
async function becomesReady(frame) {
  const lateness = 2000; // of its message, after it has loaded
  const listening = new AbortController();
  const ready = new Promise((resolve) => {
    addEventListener("message", ({ source }) => source === frame.contentWindow && resolve(true), { signal: listening.signal });
  });
  document.documentElement.append(frame);
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  const isReady = await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, lateness, false))]);
  listening.abort();
  return isReady;
}

/** A worker in the sandbox. */
export class SandboxedWorker {
  line = new MessageChannel();
  control = new MessageChannel();

  /**
   * @param {Window} inside
   * @param {string | Blob} script
   * @param {Set<SandboxedWorker>} living
   */
  constructor(inside, script, living) {
    this.living = living;
    living.add(this);
    inside.postMessage(script, "*", [this.control.port2, this.line.port2]);
  }

  /**
   * @param {object} message
   * @param {number} seconds
   * @param {(data: any) => Ran} [read]
   * @param {{ sinceNews?: boolean }} [limit] The seconds may count from its last news, and not from now.
   * @returns {Promise<Ran>}
   */
  ask(message, seconds, read = tidy, { sinceNews = false } = {}) {
    return new Promise((resolve) => {
      /** @type {Ran} */
      let latest = { end: "running" };
      const wait = () => setTimeout(() => resolve({ ...latest, end: "hung" }), seconds * 1000);
      let timer = wait();
      /** @param {Ran} news */
      const hear = (news) => {
        latest = news;
        if (news.end === "running" && !sinceNews) return;
        clearTimeout(timer);
        if (news.end === "running") timer = wait();
        else resolve(news);
      };
      this.line.port1.onmessage = ({ data }) => hear(read(data));
      // A worker that has started reports its own errors, so this is a script that could not be read.
      this.control.port1.onmessage = ({ data }) => hear(tidy({ ...data, end: "unreadable", spent: true }));
      this.line.port1.postMessage(message);
    });
  }

  end() {
    this.living.delete(this);
    this.control.port1.postMessage("end");
    this.control.port1.onmessage = null;
    this.line.port1.close();
  }
}

/**
 * Nothing that comes out of the sandbox is trusted to have the right type, or a sensible size.
 * @param {any} data
 * @returns {Ran}
 */
export function tidy(data) {
  const text = (/** @type {unknown} */ value, /** @type {number} */ most) => (typeof value === "string" ? value.slice(0, most) : undefined);
  const longestOutput = 2 << 20;
  return {
    end: ["running", "ended", "unreadable", "lacking"].includes(data?.end) ? data.end : "crashed",
    cause: text(data?.cause, 500)?.replace(/^Uncaught /, ""),
    line: Number.isSafeInteger(data?.line) ? data.line : 0,
    missing: text(data?.missing, 500),
    output: text(data?.output, longestOutput),
    errors: text(data?.errors, longestOutput),
    read: Array.isArray(data?.read) ? data.read.slice(0, 10).map((/** @type {unknown} */ name) => text(name, 100) ?? "") : [],
    spent: data?.spent === true,
  };
}
