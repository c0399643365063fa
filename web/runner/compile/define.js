// Rewrites a file as a function, since a sandboxed worker cannot load a module. Every line stays where it was.
//
// An ES module becomes a generator. Up to its `yield` it only declares what it imports and exports, so that all modules
// are linked before any runs. An import is a plain variable, which the loader sets whenever its exporter's changes.
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { namesIn } from "./names.js";
import { LINE_BREAK, awaitsAtTop } from "./parse.js";

/** @import * as acorn from "acorn" */
/** @import { File } from "./compile.js" */

const LINK = "__workingsModule";
const DEFAULT = "__workingsDefault";

const quote = (/** @type {unknown} */ value) => JSON.stringify(value).replace(LINE_BREAK, (end) => `\\u${end.charCodeAt(0).toString(16)}`);

/**
 * Returns the text of a Definition, as load.js has it. It takes one line more than the code.
 * @param {string} code
 * @param {acorn.Program} tree
 * @param {File} file
 */
export function define(code, tree, { name, sourceType, lineOf }) {
  const text = new MagicString(code);
  simple(tree, {
    ImportExpression: ({ start }) => text.update(start, start + "import".length, `${LINK}.import`),
    MetaProperty: ({ meta }) => meta.name === "import" && text.update(meta.start, meta.end, LINK),
  });
  const isModule = sourceType === "module";
  const awaits = isModule && awaitsAtTop(tree);
  const opening = isModule ? `${awaits ? "async " : ""}function* () { "use strict"; ${link(text, tree, lineOf)} yield;` : "function () {";
  // An ES module gets CommonJS's names too, as under Bun, or TypeScript compiled to CommonJS.
  const wrap = `function (exports, require, module, __filename, __dirname, ${LINK}) { return ${opening}${text} \n}; }`;
  return `{ name: ${quote(name)}, isModule: ${isModule}, wrap: ${wrap} }`;
}

/**
 * Takes out import and export, and returns the statements that declare them to the loader.
 * @param {MagicString} text
 * @param {acorn.Program} tree
 * @param {File["lineOf"]} lineOf
 */
function link(text, tree, lineOf) {
  const exported = new Map(tree.body.flatMap(exportsOf));
  const requests = tree.body.flatMap((node) => requestOf(node, exported, lineOf) ?? []);
  const imported = requests.flatMap(({ locals }) => locals);
  const own = [...exported].filter(([, local]) => !imported.includes(local));
  const ownLocals = new Set(own.map(([, local]) => local));
  reportChanges(text, tree, ownLocals);
  for (const node of tree.body) removeKeywords(text, node);

  const variables = imported.length > 0 ? `let ${imported.join(", ")};` : "";
  const getters = [...ownLocals].map((local) => `[${quote(local)}, () => ${local}]`);
  const declaration = `requests: [${requests.map(({ text }) => text)}], exports: ${quote(own)}, getters: [${getters}]`;
  const naming = tree.body.some(isNamelessFunction) ? `${LINK}.nameDefault(${DEFAULT});` : "";
  return `${variables} ${LINK}.declare({ ${declaration} }); ${naming}`;
}

/** @param {acorn.Identifier | acorn.Literal} node */
const nameOf = (node) => (node.type === "Identifier" ? node.name : String(node.value));

/** @param {acorn.AnyNode} node */
const isNamelessFunction = (node) =>
  node.type === "ExportDefaultDeclaration" && node.declaration.type === "FunctionDeclaration" && !node.declaration.id;

/** @param {acorn.ExportDefaultDeclaration} node */
const defaultName = ({ declaration }) => (declaration.type === "Identifier" ? DEFAULT : (namesIn(declaration)[0] ?? DEFAULT));

/**
 * @param {acorn.AnyNode} node
 * @returns {[name: string, local: string][]}
 */
function exportsOf(node) {
  if (node.type === "ExportDefaultDeclaration") return [["default", defaultName(node)]];
  if (node.type !== "ExportNamedDeclaration" || node.source) return [];
  if (node.declaration) return namesIn(node.declaration).map((name) => [name, name]);
  return node.specifiers.map(({ exported, local }) => [nameOf(exported), nameOf(local)]);
}

