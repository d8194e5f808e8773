"""Chapter 8's game and tree, played by clicking."""

from browsing import wait_until_live
from playwright.sync_api import expect


def middle(explorer, name):
    """Where a thing's label is on the screen."""
    label = explorer.locator(".cl-plot:has(.cl-surface)").get_by_text(name, exact=True)
    label.evaluate("part => part.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = label.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_rounds_build_up_through_presets_categories_and_a_reload(use):
    page = use("learning-words")
    game, tree = page.locator("#pog-game"), page.locator("#lit-tree")
    guess, category, reveal = (game.locator(f"[name={name}]") for name in ("guess", "category", "reveal"))

    def pick(name):
        x, y = middle(game, name)
        page.mouse.click(x, y - 30)
        expect(guess).to_have_value(name)

    pick("red pepper")
    reveal.check()
    expect(game.locator(".cl-summary")).to_contain_text("and you 0%, 50% and 0%")
    category.press("Home")
    expect(guess).to_have_value("")
    expect(reveal).not_to_be_checked()
    pick("cat")
    game.get_by_role("button", name="Three green").click()
    expect(game.locator(".cl-current")).to_have_text("Three green")
    expect(category).to_have_value("animals")

    page.wait_for_url("**animals+one+0-0-1*")
    page.reload()
    game.get_by_role("button", name="Table", exact=True).click()
    for row in ["You, with vegetables 0 0.5 0", "You, with animals 0 0 0.25", "People", "Model"]:
        expect(game.get_by_role("row", name=f"one {row}")).to_be_visible()
    game.get_by_role("button", name="Reset").click()
    expect(game.get_by_role("row")).to_have_count(2)

    wait_until_live(page)
    page.mouse.click(*middle(tree, "13 animals"))
    expect(tree.locator(".cl-plot").first).to_contain_text("toucan")
    expect(tree.locator("[name=examples]")).to_have_value("green pepper 1")
    page.mouse.click(*middle(tree, "toucan"))
    expect(tree.locator("[name=examples]")).to_have_value("green pepper 1, toucan")
    for key in ["End", *", bus"]:
        tree.locator("[name=examples]").press(key)
    expect(tree.locator(".cl-plot").first).to_contain_text("13 animals")
