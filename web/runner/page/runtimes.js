// Fetches a language when it is first used, and keeps it for use offline.

// The service worker clears only those caches whose names begin "workings ".
const CACHE = `workings-languages ${new URL(".", location.href)}`;

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * Remembers a download unless it fails.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} download
 * @returns {Promise<T>}
 */
function once(key, download) {
  const promise = fetched.get(key) ?? download();
  fetched.set(key, promise);
  promise.catch(() => fetched.delete(key));
  return promise;
}

/** @param {string} file */
async function get(file) {
  const response = await fetch(file).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error("The language could not be downloaded. Check the connection or, if the site has been updated, reload the page.");
}

/** @type {Map<string, (share: number) => void>} */
const watchers = new Map();

/**
 * Returns a language's script, and then its other files.
 * @param {Runtime} language
 * @param {(share: number) => void} [progress]
 */
export async function fetchRuntime(language, progress) {
  const files = BUILT.runtimes[language];
  if (progress) watchers.set(language, progress); // a download outlives a test that is stopped
  return once(language, async () => {
    const cache = await openCache();
    const total = files.reduce((sum, { size }) => sum + size, 0);
    let received = 0;
    /** @param {number} bytes */
    const count = (bytes) => watchers.get(language)?.(Math.min((received += bytes) / total, 0.99));
    return Promise.all(files.map(({ file }) => fetchKept(cache, file, count)));
  });
}

/** What comes before a JavaScript program in its worker, and how many lines that takes. */
export function fetchPrelude() {
  return once("prelude", async () => {
    const [script] = await fetchRuntime("javascript");
    return { script, lines: (await script.text()).split("\n").length - 1 };
  });
}

/** JavaScript is small, so whoever has run any program can run that offline. */
export function keepJavaScript() {
  void Promise.allSettled([fetchRuntime("parser"), fetchRuntime("javascript")]);
}

/** It has only this release's files. Where caches are denied, there is none. */
async function openCache() {
  const current = Object.values(BUILT.runtimes).flat();
  try {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) {
      if (!current.some(({ file }) => request.url.endsWith(file))) await cache.delete(request);
    }
    return cache;
  } catch {
    return undefined;
  }
}

/**
 * @param {Cache | undefined} cache
 * @param {string} file
 * @param {(bytes: number) => void} count
 */
async function fetchKept(cache, file, count) {
  const kept = await cache?.match(file);
  if (kept) return unpack(await kept.blob());
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const download = new Response((await get(file)).body?.pipeThrough(counter));
  const packed = await download.blob().catch(() => Promise.reject(new Error("The download was cut short. Check the connection.")));
  const whole = await unpack(packed);
  await cache?.put(file, new Response(packed)).catch(() => {}); // with no room, it is fetched again next time
  return whole;
}

/**
 * Some hosts have the browser unpack it first.
 * @param {Blob} blob
 */
async function unpack(blob) {
  const [first] = new Uint8Array(await blob.slice(0, 1).arrayBuffer());
  if (first !== 0x1f) return blob;
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}
