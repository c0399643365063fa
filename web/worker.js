// Runs the program in a worker. The first message is the compiled module; the
// rest wait here until the program listens.
(() => {
  /** @type {unknown[]} */
  const waiting = [];
  /** @type {(message: unknown) => void} */
  let deliver = (message) => void waiting.push(message);
  /** @type {MessagePort} */
  let painter;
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
  });

  onmessage = ({ data, ports }) => {
    if (!(data instanceof WebAssembly.Module)) return deliver(data);
    [painter] = ports;
    const go = new Go();
    WebAssembly.instantiate(data, go.importObject).then((instance) => go.run(instance)).then(died, died);
  };
})();
