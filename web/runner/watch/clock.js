// A clock that goes by steps, and random numbers from a fixed seed, so that a run repeats.

const STEP = 1e-5; // milliseconds

/**
 * @param {number} start
 * @param {() => number} steps
 */
export function fixClock(start, steps) {
  let readings = 0; // so that a wait for the clock is soon over
  let waited = 0;
  const elapsed = () => steps() * STEP + readings++ * 1e-3 + waited;
  for (const name of ["setTimeout", "setInterval"]) {
    /** @type {ProxyHandler<Function>["apply"]} */
    const apply = (set, self, [callback, delay, ...rest]) => {
      let due = elapsed();
      /** @this {unknown} @param {unknown[]} given */
      function fire(...given) {
        due += Number(delay) || 0;
        waited += Math.max(due - elapsed(), 0);
        return callback.apply(this, given);
      }
      return set.call(self, typeof callback === "function" ? fire : callback, delay, ...rest);
    };
    Reflect.set(globalThis, name, new Proxy(Reflect.get(globalThis, name), { apply }));
  }
  const now = () => Math.floor(start + elapsed());
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given, made) => Reflect.construct(Real, given.length > 0 ? given : [now()], made),
  });
  Object.defineProperty(performance, "now", { value: elapsed, configurable: true, writable: true });

  const nanoseconds = () => Math.round(elapsed() * 1e6);
  /** @param {number[]} since */
  function hrtime([seconds, rest] = [0, 0]) {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  }
  Reflect.set(Reflect.get(globalThis, "process"), "hrtime", Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }));
}

export function fixRandomNumbers() {
  let count = 0;
  // A counter, mixed by multiplying and shifting.
  Math.random = () => {
    let bits = Math.imul(++count, 0x9e3779b9);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
