// Lints the Python files that it is given. Ruff's makers publish it on npm as a library, with no command.
import { readFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { parse } from "smol-toml";

const settings = parse(readFileSync(new URL("../.ruff.toml", import.meta.url), "utf8"));
const ruff = new Workspace(settings, PositionEncoding.Utf32);
for (const file of process.argv.slice(2)) {
  for (const { code, message, start_location: at } of ruff.check(readFileSync(file, "utf8"))) {
    console.error(`${file}:${at.row}:${at.column}: ${code} ${message}`);
    process.exitCode = 1;
  }
}
