"""Plain ipywidgets, published by MyST-NB with the book's settings from a notebook that it runs."""

import io

import nbformat
import pytest
import yaml
from book_pages import ROOT
from bs4 import BeautifulSoup
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

pytestmark = pytest.mark.xdist_group("stock-widgets")

MOVES = " It moves when you run this notebook in Jupyter."
CELLS = {
    "imports": "import ipywidgets as w\nimport matplotlib.pyplot as plt",
    "call": "def f(n=3, loud=True):\n    print('n is', n)\n    return n * n\nw.interact(f, n=(0, 9))",
    "figure": "@w.interact(kind=['line', 'dots'], k=(0.0, 0.5))\ndef g(kind, k):\n    plt.plot([0, k])\n    plt.show()",
    "wired": """
out, hidden = w.Output(), w.Label("unseen", layout={"display": "none"})
with out:
    print("<i>printed</i>")
    display(w.Label("inner"))
controls = [w.IntRangeSlider(value=(2, 5), description="<b>n</b>:"), w.Checkbox(False, description="Strong")]
rest = [w.Password("secret"), w.Label("<script>1</script>"), w.HTML("<em>marked</em>"), hidden, out]
w.VBox([w.HBox(controls), *rest])
""",
    "apart": "display(w.Text('a & b', description='Word'), w.Tab([w.Label('front'), w.Label('back')]))\nf",
    "image": "import io\npng = io.BytesIO()\nplt.imsave(png, [[0, 1]])\nw.Image(value=png.getvalue())",
    "lost": "display({'application/vnd.jupyter.widget-view+json': {'model_id': '0'}, 'text/plain': 'VBox'}, raw=True)",
    "manual": "w.interact_manual(lambda x: x, x=2)",
    "fails": "w.interact(lambda x: 1 / x, x=0);",
    "styled": "import conceptlib as cl\ncl.use_style()\nw.interact(g, kind=w.fixed(''), k=0.5)",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The outputs of each cell, and the build's warnings."""
    folder, warnings = tmp_path_factory.mktemp("widgets"), io.StringIO()
    cells = [nbformat.v4.new_markdown_cell("# Widgets"), *map(nbformat.v4.new_code_cell, CELLS.values())]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "index.ipynb")
    book = yaml.safe_load((ROOT / "_config.yml").read_text(encoding="utf-8"))["sphinx"]["config"]
    settings = {name: value for name, value in book.items() if name.startswith("nb_")}
    settings |= {"extensions": ["myst_nb"], "nb_execution_mode": "force", "exclude_patterns": ["out"]}
    with pytest.MonkeyPatch.context() as patch, docutils_namespace():
        patch.setenv("CONCEPTLIB_BUILDING_SITE", "1")
        patch.delenv("MPLBACKEND", raising=False)
        Sphinx(folder, None, folder / "out/html", folder / "out/trees", "html", settings, None, warnings).build()
    page = BeautifulSoup((folder / "out/html/index.html").read_text(encoding="utf-8"), "html.parser")
    outputs = [cell.select_one(".cell_output") for cell in page.select("div.cell")]
    return dict(zip(CELLS, outputs, strict=True)), warnings.getvalue()


PUBLISHED = {
    "call": f"n is 3 9 A still picture, with n at 3 and loud on.{MOVES}",
    "figure": f"A still picture, with kind set to “line” and k at 0.25.{MOVES}",
    "wired": "<script>1</script> marked <i>printed</i> inner "
    f"A still picture, with <b>n</b> at 2 to 5 and Strong off.{MOVES}",
    "apart": f"front A still picture, with Word set to “a & b”.{MOVES} <function __main__.f(n=3, loud=True)>",
    "image": f"A still picture of a widget.{MOVES}",
    "lost": "",
    "manual": f"A still picture, with x at 2.{MOVES}",
    "styled": f"A still picture, with k at 0.5.{MOVES}",
}


@pytest.mark.parametrize("cell", PUBLISHED)
def test_a_widget_is_published_as_what_it_showed_and_its_settings(built, cell):
    assert " ".join(built[0][cell].get_text(" ").split()) == PUBLISHED[cell]


def test_only_an_html_widget_holds_markup(built):
    assert [element.name for element in built[0]["wired"].select("script, b, i, em")] == ["em"]


def test_a_figure_is_a_picture_and_in_the_books_style_has_both_themes(built):
    outputs, _ = built
    assert [[image["src"][-4:] for image in outputs[cell].select("img")] for cell in ("figure", "image", "styled")] == [
        [".png"],
        [".png"],
        [".svg", ".svg"],
    ]


def test_an_error_that_a_widget_catches_is_the_only_warning(built):
    assert built[1].count("WARNING") == 1, built[1]
    assert "A widget failed. ZeroDivisionError" in built[1]
