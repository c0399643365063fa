// The worker that runs Python. One interpreter serves all the runs of a test.
import "./disguise.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { listen } from "../listen.js";
import { Printed } from "../printed.js";
import harness from "./harness.py";

/** @type {(order: string) => string} */
let runInPython;
let printed = new Printed(() => {});

/** @param {Blob[]} files */
async function start([interpreter, library, lock]) {
  /** @param {RequestInfo | URL} url */
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? interpreter : library, { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await loadPyodide({
    indexURL: "file:///pyodide/",
    lockFileContents: await lock.text(),
    createPyodideModule,
    jsglobals: {},
  });
  pyodide.setStdout(writerTo(1));
  pyodide.setStderr(writerTo(2));
  const globals = pyodide.toPy({ __name__: "harness", forget_output: () => (printed = new Printed(printed.tell)) });
  pyodide.runPython(harness, { globals, filename: "<harness>" });
  runInPython = globals.get("run");
}

/** @param {number} descriptor */
function writerTo(descriptor) {
  const decoder = new TextDecoder();
  return {
    /** @param {Uint8Array} bytes */
    write(bytes) {
      printed.write(descriptor, decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/**
 * @param {Order} order
 * @returns {Ran}
 */
function run(order) {
  try {
    return JSON.parse(runInPython(JSON.stringify(order)));
  } catch (error) {
    // The interpreter itself has died. A real one might not have.
    const isDeep = /stack|recursion/i.test(String(error));
    return { end: "lacking", cause: isDeep ? "a deeper stack (or else its recursion never ends)" : "more of Python or of memory", spent: true };
  }
}

// Pyodide would log the whole stack of a fatal error.
console.error = console.warn = () => {};

listen((message, reply) => {
  if (message.files) {
    start(message.files).then(() => reply({ end: "ended" }), (error) => reply({ end: "crashed", cause: String(error) }));
    return;
  }
  printed = new Printed(reply);
  const ran = run(message);
  reply({ ...ran, ...printed.soFar() });
});
