"""Chapter 1 in Firefox and in WebKit, with real keys and clicks."""

import string

import pytest
from webdrivers import FIREFOX, WEBKIT, firefox, webkit

EXPLORER, EXERCISE = "#crossing-off", "[data-exercise=count-the-votes]"
ABSENT = "{} is not installed. On Debian, `make browsers` installs it."
BROWSERS = [
    pytest.param(firefox, marks=pytest.mark.skipif(not FIREFOX, reason=ABSENT.format("firefox-esr"))),
    pytest.param(webkit, marks=pytest.mark.skipif(not WEBKIT, reason=ABSENT.format("webkit2gtk-driver or xvfb"))),
]


@pytest.mark.parametrize("start", BROWSERS)
def test_a_reader_types_examples_and_code_and_gives_a_lecture(site, start):
    with start() as tab:
        tab.goto(f"{site}book/examples-alone.html")
        tab.click(f"{EXPLORER} [name=examples]")
        tab.press("Control-a", *"60")
        tab.wait_for_text(f"{EXPLORER}[data-live] .cl-summary", "7 of the 32")

        tab.scroll_to(EXERCISE)
        tab.click(f"{EXERCISE} .cm-content")
        code = f"print(6/3 * 21)  # {string.punctuation} Az"
        tab.press("Control-a", *code)
        tab.wait_for_text(f"{EXERCISE} .cm-content", code)
        tab.press("Control-Enter")
        tab.wait_for_text(f"{EXERCISE} [role=status]", "42.0")

        tab.click(f"{EXPLORER} [data-preset='0']")
        tab.click(f"{EXPLORER} .cl-tools > button:last-of-type")
        tab.wait_for("document.querySelector('.cl-lecture')?.clientWidth == innerWidth")
        tab.press("ArrowRight")
        tab.wait_for(f"document.querySelector(`{EXPLORER} [data-preset='1']`).matches('[aria-current=true]')")
        tab.wait_for("(part => part.scrollHeight <= part.clientHeight + 1)(document.querySelector('.cl-lecture'))")
        tab.press("Escape")
        tab.wait_for("!document.querySelector('.cl-lecture')")
