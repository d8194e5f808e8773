"""The large study's answers come from the site itself, and only when a reader asks for a set that needs them."""

from browsing import wait_until_live
from playwright.sync_api import expect

from conceptlib.explorers.do_people_do_this import classic_on_trial


def test_a_set_that_is_not_quoted_fetches_the_data_or_says_why_it_is_absent(visit):
    page, fetched = visit("bibliography"), []
    page.context.on("request", lambda request: fetched.append(request.url.rsplit("/", 1)[-1]))
    page.goto(page.url.replace("bibliography", "do-people-do-this"))
    wait_until_live(page)
    explorer = page.locator("#on-trial")
    explorer.get_by_role("button", name="Too clever").click()
    expect(explorer.locator(".cl-summary")).to_contain_text("Given 32, 4, 16")
    assert "data.zip" not in fetched
    explorer.get_by_role("combobox", name="Example set").select_option("66, 78")
    expect(explorer.locator(".cl-summary")).to_have_text(classic_on_trial(shown="66, 78").summary)
    assert fetched.count("data.zip") == 1
