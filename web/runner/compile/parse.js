// Parses a file, and tells an ES module from CommonJS by its syntax, as Node does.
import * as acorn from "acorn";
import { base, simple } from "acorn-walk";

export const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;

/** A fault of syntax, on a line of the person's. */
export class Unreadable extends Error {
  /**
   * @param {string} message
   * @param {number} line
   */
  constructor(message, line) {
    super(message);
    this.line = line;
  }
}

/** @typedef {"module" | "commonjs"} SourceType */

/**
 * @param {string} name
 * @param {string} code
 * @param {number[]} lines The person's line for each line of the code.
 * @param {SourceType} [known]
 * @returns {{ tree: acorn.Program, sourceType: SourceType }}
 */
export function parse(name, code, lines, known = /\.m[jt]s$/.test(name) ? "module" : undefined) {
  /** @type {SourceType[]} */
  const sourceTypes = known ? [known] : ["module", "commonjs"];
  const faults = [];
  for (const sourceType of sourceTypes) {
    try {
      const tree = acorn.parse(code, { ecmaVersion: "latest", sourceType, locations: true });
      return { tree, sourceType: known ?? (hasModuleSyntax(tree) ? sourceType : "commonjs") };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      faults.push(/** @type {SyntaxError & { raisedAt: number, loc: acorn.Position }} */ (error));
    }
  }
  // The reading that got further is the one that was meant.
  const fault = faults.reduce((one, other) => (one.raisedAt > other.raisedAt ? one : other));
  const lastLine = code.trimEnd().split(LINE_BREAK).length;
  throw new Unreadable(fault.message.replace(/ \(\d+:\d+\)$/, ""), lines[Math.min(fault.loc.line, lastLine) - 1] ?? 0);
}

/** @param {acorn.Program} tree */
function hasModuleSyntax(tree) {
  let hasMeta = false;
  simple(tree, { MetaProperty: (node) => (hasMeta ||= node.meta.name === "import") });
  return hasMeta || tree.body.some(({ type }) => /^(Import|Export)/.test(type)) || awaitsAtTop(tree);
}

/** @param {acorn.Program} tree */
export function awaitsAtTop(tree) {
  let awaits = false;
  const outsideFunctions = { ...base, Function() {} };
  simple(tree, {
    AwaitExpression: () => (awaits = true),
    ForOfStatement: (node) => (awaits ||= node.await),
    VariableDeclaration: (node) => (awaits ||= node.kind === "await using"),
  }, outsideFunctions);
  return awaits;
}
