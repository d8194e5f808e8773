"""The browser's Python has 32-bit integers and another numpy, so its results are compared with this one's."""

import re

import nbformat
import pytest
from book_pages import NOTEBOOKS, ROOT, SITE
from browsing import ask_worker, fetched_rare_modules, wait_until_live
from notebook_cells import runs_in_a_browser, settings_in, sources, widget_cells
from sweeping import every_explorer, extremes

from conceptlib.explorers.parts.parsing import NUMBER
from conceptlib.hosts.shared.frames import frame
from conceptlib.hosts.worker.cell_requests import needs


def numbers(result):
    """Each numeric column of each table. Columns are sorted, since rounding may reorder hypotheses that tie."""
    found = []
    for table in result["picture"]["tables"] if result["picture"] else []:
        for _, cells in table["columns"]:
            if all(NUMBER.fullmatch(cell) for cell in cells):
                found += sorted(map(float, cells))
    return found


def test_browser_and_native_results_agree(visit):
    page = visit("welcome")
    wait_until_live(page)
    compared = 0
    for explorer in every_explorer():
        largest = [{name: extremes(control)[-1]} for name, control in explorer.controls.items()]
        for values in [*explorer.presets.values(), *largest]:
            request = {
                "kind": "explore",
                "module": explorer.function.__module__,
                "name": explorer.name,
                "values": values,
            }
            there, here = ask_worker(page, request), frame(explorer, values)
            assert there["errors"] == here["errors"], request
            assert numbers(there) == pytest.approx(numbers(here), rel=2e-4, abs=1e-9), request
            compared += len(numbers(here))
    assert compared > 1000
    assert not fetched_rare_modules(page), "An explorer imports a module that USUAL in precompile.py lacks."
    slow_to_import = "import sys\nprint(sorted({'asyncio', 'json', 'logging', 'ssl'} & {*sys.modules}))"
    (printed,) = ask_worker(page, {"kind": "cell", "published": [slow_to_import], "edits": {}})["outputs"]
    assert printed["text"].strip() == "['json']"


# Each follows the other tests of its page, for which the shared Python has run many of these cells already.
@pytest.mark.parametrize("page", [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in NOTEBOOKS])
def test_every_runnable_cell_prints_here_what_it_prints_natively(python, page):
    """The notebook has what a run from the top printed, which nbval keeps true."""
    stored = [cell for cell in nbformat.read(ROOT / "book" / f"{page}.ipynb", 4).cells if cell.cell_type == "code"]
    cells = sources(page)
    assert python.answer({"kind": "needs", "published": cells, "edits": {}}) == needs(cells, {})
    editable = re.findall(r'data-place="(\d+)" data-cell', (SITE / "book" / f"{page}.html").read_text(encoding="utf-8"))
    assert {place for place, cell in enumerate(stored) if cell.outputs and runs_in_a_browser(page, place)} <= {
        *map(int, editable)
    }
    for place in map(int, editable):
        request = {"published": cells[: place + 1], "edits": {}}
        answer = python.answer({"kind": "cell", **request})
        assert not answer["error"], (cells[place], answer["error"])
        texts = [output.get("text", "") for output in answer["outputs"] if "cl.exercise(" not in cells[place]]
        printed = "\n".join(texts)
        assert printed.strip() == "".join(output.text for output in stored[place].outputs).strip()
        for setting in settings_in(page, place) if (page, place) in widget_cells() else ():
            for values in [setting.start, *setting.presets.values()]:
                there = python.answer({"kind": "explore_cell", "id": setting.id, "values": values, **request})
                assert numbers(there) == pytest.approx(numbers(frame(setting.explorer, values)), rel=2e-4, abs=1e-9)
