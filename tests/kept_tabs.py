"""Tabs that serve one test after another, since a new one takes twice as long over a page."""

from collections import defaultdict

from browsing import LAPTOP

BLANK = "_static/favicon.svg"  # It is of the site's origin, so the tab keeps its process.


class KeptTabs:
    """Each has a context of its own. Between tests it loses its storage, but keeps the styles, scripts and fonts."""

    def __init__(self, visits, prepare):
        self.visits, self.prepare = visits, prepare
        self.free, self.taken = defaultdict(list), []

    def open(self, path, **options):
        kind = repr(sorted(options.items()))
        page = self.free[kind].pop() if self.free[kind] else self.visits.open(BLANK, prepare=self.prepare, **options)
        self.taken.append((kind, options, page))
        page.goto(self.visits.address + path)
        return page

    def hand_back(self, reusable):
        """A test that has failed may have left a key held down, so its tabs are not reusable."""
        taken, self.taken = self.taken, []
        for kind, options, page in taken:
            if reusable:
                self._empty(page)
                page.set_viewport_size(options.get("viewport", LAPTOP))
                page.emulate_media(media="screen", color_scheme=options.get("color_scheme", "light"))
                self.free[kind].append(page)
            else:
                page.context.close()
        self.visits.check()

    def _empty(self, page):
        for other in set(page.context.pages) - {page}:
            other.close()
        page.unroute_all()
        page.goto(self.visits.address + BLANK)
        session = page.context.new_cdp_session(page)
        stores = {"origin": page.evaluate("sessionStorage.clear(), origin"), "storageTypes": "local_storage,indexeddb"}
        session.send("Storage.clearDataForOrigin", stores)
        session.send("Page.resetNavigationHistory")
        session.detach()
