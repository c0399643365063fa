// Finds the texts that stand in one another's place, as in solve("example.txt") and solve("input.txt").
// They show that a program would read a second file, though it has failed before it got that far.
import { simple } from "acorn-walk";

/** @import * as acorn from "acorn" */

const READS = /^(read(Text)?File(Sync)?|createReadStream|open(Sync)?|file)$/;

/**
 * Returns groups of two texts or more. A command's argument is "".
 * @param {acorn.Program} tree
 */
export function textsHanded(tree) {
  /** @type {Map<string, acorn.Expression>} */
  const constants = new Map();
  simple(tree, {
    VariableDeclaration({ kind, declarations }) {
      for (const { id, init } of declarations) if (kind === "const" && id.type === "Identifier" && init) constants.set(id.name, init);
    },
  });

  /** @type {Map<string, Set<string>>} */
  const places = new Map();
  /** @type {(place: string, node: acorn.AnyNode | null) => void} */
  const note = (place, node) => {
    const text = textOf(node?.type === "Identifier" ? constants.get(node.name) : node);
    if (text !== undefined) places.set(place, (places.get(place) ?? new Set()).add(text));
  };
  simple(tree, {
    ArrayExpression: ({ start, elements }) => elements.forEach((element) => note(`list ${start}`, element)),
    CallExpression({ callee, arguments: handed }) {
      const name = callee.type === "Identifier" ? callee.name : memberOf(callee);
      if (READS.test(name)) note("a read", handed[0]);
      else if (callee.type === "Identifier" && name !== "require") handed.forEach((node, index) => note(`${name} ${index}`, node));
    },
  });
  return [...places.values()].filter(({ size }) => size > 1).map((texts) => [...texts]);
}

/** @param {acorn.AnyNode} node */
const memberOf = (node) => (node.type === "MemberExpression" && node.property.type === "Identifier" ? node.property.name : "");

/**
 * Of a path that is put together, it gives the last part.
 * @param {acorn.AnyNode | null | undefined} node
 * @returns {string | undefined}
 */
function textOf(node) {
  switch (node?.type) {
    case "Literal":
      return (typeof node.value === "string" && node.value) || undefined;
    case "TemplateLiteral":
      return node.quasis.at(-1)?.value.cooked || undefined;
    case "BinaryExpression":
      return textOf(node.right);
    case "CallExpression":
      return /^(join|resolve)$/.test(memberOf(node.callee)) ? textOf(node.arguments.at(-1)) : undefined;
    case "NewExpression":
      return textOf(node.arguments[0]);
    case "MemberExpression":
      return /^(argv|args)$/.test(memberOf(node.object)) ? "" : undefined;
    default:
      return undefined;
  }
}
