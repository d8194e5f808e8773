"""Which pages a book has, in what order and under which numbers, as its `_toc.yml` says."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import nbformat
import yaml
from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin

from conceptlib.errors import InputError

PACKAGE = Path(__file__).parents[2]
ORIGINAL = PACKAGE.parent if (PACKAGE.parent / "_toc.yml").exists() else PACKAGE.with_name("conceptlib_book")
"""The full book. A checkout has it around this package, and a wheel carries it in a folder alongside."""
SUFFIXES = (".ipynb", ".md", ".rst")


@dataclass(frozen=True)
class Part:
    """Pages under one caption. A page is known by its path from the book's folder, without its suffix."""

    caption: str
    pages: tuple[str, ...]
    numbered: tuple[str, ...]


@dataclass(frozen=True)
class Contents:
    """A book's title, its first page and its parts.

    Attributes:
        built: The pages that can be linked to, if only some are being built.
    """

    folder: Path
    title: str
    root: str
    parts: tuple[Part, ...]
    built: frozenset[str] | None = None

    @cached_property
    def pages(self) -> list[str]:
        """All of them, in order."""
        return [self.root, *(page for part in self.parts for page in part.pages)]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The number of each chapter."""
        chapters = (page for part in self.parts for page in part.numbered)
        return {page: number for number, page in enumerate(chapters, 1)}

    def links_to(self, page: str) -> bool:
        """Whether a link to the page would lead anywhere."""
        return page in (self.pages if self.built is None else self.built)

    def file(self, page: str) -> Path | None:
        """The page's file, or else the full book's."""
        places = (folder / f"{page}{suffix}" for folder in (self.folder, ORIGINAL) for suffix in SUFFIXES)
        return next(filter(Path.is_file, places), None)

    def title_of(self, page: str) -> str:
        """Its first heading, as Markdown."""
        return ((file := self.file(page)) and title_in(text_of(file))) or title_from_name(page)


@lru_cache
def title_in(markdown: str) -> str:
    """Its first heading, if that is a title."""
    tokens = MarkdownIt().use(front_matter_plugin).parse(markdown)
    headings = ((opening.tag, words.content) for opening, words in pairwise(tokens) if opening.type == "heading_open")
    level, text = next(headings, ("", ""))
    return " ".join(text.partition("<!--")[0].split()) if level == "h1" else ""


def title_from_name(page: str) -> str:
    """For a page that has no heading."""
    words = re.sub("[-_]+", " ", Path(page).name).strip()
    return words[:1].upper() + words[1:]


def text_of(file: Path) -> str:
    """A page's Markdown."""
    if file.suffix != ".ipynb":
        return file.read_text(encoding="utf-8-sig")
    return "\n\n".join(cell.source for cell in read_notebook(file).cells if cell.cell_type == "markdown")


def read_notebook(file: Path) -> Any:
    """The notebook, or an error that names its file."""
    try:
        return nbformat.reads(file.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise InputError(f"{file} cannot be read as a notebook. {str(error).splitlines()[0]}") from None


def page_of(path: str) -> str:
    """The path without a page's suffix. Any other dot is part of the name."""
    return path.rpartition(".")[0] if path.endswith(SUFFIXES) else path


def read_contents(folder: Path, toc: str | Path = "_toc.yml") -> Contents:
    """The contents of the book in this folder."""
    listed, title = _yaml(folder / toc), _yaml(folder / "_config.yml").get("title", "")
    try:
        usual = listed.get("defaults", {}) | listed.get("options", {})
        parts = [_part(folder, usual | part) for part in listed.get("parts", [listed])]
        return Contents(folder, str(title), page_of(listed["root"]), tuple(part for part in parts if part.pages))
    except (AttributeError, KeyError, TypeError):
        raise InputError(f'{folder / toc} needs a "root", and each page on a line like "- file: book/name".') from None


def _yaml(file: Path) -> Any:
    try:
        return yaml.safe_load(file.read_bytes()) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{file} cannot be read. {error}") from None


def _part(folder: Path, part: Mapping[str, Any]) -> Part:
    entries = part.get("chapters") or part.get("sections") or []
    pages = tuple(page for entry in entries for page in _with_sections(folder, entry))
    top = tuple(page for entry in entries for page in _named(folder, entry))
    return Part(str(part.get("caption", "")), pages, top if part.get("numbered") else ())


def _named(folder: Path, entry: Mapping[str, Any]) -> list[str]:
    if "glob" in entry:
        files = (file for suffix in SUFFIXES for file in folder.glob(entry["glob"] + suffix))
        return sorted(page_of(file.relative_to(folder).as_posix()) for file in files)
    return [] if "url" in entry else [page_of(entry["file"])]


def _with_sections(folder: Path, entry: Mapping[str, Any]) -> Iterator[str]:
    yield from _named(folder, entry)
    for section in entry.get("sections", ()):
        yield from _with_sections(folder, section)
