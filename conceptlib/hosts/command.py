"""The `conceptlib` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from conceptlib.errors import InputError
from conceptlib.hosts.course.copying import copy_into, project_files
from conceptlib.hosts.course.layout import lay_out_course
from conceptlib.hosts.course.refreshing import refresh

NEXT = "There, `make lab` opens the notebooks and `make serve` builds the site."


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="conceptlib", description="An interactive book on Bayesian concept learning.")
    commands = parser.add_subparsers(required=True, dest="command")
    course = commands.add_parser("course", help="lay out a course: notebooks and settings")
    new = commands.add_parser("new", help="lay out a copy of everything, with the engine's source and tests")
    for command in (course, new):
        command.add_argument("folder", type=Path, metavar="DIR", help="where to put it; no file is ever overwritten")
    course.add_argument("--title", help="by default, the book's")
    course.add_argument("--chapters", nargs="+", metavar="LIST", help="in order, as in 1-5,13; by default, all")
    commands.add_parser("refresh", help="make the notebooks in this folder follow its _toc.yml")
    commands.add_parser("pdf", help="print the site that was built in this folder, as _build/book.pdf")
    try:
        _run(parser.parse_args(arguments))
    except (InputError, OSError) as error:
        parser.exit(1, f"conceptlib: {error}\n")


def _run(asked: argparse.Namespace) -> None:
    if asked.command == "course":
        lay_out_course(asked.folder, asked.title, asked.chapters and " ".join(asked.chapters))
        print(f"The course is in {asked.folder}. {NEXT}")
    elif asked.command == "new":
        copy_into(asked.folder, project_files())
        print(f"The book is in {asked.folder}. {NEXT}")
    elif asked.command == "refresh":
        for file in refresh(Path()):
            print(f"{file} now follows _toc.yml.")
    else:
        from conceptlib.hosts.site.printing import print_book

        print(f"The book is in {print_book(Path())}.")
