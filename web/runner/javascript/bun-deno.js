// The usual ways in which Bun and Deno read and write.
import { console } from "./console.js";
import { close, contentsOf, decode, exists, open, opened, pathOf, readText } from "./files.js";
import { inspect } from "./inspect.js";
import { only } from "./lacking.js";
import { sleep } from "./loop.js";
import { nanoseconds, process } from "./process.js";
import { lack, mainFile, run } from "./run.js";
import { consumers } from "./streams.js";

/** @import { File } from "./files.js" */

/** Reads a line of standard input. */
export function prompt() {
  const input = opened(0);
  const lineEnd = input.contents.bytes.indexOf("\n".charCodeAt(0), input.at);
  const line = input.read(lineEnd < 0 ? Infinity : lineEnd + 1 - input.at);
  return line.length > 0 ? decode(line).replace(/\r?\n$/, "") : null;
}

/** The browser reads a stream in turns of its own, which our loop does not see. */
const allowForStream = () => void sleep(20 + run.order.input.length / 1e4);

/** @param {File} file */
function webStream(file) {
  allowForStream();
  return new ReadableStream({
    pull(controller) {
      allowForStream();
      controller.enqueue(opened(file).read());
      controller.close();
    },
  }, { highWaterMark: 0 });
}

/** @param {string | URL} url */
export async function fetchFile(url) {
  if (/^(https?|wss?):/.test(String(url))) lack("the network");
  return new Response(opened(String(url).startsWith("file:") ? new URL(url) : url).read());
}

/** @type {(file: File, data: string | Uint8Array, options?: { append?: boolean }) => number} */
function write(file, data, { append = false } = {}) {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  opened(file, append ? "a" : "w").write(bytes);
  return bytes.length;
}

/** @param {File} name */
function bunFile(name) {
  const path = () => (typeof name === "number" ? opened(name).path : pathOf(name));
  return only("Bun.file", {
    name,
    get size() {
      return exists(path()) ? contentsOf(path()).size : 0;
    },
    text: async () => readText(name),
    json: async () => JSON.parse(readText(name)),
    bytes: async () => opened(name).read(),
    arrayBuffer: async () => opened(name).read().buffer,
    exists: async () => exists(path()),
    stream: () => webStream(name),
    write: async (/** @type {string | Uint8Array} */ data) => write(name, data),
  });
}

export const bun = only("Bun", {
  argv: process.argv,
  env: process.env,
  get main() {
    return mainFile();
  },
  file: bunFile,
  stdin: bunFile(0),
  stdout: bunFile(1),
  stderr: bunFile(2),
  /** @type {(file: string | URL | { name: File }, data: string | Uint8Array) => Promise<number>} */
  write: async (file, data) => write(typeof file === "string" || file instanceof URL ? file : file.name, data),
  readableStreamToText: consumers.text,
  inspect,
  nanoseconds,
  sleep,
});

// Bun's console reads and writes too.
Object.defineProperties(console, {
  write: { value: (/** @type {unknown[]} */ ...values) => write(1, values.join("")), writable: true },
  [Symbol.asyncIterator]: {
    async *value() {
      for (let line = prompt(); line !== null; line = prompt()) yield line;
    },
  },
});

/** @param {number} descriptor */
function denoFile(descriptor) {
  const readSync = (/** @type {Uint8Array} */ target) => opened(descriptor).readInto(target) || null;
  return only("Deno.FsFile", {
    get readable() {
      return webStream(descriptor);
    },
    readSync,
    writeSync: (/** @type {Uint8Array} */ bytes) => write(descriptor, bytes),
    read: async (/** @type {Uint8Array} */ target) => readSync(target),
    write: async (/** @type {Uint8Array} */ bytes) => write(descriptor, bytes),
    isTerminal: () => false,
    close: () => close(descriptor),
    [Reflect.get(Symbol, "dispose") ?? Symbol.for("Symbol.dispose")]: () => close(descriptor),
  });
}

/** @type {(name: File, options?: { write?: boolean, append?: boolean }) => object} */
const denoOpen = (name, { write, append } = {}) => denoFile(open(name, append ? "a" : write ? "w" : "r"));

export const deno = only("Deno", {
  /** @type {string[]} */
  args: [],
  env: { get: () => undefined, has: () => false },
  get mainModule() {
    return `file://${mainFile()}`;
  },
  stdin: denoFile(0),
  stdout: denoFile(1),
  stderr: denoFile(2),
  readTextFileSync: readText,
  readTextFile: async (/** @type {File} */ name) => readText(name),
  readFileSync: (/** @type {File} */ name) => opened(name).read(),
  readFile: async (/** @type {File} */ name) => opened(name).read(),
  writeTextFileSync: (/** @type {Parameters<typeof write>} */ ...args) => void write(...args),
  writeTextFile: async (/** @type {Parameters<typeof write>} */ ...args) => void write(...args),
  openSync: denoOpen,
  open: async (/** @type {Parameters<typeof denoOpen>} */ ...args) => denoOpen(...args),
  inspect,
  cwd: process.cwd,
  exit: process.exit,
  // As under `deno run`.
  test() {},
  bench() {},
});
