"""A reader edits and runs the cells of a page."""

import json
import math
from pathlib import Path

import nbformat
from browsing import PHONE, SUB_PATH, fetched_rare_modules, wait_until_live
from number_game_by_hand import by_hand, weights_by_hand
from playwright.sync_api import expect

SAVED = Path(__file__).with_name("cell_edits_v1.json").read_text(encoding="utf-8")


def button(part, name):
    return part.get_by_role("button", name=name, exact=name != "Edit")


def cell_with(page, text):
    place = page.locator("[data-cell]").filter(has_text=text).first.get_attribute("data-place")
    return page.locator(f'[data-place="{place}"]')


def edit(cell):
    button(cell, "Edit").click()
    expect(cell.locator(".cm-content")).to_be_focused()


def rewrite(cell, code):
    cell.locator(".cm-content").press("Control+a")
    cell.page.keyboard.insert_text(code)
    cell.page.keyboard.press("Control+Enter")


def retype(cell, start, line):
    cell.locator(".cm-line").filter(has_text=start).first.click()
    for key in ("End", "Shift+Home"):
        cell.page.keyboard.press(key)
    cell.page.keyboard.type(line)
    cell.page.keyboard.press("Control+Enter")


def expect_total(widget, examples, rule_weight, exponent):
    """The sum of the bars, by brute force."""
    table = by_hand(examples, [], 100, rule_weight, lambda size: size * math.exp(-size / 10), exponent, 0)
    total = sum(weight * len(table[name][0]) for name, weight in weights_by_hand(table, "average").items())
    expect(widget.locator(".cl-summary")).to_contain_text(f"add up to {total:.3g}.")


def test_a_reader_changes_the_likelihood_and_the_slider_runs_their_code(visit):
    page = visit("rules-and-ranges")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    wait_until_live(page)
    cell, widget = cell_with(page, "likelihood = "), page.locator("#your-model")
    widget.scroll_into_view_if_needed()
    assert not any("editor.js" in address for address in asked)

    edit(cell)
    retype(cell, "likelihood = ", "likelihood = fits / sizes**0.5")
    expect_total(widget, [60], 2 / 3, 0.5)
    expect(cell.locator(".cl-edited")).to_have_text("Edited")
    expect(cell_with(page, "The library agrees")).to_contain_text("The library agrees: False")

    slider = widget.get_by_role("slider", name="lam")
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    page.mouse.move(box["x"] + box["width"] * 2 / 3, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] - 20, box["y"] + box["height"] / 2, steps=6)
    page.mouse.up()
    expect_total(widget, [60], 0.01, 0.5)
    page.wait_for_function("location.hash.endsWith('lam=0.01')")
    assert page.evaluate("location.hash") == "#v=1&at=your-model&your-model.lam=0.01"
    assert not fetched_rare_modules(page)

    retype(cell, "likelihood = ", "likelihood = fits / size")
    expect(cell.locator(".cl-error")).to_contain_text("Line 9, in predict: likelihood = fits / size")
    expect(cell.locator(".cl-faulty")).to_contain_text("fits / size")
    expect_total(widget, [60], 0.01, 0.5)

    # An endless loop is stopped, and costs neither the edit nor the page, even after a reload in the middle of one.
    retype(cell, "likelihood = ", "while True: print('again')")
    button(cell, "Stop").click()
    expect(cell.locator(".cl-cell-status")).to_contain_text("Stopped")
    cell.locator(".cm-content").press("Control+Enter")
    page.reload()
    wait_until_live(page)
    cell.scroll_into_view_if_needed()
    expect(cell.locator(".cm-content")).to_contain_text("while True: print('again')")
    expect(cell.locator(".cl-edited")).to_have_text("Edited, and not run yet")
    expect_total(widget, [60], 0.01, 1)


def test_edits_outlast_a_reload_and_can_be_downloaded_and_reset(use):
    page = use("rules-and-ranges")
    cell, widget = cell_with(page, "likelihood = "), page.locator("#your-model")
    edit(cell)
    retype(cell, "likelihood = ", "likelihood = fits")
    expect(cell.locator(".cl-cell-status")).to_have_text("Done.")
    page.reload()
    expect_total(widget, [60], 2 / 3, 0)
    button(widget, "16, 23, 19, 20").click()
    expect_total(widget, [16, 23, 19, 20], 2 / 3, 0)

    bar = page.get_by_role("region", name="Your edits")
    expect(bar).to_be_in_viewport()
    with page.expect_download() as download:
        button(bar, "Download notebook").click()
    notebook = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(notebook)
    assert download.value.suggested_filename == "rules-and-ranges.ipynb"
    assert sum("    likelihood = fits\n" in each.source for each in notebook.cells) == 1

    button(bar, "Reset page").click()
    expect_total(widget, [16, 23, 19, 20], 2 / 3, 1)
    button(bar, "Bring back my edits").click()
    expect_total(widget, [16, 23, 19, 20], 2 / 3, 0)
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0])
    expect_total(other.locator("#your-model"), [60], 2 / 3, 0)
    button(cell, "Reset").first.click()
    expect_total(widget, [16, 23, 19, 20], 2 / 3, 1)
    expect_total(other.locator("#your-model"), [60], 2 / 3, 1)
    page.reload()
    expect(widget).to_have_attribute("data-live", "")
    expect(bar).to_be_hidden()


