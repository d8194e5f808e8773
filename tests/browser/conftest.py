"""Chromium, the built site under a sub-path, and a real JupyterLab. Any request to another address fails the test."""

import os
from contextlib import ExitStack
from pathlib import Path

import nbformat
import pytest
from book_pages import ROOT, SITE
from browsing import Visits, jupyter_server, launch, serve, wait_until_live
from playwright.sync_api import expect, sync_playwright
from shared_python import shared_python

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def site():
    """The address of the built book."""
    assert (SITE / "index.html").exists(), "Build the site first, with `make book`."
    with serve(SITE) as address:
        yield address


@pytest.fixture
def visit(browser, site):
    """`visit("outliers", "#fragment", **context_options)` opens a page of the book. Page errors fail the test."""
    with Visits(browser, site) as visits:
        yield lambda name, fragment="", **options: visits.open(f"book/{name}.html{fragment}", **options)


@pytest.fixture(scope="session")
def python(browser, site):
    with shared_python(browser, site) as shared:
        yield shared


@pytest.fixture
def use(visit, python):
    """As `visit`, for a test that is not about starting or stopping Python. The page is live, on the shared one."""

    def opened(name, fragment="", **options):
        page = visit(name, fragment, prepare=python.lend, **options)
        wait_until_live(page)
        return page

    return opened


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    (folder / "custom").symlink_to(ROOT / "book" / "custom")
    with jupyter_server("jupyterlab", folder) as address:
        yield address, folder


@pytest.fixture
def lab(browser, lab_server, request):
    """`lab("cell", "cell", ...)` opens a new notebook in JupyterLab, runs it, and returns the page."""
    address, folder = lab_server
    with ExitStack() as stack:

        def run(*cells, **options):
            name = f"{request.node.originalname}-{len(os.listdir(folder))}"
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
            notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
            nbformat.write(notebook, Path(folder, f"{name}.ipynb"))
            visits = stack.enter_context(Visits(browser, address, strict=False))
            page = visits.run_notebook(f"{name}.ipynb", **options)
            stack.callback(page.evaluate, "jupyterapp.serviceManager.sessions.shutdownAll()")
            return page

        yield run
