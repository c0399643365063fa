// The worker that runs a built program in Go, once.
import { listen } from "../listen.js";
import { MARK, Printed, Streamed } from "../printed.js";
import { ProgramDisk } from "./files.js";
import { Clock, FOLDER, execute } from "./system.js";

const STEP = 100n; // nanoseconds
const REPORT = /((?:panic|fatal error): .*)\n([^]*)/;
const OWN_LINE = new RegExp(`\n\t${FOLDER}/.*\\.go:(\\d+)`);

/**
 * Reads what the runtime has printed.
 * @param {number} status
 * @param {string} said
 * @returns {Ran}
 */
function ending(status, said) {
  if (status === 0) return { end: "ended" };
  const [, cause, stack] = (status === 2 && REPORT.exec(said)) || ["", `exit status ${status}`, ""];
  const line = Number(OWN_LINE.exec(stack)?.[1] ?? 0);
  if (cause.endsWith("out of memory")) return { end: "lacking", cause: "more memory than the page has for it (at most 1 GB)", line };
  return { end: "crashed", cause, line };
}

/**
 * The browser has ended it, where a real machine might not have.
 * @param {unknown} error
 * @returns {Ran}
 */
function death(error) {
  const isTooDeep = /stack|recursion/i.test(String(error));
  return { end: "lacking", cause: isTooDeep ? "a deeper stack (or else its recursion never ends)" : `more of Go or of memory (${error})` };
}

/**
 * @param {Order & { program: Blob }} order
 * @param {Printed} printed
 * @returns {Promise<Ran>}
 */
async function run(order, printed) {
  const { watch } = order;
  const program = await WebAssembly.compile(await order.program.arrayBuffer());
  const disk = new ProgramDisk(order);
  const clock = new Clock(watch?.clock);
  if (watch) clock.worked = () => 0n;
  const decoders = [0, 1, 2].map(() => new TextDecoder("utf-8", { ignoreBOM: true }));
  const status = execute(program, {
    arguments: [`${FOLDER}/main`, ...order.arguments],
    settings: { GOMEMLIMIT: "900MiB", ...(watch && { WORKINGS_WATCH: [watch.limit, ...(watch.steps ?? [])].join() }) },
    disk,
    clock,
    input: disk.standardInput(),
    write: (descriptor, bytes) => printed.write(descriptor, decoders[descriptor].decode(bytes, { stream: true })),
    imports: (memory) => ({
      /** @param {number} at Where the tracer counts steps. The clock goes by those, so that a run repeats. */
      count_at: (at) => void (clock.worked = () => memory().getBigInt64(at, true) * STEP),
    }),
  });
  const ran = ending(status, String(printed.errors));
  const { missing } = disk;
  const lacked = ran.end === "crashed" && missing && { end: /** @type {const} */ ("lacking"), cause: `the file ${missing}`, missing };
  return { ...ran, ...lacked, read: [...disk.read] };
}

listen(async (order, reply) => {
  const printed = order.watch ? new Streamed(reply) : new Printed(reply);
  if (printed instanceof Streamed) printed.pass(`${MARK}${JSON.stringify({ outline: order.outline })}\n`);
  const ran = await run(order, printed).catch(death);
  printed.flush();
  reply({ ...ran, ...printed.soFar() });
});
