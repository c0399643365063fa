// Node's fs, over files.js.
import { FOLDER } from "../folder.js";
import * as files from "./files.js";
import { without } from "./lacking.js";
import { afterInput } from "./loop.js";
import { ports } from "./ports.cjs";
import { createInterface } from "./readline.js";
import { lack, mainFile } from "./run.js";
import { readStream, writeStream } from "./streams.js";

const { opened, pathOf } = files;

/** @type {(options: any) => { encoding?: string, flag?: string }} */
const optionsOf = (options) => (typeof options === "string" ? { encoding: options } : (options ?? {}));

/** @param {ArrayBufferView} view */
const bytesIn = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** @type {(data: unknown, encoding?: string) => Uint8Array} */
function bytesOf(data, encoding) {
  if (ArrayBuffer.isView(data)) return bytesIn(data);
  if (typeof data === "string") return encoding ? ports.buffer().Buffer.from(data, encoding) : new TextEncoder().encode(data);
  const message = 'The "data" argument must be of type string or an instance of Buffer, TypedArray, or DataView';
  throw Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_TYPE" });
}

/** @type {(path: string, folder?: boolean) => object} */
function kindOf(path, folder = files.isFolder(path)) {
  const no = () => false;
  return { isFile: () => !folder, isDirectory: () => folder, isSymbolicLink: no, isFIFO: no, isCharacterDevice: no };
}

/** @type {(file: files.File, options?: { throwIfNoEntry?: boolean }) => object | undefined} */
function stat(file, options) {
  const path = typeof file === "number" ? opened(file).path : pathOf(file);
  if (options?.throwIfNoEntry === false && !files.exists(path)) return undefined;
  return { size: files.contentsOf(path).size, ...kindOf(path) };
}

/** @param {unknown} file */
function existsSync(file) {
  try {
    return file !== "" && files.exists(pathOf(file));
  } catch {
    return false;
  }
}

/** @type {Record<string, (...args: any[]) => any>} Each comes in Node's three forms. */
const operations = {
  readFile(file, options) {
    const { encoding, flag } = optionsOf(options);
    const bytes = opened(file, flag).read();
    if (/^utf-?8$/i.test(encoding ?? "")) return files.decode(bytes);
    const buffer = ports.buffer().Buffer.from(bytes.buffer);
    return encoding ? buffer.toString(encoding) : buffer;
  },
  writeFile(file, data, options) {
    const { encoding, flag = "w" } = optionsOf(options);
    const bytes = bytesOf(data, encoding);
    opened(file, flag).write(bytes);
  },
  appendFile: (file, data, options) => operations.writeFile(file, data, { flag: "a", ...optionsOf(options) }),
  copyFile: (from, to) => operations.writeFile(to, opened(from).read()),
  rename(from, to) {
    operations.copyFile(from, to);
    files.remove(pathOf(from));
  },
  unlink(file) {
    files.mustExist(pathOf(file));
    files.remove(pathOf(file));
  },
  rm: (file, options) => (options?.force ? files.remove(pathOf(file)) : operations.unlink(file)),
  access: (file) => files.mustExist(pathOf(file)),
  mkdir: (folder) => void files.madeFolders.add(pathOf(folder)),
  realpath: (file) => pathOf(file),
  stat,
  lstat: stat,
  // We do not know what else the person's folders hold.
  readdir(folder, options) {
    const path = pathOf(folder);
    const inside = [mainFile(), ...files.knownPaths(), ...files.madeFolders].filter((each) => each.startsWith(`${path}/`));
    const names = [...new Set(inside.map((each) => each.slice(path.length + 1).split("/")[0]))].sort();
    if (path === FOLDER || (names.length === 0 && !files.madeFolders.has(path))) lack(`a list of the files in ${folder}`);
    return options?.withFileTypes ? names.map((name) => ({ name, parentPath: folder, ...kindOf(`${path}/${name}`) })) : names;
  },
};

/** @type {typeof operations} These have no promised form. */
const onDescriptors = {
  open(file, flags) {
    if (flags && typeof flags !== "string") lack("fs.open with flags as a number");
    return files.open(file, flags || "r");
  },
  close: files.close,
  fstat: stat,
  read(descriptor, target, ...rest) {
    const { offset, length, position } = placeOf(rest);
    return opened(descriptor).readInto(bytesIn(target).subarray(offset, offset + length), position);
  },
  write(descriptor, data, ...rest) {
    const isText = typeof data === "string";
    const { offset, length, position } = placeOf(isText ? [0, undefined, rest[0]] : rest);
    const bytes = bytesOf(data, isText ? rest[1] : undefined).subarray(offset, offset + length);
    opened(descriptor).write(bytes, position);
    return bytes.length;
  },
};

