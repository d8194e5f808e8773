"""Designs, their links, their codes and their results. Every answer here is invented."""

import base64
import csv
import json
import statistics
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from invented_classes import class_of, codes_of, model_of
from pytest import approx

import conceptlib as cl
from conceptlib.hosts.shared.class_results import Desk
from conceptlib.hosts.shared.class_sources import Source
from conceptlib.hosts.shared.experiment_forms import TASKS, designed, sheet
from conceptlib.people import read_codes, read_experiment, read_ratings
from conceptlib.people.classroom.code_symbols import ALPHABET
from conceptlib.people.experiments.design import designs_in
from conceptlib.people.experiments.predictions import Answer, exponents
from conceptlib.people.experiments.results import rows_csv
from conceptlib.people.experiments.sittings import checked_sitting, sittings_csv

FILES = Path(__file__).parent / "class_files"
KEPT = json.loads((FILES / "version-1-experiments.json").read_text(encoding="utf-8"))
LINK, CODE = KEPT["numbers"]["link"], KEPT["numbers"]["code"]
(DESIGN,) = designs_in(LINK)
POINTS = [(42, 47), (45, 54), (49, 44), (58, 52)]
LINKS = {
    "numbers": cl.experiment("numbers", [[24], [24, 12], [24, 27, 22]], range(1, 101, 2), stories=True).link,
    "line": cl.experiment("line", [[44, 56], [44, 47, 50, 56]], stories=True).link,
    "line, drawn": cl.experiment("line", [[44, 56], [44, 47, 50, 56]], draw=True, stories=True).link,
    "plane": cl.experiment("plane", [POINTS, POINTS[:2]], stories=True).link,
    "plane, drawn": cl.experiment("plane", [POINTS, POINTS[:2]], draw=True, stories=True).link,
    "words": cl.experiment("words", stories=True).link,
}


