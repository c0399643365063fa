// What Node has and we do not is refused by name. What Node does not have either is undefined, as it is there.
import { lack } from "./run.js";

/**
 * Adds functions that throw when they are called, so that a program may import one that it does not use.
 * @template {object} T
 * @param {string} name
 * @param {T} members
 * @param {string} functions Their names, with spaces between.
 */
export function without(name, members, functions) {
  for (const key of functions.match(/\S+/g) ?? []) {
    if (key in members) continue;
    Reflect.set(members, key, function () {
      lack(`${name}.${key}`);
    });
  }
  return members;
}

/**
 * For Bun's and Deno's objects, of which we have only a little: to touch any other member throws.
 * @template {object} T
 * @param {string} name
 * @param {T} members
 * @returns {T}
 */
export function only(name, members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      const isProbe = typeof key === "symbol" || ["then", "toJSON", "__esModule", "href"].includes(key);
      return key in target || isProbe ? Reflect.get(target, key, receiver) : lack(`${name}.${key}`);
    },
  });
}
