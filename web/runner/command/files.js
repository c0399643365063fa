// Whatever file a program opens, it gets the input, unless that file is in its folder.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SETTINGS = /\.(json|cache|cfg|ini|toml|env|ya?ml)$/i;
const READERS = /^(readFile|createReadStream|open|exists|access|l?stat|realpath)(Sync)?$/;

/**
 * Returns a `require` whose file system does that. Packages and Node itself keep the real one.
 * @param {(name: string) => any} require
 * @param {{ root: string, inputFile: string }} folders
 */
export function redirectReads(require, { root, inputFile }) {
  /** @param {unknown} file */
  function redirect(file) {
    if (typeof file !== "string" && !(file instanceof URL)) return file;
    const full = path.resolve(file instanceof URL ? fileURLToPath(file) : file);
    const isOwn = full.startsWith(root) && fs.existsSync(full);
    const isFolder = fs.statSync(full, { throwIfNoEntry: false })?.isDirectory();
    return full !== "/dev/stdin" && (isOwn || isFolder || full.startsWith("/dev/") || SETTINGS.test(full)) ? file : inputFile;
  }

  /** @param {Record<string, any>} real */
  function wrap(real) {
    const wrapped = { ...real };
    for (const name of Object.keys(real).filter((name) => READERS.test(name))) {
      wrapped[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
        const writes = name.startsWith("open") && /[wa+]/.test(typeof rest[0] === "string" ? rest[0] : "");
        return real[name](writes ? file : redirect(file), ...rest);
      };
    }
    return wrapped;
  }

  const promises = wrap(fs.promises);
  /** @type {Record<string, object>} */
  const ours = { fs: { ...wrap(fs), promises }, "fs/promises": promises };
  return (/** @type {string} */ name) => (Object.hasOwn(ours, name.replace(/^node:/, "")) ? ours[name.replace(/^node:/, "")] : require(name));
}
