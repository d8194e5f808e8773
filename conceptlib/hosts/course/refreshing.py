"""Bringing a book's notebooks into line with its `_toc.yml`, for those who read them in Jupyter."""

import shutil
from pathlib import Path
from typing import Any

import nbformat
import yaml

from conceptlib.errors import InputError
from conceptlib.hosts.course.contents import ORIGINAL, read_contents, read_notebook
from conceptlib.hosts.course.following import follow_notebook, index_notebook
from conceptlib.hosts.course.references import INDEX


def refresh(folder: Path) -> list[Path]:
    """Fetch listed pages from the full book, and rewrite references and the index. Returns the files that changed."""
    contents, changed = read_contents(folder), []
    files = {page: contents.file(page) for page in contents.pages}
    if missing := [page for page, file in files.items() if file is None]:
        raise InputError(f"_toc.yml lists {missing[0]}, but there is no such notebook or Markdown file.")
    for page, source in files.items():
        assert source
        file = folder / f"{page}{source.suffix}"
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            changed.append(shutil.copyfile(ORIGINAL / f"{page}{source.suffix}", file))
        if file.suffix == ".ipynb":
            changed += _write(follow_notebook(read_notebook(file), page, contents), file)
    changed += _write(index_notebook(contents), folder / "book" / f"{INDEX}.ipynb")
    _comment_out_empty_parts(folder / "_toc.yml")
    return list(dict.fromkeys(changed))


def _comment_out_empty_parts(toc: Path) -> None:
    """Jupyter Book refuses a caption that has lost all its pages."""
    text = toc.read_text(encoding="utf-8-sig")
    lines, top = text.split("\n"), {key.value: node for key, node in yaml.compose(text).value}
    for part in top["parts"].value if "parts" in top else ():
        if not part.flow_style and not any(key.value == "chapters" and node.value for key, node in part.value):
            for place in range(part.start_mark.line, part.value[-1][1].end_mark.line + 1):
                lines[place] = f"# {lines[place]}"
    if "\n".join(lines) != text:
        toc.write_text("\n".join(lines), encoding="utf-8")


def _write(notebook: Any, file: Path) -> list[Path]:
    """Only if its words have changed, and so that an interruption leaves the old file whole."""

    def words(some: Any) -> list[str]:
        return [cell.source for cell in some.cells]

    if file.exists() and words(read_notebook(file)) == words(notebook):
        return []
    draft = file.with_name(f".{file.name}")
    nbformat.write(notebook, draft)
    return [draft.replace(file)]
