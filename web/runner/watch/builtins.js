// A program may replace what the tracer uses, as a polyfill does. Its code must not run while it is being looked at.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

const originals = [Array.prototype, Map.prototype, Set.prototype, Object.prototype, Array, Object].flatMap((owner) =>
  ["toJSON", ...ownKeys(owner)].map((name) => ({ owner, name, was: getOwnPropertyDescriptor(owner, name) })),
);

/**
 * @param {object} owner
 * @param {string | symbol} name
 * @param {PropertyDescriptor | undefined} property
 */
const put = (owner, name, property) => (property ? defineProperty(owner, name, property) : deleteProperty(owner, name));

/**
 * Does something with the built-ins as they were at the start.
 * @param {() => void} work
 * @param {number} from
 * @returns {void}
 */
export function withOriginals(work, from = 0) {
  for (let i = from; i < originals.length; i++) {
    const { owner, name, was } = originals[i];
    const now = getOwnPropertyDescriptor(owner, name);
    if (now?.value === was?.value) continue;
    put(owner, name, was);
    try {
      return withOriginals(work, i + 1);
    } finally {
      put(owner, name, now);
    }
  }
  work();
}
