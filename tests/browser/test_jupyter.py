"""Explorers in a real JupyterLab."""

from browsing import spot
from playwright.sync_api import expect


def test_widgets_and_clicks_change_the_one_picture(lab):
    page = lab("import conceptlib as cl\nfrom conceptlib.explorers.welcome import number_game\ncl.show(number_game)")
    summary, box = page.locator(".cl-summary"), page.get_by_label("Examples", exact=True)
    expect(summary).to_contain_text("“powers of 4”, at 33%", timeout=90_000)
    expect(page.locator(".cl-picture")).to_have_count(1)
    expect(page.locator(".jp-OutputArea img")).to_have_count(0)
    expect(page.locator(".cl-current")).to_have_text("16")

    page.mouse.click(*spot(page.locator(".noUi-base").first, 0.001, 0.5))  # No prior for rules.
    expect(summary).to_contain_text("“16 to 16”")
    expect(page.locator(".cl-current")).to_have_count(0)
    page.get_by_role("button", name="Reset").click()
    expect(summary).to_contain_text("“powers of 4”")

    for column in (7, 1):
        page.mouse.click(*spot(page.locator(".cl-surface").first, (column + 0.5) / 10, 0.05))
    expect(box).to_have_value("16, 8, 2")
    expect(summary).to_contain_text("“powers of 2”")
    box.fill("16, abc")
    expect(page.get_by_role("alert")).to_contain_text("“abc” is not a number")

    page.get_by_role("button", name="Reset").click()
    page.get_by_role("button", name="Lecture view").click()
    assert page.locator(".explorer").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    page.keyboard.press("ArrowRight")
    expect(box).to_have_value("16, 8, 2, 64")
    page.keyboard.press("b")  # In JupyterLab itself, this would add a cell.
    expect(summary).to_be_hidden()
    expect(page.locator(".jp-Cell")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(summary).to_be_visible()


def test_an_instructors_own_explorer_works(lab):
    page = lab("import conceptlib as cl\nfrom custom.pets import blickets\ncl.show(blickets)")
    expect(page.locator(".cl-summary")).to_contain_text("“pets”, at 42%", timeout=90_000)  # 1/4 against 1/5 and 1/7
    page.get_by_label("Strong sampling").uncheck()
    expect(page.locator(".cl-summary")).to_contain_text("at 33%")


def test_a_plain_function_drives_stock_widgets_and_shows_its_code_and_its_errors(lab):
    page = lab(
        "import conceptlib as cl\n@cl.interact(n=(0, 2))\ndef share(n):\n    return {'each': 1 / (2 - n)}",
        "import matplotlib.pyplot as plt\ndef line(up=True):\n    plt.plot([0, up])\n    plt.title(f'Up is {up}')\n"
        "    plt.show()\ncl.interact(line)",
    )
    share, line = (page.locator(".jp-Cell").nth(place) for place in (0, 1))
    expect(share.locator(".cl-summary")).to_have_text("The value is 1.", timeout=90_000)
    page.mouse.click(*spot(share.locator(".noUi-base"), 0.999, 0.5))
    expect(share.get_by_role("alert")).to_contain_text("Line 4, in share: return {'each': 1 / (2 - n)}")
    expect(share.locator(".cl-summary")).to_have_text("The value is 1.")
    share.get_by_role("button", name="Show the code").click()
    expect(share.locator(".cl-source")).to_contain_text("def share(n):")

    line.get_by_role("checkbox").uncheck()
    expect(line.locator(".cl-summary")).to_contain_text("Up is False")
    expect(line.locator("image")).to_have_count(1)
    expect(page.locator(".jp-OutputArea img")).to_have_count(0)
    with page.expect_download() as download:
        line.get_by_role("button", name="Save SVG").click()
    assert "Up is False" in download.value.path().read_text(encoding="utf-8")
