"""One student's answers to an experiment, and the code that holds them. docs/experiments.md gives the format."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.people.classroom.code_symbols import EXPERIMENT, Fields, is_tag, spell, take_tag
from conceptlib.people.classroom.writing import as_cell_text, csv_text
from conceptlib.people.experiments.design import Design

FORMAT = "conceptlib experiment 1"
MARKS, ATTEMPTS = 2**24, 100


class Sitting(NamedTuple):
    """`attempt` counts corrections, `order` lists the trials as they were met, and a skipped trial has no answers."""

    design: Design
    tag: str
    attempt: int
    story: int
    order: tuple[int, ...]
    answers: tuple[tuple[int, ...], ...]
    student: str = ""
    place: str = ""

    @property
    def code(self) -> str:
        """It holds everything but the name."""
        count = len(self.order)
        fields = [
            (self.design.mark, MARKS),
            (self.attempt, ATTEMPTS),
            (self.story, 2),
            *((at, count) for at in self.order),
        ]
        for answers in self.answers:
            fields += [(bool(answers), 2), *((answer, self.design.steps) for answer in answers)]
        return spell(EXPERIMENT, self.tag, fields)


def checked_sitting(
    design: Design, tag: str, attempt: int, story: int, order: Sequence[int], answers: Sequence[Any], student: str = ""
) -> Sitting:
    """From a form, or from a code."""
    trials = design.trials
    if not is_tag(tag) or sorted(order) != list(range(len(trials))) or len(answers) != len(trials):
        raise InputError("These answers do not fit the experiment. Start afresh.")
    given = []
    for trial, values in zip(trials, answers, strict=True):
        own = tuple(checks.whole("An answer", value, 0, design.steps - 1) for value in values or ())
        if own and (len(own) != len(trial.probes) or (design.draw and any(map(int.__gt__, own[::2], own[1::2])))):
            raise InputError("These answers do not fit the experiment. Start afresh.")
        given.append(own if any(own) or not design.rated else ())
    if not any(given):
        raise InputError("Every answer is blank. Answer at least one question.")
    story = checks.whole("The story", story, 0, int(bool(design.stories)))
    attempt = min(checks.whole("The attempt", attempt, 0, 10**6), ATTEMPTS - 1)
    return Sitting(design, tag, attempt, story, tuple(order), tuple(given), " ".join(student.split())[:200])


def decoded(fields: Fields, designs: Mapping[int, Design]) -> Sitting | None:
    """What a code holds, or None if its design is not among these, which are listed by their marks."""
    tag, take = take_tag(fields), fields.take
    if not (design := designs.get(take(MARKS))):
        return None
    attempt, story, order = take(ATTEMPTS), take(2), [take(len(design.trials)) for _ in design.trials]
    answers = [[take(design.steps) for _ in trial.probes] if take(2) else [] for trial in design.trials]
    return checked_sitting(design, tag, attempt, story, order, answers)


def sittings_csv(sittings: Iterable[Sitting]) -> str:
    """One row a student. Each row has the design, so that it can be read whatever other rows are deleted."""
    rows = [(as_cell_text(s.student), f"tag-{s.tag}", s.code, f"design={s.design.token}", FORMAT) for s in sittings]
    return csv_text([("student", "tag", "code", "design", "format"), *rows])
