"""A cold page: how long until it answers, and how much it downloads."""

import statistics
import tempfile
from pathlib import Path
from typing import Any

from book_pages import CHAPTERS, SITE
from browsing import LAPTOP, NO_OTHER_HOSTS, serve, system_chromium, wait_until_live
from playwright.sync_api import Browser
from static_hosts import counting, with_header

from conceptlib.hosts.shared.assets import WEB

BARE_PAGE = """<script>
new Worker("bare.js", {type: "module"}).onmessage = () => document.documentElement.dataset.live = "";
</script>"""
BARE_WORKER = """
const pyodide = await loadPython(new URL("site/_static/%s/", location).href);
pyodide.runPython("import numpy");
postMessage("ready");"""
WATCH = """new MutationObserver(() => {
    if (document.querySelector("[data-preset]:enabled")) window.presetsAt ??= performance.now();
    if (document.querySelector("[data-live]")) window.liveAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-live", "disabled"]})"""
PYTHON_FILES = ("pyodide", "python_stdlib", "packages.pack", "engine.pack", "rest.zip")


def cold_start(browser: Browser, chapter: str, repeats: int = 25) -> dict[str, float]:
    """Median seconds to the first answer: ours, and a bare page's that has the same loader and runtime."""
    loader = (WEB / "runtime" / "load-python.js").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "site").symlink_to(SITE)
        Path(folder, "bare.html").write_text(BARE_PAGE, encoding="utf-8")
        runtime = next(SITE.glob("_static/runtime-*")).name
        Path(folder, "bare.js").write_text(loader + BARE_WORKER % runtime, encoding="utf-8")
        paths = {"ours": f"site/book/{chapter}.html", "bare": "bare.html"}
        with serve(folder) as address:
            runs = [{name: _timed(browser, address + path) for name, path in paths.items()} for _ in range(repeats)]
    medians = {name: statistics.median(run[name][0] for run in runs) / 1000 for name in paths}
    return medians | {"presets": statistics.median(run["ours"][1] for run in runs) / 1000}


def _timed(browser: Browser, address: str) -> Any:
    with browser.new_context(viewport=LAPTOP) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(address, wait_until="commit")
        page.wait_for_function("window.liveAt", polling=250)
        return page.evaluate("[window.liveAt, window.presetsAt]")


def download_sizes(browser: Browser) -> dict[str, dict[str, float]]:
    """For each chapter, megabytes as sent: in all, without Python, and of Python again on going to the next."""
    sizes, sent = {}, []
    handler = counting(sent, with_header("Cache-Control", "max-age=600"))  # As GitHub Pages does.
    with serve(SITE, handler) as address, tempfile.TemporaryDirectory() as profiles:
        for chapter, following in zip(CHAPTERS, [*CHAPTERS[1:], CHAPTERS[0]], strict=True):
            # A profile on disk, since the cache of a private window will not hold a file as large as Pyodide's.
            with _on_disk(browser, Path(profiles, chapter)) as context:
                page, loads = context.new_page(), []
                for name in (chapter, following):
                    sent.clear()
                    page.goto(f"{address}book/{name}.html")
                    wait_until_live(page)
                    loads.append([(size / 1e6, file.startswith(PYTHON_FILES)) for file, size in sent])
            sizes[chapter] = {
                "all": sum(size for size, _ in loads[0]),
                "page": sum(size for size, python in loads[0] if not python),
                "again": sum(size for size, python in loads[1] if python),
            }
    return sizes


def _on_disk(browser: Browser, profile: Path) -> Any:
    options = {"executable_path": system_chromium(), "args": [NO_OTHER_HOSTS], "viewport": LAPTOP}
    return browser.browser_type.launch_persistent_context(profile, **options)
