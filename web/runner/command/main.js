// Runs a program, under its tracer if it is watched, on the machine's own Node. Its argument is a file that holds the order.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { inspect } from "node:util";
import vm from "node:vm";
import { compile } from "../compile/compile.js";
import { lineOfError } from "../compile/lines.js";
import { load } from "../compile/load.js";
import { MARK } from "../printed.js";
import { compileWatched } from "../watch/compile.js";
import { Tracer } from "../watch/tracer.js";
import { read, redirectReads } from "./files.js";

/** @type {Order & { main: string, inputFile: string, root: string, home: string, compiled: string }} */
const order = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const SCRIPT = "the program";
const write = process.stdout.write.bind(process.stdout);
const exitAtOnce = Reflect.get(process, "reallyExit").bind(process);

/**
 * @param {Ran} ran
 * @returns {never}
 */
function end(ran) {
  write(`${MARK}${JSON.stringify({ ran: { ...ran, read: [...read] } })}\n`);
  return /** @type {never} */ (exitAtOnce(0));
}

/** Each replay uses what the first pass has compiled. */
function compileOnce() {
  if (fs.existsSync(order.compiled)) return JSON.parse(fs.readFileSync(order.compiled, "utf8"));
  const program = { ...order, name: path.basename(order.main) };
  /** @type {typeof compileWatched} */
  const make = order.watch ? compileWatched : (program, typescript) => compile(program, { typescript });
  let compiled = make(program);
  if ("needsTypeScript" in compiled) compiled = make(program, require("typescript"));
  if ("end" in compiled) end(compiled);
  fs.writeFileSync(order.compiled, JSON.stringify(compiled));
  return compiled;
}

// Or a pipe that is full would hold back what is written until the program next waits.
Reflect.get(process.stdout, "_handle")?.setBlocking?.(true);

const { script, lines, outline } = compileOnce();
const tracer = order.watch && new Tracer(order.watch, outline, { write, stop: () => exitAtOnce(0) });
const lastLine = () => (tracer ? outline.sites[tracer.site].line : 0);
/** @type {Ran | undefined} */
let failure;

/** @param {any} error */
function crash(error) {
  const line = lineOfError(error, lines, { file: SCRIPT }) || lastLine();
  const cause = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${inspect(error)}`;
  const isPackage = error?.code === "MODULE_NOT_FOUND";
  if (error?.missing) failure = { end: "lacking", cause: `your file ${error.missing}`, missing: error.missing, line };
  else if (isPackage) failure = { end: "lacking", cause: `the package ${/'(.*?)'/.exec(cause)?.[1]}`, line };
  else failure = { end: "crashed", cause, line };
  process.exit(1);
}

/** @param {string} name */
function missing(name) {
  if (/\.(txt|in|dat|data|csv)$/.test(name)) return order.input;
  throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND", missing: name });
}

/** @param {number} status */
function ended(status) {
  tracer?.end();
  end(failure ?? (status ? { end: "crashed", cause: `exit status ${status}`, line: lastLine() } : { end: "ended" }));
}

process.on("uncaughtException", (error) => process.listenerCount("uncaughtException") > 1 || crash(error));
// The program's own listeners come first.
const { emit } = process;
process.emit = /** @type {any} */ (
  function (/** @type {any} */ name, /** @type {any[]} */ ...given) {
    const wasHeard = Reflect.apply(emit, process, [name, ...given]);
    if (name === "exit") ended(Number(process.exitCode ?? given[0]));
    return wasHeard;
  }
);
process.argv.splice(1, Infinity, order.main, ...order.arguments);
const host = { folder: path.dirname(order.main), files: order.files, require: redirectReads(createRequire(order.home), order), missing };
tracer?.start();
load(vm.runInThisContext(script, { filename: SCRIPT }), host)?.catch(crash);
