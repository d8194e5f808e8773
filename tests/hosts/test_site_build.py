"""Small books, built with this one's settings."""

import os
import re
import shutil
import sys
from types import SimpleNamespace

import nbformat
import pytest
from book_pages import ROOT
from building import jupyter_book

pytestmark = pytest.mark.xdist_group("site-build")

SHOW = "import conceptlib as cl\nfrom conceptlib.explorers.welcome import number_game\ncl.show(number_game, id='game')"
PLOT = "import matplotlib.pyplot as plt\ncl.use_style()\nplt.plot([1, 2])\nplt.show()"
BOX = "cl.answer_box('7a', 1, numbers='starter')"
MATHS = "$a < b$ and $\\wrong$\n\n$$\nc = d\n$$ (named)\n\n`\\(e\\)`"
FILLERS = ["x", "y", "m", "n"]  # Sphinx reads in parallel only when there are six pages, which it sorts and halves.


def write_notebook(folder, name, text, *cells):
    """Each run of it leaves in book/ran its name, and the process that started it."""
    cells = [f"import os\nwith open('ran', 'a') as file: print('{name}', os.getppid(), file=file)", *cells]
    parts = [nbformat.v4.new_markdown_cell(f"# {name}\n\n{text}"), *map(nbformat.v4.new_code_cell, cells)]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=parts, metadata=kernel), folder / f"book/{name}.ipynb")


def lay_out(folder, *cells):
    (folder / "book").mkdir()
    for name in ("_config.yml", "book/references.bib", "book/favicon.svg"):
        shutil.copy(ROOT / name, folder / name)
    shutil.copytree(ROOT / "book/custom", folder / "book/custom")
    chapters = "".join(f"- file: book/{name}\n" for name in ["notes", *FILLERS])
    (folder / "_toc.yml").write_text(f"format: jb-book\nroot: book/page\nchapters:\n{chapters}")
    write_notebook(folder, "page", MATHS, *cells)
    # With the answers and those files, the book's compiled engine serves.
    write_notebook(folder, "notes", "$\\theta$ as in [chapter 9](n.md)", "import conceptlib.homework.answers")
    for name in FILLERS:
        (folder / f"book/{name}.md").write_text(f"# {name}\n\n[a slip](absent.md)\n\n<div data-work></div>\n")
    return folder


def build(folder, *options, **variables):
    (folder / "book/ran").write_text("")
    failed = jupyter_book(folder, ["build", ".", *options], variables, folder / "said")
    return SimpleNamespace(
        failed=failed,
        said=(folder / "said").read_text(encoding="utf-8"),
        ran=dict(map(str.split, (folder / "book/ran").read_text().splitlines())),
        pages={page.stem: page.read_text(encoding="utf-8") for page in folder.glob("_build/html/book/*.html")},
        colab={file.stem: nbformat.read(file, 4) for file in folder.glob("_build/colab/book/*")},
        stills={file.name for file in folder.glob("_build/html/_images/*")},
    )


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """A first build with a public address. Then another with none, after an edit and `jupyter-book clean --html`."""
    folder = lay_out(tmp_path_factory.mktemp("book"), SHOW, SHOW, PLOT, BOX)
    first = build(folder, BOOK_REPOSITORY_URL="https://github.com/example/concepts")
    assert not first.failed, first.said
    shutil.rmtree(folder / "_build/html")
    write_notebook(folder, "notes", "Edited.", "import conceptlib.homework.answers")
    return first, build(folder, BOOK_REPOSITORY_URL="")


def test_only_a_public_address_adds_the_buttons(builds):
    public, private = (done.pages["page"] for done in builds)
    assert "https://mybinder.org/v2/gh/example/concepts/main?urlpath=lab/tree/book/page.ipynb" in public
    assert 'href="https://github.com/example/concepts"' in public
    assert "mybinder" not in private
    assert "github.com" not in private


