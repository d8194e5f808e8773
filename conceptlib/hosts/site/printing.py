"""`make pdf`: a browser prints each page of the built site, and the results are bound with a table of contents."""

import io
import os
import shutil
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from conceptlib.drawing.markup import tag
from conceptlib.errors import InputError
from conceptlib.hosts.course.contents import Contents, read_contents

try:
    from playwright.sync_api import Error, sync_playwright
    from pypdf import PdfReader, PdfWriter
    from pypdf.constants import PageLabelStyle
    from pypdf.generic import ArrayObject, NameObject
except ImportError:
    raise InputError("Printing needs two more packages. Use make pdf, or pip install playwright pypdf.") from None

BROWSERS = ("chromium-headless-shell", "chromium", "google-chrome")
PREPARE = (Path(__file__).parent / "runtime" / "for-paper.js").read_text(encoding="utf-8")


class Printed(NamedTuple):
    """One page of the site on paper, with the number of its first sheet."""

    title: str
    start: int
    pdf: Any


def print_book(folder: Path) -> Path:
    """Print the site in `_build/html`, and return the file."""
    contents, site, file = read_contents(folder), folder / "_build" / "html", folder / "_build" / "book.pdf"
    if missing := [page for page in contents.pages if not (site / f"{page}.html").exists()]:
        raise InputError(f"{missing[0]} has not been built. Run make book first.")
    printed: dict[str, Printed] = {}
    with _serving(site) as address, sync_playwright() as playwright:
        tab = _launch(playwright).new_page(color_scheme="light")
        tab.emulate_media(media="print")
        tab.route("**/*.pack", lambda route: route.abort())  # Every picture is in its page, so Python need not start.
        start = 1
        for page in contents.pages:
            tab.goto(f"{address}/{quote(page)}.html")
            if title := tab.evaluate(PREPARE, {"start": start, "number": contents.numbers.get(page)}):
                printed[page] = Printed(title, start, _pdf(tab))
                start += len(printed[page].pdf.pages)
        tab.goto(f"{address}/{quote(contents.root)}.html")
        tab.evaluate(PREPARE, {"front": _front(contents, printed, address)})
        _bind(contents, _pdf(tab), printed, address).write(file)
    return file


@contextmanager
def _serving(site: Path) -> Iterator[str]:
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        def handle_error(self, *_: Any) -> None:
            """A page that is left drops its downloads, which is no fault."""

    with Server(("127.0.0.1", 0), partial(Quiet, directory=str(site))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def _launch(playwright: Any) -> Any:
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    try:
        return playwright.chromium.launch(executable_path=program)
    except Error:
        advice = "Run `.venv/bin/playwright install chromium`, or set CHROMIUM to the path of Chrome or Edge."
        raise InputError(f"Printing needs a browser, and none would start. {advice}") from None


def _pdf(tab: Any) -> Any:
    return PdfReader(io.BytesIO(tab.pdf(prefer_css_page_size=True, print_background=True, scale=0.85)))


def _front(contents: Contents, printed: Mapping[str, Printed], address: str) -> str:
    def line(page: str) -> str:
        words = tag("span", printed[page].title), tag("span", printed[page].start)
        return tag("a", *words, href=f"{address}/{quote(page)}.html")

    lines = [line(contents.root)]
    for part in contents.parts:
        lines += [tag("h3", part.caption), *(line(page) for page in part.pages if page in printed)]
    return tag("div", tag("h1", contents.title), tag("h2", "Contents"), *lines, class_="cl-front")


def _bind(contents: Contents, front: Any, printed: Mapping[str, Printed], address: str) -> Any:
    """One file, with bookmarks, in which a link to a page of the site leads to that page's first sheet."""
    book = PdfWriter()
    book.append(front, "Contents")
    ahead = len(book.pages)
    for each in printed.values():
        book.append(each.pdf, each.title)
    for sheet in book.pages:
        for link in (note.get_object() for note in sheet.get("/Annots", ())):
            if (target := str(link.get("/A", {}).get("/URI", ""))).startswith(address):
                del link["/A"]
                if to := printed.get(unquote(urlsplit(target).path)[1:].removesuffix(".html")):
                    first = book.pages[ahead + to.start - 1].indirect_reference
                    link[NameObject("/Dest")] = ArrayObject([first, NameObject("/Fit")])
    book.set_page_label(0, ahead - 1, PageLabelStyle.LOWERCASE_ROMAN)
    book.set_page_label(ahead, len(book.pages) - 1, PageLabelStyle.DECIMAL)
    book.add_metadata({"/Title": contents.title})
    return book
