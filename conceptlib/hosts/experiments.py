"""What the cells of an experiment's two pages call. The same cell runs in Jupyter and while the site is being built."""

from collections.abc import Iterable, Mapping
from typing import Any

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.hosts.notebook import building_site, widget_bundle
from conceptlib.hosts.shared import experiment_forms as forms
from conceptlib.people.experiments.design import Design, checked_design


class Form:
    """It appears when it is the last line of a cell."""

    def __init__(self, part: str, facts: Mapping[str, Any]) -> None:
        self._part, self._facts = part, facts

    def __repr__(self) -> str:
        return f"<{self._facts['title']}. Run this cell to bring the form to life>"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        if building_site():
            from conceptlib.hosts.site.class_html import part_html

            return {"text/html": str(part_html(self._part, self._facts))}
        from conceptlib.hosts.jupyter.classroom import classroom_widget

        return widget_bundle(classroom_widget(self._part, self._facts, forms.answer), {"text/plain": repr(self)})


class Experiment(Form):
    """A design, shown on the form that makes its link and QR code. It appears when it is the last line of a cell."""

    def __init__(self, design: Design | None, site: str) -> None:
        super().__init__("designer", forms.designer_facts(design, site))
        self._link = design and forms.link_to("take-part", design, site)

    @property
    def link(self) -> str:
        """The students' link, for the design that the cell gave. It is relative if the cell gave no `site`."""
        if not self._link:
            raise InputError('The cell gave no design. Copy the link from the form, or give one: experiment("words").')
        return self._link

    def __repr__(self) -> str:
        return f"<experiment at {self._link}>" if self._link else super().__repr__()


def experiment(
    task: str | None = None,
    sets: Iterable[Any] | None = None,
    probes: Iterable[Any] | None = None,
    *,
    draw: bool = False,
    stories: bool | tuple[str, str] = False,
    title: str = "",
    site: str = "",
) -> Experiment:
    """An experiment to run on a class, with its link and QR code. With no arguments, a form on which to design one.

    Args:
        task: "numbers", healthy levels on a "line" or in the "plane", or "words".
        sets: Up to 12 lists of examples, which each student meets in an order of their own. Numbers are from 1 to
            1,000, and levels are whole numbers from 0 to 100, or pairs of them. For "words", any of "animals",
            "vegetables" and "vehicles": all three by default.
        probes: What students rate: one list for all the sets, or one for each. By default, twelve for each set.
        draw: Whether students draw the healthy range or rectangle, and rate nothing.
        stories: Two cover stories, of which each student reads one at random. True gives stories of strong and of
            weak sampling.
        title: What students see at the top.
        site: The address of your published book. A QR code needs it.
    """
    if task is None and (sets, probes, draw, stories, title) == (None, None, False, False, ""):
        return Experiment(None, site)
    return Experiment(checked_design(task, sets, probes, draw, stories, title), site)


def take_part(link: str = "") -> Form:
    """The form on which a student does an experiment, and gets a code or a file to hand in.

    Args:
        link: The experiment's link. Without it, the form looks in the page's address, and otherwise asks.
    """
    if not isinstance(link, str):
        raise InputError(f"link is {shown(link)}. Give the experiment's link, in quotes.")
    if link and "error" in (sheet := forms.sheet(link)):
        raise InputError(sheet["error"])
    return Form("sitting", {"title": "Take part in an experiment", "link": link})
