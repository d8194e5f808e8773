"""The browser of the tests reaches only the server that it was sent to, and keeps nothing from test to test."""

import pytest
from browsing import Visits, serve
from static_hosts import counting


def test_a_request_to_another_server_is_blocked_and_fails_the_visit(browser, tmp_path):
    (tmp_path / "page.html").write_text("<p>Here</p>")
    sent = []
    with serve(tmp_path) as own, serve(tmp_path, counting(sent)) as other, Visits(browser, own) as visits:
        page = visits.open("page.html")
        fetch = "address => fetch(address, { mode: 'no-cors' }).then(() => true, () => false)"
        assert [page.evaluate(fetch, f"{address}page.html") for address in (own, other)] == [True, False]
        page.close()
        assert sent == []
        with pytest.raises(AssertionError, match=f"asked for {other}"):
            visits.check()


def test_a_kept_tab_has_nothing_that_an_earlier_test_stored(tabs):
    stored = "async () => [localStorage.length, (await indexedDB.databases()).length]"
    page = tabs.open("book/bibliography.html")
    before = page.evaluate(stored)
    page.evaluate("localStorage.left = 1; new Promise(done => indexedDB.open('left').onsuccess = () => done())")
    assert page.evaluate(stored) == [before[0] + 1, 1]
    tabs.hand_back(reusable=True)
    assert tabs.open("book/bibliography.html") is page
    assert page.evaluate(stored) == before
    tabs.hand_back(reusable=True)
