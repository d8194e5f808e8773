import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
from book_pages import CHAPTERS, PAGES, ROOT
from sphinx_external_toc.parsing import parse_toc_yaml

from conceptlib.hosts import command
from conceptlib.hosts.command import main
from conceptlib.hosts.course.contents import read_contents, text_of
from conceptlib.hosts.course.layout import chosen_numbers

TITLE = 'Minds & <b>"Machines"</b>: \\1 #1'


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("courses") / "my course"
    main(["course", str(folder), "--title", TITLE, "--chapters", "1-5,", "13"])
    return folder


def test_a_course_has_its_notebooks_and_settings_and_no_source(course):
    contents = read_contents(course)
    assert (contents.title, list(contents.numbers)) == (TITLE, [f"book/{n}" for n in [*CHAPTERS[:5], CHAPTERS[12]]])
    assert [file.name for file in course.rglob("*.py")] == ["pets.py"]
    assert {file.stem for file in course.glob("book/*")} & set(CHAPTERS[5:12]) == set()
    assert {"book/marking", "book/marking-guide", "book/lecture-levels-and-words"} & set(contents.pages) == set()
    assert "Chapter 6: [Do people do this?]" in text_of(course / "book/00-contents.ipynb")
    assert "**Chapter 6.**" in text_of(course / "book/do-people-do-this.ipynb")
    (workflow,) = course.glob(".github/workflows/*")
    assert re.findall("run: (.*)", workflow.read_text()) == ["make book"]
    assert (course / (course / "requirements.txt").read_text().splitlines()[1]).is_file()


def test_a_page_that_is_listed_again_comes_back_with_every_reference_to_it(course, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(course, tmp_path / "copy"))
    for name in ("_toc.yml", "_config.yml"):
        shutil.copy(ROOT / name, name)
    main(["refresh"])
    for file in (ROOT / "book").glob("*.ipynb"):
        assert json.loads(Path("book", file.name).read_bytes()) == json.loads(file.read_bytes()), file.name


@pytest.mark.parametrize("typed", ["1-3,13", "1 – 3; 13", " 1 TO 3 13,", "1..3, 2, 13", "01,2-3,13-13"])
def test_chapters_may_be_typed_in_any_usual_way(typed):
    assert chosen_numbers(typed, 13) == [1, 2, 3, 13]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--chapters", "1-99"], "1-99, but the book's chapters are 1 to"),
        (["--chapters", "0"], "0, but the book's chapters are 1 to"),
        (["--chapters", "5-1"], "rising ranges"),
        (["--chapters", "one"], "'one'"),
        (["--chapters", ""], "Give numbers"),
        (["--title", " "], "The title is"),
    ],
)
def test_a_bad_option_writes_nothing(tmp_path, capsys, options, said):
    with pytest.raises(SystemExit, match="1"):
        main(["course", str(tmp_path / "new"), *options])
    assert said in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_wheel_lays_out_a_course_and_the_whole_project(course, tmp_path):
    zipfile.ZipFile(next(course.glob("wheels/*.whl"))).extractall(tmp_path / "installed")
    program = "from conceptlib.hosts import command; print(command.__file__); command.main(['new', 'my book'])"
    program += "; command.main(['course', 'another', '--chapters', '13,8'])"
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "installed")}}
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True, **outside).stdout
    assert said.startswith(str(tmp_path / "installed"))

    assert list(read_contents(tmp_path / "another").numbers) == ["book/do-people-do-this", "book/learning-words"]
    copy = tmp_path / "my book"
    assert {file.stem for file in (copy / "book").iterdir()} >= set(PAGES)
    for name in [
        "Makefile",
        "_config.yml",
        "requirements.txt",
        ".github/workflows/book.yml",
        "conceptlib/hosts/web/page.js",
    ]:
        assert (copy / name).read_bytes() == (ROOT / name).read_bytes()
    assert not list(copy.rglob("node_modules"))


@pytest.mark.parametrize(("kind", "name"), [("new", "README.md"), ("new", "book"), ("course", "_toc.yml")])
def test_nothing_is_written_if_a_file_is_in_the_way(tmp_path, capsys, kind, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match="1"):
        main([kind, str(tmp_path)])
    assert name in capsys.readouterr().err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "mine")]


def test_other_files_in_the_folder_are_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    main(["new", str(tmp_path)])
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert (tmp_path / "_toc.yml").exists()


@pytest.fixture
def home():
    """An empty folder, used as an ordinary user, since root can write to a read-only one."""
    if sys.platform == "win32":
        pytest.skip("Windows ignores a folder's mode.")
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.seteuid(user)


@pytest.mark.parametrize("locked", [".", "book", "docs"])
def test_nothing_is_left_if_a_folder_is_read_only(home, monkeypatch, capsys, locked):
    # That user may be unable to read the checkout.
    (home / "source").write_text("text")
    names = ["README.md", "book/custom/pets.py", "conceptlib/checks.py", "docs/links.md", "tools/outputs.py"]
    monkeypatch.setattr(command, "project_files", lambda: {Path(name): home / "source" for name in names})
    (home / "copy" / locked).mkdir(mode=0o555, parents=True)
    before = set(home.rglob("*"))
    with pytest.raises(SystemExit, match="1"):
        main(["new", str(home / "copy")])
    assert "Permission denied" in capsys.readouterr().err
    assert set(home.rglob("*")) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a process's files.")
def test_nothing_is_left_if_the_disk_refuses_a_large_file(tmp_path):
    program = "import resource as r, conceptlib.hosts.command as c; r.setrlimit(r.RLIMIT_FSIZE, (9999, 9999)); c.main()"
    run = subprocess.run([sys.executable, "-B", "-c", program, "new", tmp_path / "a" / "b"], capture_output=True)
    assert b"File too large" in run.stderr
    assert list(tmp_path.iterdir()) == []


def test_deleting_the_lines_of_a_whole_part_needs_no_other_edit(course, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(course, tmp_path / "copy"))
    toc = Path("_toc.yml")
    toc.write_text(re.sub(f"(?m)^ .*({'|'.join(CHAPTERS[:5])})\n", "", toc.read_text()))
    main(["refresh"])
    assert "book/do-people-do-this" in parse_toc_yaml(toc)
    index = text_of(Path("book/00-contents.ipynb"))
    assert ("Chapter 1: [Do people" in index, "## The number game" in index) == (True, False)
