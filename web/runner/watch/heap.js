// Tells what has changed in a program's objects since the last snapshot. Each is compared with a shallow copy.
import { UNREAD, className, itemsOf, kindOf } from "./kinds.js";

const MOST_ITEMS = 400_000; // of one container
const MOST_WORK = 4_000_000; // in one snapshot
const MOST_WEIGHED = 10_000_000; // of one container, which may be sparse
const LONG_TEXT = 60;
const LONGEST_TEXT = 1_000_000;
const SMALL = 6; // items, in an object that is told by value
// Work is counted in items compared. These cost more.
const OBJECT_WORK = 40;
const VALUE_WORK = 10;

/** An object, or a long text, as it was last told. */
class Copy {
  /** @type {unknown[] | undefined} */
  items;
  visit = 0;

  /**
   * @param {any} value
   * @param {string} kind
   * @param {number} id
   */
  constructor(value, kind, id) {
    this.value = value;
    this.kind = kind;
    this.id = id;
  }

  toJSON() {
    return { id: this.id };
  }
}

/** A value that JSON has no form for. */
class Tagged {
  /**
   * @param {unknown} value
   * @param {object} json
   */
  constructor(value, json) {
    this.value = value;
    this.json = json;
  }

  toJSON() {
    return this.json;
  }
}

/** A small object, told by value. */
class Fields {
  /**
   * @param {unknown[]} record
   * @param {string} name
   */
  constructor(record, name) {
    this.record = record;
    this.name = name;
  }
}

const UNDEFINED = new Tagged(undefined, { other: "undefined" });

export class Heap {
  /** @type {Map<unknown, Copy>} */
  copies = new Map();
  /** @type {Copy[]} */
  pending = [];
  visit = 1;
  work = 0;
  /** Of all that was last reached. */
  size = 0;

  /**
   * @param {Set<string>} classes
   * @param {number} lastId
   */
  constructor(classes, lastId = 0) {
    this.classes = classes;
    this.lastId = lastId;
  }

  /**
   * Returns a value as JSON is to hold it. Inside a container a small object is told by value, as most are points.
   * @param {any} value
   * @returns {unknown}
   */
  write(value, isInside = false) {
    switch (typeof value) {
      case "number":
        return Number.isFinite(value) ? value : new Tagged(value, Number.isNaN(value) ? { other: "NaN" } : { big: String(value) });
      case "string":
        return value.length <= LONG_TEXT ? value : this.refer(value, "text");
      case "boolean":
        return value;
      case "undefined":
        return UNDEFINED;
      case "bigint":
        return new Tagged(value, { big: String(value).slice(0, 600) });
      case "object":
        return value && this.writeObject(value, isInside);
      default:
        return new Tagged(value, { other: value === UNREAD ? "[getter]" : `[${typeof value}]` });
    }
  }

  /**
   * @param {object} value
   * @param {boolean} isInside
   */
  writeObject(value, isInside) {
    const kind = kindOf(value, this.classes);
    if (!kind) return new Tagged(value, { other: `[${className(value)}]` });
    if (!isInside || !this.isSmall(value, 0)) return this.refer(value, kind);
    const own = itemsOf(value, kind);
    const items = [];
    for (let i = 0; i < own.length; i++) items.push(this.write(own[i], true));
    this.work += VALUE_WORK * items.length;
    return kind === "list" ? items : new Fields(items, className(value));
  }

  /**
   * @param {any} value
   * @param {number} depth
   * @returns {boolean}
   */
  isSmall(value, depth) {
    if (typeof value !== "object" || value === null) return typeof value !== "string" || value.length <= LONG_TEXT;
    const kind = kindOf(value, this.classes);
    if (depth === 2 || (kind !== "list" && kind !== "record")) return false;
    const items = itemsOf(value, kind);
    if (items.length > (kind === "list" ? SMALL : 2 * SMALL)) return false;
    for (let i = 0; i < items.length; i++) if (!this.isSmall(items[i], depth + 1)) return false;
    return true;
  }

