"""The lectures, under Voilà and on the site."""

import pytest
from book_pages import ROOT
from browsing import LAPTOP, WITHOUT_PYTHON, Visits, jupyter_server
from lectures import LECTURES, settings
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("lectures")

WINDOW = {"x": 0, "y": 0, **LAPTOP}


@pytest.fixture(scope="module")
def voila():
    with jupyter_server("voila", ROOT / "book", PYTHONSTARTUP=str(ROOT / "tests/without_stills.py")) as address:
        yield address


@pytest.mark.parametrize(
    ("lecture", "others", "place", "label", "typed", "says"),
    [
        (LECTURES[0], 1, 2, "Examples", "10, 20, 30", "125 times"),  # (50 / 10) ** 3
        (LECTURES[1], 0, 0, "Two corners", "(20, 20), (80, 80)", "9.00 times the area"),  # (60 / 20) ** 2
        (LECTURES[2], 0, 6, "Your examples", "22", "48%"),  # 0.1 / (0.1 + 0.1 + 0.01), with "ending in 2" and "all"
    ],
    ids=LECTURES,
)
def test_a_lecture_can_be_given_under_voila(browser, voila, lecture, others, place, label, typed, says):
    shown = list(settings(lecture).values())
    with Visits(browser, voila, strict=False) as visits:
        page = visits.open(f"voila/render/{lecture}.ipynb")
        explorers = page.locator(".explorer")
        expect(page.locator(".cl-picture")).to_have_count(len(shown) + others, timeout=90_000)
        for index, setting in enumerate(shown):
            expect(explorers.nth(index).locator(".cl-picture:visible")).to_have_count(1)
            expect(explorers.nth(index).locator(".cl-summary")).to_have_text(setting.explorer(**setting.start).summary)
        expect(page.locator(".jp-OutputArea img")).to_have_count(0)

        explorer = explorers.nth(place)
        before = explorer.locator(".cl-picture").inner_html()
        explorer.get_by_label(label, exact=True).fill(typed)
        expect(explorer.locator(".cl-summary")).to_contain_text(says)
        assert explorer.locator(".cl-picture").inner_html() != before

        explorer.get_by_role("button", name="Lecture view").click()
        assert explorer.bounding_box() == WINDOW
        for caption in [*shown[place].presets, *list(shown[place + 1].presets)[:2]]:
            page.keyboard.press("PageDown")
            expect(page.locator(".cl-lecture .cl-current")).to_have_text(caption)
        assert explorers.nth(place + 1).bounding_box() == WINDOW


def test_a_link_in_the_plan_opens_the_lecture_where_the_clicker_goes_on(visit):
    page = visit("lesson-plans", missing=WITHOUT_PYTHON)  # A lecture must not have to wait for Python.
    page.get_by_role("link", name="Then 52").click()
    explorer, screen = page.locator("#coincidence"), page.locator(".cl-lecture")
    expect(explorer.locator(".cl-summary")).to_contain_text("rule out “multiples of 10”")
    expect(explorer.locator(".cl-picture")).to_be_in_viewport()

    explorer.get_by_role("button", name="Lecture view").click()
    page.keyboard.press("b")
    page.keyboard.press("PageDown")
    expect(screen).to_have_id("sampling")
    expect(screen.locator(".cl-summary")).to_be_hidden()
    expect(screen.locator(".cl-heading")).to_have_attribute(
        "data-question", "Does it matter how the examples were chosen?"
    )
    page.keyboard.press("PageUp")
    expect(screen).to_have_id("coincidence")
    page.keyboard.press("Escape")
    expect(page.locator(".cl-lecture, [inert]")).to_have_count(0)
    expect(explorer.locator(".cl-picture")).to_be_in_viewport(ratio=0.9)


def test_the_clicker_steps_into_an_explorer_that_the_page_has_folded_away(visit):
    page = visit("average-or-choose", missing=WITHOUT_PYTHON)
    folded, screen = page.locator("#side-by-side"), page.locator(".cl-lecture")
    expect(folded).to_be_hidden()
    page.locator("#long-run").get_by_role("button", name="Lecture view").click()
    page.keyboard.press("PageUp")
    expect(screen).to_have_id("side-by-side")
    expect(folded.locator(".cl-picture")).to_be_in_viewport()


def test_after_a_rehearsal_the_clicker_still_reaches_every_step(visit):
    page = visit(LECTURES[0], missing=WITHOUT_PYTHON)
    planned = [caption for setting in settings(LECTURES[0]).values() for caption in setting.presets]
    first = page.locator(".explorer").first
    for _ in ("rehearsal", "lecture"):
        first.get_by_role("button", name="Lecture view").click()
        for caption in planned:
            assert page.evaluate("document.querySelector('.cl-lecture .cl-current').textContent") == caption
            page.keyboard.press("PageDown")
        page.keyboard.press("Escape")
        page.wait_for_function("!document.fullscreenElement")
