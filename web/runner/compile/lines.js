// Finds the person's line for an error.

/** @type {WeakMap<object, number>} */
const blamed = new WeakMap();

/**
 * Puts whatever is thrown down to a line. An import is done by the loader, so its line is in no stack.
 * @template T
 * @param {number} line
 * @param {() => T} work
 */
export function blame(line, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Object) blamed.set(error, line);
    throw error;
  }
}

/**
 * Returns the line of the innermost call that is the person's, or 0.
 * @param {unknown} error
 * @param {number[]} lines As compile gave them.
 * @param {{ file?: string, linesBefore?: number }} [script] Its name in a stack, and how many lines were put before it.
 */
export function lineOfError(error, lines, { file = "", linesBefore = 0 } = {}) {
  if (!(error instanceof Error)) return 0;
  const calls = [...String(error.stack).matchAll(/^(?: +at |.*@)(.*):(\d+):\d+\)?$/gm)].filter(([, where]) => where.endsWith(file));
  return blamed.get(error) ?? calls.map(([, , line]) => lines[Number(line) - linesBefore - 1]).find(Boolean) ?? 0;
}
