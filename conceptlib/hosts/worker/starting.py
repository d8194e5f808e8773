"""In the worker: importing numpy and the engine, while a reader waits."""

import dataclasses
import gc
import marshal
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path

from conceptlib.hosts.worker.booting import UNUSED, put_off, withdraw

HOME = os.getcwd()

SELDOM_USED = ["ctypes", "pickle", "platform", "numpy.linalg._umath_linalg"]
"""numpy imports these at once, but uses them only within functions that few pictures call."""

NUMPYS_HELP = ["numpy._core._add_newdocs", "numpy._core._add_newdocs_scalars"]
"""These only attach docstrings to what is written in C."""


def start() -> Callable[[str], str]:
    """The function that answers requests."""
    # Each new folder would first be tried as a zip file, and a look at a file is slow in a browser.
    sys.path_hooks.reverse()
    sys.meta_path.insert(0, _Compiled)
    # A dataclass writes its methods as text and compiles that, which would be a third of the engine's import.
    # The build has compiled the texts of ours. Any other text is run as usual.
    methods = marshal.loads(Path("dataclasses.bin").read_bytes())
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(methods.get(text, text), *scopes)
    put_off([*SELDOM_USED, *NUMPYS_HELP])
    import_module("numpy")
    withdraw([*UNUSED, *SELDOM_USED, *NUMPYS_HELP])
    from conceptlib.hosts.worker import requests

    requests.PUT_OFF += NUMPYS_HELP
    gc.freeze()  # Modules last for good, so the collector need not go through them in a drag.
    gc.enable()
    return requests.answer


class _Compiled:
    """Finds our byte code and numpy's where the build has put it. Python's own search would look at more files."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        if name.partition(".")[0] in ("conceptlib", "numpy"):
            for ending in (".pyc", "/__init__.pyc"):
                if os.access(file := f"{HOME}/{name.replace('.', '/')}{ending}", os.F_OK):
                    return spec_from_file_location(name, file, loader=SourcelessFileLoader(name, file))
        return None
