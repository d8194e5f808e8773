"""An error in a student's code, as its line and a sentence or two."""

import inspect
import linecache
import sys
import traceback
from collections.abc import Callable
from typing import Any

from conceptlib.exercises.overflow import USE_FLOATS
from conceptlib.exercises.pasted import MEANT, remedy
from conceptlib.exercises.results import cut

ADVICE = {
    "SystemExit": "exit() stops the code before it has finished. Remove it, and give the answer with return.",
    "'ellipsis'": "A ... is still standing in for a value. Replace it with your own code.",
    "Integers to negative integer powers": USE_FLOATS,
    "out of bounds for int": f"This is integer overflow. {USE_FLOATS}",
    "too large to convert to C": f"This is integer overflow. {USE_FLOATS}",
    "unsupported operand type(s) for ^": "In Python a power is written **, as in size ** n.",
}
"""By words in Python's own message, where that message does not say what to do."""


def explain(error: BaseException, file: str) -> tuple[int | None, str]:
    """The last line of the student's own file that the error passed through, and the error in one line."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return error.lineno, f"{type(error).__name__}: {error.msg}"
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    return (lines[-1] if lines else None), described(error)


def own_places(error: BaseException, names: object) -> list[tuple[str, int, str]]:
    """The file, line and function of each step of the traceback that ran with these global names."""
    steps = traceback.walk_tb(error.__traceback__)
    return [(frame.f_code.co_filename, line, frame.f_code.co_name) for frame, line in steps if frame.f_globals is names]


def explain_in(error: BaseException, function: Callable[..., Any]) -> str:
    """The error, with the last line that it passed through in the function's own notebook or file."""
    places = own_places(error, getattr(inspect.unwrap(function), "__globals__", None))
    if not places:
        return described(error)
    file, line, name = places[-1]
    where = f"Line {line}" + f", in {name}" * name.isidentifier()
    code = cut(linecache.getline(file, line).strip(), 200)
    return f"{described(error)}\n{where}{': ' * bool(code)}{code}"


def described(error: BaseException) -> str:
    """The error in one line, with advice if Python's own words give none."""
    said = " ".join(str(error).split()) if error.args != (None,) else ""
    if isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
        said = f"{error.name} is not on this page, which has numpy, conceptlib and most of the standard library"
    said = cut(f"{type(error).__name__}: {said}".rstrip(": "), 300)
    advice = [advice for words, advice in ADVICE.items() if words in said]
    if isinstance(error, NameError):  # Python takes a·b for one name.
        advice += [remedy(character) for character in error.name or "" if character in MEANT]
    return f"{said.rstrip('.')}. {advice[0]}" if advice else said
