// The page's side of running a visitor's program. The loader fetches it on first use.
import { Languages } from "./languages.js";
import { serveWatcher } from "./watching.js";

/** @import { Progress } from "./languages.js" */
/** @import { SandboxedWorker } from "./sandbox.js" */

/** The runs that lead to one verdict. They share a sandbox, which is then thrown away. */
class Test extends Languages {
  /** @type {Promise<SandboxedWorker> | undefined} */
  python;
  ranPython = false;
  abandon = () => {};

  /**
   * @param {Order} order
   * @returns {Promise<Ran>}
   */
  async run(order) {
    if (order.language !== "python") return this.runCompiled(order, (worker, message) => worker.ask(message, order.seconds));
    this.python ??= this.start("python");
    const worker = await this.python;
    this.ranPython = true;
    const ran = await worker.ask(order, order.seconds);
    if (ran.spent || ran.end === "hung") {
      worker.end();
      this.python = undefined;
    }
    return ran;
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
  if (again && ended.compilers.typescript) next.startCompiler("typescript");
  if (!again || !ended.ranPython) return;
  next.python = next.start("python");
  next.python.catch(() => (next.python = undefined));
}

Object.assign(self, { workingsRunner: { run, end, serveWatcher } });