def columns(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


def test_version_1_links_codes_and_files_still_read():
    numbers, plane, words = (read_experiment(kept["link"], kept["code"]).rows() for kept in KEPT.values())
    assert numbers[0] == {
        "rater": "K7M3XA",
        "examples": (24, 27, 22),
        "probe": 6,
        "rating": 0,
        "count": 1,
        "story": "B",
        "position": 1,
    }
    assert columns(numbers[1:], "probe", "rating", "position") == [(25, 1, 1), (48, 0.5, 1), (6, 1, 2), (25, 0, 2)]
    assert read_experiment(FILES / "version-1-experiment.txt").rows() == [row | {"rater": "Zoë"} for row in numbers]
    assert columns(plane, "probe", "drawn_at") == [("left", 30), ("right", 70), ("bottom", 0), ("top", 61)]
    assert columns([row for row in words if row["rating"]], "probe", "level", "condition", "order") == [
        ("dump truck 2", "subordinate", "one", "three first"),
        ("dump truck 3", "subordinate", "one", "three first"),
        ("box truck", "basic", "one", "three first"),
    ]


@given(st.data(), st.integers(1, 4), st.integers(1, 100))
def test_a_code_holds_every_answer(data, sets, probes):
    link = cl.experiment("numbers", [[n + 1] for n in range(sets)], range(901, 901 + probes)).link
    answers = [[7, *data.draw(st.lists(st.integers(0, 7), min_size=probes - 1, max_size=probes - 1))]] * sets
    order = data.draw(st.permutations(range(sets)))
    code = checked_sitting(designs_in(link)[0], "YYYYYY", 99, 0, order, answers).code
    wanted = [((at + 1,), 901 + y, (r - 1) / 6) for at in order for y, r in enumerate(answers[at]) if r]
    assert columns(read_experiment(link, code.lower()).rows(), "examples", "probe", "rating") == wanted


def test_every_single_slip_in_a_code_is_caught():
    for at in (at for at in range(5, len(CODE)) if CODE[at] != "-"):
        for wrong in {*ALPHABET[::6], ""} - {CODE[at]}:
            with pytest.raises(cl.InputError, match=r"row 2 .*mistyped"):
                read_experiment(f"{LINK}\n{CODE[:at]}{wrong}{CODE[at + 1 :]}")


def test_only_the_latest_code_counts_in_whatever_order_they_come():
    corrected = checked_sitting(DESIGN, "K7M3XA", 2, 1, [1, 0], [[4, 4, 4], None]).code
    for codes in (CODE + corrected, f"{corrected}\n{CODE}"):
        results = read_experiment(codes, LINK)
        assert (results.raters, {row["rating"] for row in results.rows()}) == (1, {0.5})
        assert "handed in again" in results.notices[0]


def test_saved_tables_keep_names_as_text_and_only_the_one_with_codes_opens_again(tmp_path):
    sitting = checked_sitting(DESIGN, "K7M3XA", 0, 0, [0, 1], [[7, 0, 0], None], "=1+1")
    (file := tmp_path / "class.csv").write_text(sittings_csv([sitting]).replace(",", ";"), encoding="utf-8")
    assert read_experiment(file).rows()[0]["rater"] == "=1+1"
    file.write_text(table := rows_csv(read_experiment(file)), encoding="utf-8")
    assert list(csv.reader(table.splitlines()))[1][:4] == ["'=1+1", "{24}", "6", "1.0"]
    for reader, message in ((read_experiment, "for analysis"), (read_ratings, "Use read_experiment")):
        with pytest.raises(cl.InputError, match=message):
            reader(file)


def packed(value):
    text = value if isinstance(value, bytes) else json.dumps(value).encode()
    return "#design=1" + base64.b32encode(zlib.compress(text)).decode().rstrip("=")


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (LINK[:-3], "cut short"),
        (LINK.replace("=1", "=2"), "newer release"),
        ("https://example.org/", "not an experiment's link"),
        (packed(b"[" * 19_000), "damaged"),
        (packed(b" " * 1_000_000), "damaged"),
        (packed({"task": 1}), "damaged"),
        (packed(["numbers", [[1]] * 13, [], False, False, ""]), "more than 12"),
        (packed(["numbers", [[10**9]], [], False, False, ""]), "from 1 to 1,000"),
        (packed(["plane", [[[[1], 2]]], [], False, False, ""]), "whole number"),
        (packed(["words", [{"a": 1}], [], False, False, ""]), "not a category"),
        (packed(["line", [[1]], [], False, ["a" * 401, "b"], ""]), "at most 400"),
        (packed(["line", [[1]], [], False, False, 7]), "title"),
    ],
    ids=lambda value: value[:25],
)
def test_a_link_is_not_trusted(link, message):
    assert message in sheet(link)["error"]


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: cl.experiment("circles"), "task is 'circles'"),
        (lambda: cl.experiment("numbers"), "no example sets"),
        (lambda: cl.experiment("numbers", [16, 8]), "must be a list"),
        (lambda: cl.experiment("numbers", [[16, 8], [8, 16]]), "twice"),
        (lambda: cl.experiment("numbers", [[16]], draw=True), "only on"),
        (lambda: cl.experiment("numbers", [[1], [2], [3]], [[4], [5]]), "3 example sets and 2 lists"),
        (lambda: cl.experiment("numbers", [[n] for n in range(1, 6)], range(1, 101)), "500 answers"),
        (lambda: cl.experiment("line", [[44.5]]), "whole number"),
        (lambda: cl.experiment("plane", [[(1, 2, 3)]]), "pairs"),
        (lambda: cl.experiment("words", stories=["one"]), "two cover stories"),
        (lambda: cl.experiment("words", site="javascript:alert(1)"), "https://"),
        (lambda: cl.experiment().link, "no design"),
        (lambda: cl.take_part("hello"), "not an experiment's link"),
        (lambda: read_experiment(CODE), "not known for 1 code"),
        (lambda: read_experiment(LINK), "answers to 0 experiments"),
        (lambda: read_codes(CODE), "Use read_experiment"),
    ],
)
def test_a_mistake_gets_a_message_that_names_it(attempt, message):
    with pytest.raises(cl.InputError, match=message):
        attempt()


