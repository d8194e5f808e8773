"""The lecture notebooks' explorers, and the lesson plans that link to them."""

import html
import re
from functools import cache
from unittest.mock import patch

import nbformat
from book_pages import ROOT

from conceptlib.hosts.shared.setting import set_up

LECTURES = ["lecture-numbers", "lecture-levels-and-words"]
PLANS = dict(
    zip(LECTURES, (ROOT / "book" / "lesson-plans.md").read_text(encoding="utf-8").split("\n## ")[1:], strict=True)
)


@cache
def settings(lecture):
    """Each explorer of a lecture by its id, as its cell sets it up."""
    found = {}

    def show(explorer, id, controls=None, presets=None, **values):
        found[id] = set_up(explorer, id, controls, presets, values)

    cells = nbformat.read(ROOT / "book" / f"{lecture}.ipynb", 4).cells
    with patch("conceptlib.show", show), patch("conceptlib.class_results"):
        exec("\n".join(cell.source for cell in cells if cell.cell_type == "code"), {})
    return found


def steps(lecture):
    """For each item of a plan's lists: its link's address and text, and the figures in bold after it."""
    items = re.findall(r'^- <a href="([^"]+)">(.*?)</a>(.*(?:\n  .*)*)', PLANS[lecture], re.MULTILINE)
    return [
        (html.unescape(address), caption, re.findall(r"\*\*(.+?)\*\*", " ".join(rest.split())))
        for address, caption, rest in items
    ]
