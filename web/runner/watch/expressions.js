// Writes an expression in the few forms that every language shares. Any other is null.

/** @import { Node } from "./syntax.js" */

// These keep the numbers of what they are given, in order.
const KEEPING = ["String", "stringify", "Number"];
const KEEPING_METHODS = ["join", "toString"];

/**
 * @param {Node} node
 * @returns {unknown}
 */
export function sharedForm(node) {
  switch (node?.type) {
    case "Identifier":
      return ["name", node.name];
    case "ThisExpression":
      return ["name", "this"];
    case "Literal":
      return typeof node.value === "string" ? ["text", node.value.slice(0, 100)] : Number.isSafeInteger(node.value) ? node.value : null;
    case "ParenthesizedExpression":
    case "ChainExpression":
      return sharedForm(node.expression);
    case "ArrayExpression":
      return ["list", ...node.elements.map(sharedForm)];
    case "ObjectExpression":
      return ["list", ...node.properties.map((/** @type {Node} */ each) => sharedForm(each.value))];
    case "NewExpression":
      return ["list", ...node.arguments.map(sharedForm)];
    case "UnaryExpression":
      return node.operator === "-" ? ["-", 0, sharedForm(node.argument)] : null;
    case "BinaryExpression":
      return binary(node);
    case "MemberExpression":
      return ["at", sharedForm(node.object), node.computed ? sharedForm(node.property) : ["text", node.property.name]];
    case "TemplateLiteral":
      return ["join", ...node.quasis.flatMap((/** @type {Node} */ text, /** @type {number} */ i) => templatePart(text, node.expressions[i]))];
    case "CallExpression":
      return call(node);
    default:
      return null;
  }
}

/** @param {Node} node */
function binary({ operator, left, right }) {
  if (operator === "<<" && typeof right.value === "number") return ["*", sharedForm(left), 2 ** right.value];
  if (operator === "|") return ["+", sharedForm(left), sharedForm(right)]; // as it is where it packs a point
  return ["+", "-", "*"].includes(operator) ? [operator, sharedForm(left), sharedForm(right)] : null;
}

/**
 * @param {Node} text
 * @param {Node} expression
 */
const templatePart = (text, expression) => [["text", text.value.cooked ?? ""], ...(expression ? [sharedForm(expression)] : [])];

/** @param {Node} node */
function call({ callee, arguments: given }) {
  if (KEEPING.includes(callee.name ?? callee.property?.name) && given.length === 1) return sharedForm(given[0]);
  return KEEPING_METHODS.includes(callee.property?.name) ? sharedForm(callee.object) : null;
}

/**
 * If a node looks something up in a container, or hands it to one, returns that as an "at". It also returns r * w + c.
 * @param {Node} node
 */
export function lookup(node) {
  if (node.type === "MemberExpression" && node.computed) return sharedForm(node);
  if (node.type === "BinaryExpression" && node.operator === "in") return ["at", sharedForm(node.right), sharedForm(node.left)];
  if (node.type === "BinaryExpression") {
    const sum = /** @type {any} */ (sharedForm(node));
    return sum?.[0] === "+" && (sum[1]?.[0] === "*" || sum[2]?.[0] === "*") ? sum : null;
  }
  const isMethod = node.type === "CallExpression" && node.callee.type === "MemberExpression";
  if (isMethod && node.callee.property.name === "push" && node.callee.object.computed) return null; // in edges[u].push(v), v is no column
  const key = isMethod ? sharedForm(node.arguments[0]) : null;
  return key === null ? null : ["at", sharedForm(node.callee.object), key];
}
