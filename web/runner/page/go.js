// Finds what a program in Go needs of the toolchain, and fetches that.
import { fetchFiles, fetchRuntime, forgetAllBut, once } from "./runtimes.js";

/** @import { Progress } from "./languages.js" */
/** @typedef {Record<string, RuntimeFile & { imports: string[] | null }>} Library By import path. */

const GUEST = "example.com/workings/app/internal/program/golang/guest/";

/** @returns {Promise<Library>} */
const fetchIndex = () =>
  once("Go's library", async () => {
    const [index] = await fetchRuntime("goLibrary");
    const library = JSON.parse(await index.text());
    void forgetAllBut("/languages/go/", Object.values(library));
    return library;
  });

/**
 * A file's imports come before its first declaration, and are the only strings there.
 * @param {string} text
 */
function importsOf(text) {
  const paths = [];
  for (const [token, path] of text.matchAll(/\/\/.*|\/\*[^]*?\*\/|["`](.*?)["`]|\b(?:func|type|var|const)\b/g)) {
    if (/^\w/.test(token)) break;
    if (path) paths.push(path);
  }
  return paths;
}

/**
 * Lists the packages that a program imports, and those that they do.
 * @param {Job} job
 * @param {Library} library
 */
function packagesOf({ source, files, watch }, library) {
  const helpers = Object.entries(files ?? {}).flatMap(([name, text]) => (name.endsWith(".go") ? [text] : []));
  const wanted = new Set(["runtime", GUEST + (watch ? "tracer" : "support"), ...[source, ...helpers].flatMap(importsOf)]);
  if (wanted.has("embed")) wanted.add(`${GUEST}embedded`);
  for (const path of wanted) {
    if (Object.hasOwn(library, path)) library[path].imports?.forEach((each) => wanted.add(each));
    else wanted.delete(path);
  }
  return [...wanted];
}

/**
 * Returns the script of the worker that builds a program, and what that is to be sent.
 * @param {Job} job
 * @param {Progress} progress
 */
export async function fetchToolchain(job, progress) {
  const index = await fetchIndex();
  const paths = packagesOf(job, index);
  const { goBuilder, go } = BUILT.runtimes;
  const fetched = await fetchFiles([...goBuilder, ...paths.map((path) => index[path]), ...go], progress);
  const [script, ...tools] = fetched.splice(0, goBuilder.length);
  const library = Object.fromEntries(paths.map((path, i) => [path, fetched[i]]));
  return { script, building: { job: { ...job, watched: job.watch }, tools, library } };
}
