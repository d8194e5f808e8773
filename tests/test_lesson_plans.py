"""The lesson plans keep time, and say what the screen will show."""

import re
from urllib.parse import parse_qsl

import nbformat
import pytest
from book_pages import PAGES, ROOT
from lectures import LECTURES, PLANS, settings, steps

from conceptlib.drawing import Labels

STEPS = [pytest.param(lecture, *step, id=step[1]) for lecture in LECTURES for step in steps(lecture)]


def follow(lecture, address):
    """The explorer that a link names, and the value that it gives to each control."""
    page, fragment = address.split("#")
    fields = dict(parse_qsl(fragment, keep_blank_values=True, strict_parsing=True))
    assert (page, fields.pop("v")) == (f"{lecture}.html", "1")
    setting = settings(lecture)[fields.pop("at")]
    assert all(key.startswith(f"{setting.id}.") for key in fields)
    return setting, {**setting.start, **setting.explorer.read({key.split(".")[1]: fields[key] for key in fields})}


@pytest.mark.parametrize("lecture", LECTURES)
def test_a_plan_fills_eighty_minutes_with_no_gaps(lecture):
    times = [(int(start), int(end)) for start, end in re.findall(r"^### (\d+)–(\d+) min", PLANS[lecture], re.M)]
    starts, ends = zip(*times, strict=True)
    assert [*starts, 80] == [0, *ends]
    assert all(start < end for start, end in times)


@pytest.mark.parametrize("lecture", LECTURES)
def test_a_plan_asks_the_lecture_s_questions_in_order(lecture):
    cells = nbformat.read(ROOT / "book" / f"{lecture}.ipynb", 4).cells
    asked = re.findall(r"^## (.*)", "\n".join(cell.source for cell in cells), re.M)
    planned = re.findall(r"^### .* min: (.*\?)$", PLANS[lecture], re.M)
    assert planned == asked


@pytest.mark.parametrize("lecture", LECTURES)
def test_the_links_are_the_presets_in_the_order_that_a_clicker_reaches_them(lecture):
    linked = [(caption, *follow(lecture, address)) for address, caption, _ in steps(lecture)]
    presets = [
        (caption, s, {**s.start, **values}) for s in settings(lecture).values() for caption, values in s.presets.items()
    ]
    assert linked == presets


@pytest.mark.parametrize("lecture", LECTURES)
def test_each_explorer_starts_at_its_first_preset(lecture):
    for setting in settings(lecture).values():
        assert setting.start.items() >= next(iter(setting.presets.values())).items(), setting.id


@pytest.mark.parametrize("lecture", LECTURES)
def test_the_other_links_lead_to_pages_of_the_book(lecture):
    linked = re.findall(r'(?:href="|\]\()([\w-]+)\.(?:html|ipynb|md)', PLANS[lecture])
    assert lecture in linked
    assert set(linked) <= set(PAGES)
    assert PLANS[lecture].count('href="lecture-') == len(steps(lecture))


@pytest.mark.parametrize(("lecture", "address", "caption", "figures"), [step for step in STEPS if step.values[3]])
def test_the_expected_answers_are_on_the_screen(lecture, address, caption, figures):
    setting, values = follow(lecture, address)
    scene = setting.explorer(**values)
    labels = [mark for panel in scene.panels for mark in panel.marks if isinstance(mark, Labels)]
    shown = " | ".join([scene.summary, *(text for mark in labels for text in mark.texts)])
    for figure in figures:
        assert re.search(rf"(?<![\d.,]){re.escape(figure)}(?![.,]?\d)", shown), (caption, figure)
