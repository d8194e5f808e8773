"""What the cells of the class's pages call. The same cell runs in Jupyter and while the site is being built."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from conceptlib.errors import InputError
from conceptlib.hosts.notebook import building_site, still, widget_bundle
from conceptlib.hosts.shared.class_results import Desk, page_facts
from conceptlib.hosts.shared.rating_form import letter_of
from conceptlib.people.classroom.pooling import hand_ins_of
from conceptlib.people.experiments.results import ExperimentResults
from conceptlib.people.ratings import Ratings

if TYPE_CHECKING:
    from ipywidgets import VBox
    from matplotlib.figure import Figure

    from conceptlib.hosts.jupyter.rating_form import RatingBox


class RatingForm:
    """The form on which a student rates numbers. It appears when it is the last line of a cell."""

    def __init__(self, letter: str) -> None:
        self._letter = letter

    @cached_property
    def widget(self) -> "RatingBox":
        """The ipywidgets box that holds the form."""
        from conceptlib.hosts.jupyter.rating_form import RatingBox

        return RatingBox(self._letter)

    def __repr__(self) -> str:
        return "<rating form. Run this cell to bring it to life>"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        if building_site():
            from conceptlib.hosts.site.class_html import rating_html

            return {"text/html": str(rating_html(self._letter))}
        return widget_bundle(self.widget, {"text/plain": repr(self)})


class ClassResults:
    """A class's ratings, the published ones and the model. It appears when it is the last line of a cell."""

    def __init__(self, ratings: Ratings | ExperimentResults | None) -> None:
        self._desk = Desk(ratings)

    @cached_property
    def widget(self) -> "VBox":
        """The ipywidgets box that holds the inputs and the picture."""
        from conceptlib.hosts.jupyter.classroom import classroom_widget

        return classroom_widget("results", page_facts([self._desk.report()]), self._desk.answer)

    @property
    def ratings(self) -> Ratings | None:
        """All that has been given, pasted and opened so far, as one class. None until there is something."""
        return self._desk.ratings

    @property
    def experiments(self) -> tuple[ExperimentResults, ...]:
        """The answers to each experiment whose link or files have been entered."""
        return self._desk.experiments

    def figure(self) -> "Figure":
        """The picture that is now showing, drawn by matplotlib. Save it with `.savefig("name.pdf")`."""
        from conceptlib.drawing.figures import figure

        return figure(self._desk.scene())

    def __repr__(self) -> str:
        return "<class results. Run this cell to bring them to life>"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        if building_site():
            from conceptlib.hosts.site.class_html import results_html

            return {"text/html": str(results_html())}
        return widget_bundle(self.widget, {"image/png": still(self.figure()), "text/plain": repr(self)})


def rating_form(examples: Iterable[int] = (16,)) -> RatingForm:
    """A form on which a student rates Tenenbaum's probes from 1 to 7, and gets a code or a file to hand in.

    Args:
        examples: The set that it starts on, which is one of Tenenbaum's eight.
    """
    return RatingForm(letter_of(examples))


def class_results(ratings: Ratings | ExperimentResults | None = None) -> ClassResults:
    """Show a class beside the published ratings and the model, with places to paste codes and to open files.

    The result has `.ratings` and `.experiments`, for all that was entered, and `.figure()`, for matplotlib.

    Args:
        ratings: A class to start with, from `read_ratings`, `read_codes`, `merge_ratings` or `read_experiment`.
            Not for a page of the site, which would publish it.
    """
    if ratings is not None:
        if not isinstance(ratings, ExperimentResults):
            hand_ins_of(ratings)
        if building_site():
            raise InputError("The site would publish this class's ratings. On its pages, use class_results() alone.")
    return ClassResults(ratings)
