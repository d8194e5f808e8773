"""The numbers that a seed gives in an instructor's own question, as both hosts show them."""

from collections.abc import Mapping, Sequence

from conceptlib.errors import InputError
from conceptlib.exercises.questions import given_for


def given_text(label: str, given: Mapping[str, Sequence[str]], seed: str) -> str:
    """A sentence, which says what is wrong if the seed cannot be used."""
    try:
        numbers = ", ".join(f"{name} = {value}" for name, value in given_for(label, given, seed).items())
    except InputError as error:
        return str(error)
    return f"For seed {seed.strip()}: {numbers}."
