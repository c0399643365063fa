// Runs what compile.js has made.
import { blame } from "./lines.js";
import { Exports } from "./link.js";

/** @import { Declaration } from "./link.js" */
/**
 * @typedef {object} Definition
 * @property {string} name
 * @property {boolean} isModule
 * @property {(exports: object, require: Function, module: object, file: string, folder: string, link: object) => () => any} wrap
 *
 * @typedef {object} Host
 * @property {string} folder That of the main file, as a full path.
 * @property {Record<string, string> | null} [files] As given to compile. Those that are not code are imported as JSON or text.
 * @property {(name: string) => any} require Gives a package, or one of Node's modules.
 * @property {(path: string) => any} missing Gives a file that is not among the person's, or throws. The path is from the folder.
 */

const ENDINGS = ["", ".js", ".ts", ".mjs", ".mts", ".cjs", ".cts", ".json", "/index.js", "/index.ts"];

/**
 * Runs the main file. CommonJS runs, or throws, at once. An ES module gives a promise of its end.
 * @param {Definition[]} definitions
 * @param {Host} host
 * @returns {Promise<void> | undefined}
 */
export function load(definitions, host) {
  const { main } = new Loader(definitions, host);
  if (main.definition.isModule) return Promise.resolve().then(() => main.link().run());
  return main.run();
}

/** @param {string} path */
const partsOf = (path) => path.split(/[\\/]/).filter((part) => part !== "" && part !== ".");

/** @param {string} path A full one. */
function normalize(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of partsOf(path)) {
    if (part === "..") parts.pop();
    else parts.push(part);
  }
  return (/^[a-z]:/i.test(path) ? "" : "/") + parts.join("/");
}

/** @param {string} path */
const urlOf = (path) => `file:///${encodeURI(path.replace(/^\//, "")).replace(/[#?]/g, encodeURIComponent)}`;

class Loader {
  /** @type {Map<string, Exports>} All that has been imported, and is not the person's code. */
  values = new Map();

  /**
   * @param {Definition[]} definitions
   * @param {Host} host
   */
  constructor(definitions, host) {
    this.host = host;
    const pathOf = (/** @type {string} */ name) => normalize(`${host.folder}/${name}`);
    const modules = definitions.map((definition) => new Module(definition, pathOf(definition.name), this));
    this.main = modules[0];
    this.modules = new Map(modules.map((module) => [module.path, module]));
    this.texts = new Map(Object.entries(host.files ?? {}).map(([name, text]) => [pathOf(name), text]));
  }

  /**
   * Returns a file's full path, or nothing for a package.
   * @param {string} name
   * @param {string} folder
   */
  resolve(name, folder) {
    const written = name.startsWith("file://") ? decodeURIComponent(name.replace(/^file:\/\/(\/(?=[a-z]:))?/i, "")) : name;
    if (!/^(\.\.?([\\/]|$)|\/|[a-z]:[\\/])/i.test(written)) return undefined;
    const path = normalize((written.startsWith(".") ? `${folder}/${written}` : written).replace(/\?raw$/, ""));
    const paths = [...ENDINGS.map((ending) => path + ending), path.replace(/\.([cm]?)js$/, ".$1ts")];
    return paths.find((each) => this.modules.has(each) || this.texts.has(each)) ?? path;
  }

  /**
   * @param {string} name
   * @param {string} folder
   * @returns {Exports}
   */
  find(name, folder) {
    const path = this.resolve(name, folder);
    const key = path ?? name;
    const known = this.modules.get(key) ?? this.values.get(key);
    if (known) return known;
    const found = new Exports().provide(path ? this.data(path) : this.package(name));
    this.values.set(key, found);
    return found;
  }

  /** @param {string} name */
  package(name) {
    const value = this.host.require(name);
    if (!/^(node:)?module$/.test(name)) return value;
    // The host's own would not find the person's files.
    const createRequire = (/** @type {string | URL} */ file) =>
      (this.modules.get(this.resolve(String(file), this.host.folder) ?? "") ?? this.main).makeRequire();
    return { ...value, createRequire };
  }

  /** @param {string} path */
  data(path) {
    const text = this.texts.get(path);
    if (text !== undefined) return path.endsWith(".json") ? JSON.parse(text) : text;
    const from = partsOf(normalize(this.host.folder));
    const to = partsOf(path);
    while (from.length > 0 && from[0] === to[0]) {
      from.shift();
      to.shift();
    }
    return this.host.missing([...from.map(() => ".."), ...to].join("/"));
  }
}

/** A file of the person's code. */
class Module extends Exports {
  /** @type {Generator | AsyncGenerator | undefined} An ES module's, once it is linked. */
  body;
  hasBegun = false;
  /** @type {Promise<void> | undefined} */
  running;
  /** @type {{ error: unknown } | undefined} */
  failure;

