// Node's own code, as ported to browsers. Each is set up when it is first wanted, since most runs want none.

/**
 * @template T
 * @param {() => T} make
 */
function lazily(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

exports.lazily = lazily;

/** @type {Record<string, () => any>} */
exports.ports = {
  assert: () => require("assert/"),
  buffer: () => require("buffer/"),
  comparisons: () => require("assert/build/internal/util/comparisons.js"),
  events: () => require("events/"),
  inspect: () => require("node-inspect-extracted"),
  path: () => require("path-browserify"),
  stringDecoder: () => require("string_decoder/"),
  util: () => require("util/"),
  stream() {
    // Streams must take their turns in our loop, or the run would end without them.
    require("process/").nextTick = Reflect.get(self, "process").nextTick;
    return require("readable-stream").Stream;
  },
};
