// A worker that compiles programs for the page. It runs none of them.
import { listen } from "../listen.js";
import { compileWatched } from "../watch/compile.js";
import { compile } from "./compile.js";

/** @param {typeof import("typescript")} [typescript] */
export function serve(typescript) {
  listen((order, reply) => {
    if (!order.language) return reply({ end: "ended" }); // it has started
    try {
      const compiled = order.watch ? compileWatched(order, typescript) : compile(order, { typescript });
      reply("end" in compiled ? compiled : { end: "ended", compiled });
    } catch (error) {
      reply({ end: "lacking", cause: `a compiler that can read it (${error})` });
    }
  });
}
