// The worker that builds one program in Go. app/cmd/gobuild does that, and has this run the compiler and the linker.
import { File, OpenFile } from "@bjorn3/browser_wasi_shim";
import { listen } from "../listen.js";
import { Disk, execute, newFile } from "./system.js";

/** @typedef {{ job: object, tools: Blob[], library: Record<string, Blob> }} Building */

const decoder = new TextDecoder();
// A tool lives for a moment, so it need not collect until it is large.
const settings = { GOOS: "wasip1", GOARCH: "wasm", GOGC: "off", GOMEMLIMIT: "250MiB" };

/**
 * Returns its status, and all that it has printed.
 * @param {WebAssembly.Module} tool
 * @param {Omit<import("./system.js").Process, "write">} process
 */
function runTool(tool, process) {
  let said = "";
  const text = new TextDecoder();
  const status = execute(tool, { ...process, settings, write: (_, bytes) => (said += text.decode(bytes, { stream: true })) });
  return { status, said };
}

/** @param {Building} building */
async function build({ job, tools, library }) {
  const disk = new Disk();
  const archives = Object.fromEntries(Object.keys(library).map((path) => [path, `/library/${path}.a`]));
  const [[builder, compile, link]] = await Promise.all([
    Promise.all(tools.map(async (tool) => WebAssembly.compile(await tool.arrayBuffer()))),
    ...Object.entries(library).map(async ([path, archive]) => disk.put(archives[path], await archive.arrayBuffer())),
  ]);
  /** @param {() => DataView} memory */
  const imports = (memory) => ({
    /** @type {(at: number, size: number) => number} */
    run(at, size) {
      const words = decoder.decode(new Uint8Array(memory().buffer, at, size)).split("\0");
      const { status, said } = runTool(words[0] === "link" ? link : compile, { arguments: words, disk });
      disk.put("/said", said);
      return status;
    },
  });
  const input = new OpenFile(newFile(JSON.stringify({ ...job, library: archives })));
  const { status, said } = runTool(builder, { arguments: ["gobuild"], disk, input, imports });
  if (status !== 0) throw new Error(said);
  const result = JSON.parse(said);
  const program = result.program && disk.find(result.program);
  return program instanceof File ? { end: "ended", program: withLimit(program.data), outline: result.outline } : result;
}

/**
 * Gives a program's memory a maximum of 1 GiB, so that it fails before the browser ends the whole page.
 * @param {Uint8Array} program
 */
function withLimit(program) {
  const [header, memorySection, pages] = [8, 5, [0x80, 0x80, 0x01]];
  for (let at = header; at < program.length; ) {
    const start = at++;
    let size = 0;
    for (let shift = 0; shift === 0 || program[at - 1] & 0x80; shift += 7) size |= (program[at++] & 0x7f) << shift;
    at += size;
    if (program[start] !== memorySection) continue;
    // It has a count of 1, a flag for a maximum, and the minimum.
    const limits = [1, 1, ...program.subarray(at - size + 2, at), ...pages];
    return new Blob([program.slice(0, start), new Uint8Array([memorySection, limits.length, ...limits]), program.slice(at)]);
  }
  throw new Error("the linker has made no memory");
}

/** @param {unknown} error */
function failure(error) {
  const said = String(error);
  if (/stack|recursion/i.test(said) && !/memory/i.test(said)) return { end: "lacking", cause: "a deeper stack, to be compiled" };
  return /memory|allocat/i.test(said) ? { end: "memory" } : { end: "refused", cause: `Go's compiler has failed (${said.slice(0, 200)}).` };
}

listen((building, reply) => void build(building).catch(failure).then(reply));
