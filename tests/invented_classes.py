"""Invented students, who answer an experiment as the model does with a known sampling exponent."""

import numpy as np

import conceptlib as cl
from conceptlib.people.classroom.code_symbols import ALPHABET
from conceptlib.people.experiments.design import designs_in
from conceptlib.people.experiments.sittings import checked_sitting
from conceptlib.people.word_experiment import taxonomy


def model_of(task, theta):
    if task == "words":
        return cl.WordLearning(taxonomy(), sampling=theta)
    return cl.NumberGame(sampling=theta) if task == "numbers" else cl.Rectangles(cl.Exponential(50), theta, 1)


def answers_of(design, trial, theta, noise, rng):
    belief = model_of(design.task, theta).learn(trial.examples)
    if not design.draw:
        chances = belief.generalize(trial.probes)
        if design.task == "words":
            return (rng.random(len(chances)) < chances).astype(int).tolist()
        return np.round(1 + 6 * np.clip(rng.normal(chances, noise), 0, 1)).astype(int).tolist()
    edges, middle = [], belief.examples.mean(axis=0)
    for axis in range(len(middle)):
        points = np.tile(middle, (101, 1))
        points[:, axis] = np.arange(101)
        inside = np.flatnonzero(belief.generalize(points) >= 0.5)
        edges += sorted(np.clip(np.round(rng.normal(inside[[0, -1]], 20 * noise)), 0, 100).astype(int).tolist())
    return edges


def class_of(link, thetas, noise=0.0):
    """A sitting for each exponent. With two stories, the students take them in turn."""
    (design,), rng, sittings = designs_in(link), np.random.default_rng(1), []
    for number, theta in enumerate(thetas):
        order = sorted(rng.permutation(len(design.trials)), key=lambda at: design.trials[at].condition != "one")
        answers = [answers_of(design, trial, theta, noise, rng) for trial in design.trials]
        tag, story = "".join(rng.choice(list(ALPHABET), 6)), number % 2 * bool(design.stories)
        order = [int(at) for at in order[:: 1 if number % 4 < 2 else -1]]
        sittings.append(checked_sitting(design, tag, 0, story, order, answers))
    return sittings


def codes_of(link, thetas, noise=0.0):
    return "\n".join(sitting.code for sitting in class_of(link, thetas, noise))
