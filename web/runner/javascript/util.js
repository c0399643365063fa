// Node's util.
import { format, printing } from "./inspect.js";
import { without } from "./lacking.js";
import { ports } from "./ports.cjs";

const PROMISIFIED = Symbol.for("nodejs.util.promisify.custom");

export function makeUtil() {
  const { callbackify, deprecate, inherits, promisify, types } = ports.util();
  const { inspect, formatWithOptions, stripVTControlCharacters } = printing();
  return without("util", {
    callbackify,
    deprecate,
    inherits,
    types,
    inspect,
    format,
    formatWithOptions,
    stripVTControlCharacters,
    TextDecoder,
    TextEncoder,
    // The port has a symbol of its own.
    promisify: Object.assign((/** @type {any} */ original) => original?.[PROMISIFIED] ?? promisify(original), { custom: PROMISIFIED }),
    isDeepStrictEqual: ports.comparisons().isDeepStrictEqual,
    debuglog: () => () => {}, // as when NODE_DEBUG is not set
    styleText: (/** @type {unknown} */ _style, /** @type {string} */ text) => text, // as when the output is no terminal
  }, "aborted getCallSites getSystemErrorMap getSystemErrorName MIMEParams MIMEType parseArgs parseEnv toUSVString");
}
