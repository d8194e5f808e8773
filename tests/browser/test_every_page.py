"""Each page of the built site is opened once, and looked at in several ways."""

import pytest
from axe import audit
from book_pages import PAGES
from browsing import LAPTOP, PHONE, wait_until_live
from playwright.sync_api import expect

SMALL_OR_ASTRAY = """() => [...document.querySelectorAll(".cl-picture text")].filter(text => {
    const [box, frame] = [text, text.closest(".explorer")].map(part => part.getBoundingClientRect());
    const astray = box.width > 0 && (box.left < frame.left || box.right > frame.right);
    return astray || parseFloat(getComputedStyle(text).fontSize) < 11;
}).map(text => `${text.closest(".explorer").id}: ${text.textContent}`)"""

UNLIKE_A_FRESH_PICTURE = """async () => {
    const parse = html => new DOMParser().parseFromString(html, "text/html");
    const marks = panel => [...panel.querySelector(".cl-plot > svg").children].map(mark => mark.outerHTML).join();
    const unpack = ({ picture }) => new Response(new Blob([Uint8Array.from(atob(picture), c => c.charCodeAt(0))])
        .stream().pipeThrough(new DecompressionStream("deflate"))).json();
    const faults = [];
    for (const { id, dataset } of parse(await (await fetch("")).text()).querySelectorAll(".explorer[data-setting]")) {
        const root = document.getElementById(id);
        if (JSON.parse(dataset.setting).follows) continue;  // A game's presets build on each other.
        const [start, ...presets] = await Promise.all(JSON.parse(dataset.setting).frames.map(unpack));
        const buttons = root.querySelectorAll("[data-preset], [data-reset]");
        [...presets.slice(0, buttons.length - 1), start].forEach((picture, index) => {
            buttons[index].click();
            const shown = [...root.querySelectorAll(".cl-panel")];
            if (shown.map(marks).join() != picture.panels.map(parse).map(marks).join()) faults.push([id, index]);
        });
    }
    return faults;
}"""


CUT_OFF = """() => [...document.querySelectorAll(".explorer[id]:has([data-preset]) select")].flatMap(menu => {
    const { paddingLeft, paddingRight, font } = getComputedStyle(menu);
    const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 18;  // Less its arrow.
    return [...menu.options].map(option => option.text).filter(text => ruler.measureText(text).width > room);
})"""


@pytest.fixture(scope="module", params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in PAGES])
def page(tabs, request):
    opened = tabs.open(f"book/{request.param}.html", reduced_motion="reduce")
    wait_until_live(opened)
    opened.evaluate("document.fonts.ready")
    yield opened
    tabs.hand_back(reusable=True)


@pytest.fixture(scope="session")
def passed():
    return set()


KEYS = {
    None: ["Enter"],  # A game has only its picture.
    "checkbox": ["Space"],
    "text": ["Home ArrowRight Delete", "Control+a Delete", "7"],
    "range": ["End", "Home"],
    "select-one": ["End", "Home"],
}
AT_REST = """async root => {
    while (root.ariaBusy) await new Promise(resolve => setTimeout(resolve, 5));
    const [picture, summary] = [root.querySelector(".cl-picture"), root.querySelector(".cl-summary")];
    const html = picture.innerHTML.replaceAll(/<!---->|<div class="cl-cursor".*?<.div>/g, "");
    return { html, told: picture.querySelector("[role=img]").ariaLabel == summary.textContent };
}"""


def test_every_explorer_answers_a_control(page):
    """Handles and bare key presses are used here, since each search of a long page by a locator is slow."""

    def press(part, keys):
        part.evaluate("part => part.focus({preventScroll: true})")
        for key in keys.split():
            page.keyboard.press(key)
        return explorer.evaluate(AT_REST)

    for explorer in page.query_selector_all(".explorer:has([data-preset])"):
        explorer.evaluate("root => root.closest('details')?.setAttribute('open', '')")
        before = explorer.evaluate(AT_REST)
        fields = explorer.query_selector_all(".cl-controls [name]:enabled") or [explorer.query_selector(".cl-surface")]
        tries = (press(field, keys) for field in fields for keys in KEYS[field.evaluate("field => field.type")])
        after = next((shown for shown in tries if shown["html"] != before["html"]), None)
        assert after, f"No control changes {explorer.get_attribute('id')}"
        assert after["told"]
        assert press(explorer.query_selector("[data-reset]"), "Enter") == before


