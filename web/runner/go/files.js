// Any file holds the input, unless the person has added it or the program has written it.
import { OpenFile, wasi } from "@bjorn3/browser_wasi_shim";
import { FOLDER } from "../folder.js";
import { DATA, NOT_INPUT } from "../javascript/selfcheck.js";
import { Disk, newFile } from "./system.js";

/** Makes each file as a program reaches for it. */
export class ProgramDisk extends Disk {
  /** @type {Set<unknown>} */
  holdingInput = new Set();
  /** @type {Set<string>} The names of those that were opened. Standard input is "". */
  read = new Set();
  /** The last file that was not made, from the program's folder. */
  missing = "";

  /** @param {Order} order */
  constructor({ input, source, files }) {
    super();
    this.input = input;
    this.path_create_directory("tmp");
    this.provide(`${FOLDER}/input.txt`);
    for (const [name, text] of Object.entries({ "main.go": source, ...files })) this.put(`${FOLDER}/${name}`, text);
  }

  /** @param {string} path */
  provide(path) {
    if (this.find(path)) return;
    if (NOT_INPUT.test(path)) this.missing = fromFolder(path);
    else this.holdingInput.add(this.put(path, this.input));
  }

  /** @type {Disk["path_open"]} */
  path_open(lookup, path, flags, ...rest) {
    if (flags & wasi.OFLAGS_CREAT) this.holdingInput.delete(this.find(path));
    else this.provide(flags & wasi.OFLAGS_DIRECTORY ? `${path}/input.txt` : path);
    if (this.holdingInput.has(this.find(path))) this.read.add(path === "dev/stdin" ? "" : path.slice(path.lastIndexOf("/") + 1));
    return super.path_open(lookup, path, flags, ...rest);
  }

  /** @type {Disk["path_filestat_get"]} */
  path_filestat_get(flags, path) {
    if (DATA.test(path)) this.provide(path);
    return super.path_filestat_get(flags, path);
  }

  standardInput() {
    const input = new OpenFile(newFile(this.input));
    const read = input.fd_read.bind(input);
    input.fd_read = (size) => {
      this.read.add("");
      return read(size);
    };
    return input;
  }
}

/** @param {string} path From the root, with no slash in front. */
function fromFolder(path) {
  const [folder, parts] = [FOLDER.slice(1).split("/"), path.split("/")];
  let shared = 0;
  while (shared < folder.length && folder[shared] === parts[shared]) shared++;
  return "../".repeat(folder.length - shared) + parts.slice(shared).join("/");
}