  /**
   * @param {unknown} value
   * @param {string} kind
   */
  refer(value, kind) {
    const copy = this.copies.get(value) ?? new Copy(value, kind, ++this.lastId);
    this.copies.set(value, copy);
    return this.reach(copy);
  }

  /** @param {Copy} copy */
  reach(copy) {
    if (copy.visit !== this.visit) this.pending.push(copy);
    copy.visit = this.visit;
    return copy;
  }

  /**
   * Reports whether a value is still as it was told.
   * @param {any} told
   * @param {any} value
   * @returns {boolean}
   */
  isAsTold(told, value) {
    if (typeof told !== "object" || told === null) return told === value;
    if (told instanceof Copy) return told.value === value && Boolean(this.reach(told));
    if (told instanceof Tagged) return Object.is(told.value, value);
    const kind = told instanceof Fields ? "record" : "list";
    if (typeof value !== "object" || value === null || kindOf(value, this.classes) !== kind) return false;
    const [was, items] = [told.record ?? told, itemsOf(value, kind)];
    this.work += 1 + was.length;
    if (was.length !== items.length) return false;
    for (let i = 0; i < was.length; i++) if (!this.isAsTold(was[i], items[i])) return false;
    return true;
  }

  /** Visits all that has been referred to, and forgets the rest. Returns that part of a snapshot. */
  describe() {
    const changes = [];
    const gone = [];
    this.size = 0;
    for (const copy of this.pending) {
      const change = copy.kind === "text" ? this.compareText(copy) : this.compare(copy);
      if (change) changes.push({ id: copy.id, kind: copy.kind, ...change });
    }
    for (const copy of this.copies.values()) {
      if (copy.visit === this.visit) continue;
      gone.push(copy.id);
      this.copies.delete(copy.value);
    }
    this.pending = [];
    this.visit++;
    return { changes, gone, work: this.work };
  }

  /** @param {Copy} copy */
  compareText(copy) {
    const isNew = !copy.items;
    copy.items = [];
    this.size += copy.value.length >> 3;
    return isNew && { add: [copy.value.slice(0, LONGEST_TEXT)] };
  }

  /** @param {Copy} copy */
  compare(copy) {
    const items = itemsOf(copy.value, copy.kind);
    const length = Math.min(items.length, this.work < MOST_WORK ? MOST_ITEMS : 0);
    const isNew = !copy.items;
    const told = (copy.items ??= []);
    const before = told.length;
    this.work += OBJECT_WORK + length * (copy.kind === "list" ? 1 : 3);
    this.size += Math.min(items.length, MOST_WEIGHED);

    const drop = copy.kind === "list" ? [] : this.dropRemoved(told, items, copy.kind === "set" ? 1 : 2);
    told.length = Math.min(told.length, length);
    const kept = told.length;
    const at = [];
    for (let i = 0; i < kept; i++) {
      if (this.isAsTold(told[i], items[i])) continue;
      told[i] = this.write(items[i], true);
      at.push(i);
    }
    for (let i = kept; i < length; i++) told.push(this.write(items[i], true));
    if (!isNew && at.length === 0 && kept === before && length === before) return undefined;

    this.work += VALUE_WORK * (at.length + length - kept);
    const about = { name: className(copy.value), cut: length < items.length };
    const isMostlyNew = 2 * at.length > length || (drop.length > 0 && (at.length > 0 || kept + drop.length < before));
    if (isMostlyNew) return { ...about, keep: 0, add: told };
    return { ...about, keep: kept + drop.length, at, set: at.map((i) => told[i]), drop, add: told.slice(kept) };
  }

  /**
   * What is keyed keeps its order, so any key that is out of place has been removed. Returns the places.
   * @param {unknown[]} told
   * @param {ArrayLike<unknown>} items
   * @param {number} stride
   */
  dropRemoved(told, items, stride) {
    const drop = [];
    let kept = 0;
    for (let i = 0; i < told.length; i += stride) {
      const isKept = kept < items.length && this.isAsTold(told[i], items[kept]);
      for (let j = i; j < i + stride; j++) {
        if (isKept) told[kept++] = told[j];
        else drop.push(j);
      }
    }
    told.length = kept;
    return drop;
  }
}
