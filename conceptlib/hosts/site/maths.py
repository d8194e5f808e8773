"""Formulas are set when the site is built, so that a page has no MathJax to fetch and run, and does not jump."""

import atexit
import json
import re
import subprocess
from functools import cache
from html import unescape
from typing import Any

from sphinx.errors import ExtensionError

from conceptlib.hosts.site.downloads import PINS, downloads, node_tool

FORMULA = re.compile(
    r'(?P<before><(?:span|div) class="math\b[^>]*>\s*(?:<span class="eqno">.*?</span>)?)'
    r"\\(?P<bracket>[(\[])(?P<tex>[^<]*)\\[)\]]"
)


def typeset(body: str, fonts_url: str) -> tuple[str, list[str]]:
    """A page's HTML with its formulas set and their styles added, and a message for each formula that is wrong."""
    formulas = [(unescape(found["tex"]), found["bracket"] == "[") for found in FORMULA.finditer(body)]
    if not formulas:
        return body, []
    mathjax = _mathjax()
    print(json.dumps({"formulas": formulas, "fontURL": fonts_url}), file=mathjax.stdin, flush=True)
    if not (reply := mathjax.stdout.readline()):
        raise ExtensionError("MathJax stopped. What it said is above.")
    result = json.loads(reply)
    each = iter(result["html"])
    body = FORMULA.sub(lambda found: found["before"] + next(each), body)
    return f"<style>{result['css']}</style>{body}", result["errors"]


@cache
def _mathjax() -> Any:
    """One process for the whole build, since starting it takes longer than setting a page."""
    command = [node_tool("node"), str(PINS / "typeset.mjs"), str(downloads() / "node_modules" / "mathjax")]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    atexit.register(process.communicate)
    return process
