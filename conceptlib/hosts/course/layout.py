"""`conceptlib course`: chosen notebooks, their settings, and the engine as a wheel."""

import json
import re
import shutil
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.hosts.course.contents import ORIGINAL, Contents, Part, read_contents
from conceptlib.hosts.course.copying import copy_into, files_of, project_files
from conceptlib.hosts.course.passages import is_of_use
from conceptlib.hosts.course.refreshing import refresh

TEMPLATE = Path(__file__).with_name("template")
RENAMED = {"gitignore": ".gitignore", "publish.yml": ".github/workflows/publish.yml"}
UNCHANGED = [".github/actions", "LICENSE", "LICENSE-TEXT.md", "runtime.txt", "book/custom", "book/favicon.svg"]
UNCHANGED += ["book/references.bib"]
PRIVATE = ("book/marking-guide", "book/marking")
LONGEST_TITLE = 200


def lay_out_course(folder: Path, title: str | None, chapters: str | None) -> None:
    """It is made elsewhere first, so that the folder gets all of it or nothing."""
    book = read_contents(ORIGINAL)
    title = " ".join((book.title if title is None else title).split())
    if not 0 < len(title) <= LONGEST_TITLE or not title.isprintable():
        raise InputError(f"The title is {shown(title)}. Use from 1 to {LONGEST_TITLE} characters that can be printed.")
    numbers = chosen_numbers(chapters, len(book.numbers))
    with TemporaryDirectory() as scratch:
        draft = Path(scratch, "course")
        files = {Path(RENAMED.get(file.name, file.name)): file for file in TEMPLATE.iterdir()}
        files |= {file.relative_to(ORIGINAL): file for file in files_of(ORIGINAL / n for n in UNCHANGED).values()}
        files |= {Path(f"{page}.ipynb"): ORIGINAL / f"{page}.ipynb" for page in PRIVATE}
        copy_into(draft, files)
        settings = {
            "_config.yml": _config(title),
            "_toc.yml": _toc(_chosen(book, numbers), book),
            "requirements.txt": _requirements(_wheel(Path(scratch, "project"), draft / "wheels")),
        }
        for name, text in settings.items():
            (draft / name).write_text(text, encoding="utf-8")
        refresh(draft)
        copy_into(folder, files_of(draft.iterdir()))


def chosen_numbers(typed: str | None, count: int) -> list[int]:
    """The chapters in a list such as "1-5,13", in the order given."""
    if typed is None:
        return list(range(1, count + 1))
    numbers: list[int] = []
    for item in re.split(r"[\s,;]+", re.sub(r"\s*(?:[-–—]|\.\.|to)\s*", "-", typed.lower()).strip(" ,;")):
        ends = [int(end) for end in item.split("-")] if re.fullmatch(r"\d{1,9}(-\d{1,9})?", item) else None
        if not ends or ends[0] > ends[-1]:
            raise InputError(f"--chapters has {shown(item)}. Give numbers and rising ranges, as in 1-5,13.")
        if not 1 <= ends[0] <= ends[-1] <= count:
            raise InputError(f"--chapters has {item}, but the book's chapters are 1 to {count}.")
        numbers += range(ends[0], ends[-1] + 1)
    return list(dict.fromkeys(numbers))


def _chosen(book: Contents, numbers: Sequence[int]) -> Contents:
    """Those chapters, and then the other pages that have a use with them."""
    captions = {page: part.caption for part in book.parts for page in part.numbered}
    chapters = [list(book.numbers)[number - 1] for number in numbers]
    groups = [(caption, tuple(pages)) for caption, pages in groupby(chapters, captions.__getitem__)]
    numbered = tuple(Part(caption, pages, pages) for caption, pages in groups)
    course = replace(book, parts=numbered)
    public = [(part.caption, [p for p in part.pages if p not in PRIVATE]) for part in book.parts if not part.numbered]
    others = (Part(caption, tuple(p for p in pages if is_of_use(p, course)), ()) for caption, pages in public)
    return replace(book, parts=(*numbered, *others))


def _toc(course: Contents, book: Contents) -> str:
    lines = ["# Remove, reorder or add pages here, and nowhere else.", "format: jb-book", f"root: {course.root}"]
    lines.append("parts:")
    for part in course.parts:
        lines += [f"  - caption: {part.caption}", *["    numbered: 1"] * bool(part.numbered), "    chapters:"]
        lines += [f"      - file: {page}" for page in part.pages]
    lines += [
        "",
        "# The full book's other pages, any of which can be listed above. The two on marking show the answers.",
    ]
    lines += [f"#     - file: {page}" for page in book.pages if page not in course.pages]
    return "\n".join([*lines, ""])


def _config(title: str) -> str:
    """An instructor's notebook may print warnings, which the book's own must not."""
    text = (ORIGINAL / "_config.yml").read_text(encoding="utf-8").replace("stderr_output: warn", "stderr_output: show")
    text = text.replace("extra_footer: ", "extra_footer: Adapted from the book Bayesian Concept Learning. ")
    text = re.sub(r"(?m)^(  url:).*", r'\1 ""', text)
    return re.sub(r"(?m)^title:.*", lambda _: f"title: {json.dumps(title, ensure_ascii=False)}", text)


def _requirements(wheel: str) -> str:
    pins = [line for line in (ORIGINAL / "requirements.txt").read_text(encoding="utf-8").splitlines() if "==" in line]
    return "\n".join(["# Add any package that your own notebooks need.", f"./wheels/{wheel}", *pins, ""])


def _wheel(project: Path, folder: Path) -> str:
    """The course carries its engine, so that it needs no address for it and no later release can change it."""
    copy_into(project, project_files())
    (built,) = WheelBuilder(str(project)).build(directory=str(project / "dist"), versions=["standard"])
    folder.mkdir()
    return Path(shutil.move(built, folder)).name
