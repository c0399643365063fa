// Puts a call to the tracer before each step of a program. It only adds text, and never a line break.
//
// Each call has a frame, and each scope a reader: a closure through which a snapshot gets at its variables.
import { parse } from "acorn";
import { namesIn } from "../compile/names.js";
import { marked } from "./disguise.js";
import { addLookups, functionName, recursiveNames } from "./outline.js";
import { allNodes, childrenOf, declarators, isFunction, isLoop, namesSet, ownNodes } from "./syntax.js";

/** @import { Outline } from "./outline.js" */
/** @import { Node } from "./syntax.js" */
/** @typedef {{ function: number, scope: number, loops: { node: Node, labels: string[] }[] }} Place */

const WATCH = "__workingsWatch";
const FRAME = "__workingsFrame";
const NOT_STEPS = /^(FunctionDeclaration|ImportDeclaration|ExportAllDeclaration|EmptyStatement|BlockStatement)$/;
const MAKES_CONTAINER = /^(Array|Object|New|Call)Expression$/;

/** @param {number} scope */
const readerOf = (scope) => `__workingsScope${scope}`;

/** @param {Node} node */
const isStep = (node) => !node.directive && !NOT_STEPS.test((node.declaration ?? node).type) && node.declaration !== null;

/**
 * @param {string} code
 * @param {{ sourceType: "module" | "commonjs", lineOf: (line: number) => number }} file
 * @param {Outline} outline
 */
export function addProbes(code, { sourceType, lineOf }, outline) {
  const tree = parse(code, { ecmaVersion: "latest", sourceType, locations: true, preserveParens: true });
  const prober = new Prober(tree, outline, (node) => lineOf(node.loc.start.line));
  prober.program();
  let from = 0;
  // Edits at one place are in the order that they were made, which is how they nest.
  const pieces = prober.edits.sort((a, b) => a.at - b.at).map(({ at, text }) => code.slice(from, (from = at)) + marked(text));
  return pieces.join("") + code.slice(from);
}

class Prober {
  /** @type {{ at: number, text: string }[]} */
  edits = [];
  /** @type {Map<Node, string>} The call that keeps a scope, by each declarator after which it has something to keep. */
  keeps = new Map();
  /** The next step is a call's first. */
  enters = false;

  /**
   * @param {Node} tree
   * @param {Outline} outline
   * @param {(node: Node) => number} lineOf It is 0 for what a compiler has added.
   */
  constructor(tree, outline, lineOf) {
    this.tree = tree;
    this.outline = outline;
    this.lineOf = lineOf;
    this.recursive = recursiveNames(tree);
  }

  /**
   * @param {number} at
   * @param {string} text
   */
  insert(at, text) {
    this.edits.push({ at, text });
  }

  /**
   * @param {Node} node
   * @param {Place} place
   */
  step(node, place, returns = node.type === "ReturnStatement") {
    const site = { line: this.lineOf(node), function: place.function, scope: place.scope, sets: namesSet(node), enters: this.enters, returns };
    this.enters = false;
    return `;${WATCH}.step(${FRAME},${readerOf(place.scope)},${this.outline.sites.push(site) - 1});`;
  }

  /**
   * Returns the place inside a new scope, and the code that declares its reader.
   * @param {Place} outer
   * @param {string[]} given Its parameters, or the like.
   * @param {Node[]} declared Its declarators.
   * @param {string[]} handed Those that it is given and that may outlive it, as a cache that a recursion hands down does.
   * @returns {[Place, string]}
   */
  scope(outer, given, declared, handed = []) {
    const names = [...new Set([...given, ...declared.flatMap(({ id }) => namesIn(id))])];
    const made = declared.filter(({ id, init }) => id.type !== "ArrayPattern" && MAKES_CONTAINER.test(init?.type));
    const lasting = [...handed, ...made.flatMap(({ id }) => namesIn(id))].map((name) => names.indexOf(name));
    const scope = this.outline.scopes.push({ names, parent: outer.scope, function: outer.function, lasting }) - 1;
    const cases = names.map((name, i) => `case ${i}:return ${name};`).join("");
    const parent = outer.scope < 0 ? "" : `return ${readerOf(outer.scope)}`;
    const reader = `const ${readerOf(scope)}=(__workingsAt)=>{switch(__workingsAt){${cases}}${parent}};`;
    const keep = `;${WATCH}.keep(${FRAME},${readerOf(scope)},${scope});`;
    for (const declarator of made) this.keeps.set(declarator, keep);
    return [{ ...outer, scope }, reader + (handed.length > 0 ? keep : "")];
  }

  /**
   * Lists what the top of a file or a function declares.
   * @param {Node} node
   * @param {Node[]} statements
   */
  declaredIn(node, statements) {
    const all = [...declarators([...ownNodes(node)], (kind) => kind === "var"), ...declarators(statements, (kind) => kind !== "var")];
    return all.filter(this.lineOf);
  }

  program() {
    const { tree, outline } = this;
    addLookups(outline, tree, 0, this.lineOf);
    for (const node of allNodes(tree)) {
      const name = /^(Class|Function)(Declaration|Expression)$/.test(node.type) ? node.id?.name : /^Class/.test(node.init?.type) && node.id.name;
      if (name) outline.classes.push(name);
    }
    const [place, reader] = this.scope({ function: 0, scope: -1, loops: [] }, [], this.declaredIn(tree, tree.body));
    this.insert(startOf(tree.body, 0), `;const ${FRAME}=${WATCH}.begin(${outline.files++});${reader}`);
    this.statements(tree.body, place);
    if (tree.body.length > 0) this.insert(tree.body.at(-1).end, `;${WATCH}.leave(${FRAME});`);
  }

