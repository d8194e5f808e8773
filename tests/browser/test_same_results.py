"""The browser's Python has 32-bit integers and another numpy, so its results are compared with this one's."""

import pytest
from browsing import ask_worker, fetched_rare_modules, wait_until_live
from sweeping import every_explorer, extremes

from conceptlib.explorers.parts.parsing import NUMBER
from conceptlib.hosts.shared.frames import frame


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
