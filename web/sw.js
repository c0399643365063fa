// Keeps one whole release for use offline. The build defines `release` above this line.
(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const prefix = `workings ${worker.registration.scope} `;
  const current = prefix + release.id;

  /** @param {string} url */
  const isHashed = (url) => /\.[0-9a-f]{12}\.[a-z.]+$/.test(url);

  /**
   * The copy has no trace of a redirect, with which a browser would refuse it as a page.
   * @param {Cache} cache
   * @param {string} file
   */
  async function store(cache, file) {
    const response = await fetch(file, { cache: isHashed(file) ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`);
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
    await cache.put(file, new Response(await response.blob(), { headers }));
  }

  /**
   * Takes whichever copy the page has just downloaded. Stored unpacked, it costs later visits no time to inflate.
   * @param {Cache} cache
   */
  async function storeProgram(cache) {
    const held = await fetch(release.program, { cache: "only-if-cached", mode: "same-origin" }).catch(() => Response.error());
    const response = held.ok ? held : await fetch(`${release.program}.gz`);
    if (!response.ok) throw new Error(`the program: the server answered ${response.status}`);
    const bytes = await response.blob();
    const start = await bytes.slice(0, 4).text();
    const isPacked = start.startsWith("\x1f");
    if (!isPacked && start !== "\0asm") throw new Error("the server sent something else in place of the program");
    const body = isPacked ? bytes.stream().pipeThrough(new DecompressionStream("gzip")) : bytes;
    await cache.put(release.program, new Response(body, { headers: { "Content-Type": "application/wasm" } }));
  }

  async function keepEditor() {
    const cache = await caches.open(current);
    if (!(await cache.match(release.editor))) await store(cache, release.editor);
  }

  /** The editor is stored only for those who have opened it, in this release or an earlier one. */
  async function hasUsedEditor() {
    const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().some(({ url }) => /\/editor\.[0-9a-f]{12}\.js$/.test(url));
  }

  async function install() {
    const isNew = !(await caches.has(current));
    const cache = await caches.open(current);
    const files = (await hasUsedEditor()) ? [...release.files, release.editor] : release.files;
    const results = await Promise.allSettled([storeProgram(cache), ...files.map((file) => store(cache, file))]);
    // A deployment that landed meanwhile would leave a page that names other files.
    const page = await (await cache.match("index.html"))?.text();
    if (results.some(({ status }) => status === "rejected") || !page?.includes(release.program)) {
      if (isNew) await caches.delete(current);
      throw new Error("the site could not be stored whole");
    }
    await worker.skipWaiting();
  }

  // The release before stays, for a tab that began to load it just now.
  async function activate() {
    const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /**
   * Finds a page by any of the names that hosts give it.
   * @param {string} url
   */
  async function stored(url) {
    const cache = await caches.open(current);
    for (const name of [url, `${url}.html`, `${url}index.html`]) {
      const response = await cache.match(name, { ignoreVary: true });
      if (response) return response;
    }
    return undefined;
  }

  /**
   * A hashed file never changes. Any other comes from the network first, unless that
   * fails or is slow. It is stored only by an install, so two releases are never mixed.
   * @param {Request} request
   */
  async function respond(request) {
    const patience = 3000;
    const url = request.url.replace(/[?#].*/, "");
    if (isHashed(url)) return (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
    const fresh = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
    /** @type {Promise<undefined>} */
    const tooLate = new Promise((resolve) => setTimeout(resolve, patience));
    const inTime = await Promise.race([fresh, tooLate]);
    if (inTime && inTime.type !== "error" && inTime.status < 400) return inTime;
    return (await stored(url)) ?? fresh;
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("message", (event) => event.data === "keep the editor" && event.waitUntil(keepEditor()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(respond(request));
  });
})();
