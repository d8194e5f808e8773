"""What 2,000 updates leave behind, in a kernel and in the worker."""

import gc
import os
import subprocess
from typing import Any

import ipywidgets
from book_pages import SITE
from browsing import Visits, ask_worker, serve, wait_until_live
from playwright.sync_api import Browser

import conceptlib as cl
from conceptlib.explorers.welcome import number_game

UPDATES, WARM_UP = 2000, 200

# The worker keeps its memory to itself, so this goes after Pyodide's script to catch it.
EXPOSE = """
{
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (response, imports) => {
        const made = await instantiate(response, imports);
        self.memory = imports.env.memory ?? made.instance.exports.memory;
        return made;
    };
}"""


def states() -> list[dict[str, Any]]:
    """Settings of the Welcome page's number game, no two alike."""
    return [{"examples": f"{1 + n % 100}, {1 + n * 7 % 97}", "scale": 1 + n % 47} for n in range(WARM_UP + UPDATES)]


def in_kernel() -> dict[str, float]:
    """Resident megabytes of this process, and live widgets, before and after."""
    inputs, readings = cl.show(number_game).widget.inputs, []
    for batch in (states()[:WARM_UP], states()[WARM_UP:]):
        for state in batch:
            for name, value in state.items():
                inputs[name].value = value
        gc.collect()
        resident = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1000
        readings.append((resident, sum(isinstance(thing, ipywidgets.Widget) for thing in gc.get_objects())))
    (before, widgets_before), (after, widgets_after) = readings
    return {"before": before, "after": after, "widgets_before": widgets_before, "widgets_after": widgets_after}


def in_worker(browser: Browser) -> dict[str, float]:
    """Megabytes of the worker's WebAssembly memory, which can only grow, before and after."""
    address = {"kind": "explore", "module": number_game.function.__module__, "name": number_game.name}
    exposed = next(SITE.glob("_static/runtime-*/pyodide.mjs")).read_text(encoding="utf-8") + EXPOSE
    with serve(SITE) as site, Visits(browser, site) as visits:
        page, sizes = visits.open("book/bibliography.html"), []
        page.context.route("**/pyodide.mjs", lambda route: route.fulfill(body=exposed))
        page.goto(site + "book/welcome.html")
        wait_until_live(page)
        for batch in (states()[:WARM_UP], states()[WARM_UP:]):
            for state in batch:
                ask_worker(page, address | {"values": state})
            sizes.append(page.workers[0].evaluate("memory.buffer.byteLength / 1e6"))
    return {"before": sizes[0], "after": sizes[1]}
