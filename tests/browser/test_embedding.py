"""One explorer in a frame of another page."""

import re

from playwright.sync_api import expect

TOOL = {"name": "Embed", "exact": True}


def test_the_snippet_shows_that_explorer_alone_as_it_was_and_live(use, site):
    page = use("rules-and-ranges", permissions=["clipboard-read", "clipboard-write"])
    explorer = page.locator(".explorer:has(input[name=examples]):visible").nth(1)
    explorer.locator("input[name=examples]").fill("81, 25")
    expect(page).to_have_url(re.compile("81"))
    explorer.get_by_role("button", **TOOL).click()
    name, summary = explorer.get_attribute("id"), explorer.locator(".cl-summary").inner_text()
    snippet = page.evaluate("navigator.clipboard.readText()")
    page.route(f"{site}course", lambda route: route.fulfill(body=f"<h1>Mine</h1>{snippet}", content_type="text/html"))
    page.goto(f"{site}course")
    frame = page.frame_locator("iframe")
    expect(frame.locator(".cl-summary")).to_have_text([summary])
    seen = frame.locator("body").evaluate(
        """(body, name) => [...body.querySelectorAll("*")].filter(part => part.checkVisibility()
            && !part.closest(`#${name}, .cl-from`)).length + Math.max(body.scrollHeight - innerHeight, 0)""",
        name,
    )
    assert seen == 0
    frame.locator("input[name=examples]").press_sequentially("4, ")
    expect(frame.locator(".cl-summary")).not_to_have_text(summary)


def test_an_unknown_name_is_told_as_text_with_those_that_there_are(use):
    page = use("welcome", "?embed=<b>nothing</b>")
    expect(page.locator(".cl-from")).to_contain_text("no explorer called “<b>nothing</b>”. It has: game.")


def test_explorers_take_the_dark_colours_of_vs_code(lab):
    page = lab("import conceptlib as cl\ncl.interact(lambda n: [n, 1], id='a', n=(1, 5));")
    expect(page.locator(".cl-picture")).to_be_visible()

    def brightness(part, colour):
        text = page.locator(part).first.evaluate("(part, colour) => getComputedStyle(part)[colour]", colour)
        return sum(map(int, re.findall(r"\d+", text)[:3])) / 3

    assert brightness(".explorer", "backgroundColor") > 200
    page.evaluate("document.body.classList.add('vscode-dark')")  # As VS Code marks its outputs' frame.
    dark = brightness(".explorer", "backgroundColor"), brightness(".explorer .widget-readout", "color")
    page.evaluate("document.body.classList.remove('vscode-dark')")
    assert dark[0] < 60 < 180 < dark[1]
