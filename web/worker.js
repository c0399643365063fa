// Runs the program in a worker. The first message is the compiled module; the
// rest wait here until the program listens.
(() => {
  /** @type {unknown[]} */
  const waiting = [];
  /** @type {(message: any) => void} */
  let deliver = (message) => {
    // One with no kind only asks for a sign of life, and the program may be long on its way.
    if (message[0] === "") postMessage(message);
    else waiting.push(message);
  };
  /** @type {MessagePort} */
  let painter;
  /** @type {MessagePort} Only the watcher has one. */
  let orders;
  const died = () => postMessage("died");

  Object.assign(self, {
    /** @param {(message: unknown) => void} listener */
    workingsListen(listener) {
      deliver = listener;
      queueMicrotask(() => waiting.splice(0).forEach((message) => listener(message)));
    },
    /**
     * Has the page draw a painting's last marks.
     * @param {ImageBitmap} bitmap
     * @param {string} marks
     */
    workingsFinish(bitmap, marks) {
      const { port1, port2 } = new MessageChannel();
      painter.postMessage({ bitmap, marks }, [bitmap, port2]);
      return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    },
    /**
     * Has the page run a program. Returns a function that ends the run.
     * @param {string} order
     * @param {(piece: Uint8Array | null) => void} hear
     */
    workingsRun(order, hear) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => hear(data);
      orders.postMessage(order, [port2]);
      return () => {
        port1.onmessage = null;
        port1.postMessage("end");
        port1.close();
      };
    },
  });

  onmessage = ({ data, ports }) => {
    if (data === "no program") return died();
    if (!(data instanceof WebAssembly.Module)) return deliver(data);
    [painter, orders] = ports;
    const go = new Go();
    WebAssembly.instantiate(data, go.importObject).then((instance) => go.run(instance)).then(died, died);
  };
})();