def test_a_picture_changed_in_place_is_the_one_that_python_painted(page):
    assert page.evaluate(UNLIKE_A_FRESH_PICTURE) == []


def test_maths_is_set_and_stills_load(page):
    assert page.locator(".math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert "$" not in page.evaluate(
        "[...document.querySelectorAll('.bd-article p:not(:has(code))')].map(p => p.innerText).join()"
    )
    assert page.evaluate("[...document.querySelectorAll('.cl-still-light img')].every(still => still.naturalWidth > 0)")


def test_axe_as_it_is_run_here_notices_pale_text_and_a_nameless_button(visit):
    page = visit("bibliography")
    code = "<pre>" + "<span style=color:#ddd>pale</span> <span>dark</span> " * 3 + "</pre>"
    planted = f"<section><p>Dark</p><p>Dark</p><p style=color:#ccc>Pale</p><button></button>{code}</section>"
    page.locator(".bd-article").evaluate("(part, planted) => part.innerHTML += planted", planted)
    with audit(page, set()) as faults:
        found = faults("structure") + faults("colours")
    assert [(rule, len(nodes)) for rule, nodes in found] == [("button-name", 1), ("color-contrast", 2)]


def test_no_menu_cuts_off_a_caption(page):
    assert page.evaluate(CUT_OFF) == []


# Laying a long page out again is slow, so these four come last and each leaves it as it has made it.


def test_axe_finds_nothing_serious_in_light_or_dark(page, passed):
    with audit(page, passed) as faults:
        assert faults("structure") + faults("colours") == []
        page.emulate_media(color_scheme="dark")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        assert faults("colours") == []


def test_a_phone_needs_no_sideways_scrolling_or_magnifier_and_cuts_off_no_menu(page):
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.evaluate(SMALL_OR_ASTRAY) + page.evaluate(CUT_OFF) == []
    too_wide = "all => all.filter(box => box.scrollWidth > box.clientWidth).map(box => box.textContent)"
    assert page.locator("div.math").evaluate_all(too_wide) == []


def test_print_has_the_pictures_without_the_controls(page):
    page.evaluate("document.querySelectorAll('details[open]').forEach(fold => fold.open = false)")
    page.emulate_media(media="print")
    count = "parts => [...document.querySelectorAll(parts)].filter(part => part.checkVisibility()).length"
    # The rating form prints as a form, to fill in with a pen.
    assert page.evaluate(count, ".bd-article :is(button, input, select):not(.cl-rating *)") == 0
    assert page.evaluate(count, ".cl-picture") == page.locator(".cl-picture").count()
    assert page.evaluate(count, ".cl-still") == page.locator(".cl-still-light").count()


def test_every_explorer_fits_a_lecture_screen(page):
    """The rest of the article, which a lecture covers, is put away, since each lecture would restyle all of it."""
    page.evaluate("document.querySelectorAll('section > :not(section)').forEach(part => part.style.display = 'none')")
    page.set_viewport_size(LAPTOP)
    page.emulate_media(media="screen")
    page.wait_for_function(f"innerWidth == {LAPTOP['width']}")
    found = page.evaluate("""async () => {
        const faults = [];
        for (const root of document.querySelectorAll(".explorer:has(.cl-stage)")) {
            const cell = root.closest("section > *");
            cell.style.display = "";
            const toggle = [...root.querySelectorAll(".cl-tool")].find(tool => tool.textContent == "Lecture view");
            toggle.click();
            const picture = root.querySelector(".cl-picture");
            const type = parseFloat(getComputedStyle(picture).fontSize);
            if (!picture.clientHeight) faults.push(`${root.id}: no picture`);
            if (type < 16) faults.push(`${root.id}: type of ${type}px`);
            for (const part of [root, picture, root.querySelector(".cl-controls")].filter(Boolean)) {
                if (part.scrollHeight > part.clientHeight + 1) faults.push(`${root.id}: ${part.className} overflows`);
            }
            toggle.click();
            cell.style.display = "none";
        }
        return faults;
    }""")
    assert found == []
