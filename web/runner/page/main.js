// The page's side of running a visitor's program. The loader fetches it on first use.
import { asScript } from "./modules.js";
import { fetchRuntime, fetchText } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

/** @import { SandboxedWorker } from "./sandbox.js" */
/** @typedef {(share: number) => void} Progress */

const STRIPPING_SECONDS = 20;
const STARTING_SECONDS = 120;

/** The runs that lead to one verdict. They share a sandbox, which is then thrown away. */
class Test {
  sandbox = new Sandbox();
  /** @type {Promise<SandboxedWorker> | undefined} */
  python;
  /** @type {Promise<SandboxedWorker> | undefined} */
  stripper;
  ranPython = false;
  stripped = { source: "", code: "" };
  /** @type {Progress} */
  progress = () => {};
  abandon = () => {};

  /**
   * @param {Order} order
   * @returns {Promise<Ran>}
   */
  async run(order) {
    if (order.language === "python") return this.runPython(order);
    if (order.language === "typescript" || order.source === this.stripped.source) return this.runTypeScript(order);
    const ran = await this.runJavaScript(order, order.source);
    if (ran.end !== "unreadable" || !BUILT.runtimes.typescript) return ran;
    // A type or two is easily missed.
    const typed = await this.runTypeScript(order).catch(() => ran);
    // Firefox does not say what is wrong with a sandbox's script.
    return typed.end === "unreadable" && ran.line ? ran : typed;
  }

  /**
   * @param {Order} order
   * @param {string} code
   */
  async runJavaScript(order, code) {
    const prelude = await fetchText(BUILT.javascript);
    const linesBefore = prelude.split("\n").length - 1;
    const worker = await this.sandbox.start(`${prelude}self.$program = async function () {${asScript(code)}\n};`);
    const ran = await worker.ask({ ...order, source: "", linesBefore }, order.seconds);
    worker.end();
    if (ran.end !== "unreadable") return ran;
    const line = Math.min(Math.max((ran.line ?? 0) - linesBefore, 0), code.trimEnd().split("\n").length);
    return { ...ran, line, cause: ran.cause || "SyntaxError, of which this browser tells no more" };
  }

  /** @param {Order} order */
  async runTypeScript(order) {
    if (order.source !== this.stripped.source) {
      this.stripper ??= this.startRuntime("typescript");
      const stripped = await (await this.stripper).ask(order, STRIPPING_SECONDS);
      if (stripped.end !== "ended") return stripped;
      this.stripped = { source: order.source, code: stripped.output ?? "" };
    }
    return this.runJavaScript(order, this.stripped.code);
  }

  /** @param {Order} order */
  async runPython(order) {
    this.python ??= this.startRuntime("python");
    const worker = await this.python;
    this.ranPython = true;
    const ran = await worker.ask(order, order.seconds);
    if (ran.spent || ran.end === "hung") {
      worker.end();
      this.python = undefined;
    }
    return ran;
  }

  /** @param {"python" | "typescript"} language */
  async startRuntime(language) {
    const [script, ...files] = await fetchRuntime(language, (share) => this.progress(share));
    this.progress(1);
    const worker = await this.sandbox.start(script);
    const started = await worker.ask({ files }, STARTING_SECONDS);
    if (started.end !== "ended") throw new Error(`This browser could not start the language (${started.cause ?? "it took too long"}).`);
    return worker;
  }
}

let test = new Test();

/**
 * Both the order and the result are JSON. Nothing is told of progress after the result.
 * @param {string} order
 * @param {Progress} progress
 */
async function run(order, progress) {
  const current = test;
  current.progress = progress;
  const running = new Promise((resolve, reject) => {
    current.abandon = () => reject(new Error("It was stopped."));
    current.run(JSON.parse(order)).then(resolve, reject);
  });
  const ran = await running.catch((error) => ({ end: "refused", cause: error.message }));
  current.progress = () => {};
  return JSON.stringify(ran);
}

/**
 * Ends whatever is running.
 * @param {boolean} again Another test is likely, so Python is started for it now.
 */
function end(again) {
  const ended = test;
  ended.abandon();
  ended.sandbox.close();
  test = new Test();
  const next = test;
  if (!again || !ended.ranPython) return;
  next.python = next.startRuntime("python");
  next.python.catch(() => (next.python = undefined));
}

Object.assign(self, { workingsRunner: { run, end } });
