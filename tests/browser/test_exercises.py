"""Chapter 1's exercises, as a student meets them on the site and in JupyterLab."""

import json
import string

from book_pages import ROOT
from browsing import SUB_PATH, WITHOUT_PYTHON
from playwright.sync_api import expect

from conceptlib.exercises import NORMALISED_OVER_Y
from conceptlib.exercises.chapters.examples_alone import count_the_votes
from conceptlib.exercises.lookup import chapter_modules, in_module
from conceptlib.explorers.homework import your_numbers
from conceptlib.explorers.marking_guide import their_answers
from conceptlib.hosts.shared.frames import frame

PAGE = "examples-alone"
SAVED = json.loads((ROOT / "tests" / "exercises" / "saved-work-version-1.json").read_text(encoding="utf-8"))


def exercise(page, name):
    return page.locator(f'[data-exercise="{name}"]')


def button(box, caption):
    return box.get_by_role("button", name=caption, exact=True)


def editor(box):
    """It takes the plain box's place once the reader is near."""
    box.scroll_into_view_if_needed()
    return box.locator(".cm-content")


def code_in(box):
    return "\n".join(editor(box).locator(".cm-line").all_text_contents())


def submit(box, code):
    """The code arrives in one event, over a selection, as from dictation or a phone's clipboard."""
    editor(box).press("Control+a")
    box.page.keyboard.insert_text(code)
    assert code_in(box) == code
    button(box, "Check").click()
    return box.get_by_role("status")


def assert_that_an_explorer_answers(page, examples, survivors):
    explorer = page.locator("#crossing-off")
    explorer.locator("[name=examples]").fill(examples)
    expect(explorer.locator(".cl-summary")).to_contain_text(f"{survivors} of the 32", timeout=90_000)


def test_a_student_errs_takes_the_hint_loops_for_ever_and_succeeds(visit):
    page = visit(PAGE)
    number, box = exercise(page, "share-of-the-vote"), exercise(page, "count-the-votes")
    number.get_by_label("Your answer").fill("71,4 %")
    page.keyboard.press("Enter")
    expect(number.get_by_role("status")).to_contain_text("Right")

    expect(submit(box, count_the_votes.mistaken_code(NORMALISED_OVER_Y))).to_contain_text(NORMALISED_OVER_Y)
    said = submit(box, "def vote(hypotheses, examples, y):\n    print('<b>', y)\n    return tally")
    expect(said).to_contain_text("Line 3: NameError")
    expect(said).to_contain_text("<b> 8")
    expect(box.locator(".cl-faulty")).to_have_count(1)

    expect(button(box, "Solution")).to_be_hidden()
    button(box, "Hint").click()
    button(box, "Solution").click()
    expect(box.get_by_text("Every survivor counts the same")).to_be_visible()

    expect(submit(box, "import numpy as np\nnp.array = np.where = None")).to_contain_text("no function called vote")
    assert_that_an_explorer_answers(page, "60", 7)

    submit(box, "while True: print('again')")
    button(box, "Stop").click()
    expect(said).to_contain_text("Stopped")
    assert_that_an_explorer_answers(page, "16", 10)
    expect(submit(box, count_the_votes.solution)).to_contain_text("Right")

    assert "vote" not in page.url
    page.reload()
    expect(box.get_by_text("Solved")).to_be_visible()
    expect(number.get_by_label("Your answer")).to_have_value("71,4 %")


def test_every_printable_key_types_itself_and_the_arrows_stay_in_the_box(visit):
    page = visit(PAGE, missing=WITHOUT_PYTHON)
    assert not page.evaluate("performance.getEntriesByType('resource').some(file => file.name.includes('editor'))")
    address, box = page.url, exercise(page, "count-the-votes")
    keys = "x = 6/3 " + string.ascii_letters + string.digits + string.punctuation
    for field in (editor(box), exercise(page, "share-of-the-vote").get_by_label("Your answer")):
        field.click()
        for key in ["Control+a", *keys, "ArrowLeft", "ArrowLeft", "ArrowRight", "/"]:
            page.keyboard.press(key)
        expect(field).to_be_focused()
    assert code_in(box) == field.input_value() == keys[:-1] + "/" + keys[-1]
    assert page.url == address