/** @param {any[]} args An offset, a length and a position, one by one or in an object. */
function placeOf(args) {
  const { offset, length, position } = args[0] instanceof Object ? args[0] : { offset: args[0], length: args[1], position: args[2] };
  return { offset: offset ?? 0, length: length ?? Infinity, position: Number(position ?? -1) };
}

/** @type {(operation: Function) => (...args: any[]) => Promise<any>} */
const promised = (operation) => async (...args) => {
  try {
    return operation(...args); // at once, so that an error's stack has the program's line
  } finally {
    await new Promise(afterInput);
  }
};

/** @type {(operation: Function, name: string) => (...args: any[]) => void} */
const calledBack = (operation, name) => (...args) => {
  const done = args.pop();
  if (typeof done !== "function") throw new TypeError('The "cb" argument must be of type function');
  try {
    const result = operation(...args);
    const buffer = name === "read" || name === "write" ? [args[1]] : [];
    afterInput(() => (result === undefined ? done(null) : done(null, result, ...buffer)));
  } catch (error) {
    if (error instanceof TypeError) throw error;
    afterInput(() => done(error));
  }
};

/** @type {(operations: object, adapt: (operation: any, name: string) => unknown, suffix?: string) => object} */
const inForm = (operations, adapt, suffix = "") =>
  Object.fromEntries(Object.entries(operations).map(([name, operation]) => [name + suffix, adapt(operation, name)]));

/** @type {(file: files.File, options?: any) => any} */
const createReadStream = (file, options) => readStream(file, optionsOf(options));
/** @type {(file: files.File, options?: any) => any} */
const createWriteStream = (file, options) => writeStream(file, optionsOf(options));

/** @param {number} fd */
function fileHandle(fd) {
  const methods = inForm({
    readFile: operations.readFile,
    writeFile: operations.writeFile,
    appendFile: operations.appendFile,
    close: files.close,
    stat,
    /** @type {(fd: number, first?: any, ...rest: unknown[]) => object} */
    read(fd, first = {}, ...rest) {
      const [buffer = ports.buffer().Buffer.alloc(16384), ...place] = ArrayBuffer.isView(first) ? [first, ...rest] : [first.buffer, first];
      return { bytesRead: onDescriptors.read(fd, buffer, ...place), buffer };
    },
    write: (/** @type {unknown[]} */ ...args) => ({ bytesWritten: onDescriptors.write(...args), buffer: args[1] }),
  }, (operation) => promised(operation.bind(null, fd)));
  return without("FileHandle", {
    fd,
    ...methods,
    createReadStream: createReadStream.bind(null, fd),
    createWriteStream: createWriteStream.bind(null, fd),
    readLines: (/** @type {unknown} */ options) => createInterface({ input: createReadStream(fd, options) }),
    [Reflect.get(Symbol, "asyncDispose") ?? Symbol.for("Symbol.asyncDispose")]: async () => files.close(fd),
  }, "chmod chown datasync readableWebStream readv sync truncate utimes writev");
}

const LACKED = `chmod chown cp fchmod fchown fdatasync fsync ftruncate futimes glob lchown link lutimes mkdtemp opendir readlink readv
  rmdir statfs symlink truncate utimes writev`;
const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, O_RDONLY: 0 };

export function makeFs() {
  const all = { ...operations, ...onDescriptors };
  const open = promised((/** @type {unknown[]} */ ...args) => fileHandle(onDescriptors.open(...args)));
  return without("fs", {
    ...inForm(all, (operation) => operation, "Sync"),
    ...inForm(all, calledBack),
    promises: without("fs.promises", { ...inForm(operations, promised), open, constants }, `${LACKED} watch`),
    constants,
    existsSync,
    exists: (/** @type {unknown} */ file, /** @type {Function} */ done) => afterInput(() => done(existsSync(file))),
    createReadStream,
    createWriteStream,
  }, `${LACKED} ${LACKED.replace(/\w+/g, "$&Sync")} watch watchFile unwatchFile openAsBlob Dir Dirent Stats ReadStream WriteStream`);
}
