// Describes a program's calls: those that are open, waiting or over.

/** @import { Heap } from "./heap.js" */
/** @import { Outline } from "./outline.js" */
/**
 * @typedef {(at: number) => any} Reader Gives a scope's variable, or for -1 the reader of the scope around it.
 * @typedef {{ function: number, parent: Frame | undefined, reader: Reader | undefined, site: number, ended: number }} Frame
 * @typedef {{ frame: Frame, reader: Reader, step: number }} Kept The last time that a scope was entered.
 */

const MOST_OPEN = 1000;
const OUTERMOST = 20; // of those

/**
 * Lists the open calls, outermost first. An exception can leave them in a ring.
 * @param {Frame | undefined} innermost
 */
export function framesFrom(innermost) {
  /** @type {Set<Frame>} */
  const frames = new Set();
  for (let frame = innermost; frame && !frames.has(frame); frame = frame.parent) frames.add(frame);
  return [...frames].reverse();
}

export class Calls {
  /** @type {Map<Reader, number>} The scopes that have been told, and in which call. */
  told = new Map();

  /**
   * @param {Outline} outline
   * @param {Heap} heap
   */
  constructor(outline, heap) {
    this.outline = outline;
    this.heap = heap;
  }

  /**
   * Returns the part of a snapshot that is about calls.
   * @param {{ main: Frame, innermost: Frame | undefined, waiting: Set<Frame>, kept: Kept[] }} run
   */
  describe({ main, innermost, waiting, kept }) {
    const open = framesFrom(innermost).filter((frame) => frame !== main && frame.reader);
    const deeper = Math.max(open.length - MOST_OPEN, 0);
    open.splice(OUTERMOST, deeper);
    const calls = [main, ...open].map((frame, index) => this.call(frame, index));
    const waits = [...waiting].map((frame) => this.call(frame, 0));
    const past = kept.flatMap((last, scope) => (last.step < 0 || this.told.has(last.reader) ? [] : [{ last, scope }]));
    past.sort((a, b) => b.last.step - a.last.step);
    return { calls, deeper, waiting: waits, past: past.map(({ last, scope }) => this.past(last, scope)) };
  }

  /**
   * @param {Frame} frame
   * @param {number} index
   */
  call(frame, index) {
    const { line, scope: innermost = -1 } = this.outline.sites[frame.site];
    /** @type {unknown[]} */
    const variables = [];
    /** @type {Set<number>} */
    const sees = new Set();
    for (let [scope, reader] = [innermost, frame.reader]; reader; [scope, reader] = [this.outline.scopes[scope].parent, outerOf(reader)]) {
      const owner = this.told.get(reader);
      if (owner === undefined) variables.unshift(...this.variables(reader, scope, [...this.outline.scopes[scope].names.keys()]));
      else sees.add(owner);
      this.told.set(reader, owner ?? index);
    }
    return { function: frame.function, line: frame.ended ? 0 : line, variables, sees: [...sees] };
  }

  /**
   * @param {Kept} last
   * @param {number} scope
   */
  past({ frame, reader }, scope) {
    const variables = this.variables(reader, scope, this.outline.scopes[scope].lasting);
    return { function: frame.function, ended: frame.function === 0 ? 0 : frame.ended, variables };
  }

  /**
   * @param {Reader} reader
   * @param {number} scope
   * @param {number[]} places
   */
  variables(reader, scope, places) {
    this.heap.work += 20 * places.length;
    return places.flatMap((at) => {
      const found = attempt(reader, at);
      return found && typeof found.value !== "function" ? [this.outline.scopes[scope].names[at], this.heap.write(found.value)] : [];
    });
  }
}

/**
 * A variable cannot be read before its declaration has run.
 * @param {Reader} reader
 * @param {number} at
 */
function attempt(reader, at) {
  const { stackTraceLimit } = /** @type {any} */ (Error);
  Object.assign(Error, { stackTraceLimit: 0 }); // which would be most of the cost
  try {
    return { value: reader(at) };
  } catch {
    return undefined;
  } finally {
    Object.assign(Error, { stackTraceLimit });
  }
}

/**
 * @param {Reader} reader
 * @returns {Reader | undefined}
 */
const outerOf = (reader) => attempt(reader, -1)?.value;
