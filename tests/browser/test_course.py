"""An instructor's whole path: a course with a notebook and a question of their own, three students, and their marks."""

import gzip
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
import yaml
from book_pages import ROOT
from browsing import Visits, serve, wait_until_live
from handing_in import choose, gradebook_of, press, retype, saved, wait_for_class
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect
from pypdf import PdfReader

from conceptlib.exercises.chapters.homework import predict
from conceptlib.homework import sheet
from conceptlib.hosts.command import main

pytestmark = pytest.mark.xdist_group("course")

TITLE = "Minds & <Machines>"
PLAIN = "%matplotlib inline\nimport warnings\nimport matplotlib.pyplot as plt\nwarnings.warn('a')\nplt.plot([1, 3, 2])"


def run(folder, *command, **variables):
    done = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def make(folder, *targets):
    """With the packages that the tests have, in place of the course's own `.venv`."""
    own = ["-o", ".venv/installed", f"BIN={Path(sys.executable).parent}", "INSTALL=true"]
    run(folder, "make", *own, *targets, BOOK_REPOSITORY_URL="https://github.com/example/minds", MAKEFLAGS="")


def add_cells(file, place, *cells):
    notebook = nbformat.read(file, 4)
    notebook.cells[place:place] = cells
    nbformat.write(notebook, file)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """The question is the one that the instructor's page gives."""
    folder = tmp_path_factory.mktemp("instructor") / "minds"
    main(["course", str(folder), "--title", TITLE, "--chapters", "1-5,13"])
    mine = [new_markdown_cell("### After [chapter 13](do-people-do-this.ipynb)"), new_code_cell(PLAIN)]
    mine.append(new_markdown_cell("# Results\n\n# Discussion"))
    nbformat.write(new_notebook(cells=mine), folder / "book/my_notes.ipynb")
    toc = (folder / "_toc.yml").read_text()
    toc = toc.replace("book/rules-and-ranges\n", "book/rules-and-ranges\n      - file: book/my_notes\n")
    (folder / "_toc.yml").write_text(re.sub(".*book/(library|differences|your-own-explorer)\n", "", toc))
    how_to = (ROOT / "book/instructors.md").read_text(encoding="utf-8").partition("### Add a question")[2]
    question, box, key = re.findall(r"```\w+\n(.*?)```", how_to, re.DOTALL)[:3]
    add_cells(folder / "book/homework.ipynb", -2, new_markdown_cell(question), new_code_cell(box))
    add_cells(
        folder / "book/marking-guide.ipynb", -1, new_markdown_cell("## 7\n\nBy *sheer size*."), new_code_cell(key)
    )
    # What an earlier build left, when the guide was listed.
    for stale in ("book/marking-guide.html", "_sources/book/marking-guide.ipynb"):
        (folder / "_build/html" / stale).parent.mkdir(parents=True)
        (folder / "_build/html" / stale).write_text("Common mistake")
    make(folder, "book", "marking-site")
    return folder


def test_the_site_has_the_title_the_numbers_and_the_instructors_notebook(course):
    pages = {file.stem: file.read_text(encoding="utf-8") for file in course.glob("_build/html/book/*.html")}
    assert "<h1>Minds &amp; &lt;Machines&gt;" in pages["welcome"]
    assert [name for name, html in pages.items() if "<Machines>" in html] == []
    assert re.search(r'<h1><span class="section-number">6\. </span>My notes.*<img alt=', pages["my_notes"], re.DOTALL)
    numbers = re.findall(
        r'href="do-people-do-this.html[^>]*>(?:<span[^>]*>)?(?i:chapter\s)?(\d+)', "".join(pages.values())
    )
    assert len(numbers) > 20
    assert set(numbers) == {"7"}
    links = {name for html in pages.values() for name in re.findall(r'href="([\w-]+)\.html', html)}
    assert links <= set(pages)


def test_no_file_of_the_site_or_for_colab_has_an_answer(course):
    def given_away(folder):
        files = [file for file in folder.rglob("*") if file.is_file() and "runtime-" not in str(file)]
        data = b"".join(gzip.decompress(f.read_bytes()) if f.suffix == ".pack" else f.read_bytes() for f in files)
        secrets = ["with_y / total", "homework/answers.pyc", "homework/fits.pyc", "One for the sizes", "sheer size"]
        return [secret.encode() in data for secret in secrets] + [any("marking-guide" in file.name for file in files)]

    assert all(given_away(course / "_build/marking/_build/html"))
    assert not any(given_away(course / "_build/html") + given_away(course / "_build/colab"))


