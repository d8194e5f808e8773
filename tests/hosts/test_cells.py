"""Which cells run, in what state, and what the page is told."""

import json
import re
from html import unescape

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import conceptlib as cl
from conceptlib.explorers import Slider
from conceptlib.hosts.shared.cell_names import links
from conceptlib.hosts.site.flip_book import MOST_FRAMES, flip_book_html
from conceptlib.hosts.worker import cell_requests
from conceptlib.hosts.worker.cells import Notebook


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setattr(cell_requests, "NOTEBOOK", Notebook())
    monkeypatch.setattr(cl, "plot", cl.plot)  # The worker replaces it.
    return lambda *cells, edits=None, **more: cell_requests.run_cell(cells, edits or {}, **more)


def printed(answer):
    return "\n".join(output["text"] for output in answer["outputs"])


@pytest.mark.parametrize(
    ("cells", "needed"),
    [
        (["a = 1", "b = 2", "print(a)"], [0]),
        (["a = 1", "a = 2", "print(a)"], [1]),
        (["a = 1", "a = a + 1", "a"], [0, 1]),
        (["n = 1", "for n in range(3): print(n)"], []),
        (["n = 1", "[n for n in range(3)]"], []),
        (["n = 1", "a = [0]", "a[1:] += [n for n in a]"], [1]),
        (["n = 1", "[k for k in range(n)]"], [0]),
        (["n = 1", "def f(n): return n", "f(2)"], [1]),
        (["def f(): return n", "n = 1", "n = 2", "f()"], [0, 2]),
        (["n = 1", "def f(k=n): return k", "n = 2", "f()"], [0, 1]),
        (["def f(): return n", "n = 1", "a = f()\nn = 5"], [0, 1]),
        (["n = 1", "class A:\n    def f(self): return n", "A().f()"], [0, 1]),
        (["a = []", "a.append(1)", "b = 0", "a"], [0, 1]),
        (["a = {}", "a['k'] = 1", "a"], [0, 1]),
        (["a = 0", "a[:, 0] = 1", "a[1:, ...] *= 2", "a"], [0, 1, 2]),
        (["a = {}", "del a['k']", "x = a.pop('j')", "a"], [0, 1, 2]),
        (["x = 1", "if False: x = 2", "x"], [0, 1]),
        (["x = 1", "if False: x = 2\nx = 3", "x"], [1]),
        (["import pandas\nx = pandas.NA", "if True: x = 2", "x"], [1]),
        (["def f(): return n", "fs = [f]", "n = 2", "fs[0]()"], [0, 1, 2]),
        (["n = 1", "m = n + 1", "n = 2", "m"], [0, 1]),
        (["import numpy as np", "np.random.seed(0)", "np.random.rand()"], [0, 1]),
        (["import numpy as np", "import pandas\nnp.random.seed(pandas.NA)", "np.e"], [0]),
        (["from math import *", "b = 0", "pi"], [0]),
        (["%matplotlib inline\nimport math", "math.pi"], [0]),
    ],
)
def test_a_cell_needs_the_cells_that_gave_its_names_their_values(cells, needed):
    assert links(tuple(cells), tuple(cells)).cells == needed


@pytest.mark.parametrize(
    ("cells", "package", "blocker"),
    [
        (["import numpy, matplotlib.pyplot as plt"], None, None),
        (["import numpy, matplotlib.pyplot as plt", "numpy.e"], None, None),
        (["import matplotlib.pyplot as plt", "plt.show()"], "matplotlib", None),
        (["from scipy import stats\ndef f(): return stats", "f()"], "scipy", None),
        (["def f():\n    import pandas", "f()"], "pandas", None),
        (["import pandas\nx = 1\npandas.NA", "y = x", "y"], None, 0),
        (["%timeit 1"], "IPython", None),
    ],
)
def test_what_keeps_a_cell_to_jupyter(cells, package, blocker):
    found = links(tuple(cells), tuple(cells))
    assert (found.package, found.blocker) == (package, blocker)


LINES = [f"{a} = {b} + 1" for a in "xy" for b in "xy"] + [
    "x = 5",
    "y *= 2",
    "items.append(x)",
    "items = [y]",
    "y = f()",
]
LINES += ["def f(): return x + len(items)", "def f(k=y): return k", "items[0] = y", "items += [1]", "x = sum(items)"]
LINES += ["if x > 3: y = 7", "items[:1] = [x]"]
cell_texts = st.lists(st.sampled_from(LINES), min_size=1, max_size=3).map("\n".join)


@seed(13)
@settings(max_examples=40, deadline=None, database=None)
@given(st.lists(cell_texts, min_size=2, max_size=5), st.data())
def test_cells_run_in_any_order_give_what_a_run_from_the_top_gives(texts, data):
    published = ["x, y, items = 1, 2, [3]\ndef f(): return 0", *texts]
    cells, notebook = list(published), Notebook()
    for _ in range(3):
        cells[data.draw(st.integers(1, len(texts)))] = data.draw(cell_texts)
        end = data.draw(st.integers(1, len(cells)))
        look = data.draw(st.sampled_from(["x", "y", "items", "f()"]))
        exec("\n".join(cells[:end]), plain := {})
        run = notebook.run([*cells[:end], look], [*published[:end], look])
        assert run.displayed[0][1] == eval(look, plain)


