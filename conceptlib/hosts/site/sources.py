"""The text from which each page is built: its file, made to follow the contents."""

import hashlib
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from jupyter_client.kernelspec import find_kernel_specs
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util import logging

from conceptlib.errors import InputError
from conceptlib.hosts.course.contents import Contents, read_contents, read_notebook, text_of, title_from_name, title_in
from conceptlib.hosts.course.following import KERNEL, MEMORY, as_markdown, follow_markdown, follow_notebook
from conceptlib.hosts.course.references import INDEX, linked_pages

LOG = logging.getLogger(__name__)


@cache
def contents_of(app: Sphinx) -> Contents:
    """Those of `_toc.yml`, even if another list, such as that of `make marking`, says what to build."""
    folder = Path(app.srcdir)
    try:
        listed = read_contents(folder, app.config.external_toc_path)
        whole = read_contents(folder) if (folder / "_toc.yml").exists() else listed
    except InputError as error:
        raise ExtensionError(str(error)) from None
    return replace(whole, built=frozenset(listed.pages))


@cache
def source_of(app: Sphinx, page: str) -> str:
    """Markdown, or a notebook's JSON."""
    file = Path(app.env.doc2path(page))
    if file.suffix == ".ipynb":
        return nbformat.writes(_ready_to_run(follow_notebook(read_notebook(file), page, contents_of(app)), page))
    return follow_markdown(text_of(file), page, contents_of(app)) if file.suffix == ".md" else text_of(file)


def _ready_to_run(notebook: Any, page: str) -> Any:
    """A notebook from elsewhere may have no title, or name a kernel of its author's machine."""
    if notebook.metadata.get("kernelspec", {}).get("name") not in find_kernel_specs():
        notebook.metadata.kernelspec = KERNEL
    for holder in [notebook, *notebook.cells]:
        holder.metadata.pop(MEMORY, None)
    if not title_in("\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")):
        put_first(notebook, nbformat.v4.new_markdown_cell(f"# {as_markdown(title_from_name(page))}", id="title-"))
    return notebook


def put_first(notebook: Any, cell: Any) -> None:
    """Cells have no ids before version 4.5 of the format."""
    if notebook.nbformat_minor < 5:
        del cell["id"]
    notebook.cells.insert(0, cell)


def read_source(app: Sphinx, page: str, source: list[str]) -> None:
    """Sphinx's `source-read`."""
    file, contents = Path(app.env.doc2path(page)), contents_of(app)
    if file.suffix not in (".ipynb", ".md"):
        return
    source[0] = source_of(app, page)
    app.env.metadata[page]["conceptlib_source"] = _digest(app, page)
    for other in sorted(set(linked_pages(text_of(file), page))):
        if not contents.file(other) and Path(other).name != INDEX:
            LOG.info(f"{page} links to {other}, and there is no such page. The link is shown as words.")


def under_one_title(app: Sphinx, tree: nodes.document) -> None:
    """Sphinx would count a page's second title as another chapter, so it becomes a section of the first."""
    first, *others = [part for part in tree.children if isinstance(part, nodes.section)] or [tree]
    for section in others:
        tree.remove(section)
        first.append(section)


def outdated(app: Sphinx, env: Any, added: Collection[str], *_: object) -> list[str]:
    """The pages whose files are as they were, but which now read differently."""
    pages = [page for page in env.found_docs - set(added) if "conceptlib_source" in env.metadata.get(page, {})]
    return [page for page in pages if env.metadata[page]["conceptlib_source"] != _digest(app, page)]


def _digest(app: Sphinx, page: str) -> str:
    """The marking page is made from other pages, so it changes with any of them."""
    texts = [source_of(app, page)]
    if "marking_page(" in texts[0]:
        files = [Path(app.srcdir, "_toc.yml"), *sorted(Path(app.env.doc2path(page)).parent.glob("*.ipynb"))]
        texts += [file.read_text(encoding="utf-8") for file in files if file.exists()]
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def remove_dropped_pages(app: Sphinx) -> None:
    """Sphinx would leave a page that is no longer listed in the site, to be published with the rest."""
    site = Path(app.outdir)
    for copy in [file for file in (site / "_sources").rglob("*") if file.is_file()]:
        page = copy.relative_to(site / "_sources").as_posix().removesuffix(".txt").rpartition(".")[0]
        if page not in app.env.found_docs:
            copy.unlink()
            Path(app.builder.get_outfilename(page)).unlink(missing_ok=True)  # type: ignore[attr-defined]
