"""In the worker: the modules that few pages need are fetched at the first import of one of them."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

FOLDER = Path("/rest")


def install(unpack_into: Callable[[str], None]) -> None:
    """Add a finder of last resort. `rest.txt` lists the modules, so that other failed imports fetch nothing."""
    names = set(Path("rest.txt").read_text(encoding="utf-8").split())

    class Finder:
        @staticmethod
        def find_spec(name: str, *_: object) -> ModuleSpec | None:
            if name not in names:
                return None
            if not FOLDER.exists():
                unpack_into(str(FOLDER))
            return PathFinder.find_spec(name, [str(FOLDER.joinpath(*name.split(".")[:-1]))])

    sys.meta_path.append(Finder)
