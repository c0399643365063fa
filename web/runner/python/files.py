"""The files that a program finds. A helper keeps its own contents, and any other that it reads holds the input."""

import contextlib
import os
import shutil
import sys
from typing import Any

from . import program
from .watch.names import DATA, NOT_INPUT

STDIN = "/dev/stdin"
# These look for code, and never for the input.
CODE_READERS = ("importlib._bootstrap_external", "_frozen_importlib_external", "zipimport", "linecache", "tokenize")

real_stat = os.stat


def write(path: str, text: str) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(text.encode())


class Files:
    """Makes each file as the program reaches for it."""

    def __init__(self) -> None:
        self.text: str | None = None  # between runs, and while one is being made
        self.made: set[str] = set()
        self.written: set[str] = set()
        self.read: list[str] = []  # the paths of those that held the input
        setattr(os, "stat", self.stat)
        sys.addaudithook(self.audit)
        os.remove(STDIN)  # it leads to a terminal, whatever descriptor 0 is

    def begin(self, text: str) -> None:
        for path, source in program.sources.items():
            write(path, source)
            self.written.add(path)
        os.chdir(program.FOLDER)
        self.text = text

    def end(self) -> None:
        self.text = None

    def clear(self) -> None:
        os.chdir("/")
        for path in self.made | self.written:
            with contextlib.suppress(OSError):
                os.remove(path)
        shutil.rmtree(program.HOME, ignore_errors=True)
        self.made.clear()
        self.written.clear()
        self.read.clear()

    def names_read(self) -> list[str]:
        return list(dict.fromkeys("" if path == STDIN else os.path.basename(path) for path in self.read))

    def provide(self, path: str) -> None:
        text = self.text
        if text is None or path in self.written or NOT_INPUT.search(path) or os.access(path, os.F_OK):
            return
        self.text = None
        try:
            write(path, text)
            self.made.add(path)
        finally:
            self.text = text

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("open", "os.chdir", "os.listdir", "os.scandir") or self.text is None or isinstance(arguments[0], int):
            return
        name = os.fsdecode(arguments[0] or ".")
        # To quote a SyntaxError in code that has no file, Python opens a name such as <string>.
        if name.startswith("<") or sys._getframe(1).f_globals.get("__name__") in CODE_READERS:
            return
        path = os.path.abspath(name)
        if event != "open":
            self.provide(os.path.join(path, "input.txt"))
        elif not arguments[2] & os.O_CREAT:
            self.provide(path)
            if path in self.made and path not in self.read:
                self.read.append(path)
        elif not os.access(path, os.F_OK) or arguments[2] & os.O_TRUNC:
            self.made.discard(path)
            self.written.add(path)

    def stat(self, path: Any, **options: Any) -> os.stat_result:
        """Lets a program see that its input exists before it opens it."""
        if not isinstance(path, int) and DATA.search(os.fsdecode(path)):
            self.provide(os.path.abspath(os.fsdecode(path)))
        return real_stat(path, **options)
