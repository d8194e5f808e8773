"""How a student finds a chapter in JupyterLab, which has no sidebar of contents."""

import re

import nbformat
import pytest
import yaml
from book_pages import CHAPTERS, NOTEBOOKS, ROOT

INDEX = "00-contents.ipynb"


def cells(file):
    return nbformat.read(ROOT / "book" / file, as_version=4).cells


def entry(page):
    """The line that the index should have for a page of _toc.yml."""
    (file,) = ROOT.glob(f"{page}.*")
    text = file.read_text(encoding="utf-8") if file.suffix == ".md" else cells(file.name)[0].source
    number = f"Chapter {CHAPTERS.index(file.stem) + 1}: " if file.stem in CHAPTERS else ""
    return f"- {number}[{re.search('^# (.+)', text, re.MULTILINE)[1]}]({file.name})"


def test_the_index_has_the_parts_numbers_titles_and_links_of_the_site():
    contents = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
    expected = [entry(contents["root"])]
    for part in contents["parts"]:
        expected += [f"## {part['caption']}", *(entry(page["file"]) for page in part["chapters"])]
    text = "\n".join(cell.source for cell in cells(INDEX))
    assert re.findall(r"^## .*|^- .*\)", text, re.MULTILINE) == expected


def test_the_index_sorts_first_and_is_what_make_lab_opens():
    assert min(file.name for file in (ROOT / "book").glob("*.ipynb")) == INDEX
    assert re.search(rf"jupyter lab .*book/{INDEX}$", (ROOT / "Makefile").read_text(encoding="utf-8"), re.MULTILINE)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_opens_by_saying_to_run_all_cells_but_not_on_the_site(name):
    title, note = cells(f"{name}.ipynb")[:2]
    assert re.fullmatch("# .+(\n<!-- .+ -->)?", title.source)
    assert (note.cell_type, note.metadata.get("tags")) == ("markdown", ["remove-cell"])
    label = f"Chapter {CHAPTERS.index(name) + 1}" if name in CHAPTERS else ".+"
    assert re.fullmatch(rf"\*\*{label}\.\*\* .*\*Run ▸ Run All Cells\*.*\[All chapters\]\({INDEX}\)", note.source)
