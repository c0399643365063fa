// The files of the Python package `_workings`, by their paths in it.
import init from "./__init__.py";
import depth from "./depth.py";
import ending from "./ending.py";
import files from "./files.py";
import harness from "./harness.py";
import interpreter from "./interpreter.py";
import program from "./program.py";
import selfcheck from "./selfcheck.py";
import streams from "./streams.py";

export const PACKAGE = {
  "__init__.py": init,
  "depth.py": depth,
  "ending.py": ending,
  "files.py": files,
  "harness.py": harness,
  "interpreter.py": interpreter,
  "program.py": program,
  "selfcheck.py": selfcheck,
  "streams.py": streams,
};
