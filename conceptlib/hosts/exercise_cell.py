"""What a notebook cell calls to set an exercise. The same cell runs in Jupyter and while the site is being built."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.exercises.checking import Verdict, check, check_function
from conceptlib.exercises.definition import Exercise, FunctionExercise
from conceptlib.exercises.lookup import find
from conceptlib.exercises.results import single
from conceptlib.hosts.notebook import building_site, widget_bundle

if TYPE_CHECKING:
    from conceptlib.hosts.jupyter.exercise import ExerciseBox


class ShownExercise:
    """An exercise in a notebook. It appears when it is the last line of a cell, or is passed to `display`."""

    def __init__(self, exercise: Exercise, with_solution: bool) -> None:
        self._exercise, self._with_solution = exercise, with_solution

    @cached_property
    def widget(self) -> "ExerciseBox":
        """The ipywidgets box that holds the prompt, the answer and the buttons."""
        from conceptlib.hosts.jupyter.exercise import ExerciseBox

        return ExerciseBox(self._exercise, self._with_solution)

    def check(self, answer: Callable[..., Any] | float | str) -> Verdict:
        """Check a function or a number from an ordinary cell, where it is saved with the notebook.

        The result prints as the Check button's message. Its `status` is "right" if the answer passed.
        """
        exercise = self._exercise
        if not isinstance(exercise, FunctionExercise):
            return check(exercise, str(single(answer)))
        if isinstance(answer, str):
            return check(exercise, answer)
        if not callable(answer):
            advice = f"Pass the function itself, without calling it: check({exercise.function_name})."
            raise InputError(f"{shown(answer)} is not a function. {advice}")
        return check_function(exercise, answer)

    def __repr__(self) -> str:
        return f"<exercise: {self._exercise.title}. Run this cell to try it>"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        exercise = self._exercise
        if building_site():
            from conceptlib.hosts.site.exercise_html import exercise_html

            return {"text/html": str(exercise_html(exercise, self._with_solution))}
        still = f"**{exercise.title}**\n\n{exercise.prompt}"  # For a viewer that cannot show widgets.
        if exercise.starter:
            still += f"\n\n```python\n{exercise.starter}```"
        return widget_bundle(self.widget, {"text/markdown": still, "text/plain": repr(self)})


def exercise(name: str | Exercise, /, *, solution: bool = True) -> ShownExercise:
    """Put an exercise that checks itself in a notebook, and on that notebook's page of the site.

    Args:
        name: The name of one of the book's exercises, or an exercise of your own.
        solution: Whether to offer the solution after the hint. Turn it off for marked work.
    """
    return ShownExercise(name if isinstance(name, Exercise) else find(name), solution)