def test_the_workflow_gives_colab_a_branch_that_installs_the_courses_wheel(course, tmp_path):
    run(course, "git", "init", "--bare", tmp_path / "remote")
    run(course, "git", "init")
    run(course, "git", "remote", "add", "origin", tmp_path / "remote")
    (step,) = yaml.safe_load((course / ".github/actions/colab/action.yml").read_text())["runs"]["steps"]
    run(course, "bash", "-ec", step["run"], RUNNER_TEMP=str(tmp_path))
    notebook = json.loads(run(tmp_path / "remote", "git", "show", "colab-notebooks:book/homework.ipynb"))
    (wheel,) = re.findall("pip install --quiet /content/course/(.+)", "".join(notebook["cells"][0]["source"]))
    assert (course / wheel).is_file()


def hand_in(page, name, seed, code, slip=1):
    """Answers 1(c), worked from the sheet, 2(a) and the instructor's own question."""
    wait_until_live(page)
    retype(page.get_by_label("Your seed"), seed)
    broad, narrow, interval, _ = sheet(seed).prior.values()
    retype(page.locator("#answer-1c input"), f"{(broad + interval) / (broad + narrow + interval):.3}")
    box = page.locator('[data-exercise="homework-predict"]')
    box.scroll_into_view_if_needed()
    box.locator(".cm-content").press("Control+a")
    page.keyboard.insert_text(code)
    given = page.locator("#answer-7a .cl-given")
    expect(given).to_contain_text(f"For seed {seed}:")
    small, large, n = re.findall(r"= (\d+)", given.inner_text())
    retype(page.locator("#answer-7a input"), f"{slip} * {large}^{n} / ({small}^{n} + {large}^{n})")
    retype(page.locator("#answer-7a textarea"), f"{name} says: size.")
    retype(page.get_by_label("Your name"), name)
    expect(page.locator("[data-hand-in]")).to_contain_text("3 of the 12 parts, which have 30 marks")
    return saved(page, "Save the file to hand in")


def test_three_students_hand_in_and_are_marked(course, browser):
    mistake = next(iter(predict.mistakes))
    students = [("Ada", "1815", predict.solution), ("Bo", "b2", predict.solution, 0.9)]
    students.append(("Cy", "c3", predict.mistaken_code(mistake)))
    files = {}
    with serve(course / "_build/html") as site, Visits(browser, site) as visits:
        page = visits.open("book/homework.html")
        for student in students:
            page.evaluate("localStorage.clear()")  # One browser stands for three.
            page.goto(f"{site}book/homework.html")
            files[f"{student[0]}.json"] = hand_in(page, *student)
        page.locator('[data-exercise="homework-predict"]').get_by_role("button", name="Check").click()
        expect(page.locator(".cl-verdict")).to_contain_text(mistake)
    with serve(course / "_build/marking/_build/html") as site, Visits(browser, site) as visits:
        page = visits.open("book/marking.html")
        choose(page, "Open files or a zip", files)
        wait_for_class(page, "3 students, with 3 answers for you to mark")
        press(page, "Next to mark")
        expect(page.locator(".cl-answer-view")).to_contain_text(mistake)
        page.keyboard.type("3\n")
        expect(page.locator(".cl-answer-view .cl-pair > div")).to_contain_text(["Ada says: size.", "By sheer size."])
        page.keyboard.type("1\n1\n0\n")
        book = gradebook_of(page)
    parts = ["part 1c", "part 2a", "part 7a", "total"]
    assert {name: [row[part] for part in parts] for name, row in book.items()} == {
        "Ada": ["1", "4", "3", "8"],
        "Bo": ["1", "4", "1", "6"],
        "Cy": ["1", "3", "2", "6"],
    }


def test_the_pdf_has_contents_that_lead_to_pages_with_maths_and_pictures(course, tmp_path):
    (tmp_path / "_build").symlink_to(course / "_build")
    (tmp_path / "_config.yml").symlink_to(course / "_config.yml")
    chapters = [{"file": "book/suspicious-coincidences"}, {"file": "book/your-work"}, {"file": "book/my_notes"}]
    (tmp_path / "_toc.yml").write_text(yaml.dump({"root": "book/welcome", "chapters": chapters}))
    run(tmp_path, sys.executable, "-c", "from conceptlib.hosts.command import main; main(['pdf'])")
    book = PdfReader(tmp_path / "_build/book.pdf")
    front = book.pages[0].extract_text()
    assert (front.count(TITLE), "Your work" in front) == (2, False)
    start, last = (int(re.search(rf"{title}\s+(\d+)", front)[1]) for title in ("coincidences", "My notes"))
    assert last == len(book.pages) - 1
    assert [sheet.extract_text().split()[0] for sheet in book.pages[1:]] == [str(n + 1) for n in range(last)]
    assert "My notes" in book.pages[last].extract_text()
    assert book.pages[last].images
    chapter = "".join(sheet.extract_text() for sheet in book.pages[start:last])
    assert ("∏" in chapter, "\\prod" in chapter, "Even numbers, or multiples of 10?" in chapter) == (True, False, True)
    links = [link.get_object()["/Dest"][0] for link in book.pages[0]["/Annots"]]
    assert [book.get_page_number(link.get_object()) for link in links] == [1, start, last]
