// Downloads and compiles the program once, and runs it as the page and as its worker.

/** @typedef {{ end(again: boolean): void, serveWatcher: ServeWatcher }} Runner */
/** @typedef {(progress: Progress) => Promise<{ module: WebAssembly.Module, orders: MessagePort }>} ServeWatcher */
/** @typedef {(fetched: { share: number, size: number }) => void} Progress */
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { program = "", size = "1", packedSize = "1", worker: workerScript = "", listings = "", runner = "", editor = "" } = script.dataset;
  const figure = /(^#|&|;|%26)embed(=|%3D)(1|true|on)/i.test(location.hash);
  const framed = parent !== self;
  document.documentElement.className = figure ? "figure" : "playground";
  document.documentElement.classList.toggle("linked", location.hash.includes("="));
  document.documentElement.dataset.theme = /[#&;]theme=(light|dark)/.exec(location.hash)?.[1] ?? "";

  /** @type {Promise<void>} */
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", () => resolve()));

  /** @param {string} id */
  const element = (id) => document.getElementById(id);

  /** @param {string} reason */
  async function fail(reason) {
    await parsed;
    element("loading")?.setAttribute("hidden", "");
    element("failure")?.removeAttribute("hidden");
    element("failure-reason")?.replaceChildren(reason);
    element("retry")?.addEventListener("click", () => location.reload());
    if (figure && framed) parent.postMessage({ workings: 1, type: "failed" }, "*");
  }

  /**
   * @param {string} url
   * @param {RequestInit} [options]
   */
  async function get(url, options) {
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response;
  }

  /** @param {number} share */
  const showProgress = (share) => element("progress")?.setAttribute("value", String(share));

  /** @param {Response} response */
  const readerOf = (response) => /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();

  /**
   * The gzipped copy is unpacked here, so the download is small on any host and
   * its type does not matter. Some hosts have the browser unpack it first.
   * @param {AbortSignal} [signal]
   */
  async function compileGzipped(signal) {
    const reader = readerOf(await get(`${program}.gz`, { signal }));
    let chunk = await reader.read();
    let received = 0;
    const gzipped = chunk.value?.[0] === 0x1f;
    const arriving = new ReadableStream({
      async pull(controller) {
        if (received > 0) chunk = await reader.read();
        if (!chunk.value) return controller.close();
        received += chunk.value.length;
        showProgress(received / Number(gzipped ? packedSize : size));
        controller.enqueue(chunk.value);
      },
    });
    const bytes = gzipped ? arriving.pipeThrough(new DecompressionStream("gzip")) : arriving;
    return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** @param {Response} response */
  async function followProgress(response) {
    const reader = readerOf(response);
    for (let received = 0, chunk; (chunk = (await reader.read()).value); ) {
      received += chunk.length;
      showProgress(received / Number(size));
    }
  }

  /** @param {Response} response */
  const isBrotli = ({ ok, headers }) => ok && headers.get("Content-Encoding") === "br" && headers.get("Content-Type") === "application/wasm";

  // V8 keeps optimised code only for a response that the page has fetched. Even so,
  // reading the service worker's store here is three times as quick as fetching through it.
  async function compileStored() {
    // Opening the store for the first time would hold up the download by a tenth of a second.
    const stored = navigator.serviceWorker.controller && (await caches.match(program));
    if (!stored) throw new Error("the program is not stored");
    return WebAssembly.compileStreaming(stored);
  }

  async function compileBrotli() {
    const response = await get(program);
    if (!isBrotli(response)) {
      await response.body?.cancel();
      throw new Error("the program is not packed");
    }
    followProgress(response.clone()).catch(() => {});
    return WebAssembly.compileStreaming(response);
  }

  const preferBrotli = () => compileBrotli().catch(() => compileGzipped());

  async function download() {
    // Where the browser tells us that this script came with Brotli, that saves asking.
    if (Reflect.get(performance.getEntriesByName(script.src)[0] ?? {}, "contentEncoding") === "br") return preferBrotli();

    const offersBrotli = fetch(program, { method: "HEAD" }).then(isBrotli, () => false);
    // A figure waits to hear, since a post may have many, and each would start on gzip in vain.
    if (figure) return (await offersBrotli) ? preferBrotli() : compileGzipped();

    const unwanted = new AbortController();
    const gzipped = compileGzipped(unwanted.signal);
    const switchesToBrotli = await Promise.race([offersBrotli, gzipped.then(() => false)]);
    if (!switchesToBrotli) return gzipped;
    unwanted.abort();
    return preferBrotli();
  }

  const compile = () => compileStored().catch(download);

  /** Resolves when a figure is about to be seen. A frame of another origin gets no margin. */
  async function nearlySeen() {
    await parsed;
    await new Promise((resolve) => {
      new IntersectionObserver((entries, observer) => {
        if (entries.some((entry) => entry.isIntersecting)) resolve(observer.disconnect());
      }, { rootMargin: "300px" }).observe(document.documentElement);
    });
  }

  // go-app reads all of localStorage as it starts, and dies where that is denied.
  // Returns a function that puts the real one back.
  function hideStorage() {
    const real = Object.getOwnPropertyDescriptor(self, "localStorage");
    Object.defineProperty(self, "localStorage", { configurable: true, value: { length: 0 } });
    return () => void (real ? Object.defineProperty(self, "localStorage", real) : Reflect.deleteProperty(self, "localStorage"));
  }

  let installed = false;
  function workOffline() {
    if (installed || framed || figure) return;
    installed = true;
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
    try {
      navigator.serviceWorker.register("sw.js").catch(() => {});
    } catch {
      // Where service workers are denied the page still works, online.
    }
  }

  const early = earlyInput();
  if (!figure) early.listen(parsed);

  /** @type {{ give: (text: Blob) => void, written: Promise<void> } | undefined} */
  let promised;

  // Safari gives the clipboard only within a click, and the text is made later than that. It does take a promise of one.
  addEventListener("click", ({ target }) => {
    promised = undefined;
    if (!(target instanceof Element) || !target.closest('[data-copies="true"]') || !self.ClipboardItem || !navigator.clipboard?.write) return;
    /** @type {(text: Blob) => void} */
    let give = () => {};
    const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": new Promise((resolve) => (give = resolve)) })]);
    written.catch(() => {});
    promised = { give, written };
  }, true);

  /** @param {string} text */
  async function copy(text) {
    const begun = promised;
    promised = undefined;
    begun?.give(new Blob([text], { type: "text/plain" }));
    await (begun?.written ?? Promise.reject()).catch(() => navigator.clipboard.writeText(text));
  }

  /** @param {string} url */
  const textOf = (url) => get(url).then((response) => response.text(), () => "");

  /** @type {Promise<Runner> | undefined} */
  let runnerLoaded;

  /**
   * @param {string} src
   * @param {string} name Of the global that the script defines.
   */
  function loadScript(src, name) {
    return new Promise((resolve, reject) => {
      const onerror = () => reject(new Error(`${src} could not be loaded`));
      const onload = () => (name in self ? resolve(Reflect.get(self, name)) : onerror());
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }

  /** @param {Element} holder */
  async function editorOnceShown(holder) {
    await new Promise((resolve) => {
      new ResizeObserver((_, observer) => holder.clientWidth && resolve(observer.disconnect())).observe(holder);
    });
    const loaded = await loadScript(editor, "workingsEditor");
    keepEditor().catch(() => {}); // where service workers are denied
    return loaded;
  }

  // The editor may have come before there was a service worker, or before this release's took over.
  async function keepEditor() {
    const { serviceWorker } = navigator;
    const ask = async () => (await serviceWorker.ready).active?.postMessage("keep the editor");
    serviceWorker.addEventListener("controllerchange", ask);
    await ask();
  }

  function loadRunner() {
    runnerLoaded ??= loadScript(runner, "workingsRunner");
    runnerLoaded.catch(() => (runnerLoaded = undefined));
    return runnerLoaded;
  }

  /**
   * Starts the worker that draws a person's own program. Messages wait in it until its code has come.
   * @param {string} url
   * @param {Progress} progress
   */
  function startWatcher(url, progress) {
    const worker = new Worker(url);
    loadRunner()
      .then((loaded) => loaded.serveWatcher(progress))
      .then(({ module, orders }) => worker.postMessage(module, [newPainter(), orders]))
      .catch(() => worker.postMessage("no program"));
    return worker;
  }

  /** @type {Runner["end"]} */
  function endRuns(again) {
    Reflect.get(self, "workingsRunner")?.end(again);
  }

  /** @type {((event: MessageEvent) => void) | undefined} */
  let hearPreview;

  /**
   * Shows a figure in the Share dialog. A new frame each time keeps it out of the history.
   * @param {Element} holder
   * @param {string} src
   * @param {(height: number) => void} measured
   */
  function preview(holder, src, measured) {
    const frame = Object.assign(document.createElement("iframe"), { src, title: "Preview of the figure", height: "480" });
    if (hearPreview) removeEventListener("message", hearPreview);
    hearPreview = ({ source, data }) => {
      if (source !== frame.contentWindow || data?.type !== "height") return;
      frame.height = data.height;
      measured(data.height);
    };
    addEventListener("message", hearPreview);
    holder.replaceChildren(frame);
  }

  /** A worker's line for having text drawn on a picture that it is exporting. */
  function newPainter() {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { bitmap, marks }, ports: [reply] }) => {
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.drawImage(bitmap, 0, 0);
      bitmap.close();
      workingsDrawMarks(pen, marks);
      const finished = canvas.transferToImageBitmap();
      reply.postMessage(finished, [finished]);
    };
    return port2;
  }

  async function start() {
    if (typeof WebAssembly === "undefined") return fail("Workings needs WebAssembly, which is turned off or missing in this browser.");
    if (typeof OffscreenCanvas === "undefined" || typeof DecompressionStream === "undefined") {
      return fail("This browser is too old for Workings. It needs Chrome 105, Firefox 121, Safari 16.4 or later.");
    }
    parsed.then(() => element("failure")?.hidden && element("loading")?.removeAttribute("hidden"));
    if (figure && framed) parent.postMessage({ workings: 1, type: "loading" }, "*");
    if (figure && framed && !frameElementIsPreview()) await nearlySeen();

    // A worker made from a blob can start in a sandbox, and again after this release has left the server.
    // The first one's thread starts while the program is still on its way.
    const prepared = get(workerScript).then(async (response) => {
      const url = URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
      return { url, first: new Worker(url) };
    });
    const [module, { url, first }] = await Promise.all([compile(), prepared]);
    /** @param {Worker} worker */
    const started = (worker) => (worker.postMessage(module, [newPainter()]), worker);
    const spare = [started(first)];
    const go = new Go();
    const [instance] = await Promise.all([WebAssembly.instantiate(module, go.importObject), parsed]);
    await early.pause();
    Object.assign(self, {
      workings: {
        figure,
        framed,
        preview,
        keepValues,
        mounted: hideStorage(),
        settled: workOffline,
        listings: (/** @type {string} */ puzzle) => textOf(`listings/${puzzle}.${listings}.json`),
        script: () => textOf("embed.js"),
        copy,
        editorOnceShown,
        endRuns,
        takeEarlyInput: early.take,
        startWorker: () => spare.pop() ?? started(new Worker(url)),
        startWatcher: startWatcher.bind(null, url),
        tellHost: (/** @type {object} */ message) => framed && parent.postMessage(message, "*"),
        hearHost: (/** @type {(message: object) => void} */ hear) =>
          addEventListener("message", ({ source, data }) => source === parent && data?.constructor === Object && hear(flat(data))),
      },
    });
    await go.run(instance);
    return fail("The page has stopped. Your input is still in its box, so copy it if it is large.");
  }

  /** @param {string} property Is given each control's value as of its last event. */
  function keepValues(property) {
    const valueOf = (/** @type {HTMLInputElement} */ control) => (control.type === "checkbox" ? String(control.checked) : control.value);
    const keep = (/** @type {Event} */ { target }) => target && Reflect.set(target, property, valueOf(/** @type {HTMLInputElement} */ (target)));
    for (const name of ["input", "change"]) addEventListener(name, keep, true);
  }

  function frameElementIsPreview() {
    return frameElement?.parentElement?.id === "preview" && frameElement.ownerDocument.getElementById("scene") !== null;
  }

  /**
   * Keeps only a message's known fields, as plain values that Go can safely read.
   * @param {Record<string, unknown>} message
   */
  function flat({ workings, type, step, theme, accent, font }) {
    const words = (/** @type {unknown} */ value) => (typeof value === "string" || typeof value === "number" ? String(value) : null);
    return { workings: workings === 1 ? 1 : 0, type: words(type), step: words(step), theme: words(theme), accent: words(accent), font: words(font) };
  }

  /** @param {Error} error */
  function explain(error) {
    const sandboxed = self.origin === "null" && error instanceof TypeError && navigator.onLine;
    if (sandboxed) return "This figure is in a sandbox, so its site must send the header Access-Control-Allow-Origin: *. It does not seem to.";
    return `Workings could not be loaded (${error.message}). Check the connection, and try again.`;
  }

  start().catch((error) => fail(explain(error)));
})();
