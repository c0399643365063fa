// What modules export, and who follows it.

/**
 * @typedef {object} Request One statement that names another module. A name of null is the whole of that module.
 * @property {string} from
 * @property {number} line
 * @property {[name: string | null, set: (value: unknown) => void][]} setters
 * @property {[as: string, name: string | null][]} passes What is exported again.
 * @property {boolean} passesAll
 *
 * @typedef {object} Declaration
 * @property {Request[]} requests
 * @property {[name: string, local: string][]} exports
 * @property {[local: string, get: () => unknown][]} getters
 */

/** An exported variable. */
class Binding {
  /** @type {((value: unknown) => void)[]} */
  followers = [];

  /** @param {() => unknown} get */
  constructor(get) {
    this.get = get;
  }

  /** @param {(value: unknown) => void} set */
  follow(set) {
    this.followers.push(set);
    this.publish();
  }

  publish() {
    try {
      for (const set of this.followers) set(this.get());
    } catch {
      // It has no value until its declaration has run, which publishes it again.
    }
  }
}

/** What can be imported from an ES module, once it is declared, or else from any value. */
export class Exports {
  /** @type {Map<string, Binding>} */
  bindings = new Map();
  /** @type {Map<string, string> | undefined} An ES module's variables, by the names that it exports them under. */
  locals;
  /** @type {{ request: Request, source: Exports }[]} */
  sources = [];
  /** @type {{ value: any } | undefined} */
  loaded;
  /** @type {Record<string, unknown> | undefined} */
  whole;

  /** @param {Declaration} declaration */
  declare({ exports, getters }) {
    this.locals = new Map(exports);
    this.bindings = new Map(getters.map(([local, get]) => [local, new Binding(get)]));
  }

  /** @param {unknown} value */
  provide(value) {
    this.loaded = { value };
    this.publish();
    return this;
  }

  publish() {
    for (const binding of this.bindings.values()) binding.publish();
    if (this.whole) this.fill(this.whole);
  }

  /**
   * @param {string | null} name
   * @param {Exports[]} asked
   * @returns {Binding | undefined}
   */
  find(name, asked = []) {
    if (name === null) return new Binding(() => this.namespace());
    if (!this.locals) return this.member(name);
    const local = this.locals.get(name);
    if (local !== undefined) return this.bindings.get(local);
    if (asked.includes(this)) return undefined;
    for (const { request, source } of this.sources) {
      const passed = request.passes.find(([as]) => as === name);
      if (passed) return source.find(passed[1], [...asked, this]);
    }
    if (name === "default") return undefined;
    const sources = this.sources.filter(({ request }) => request.passesAll).map(({ source }) => source);
    // CommonJS that has not run may yet have any name.
    const source = sources.find((source) => source.names().includes(name)) ?? sources.find(({ locals, loaded }) => !locals && !loaded);
    return source?.find(name, [...asked, this]);
  }

  /** @param {string} name */
  member(name) {
    const binding = this.bindings.get(name) ?? new Binding(() => (name === "default" ? this.loaded?.value : this.loaded?.value[name]));
    this.bindings.set(name, binding);
    return binding;
  }

  /**
   * @param {Exports[]} asked
   * @returns {string[]}
   */
  names(asked = []) {
    if (!this.locals) return ["default", ...(typeof this.loaded?.value === "string" ? [] : Object.keys(this.loaded?.value ?? {}))];
    if (asked.includes(this)) return [];
    const passed = this.sources.flatMap(({ request, source }) =>
      request.passesAll ? source.names([...asked, this]).filter((name) => name !== "default") : request.passes.map(([as]) => as));
    return [...this.locals.keys(), ...passed];
  }

  namespace() {
    return this.whole ?? this.fill((this.whole = Object.create(null, { [Symbol.toStringTag]: { value: "Module" } })));
  }

  /** @param {Record<string, unknown>} whole */
  fill(whole) {
    for (const name of this.names().sort()) {
      if (name in whole) continue;
      const binding = this.find(name);
      if (binding) whole[name] = undefined;
      binding?.follow((value) => (whole[name] = value));
    }
    return whole;
  }
}
