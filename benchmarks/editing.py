"""Widgets that the chapters' own cells define: how they follow a drag, and how soon an edit reaches them."""

import re
from collections.abc import Iterator
from statistics import median

from book_pages import CHAPTERS, SITE
from browsing import Visits, ask_worker, serve, wait_until_live
from notebook_cells import settings_in, sources, widget_cells
from playwright.sync_api import Browser, Page

from benchmarks.dragging import CENTRE, IDLE_RATE, frame_rate, script
from conceptlib.explorers.controls import Choice, Numbers

EDIT = script("edit.js")
TIMER = """
import time

def timed(shown):
    shown(**(values := {values!r}))
    start = time.perf_counter()
    for _ in range(20):
        shown(**values)
    return 50 * (time.perf_counter() - start)
"""
REPEATS = 5


def measure(browser: Browser) -> Iterator[list[object]]:
    """For each widget: its chapter and id, its function's time, its share of the frame rate, and an edit's times."""
    with serve(SITE) as address:
        for name, place in (cell for cell in widget_cells() if cell[0] in CHAPTERS):
            with Visits(browser, address) as visits:
                page = visits.open(f"book/{name}.html")
                wait_until_live(page)
                (setting,) = settings_in(name, place)
                part = page.locator(f"#{setting.id}")
                part.evaluate(CENTRE)
                controls = setting.explorer.controls
                largest = min([100, *(control.high for control in controls.values() if isinstance(control, Numbers))])
                buttons_only = all(control.hidden for control in controls.values())
                share = "no drag" if buttons_only else frame_rate(part, largest) / part.evaluate(IDLE_RATE)
                if not page.locator(f'[data-place="{place}"] .cl-edit').is_visible():
                    part.get_by_role("button", name="Show the code").click()
                page.locator(f'[data-place="{place}"] .cl-edit').click()
                page.locator(f'[data-place="{place}"] .cm-content').wait_for()
                edits = [_edit(page, place, setting.id) for _ in range(1 + REPEATS)][1:]
                cells, picture = (median(times) for times in zip(*edits, strict=True))
                # A menu's value is a caption, which the function does not take. Its default stands in.
                values = {key: value for key, value in setting.start.items() if not isinstance(controls[key], Choice)}
                function = _function_time(page, name, place, values)
                yield [CHAPTERS.index(name) + 1, f"`{setting.id}`", function, share, cells, picture, 1.5 * cells + 100]


def _edit(page: Page, place: int, id: str) -> list[float]:
    page.locator(f'[data-place="{place}"] .cm-content').press("Control+End")
    page.keyboard.type(" ")
    timing = page.evaluate_handle(EDIT, [place, id])
    page.keyboard.press("Control+Enter")
    return timing.evaluate("timing => timing.result")


def _function_time(page: Page, name: str, place: int, values: dict[str, object]) -> float:
    """Milliseconds for one call in the browser's Python, at the starting values."""
    cells = list(sources(name)[: place + 1])
    lists = {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}
    cell = re.sub(r"cl\.show\((\w+)", r"cl.show(shown := \1", cells[-1]).replace("cl.interact(", "shown = cl.interact(")
    code = f"{TIMER.format(values=lists)}{cell}\ntimed(shown)"
    answer = ask_worker(page, {"kind": "cell", "published": [*cells[:-1], code], "edits": {}})
    return float(answer["outputs"][-1]["text"])
