"""Faults in a table that its owner can mend without editing it, by correcting how it was understood."""

from conceptlib.errors import InputError

ADVICE = {
    "examples": "Fill them in, or give them, as in examples=[16, 8, 2].",
    "scale": "Correct the rating, or give the scale that the class used, such as scale=(1, 7).",
    "columns": 'Say what each holds, as in columns={"Q1": 4, "Age": None}, or across=True if students have columns.',
    "rows": "Say which by its number, as in keep=[5] or leave_out=[5].",
    "sheet": 'Name one, as in sheet="Week 3".',
}


class Unclear(InputError):
    """Its arguments are the problem, what would mend it, and any choices. A page gives advice of its own."""

    def __str__(self) -> str:
        return f"{self.args[0]} {ADVICE[self.args[1]]}"


def located(where: str, error: InputError) -> InputError:
    """The same kind of error, with its place in front."""
    return type(error)(f"{where}, {error.args[0]}", *error.args[1:])
