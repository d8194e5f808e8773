"""One Python for many pages, since starting it takes longer than most tests. The other tests start their own."""

from contextlib import contextmanager

from browsing import Visits, wait_until_live

CAPTURE = "window.Worker = class extends Worker { constructor(...all) { super(...all); window.worker = this; } }"
LEND = """() => {
    window.channel = new BroadcastChannel("python");
    channel.onmessage = ({ data }) => worker.postMessage(data);
    worker.onmessage = ({ data }) => channel.postMessage(data);
}"""
BORROW = 'window.Worker = class extends BroadcastChannel { constructor() { super("python"); } }'


@contextmanager
def sharing_python(browser, site, **options):
    """Gives a way to open pages, one at a time, whose requests all go to the real worker of one more page."""
    with Visits(browser, site) as visits:
        lender = visits.open("genindex.html", **options)
        lender.add_init_script(CAPTURE)
        lender.goto(f"{site}book/welcome.html")
        wait_until_live(lender)
        lender.evaluate(LEND)

        @contextmanager
        def borrow(path):
            with visits.new_page(lender.context) as page:
                page.add_init_script(BORROW)
                page.goto(site + path)
                wait_until_live(page)
                yield page
            faults, visits.faults[:] = visits.faults[:], []
            assert not faults

        yield borrow
