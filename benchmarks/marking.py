"""A large class on the marking page, beside the one thing that each student must cost: a start of Python."""

import time

from book_pages import SITE
from browsing import Visits, serve
from handing_in import choose, gradebook_of, work_file, zipped
from playwright.sync_api import Browser

from benchmarks.loading import cold_start
from conceptlib.exercises.chapters.homework import compare, predict

STUDENTS = 200
WATCH = """() => {
    window.longest = 0;
    const note = list => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)));
    new PerformanceObserver(note).observe({ type: "long-animation-frame" });
}"""


def measure(browser: Browser) -> list[float]:
    """Seconds in all, for a student and for a bare start, their ratio, and the longest frame in milliseconds."""
    code, words = {"predict": predict.solution, "compare": compare.solution}, {"1b": ({}, "Some words. " * 50)}
    files = {f"{n}/work.json": work_file(f"Student {n}", str(n), code, words) for n in range(STUDENTS)}
    with serve(SITE) as address, Visits(browser, address) as visits:
        page = visits.open("book/marking.html")
        page.evaluate(WATCH)
        start = time.perf_counter()
        choose(page, "Open files or a zip", {"class.zip": zipped(files)})
        done = f"document.querySelector('.cl-marking .cl-progress').textContent.startsWith('{STUDENTS} students')"
        page.wait_for_function(done, polling=500, timeout=0)
        seconds, longest = time.perf_counter() - start, float(page.evaluate("longest"))
        assert [(row["part 2a"], row["part 3a"]) for row in gradebook_of(page).values()] == [("4", "2")] * STUDENTS
    bare = cold_start(browser, "welcome", 5)["bare"]
    return [seconds, seconds / STUDENTS, bare, seconds / STUDENTS / bare, longest]