  /**
   * @param {Node[]} statements
   * @param {Place} place
   */
  statements(statements, place) {
    for (const node of statements.filter(this.lineOf)) {
      if (isStep(node)) this.insert(node.start, this.step(node, place));
      if (node.type === "ContinueStatement") {
        const loop = place.loops.findLast(({ labels }) => !node.label || labels.includes(node.label.name));
        if (loop) this.insert(node.start, this.step(loop.node, place));
      }
      this.visit(node, node, place);
      for (const declarator of (node.declaration ?? node).declarations ?? []) this.insert(node.end, this.keeps.get(declarator) ?? "");
    }
  }

  /**
   * Probes what may be a block or one statement.
   * @param {Node} node
   * @param {Place} outer
   * @param {{ given?: string[], loop?: Node }} more A loop's own line is a step again before each new turn.
   */
  body(node, outer, { given = [], loop } = {}) {
    const isBlock = node.type === "BlockStatement";
    const statements = isBlock ? node.body : [node];
    const declared = declarators(statements, (kind) => kind !== "var");
    const [place, reader] = given.length + declared.length > 0 ? this.scope(outer, given, declared) : [outer, ""];
    this.insert(node.start + Number(isBlock), (isBlock ? "" : "{") + reader);
    this.statements(statements, place);
    this.insert(node.end - Number(isBlock), (loop ? this.step(loop, place) : "") + (isBlock ? "" : "}"));
  }

  /**
   * @param {Node} node
   * @param {Node} parent
   * @param {Place} place
   * @param {string[]} labels
   * @returns {void}
   */
  visit(node, parent, place, labels = []) {
    if (isFunction(node)) return this.function(node, parent, place);
    if (node.type === "BlockStatement") return this.body(node, place, { given: namesIn(parent.param) });
    if (node.type === "LabeledStatement") return this.visit(node.body, node, place, [...labels, node.label.name]);
    if (node.type === "ReturnStatement") return this.handOver(node, "leave", place);
    if (isPause(node)) {
      this.insert(node.start, `${WATCH}.resume(${FRAME},`);
      this.handOver(node, node.type === "AwaitExpression" ? "pause" : "wait", place);
      return this.insert(node.end, ")");
    }
    for (const child of childrenOf(node)) {
      if (isLoop(node) && child === node.body) {
        const given = declarators([node.init ?? node.left], (kind) => kind !== "var").flatMap(({ id }) => namesIn(id));
        this.body(child, { ...place, loops: [...place.loops, { node, labels }] }, { given, loop: node });
      } else if (node.type === "IfStatement" && child !== node.test) {
        this.body(child, place);
      } else if (node.type === "SwitchCase" && child !== node.test) {
        this.statements([child], place);
      } else {
        this.visit(child, node, place);
      }
    }
  }

  /**
   * Passes the value of a return, a yield or an await through the tracer.
   * @param {Node} node
   * @param {string} method
   * @param {Place} place
   */
  handOver(node, method, place) {
    if (!node.argument) {
      const isReturn = node.type === "ReturnStatement";
      return this.insert(node.start + (isReturn ? "return" : "yield").length, ` ${WATCH}.${method}(${FRAME})${isReturn ? ";" : ""}`);
    }
    this.insert(node.argument.start, ` ${WATCH}.${method}(${FRAME},(`);
    this.visit(node.argument, node, place);
    this.insert(node.argument.end, "))");
  }

  /**
   * @param {Node} node
   * @param {Node} parent
   * @param {Place} outer
   */
  function(node, parent, outer) {
    if (!this.lineOf(node)) return;
    const name = functionName(node, parent, this.tree);
    const parameters = node.params.flatMap(namesIn);
    const number = this.outline.functions.push({ name, line: this.lineOf(node), parameters }) - 1;
    addLookups(this.outline, node, number, this.lineOf);

    const { body } = node;
    const statements = node.expression ? [] : body.body;
    const hasThis = node.type !== "ArrowFunctionExpression" && [...allNodes(body)].some(({ type }) => type === "ThisExpression");
    const given = hasThis ? ["this", ...parameters] : parameters;
    const handed = this.recursive.has(name) ? parameters : [];
    const [place, reader] = this.scope({ ...outer, function: number, loops: [] }, given, this.declaredIn(node, statements), handed);
    const ask = this.recursive.has(name) ? `${WATCH}.ask(${number},[${parameters}]);` : "";
    const opening = `;const ${FRAME}=${WATCH}.enter(${number});${ask}${node.generator ? "try{" : ""}${reader}`;
    const wasEntering = this.enters;
    this.enters = true;
    if (node.expression) {
      this.insert(body.start, `{${opening}${this.step(body, place, true)}return ${WATCH}.leave(${FRAME},`);
      this.visit(body, body, place);
      this.insert(body.end, ")}");
    } else {
      this.insert(startOf(statements, body.start + 1), opening);
      this.statements(statements, place);
      this.insert(body.end - 1, node.generator ? `}finally{${WATCH}.finish(${FRAME})}` : `;${WATCH}.leave(${FRAME});`);
    }
    this.enters = wasEntering;
  }
}

/** @param {Node} node */
const isPause = (node) => node.type === "AwaitExpression" || (node.type === "YieldExpression" && !node.delegate);

/**
 * Finds the first place at which code can go, which is after any "use strict".
 * @param {Node[]} statements
 * @param {number} start
 */
const startOf = (statements, start) => statements.findLast(({ directive }) => directive)?.end ?? start;
