"""Names that a package loads on first use, so that a page of the site waits only for the modules that it shows."""

from collections.abc import Callable, Collection, Mapping
from importlib import import_module
from typing import Any


def on_first_use(
    package: str, homes: Mapping[str, Collection[str]], subpackages: Collection[str] = ()
) -> Callable[[str], Any]:
    """A package's `__getattr__`. `homes` has the names that each of its modules supplies."""

    def find(name: str) -> Any:
        for home, names in homes.items():
            if name in names:
                return vars(import_module(package)).setdefault(name, getattr(import_module(f"{package}.{home}"), name))
        if name in subpackages or name in (home.partition(".")[0] for home in homes):
            return import_module(f"{package}.{name}")
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
