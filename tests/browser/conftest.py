"""Chromium, the built site under a sub-path, and a real JupyterLab. Any request to another address fails the test."""

import os
from contextlib import ExitStack

import nbformat
import pytest
from book_pages import ROOT, SITE
from browsing import Visits, jupyter_server, launch, serve, wait_until_live
from kept_tabs import KeptTabs
from lab_pages import close_notebooks, open_lab, run_notebook
from playwright.sync_api import expect, sync_playwright
from shared_python import shared_python

expect.set_options(timeout=30_000)

# A test's page does not live long enough to repay optimising its code, or collecting its garbage often.
SHORT_LIVED = "--no-wasm-tier-up --no-wasm-dynamic-tiering --max-opt=1 --min-semi-space-size=32 --single-threaded-gc"

# JupyterLab's many kernels start as the build's do. Voilà's few start in the ordinary way, which is thus tested too.
FORKED_KERNELS = "from conceptlib.hosts.site.forked_kernels import fork_kernels; fork_kernels()"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process starts JupyterLab for all the tests that need it."""
    for item in items:
        if "lab" in item.fixturenames and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group("lab"))


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright, f"--js-flags={SHORT_LIVED}")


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
def python(playwright, site):
    """It lives long, so it has a browser that does optimise."""
    with launch(playwright) as lasting, shared_python(lasting, site) as shared:
        yield shared


@pytest.fixture(scope="session")
def tabs(browser, site, python):
    with Visits(browser, site) as visits:
        yield KeptTabs(visits, python.lend)


@pytest.fixture
def use(tabs, request):
    """As `visit`, for a test that is not about starting or stopping Python. The page is live, on the shared one."""

    def opened(name, fragment="", **options):
        page = tabs.open(f"book/{name}.html{fragment}", **options)
        wait_until_live(page)
        return page

    failures = request.session.testsfailed
    yield opened
    tabs.hand_back(reusable=request.session.testsfailed == failures)


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    (folder / "custom").symlink_to(ROOT / "book" / "custom")
    with jupyter_server("jupyterlab", folder, FORKED_KERNELS) as address:
        yield address, folder


@pytest.fixture(scope="session")
def lab_window(browser, lab_server):
    with Visits(browser, lab_server[0], strict=False) as visits:
        yield open_lab(visits)


@pytest.fixture
def lab(browser, lab_server, request):
    """`lab("cell", "cell", ...)` runs a new notebook on a new kernel in JupyterLab, and returns the page.

    A test's first notebook opens in a window that the tests share, unless options for a context are given.
    """
    address, folder = lab_server
    with ExitStack() as stack:
        pages = []

        def run(*cells, **options):
            name = f"{request.node.originalname}-{len(os.listdir(folder))}.ipynb"
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
            notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
            nbformat.write(notebook, folder / name)
            if options or pages:
                pages.append(open_lab(stack.enter_context(Visits(browser, address, strict=False)), **options))
            else:
                pages.append(request.getfixturevalue("lab_window"))
            stack.callback(close_notebooks, pages[-1])
            run_notebook(pages[-1], name)
            return pages[-1]

        yield run
