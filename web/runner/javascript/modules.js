// What a program can require or import, other than its own files.
import { FOLDER } from "../folder.js";
import { bun } from "./bun-deno.js";
import { console } from "./console.js";
import { events } from "./events.js";
import { pathOf, readText } from "./files.js";
import { makeFs } from "./fs.js";
import { without } from "./lacking.js";
import { immediately, sleep, timers } from "./loop.js";
import { ports } from "./ports.cjs";
import { process } from "./process.js";
import { makeReadline } from "./readline.js";
import { lack } from "./run.js";
import { consumers } from "./streams.js";
import { makeUtil } from "./util.js";

/** @param {string | URL} address */
function fileURLToPath(address) {
  const url = new URL(address);
  if (url.protocol !== "file:") throw new TypeError("The URL must be of scheme file");
  return decodeURIComponent(url.pathname);
}

/** @param {string} name */
function pathToFileURL(name) {
  const path = pathOf(name) + (name.endsWith("/") ? "/" : "");
  return new URL(`file://${path.replace(/[%#?\\]/g, encodeURIComponent)}`);
}

const WEB = "Agent Server createServer get request";

/** @type {Record<string, () => any>} */
const MAKERS = {
  assert: () => without("assert", ports.assert(), "partialDeepStrictEqual"),
  "assert/strict": () => without("assert", ports.assert().strict, "partialDeepStrictEqual"),
  buffer: () => without("buffer", { ...ports.buffer(), Blob, File, atob, btoa }, "isAscii isUtf8 transcode"),
  bun: () => bun,
  console: () => console,
  events: () => without("events", events(), "addAbortListener getEventListeners getMaxListeners setMaxListeners"),
  fs: makeFs,
  "fs/promises": () => require("fs").promises,
  module: () => without("module", {}, "isBuiltin register"), // the loader adds createRequire
  os: () => without("os", {
    EOL: "\n",
    devNull: "/dev/null",
    arch: () => process.arch,
    platform: () => process.platform,
    type: () => "Linux",
    endianness: () => "LE",
    homedir: () => "/home/you",
    tmpdir: () => "/tmp",
  }, "availableParallelism cpus freemem hostname loadavg machine networkInterfaces release totalmem uptime userInfo version"),
  path: () => without("path", ports.path(), "matchesGlob toNamespacedPath"),
  "path/posix": () => require("path"),
  perf_hooks: () => without("perf_hooks", { performance, PerformanceObserver }, "createHistogram monitorEventLoopDelay"),
  process: () => process,
  readline: makeReadline,
  "readline/promises": () => require("readline").promises,
  stream: ports.stream,
  "stream/consumers": () => consumers,
  "stream/promises": () => ports.stream().promises,
  "stream/web": () => ({ ReadableStream, TextDecoderStream, TextEncoderStream, TransformStream, WritableStream }),
  string_decoder: ports.stringDecoder,
  timers: () => ({ ...timers, promises: require("timers/promises") }),
  "timers/promises": () => without("timers/promises", { setTimeout: sleep, setImmediate: immediately }, "setInterval"),
  tty: () => without("tty", { isatty: () => false }, "ReadStream WriteStream"),
  url: () => without("url", { URL, URLSearchParams, fileURLToPath, pathToFileURL }, "format parse resolve urlToHttpOptions"),
  util: makeUtil,
  "util/types": () => require("util").types,

  // Programs often import these only to fetch an input that is not there, or for a part that is not run.
  child_process: () => without("child_process", {}, "exec execFile execFileSync execSync fork spawn spawnSync"),
  http: () => without("http", {}, WEB),
  https: () => without("https", {}, WEB),
};

const LACKED = /^(node:.*|async_hooks|cluster|crypto|dgram|dns|http2|inspector|net|querystring|repl|tls|v8|vm|worker_threads|zlib)$/;

/** @type {Map<string, unknown>} */
const made = new Map();

/**
 * @param {string} name
 * @returns {any}
 */
export function require(name) {
  const bare = name.replace(/^node:/, "");
  if (!Object.hasOwn(MAKERS, bare)) {
    lack(LACKED.test(name) ? `Node's module ${bare}` : `the package ${name}`, { code: "MODULE_NOT_FOUND" });
  }
  if (!made.has(bare)) made.set(bare, MAKERS[bare]());
  return made.get(bare);
}

/**
 * Bun, and bundlers, import a text.
 * @param {string} path From the folder.
 */
export function missing(path) {
  if (/\.(txt|in|dat|data|csv|sdk)$/.test(path)) return readText(`${FOLDER}/${path}`);
  return lack(`your file ${path}`, { missing: path, code: "MODULE_NOT_FOUND" });
}
