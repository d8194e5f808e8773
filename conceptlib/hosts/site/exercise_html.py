"""An exercise as it arrives in a page. It can be read, and printed, before any script has run."""

import sys

from conceptlib.drawing.markup import Markup, tag
from conceptlib.exercises.definition import Exercise, FunctionExercise
from conceptlib.exercises.sealing import seal
from conceptlib.homework import ANSWERS
from conceptlib.hosts.shared.exercise_parts import NUMBER_ADVICE, help_panels, prose
from conceptlib.hosts.shared.listings import listing

CARRIED = ("conceptlib.", "custom.")


def exercise_html(exercise: Exercise, with_solution: bool) -> Markup:
    """The whole element. The page's script adds the box for the answer, and the buttons."""
    panels, module = help_panels(exercise, with_solution), _module(exercise)
    return tag(
        "div",
        tag("div", exercise.title, class_="cl-title"),
        tag("div", prose(exercise.prompt), class_="cl-prompt"),
        tag("div", listing(exercise.starter) if exercise.starter else "", class_="cl-starter"),
        *(tag("div", panel, data_help=caption, hidden=True) for caption, panel in panels.items()),
        tag("noscript", tag("p", "Checking needs JavaScript, which is off.", class_="cl-advice")),
        class_="cl-exercise",
        role="group",
        aria_label=f"Exercise: {exercise.title}",
        data_exercise=exercise.name,
        id=f"exercise-{exercise.name}",
        data_module=module,
        data_sealed=seal(exercise) if module in ANSWERS and isinstance(exercise, FunctionExercise) else None,
        data_from_cell=None if module else f"exercise {exercise.name}",
        data_starter=exercise.starter,
        data_advice=None if exercise.starter else NUMBER_ADVICE,
    )


def _module(exercise: Exercise) -> str | None:
    """The one module that the worker must import to check it. If there is none, it will run the cell."""
    for name, module in sorted(sys.modules.items()):
        if name.startswith(CARRIED) and any(item is exercise for item in vars(module).values()):
            return name
    return None
