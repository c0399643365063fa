// Counts what a program's recursions are asked, and lists their first calls.
import { Listing, itemsOf, kindOf } from "./kinds.js";

const MOST_ASKED = 100_000;
const MOST_IN_TREE = 1000;
const MOST_PARTS = 4; // of an argument that is a point

/** @typedef {{ next: Map<unknown, Branch>, at: number }} Branch */

/** @param {unknown} value */
const isPlain = (value) => typeof value === "number" || typeof value === "boolean" || (typeof value === "string" && value.length <= 40);

export class Asks {
  /** @type {Map<number, { counts: Listing, root: Branch }>} By function. */
  asked = new Map();
  tree = new Listing("list");

  /** @param {Set<string>} classes */
  constructor(classes) {
    this.classes = classes;
  }

  /**
   * Keeps an argument if it is plain, or else its plain parts if it is small and not a list that comes and goes.
   * @param {any} value
   */
  inKey(value) {
    if (isPlain(value)) return value;
    const kind = typeof value === "object" && value !== null && kindOf(value, this.classes);
    if (kind !== "list" && kind !== "record") return null;
    const isLarge = kind === "record" && this.large.has(value);
    const items = isLarge ? [] : itemsOf(value, kind);
    const stride = kind === "list" ? 1 : 2;
    if (items.length > MOST_PARTS * stride && kind === "record") this.large.add(value);
    if (items.length > MOST_PARTS * stride || items.length === 0) return null;
    const parts = [];
    for (let i = stride - 1; i < items.length; i += stride) parts.push(isPlain(items[i]) ? items[i] : null);
    // A cache that has only begun to fill is keyed by numbers, and a point by names.
    return kind === "record" && /^[^a-z]/i.test(String(items[0])) ? null : parts;
  }

  /** Objects that are passed down every call, and whose keys it would be slow to list again. */
  large = new WeakSet();

  /**
   * @param {number} number The function's.
   * @param {unknown[]} given
   * @returns {unknown[]} The call's key.
   */
  count(number, given) {
    let known = this.asked.get(number);
    if (!known) this.asked.set(number, (known = { counts: new Listing("map"), root: { next: new Map(), at: -1 } }));
    const { items } = known.counts;
    const hasRoom = items.length < 2 * MOST_ASKED;
    /** @type {Branch | undefined} */
    let branch = known.root;
    for (let i = 0; i < given.length; i++) {
      const part = (given[i] = this.inKey(given[i]));
      if (Array.isArray(part)) for (const each of part) branch = follow(branch, each, hasRoom);
      else if (part !== null) branch = follow(branch, part, hasRoom);
    }
    if (branch && branch.at < 0 && hasRoom) branch.at = items.push(given, 0) - 1;
    if (branch && branch.at >= 0) items[branch.at] = Number(items[branch.at]) + 1;
    return given;
  }

  get hasRoomInTree() {
    return this.tree.items.length < MOST_IN_TREE;
  }
}

/**
 * @param {Branch | undefined} branch
 * @param {unknown} part
 * @param {boolean} mayGrow
 */
function follow(branch, part, mayGrow) {
  let next = branch?.next.get(part);
  if (branch && !next && mayGrow) branch.next.set(part, (next = { next: new Map(), at: -1 }));
  return next;
}
