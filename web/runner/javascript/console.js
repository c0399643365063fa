// Node's console, as it is when the output is no terminal.
import { format, inspect } from "./inspect.js";
import { without } from "./lacking.js";
import { outputs } from "./process.js";
import { run } from "./run.js";
import { table } from "./table.js";

let indent = "";

/** @param {number} descriptor */
const printer = (descriptor) => (/** @type {unknown[]} */ ...values) => {
  const text = format(...values);
  const line = `${indent ? indent + text.replaceAll("\n", `\n${indent}`) : text}\n`;
  // The program may have corked its stream, or replaced its `write`.
  if (outputs[descriptor]) outputs[descriptor].write(line);
  else run.printed.write(descriptor, line);
};

const log = printer(1);
const error = printer(2);
const nothing = () => {};

/** @type {Map<string, number>} */
const started = new Map();
/** @type {Map<string, number>} */
const counts = new Map();

/** @type {(label?: string, ...values: unknown[]) => void} */
function timeLog(label = "default", ...values) {
  const began = started.get(String(label));
  if (began === undefined) return error(`Warning: No such label '${label}'`);
  const taken = performance.now() - began;
  return log("%s: %s", label, taken < 1000 ? `${Number(taken.toFixed(3))}ms` : `${(taken / 1000).toFixed(3)}s`, ...values);
}

/** @param {unknown[]} values */
function group(...values) {
  if (values.length > 0) log(...values);
  indent += "  ";
}

export const console = without("console", {
  log,
  info: log,
  debug: log,
  dirxml: log,
  error,
  warn: error,
  trace: (/** @type {unknown[]} */ ...values) => error(`Trace: ${format(...values)}`),
  clear: nothing,
  profile: nothing,
  profileEnd: nothing,
  timeStamp: nothing,
  group,
  groupCollapsed: group,
  groupEnd: () => void (indent = indent.slice(2)),
  time: (label = "default") => void started.set(String(label), performance.now()),
  timeLog,
  timeEnd(label = "default") {
    timeLog(label);
    started.delete(String(label));
  },
  dir: (/** @type {unknown} */ value, /** @type {object} */ options) => log(inspect(value, { customInspect: false, ...options })),
  count(label = "default") {
    counts.set(String(label), (counts.get(String(label)) ?? 0) + 1);
    log(`${label}: ${counts.get(String(label))}`);
  },
  countReset: (label = "default") => void counts.delete(String(label)),
  /** @type {(holds: unknown, ...values: unknown[]) => void} */
  assert(holds, ...values) {
    if (!holds) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : "Assertion failed");
  },
  table: (/** @type {unknown} */ data, /** @type {string[]} */ keys) => log(isObject(data) ? table(data, keys) : data),
}, "Console");

/** @type {(value: unknown) => value is object} */
const isObject = (value) => typeof value === "object" && value !== null;
