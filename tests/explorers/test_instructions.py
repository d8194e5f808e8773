"""Neither a chapter nor a message asks for a control that the page has disabled or left out."""

import ast
import re
from functools import cache

import nbformat
import pytest
from book_pages import NOTEBOOKS, ROOT
from lectures import LECTURES, settings
from notebook_cells import settings_in, sources, widget_cells
from sweeping import Trials, every_explorer, tried

from conceptlib.hosts.shared.setting import set_up

SYMBOLS = {"lambda": "λ", "sigma": "σ", "delta": "δ", "theta": "θ", "beta": "β", "alpha": "α", "varepsilon": "ε"}
ORDERS = r"(?:Raise|Lower|Choose|Add|Remove|Move|Tick|Untick|Set|Allow|Use)\b[^.]*"


def show(explorer, id=None, controls=None, presets=None, **values):
    return set_up(explorer, id, controls, presets, values)


@cache
def shown():
    """Each explorer as a page sets it up, with the "Try this" that comes just before it, or after the page's last."""
    names = {found.name: found for found in every_explorer()} | {"show": show, "SEED": "1"}
    found = [(setting, "") for lecture in LECTURES for setting in settings(lecture).values()]
    own = widget_cells()
    for page in sorted(set(NOTEBOOKS) - set(LECTURES)):
        steps, last = "", None
        for cell in nbformat.read(ROOT / "book" / f"{page}.ipynb", 4).cells:
            if cell.cell_type == "markdown" and "Try this" in cell.source:
                steps = "\n".join(re.findall(r"^>.*", cell.source, re.MULTILINE))
            elif cell.cell_type == "code" and (place := (page, sources(page).index(cell.source))) in own:
                last = settings_in(*place)[-1]
                found.append((last, steps))
                steps = ""
            elif cell.cell_type == "code" and "cl.show(" in cell.source:
                calls = (ast.unparse(node) for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Call))
                last = eval(min((call for call in calls if call.startswith("cl.show(")), key=len)[3:], names)
                found.append((last, steps))
                steps = ""
        if steps and last:
            found.append((last, steps))
    return found


def disabled_requests(setting, steps):
    """Follow the steps: press each preset that they name, and see that each control that they name is then enabled."""
    values, faults = setting.start, []
    for bold, symbol in re.findall(r"\*\*(.+?)\*\*|\$\\(\w+)\$", steps.replace("'", "’")):
        words = bold or SYMBOLS.get(symbol, symbol)
        if words in setting.presets:
            values = setting.presets[words]
        for name, control in setting.explorer.controls.items():
            if words in (control.label, *control.label.split(", ")) and name in setting.explorer.draw(values).idle:
                faults.append((setting.id, words))
    return faults


def test_no_step_asks_for_a_disabled_control():
    assert sum(bool(steps) for _, steps in shown()) > 50
    assert [fault for setting, steps in shown() for fault in disabled_requests(setting, steps)] == []


def test_a_step_that_did_would_be_caught():
    setting = next(setting for setting, _ in shown() if setting.id == "two-part-prior")
    assert disabled_requests(setting, r"Press **Few rules, any interval**, and raise $\sigma$.") == [(setting.id, "σ")]


@pytest.mark.parametrize(
    "setting", [s for s, _ in shown() if len(s.visible) < len(s.explorer.controls)], ids=lambda setting: setting.id
)
def test_no_advice_names_a_control_that_the_page_leaves_out(setting):
    controls, trials = setting.explorer.controls, Trials(setting.explorer)
    absent = {word.lower() for name in controls.keys() - setting.visible for word in controls[name].label.split(", ")}
    for name in setting.visible:
        for value in tried(controls[name])[:5]:
            outcome = trials.outcome(trials.state({**setting.start, name: value}))
            advice = " ".join(re.findall(ORDERS, getattr(outcome, "summary", outcome)))
            assert not absent & set(re.findall(r"\w+", advice.lower())), (name, value, advice)
