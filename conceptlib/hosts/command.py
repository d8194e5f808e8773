"""The `conceptlib` command."""

import argparse
import os
import shutil
import tomllib
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from conceptlib.errors import InputError

PACKAGE = Path(__file__).parents[1]
CLUTTER = {"__pycache__", ".ipynb_checkpoints", "node_modules", ".ruff_cache"}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="conceptlib", description="An interactive book on Bayesian concept learning.")
    new = parser.add_subparsers(required=True, dest="command").add_parser(
        "new", help="lay out your own copy of the book"
    )
    new.add_argument("folder", type=Path, metavar="DIR", help="where to put it; no file there is ever overwritten")
    folder = parser.parse_args(arguments).folder
    try:
        lay_out(folder)
    except (InputError, OSError) as error:
        parser.exit(1, f"conceptlib: {error}\n")
    print(f"The book is in {folder}. There, `make lab` opens the notebooks and `make serve` builds the site.")


def lay_out(folder: Path) -> None:
    """Copy the whole project, engine included, so that the copy depends on no other. It is all or nothing."""
    copies = {Path(os.path.realpath(folder), name): source for name, source in _project_files().items()}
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


def _project_files() -> dict[Path, Path]:
    """A checkout has the project around this package. A wheel carries it in a folder alongside."""
    project = PACKAGE.parent if (PACKAGE.parent / "_toc.yml").exists() else PACKAGE.with_name("conceptlib_book")
    settings = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))
    parts = [project / name for name in settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]]
    files = {file.relative_to(part.parent): file for part in [PACKAGE, *parts] for file in [part, *part.rglob("*")]}
    return {name: file for name, file in files.items() if file.is_file() and not CLUTTER & set(name.parts)}
