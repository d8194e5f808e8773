"""References in Markdown, rewritten for the pages that a book has. docs/courses.md lists the forms."""

import posixpath
import re
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import unquote

from conceptlib.hosts.course.contents import Contents, page_of

CODE = r"^(?P<fence>```+|~~~+)(?P<kind>.*\n)(?P<fenced>(?s:.*?))^(?P=fence)|`[^`\n]+`"
HOLDS_PROSE = re.compile(r"\{(?!code|eval-rst|math|raw)")
NUMBER = r"(?:\d+|\[\d+\]\([^)]+\))"
SEVERAL = (
    rf"(?:(?P<word>[Cc]hapter)s?\s)?(?P<numbers>{NUMBER}(?:(?:,|\sto|\sand)\s{NUMBER})*)"
    r"<!-- chapters: (?P<members>.+?) -->"
)
LINK = r"(?<!!)\[(?P<text>[^\[\]]+)\]\((?P<target>(?P<path>[^():#\s]+\.(?:ipynb|md))(?:#[^)]*)?)\)"
ANCHOR = r'<a href="(?P<address>[^":#/]+)\.html[^"]*">(?P<words>.*?)</a>'
REFERENCE = re.compile("|".join([CODE, SEVERAL, LINK, ANCHOR]), re.MULTILINE)
CHAPTER = re.compile(r"(?:chapter(?P<space>\s|&nbsp;)\d+|the (?P<place>first|next|previous) chapter)", re.IGNORECASE)
INDEX = "00-contents"


def beside(page: str, name: str) -> str:
    """The page that a link on another page names."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), page_of(unquote(name))))


def address(page: str, other: str, contents: Contents) -> str:
    """What a link on one page must say to reach another."""
    file = contents.file(other)
    path = posixpath.relpath(other, posixpath.dirname(page) or ".") + (file.suffix if file else ".ipynb")
    return path.replace(" ", "%20")


def linked_pages(text: str, page: str) -> list[str]:
    """The pages to which the text has Markdown links."""
    return [beside(page, found["path"]) for found in re.finditer(LINK, text)]


def follow_references(text: str, page: str, contents: Contents) -> str:
    """Chapters get their present numbers, and a link to an absent page becomes words."""

    def rewritten(found: re.Match[str]) -> str:
        if found["fence"] and HOLDS_PROSE.match(found["kind"]):
            return found["fence"] + found["kind"] + follow_references(found["fenced"], page, contents) + found["fence"]
        if found["members"]:
            return _several(found, page, contents)
        if found["path"] and page_of(posixpath.basename(found["path"])) != INDEX:
            return _link(found, page, contents)
        if found["address"] and contents.file(other := beside(page, found["address"])):
            return found[0] if contents.links_to(other) else found["words"]
        return found[0]

    return REFERENCE.sub(rewritten, text)


def _link(found: re.Match[str], page: str, contents: Contents) -> str:
    text, target, other = found["text"], found["target"], beside(page, found["path"])
    if chapter := CHAPTER.fullmatch(text):
        place, numbers = chapter["place"], contents.numbers
        if place == "first" and numbers:
            other = next(iter(numbers))
            target = address(page, other, contents)
        elif other not in numbers:
            whose = "the" if other in contents.pages else "the full book's"
            text = _in_case_of(text, f"{whose} chapter “{contents.title_of(other)}”")
        elif not place or numbers[other] - numbers.get(page, -2) != (1 if place == "next" else -1):
            text = _in_case_of(text, f"chapter{chapter['space'] or ' '}{numbers[other]}")
    return f"[{text}]({target})" if contents.links_to(other) else text


def _in_case_of(old: str, new: str) -> str:
    return new[0].upper() + new[1:] if old[0].isupper() else new


def _several(found: re.Match[str], page: str, contents: Contents) -> str:
    """The members that are present, as in "chapters 1 to 3 and 6"."""
    members = (beside(page, name) for name in found["members"].split())
    present = {contents.numbers[other]: other for other in members if other in contents.numbers}

    def written(number: int) -> str:
        linked = "[" in found["numbers"] and contents.links_to(present[number])
        return f"[{number}]({address(page, present[number], contents)})" if linked else str(number)

    items: list[str] = []
    for run in runs(sorted(present)):
        items += [f"{written(run[0])} to {written(run[-1])}"] if len(run) > 2 else map(written, run)
    listed = " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
    if not present:
        listed = f"{found['word']}s of the full book" if found["word"] else "in the full book"
    elif found["word"]:
        listed = f"{found['word']}{'s' * (len(present) > 1)} {listed}"
    return f"{listed}<!-- chapters: {found['members']} -->"


def runs(numbers: Sequence[int]) -> list[list[int]]:
    """The numbers in groups, each of which counts up in ones."""
    return [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
