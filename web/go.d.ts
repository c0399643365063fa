// What Go's wasm_exec.js defines. The build puts that file ahead of loader.js and worker.js.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
