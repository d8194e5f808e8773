"""The browser's Python has 32-bit integers and another numpy, so its results are compared with this one's."""

import json

import pytest
from sweeping import every_explorer, extremes

from conceptlib.explorers.parts.parsing import NUMBER
from conceptlib.hosts.shared.frames import frame

START = """() => {
    const script = document.querySelector("script[data-runtime]");
    const runtime = new URL(`../${script.dataset.runtime}/`, script.src).href;
    const worker = new Worker(new URL("worker.js", script.src), {type: "module", name: runtime});
    window.ask = request => new Promise(resolve => {
        worker.onmessage = ({data}) => resolve(data);
        worker.postMessage({request});
    });
}"""


def numbers(result):
    """Each numeric column of each table. Columns are sorted, since rounding may reorder hypotheses that tie."""
    found = []
    for table in result["picture"]["tables"] if result["picture"] else []:
        for _, cells in table["columns"]:
            if all(NUMBER.fullmatch(cell) for cell in cells):
                found += sorted(map(float, cells))
    return found


def test_browser_and_native_results_agree(visit):
    page = visit("bibliography")
    page.evaluate(START)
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
            answer = page.evaluate("request => ask(request)", json.dumps(request))
            assert "error" not in answer, (request, answer["error"])
            there, here = json.loads(answer["reply"]), frame(explorer, values)
            assert there["errors"] == here["errors"], request
            assert numbers(there) == pytest.approx(numbers(here), rel=2e-4, abs=1e-9), request
            compared += len(numbers(here))
    assert compared > 1000