@pytest.mark.parametrize(
    "site", ["https://a.org/book", "https://a.org/book/index.html", "https://a.org/book/book/welcome.html#x"]
)
def test_any_address_of_the_book_gives_the_same_link(site):
    assert cl.experiment("words", site=site).link.startswith("https://a.org/book/book/take-part.html#design=1")


@pytest.mark.parametrize(
    ("task", "sets", "probes", "arguments"),
    [
        ("numbers", "set b\n\n 3;5 ", "1-3", ([[16, 8, 2, 64], [3, 5]], [1, 2, 3])),
        ("plane", "1,2; 3,4\n(5, 6)", "(7, 8)\n(9, 10)", ([[(1, 2), (3, 4)], [(5, 6)]], [[(7, 8)], [(9, 10)]])),
        ("words", "Animals and vehicles", "left over", (["animals", "vehicles"],)),
    ],
)
def test_the_form_and_the_call_make_one_link(task, sets, probes, arguments):
    first, second = TASKS[task]["stories"]
    fields = {"task": task, "sets": sets, "probes": probes, "first": first, "second": second}
    made = designed(fields | {"draw": False, "stories": True, "title": "", "site": ""})
    assert made["links"]["take-part"] == cl.experiment(task, *arguments, stories=True).link


@pytest.mark.parametrize("kind", LINKS)
def test_each_persons_exponent_is_recovered_and_every_picture_is_drawn(kind):
    true = [0.9, 0.1, 0.5, 0.3] * (10 if kind == "words" else 1)  # Picks are drawn at random, and so need more people.
    results = read_experiment(LINKS[kind], codes_of(LINKS[kind], true))
    assert np.reshape(list(results.exponents.values()), (-1, 4)).mean(axis=0) == approx(true[:4], abs=0.11)
    desk = Desk(results)
    for key, _ in desk.report()["sets"][:-8]:
        assert "The difference is" in desk.report(key)["picture"]["summary"]
    assert cl.class_results(results).figure().axes


def test_the_exponent_is_the_best_of_a_search_by_hand():
    probes, ratings = [30, 40, 47, 62, 80], [0.2, 0.5, 0.8, 0.6, 0.1]

    def error(theta):
        chances = model_of("line", theta).learn([44, 56]).generalize(probes)
        ends = [(low / 10, high / 10) for low in range(4) for high in range(7, 11)]
        return min(np.sum((low + (high - low) * chances - ratings) ** 2) for low, high in ends)

    answers = [Answer("a", (44, 56), y, r) for y, r in zip(probes, ratings, strict=True)]
    answers += [Answer("all alike", (44, 56), y, 0.5) for y in probes]
    answers += [Answer("only inside", (44, 56), y, y / 100) for y in (45, 50, 55)]
    assert exponents("line", answers) == {"a": approx(min(np.arange(21) / 20, key=error))}


def test_each_group_has_its_own_means_and_standard_errors():
    sittings = class_of(LINKS["line"], [1, 0] * 3, noise=0.2)
    desk = Desk()
    desk.load([Source("codes", "\n".join(each.code for each in sittings)), Source("link", LINKS["line"])])
    for story, table in enumerate(desk.report()["picture"]["tables"][:2]):
        ratings = [(each.answers[0][4] - 1) / 6 for each in sittings if each.story == story]
        found = [float(dict(table["columns"])[name][4]) for name in ("Class", "Standard error")]
        assert table["title"] == f"Story {'AB'[story]}: 3 raters"
        assert found == approx([statistics.mean(ratings), statistics.stdev(ratings) / 3**0.5], abs=1e-4)


def test_both_kinds_of_code_can_be_pasted_together_and_a_missing_link_is_asked_for():
    desk, old = Desk(), (FILES / "version-1-code.txt").read_text(encoding="utf-8")
    desk.load([pasted := Source("the box", old + CODE)])
    assert "Add the link" in desk.report()["sources"][0]["errors"][0]
    desk.load([pasted, Source("link", LINK)])
    assert (desk.report()["total"], desk.report()["sources"][0]["errors"]) == ("2 raters in all.", [])
