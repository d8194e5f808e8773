"""What differs in the browser's Python: its integers, its version and its standard streams."""

import zlib

from playwright.sync_api import expect

from conceptlib.exercises.lookup import every_exercise
from conceptlib.exercises.trials import as_code, generated

IMPORTS = "import zlib; from conceptlib.exercises.lookup import *; from conceptlib.exercises.trials import *"
ALL_TRIALS = "zlib.crc32(as_code([generated(e) for e in every_exercise() if e.starter]).encode())"
DEF = "def smallest_share(sizes, n): return"


def test_the_browsers_python_checks_as_jupyters_does(use):
    page = use("rules-or-similarity")
    box = page.locator('[data-exercise="share-of-the-smallest"]')
    said = box.get_by_role("status")

    def check(code, enter=page.keyboard.insert_text):
        box.get_by_role("textbox", name="Your code").focus()
        page.keyboard.press("Control+a")
        page.keyboard.press("Delete")
        enter(code)
        page.keyboard.press("Control+Enter")
        return expect(said)

    box.get_by_role("button", name="Check", exact=True).click()
    expect(said).to_contain_text("returns nothing yet", timeout=90_000)

    check("exit()", page.keyboard.type).to_contain_text("exit() stops the code")
    check("help(divmod)", page.keyboard.type).to_contain_text("Help on built-in function divmod")
    # The page's Python starts without these.
    check("import asyncio, bz2; print(bz2.compress(b'')[:3], asyncio.__file__)").to_contain_text("BZh' /lib/python")
    check("import numpy; print(numpy.arange.__doc__)").to_contain_text("evenly spaced values")
    check("import numpy as np; print(np.linalg.solve([[4, 0], [0, 8]], [1, 1]))").to_contain_text("[0.25 0.125]")
    check("import numpy, pickle; print(pickle.loads(numpy.arange(5, 8).dumps()))").to_contain_text("[5 6 7]")
    check("import numpy; print(numpy.ones((3, 9)).ctypes.shape[:])").to_contain_text("[3, 9]")
    check(f"{DEF}\xa01 / sum((min(sizes) / s) ** n for s in sizes)\u200b").to_contain_text("Right, on all 64 trials")
    check(f"{DEF} 1 − n").to_contain_text("Line 1: Python cannot read the character − (minus sign)")

    weights = "import numpy as np\ndef smallest_share(sizes, n): w = 1 / np.array(sizes) ** n; return max(w) / sum(w)"
    check(weights).to_contain_text("Line 2: Integer overflow. numpy’s whole numbers stop at 2,147,483,647")

    here = zlib.crc32(as_code([generated(e) for e in every_exercise() if e.starter]).encode())
    check(f"{IMPORTS}; print({ALL_TRIALS})").to_contain_text(str(here))
