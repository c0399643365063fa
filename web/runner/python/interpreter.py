"""One interpreter serves many runs, and each must find it as new."""

import functools
import gc
import importlib
import linecache
import os
import random
import signal
import sys
import threading
import zipimport
from importlib.machinery import BuiltinImporter, FrozenImporter
from types import ModuleType, SimpleNamespace
from typing import Any

from . import depth, program

# Pyodide has imported these, and they keep state where `restore` does not reach.
STATEFUL = ("logging",)


def run_threads_in_turn(size: int = 0) -> int:
    """Stands for threading.stack_size. Whoever calls that wants a deep stack, and not two things at once."""
    setattr(threading.Thread, "start", lambda thread: thread.run())
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    return size


def widen_maxsize() -> None:
    """Programs take sys.maxsize for infinity, and answers pass 2**31."""
    # Only this part of the library hands it to C as a size.
    setattr(importlib.import_module("compression._common._streams"), "sys", SimpleNamespace(maxsize=sys.maxsize))
    setattr(sys, "maxsize", 2**63 - 1)


def is_ours(name: str) -> bool:
    return name.partition(".")[0] == __package__


def is_shadowed(name: str) -> bool:
    """Whether a helper takes the place of this module of the library."""
    top = name.partition(".")[0]
    if not any(f"{program.FOLDER}/{top}{ending}" in program.sources for ending in (".py", "/__init__.py")):
        return False
    return not BuiltinImporter.find_spec(top) and not FrozenImporter.find_spec(top)


class Interpreter:
    def __init__(self) -> None:
        widen_maxsize()
        depth.install()
        setattr(threading, "stack_size", run_threads_in_turn)
        setattr(signal, "alarm", lambda seconds: 0)
        # Each run imports the library afresh, but need not compile it again.
        setattr(zipimport, "_compile_source", functools.cache(getattr(zipimport, "_compile_source")))
        self.modules = {name: module for name, module in sys.modules.items() if not name.startswith(STATEFUL) and not is_ours(name)}
        self.namespaces = [(vars(module), dict(vars(module))) for module in self.modules.values() if isinstance(module, ModuleType)]
        searched: list[list[Any]] = [sys.path, sys.meta_path, sys.path_hooks]
        self.lists = [(items, list(items)) for items in searched]
        self.thread = {name: getattr(threading.Thread, name) for name in ("start", "join")}
        self.environment = dict(os.environ)
        self.most_digits = sys.get_int_max_str_digits()
        self.restore()
        gc.freeze()  # so that a collection looks only at what runs have made

    def prepare(self, arguments: list[str]) -> ModuleType:
        """Returns the module in which the program is to run."""
        for name in list(filter(is_shadowed, sys.modules)):
            del sys.modules[name]
        sys.argv = [program.SCRIPT, *arguments]
        sys.path[0] = program.FOLDER
        sys.path_hooks.insert(0, program.find_helpers)
        random.seed(0)
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = program.SCRIPT
        return main

    def restore(self) -> None:
        for namespace, original in self.namespaces:
            namespace.update(original)
            for name in namespace.keys() - original.keys():
                del namespace[name]
        for name in sys.modules.keys() - self.modules.keys():
            if not is_ours(name):
                del sys.modules[name]
        sys.modules.update(self.modules)
        for items, first in self.lists:
            items[:] = first
        for name, method in self.thread.items():
            setattr(threading.Thread, name, method)
        for path, finder in list(sys.path_importer_cache.items()):
            if not isinstance(finder, zipimport.zipimporter):
                del sys.path_importer_cache[path]
        os.environ.clear()
        os.environ.update(self.environment)
        sys.set_int_max_str_digits(self.most_digits)
        linecache.clearcache()
        gc.enable()
