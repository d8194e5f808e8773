"""Pages follow the contents: references, marked passages, the glossary and the first page."""

import re
from dataclasses import replace

import nbformat
import pytest
from book_pages import CHAPTERS, PAGES, ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell

from conceptlib import InputError
from conceptlib.hosts.course.contents import Part, read_contents, read_notebook, text_of
from conceptlib.hosts.course.following import follow_markdown, follow_notebook
from conceptlib.hosts.course.refreshing import refresh

BOOK = read_contents(ROOT)
FILES = {page: BOOK.file(page) for page in BOOK.pages}
NOTEBOOKS = {page: read_notebook(file) for page, file in FILES.items() if file.suffix == ".ipynb"}
OTHERS = [name for name in PAGES[1:] if name not in CHAPTERS]


def course(*chapters, others=OTHERS):
    numbered = tuple(f"book/{CHAPTERS[each - 1] if isinstance(each, int) else each}" for each in chapters)
    return replace(BOOK, parts=(Part("", numbered, numbered), Part("", tuple(f"book/{n}" for n in others), ())))


def words(page, contents):
    if page not in NOTEBOOKS:
        return follow_markdown(text_of(FILES[page]), page, contents)
    cells = follow_notebook(NOTEBOOKS[page], page, contents).cells
    return "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


@pytest.mark.parametrize("page", BOOK.pages)
def test_the_full_book_is_as_written_and_has_no_number_that_cannot_follow(page):
    text = text_of(FILES[page])
    assert words(page, BOOK) == text
    assert '"conceptlib": {' not in FILES[page].read_text(encoding="utf-8"), "A link or a number was wrong as written."
    loose = re.sub(
        r"\[[^\]]+\]\([^)]+\)|[\d, toand]+<!-- chapters.+?-->|^\*\*Chapter \d+|--chapters", "", text, flags=re.M
    )
    assert re.findall(r"(?i)chapters?(?:\s|&nbsp;)\d+|the (?:next|previous|last) chapter", loose) == []
    marked = " ".join(re.findall("<!-- (?:needs|chapters): (.+?) -->", text)).split()
    assert set(marked) - {"or", *PAGES} == set()


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[Chapter 13](do-people-do-this.ipynb#A-b)", "[Chapter 3](do-people-do-this.ipynb#A-b)"),
        ("[chapter&nbsp;2](suspicious-coincidences.ipynb)", "[chapter&nbsp;1](suspicious-coincidences.ipynb)"),
        ("in [chapter 10](outliers.ipynb).", "in the full book's chapter “Outliers”."),
        ("[Chapter 10](outliers.ipynb) asks", "The full book's chapter “Outliers” asks"),
        ("see [the odd ones](outliers.ipynb#In-the-plane)", "see the odd ones"),
        ("[The next chapter](do-people-do-this.ipynb)", "[The next chapter](do-people-do-this.ipynb)"),
        ("[The next chapter](suspicious-coincidences.ipynb)", "[Chapter 1](suspicious-coincidences.ipynb)"),
        ("[the first chapter](examples-alone.ipynb)", "[the first chapter](suspicious-coincidences.ipynb)"),
        ("[chapter 4](homework.ipynb)", "[the chapter “Homework”](homework.ipynb)"),
        ('<a href="outliers.html#v=1&amp;at=a">this</a>', "this"),
        ("Chapters 1 and 2<!-- chapters: outliers rules-and-ranges -->", "Chapter 2"),
        ("chapters 1 to 9<!-- chapters: do-people-do-this suspicious-coincidences -->", "chapters 1 and 3"),
        ("in chapters 10 to 12<!-- chapters: outliers -->", "in chapters of the full book"),
        ("`[chapter 10](outliers.ipynb)`", None),
        ("```\n# [chapter 10](outliers.ipynb)\n```", None),
        ("```{note}\n[a](outliers.ipynb)\n```\n[b](outliers.ipynb)\n```\nc\n```", "```{note}\na\n```\nb\n```\nc\n```"),
        ("[chapter 10](https://example.org/outliers.ipynb) ![a](outliers.md)", None),
        ("a\nb <!-- needs: outliers -->\nc <!-- needs: outliers or homework -->", "a\nc "),
        ("## A\n<!-- needs: outliers -->\n\nb\n\n### C\n\nd\n\n## E\n\nf", "## E\n\nf"),
    ],
)
def test_each_form_of_reference(written, shown):
    followed = follow_markdown(written, "book/rules-and-ranges", course(2, 5, 13))
    assert re.sub("<!--.*?-->", "", followed) == (shown or written)


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 13), min_size=1, unique=True), st.lists(st.sampled_from(OTHERS), unique=True))
def test_any_course_has_only_right_numbers_and_live_links_and_can_be_undone(chapters, others):
    contents, names = course(*chapters, others=others), [CHAPTERS[number - 1] for number in chapters]
    for page in contents.pages:
        text = re.sub("`.+?`", "", words(page, contents))
        assert set(re.findall(r"\]\(([\w-]+)\.(?:ipynb|md)", text)) <= {*names, *others, "welcome", "00-contents"}
        for number, name in re.findall(r"\[(?:[Cc]hapter(?: |&nbsp;))?(\d+)\]\(([\w-]+)", text):
            assert names[int(number) - 1] == name
        if page in NOTEBOOKS:
            assert follow_notebook(follow_notebook(NOTEBOOKS[page], page, contents), page, BOOK) == NOTEBOOKS[page]


