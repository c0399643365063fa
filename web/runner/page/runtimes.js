// Fetches a language when it is first used, and keeps it for use offline.

/** @import { Progress } from "./languages.js" */

// The service worker clears only those caches whose names begin "workings ".
const CACHE = `workings-languages ${new URL(".", location.href)}`;

export const FETCHED = { share: 1, size: 0 };

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * Remembers a download unless it fails.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} download
 * @returns {Promise<T>}
 */
export function once(key, download) {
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

/** @type {Map<string, number>} How much of each download has come. */
const received = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();

/**
 * Returns a language's script, and then its other files.
 * @param {Runtime} language
 * @param {Progress} [progress]
 */
export const fetchRuntime = (language, progress) => fetchFiles(BUILT.runtimes[language], progress);

/**
 * Progress is of those that are not already here. A download outlives a test that is stopped.
 * @param {RuntimeFile[]} files
 * @param {Progress} [progress]
 * @returns {Promise<Blob[]>}
 */
export async function fetchFiles(files, progress) {
  const awaited = files.filter(({ file, size }) => (received.get(file) ?? 0) < size);
  function tell() {
    const coming = awaited.filter(({ file }) => received.has(file));
    const size = coming.reduce((sum, each) => sum + each.size, 0);
    const come = coming.reduce((sum, { file }) => sum + (received.get(file) ?? 0), 0);
    if (size > 0) progress?.({ share: Math.min(come / size, 0.99), size });
  }
  listeners.add(tell);
  try {
    return await Promise.all(files.map(({ file }) => once(file, () => fetchKept(file))));
  } finally {
    listeners.delete(tell);
  }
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

/** Where caches are denied, there is none. */
const openCache = () =>
  once("cache", async () => {
    try {
      return await caches.open(CACHE);
    } catch {
      return undefined;
    }
  });

/**
 * Clears what earlier releases have left in one folder.
 * @param {string} folder
 * @param {RuntimeFile[]} current
 */
export async function forgetAllBut(folder, current) {
  const cache = /** @type {Cache | undefined} */ (await openCache());
  for (const { url } of (await cache?.keys().catch(() => [])) ?? []) {
    const isInside = url.slice(0, url.lastIndexOf("/") + 1).endsWith(folder);
    if (isInside && !current.some(({ file }) => url.endsWith(file))) await cache?.delete(url);
  }
}

void forgetAllBut("/languages/", Object.values(BUILT.runtimes).flat());

/** @param {string} file */
async function fetchKept(file) {
  const cache = await openCache();
  const kept = await cache?.match(file);
  if (kept) return unpack(await kept.blob());
  received.set(file, 0);
  const counter = new TransformStream({
    transform(chunk, controller) {
      received.set(file, (received.get(file) ?? 0) + chunk.length);
      for (const tell of listeners) tell();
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
