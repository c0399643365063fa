// Runs the program in a worker. The first message is the compiled module; the
// rest wait here until the program listens.
(() => {
  /** @type {unknown[]} */
  const waiting = [];
  /** @type {(message: unknown) => void} */
  let deliver = (message) => void waiting.push(message);
  const died = () => postMessage("died");

  Object.assign(self, {
    /** @param {(message: unknown) => void} listener */
    workingsListen(listener) {
      deliver = listener;
      queueMicrotask(() => waiting.splice(0).forEach((message) => listener(message)));
    },
  });

  onmessage = ({ data }) => {
    if (!(data instanceof WebAssembly.Module)) return deliver(data);
    const go = new Go();
    WebAssembly.instantiate(data, go.importObject).then((instance) => go.run(instance)).then(died, died);
  };
})();
