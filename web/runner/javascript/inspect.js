// Values as Node prints them, by Node's own code.
import { lazily, ports } from "./ports.cjs";

/** @type {WeakSet<object>} */
const ofEntries = new WeakSet();

/** An iterator does not tell whether it gives entries, so those that do are noted as they are made. */
export function noteEntries() {
  for (const { prototype } of [Map, Set]) {
    const make = prototype.entries;
    Object.assign(prototype, {
      entries() {
        const iterator = Reflect.apply(make, this, []);
        ofEntries.add(iterator);
        return iterator;
      },
    });
  }
}

/**
 * The port cannot look into an iterator, as Node does. So this one is emptied, and then given its items back.
 * @this {IterableIterator<unknown> & { [Symbol.toStringTag]: string }}
 * @param {number} depth
 * @param {object} options
 */
function inspectIterator(depth, options) {
  const items = [...this];
  const again = items.values();
  Object.defineProperty(this, "next", { value: () => again.next(), configurable: true });
  const kind = this[Symbol.toStringTag].replace("Iterator", ofEntries.has(this) ? "Entries" : "Iterator");
  const list = inspect(items, { ...options, depth }).slice(1, -1) || "  ";
  return `[${kind}] {${list}}`;
}

export const printing = lazily(() => {
  const port = ports.inspect();
  for (const iterator of [new Map().keys(), new Set().keys()]) {
    Object.defineProperty(Object.getPrototypeOf(iterator), port.inspect.custom, { value: inspectIterator });
  }
  return port;
});

/** @type {(value: unknown, options?: object) => string} */
export const inspect = (value, options) => printing().inspect(value, options);

/** @param {unknown} value */
const isPlain = (value) => (typeof value === "string" ? !value.includes("%") : typeof value === "number" && !Object.is(value, -0));

/** @type {(...values: unknown[]) => string} Most programs print only words and numbers, and so never load the port. */
export const format = (...values) => (values.every(isPlain) ? values.join(" ") : printing().format(...values));
