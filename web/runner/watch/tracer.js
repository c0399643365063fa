// Counts a program's steps, and writes a snapshot after each that is asked for. docs/architecture.md describes what it writes.
import { MARK } from "../printed.js";
import { Asks } from "./asks.js";
import { withOriginals } from "./builtins.js";
import { Calls, framesFrom } from "./calls.js";
import { fixClock, fixRandomNumbers } from "./clock.js";
import { hideProbes } from "./disguise.js";
import { Heap } from "./heap.js";
import { noteProxies } from "./kinds.js";

/** @import { Frame, Kept, Reader } from "./calls.js" */
/** @import { Outline } from "./outline.js" */

const LONGEST_GAP = 2_000_000; // steps between two snapshots of the first pass, unless they are costly
const LARGEST_HEAP = 40_000_000; // items
const MOST_WAITING = 20;
const { stringify } = JSON;

/**
 * Spaces the first pass's snapshots so that they cost less than the steps between them.
 * @param {number} step
 * @param {number} work
 */
const nextGap = (step, work) => Math.max(1, Math.min(step >> 4, LONGEST_GAP), Math.min(2 * work, step >> 1));

/**
 * @param {number} number
 * @param {Frame | undefined} parent
 * @returns {Frame}
 */
const newFrame = (number, parent) => ({ function: number, parent, reader: undefined, site: 0, ended: 0 });

/** Its first methods are those that probes.js puts calls to. */
export class Tracer {
  steps = 0;
  due = 0;
  site = 0;
  main = newFrame(0, undefined);
  /** @type {Frame | undefined} */
  innermost;
  /** @type {Set<Frame>} */
  waiting = new Set();
  /** @type {unknown[] | undefined} */
  returned;
  isOver = false;

  /**
   * @param {Watch} watch
   * @param {Outline} outline
   * @param {{ write(text: string): void, stop(): void }} host It writes among the program's output. Its stop does not return.
   */
  constructor(watch, outline, host) {
    this.watch = watch;
    this.outline = outline;
    this.host = host;
    this.wanted = watch.steps?.values();
    this.due = this.wanted?.next().value ?? 0;
    this.hits = new Int32Array(outline.sites.length);
    this.heap = new Heap(new Set(outline.classes));
    this.asks = new Asks(this.heap.classes);
    /** @type {Kept[]} By scope. */
    this.kept = outline.scopes.map(() => ({ frame: this.main, reader: () => undefined, step: -1 }));
  }

  /**
   * @param {Frame} frame
   * @param {Reader} reader
   * @param {number} site
   */
  step(frame, reader, site) {
    frame.reader = reader;
    frame.site = site;
    this.innermost = frame;
    if (this.steps >= this.due) this.reach(site);
    this.steps++;
    this.site = site;
    this.hits[site]++;
  }

  /** @param {number} file */
  begin(file) {
    return file === 0 ? (this.innermost = this.main) : this.enter(0);
  }

  /** @param {number} number */
  enter(number) {
    return (this.innermost = newFrame(number, this.innermost));
  }

  /**
   * @param {Frame} frame
   * @param {unknown} [value]
   */
  leave(frame, value) {
    frame.ended = this.steps;
    if (this.steps >= this.due && value !== undefined) this.returned = [value];
    return this.pause(frame, value);
  }

  /**
   * @param {Frame} frame
   * @param {unknown} [value]
   */
  pause(frame, value) {
    this.innermost = frame.parent;
    return value;
  }

  /**
   * @param {Frame} frame
   * @param {unknown} [value]
   */
  wait(frame, value) {
    this.waiting.add(frame);
    if (this.waiting.size > MOST_WAITING) this.waiting.delete([...this.waiting][0]);
    return this.pause(frame, value);
  }

  /**
   * @param {Frame} frame
   * @param {unknown} value
   */
  resume(frame, value) {
    this.waiting.delete(frame);
    if (this.innermost !== frame) frame.parent = this.innermost;
    this.innermost = frame;
    return value;
  }

  /** @param {Frame} frame A generator's, which may be closed while it waits. */
  finish(frame) {
    frame.ended = this.steps;
    if (!this.waiting.delete(frame)) this.pause(frame);
  }

  /**
   * Holds on to what a scope builds, so that its picture outlasts it.
   * @param {Frame} frame
   * @param {Reader} reader
   * @param {number} scope
   */
  keep(frame, reader, scope) {
    const last = this.kept[scope];
    last.frame = frame;
    last.reader = reader;
    last.step = this.steps;
  }

  /**
   * @param {number} number
   * @param {unknown[]} given
   */
  ask(number, given) {
    const key = this.asks.count(number, given);
    if (!this.asks.hasRoomInTree) return;
    const depth = framesFrom(this.innermost).filter((frame) => frame !== this.main).length;
    this.asks.tree.items.push([this.steps, depth, number, key]);
  }

  /** Readies the globals for the program. */
  start() {
    const { functions, sites, lookups, numbers } = this.outline;
    this.send({ outline: { functions, sites, lookups, numbers } });
    Object.defineProperty(globalThis, "__workingsWatch", { value: this });
    fixClock(this.watch.clock, () => this.steps);
    fixRandomNumbers();
    hideProbes();
    noteProxies();
  }

  /** Tells of the last step. The calls that an error has come out of are shown as still open. */
  end() {
    if (!this.isOver) withOriginals(() => this.send({ snapshot: this.snapshot(0) }));
    this.isOver = true;
    this.due = 0;
  }

  /** @param {number} site */
  reach(site) {
    if (!this.isOver) withOriginals(() => this.look(site));
    if (this.isOver) {
      this.due = 0;
      this.host.stop();
    }
  }

  /** @param {number} site */
  look(site) {
    try {
      const snapshot = this.snapshot(site);
      const limit = this.steps >= this.watch.limit ? "steps" : this.heap.size > LARGEST_HEAP ? "memory" : "";
      this.send({ snapshot: { ...snapshot, limit } });
      const due = this.wanted ? this.wanted.next().value : Math.min(this.steps + nextGap(this.steps, snapshot.work), this.watch.limit);
      this.isOver = due === undefined || limit !== "";
      this.due = due ?? 0;
    } catch (error) {
      // The program has used up the stack. What was half told is told afresh.
      this.heap = new Heap(this.heap.classes, this.heap.lastId);
      throw error;
    }
  }

  /** @param {number} next */
  snapshot(next) {
    const { heap, asks, returned } = this;
    heap.work = 0;
    this.returned = undefined;
    return {
      step: this.steps,
      site: this.site,
      next,
      hits: heap.write(this.hits),
      ...new Calls(this.outline, heap).describe(this),
      asked: [...asks.asked].map(([number, { counts }]) => [number, heap.write(counts)]),
      tree: heap.write(asks.tree),
      returned: returned && [heap.write(returned[0])],
      ...heap.describe(),
    };
  }

  /** @param {object} message */
  send(message) {
    this.host.write(`${MARK}${stringify(message)}\n`);
  }
}
