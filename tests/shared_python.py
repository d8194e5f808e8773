"""One Python for many pages, since starting it takes longer than most tests."""

import json
from contextlib import contextmanager

from browsing import Visits, wait_until_live

CAPTURE = "window.Worker = class extends Worker { constructor(...all) { super(...all); window.worker = this; } }"
LEND = """() => {
    const waiting = [];
    worker.onmessage = ({ data }) => waiting[data.id](data);
    window.ask = request => new Promise(resolve => worker.postMessage({ id: waiting.push(resolve) - 1, request }));
}"""
BORROW = """window.Worker = class {
    async postMessage({ id, request }) { this.onmessage({ data: { ...await askSharedPython(request), id } }); }
}"""


class SharedPython:
    """The real worker of a page of its own."""

    def __init__(self, page):
        self.page = page

    def lend(self, context):
        """Pages of this context will send it their requests, and start no worker."""
        context.expose_function("askSharedPython", self._ask)
        context.add_init_script(BORROW)

    def answer(self, request):
        answer = self._ask(json.dumps(request))
        assert "error" not in answer, (request, answer)
        return json.loads(answer["reply"])

    def _ask(self, request):
        return self.page.evaluate("request => ask(request)", request)


@contextmanager
def shared_python(browser, site):
    with Visits(browser, site) as visits:
        page = visits.open("book/welcome.html", prepare=lambda context: context.add_init_script(CAPTURE))
        wait_until_live(page)
        page.evaluate(LEND)
        yield SharedPython(page)