def test_the_first_page_lists_the_chapters_in_their_order_with_an_instructors_own():
    rows = re.findall(r"^\| (\[.*?) \|", re.sub("<!--.*?-->", "", words(BOOK.root, course(13, "mine", 1, 2))), re.M)
    assert [re.sub(r"\(.*?\)", "", row) for row in rows] == ["[1], people", "[2]", "[3] and [4], the number game"]


def test_the_glossary_keeps_what_the_chapters_define_or_use():
    def terms(contents):
        return {term.lower() for term in re.findall(r"^(.+)\n: ", words("book/glossary", contents), re.M)}

    assert {"inlier", "posterior", "size principle"} <= terms(BOOK)
    assert {"inlier", "posterior", "size principle"} & terms(course(6)) == {"posterior", "size principle"}


def test_a_lecture_its_plan_and_the_homework_lose_an_absent_chapter():
    pages = ["book/lecture-levels-and-words", "book/lesson-plans", "book/homework", "book/marking-guide"]
    headings = [
        [re.search("(?m)^#.*(pogs|Learning a word)", words(page, contents)) for page in pages]
        for contents in (BOOK, course(*range(1, 8), 9))
    ]
    assert all(headings[0])
    assert not any(headings[1])


def test_what_an_instructor_writes_beside_a_section_that_is_left_out_stays():
    page, short = "book/homework", course(1, 2, 3, 4, 5)
    notebook = follow_notebook(NOTEBOOKS[page], page, short)
    at = [cell.id for cell in notebook.cells].index("hand-in")
    notebook.cells[at].source = "My own ending, with no heading."
    notebook.cells[at:at] = [new_markdown_cell("**(e)** Mine."), new_code_cell("mine")]
    assert [cell.source for cell in follow_notebook(notebook, page, short).cells] == [c.source for c in notebook.cells]
    assert len(follow_notebook(notebook, page, BOOK).cells) == len(NOTEBOOKS[page].cells) + 2


@pytest.mark.parametrize(
    ("listed", "said"),
    [
        ("chapters:\n- file: book/typo", "lists book/typo"),
        ("chapters:\n- book/mine", 'like "- file: book/name"'),
        ("chapters: [", "_toc.yml cannot be read"),
        ("chapters:\n- file: book/broken.ipynb", "broken.ipynb cannot be read as a notebook"),
    ],
)
def test_a_slip_in_the_contents_is_named(tmp_path, listed, said):
    (tmp_path / "book").mkdir()
    nbformat.write(NOTEBOOKS[BOOK.root], tmp_path / "book/welcome.ipynb")
    (tmp_path / "book/broken.ipynb").write_text("{")
    (tmp_path / "_config.yml").write_text("title: Mine")
    (tmp_path / "_toc.yml").write_text(f"root: book/welcome\n{listed}")
    with pytest.raises(InputError, match=said):
        refresh(tmp_path)
