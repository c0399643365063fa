// Keeps the probes out of what a function's toString gives.

// A function may end inside a probe.
const PROBE = / \/\*<probe\*\/.*?(\/\*probe>\*\/|$)/gs;

/** @param {string} code The space keeps a slash before it from making a line comment. */
export const marked = (code) => ` /*<probe*/${code}/*probe>*/`;

export function hideProbes() {
  Function.prototype.toString = new Proxy(Function.prototype.toString, {
    apply: (toString, self) => toString.call(self).replace(PROBE, ""),
  });
}
