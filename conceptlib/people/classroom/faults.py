"""Faults in a table that its owner can mend without editing it, by saying what the class saw or which scale it used."""

from typing import ClassVar

from conceptlib.errors import InputError


class MendableFault(InputError):
    """The problem is kept apart from the advice, which suits a call of `read_ratings`. A page gives its own."""

    advice: ClassVar[str]

    def __str__(self) -> str:
        return f"{problem(self)} {self.advice}"


class NoExamples(MendableFault):
    """A row that does not say which examples were shown."""

    advice = "Fill them in, or give them, as in examples=[16, 8, 2]."


class OffScale(MendableFault):
    """A rating that is a number, but lies outside the scale."""

    advice = "Correct the rating, or give the scale that the class used, such as scale=(1, 7)."


def problem(error: InputError) -> str:
    """The message, without any advice that depends on the host."""
    return str(error.args[0])


def located(where: str, error: InputError) -> InputError:
    """The same kind of error, with its place in front."""
    return type(error)(f"{where}, {problem(error)}")