/**
 * Returns the text of a Request, as link.js has it, if the statement names another module.
 * @param {acorn.AnyNode} node
 * @param {Map<string, string>} exported
 * @param {File["lineOf"]} lineOf
 */
function requestOf(node, exported, lineOf) {
  if (!("source" in node) || node.type === "ImportExpression" || !node.source) return undefined;
  const bindings = (node.type === "ImportDeclaration" ? node.specifiers : []).map((specifier) => {
    const unnamed = specifier.type === "ImportDefaultSpecifier" ? "default" : null;
    return { local: specifier.local.name, name: specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : unnamed };
  });
  const passes = bindings.flatMap(({ name, local }) => [...exported].filter(([, each]) => each === local).map(([as]) => [as, name]));
  if (node.type === "ExportNamedDeclaration") passes.push(...node.specifiers.map((each) => [nameOf(each.exported), nameOf(each.local)]));
  if (node.type === "ExportAllDeclaration" && node.exported) passes.push([nameOf(node.exported), null]);

  const passesAll = node.type === "ExportAllDeclaration" && !node.exported;
  const facts = quote({ from: node.source.value, line: lineOf(node.loc?.start.line ?? 0), passes, passesAll });
  const setters = bindings.map(({ name, local }) => `[${quote(name)}, (${LINK}) => ${local} = ${LINK}]`);
  return { locals: bindings.map(({ local }) => local), text: `{ ...${facts}, setters: [${setters}] }` };
}

/**
 * Has the loader told when an exported variable is set. An inner variable of the same name only tells it in vain.
 * @param {MagicString} text
 * @param {acorn.Program} tree
 * @param {Set<string>} locals
 */
function reportChanges(text, tree, locals) {
  /** @type {(node: acorn.Node, target: acorn.AnyNode) => void} */
  const report = (node, target) => {
    for (const name of namesIn(target).filter((name) => locals.has(name))) {
      text.prependRight(node.start, `${LINK}.changed(${quote(name)}, `).appendLeft(node.end, ")");
    }
  };
  simple(tree, { AssignmentExpression: (node) => report(node, node.left), UpdateExpression: (node) => report(node, node.argument) });
  for (const node of tree.body) {
    if (node.type === "ExportDefaultDeclaration") nameDefault(text, node);
    const declared = node.type === "ExportNamedDeclaration" ? namesIn(node.declaration) : namesIn(node);
    for (const name of node.type === "ExportDefaultDeclaration" ? [defaultName(node)] : declared) {
      if (locals.has(name)) text.appendLeft(node.end, `;${LINK}.changed(${quote(name)});`);
    }
  }
}

/**
 * Gives a default export a variable, if it has none.
 * @param {MagicString} text
 * @param {acorn.ExportDefaultDeclaration} node
 */
function nameDefault(text, node) {
  if (defaultName(node) !== DEFAULT) return;
  if (isNamelessFunction(node)) {
    text.appendLeft(skip(text, node.declaration.start, ["async", "function", "\\*"]), ` ${DEFAULT}`);
    return;
  }
  // As a property, a function or class is named "default".
  text.prependRight(skip(text, node.start, ["export", "default"]), `const ${DEFAULT} = { default: `);
  text.appendLeft(text.original[node.end - 1] === ";" ? node.end - 1 : node.end, " }.default");
}

/**
 * Returns the place after whichever of some words are there, in their order.
 * @param {MagicString} text
 * @param {number} start
 * @param {string[]} words
 */
function skip(text, start, words) {
  const gap = String.raw`(?:\s|//.*|/\*[^]*?\*/)*`;
  const pattern = new RegExp(words.map((word) => `(?:${word}${gap})?`).join(""), "y");
  pattern.lastIndex = start;
  return start + (pattern.exec(text.original)?.[0].length ?? 0);
}

/**
 * @param {MagicString} text
 * @param {acorn.AnyNode} node
 */
function removeKeywords(text, node) {
  if (!/^(Import|Export)/.test(node.type)) return;
  const end = "declaration" in node && node.declaration ? skip(text, node.start, ["export", "default"]) : node.end;
  const lineBreaks = text.original.slice(node.start, end).match(LINE_BREAK) ?? [];
  text.update(node.start, end, `;${" \n".repeat(lineBreaks.length)}`);
}
