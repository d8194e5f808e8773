"""One Python for many pages, since starting it takes longer than most tests."""

from contextlib import contextmanager

from browsing import Visits, ask_worker, post_to_worker, wait_until_live

BORROW = """window.Worker = class {
    async postMessage({ id, request }) { this.onmessage({ data: { ...await askSharedPython(request), id } }); }
}"""


class SharedPython:
    """The real worker of a page of its own."""

    def __init__(self, page):
        self.page = page

    def lend(self, context):
        """Pages of this context will send it their requests, and start no worker."""
        context.expose_function("askSharedPython", lambda text: post_to_worker(self.page, text))
        context.add_init_script(BORROW)

    def answer(self, request):
        return ask_worker(self.page, request)


@contextmanager
def shared_python(browser, site):
    with Visits(browser, site) as visits:
        page = visits.open("book/welcome.html")
        wait_until_live(page)
        yield SharedPython(page)
