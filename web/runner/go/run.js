// The worker that runs a built program in Go, once.
import { FOLDER } from "../folder.js";
import { listen } from "../listen.js";
import { MARK, Printed, Streamed } from "../printed.js";
import { ProgramDisk } from "./files.js";
import { Clock, execute } from "./system.js";

const STEP = 100n; // nanoseconds
const LONGEST_REPORT = 64 << 10;
const OWN_LINE = new RegExp(`\n\t${FOLDER}/.*\\.go:(\\d+)`);

/**
 * Keeps the start of the last report that the runtime has printed. It writes the first words by themselves, and a log's line has more.
 * @param {string} report
 * @param {string} text
 */
function lastReport(report, text) {
  const isOpening = text === "panic: " || text === "fatal error: ";
  if (isOpening && !report.endsWith("\t")) return text;
  return report && report.length < LONGEST_REPORT ? report + text : report;
}

/**
 * @param {number} status
 * @param {string} report
 * @returns {Ran}
 */
function ending(status, report) {
  if (status === 0) return { end: "ended" };
  const cause = report.split("\n", 1)[0] || `exit status ${status}`;
  const line = Number(OWN_LINE.exec(report)?.[1] ?? 0);
  if (cause.endsWith("out of memory")) return { end: "lacking", cause: "more memory (the most is 1 GB)", line };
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
  let report = "";
  const status = execute(program, {
    arguments: [`${FOLDER}/main`, ...order.arguments],
    settings: { GOMEMLIMIT: "900MiB", ...(watch && { WORKINGS_WATCH: [watch.limit, ...(watch.steps ?? [])].join() }) },
    disk,
    clock,
    input: disk.standardInput(),
    write(descriptor, bytes) {
      const text = decoders[descriptor].decode(bytes, { stream: true });
      if (descriptor === 2) report = lastReport(report, text);
      printed.write(descriptor, text);
    },
    imports: (memory) => ({
      /** @param {number} at Where the tracer counts steps. The clock goes by those, so that a run repeats. */
      count_at: (at) => void (clock.worked = () => memory().getBigInt64(at, true) * STEP),
      /** @type {(at: number, size: number) => void} */
      send: (at, size) => /** @type {Streamed} */ (printed).pass(decoders[0].decode(new Uint8Array(memory().buffer, at, size))),
    }),
  });
  const ran = ending(status, report);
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