def test_a_public_book_has_notebooks_for_colab_that_install_the_library(builds):
    public, private = builds
    address = "https://colab.research.google.com/github/example/concepts/blob/colab-notebooks/book/page.ipynb"
    assert address in public.pages["page"]
    assert "colab.research" not in public.pages["x"] + private.pages["page"]
    assert (sorted(public.colab), private.colab) == (["notes", "page"], {})
    first, title, *_ = public.colab["page"].cells
    assert "https://github.com/example/concepts /content/course\n%pip install --quiet /content/course\n" in first.source
    assert title.source.startswith("# page")


def test_a_markdown_page_is_told_of_a_link_to_no_page(builds):
    assert "book/x links to book/absent, and there is no such page" in builds[0].said


def test_the_list_of_work_has_a_part_whatever_its_captions_say(builds):
    assert 'data-task="answer:7a"' in builds[0].pages["x"]


def test_a_repeated_id_and_a_wrong_formula_are_the_only_warnings(builds):
    assert builds[0].said.count("WARNING: ") == 2, builds[0].said
    assert 'The id "game" is used twice' in builds[0].said
    assert builds[0].said.count("This formula cannot be set: \\wrong: Undefined control sequence") == 1


def test_formulas_arrive_set_with_only_their_own_styles(builds):
    page, notes = builds[0].pages["page"], builds[0].pages["notes"]
    assert "<mi>a</mi><mo>&lt;</mo><mi>b</mi>" in page
    assert 'display="block"><mi>c</mi><mo>=</mo><mi>d</mi>' in page
    assert "\\(e\\)" in page
    assert not re.search('<script[^<]* src="[^"]*mathjax', page, re.IGNORECASE)
    theta = f"mjx-c.mjx-c{ord('𝜃'):X}"
    assert theta in notes
    assert theta not in page


def test_a_page_asks_for_the_themes_files_joined(builds):
    asked = re.findall(r'<(?:script|link)[^>]* (?:src|href)="[^"]*/([^"/?]+\.(?:css|js))', builds[0].pages["notes"])
    assert sorted(asked) == ["page.css", "page.js", "theme-last.js", "theme.css", "theme.js"]


def test_only_an_edited_notebook_runs_again(builds):
    assert [sorted(done.ran) for done in builds] == [["notes", "page"], ["notes"]]
    assert "Edited." in builds[1].pages["notes"]


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="It takes Linux and two cores.")
def test_notebooks_run_side_by_side(builds):
    assert len(set(builds[0].ran.values())) == 2


def test_figures_outlast_the_cleaning_of_the_html(builds):
    for done in builds:
        shown = set(re.findall(r'="\.\./_images/([^"]+)"', done.pages["page"]))
        assert len(shown) == 4
        assert shown == done.stills


def test_a_cell_that_fails_is_shown(tmp_path):
    done = build(lay_out(tmp_path, "int('many')"))
    assert done.failed
    assert "invalid literal for int()" in done.said


def test_a_widget_that_needs_a_cell_that_draws_fails_the_build(tmp_path):
    draws = "import matplotlib.pyplot as plt\nheights = plt.hist([1, 2, 2])[0]"
    widget = "import conceptlib as cl\ncl.interact(lambda scale: scale * heights, id='scaled', scale=(1, 5))"
    folder = lay_out(tmp_path)
    write_notebook(folder, "page", "", draws, widget)
    done = build(folder, "--warningiserror")
    assert done.failed
    assert '"scaled" cannot be live on the site' in done.said
    assert "That one begins 'import matplotlib.pyplot as plt'" in done.said


@pytest.mark.parametrize("builder", ["latex", "singlehtml"])
def test_a_builder_that_would_lose_the_explorers_refuses_at_once(tmp_path, builder):
    done = build(lay_out(tmp_path), "--builder", builder, CONCEPTLIB_CACHE=str(tmp_path / "cache"))
    assert done.failed
    assert f"cannot be built as {builder}" in done.said
    assert not done.ran
    assert not (tmp_path / "cache").exists()


def test_a_build_without_node_says_so(tmp_path):
    done = build(lay_out(tmp_path), PATH=str(tmp_path), CONCEPTLIB_CACHE=str(tmp_path / "cache"))
    assert done.failed
    assert "needs Node.js 20 or later" in done.said
