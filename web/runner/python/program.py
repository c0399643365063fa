"""A program's own code: where it lies, and how it is compiled."""

import os
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType
from typing import Any

HOME = "/home/you"
FOLDER = HOME + "/puzzles/day"
SCRIPT = FOLDER + "/main.py"

# The text of the program and of each helper, by its full path.
sources: dict[str, str] = {}
# The same with probes in, if the run is watched.
probed: dict[str, CodeType] = {}


def load(order: dict[str, Any]) -> None:
    sources.clear()
    probed.clear()
    for name, text in (order.get("files") or {}).items():
        sources[os.path.normpath(os.path.join(FOLDER, name))] = text
    sources[SCRIPT] = order["source"]


def compile_file(path: str) -> CodeType:
    """All of a run's own code is compiled here. Its co_filename is always a key of `sources`."""
    code: CodeType = probed.get(path) or compile(sources[path].removeprefix("\ufeff"), path, "exec", dont_inherit=True)
    return code


class HelperLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType | None:
        path = os.path.abspath(self.path)
        return compile_file(path) if path in sources else super().get_code(fullname)


find_helpers = FileFinder.path_hook((HelperLoader, [".py"]))