def test_only_what_is_needed_runs_and_only_once(ask):
    cells = ["import itertools\ncount = itertools.count()", "1 / 0", "next(count)"]
    assert [printed(ask(*cells, afresh=again)) for again in (False, False, True)] == ["0", "0", "1"]


def test_reset_undoes_a_change_that_the_names_do_not_show(ask):
    cells = ["a = [1]", "a"]
    assert printed(ask(*cells, edits={"1": "b = a\nb[0] = 2\na"})) == "[2]"
    assert printed(ask(*cells)) == "[1]"


def test_a_second_widget_with_the_same_id_is_asked_for_another(ask):
    first, second = ask("import conceptlib as cl\nfor n in (1, 2): cl.interact(lambda: n)")["outputs"]
    assert "html" in first
    assert "Two widgets here are called result" in second["text"]


def test_a_name_that_an_edit_drops_is_missed_by_the_cell_that_reads_it(ask):
    assert printed(ask("a = 1", "a")) == "1"
    assert cell_requests.needs(["a = 1", "a"], {"0": "b = 1"}) == [[], [0]]
    assert "NameError" in ask("a = 1", "a", edits={"0": "b = 1"})["error"]["message"]
    assert ask("a = 1", "a", edits={"0": "a = ("})["error"]["above"]


@pytest.mark.parametrize(
    ("cells", "place", "line", "said"),
    [
        (["def f():\n    return 1 / 0", "\n\nf()"], 0, 2, "Line 2 of a cell above, in f: return 1 / 0"),
        (["import conceptlib as cl\ncl.NumberGame().learn([500])"], 0, 2, "InputError"),
        (["x = 1\ny = “a”"], 0, 2, 'Type " in its place'),
        (["input()"], 0, 1, "cannot be used here"),
        (["\nraise SystemExit"], 0, 2, "exit()"),
        (["def f(): f()\nf()"], 0, 1, "RecursionError"),
    ],
)
def test_an_error_names_the_readers_line(ask, cells, place, line, said):
    error = ask(*cells)["error"]
    assert (error["place"], error["line"]) == (place, line)
    assert said in error["message"]


def test_outputs_keep_their_order_and_floods_are_cut(ask):
    assert printed(ask("print(1)\ndisplay('two')\nprint(3)\n4")) == "1\n'two'\n3\n4"
    assert printed(ask("4;")) == ""
    for flood in ("print('x' * 10**6)", "list(range(10**5))", "for n in range(10**4): display(n)"):
        assert len(printed(ask(flood))) < 11_000


def test_a_slip_in_a_cell_does_not_outlast_it_but_print_options_do(ask):
    ask("import numpy as np\nnp.sum = 0")
    assert printed(ask("import numpy as np", "np.set_printoptions(precision=2)", "np.array([np.sum([1 / 3])])")) == (
        "array([0.33])"
    )


def test_an_exercise_is_marked_by_the_books_version_of_its_cells(ask):
    words = "name='q', title='Q', prompt='', hint='', explanation=''"
    shown = f"cl.exercise(cl.exercises.NumberExercise({words}, expected=answer))"
    cells = ["def answer(): return 7", "import conceptlib as cl", shown]
    ask(*cells, edits={"0": "def answer(): return 8"})
    assert [cell_requests.check(cells, "q", answer)["status"] for answer in "78"] == ["right", "wrong"]


def test_a_function_that_calls_plot_is_live(ask):
    draw = "def f(examples): cl.plot(cl.NumberGame().learn(examples))"
    cells = ["import conceptlib as cl", draw, "cl.interact(f, examples=[8])"]
    assert len(ask(*cells)["outputs"]) == 1
    table = cell_requests.explore(cells, {}, "f", {"examples": "60"})["picture"]["tables"][0]
    assert dict(table["columns"])["Chance"][59] == "1"


@pytest.mark.parametrize(
    "controls",
    [
        {"a": (0, 3)},
        {"a": (0.0, 1.0, 0.001), "b": (1, 1000), "c": True},
        {"a": Slider("A", 0.01, 100, 0.1, log=True), "b": ["x", "y", "z"], "c": [16]},
        dict.fromkeys("abcdefg", True),
    ],
)
def test_a_flip_book_has_a_frame_at_every_stop_of_its_inputs_and_says_how_many(controls):
    html = flip_book_html(cl.interact(lambda **_: 1, **controls)._setting)
    setting = json.loads(unescape(re.search('data-setting="([^"]*)"', html)[1]))
    frames = [frame["values"] for frame in setting["frames"]]
    assert 4 <= len(frames) <= MOST_FRAMES
    assert f"at {len(frames)} settings" in html
    for name, low, high, step in re.findall(
        r'<input(?=[^>]* name="(\w)")(?=[^>]* min="(.*?)" max="(.*?)")[^>]* step="(.*?)"', html
    ):
        assert len({values[name] for values in frames}) == round((float(high) - float(low)) / float(step)) + 1
