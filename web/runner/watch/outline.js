// What can be told of a program without running it.
import { lookup } from "./expressions.js";
import { allNodes, childrenOf, isFunction, nameOf, ownNodes } from "./syntax.js";

/** @import { Node } from "./syntax.js" */
/**
 * @typedef {{ line: number, function?: number, scope?: number, sets?: string[], enters?: boolean, returns?: boolean }} Site
 * @typedef {{ names: string[], parent: number, function: number, lasting: number[] }} Scope Its lasting variables outlive it.
 */

/** Function 0 is the top of each file, and site 0 is before the first step. It crosses as JSON. */
export class Outline {
  /** @type {{ name: string, line: number, parameters?: string[] }[]} */
  functions = [{ name: "", line: 0 }];
  /** @type {Site[]} */
  sites = [{ line: 0 }];
  /** @type {{ line: number, function: number, at: unknown }[]} */
  lookups = [];
  /** @type {number[]} */
  numbers = [];
  /** @type {Scope[]} */
  scopes = [];
  /** @type {string[]} The program's own, whose objects can be taken apart. */
  classes = [];
  files = 0;
}

/**
 * @param {Outline} outline
 * @param {Node} scope
 * @param {number} number Its function's.
 * @param {(node: Node) => number} lineOf
 */
export function addLookups(outline, scope, number, lineOf) {
  const numbers = new Set(outline.numbers);
  for (const node of ownNodes(scope)) {
    const at = lookup(node);
    if (at) outline.lookups.push({ line: lineOf(node), function: number, at });
    if (node.type === "Literal" && Number.isSafeInteger(node.value) && node.value > 1) numbers.add(node.value);
  }
  outline.numbers = [...numbers].sort((a, b) => a - b);
}

/**
 * Finds the functions that can come to call themselves.
 * @param {Node} tree
 */
export function recursiveNames(tree) {
  /** @type {Map<string, string[]>} */
  const calls = new Map();
  for (const parent of allNodes(tree)) {
    for (const node of childrenOf(parent).filter(isFunction)) {
      const callees = [...allNodes(node)].filter(({ type }) => type === "CallExpression").map(({ callee }) => callee);
      const name = functionName(node, parent, tree);
      calls.set(name, [...(calls.get(name) ?? []), ...callees.map((callee) => callee.name ?? callee.property?.name)]);
    }
  }
  /** @param {string} start */
  function reachesItself(start) {
    const reached = new Set(calls.get(start));
    for (const name of reached) for (const callee of calls.get(name) ?? []) reached.add(callee);
    return reached.has(start);
  }
  return new Set([...calls.keys()].filter((name) => name && reachesItself(name)));
}

/**
 * One that is handed straight to a call, as in `const count = memoize(…)`, has the name of the result.
 * @param {Node} node
 * @param {Node} parent
 * @param {Node} tree
 */
export function functionName(node, parent, tree) {
  const isWrapped = parent.type === "CallExpression" && parent.callee.type === "Identifier";
  const holder = isWrapped && [...allNodes(tree)].find((each) => each.type === "VariableDeclarator" && each.init === parent);
  return nameOf(node, holder || parent);
}
