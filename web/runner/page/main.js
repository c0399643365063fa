// The page's side of running a visitor's program. The loader fetches it on first use.
import { fetchPrelude, fetchRuntime, keepJavaScript } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

/** @import { SandboxedWorker } from "./sandbox.js" */
/** @typedef {(share: number) => void} Progress */
/** @typedef {Ran & { compiled?: import("../compile/compile.js").Compiled, needsTypeScript?: boolean }} Compiling */

const COMPILING_SECONDS = 60;
const STARTING_SECONDS = 120;

/** The runs that lead to one verdict. They share a sandbox, which is then thrown away. */
class Test {
  sandbox = new Sandbox();
  /** @type {Promise<SandboxedWorker> | undefined} */
  python;
  /** @type {{ parser?: Promise<SandboxedWorker>, typescript?: Promise<SandboxedWorker> }} */
  compilers = {};
  ranPython = false;
  /** @type {{ key: string, result: Compiling } | undefined} */
  compiled;
  /** @type {Progress} */
  progress = () => {};
  abandon = () => {};

  /**
   * @param {Order} order
   * @returns {Promise<Ran>}
   */
  async run(order) {
    if (order.language === "python") return this.runPython(order);
    const [compiling, prelude] = await Promise.all([this.compile(order), fetchPrelude()]);
    if (!compiling.compiled) return compiling;
    const { script, ...facts } = compiling.compiled;
    const worker = await this.sandbox.start(new Blob([prelude.script, `self.$modules = ${script};`]));
    const ran = await worker.ask({ ...order, ...facts, source: "", linesBefore: prelude.lines }, order.seconds);
    worker.end();
    if (ran.end !== "unreadable") return ran;
    // Our parser has read it. Firefox does not say what is wrong with a sandbox's script.
    const line = facts.lines[(ran.line ?? 0) - prelude.lines - 1];
    return { end: "lacking", cause: `syntax that this browser knows (${ran.cause || "it tells no more"})`, line };
  }

  /**
   * Most runs of a test are of the same text, which is compiled once.
   * @param {Order} order
   */
  async compile(order) {
    const job = { ...order, input: "", arguments: [] };
    const key = JSON.stringify(job);
    if (this.compiled?.key === key) return this.compiled.result;
    let result = await this.compileWith(order.language === "typescript" ? "typescript" : "parser", job);
    if (result.needsTypeScript) {
      const typed = this.compileWith("typescript", job);
      // With no line at fault, it is a helper file that needs TypeScript.
      result = await (result.line ? typed.catch(() => result) : typed);
    }
    this.compiled = { key, result };
    return result;
  }

  /**
   * @param {"parser" | "typescript"} compiler
   * @param {Order} job
   * @returns {Promise<Compiling>}
   */
  async compileWith(compiler, job) {
    const worker = await (this.compilers[compiler] ??= this.startRuntime(compiler));
    // No program runs in this worker, so its word is taken.
    const result = await worker.ask(job, COMPILING_SECONDS, (data) => data);
    if (result.end === "hung") throw new Error("The program took too long to compile.");
    return result;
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

  /** @param {Runtime} language */
  async startRuntime(language) {
    const [script, ...files] = await fetchRuntime(language, (share) => this.progress(share));
    this.progress(1);
    keepJavaScript();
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
 * @param {boolean} again Another test is likely, so its language is started for it now.
 */
function end(again) {
  const ended = test;
  ended.abandon();
  ended.sandbox.close();
  test = new Test();
  const next = test;
  if (again && ended.compilers.typescript) {
    next.compilers.typescript = next.startRuntime("typescript");
    next.compilers.typescript.catch(() => (next.compilers.typescript = undefined));
  }
  if (!again || !ended.ranPython) return;
  next.python = next.startRuntime("python");
  next.python.catch(() => (next.python = undefined));
}

Object.assign(self, { workingsRunner: { run, end } });
