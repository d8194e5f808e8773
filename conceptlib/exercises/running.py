"""Running a student's code so that its accidents stay its own. This guards against slips, and is no sandbox."""

import builtins
import io
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from copy import deepcopy
from functools import lru_cache
from types import ModuleType
from typing import Any, NoReturn

import numpy as np

FILE = "<your code>"
MOST_PRINTED = 2000
FAILURES = (Exception, SystemExit)
"""All that a student's code may raise, apart from the interrupt that stops it."""

SHARED = {"builtins", "collections", "conceptlib", "copy", "functools", "itertools", "json", "math", "numpy"}
SHARED |= {"operator", "random", "re", "statistics", "sys"}
"""Packages that the explorers or the next check may use. A slip such as `np.sum = 0` in one of them is undone."""


class Printed(io.TextIOBase):
    """The start of what was printed. The rest is dropped as it comes, so a loop cannot fill the memory."""

    text = ""

    def __init__(self, most: int = MOST_PRINTED) -> None:
        self.most = most

    def write(self, text: str) -> int:
        if len(self.text) <= self.most:
            self.text += text[: self.most + 1]
        return len(text)

    def __str__(self) -> str:
        if len(self.text) <= self.most:
            return self.text.rstrip()
        return f"{self.text[: self.most]}\n… (only the first {self.most:,} characters are shown)"


def run(code: str) -> dict[str, Any]:
    """The names that the code defines, starting from none."""
    names = {"__name__": "__main__"}
    exec(compile(code, FILE, "exec", dont_inherit=True), names)
    return names


def attempt(function: Callable[..., Any], calls: Sequence[tuple[Any, ...]]) -> tuple[list[Any], list[Printed]]:
    """What each call returned or raised, and what it printed. Each gets its own copy of the arguments."""
    outcomes, outputs = [], [Printed() for _ in calls]
    copies = list(zip(map(deepcopy, calls), outputs, strict=True))
    with contained(Printed()):
        for arguments, printed in copies:
            sys.stdout = sys.stderr = printed
            try:
                outcomes.append(function(*arguments))
            except FAILURES as error:
                outcomes.append(error)
    return outcomes, outputs


@contextmanager
def contained(printed: Printed) -> Iterator[None]:
    """Collect what is printed, and afterwards put back the settings and library names that were changed."""
    with _settings_kept(), _names_kept():
        # exit() closes standard input, and help() reads it. So the code never meets the real streams.
        streams = {"stdin": io.StringIO(), "stdout": printed, "stderr": printed}
        vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})
        vars(builtins).update(input=_no_input, breakpoint=_no_debugger)
        yield


@contextmanager
def heard(printed: Printed) -> Iterator[None]:
    """Collect what is printed, and each warning once. This is quick enough for every frame of a drag."""

    def show(message: Warning | str, category: type[Warning], _file: str, line: int, *_: object) -> None:
        printed.write(f"Line {line}: {category.__name__}: {message}\n")

    sink: Any = printed
    with redirect_stdout(sink), redirect_stderr(sink), warnings.catch_warnings(action="default"):
        warnings.showwarning = show  # type: ignore[assignment]
        with np.errstate(all="warn", under="ignore"):
            yield


@contextmanager
def _names_kept() -> Iterator[None]:
    loaded = dict(sys.modules)
    modules, classes = _shared(tuple(loaded), tuple(map(id, loaded.values())))
    before = [(names, names.copy()) for names in map(vars, modules)]
    members = [(kind, vars(kind).copy()) for kind in classes]
    try:
        yield
    finally:
        for names, saved in before:  # This comes first because it needs no built-in function.
            names.update(saved)
        sys.modules.update(loaded)
        for names, saved in before:  # A new name could hide one that its package loads on first use.
            for name in names.keys() - saved.keys() if len(names) > len(saved) else ():
                if not isinstance(names[name], ModuleType):
                    del names[name]
        for kind, saved in members:
            now = vars(kind)
            for name in [name for name, value in saved.items() if now.get(name) is not value]:
                setattr(kind, name, saved[name])


@lru_cache(maxsize=1)
def _shared(names: tuple[str, ...], _identities: tuple[int, ...]) -> tuple[list[ModuleType], set[type]]:
    """The modules of `SHARED`, and our classes. The search is slow, so it is made again only after an import."""
    modules = {name: sys.modules[name] for name in names if name.partition(".")[0] in SHARED and sys.modules[name]}
    ours = [item for name, module in modules.items() if name.startswith("conceptlib") for item in vars(module).values()]
    classes = {item for item in ours if isinstance(item, type) and item.__module__.startswith("conceptlib")}
    return list(modules.values()), classes


@contextmanager
def _settings_kept() -> Iterator[None]:
    with ExitStack() as stack, warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"), np.printoptions():
        stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        stack.callback(_set_trace, sys.gettrace())
        stack.callback(sys.path.__setitem__, slice(None), list(sys.path))
        with suppress(FileNotFoundError):  # A notebook's folder can be deleted under it.
            stack.callback(os.chdir, os.getcwd())
        # On the site, importing decimal just to ask would cost a download.
        stack.callback(_set_decimals, sys.modules["decimal"].getcontext().copy() if "decimal" in sys.modules else None)
        yield


def _set_trace(trace: Any) -> None:
    if sys.gettrace() is not trace:  # Jupyter's debugger complains of any call.
        sys.settrace(trace)


def _set_decimals(context: Any) -> None:
    if decimal := sys.modules.get("decimal"):
        decimal.setcontext(context or decimal.Context())


def _no_input(*_: Any) -> NoReturn:
    raise EOFError("input() cannot be used here. Pass the values in as arguments.")


def _no_debugger() -> NoReturn:
    raise RuntimeError("breakpoint() cannot be used here. Use print to see a value.")
