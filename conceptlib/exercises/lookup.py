"""Finding an exercise by name. There is no list to keep: every module in `chapters` is searched."""

import difflib
import pkgutil
from collections.abc import Iterator
from importlib import import_module

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.exercises import chapters
from conceptlib.exercises.definition import Exercise


def in_module(module: str) -> dict[str, Exercise]:
    """The exercises that one module holds, by name. The browser asks only this."""
    return {item.name: item for item in vars(import_module(module)).values() if isinstance(item, Exercise)}


def chapter_modules() -> list[str]:
    """The full name of each chapter's module."""
    return [found.name for found in pkgutil.iter_modules(chapters.__path__, f"{chapters.__name__}.")]


def every_exercise() -> Iterator[Exercise]:
    """The book's exercises. A chapter is imported when its turn comes."""
    for module in chapter_modules():
        yield from in_module(module).values()


def find(name: str) -> Exercise:
    """The book's exercise of that name."""
    for exercise in every_exercise():
        if exercise.name == name:
            return exercise
    nearest = difflib.get_close_matches(str(name), [exercise.name for exercise in every_exercise()], 3, 0)
    raise InputError(f"There is no exercise called {shown(name)}. The nearest names are {', '.join(nearest)}.")
