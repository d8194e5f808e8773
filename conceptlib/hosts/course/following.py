"""A page as it should read, given the contents. Nothing is lost: a notebook remembers what it would otherwise say."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

import nbformat

from conceptlib.hosts.course import passages
from conceptlib.hosts.course.contents import Contents
from conceptlib.hosts.course.references import INDEX, address, follow_references

GLOSSARY = "book/glossary"
MEMORY = "conceptlib"
"""In a cell's metadata: `written` is the text that became `shown`, and `left_out` has the cells that came before."""
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
BLOCK = re.compile(r"(?:```(?s:.*?)^```.*\n?|.*\n?)(?:```(?s:.*?)^```.*\n?|(?!#+ ).*\n|(?!#+ ).+)*", re.MULTILINE)


def follow_markdown(text: str, page: str, contents: Contents) -> str:
    """The text of a Markdown page."""
    blocks = BLOCK.findall(text)
    text = "".join(block for block, stays in zip(blocks, passages.kept(blocks, page, contents), strict=True) if stays)
    if page == GLOSSARY:
        text = passages.without_unused_terms(text, page, contents)
    return _follow(text, page, contents)


def follow_notebook(notebook: Any, page: str, contents: Contents) -> Any:
    """A copy of the notebook. Following it again, for other contents, gives what its author's version would."""
    notebook = deepcopy(notebook)
    written = list(_as_written(notebook))
    # A cell that was showing after some that were left out is no part of their section, as after a title.
    texts = ["# " if cell is None else cell.source * (cell.cell_type == "markdown") for cell in written]
    notebook.cells, left_out = [], []
    for cell, stays in zip(written, passages.kept(texts, page, contents), strict=True):
        if cell is not None and not stays:
            left_out.append(cell)
        elif cell is not None:
            shown = _follow(cell.source, page, contents) if cell.cell_type == "markdown" else cell.source
            _remember(cell, left_out, **({"written": cell.source, "shown": shown} if shown != cell.source else {}))
            cell.source, left_out = shown, []
            notebook.cells.append(cell)
    _remember(notebook, left_out)
    return nbformat.from_dict(notebook)


def _remember(holder: Any, left_out: list[Any], **texts: str) -> None:
    if memory := texts | ({"left_out": left_out} if left_out else {}):
        holder.metadata[MEMORY] = memory


def _as_written(notebook: Any) -> Iterator[Any]:
    """Its cells, with None after each run that was left out. One that has been edited counts as written so."""
    seen: list[Any] = []
    for holder in [*notebook.cells, notebook]:
        memory = holder.metadata.pop(MEMORY, {})
        if memory.get("left_out", []) not in [[], *seen]:  # A copy of a cell has its memory too.
            seen.append(memory["left_out"])
            yield from [*memory["left_out"], None]
        if holder is not notebook:
            holder.source = memory["written"] if memory.get("shown") == holder.source else holder.source
            yield holder


def _follow(text: str, page: str, contents: Contents) -> str:
    text = passages.with_chapter_table(passages.without_needless_lines(text, page, contents), page, contents)
    text = re.sub(r"^# .*(?=\n<!-- title -->)", lambda _: f"# {as_markdown(contents.title)}", text)
    number = contents.numbers.get(page)
    text = re.sub(r"^\*\*Chapter \d+\.\*\* ", f"**Chapter {number}.** " if number else "", text)
    return follow_references(text, page, contents)


def as_markdown(text: str) -> str:
    """Markdown that shows just this text."""
    return re.sub(r"[\\`*_\[\]<>&$#|{}~]", r"\\\g<0>", " ".join(text.split()))


def index_notebook(contents: Contents) -> Any:
    """How a student finds a chapter in JupyterLab, which has no sidebar of contents."""

    def entry(page: str, title: str) -> str:
        number = f"Chapter {contents.numbers[page]}: " if page in contents.numbers else ""
        return f"- {number}[{title}]({address(f'book/{INDEX}', page, contents)})"

    blocks = ["# Contents", "Each chapter is a notebook. Open one, and choose *Run ▸ Run All Cells*."]
    blocks.append(f"{entry(contents.root, as_markdown(contents.title))}, to begin")
    for part in contents.parts:
        blocks += [f"## {as_markdown(part.caption)}"] * bool(part.caption)
        blocks.append("\n".join(entry(page, contents.title_of(page)) for page in part.pages))
    cell = nbformat.v4.new_markdown_cell("\n\n".join(blocks), id="contents")
    language = {"name": "python", "pygments_lexer": "ipython3"}
    return nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": KERNEL, "language_info": language})
