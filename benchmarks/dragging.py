"""Frames a second while a control is in motion on the site."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from statistics import median

from book_pages import SITE
from browsing import Visits, serve, wait_until_live
from playwright.sync_api import Browser, Locator

from benchmarks.subjects import Subject


def script(name: str) -> str:
    """The function in a file of this folder, as an expression."""
    return (Path(__file__).parent / name).read_text(encoding="utf-8").rstrip().removesuffix(";")


GESTURE = script("gesture.js")
IDLE_RATE = """async () => {
    const times = [];
    while (times.length < 31) times.push(await new Promise(requestAnimationFrame));
    return 1000 / times.slice(1).map((time, frame) => time - times[frame]).sort((a, b) => a - b)[15];
}"""
CENTRE = """part => {
    part.closest("details")?.setAttribute("open", "");
    part.scrollIntoView({block: "center", behavior: "instant"});
}"""
WARM_UP = 400  # milliseconds

Measured = Iterator[tuple[Subject, dict[str, float]]]


def frame_rate(part: Locator, largest: int = 100) -> float:
    """Warm an explorer up, and take the median of three runs of a second. No number past `largest` is typed."""
    runs = (WARM_UP, 1000, 1000, 1000)
    _, *rates = [part.page.evaluate(GESTURE, [part.element_handle(), run, largest]) for run in runs]
    return median(rates)


def on_their_pages(browser: Browser, subjects: list[Subject]) -> Iterator[tuple[Subject, Locator]]:
    """Each explorer on the site, live and in the middle of the screen."""
    with serve(SITE) as address:
        for name, group in groupby(subjects, lambda subject: subject.page):
            with Visits(browser, address) as visits:
                page = visits.open(f"book/{name}.html")
                wait_until_live(page)
                for subject in group:
                    part = page.locator(f"#{subject.id}")
                    part.evaluate(CENTRE)
                    yield subject, part


def on_site(browser: Browser, subjects: list[Subject]) -> Measured:
    """Each explorer against its page's frame rate at rest."""
    for subject, part in on_their_pages(browser, subjects):
        yield subject, {"baseline": part.evaluate(IDLE_RATE), "ours": frame_rate(part)}
