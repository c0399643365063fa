// Node's readline, as it is when neither end is a terminal. It has no port.
import { on } from "./events.js";
import { without } from "./lacking.js";
import { ports } from "./ports.cjs";

const EventEmitter = ports.events();

class Interface extends EventEmitter {
  terminal = false;
  closed = false;
  paused = false;
  #prompt = "> ";
  #unfinished = "";
  #sawReturn = false;
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /** @type {((line: string) => void) | undefined} */
  #answer;
  /** @type {AsyncIterator<unknown> | undefined} */
  #lines;

  /**
   * @param {any} first The input, or options.
   * @param {any} [second] The output.
   */
  constructor(first, second) {
    super();
    const { input, output, prompt } = first?.input ? first : { input: first, output: second, prompt: undefined };
    this.input = input;
    this.output = output;
    this.#prompt = prompt ?? this.#prompt;
    const listeners = Object.entries({
      data: (/** @type {string | Uint8Array} */ data) => this.write(data),
      error: (/** @type {unknown} */ error) => this.emit("error", error),
      end: () => {
        if (this.#unfinished) this.emit("line", this.#unfinished);
        this.close();
      },
    });
    for (const [event, listener] of listeners) input.on(event, listener);
    this.once("close", () => listeners.forEach(([event, listener]) => input.removeListener(event, listener)));
    input.resume();
  }

  /** @param {string | Uint8Array} data */
  write(data) {
    const text = typeof data === "string" ? data : this.#decoder.decode(data, { stream: true });
    const lines = (this.#unfinished + (this.#sawReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\n|\r/);
    this.#sawReturn = text.endsWith("\r");
    this.#unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit("line", line);
    }
  }

  /**
   * @param {string} query
   * @param {any[]} rest The last is given the answer.
   */
  question(query, ...rest) {
    if (this.closed) throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    this.#answer ??= rest.at(-1);
    this.resume();
    this.output?.write(query);
  }

  prompt() {
    this.resume();
    this.output?.write(this.#prompt);
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  getPrompt() {
    return this.#prompt;
  }

  pause() {
    return this.#setPaused(true, "pause");
  }

  resume() {
    return this.#setPaused(false, "resume");
  }

  /** @type {(paused: boolean, event: string) => this} */
  #setPaused(paused, event) {
    if (paused === this.paused) return this;
    this.input[event]();
    this.paused = paused;
    this.emit(event);
    return this;
  }

  close() {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    return (this.#lines ??= firstOfEach(on(this, "line", { close: ["close"] })));
  }
}

/** @param {AsyncIterable<unknown[]>} events */
async function* firstOfEach(events) {
  for await (const [first] of events) yield first;
}

class PromisingInterface extends Interface {
  /** @param {string} query */
  question(query) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

/** @type {(first: unknown, second?: unknown) => Interface} */
export const createInterface = (first, second) => new Interface(first, second);

/** @type {(stream: any, codes: string, done: unknown) => boolean} */
const control = (stream, codes, done) => stream?.write(codes, done) ?? true;

/** @type {(count: number, back: string, forth: string) => string} */
const move = (count, back, forth) => (count ? `\x1b[${Math.abs(count)}${count < 0 ? back : forth}` : "");

/** @type {Record<string, (stream: unknown, ...args: any[]) => boolean>} */
const cursor = {
  clearLine: (stream, side, done) => control(stream, `\x1b[${side < 0 ? 1 : side > 0 ? 0 : 2}K`, done),
  clearScreenDown: (stream, done) => control(stream, "\x1b[0J", done),
  cursorTo: (stream, x, y, done) =>
    typeof y === "number" ? control(stream, `\x1b[${y + 1};${x + 1}H`, done) : control(stream, `\x1b[${x + 1}G`, y ?? done),
  moveCursor: (stream, x, y, done) => control(stream, move(x, "D", "C") + move(y, "A", "B"), done),
};

export function makeReadline() {
  const promises = without("readline.promises", {
    Interface: PromisingInterface,
    createInterface: (/** @type {unknown} */ first, /** @type {unknown} */ second) => new PromisingInterface(first, second),
  }, "Readline");
  return without("readline", { Interface, createInterface, promises, ...cursor }, "emitKeypressEvents");
}
