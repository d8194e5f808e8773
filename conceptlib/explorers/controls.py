"""Controls as data. Each reads what was typed, clicked or linked, and writes a value back as text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from conceptlib import checks
from conceptlib.errors import InputError
from conceptlib.explorers.parts import parsing
from conceptlib.explorers.parts.parsing import quoted


@dataclass(frozen=True)
class Control:
    """Something that a reader can change. Hosts build their own inputs from it.

    A preset leaves a `lasting` control alone, unless it names it. A `hidden` one has no input: only the picture, a link
    or the explorer itself changes it.
    """

    label: str
    _: KW_ONLY
    lasting: bool = False
    hidden: bool = False

    def read(self, given: Any) -> Any:
        """The value that the explorer gets, from a value or from its text. Raises `InputError`."""
        raise NotImplementedError

    def write(self, value: Any) -> str:
        """Text that `read` turns back into the value."""
        return str(value)


@dataclass(frozen=True)
class Slider(Control):
    """A number from `low` to `high`, which is whole if `low` and `step` are.

    With `log=True` the slider moves by equal ratios, and `step` is in powers of ten.
    """

    low: float
    high: float
    step: float = 1
    _: KW_ONLY
    log: bool = False

    def __post_init__(self) -> None:
        if not (self.low < self.high and self.step > 0 and (self.low > 0 or not self.log)):
            raise InputError(f"Slider {self.label!r} needs low below high, a step above 0 and, for log, low above 0.")

    @property
    def whole(self) -> bool:
        """Whether it takes whole numbers only."""
        return isinstance(self.low, int) and isinstance(self.step, int) and not self.log

    def read(self, given: Any) -> float:
        """A number within the slider's range."""
        value = float(self.write(parsing.number(given.strip() if isinstance(given, str) else given)))
        if not self.low <= value <= self.high or (self.whole and value != int(value)):
            allowed = f"{'whole number' if self.whole else 'number'} from {self.low:,.10g} to {self.high:,.10g}"
            raise InputError(f"{self.label} is {value:.10g}. Use a {allowed}.")
        return int(value) if self.whole else value

    def write(self, value: Any) -> str:
        """The number, without the noise of floating point."""
        return f"{value:.10g}"


@dataclass(frozen=True)
class Checkbox(Control):
    """On or off."""

    def read(self, given: Any) -> bool:
        """True or False, also from yes and no, on and off, or 1 and 0."""
        word = str(given).strip().lower()
        if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise InputError(f"{self.label} is {quoted(given)}. Use yes or no.")
        return word in ("true", "yes", "on", "1")

    def write(self, value: Any) -> str:
        """Either yes or no."""
        return "yes" if value else "no"


@dataclass(frozen=True)
class Choice(Control):
    """One of a few options: a list of words, or what to show for each. Links store the words."""

    options: Sequence[str] | Mapping[str, str]

    @property
    def captions(self) -> dict[str, str]:
        """What a reader sees for each option."""
        return dict(self.options) if isinstance(self.options, Mapping) else {word: word for word in self.options}

    def read(self, given: Any) -> str:
        """An option, in any letter case."""
        return _one_of(given, list(self.options))


@dataclass(frozen=True)
class Text(Control):
    """A few words, such as a name, of at most `longest` characters."""

    longest: int = 40

    def read(self, given: Any) -> str:
        """The words on one line."""
        text = "".join(filter(str.isprintable, " ".join(str(given).split())))
        if len(text) > self.longest:
            raise InputError(f"That is {len(text):,} characters, and the limit is {self.longest}. Shorten it.")
        return text


@dataclass(frozen=True)
class ListControl(Control):
    """A list of at most `most` items, typed in a box or picked on the picture."""

    _: KW_ONLY
    most: int = 100

    def read(self, given: Any) -> tuple[Any, ...]:
        """The items, in the order given."""
        items = self._split(given) if isinstance(given, str) else checks.listed(self.label, given)
        if len(items) > self.most:
            raise InputError(f"This explorer takes at most {self.most}, so that it stays quick. Remove some.")
        return tuple(map(self._item, items))

    def write(self, value: Any) -> str:
        """The items, with commas between."""
        return ", ".join(map(str, value))

    def _split(self, text: str) -> Sequence[Any]:
        raise NotImplementedError

    def _item(self, item: Any) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Numbers(ListControl):
    """Whole numbers from `low` to `high`. Repeats count, and `10-20` stands for a run."""

    low: int = 1
    high: int = 100

    def _split(self, text: str) -> Sequence[Any]:
        return parsing.whole_numbers(text, self.most, self.high)

    def _item(self, item: Any) -> int:
        value = parsing.number(item)
        if not (self.low <= value <= self.high and value == int(value)):
            raise InputError(f"{value:.10g} does not fit. Use whole numbers from {self.low:,} to {self.high:,}.")
        return int(value)


@dataclass(frozen=True)
class Points(ListControl):
    """Points from `low` to `high`: numbers on a line, or with `dimensions=2` pairs in the plane.

    A point that is placed on the picture snaps to a multiple of `step`.
    """

    low: float = 0
    high: float = 100
    _: KW_ONLY
    dimensions: int = 1
    step: float = 0.1

    def write(self, value: Any) -> str:
        """Numbers, or pairs in brackets."""
        return ", ".join(f"{p:.10g}" if self.dimensions == 1 else f"({p[0]:.10g}, {p[1]:.10g})" for p in value)

    def _split(self, text: str) -> Sequence[Any]:
        return parsing.levels(text, self.high) if self.dimensions == 1 else parsing.points(text)

    def _item(self, item: Any) -> Any:
        if self.dimensions == 1:
            return self._coordinate(item)
        numbers = [*map(parsing.number, item if isinstance(item, list | tuple | np.ndarray) else [item])]
        if len(numbers) != 2:
            typed = quoted(", ".join(f"{number:.10g}" for number in numbers))
            raise InputError(f"{typed} is not a pair. Write points as (40, 55), (48.5, 60), with a dot for decimals.")
        return tuple(map(self._coordinate, numbers))

    def _coordinate(self, item: Any) -> float:
        value = parsing.number(item)
        if not self.low <= value <= self.high:
            raise InputError(f"{value:.10g} is off the picture. Use numbers from {self.low:g} to {self.high:g}.")
        return value


@dataclass(frozen=True)
class Objects(ListControl):
    """Things from a list of names, typed with commas between."""

    names: Sequence[str]

    def _split(self, text: str) -> Sequence[Any]:
        return [name for part in re.split(r"[,;\t\n{}\[\]]", parsing.tidy(text)) if (name := part.strip(" '\""))]

    def _item(self, item: Any) -> str:
        return _one_of(item, self.names)


def _one_of(given: Any, names: Sequence[str]) -> str:
    if isinstance(given, str) and given in names:
        return given
    wanted = str(given)[:200]
    for name in names:
        if "".join(name.casefold().split()) == "".join(wanted.casefold().split()):
            return name
    import difflib  # Slow to load in a browser, and needed only after a slip.

    near = names if len(names) <= 6 else difflib.get_close_matches(wanted.casefold(), names, cutoff=0)
    raise InputError(f"{quoted(given)} is not on the list. Try {' or '.join(map(quoted, near))}.")
