"""Points on a picture, moved by mouse and keyboard, on the site and in JupyterLab."""

import re

from browsing import spot
from playwright.sync_api import expect


def at(explorer, x, y):
    return spot(explorer.locator(".cl-surface").first, x / 100, 1 - y / 100)


def near(box):
    """The points in a text box, to the nearest 5, since a pointer lands on whole pixels."""
    numbers = [5 * round(float(word.strip("(),")) / 5) for word in box.input_value().split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def use_the_mouse_and_keys(page, explorer):
    examples, negatives = (explorer.get_by_label(label, exact=True) for label in ("Examples", "Negatives"))
    summary = explorer.locator(".cl-summary")

    def do(action):
        before = examples.input_value(), negatives.input_value()
        action()
        for _ in range(600):
            if (examples.input_value(), negatives.input_value()) != before:
                return
            page.wait_for_timeout(50)

    dots = explorer.locator(".cl-plot").first.locator("circle")
    examples.fill("(40, 40), (50, 50)")
    expect(dots).to_have_count(2)
    first = summary.inner_text()
    page.mouse.move(*at(explorer, 50, 50))
    page.mouse.down()
    page.mouse.move(*at(explorer, 70, 60), steps=12)
    page.mouse.up()
    expect(examples).to_have_value(re.compile(r"\(40, 40\), \((69\.5|70|70\.5), (59\.5|60|60\.5)\)"))
    expect(summary).not_to_have_text(first)

    do(lambda: page.mouse.click(*at(explorer, 55, 30)))
    do(lambda: page.mouse.click(*at(explorer, 40, 40)))
    assert near(examples) == [(70, 60), (55, 30)]
    page.keyboard.down("Shift")
    do(lambda: page.mouse.click(*at(explorer, 20, 80)))
    page.keyboard.up("Shift")
    assert near(negatives) == [(20, 80)]

    examples.fill("(50, 50), (30, 30)")
    expect(dots.first).to_have_attribute("cx", "50.00%")
    for key in ["Space", "ArrowRight", "ArrowUp", "Space", "ArrowRight", "ArrowRight", "Enter"]:
        explorer.locator(".cl-surface").first.press(key)
    expect(examples).to_have_value("(52, 52), (30, 30), (56, 52)")
    page.keyboard.press("Delete")
    expect(examples).to_have_value("(52, 52), (30, 30)")


def test_points_on_the_site(use):
    page = use("how-big-is-a-concept")
    use_the_mouse_and_keys(page, page.locator("#every-control"))


def test_points_in_jupyterlab(lab):
    page = lab(
        "import conceptlib as cl\nfrom conceptlib.explorers.size_priors import any_rectangles\ncl.show(any_rectangles)"
    )
    page.locator(".cl-picture").wait_for()
    use_the_mouse_and_keys(page, page.locator(".explorer"))


def test_a_click_brings_the_nearest_corner_and_never_removes_one(use):
    page = use("healthy-levels")
    explorer = page.locator(".explorer").first
    corners = explorer.get_by_label("Two corners", exact=True)
    explorer.get_by_role("button", name="Roomy").click()
    page.mouse.click(*at(explorer, 30, 30))
    assert near(corners) == [(30, 30), (70, 70)]
    page.mouse.click(*at(explorer, 90, 80))
    explorer.locator(".cl-surface").press("Delete")
    assert near(corners) == [(30, 30), (90, 80)]


def test_pointing_shows_a_value_and_only_a_click_keeps_it(use):
    page = use("average-or-choose")
    explorer = page.locator(".explorer:has([name=query])").first
    query, surface = explorer.locator("[name=query]"), explorer.locator(".cl-surface").first

    def leave():
        box = explorer.get_by_role("button", name="Copy link").bounding_box()
        page.mouse.move(box["x"], box["y"], steps=15)

    page.mouse.move(*spot(surface, 0.635, 0.5))
    expect(query).not_to_have_value("32")
    pointed_at = query.input_value()
    leave()
    expect(query).to_have_value("32")
    page.mouse.click(*spot(surface, 0.635, 0.5))
    leave()
    expect(query).to_have_value(pointed_at)
