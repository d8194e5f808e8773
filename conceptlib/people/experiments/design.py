"""What an experiment shows and asks, and the text that carries this in a link. docs/experiments.md gives the format."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, NamedTuple

from conceptlib import checks
from conceptlib.checks import folded, shown
from conceptlib.errors import InputError
from conceptlib.people.experiments.predictions import limit_for, telling_probes
from conceptlib.people.word_experiment import CONDITIONS, EXAMPLES, TEST_SET

TASKS = ("numbers", "line", "plane", "words")
VERSION = "1"
MOST_SETS, MOST_EXAMPLES, MOST_PROBES, MOST_ANSWERS = 12, 20, 100, 400
LARGEST_NUMBER, LONGEST_TITLE, LONGEST_STORY, LONGEST_TOKEN = 1000, 80, 400, 2000
EDGES = ("left", "right", "bottom", "top")
TOKEN = re.compile(r"(?:design(?:=|%3D)|^\s*(?=\d[a-z2-7]{40}))(\w*)", re.IGNORECASE | re.ASCII)


class Trial(NamedTuple):
    """One screen's examples, and what is asked about them. For a drawing, the probes are the names of its edges."""

    examples: tuple[Any, ...]
    probes: tuple[Any, ...]
    category: str = ""
    condition: str = ""


@dataclass(frozen=True)
class Design:
    """Made by `checked_design`. `probes` has one list for all the sets, or one for each."""

    task: str
    sets: tuple[Any, ...]
    probes: tuple[tuple[Any, ...], ...]
    draw: bool
    stories: bool | tuple[str, ...]
    title: str

    @cached_property
    def trials(self) -> tuple[Trial, ...]:
        """In the order in which a code holds their answers."""
        if self.task == "words":
            return tuple(
                Trial(EXAMPLES[each][shown], TEST_SET, each, shown) for each in self.sets for shown in CONDITIONS
            )
        probes = self.probes or (EDGES[: 4 if self.task == "plane" else 2],)
        return tuple(Trial(examples, probes[at % len(probes)]) for at, examples in enumerate(self.sets))

    @property
    def rated(self) -> bool:
        """Whether the answers are ratings, and not picks or drawings."""
        return self.task != "words" and not self.draw

    @property
    def steps(self) -> int:
        """How many values an answer can have: a pick or none, a place from 0 to 100, or a rating or a blank."""
        return 2 if self.task == "words" else 101 if self.draw else 8

    @cached_property
    def limit(self) -> int:
        """The largest number that the students are told of."""
        numbers = (y for trial in self.trials for y in trial.examples + trial.probes)
        return limit_for(max(numbers)) if self.task == "numbers" else 100

    @cached_property
    def mark(self) -> int:
        """Three bytes by which a code names its design."""
        return int.from_bytes(hashlib.sha256(self._json).digest()[:3])

    @cached_property
    def token(self) -> str:
        """Only letters and digits, which no chat or mail program cuts off or changes."""
        return VERSION + base64.b32encode(zlib.compress(self._json, 9)).decode().rstrip("=").lower()

    @property
    def _json(self) -> bytes:
        return json.dumps(list(asdict(self).values()), separators=(",", ":")).encode()


def checked_design(task: Any, sets: Any, probes: Any, draw: Any, stories: Any, title: Any) -> Design:
    """The arguments of `conceptlib.experiment`, or the contents of a link, which is trusted no further."""
    if (name := folded(task)) not in TASKS:
        raise InputError(f"task is {shown(task)}. Use {' or '.join(map(repr, TASKS))}.")
    checks.flag("draw", draw)
    if draw and name not in ("line", "plane"):
        raise InputError('Students can draw only on the "line" and in the "plane". Leave out draw=True.')
    listed = checks.listed("sets", (EXAMPLES.keys() if name == "words" else ()) if sets is None else sets, MOST_SETS)
    examples = tuple(_category(each) if name == "words" else _items(name, "examples", each) for each in listed)
    if not examples:
        raise InputError("There are no example sets. Give at least one.")
    if len({each if name == "words" else tuple(sorted(each)) for each in examples}) < len(examples):
        raise InputError("An example set is given twice. Give each once.")
    asked = _probes(name, examples, checks.listed("probes", () if probes is None else probes, MOST_PROBES), draw)
    design = Design(name, examples, asked, bool(draw), _stories(stories), _text("The title", title, LONGEST_TITLE))
    if (count := sum(len(trial.probes) for trial in design.trials)) > MOST_ANSWERS:
        raise InputError(f"That is {count} answers from each student, and the limit is {MOST_ANSWERS}. Ask less.")
    if len(design.token) > LONGEST_TOKEN:
        raise InputError("The design is too long for a link and its QR code. Shorten the stories, or use fewer probes.")
    return design


