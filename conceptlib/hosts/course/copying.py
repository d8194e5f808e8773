"""Copying files into a user's folder: all of them or none, and never over another."""

import os
import shutil
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from conceptlib.errors import InputError
from conceptlib.hosts.course.contents import ORIGINAL, PACKAGE

CLUTTER = {"__pycache__", ".ipynb_checkpoints", "node_modules", ".ruff_cache"}


def copy_into(folder: Path, files: Mapping[Path, Path]) -> None:
    """`files` has the source of each path within the folder."""
    copies = {Path(os.path.realpath(folder), name): source for name, source in files.items()}
    parents = {parent for path in copies for parent in path.parents}
    taken = [path for path in copies if path.exists() or path.is_symlink()]
    taken += [path for path in parents if (path.exists() or path.is_symlink()) and not path.is_dir()]
    if taken:
        others = f", and {len(taken) - 1} more," * (len(taken) > 1)
        raise InputError(f"{min(taken)}{others} would be overwritten, so nothing was written. Choose a new folder.")
    try:
        _copy_all_or_none(copies)
    except OSError as error:
        raise InputError(
            f"{error.strerror} while copying into {folder}, so nothing was written. Try another folder."
        ) from None


def _copy_all_or_none(copies: dict[Path, Path]) -> None:
    """Copy into a hidden folder, then rename into place. A new folder takes one rename; several can be undone."""
    arrivals = {next(place for place in [*reversed(path.parents), path] if not place.exists()) for path in copies}
    base = Path(os.path.commonpath([place.parent for place in arrivals]))
    with TemporaryDirectory(prefix=".conceptlib-", dir=base) as hidden, ExitStack() as undo:
        for path, source in copies.items():
            staged = hidden / path.relative_to(base)
            staged.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, staged)
        for place in sorted(arrivals):
            staged = hidden / place.relative_to(base)
            staged.rename(place)
            undo.callback(place.rename, staged)
        undo.pop_all()


def project_files() -> dict[Path, Path]:
    """The whole project, engine included, so that a copy depends on no other."""
    settings = tomllib.loads((ORIGINAL / "pyproject.toml").read_text(encoding="utf-8"))
    names = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return files_of([PACKAGE, *(ORIGINAL / name for name in names)])


def files_of(parts: Iterable[Path]) -> dict[Path, Path]:
    """These files, and all within these folders, by their paths from beside each part."""
    files = {file.relative_to(part.parent): file for part in parts for file in [part, *part.rglob("*")]}
    return {name: file for name, file in files.items() if file.is_file() and not CLUTTER & set(name.parts)}
