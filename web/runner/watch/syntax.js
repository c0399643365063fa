// Questions about acorn's trees.
import { namesIn } from "../compile/names.js";

/** @typedef {any} Node Acorn's own types make a generic walk unreadable. */

/** @param {Node} node */
export const isFunction = (node) => /^(Arrow)?Function(Declaration|Expression)$/.test(node.type);

/** @param {Node} node */
export const isLoop = (node) => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);

/**
 * @param {Node} node
 * @returns {Node[]}
 */
export function childrenOf(node) {
  const children = Object.values(node).flat().filter((child) => typeof child?.type === "string");
  return [...new Set(children)].sort((a, b) => a.start - b.start);
}

/**
 * Yields all that is inside a node, but not what is inside the functions that it defines.
 * @param {Node} node
 * @returns {Generator<Node>}
 */
export function* ownNodes(node) {
  for (const child of childrenOf(node)) {
    yield child;
    if (!isFunction(child)) yield* ownNodes(child);
  }
}

/**
 * @param {Node} node
 * @returns {Generator<Node>}
 */
export function* allNodes(node) {
  yield node;
  for (const child of childrenOf(node)) yield* allNodes(child);
}

/**
 * Lists the variables that a statement's own line gives values to.
 * @param {Node} node
 * @returns {string[]}
 */
export function namesSet(node) {
  const inner = node?.declaration ?? node?.expression ?? (node?.type === "LabeledStatement" ? node.body : undefined);
  if (typeof inner === "object" && inner) return namesSet(inner);
  if (node?.type === "ForStatement") return namesSet(node.init);
  if (node?.type === "UpdateExpression") return namesIn(node.argument);
  if (/^(AssignmentExpression|For(In|Of)Statement)$/.test(node?.type)) return namesIn(node.left);
  return node?.type === "VariableDeclaration" ? namesIn(node) : [];
}

/**
 * Lists the declarators of some statements themselves. A module that is required is not data.
 * @param {Node[]} statements
 * @param {(kind: string) => boolean} isWanted
 * @returns {Node[]}
 */
export function declarators(statements, isWanted) {
  const declarations = statements.map((each) => each?.declaration ?? each).filter((each) => each?.type === "VariableDeclaration");
  const all = declarations.filter(({ kind }) => isWanted(kind)).flatMap((each) => each.declarations);
  return all.filter(({ init }) => init?.callee?.name !== "require");
}

/**
 * A function is known by its own name, or by what it is given to.
 * @param {Node} node
 * @param {Node} parent
 * @returns {string}
 */
export function nameOf(node, parent) {
  const holder = node.id ?? parent.id ?? parent.key ?? parent.left;
  return holder?.name ?? holder?.property?.name ?? "";
}