  /**
   * @param {Definition} definition
   * @param {string} path
   * @param {Loader} loader
   */
  constructor(definition, path, loader) {
    super();
    this.definition = definition;
    this.path = path;
    this.folder = normalize(`${path}/..`);
    this.loader = loader;
    this.commonJS = { id: path, path: this.folder, exports: {}, filename: path, loaded: false };
  }

  makeRequire() {
    return Object.assign((/** @type {string} */ name) => this.require(name), {
      main: this.loader.main.commonJS,
      resolve: (/** @type {string} */ name) => this.loader.resolve(name, this.folder) ?? name,
    });
  }

  /**
   * Returns the function that holds the person's code.
   * @param {(declaration: Declaration) => void} [declare]
   */
  instantiate(declare) {
    const { loader, path, folder, commonJS } = this;
    const resolve = (/** @type {string} */ name) => loader.resolve(name, folder);
    const require = this.makeRequire();
    const isMain = this === loader.main;
    Object.defineProperty(commonJS, "parent", { value: isMain ? null : loader.main.commonJS, configurable: true });
    const meta = { url: urlOf(path), filename: path, dirname: folder, main: isMain };
    const bunMeta = { path, dir: folder, file: partsOf(path).at(-1) };
    return this.definition.wrap(commonJS.exports, require, commonJS, path, folder, {
      declare,
      meta: { ...meta, ...bunMeta, resolve: (/** @type {string} */ name) => (resolve(name) ? urlOf(require.resolve(name)) : name) },
      import: (/** @type {unknown} */ name) => this.import(String(name)),
      nameDefault: (/** @type {Function} */ exported) => Object.defineProperty(exported, "name", { value: "default" }),
      changed: (/** @type {string} */ local, /** @type {unknown} */ result) => {
        this.bindings.get(local)?.publish();
        return result;
      },
    });
  }

  /** Finds all that an ES module imports, however indirectly, and joins each import to its export. Nothing is run. */
  link() {
    /** @type {Module[]} */
    const modules = [];
    try {
      this.gather(modules);
      for (const module of modules) module.bind();
    } catch (error) {
      for (const module of modules) module.failure = { error };
      throw error;
    }
    return this;
  }

  /** @param {Module[]} modules */
  gather(modules) {
    if (this.body || !this.definition.isModule) return;
    modules.push(this);
    /** @type {Declaration["requests"]} */
    let requests = [];
    const begin = this.instantiate((declaration) => {
      this.declare(declaration);
      requests = declaration.requests;
    });
    this.body = begin();
    this.body?.next();
    for (const request of requests) {
      const source = blame(request.line, () => this.loader.find(request.from, this.folder));
      this.sources.push({ request, source });
      if (source instanceof Module) source.gather(modules);
    }
  }

  bind() {
    for (const { request, source } of this.sources) {
      for (const [name, set] of request.setters) {
        blame(request.line, () => {
          const binding = source.find(name);
          if (!binding) throw new SyntaxError(`The requested module '${request.from}' does not provide an export named '${name}'`);
          binding.follow(set);
        });
      }
    }
  }

  /**
   * Runs it once, after what it imports. There is a promise only if something awaits.
   * @param {Module[]} importers Those that wait for this one, and so cannot be waited for.
   * @returns {Promise<void> | undefined}
   */
  run(importers = []) {
    if (this.failure) throw this.failure.error;
    if (this.hasBegun) return importers.includes(this) ? undefined : this.running;
    this.hasBegun = true;
    try {
      if (!this.definition.isModule) return void this.runCommonJS();
      const awaited = this.sources.flatMap(({ source }) => (source instanceof Module && source.run([...importers, this])) || []);
      this.running = awaited.length > 0 ? Promise.all(awaited).then(() => this.runBody()) : this.runBody();
      return this.running;
    } catch (error) {
      this.failure = { error };
      throw error;
    }
  }

  runBody() {
    const step = this.body?.next();
    return step instanceof Promise ? step.then(() => this.publish()) : void this.publish();
  }

  runCommonJS() {
    this.instantiate().call(this.commonJS.exports);
    this.commonJS.loaded = true;
    this.provide(this.commonJS.exports);
  }

  /** @param {string} name */
  require(name) {
    const found = this.loader.find(name, this.folder);
    if (!(found instanceof Module)) return found.loaded?.value;
    if (found.link().run()) throw new Error(`require() cannot load ${name}, which awaits at its top level. Use import() instead.`);
    return found.definition.isModule ? found.namespace() : found.commonJS.exports;
  }

  /** @param {string} name */
  async import(name) {
    const found = this.loader.find(name, this.folder);
    await undefined; // the importer goes on first
    if (found instanceof Module) await found.link().run();
    return found.namespace();
  }
}
