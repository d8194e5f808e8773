"""What the lab says of its own cells."""

import ast

import numpy as np
from invented_classes import codes_of
from notebook_cells import cell_exercises, names_after, sources
from pytest import approx
from scipy import optimize, stats

import conceptlib as cl

PAGE = "fit-a-model"


def test_the_page_runs_on_the_solutions_of_its_exercises():
    solutions = [exercise.solution for page, exercise in cell_exercises() if page == PAGE]
    cells = {ast.dump(ast.parse(source).body[-1]) for source in sources(PAGE)}
    assert len(solutions) == 6
    assert {ast.dump(ast.parse(solution).body[-1]) for solution in solutions} <= cells


def test_the_climb_ends_where_scipy_does_and_150_can_be_reached_by_hand():
    names = names_after(PAGE, "climb")
    published, predict = names["published"], names["predict"]
    ratings = [row["rating"] for row in published]

    def cost(point):
        return -stats.norm.logpdf(ratings, predict(published, *point[:2]), point[2]).sum()

    best = optimize.minimize(cost, [0.5, 0.5, 0.2], method="Nelder-Mead", bounds=[(0, 1), (0.1, 0.9), (0.01, 1)])
    assert [*names["top"], names["score"](names["top"])] == approx([*best.x[:2], -best.fun], abs=0.005)
    assert -cost([0.2, 0.6, 0.13]) > 150


def test_recovery_fails_as_the_text_says():
    estimates, high = names_after(PAGE, "estimates")["estimates"], [0.6, 0.8, 1.0] * 5
    assert estimates(high, 0.05, "all eight sets") == approx(high, abs=0.11)
    assert len(set(estimates(high, 0, "16, 8, 2, 64 alone"))) == 1
    assert np.mean(estimates(high, 0.4, "all eight sets")) < np.mean(high) - 0.2


def test_a_pasted_class_takes_the_place_of_the_invented_one():
    link = cl.experiment("numbers", [[24], [24, 12], [24, 27, 22]], range(1, 101)).link
    names = names_after(PAGE, "each", {'PASTED = """': f'PASTED = """{link}\n{codes_of(link, [0.2, 0.9])}'})
    assert names["whose"] == "Your class"
    assert names["each"] == approx([0.2, 0.9], abs=0.11)
