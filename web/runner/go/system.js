// What a program that Go has built for wasip1 finds around it: a disk, a clock and random numbers.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { FOLDER } from "../folder.js";

const encoder = new TextEncoder();

/** The whole disk, in memory. */
export class Disk extends PreopenDirectory {
  constructor() {
    super("/", new Map());
  }

  /**
   * @param {string} path
   * @returns {unknown}
   */
  find(path) {
    return this.path_lookup(path.replace(/^\//, ""), 0).inode_obj;
  }

  /**
   * Makes a file, and the folders that it is in.
   * @param {string} path
   * @param {ArrayBuffer | Uint8Array | string} contents
   */
  put(path, contents) {
    const parts = new URL(path.split("/").map(encodeURIComponent).join("/"), "file:///").pathname.split("/").map(decodeURIComponent);
    const name = parts.pop() ?? "";
    let folder = this.dir;
    for (const part of parts.filter(Boolean)) {
      const inner = folder.contents.get(part) ?? new Directory([]);
      if (!(inner instanceof Directory)) return undefined;
      folder.contents.set(part, inner);
      folder = inner;
    }
    const file = newFile(contents);
    folder.contents.set(name, file);
    return file;
  }
}

/** @param {ArrayBuffer | Uint8Array | string} contents */
export const newFile = (contents) => new File(typeof contents === "string" ? encoder.encode(contents) : contents);

/** Time as a program sees it. A wait takes none of ours. */
export class Clock {
  slept = 0n;

  /** @param {number} start In milliseconds. */
  constructor(start = Date.now()) {
    this.start = BigInt(start) * 1_000_000n;
    const began = performance.now();
    this.worked = () => BigInt(Math.round((performance.now() - began) * 1e6));
  }

  /** @param {number} id 0 is the calendar's. The other is never 0, which Go takes for a fault. */
  read(id) {
    return (id === 0 ? this.start : 1_000_000_000n) + this.worked() + this.slept;
  }
}

/**
 * @typedef {object} Process
 * @property {string[]} arguments
 * @property {Record<string, string>} [settings]
 * @property {Disk} disk
 * @property {OpenFile} [input]
 * @property {(descriptor: number, bytes: Uint8Array) => void} write
 * @property {Clock} [clock]
 * @property {(memory: () => DataView) => WebAssembly.ModuleImports} [imports] Our own.
 */

/**
 * Runs a program to its end, and returns its exit status.
 * @param {WebAssembly.Module} program
 * @param {Process} process
 */
export function execute(program, { arguments: words, settings, disk, input, write, clock = new Clock(), imports }) {
  const environment = Object.entries({ PWD: FOLDER, HOME: "/user", ...settings }).map((pair) => pair.join("="));
  const outputs = [1, 2].map((descriptor) => new ConsoleStdout((bytes) => write(descriptor, bytes)));
  const system = new WASI(words, environment, [input ?? new OpenFile(newFile("")), ...outputs, disk], { debug: false });
  const memory = () => new DataView(system.inst.exports.memory.buffer);
  const instance = new WebAssembly.Instance(program, {
    wasi_snapshot_preview1: { ...system.wasiImport, ...repeatableCalls(memory, clock), args_sizes_get: sizesOf(words, memory) },
    workings: imports?.(memory) ?? {},
  });
  return system.start(/** @type {any} */ (instance));
}

/**
 * The shim's own counts characters, where it should count bytes.
 * @param {string[]} words
 * @param {() => DataView} memory
 * @returns {(countAt: number, sizeAt: number) => number}
 */
const sizesOf = (words, memory) => (countAt, sizeAt) => {
  memory().setUint32(countAt, words.length, true);
  memory().setUint32(sizeAt, encoder.encode(words.join(" ")).length + 1, true);
  return 0;
};

/**
 * app/internal/program/golang/wasi does the same for the command.
 * @param {() => DataView} memory
 * @param {Clock} clock
 */
function repeatableCalls(memory, clock) {
  let seed = 0;
  return {
    /** @type {(at: number, size: number) => number} It seeds the order of maps, and all other random numbers. */
    random_get(at, size) {
      const into = memory();
      for (let i = 0; i < size; i++) into.setUint8(at + i, (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 24);
      return 0;
    },
    /** @type {(id: number, precision: bigint, at: number) => number} */
    clock_time_get(id, _, at) {
      memory().setBigUint64(at, clock.read(id), true);
      return 0;
    },
    /** @type {(wanted: number, events: number, count: number, countAt: number) => number} Go waits only for time, since no file blocks. */
    poll_oneoff(wanted, _events, _count, countAt) {
      const timeoutAt = 24;
      clock.slept += memory().getBigUint64(wanted + timeoutAt, true);
      memory().setUint32(countAt, 0, true);
      return 0;
    },
    sched_yield: () => 0,
  };
}
