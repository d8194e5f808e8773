"""A page's cold start pays for every module that it imports."""

import subprocess
import sys

import conceptlib as cl


def loaded_by(code):
    program = f"import sys, conceptlib as cl; {code}; print(*sys.modules)"
    return set(
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    )


def test_a_model_loads_neither_the_other_models_nor_more_than_numpy():
    loaded = loaded_by("cl.models.finite.FiniteBelief; cl.FiniteSpace({'one': [1]}).learn([1]).generalize([1])")
    unused = {f"conceptlib.models.{name}" for name in ("number_game", "rectangles", "taxonomy")}
    assert "conceptlib.models.finite" in loaded
    assert loaded & {*unused, "matplotlib", "numpy.ma", "pandas", "scipy"} == set()


def test_a_chapter_about_points_loads_no_model_of_numbers():
    loaded = loaded_by("import conceptlib.explorers.healthy_levels")
    assert "conceptlib.models.rectangles" in loaded
    assert "conceptlib.models.number_game" not in loaded


def test_every_exported_name_can_be_reached_and_no_other():
    assert [name for name in cl.__all__ if not hasattr(cl, name)] == []
    assert not hasattr(cl, "Circles")
    assert not hasattr(cl.models, "circles")
