"""The worker's answers about cells. Each request has the page's code, so a worker that is started afresh loses nothing.

`published` is the book's version of the cells, up to the one in question. `edits` has the reader's, by place.
"""

import builtins
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

import conceptlib
from conceptlib.checks import Method
from conceptlib.drawing import Scene, svg
from conceptlib.drawing.markup import tag
from conceptlib.errors import InputError
from conceptlib.exercises.failures import described, explain, own_places
from conceptlib.exercises.pasted import stray_character, with_plain_spaces
from conceptlib.exercises.results import cut
from conceptlib.exercises.running import FAILURES
from conceptlib.hosts.notebook import Shown
from conceptlib.hosts.shared.cell_names import links
from conceptlib.hosts.shared.explorer_html import explorer_html, stage_html
from conceptlib.hosts.shared.frames import Frame, frame
from conceptlib.hosts.worker.cells import MOST_OUTPUTS, MOST_PRINTED, Absent, Notebook, Run

Edits = Mapping[str, str]
NOTEBOOK = Notebook()
FORMS = {f"conceptlib.hosts.{name}" for name in ("classroom", "exercise_cell", "experiments", "homework_cells")}


def plot(belief: object, ax: None = None, *, method: Method = "average") -> Absent:
    """`conceptlib.plot` where there is no matplotlib, and so no axes to take or to return."""
    from conceptlib.views.beliefs import belief_panel

    panel = belief_panel(belief, method)
    vars(builtins)["display"](Scene([panel], panel.title))
    return Absent("matplotlib")


def _sources(published: Sequence[str], edits: Edits) -> tuple[str, ...]:
    return tuple(edits.get(str(place), source) for place, source in enumerate(published))


def _run(published: Sequence[str], edits: Edits, afresh: bool = False) -> Run:
    vars(conceptlib)["plot"] = plot
    return NOTEBOOK.run(_sources(published, edits), published, afresh)


def needs(published: Sequence[str], edits: Edits) -> list[list[int]]:
    """For each cell, the places of those that it needs."""
    sources = _sources(published, edits)
    return [links(sources[:end], tuple(published[:end])).cells for end in range(1, len(sources) + 1)]


def run_cell(published: Sequence[str], edits: Edits, afresh: bool = False) -> dict[str, Any]:
    """Its outputs, each `text` or `html`, any error with its `place` and `line`, and the milliseconds that it took."""
    run = _run(published, edits, afresh)
    printed, outputs, done = str(run.printed), [], 0
    for count, value in run.displayed[:MOST_OUTPUTS]:
        with np.printoptions(**run.print_options):
            outputs += [{"text": printed[done : min(count, MOST_PRINTED)].rstrip()}, _output(value, run)]
        done = min(count, MOST_PRINTED)
    outputs.append({"text": printed[done:]})
    if len(run.displayed) > MOST_OUTPUTS:
        outputs.append({"text": f"… (only the first {MOST_OUTPUTS} results are shown)"})
    error = run.failed and _error(run.failed) | {"above": run.failed is not run}
    return {
        "outputs": [output for output in outputs if any(output.values())],
        "error": error,
        "took": 1000 * run.seconds,
    }


def _by_id(values: Sequence[Any]) -> dict[str, Shown]:
    return {item._setting.id: item for item in reversed(values) if isinstance(item, Shown)}


def _output(value: Any, run: Run) -> dict[str, str]:
    try:
        if isinstance(value, Shown) and _by_id([item for _, item in run.displayed])[value._setting.id] is not value:
            return {"text": f'Two widgets here are called {value._setting.id}. Give this one id="another-name".'}
        if isinstance(value, Shown):
            return {"html": explorer_html(value._setting, [frame(value._setting.explorer, value.values)])}
        if type(value).__module__ in FORMS:
            return {"text": "On the site, exercises and forms stay as the book has them. Try your own in Jupyter."}
        if isinstance(value, Scene):
            picture = stage_html({"panels": svg.paint(value), "summary": value.summary})
            return {"html": tag("div", picture, class_="explorer cl-plotted", data_live=True)}
        return {"text": "" if isinstance(value, Absent) else cut(repr(value), MOST_PRINTED)}
    except FAILURES as error:
        return {"text": f"This cannot be shown. {described(error)}"}


def _error(run: Run) -> dict[str, Any]:
    assert run.error
    line, said = explain(run.error, run.file)
    place, where = run.place, ""
    if isinstance(run.error, SyntaxError) and run.error.filename == run.file:
        line, said = stray_character(with_plain_spaces(run.source), run.error) or (line, said)
    steps = [step for step in own_places(run.error, NOTEBOOK.names) if re.fullmatch(r"<cell \d+>", step[0])]
    if steps:
        file, line, name = steps[-1]
        place, where = int(file[6:-1]), f", in {name}" * name.isidentifier()
    lines = next((each.source for each in [*run.after, run] if each.place == place), "").split("\n")
    code = cut("".join(lines[line - 1 : line]).strip(), 200) if line else ""
    above = " of a cell above" * (place != run.place)
    return {"place": place, "line": line, "message": said + f"\nLine {line}{above}{where}: {code}" * bool(line)}


def _displayed(published: Sequence[str], edits: Edits) -> list[Any]:
    run = _run(published, edits)
    if run.failed:
        raise InputError(_error(run.failed)["message"])
    return [value for _, value in run.displayed]


def explore(published: Sequence[str], edits: Edits, id: str, values: dict[str, Any], **options: Any) -> Frame:
    """A frame of the explorer that the cell shows under this id."""
    try:
        shown = _by_id(_displayed(published, edits))
        if id not in shown:
            raise InputError("The cell no longer shows this explorer. Run it again.")
    except InputError as error:
        return {"values": {}, "texts": {}, "followed": [], "errors": {"": str(error)}, "picture": None}
    return frame(shown[id]._setting.explorer, values, **options)


def check(published: Sequence[str], name: str, answer: str) -> dict[str, Any]:
    """The verdict on an answer to an exercise that the cell shows. The reader's edits have no say in it."""
    from conceptlib.hosts.exercise_cell import ShownExercise
    from conceptlib.hosts.shared.verdicts import verdict_on

    found = [item._exercise for item in _displayed(published, {}) if isinstance(item, ShownExercise)]
    return verdict_on(next(exercise for exercise in found if exercise.name == name), answer)
