// Node's events. The port lacks `on`.
import { lazily, ports } from "./ports.cjs";

/**
 * Gives the arguments of each event, from now until one that closes it.
 * @param {any} emitter
 * @param {string} name
 * @param {{ close?: string[] }} [options]
 */
export function on(emitter, name, { close = [] } = {}) {
  /** @type {unknown[][]} */
  const heard = [];
  /** @type {{ error: unknown } | undefined} */
  let failure;
  let isClosed = false;
  let wake = () => {};
  /** @type {[string, (...args: unknown[]) => unknown][]} */
  const listeners = [[name, (...args) => heard.push(args)], ["error", (error) => (failure = { error })]];
  for (const closing of close) listeners.push([closing, () => (isClosed = true)]);
  const removers = listeners.map(([event, note]) => {
    const listener = (/** @type {unknown[]} */ ...args) => {
      note(...args);
      wake();
    };
    emitter.on(event, listener);
    return () => emitter.off(event, listener);
  });
  return (async function* () {
    try {
      for (;;) {
        while (heard.length > 0) yield* heard.splice(0);
        if (failure) throw failure.error;
        if (isClosed) return;
        await new Promise((resolve) => (wake = () => resolve(undefined)));
      }
    } finally {
      for (const remove of removers) remove();
    }
  })();
}

export const events = lazily(() => Object.assign(ports.events(), { on }));
