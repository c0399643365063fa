/** @import * as acorn from "acorn" */

/**
 * Returns the variables that a declaration makes, or that a pattern assigns to.
 * @param {acorn.AnyNode | null | undefined} node
 * @returns {string[]}
 */
export function namesIn(node) {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => namesIn(id));
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return namesIn(node.id);
    case "ArrayPattern":
      return node.elements.flatMap(namesIn);
    case "ObjectPattern":
      return node.properties.flatMap((property) => namesIn(property.type === "Property" ? property.value : property));
    case "AssignmentPattern":
      return namesIn(node.left);
    case "RestElement":
      return namesIn(node.argument);
    default:
      return [];
  }
}