def test_by_keyboard_a_cell_shows_text_values_plots_errors_and_new_widgets(use):
    page = use("welcome")
    cell = cell_with(page, "belief = cl.NumberGame()")
    output = cell.locator(".cell_output")
    button(cell, "Edit").press("Enter")
    expect(cell.locator(".cm-content")).to_be_focused()

    rewrite(cell, "print('<b>one</b>')\ncl.plot(cl.NumberGame().learn([16]))\n[1, 2 / 4]")
    expect(output).to_contain_text("[1, 0.5]")
    expect(output).to_contain_text("<b>one</b>")
    expect(output.locator(".cl-panel")).to_have_count(1)

    rewrite(cell, "for n in range(100_000):\n    print(n)")
    expect(output).to_contain_text("only the first 10,000 characters")
    rewrite(cell, "import numpy as np\nnp.array([100]) ** 5")
    expect(output).to_contain_text("Line 2: RuntimeWarning: Integer overflow")
    rewrite(cell, "import scipy.stats\nx = 1\nscipy.stats.norm")
    expect(output).to_contain_text("scipy is not on this page")
    expect(output).to_contain_text("Line 3")

    rewrite(cell, "@cl.interact(n=(0, 2))\ndef share(n):\n    print('n is', n)\n    return {'each': 1 / (2 - n)}")
    widget = page.locator("#share")
    widget.get_by_role("slider").press("ArrowLeft")
    expect(widget.locator(".cl-summary")).to_have_text("The value is 0.5.")
    page.keyboard.press("End")
    expect(widget).to_contain_text("Line 4, in share")
    expect(widget.locator(".cl-printed")).to_have_text("n is 2")
    expect(widget.locator(".cl-panel")).to_have_count(1)
    assert page.evaluate("location.hash") == "#v=1"

    cell.locator(".cm-content").press("Escape")
    page.keyboard.press("Tab")
    expect(button(cell, "Run")).to_be_focused()


def test_on_a_phone_an_explorer_shows_its_code_and_its_cell_can_be_changed(use):
    page = use("welcome", **PHONE)
    game = page.locator("#game")
    button(game, "Show the code").tap()
    expect(game.locator(".cl-source")).to_contain_text("def number_game(")
    cell = cell_with(page, "cl.show(number_game")
    button(cell, "Edit").tap()
    cell.locator(".cm-content").press("Control+a")
    page.keyboard.insert_text('cl.show(number_game, id="game", controls=["examples"], examples=[7])')
    button(cell, "Run").tap()
    expect(game.locator(".cl-control")).to_have_count(1)
    expect(game.get_by_label("Examples", exact=True)).to_have_value("7")
    button(game, "Show the code").tap()
    expect(game.locator(".cl-source")).to_contain_text("def number_game(")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_edits_saved_by_version_1_are_run_and_one_of_a_changed_cell_is_set_aside(use):
    page = use("welcome")
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"conceptlib:{SUB_PATH}:cells:book/welcome", SAVED]
    )
    page.reload()
    expect(page.locator("[data-edited] .cell_output")).to_have_text("kept 42")
    bar = page.get_by_role("region", name="Your edits")
    button(bar, "Reset page").click()
    page.reload()
    bar.get_by_text("The book has changed a cell that you edited").click()
    expect(bar.locator("pre")).to_have_text(json.loads(SAVED)["value"]["edits"][1]["source"])
    button(bar, "Discard this version").click()
    expect(bar).to_be_hidden()


def test_an_explorer_an_exercise_and_a_matplotlib_widget_from_cells(use):
    page = use("your-own-explorer")
    drawn = page.locator("#drawn")
    expect(drawn.locator(".cl-flips")).to_contain_text("settings when the book was built")
    seen = set()
    for key in ("Home", "ArrowRight", "End"):
        drawn.get_by_role("slider").press(key)
        seen.add(drawn.locator("image").get_attribute("href"))
    assert len(seen) == 3
    last = drawn.locator("image").get_attribute("href")
    page.wait_for_timeout(400)
    page.reload()
    expect(drawn.locator("image")).to_have_attribute("href", last)

    question = page.locator('[data-exercise="my-question"]')
    question.get_by_label("Your answer").fill("1/4")
    page.keyboard.press("Enter")
    expect(question.get_by_role("status")).to_contain_text("Right")


def test_a_shorter_sentence_leaves_the_page_below_where_it_was(use):
    page = use("average-or-choose")
    widget = page.locator("#your-learners")
    summary = widget.locator(".cl-summary")
    button(widget, "16, 8").click()
    expect(summary).to_contain_text("above one half")
    height = summary.bounding_box()["height"]
    widget.get_by_role("textbox").press("End")
    widget.get_by_role("textbox").press_sequentially(" 23")
    expect(summary).to_contain_text("ML: Every value is 1.")
    assert summary.bounding_box()["height"] >= height


def test_a_student_puts_their_own_step_in_the_lab_and_the_later_steps_use_it(use):
    page = use("fit-a-model")
    cell = cell_with(page, "def best_row")
    cell.get_by_text("Show the code").click()
    edit(cell)
    rewrite(cell, "def best_row(table, ratings):\n    return len(table) - 1")
    expect(cell_with(page, "def table_for")).to_contain_text("θ = 1.00, λ = 0.90")