def test_the_keyboard_passes_through_the_editor_and_can_indent_in_it(visit):
    page = visit(PAGE, missing=WITHOUT_PYTHON)
    box = exercise(page, "count-the-votes")
    expect(editor(box)).to_be_visible()
    button(box, "Check").focus()
    page.keyboard.press("Shift+Tab")
    expect(box.get_by_role("textbox", name="Your code")).to_be_focused()
    page.keyboard.press("Tab")
    expect(button(box, "Check")).to_be_focused()

    for key in [
        "Shift+Tab",
        "Control+a",
        "Delete",
        *"if x:",
        "Enter",
        "Tab",
        "Backspace",
        "y",
        "Enter",
        "Backspace",
        "Tab",
    ]:
        page.keyboard.press(key)
    assert code_in(box) == "if x:\n    y\n    "
    for key in ["Escape", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(box.get_by_role("status")).to_contain_text("Python could not start")


def test_work_saved_by_version_1_is_restored_and_outlives_starting_again(visit):
    page = visit(PAGE, missing=WITHOUT_PYTHON)
    entries = {key.replace("/concepts/", SUB_PATH): json.dumps(value) for key, value in SAVED.items()}
    page.evaluate("entries => Object.assign(localStorage, entries)", entries)
    page.reload()
    number, box = exercise(page, "share-of-the-vote"), exercise(page, "count-the-votes")
    expect(number.get_by_label("Your answer")).to_have_value("5/7")
    expect(number.get_by_text("Solved")).to_be_visible()
    expect(button(box, "Solution")).to_be_visible()
    expect(exercise(page, "cross-off")).not_to_contain_text("another book")

    expect(editor(box)).to_contain_text("half done")
    button(box, "Start again").click()
    button(box, "Start again").click()
    page.reload()
    expect(editor(box)).to_contain_text("alive = ...")
    button(box, "Bring back my answer").click()
    expect(editor(box)).to_contain_text("half done")

    page.emulate_media(media="print")
    expect(box.locator(".cl-starter")).to_be_visible()
    expect(box.locator(".cl-on-paper:visible")).to_contain_text("half done")
    expect(button(box, "Check")).to_be_hidden()


def test_the_prompt_and_the_starter_can_be_read_without_javascript(visit):
    box = exercise(visit(PAGE, java_script_enabled=False), "count-the-votes")
    expect(box.get_by_text("You may assume")).to_be_visible()
    assert box.locator(".cl-starter").inner_text().strip() == count_the_votes.starter.strip()


def test_the_browsers_python_accepts_every_solution_and_sets_the_same_homework(python):
    checks = [
        {"kind": "exercise", "module": module, "name": name, "answer": e.solution if e.starter else str(e.expected())}
        for module in chapter_modules()
        for name, e in in_module(module).items()
    ]
    seed, explorers = {"seed": "Zoë 0042"}, [your_numbers, their_answers]
    sheets = [{"kind": "explore", "module": e.function.__module__, "name": e.name, "values": seed} for e in explorers]
    *verdicts, given, worked = map(python.answer, checks + sheets)
    assert [(c["name"], v["html"]) for c, v in zip(checks, verdicts, strict=True) if v["status"] != "right"] == []
    for explorer, reply in zip(explorers, [given, worked], strict=True):
        assert reply["picture"]["tables"] == frame(explorer, seed)["picture"]["tables"]


def test_jupyter_checks_an_answer_and_survives_an_endless_loop(lab):
    page = lab('import conceptlib as cl\ncl.exercise("count-the-votes")')
    box = page.locator(".cl-exercise")
    said = box.get_by_role("status")
    box.get_by_label("Your code").fill("while True: pass")
    button(box, "Check").click()
    expect(said).to_contain_text("Interrupt Kernel")
    page.evaluate("jupyterapp.commands.execute('notebook:interrupt-kernel')")
    expect(said).to_contain_text("Stopped")
    expect(button(box, "Solution")).to_be_hidden()
    button(box, "Hint").click()
    expect(button(box, "Solution")).to_be_visible()
    box.get_by_label("Your code").fill(count_the_votes.solution)
    button(box, "Check").click()
    expect(said).to_contain_text("Right")

    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(said).to_be_empty()  # This is a new box.
    expect(box.get_by_label("Your code")).to_have_value(count_the_votes.solution)

    page.evaluate("entries => Object.assign(localStorage, entries)", {k: json.dumps(v) for k, v in SAVED.items()})
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(box.get_by_label("Your code")).to_have_value("# typed in Jupyter")

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    box.get_by_label("Your code").press("End")
    page.keyboard.type(", 6/3 after a restart")
    old = box.element_handle()
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    old.wait_for_element_state("hidden")
    expect(box.get_by_label("Your code")).to_have_value("# typed in Jupyter, 6/3 after a restart")
