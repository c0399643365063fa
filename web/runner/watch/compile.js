// Compiles a program with its probes in.
import { compile } from "../compile/compile.js";
import { Outline } from "./outline.js";
import { addProbes } from "./probes.js";

/**
 * @param {import("../compile/compile.js").Program} program
 * @param {typeof import("typescript")} [typescript]
 * @returns {ReturnType<typeof compile> & { outline?: Outline }}
 */
export function compileWatched(program, typescript) {
  const outline = new Outline();
  const compiled = compile(program, { typescript, transform: (code, file) => addProbes(code, file, outline) });
  return "script" in compiled ? { ...compiled, outline } : compiled;
}
