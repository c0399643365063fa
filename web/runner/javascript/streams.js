// Node's streams, over files.js.
import { opened } from "./files.js";
import { afterInput } from "./loop.js";
import { ports } from "./ports.cjs";

/** @import { File } from "./files.js" */

/**
 * @param {File} file
 * @param {{ encoding?: string, fd?: number, start?: number, end?: number, highWaterMark?: number }} [options]
 */
export function readStream(file, { encoding, fd, start, end = Infinity, highWaterMark = 64 << 10 } = {}) {
  /** @type {ReturnType<typeof opened> | undefined} */
  let source;
  let at = start ?? 0;
  const stream = new (ports.stream().Readable)({
    encoding,
    highWaterMark,
    read: (/** @type {number} */ size) => afterInput(() => {
      let piece;
      try {
        source ??= opened(fd ?? file);
        piece = source.read(Math.min(size, end + 1 - at), start === undefined ? undefined : at);
      } catch (error) {
        return stream.destroy(error);
      }
      at += piece.length;
      return stream.push(piece.length > 0 ? piece : null);
    }),
  });
  return Object.assign(stream, placeOf(file), { close: () => stream.destroy() });
}

/**
 * @param {File} file
 * @param {{ encoding?: string, fd?: number, flags?: string }} [options]
 */
export function writeStream(file, { encoding, fd, flags = "w" } = {}) {
  const target = opened(fd ?? file, flags);
  const stream = new (ports.stream().Writable)({
    defaultEncoding: encoding,
    decodeStrings: false,
    /** @type {(data: string | Uint8Array, encoding: string, done: () => void) => void} */
    write(data, encoding, done) {
      target.write(typeof data === "string" && encoding !== "utf8" ? ports.buffer().Buffer.from(data, encoding) : data);
      done();
    },
  });
  return Object.assign(stream, placeOf(file), { close: (/** @type {Function} */ done) => stream.end(done) });
}

/** @param {File} file */
const placeOf = (file) => (typeof file === "number" ? { fd: file } : { path: file });

/** @param {AsyncIterable<string | Uint8Array> | ReadableStream} stream */
async function buffer(stream) {
  const { Buffer } = ports.buffer();
  if (stream instanceof ReadableStream) return Buffer.from(await new Response(stream).arrayBuffer());
  const chunks = [];
  for await (const chunk of stream) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

/** @type {Record<string, (stream: Parameters<typeof buffer>[0]) => Promise<any>>} */
export const consumers = {
  buffer,
  arrayBuffer: async (stream) => new Uint8Array(await buffer(stream)).buffer,
  blob: async (stream) => new Blob([await buffer(stream)]),
  text: async (stream) => new TextDecoder().decode(await buffer(stream)),
  json: async (stream) => JSON.parse(await consumers.text(stream)),
};
