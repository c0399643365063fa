// Takes values apart without running any of the program's code: no getter, trap or iterator of its own is called.

const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const { isArray } = Array;
const eachInMap = Map.prototype.forEach;
const eachInSet = Set.prototype.forEach;

/** The program's proxies, which cannot be looked into. */
const proxies = new WeakSet();
let hasProxies = false;

export function noteProxies() {
  /** @param {any} proxy */
  function note(proxy) {
    hasProxies = true;
    proxies.add(proxy);
    return proxy;
  }
  const { revocable } = Proxy;
  Proxy.revocable = (target, traps) => {
    const made = revocable(target, traps);
    note(made.proxy);
    return made;
  };
  globalThis.Proxy = new Proxy(Proxy, { construct: (Real, [target, traps]) => note(new Real(target, traps)) });
}

/** Something of the tracer's own, laid out as a trace has it. */
export class Listing {
  /** @type {unknown[]} */
  items = [];

  /** @param {"list" | "map"} kind */
  constructor(kind) {
    this.kind = kind;
  }
}

/** Stands for the value of a getter. */
export const UNREAD = Symbol("a getter");

/**
 * @param {object} value
 * @returns {string}
 */
export function className(value) {
  if (hasProxies && proxies.has(value)) return "Proxy";
  const prototype = getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return "";
  const maker = getOwnPropertyDescriptor(prototype, "constructor")?.value;
  return String((typeof maker === "function" && getOwnPropertyDescriptor(maker, "name")?.value) || "Object");
}

/**
 * Returns nothing for an object that is not taken apart.
 * @param {object} value
 * @param {Set<string>} classes The program's own.
 */
export function kindOf(value, classes) {
  if (hasProxies && proxies.has(value)) return undefined;
  if (isArray(value)) return "list";
  const prototype = getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return "record";
  if (value instanceof Listing) return value.kind;
  if (value instanceof Map) return "map";
  if (value instanceof Set) return "set";
  if (ArrayBuffer.isView(value) && !(value instanceof DataView)) return "list";
  return classes.has(className(value)) ? "record" : undefined;
}

/**
 * Lists a container's items. Keys and values come in turn.
 * @param {any} value
 * @param {string} kind
 * @returns {ArrayLike<unknown>}
 */
export function itemsOf(value, kind) {
  if (value instanceof Listing) return value.items;
  if (kind === "list") return value;
  /** @type {unknown[]} */
  const items = [];
  if (kind === "set") eachInSet.call(value, (item) => items.push(item));
  else if (kind === "map") eachInMap.call(value, (item, key) => items.push(key, item));
  else for (const name of keys(value)) items.push(name, fieldOf(value, name));
  return items;
}

/**
 * @param {object} value
 * @param {string} name
 */
function fieldOf(value, name) {
  const field = getOwnPropertyDescriptor(value, name);
  return field && !field.get ? field.value : UNREAD;
}