def designs_in(text: str) -> list[Design]:
    """The design of each link in a text. A token alone will also do."""
    tokens = list(dict.fromkeys(token.lower() for token in TOKEN.findall(text)))
    checks.at_most("The list of experiments", tokens, 20)
    return list(dict.fromkeys(map(_unpacked, tokens)))


def _unpacked(token: str) -> Design:
    if token[:1].isdigit() and token[0] > VERSION:
        raise InputError("The experiment's link is damaged, or from a newer release of conceptlib.")
    try:
        unpacker = zlib.decompressobj()
        body = token[1:LONGEST_TOKEN].upper()
        packed = unpacker.decompress(base64.b32decode(body + "=" * (-len(body) % 8)), 20_000)
        task, sets, probes, draw, stories, title = json.loads(packed if unpacker.eof else b"")
    except (ValueError, TypeError, zlib.error, RecursionError):
        raise InputError("The experiment's link is cut short or damaged. Copy the whole of it again.") from None
    return checked_design(task, sets, probes, draw, stories, title)


def _category(name: Any) -> str:
    if folded(name) not in EXAMPLES:
        raise InputError(f"{shown(name)} is not a category of the word game. Choose from {list(EXAMPLES)}.")
    return folded(name)


def _items(task: str, role: str, values: Any) -> tuple[Any, ...]:
    items = checks.listed(f"Each set of {role}", values, MOST_EXAMPLES if role == "examples" else MOST_PROBES)
    if not items:
        raise InputError(f"A set of {role} is empty. Fill it in, or remove it.")
    if task == "numbers":
        return checks.numbers_up_to(LARGEST_NUMBER, role, items)
    if task == "line":
        return tuple(checks.whole(f"One of the {role}", item, 0, 100) for item in items)
    pairs = [checks.listed(f"Each of the {role}", item, 3) for item in items]
    if any(len(pair) != 2 for pair in pairs):
        raise InputError(f"The {role} must be pairs, such as (40, 55).")
    return tuple(_items("line", role, pair) for pair in pairs)


def _probes(task: str, sets: Sequence[Any], given: list[Any], draw: bool) -> tuple[tuple[Any, ...], ...]:
    if task == "words" or draw:
        if given:
            raise InputError(f"{'A drawing' if draw else 'The word game'} takes no probes. Leave them out.")
        return ()
    first = checks.listed("probes", given[0])[:1] if given and checks.is_list(given[0]) else None
    nested = first is not None and (task != "plane" or any(map(checks.is_list, first)))
    lists: Iterable[Any] = given if nested else [given] if given else [telling_probes(task, each) for each in sets]
    probes = tuple(tuple(sorted(set(_items(task, "probes", each)))) for each in lists)
    if len(probes) not in (1, len(sets)):
        counts = f"{checks.counted(len(sets), 'example set')} and {len(probes)} lists of probes"
        raise InputError(f"The design has {counts}. Give one list for all the sets, or one for each.")
    return probes[:1] if len(set(probes)) == 1 else probes


def _stories(stories: Any) -> bool | tuple[str, ...]:
    if isinstance(stories, bool):
        return stories
    pair = tuple(_text("A story", each, LONGEST_STORY) for each in checks.listed("stories", stories))
    if len(pair) != 2 or not all(pair):
        raise InputError("Give two cover stories, or none.")
    return pair


def _text(role: str, text: Any, longest: int) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise InputError(f"{role} is {shown(text)}. Use text of at most {longest} characters.")
    return "".join(letter for letter in " ".join(text.split()) if letter.isprintable() or letter in "\u200c\u200d")
