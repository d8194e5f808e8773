"""In the worker: this runs as `sitecustomize`, before Pyodide sets itself up, and `starting` carries on from there."""

import gc
import sys
from importlib import import_module
from types import ModuleType
from zipimport import zipimporter

UNUSED = ["asyncio", "pyodide.webloop", "_colorize", "bz2", "lzma", "compression.zstd"]
"""Pyodide imports these, and fifty more through them. The worker awaits nothing, so it needs no event loop."""


class StandIn(ModuleType):
    """Imports the module of its name when something is wanted from it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # The import system asks every module for some of these.
            raise AttributeError(name)
        withdraw([self.__name__])
        return getattr(import_module(self.__name__), name)


def put_off(modules: list[str]) -> None:
    """Whatever imports one of these modules from now on gets a stand-in."""
    sys.modules.update({name: StandIn(name) for name in modules if name not in sys.modules})


def withdraw(modules: list[str]) -> None:
    """Whatever imports one of these modules from now on gets the real one."""
    for name in modules:
        if name in sys.modules and not sys.modules[name].__spec__:
            del sys.modules[name]


def _file_name(self: zipimporter, fullname: str) -> str:
    """Python's own method reads a module's whole byte code to learn this, and then reads it again to run it."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


if __name__ == "sitecustomize":
    gc.disable()  # Modules leave little garbage.
    zipimporter.get_filename = _file_name  # type: ignore[method-assign]
    put_off(UNUSED)
    vars(sys.modules["pyodide.webloop"])["_initialize_event_loop"] = lambda: None
