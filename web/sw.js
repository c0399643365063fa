// Keeps one whole release for use offline. The build defines `release` above this line.
(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const prefix = `workings ${worker.registration.scope} `;
  const current = prefix + release.id;

  /** @param {string} url */
  const isHashed = (url) => /\.[0-9a-f]{12}\.[a-z.]+$/.test(url);

  async function install() {
    const cache = await caches.open(current);
    await cache.addAll(release.files.map((file) => new Request(file, { cache: isHashed(file) ? "default" : "no-cache" })));
    // A deployment that landed meanwhile would leave a page that names other files.
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(release.program)) {
      await caches.delete(current);
      throw new Error("the site changed while it was being stored");
    }
    // Stored unpacked, the program costs later visits no time to inflate.
    const packed = await cache.match(`${release.program}.gz`);
    const bytes = await packed?.blob();
    if (bytes && new Uint8Array(await bytes.slice(0, 1).arrayBuffer())[0] === 0x1f) {
      await cache.put(`${release.program}.gz`, new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))));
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
   * A hashed file never changes. Any other comes from the network first, and is
   * stored only by an install, so two releases are never mixed.
   * @param {Request} request
   */
  async function respond(request) {
    const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
    if (isHashed(url)) return (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
    try {
      return await fetch(request, { cache: "no-cache" });
    } catch {
      return (await caches.match(url, { cacheName: current, ignoreVary: true })) ?? Response.error();
    }
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(respond(request));
  });
})();
