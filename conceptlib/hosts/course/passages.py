"""Passages that come and go with other pages: marked sections and lines, the glossary, and the table of chapters."""

import re
from collections.abc import Iterable, Iterator

from conceptlib.hosts.course.contents import Contents, text_of
from conceptlib.hosts.course.references import address, beside, linked_pages

NEEDS = re.compile(r"<!-- needs: (.+?) -->")
HEADED = re.compile(r"\s*(#+) .*((?:\n<!-- needs: .*)*)")
CHAPTER_TABLE = re.compile(r"(?<=<!-- table of chapters -->\n\n)(\|.*\n\|.*)((?:\n\|.*)*)")
ENTRY = re.compile(r"^(?P<term>.+)\n: (?P<meaning>.+)\n*", re.MULTILINE)


def needs_are_met(text: str, page: str, contents: Contents) -> bool:
    """Each mark in the text names some pages, of which the book must have one."""
    marks = NEEDS.findall(text)
    return all(any(beside(page, name) in contents.pages for name in mark.split(" or ")) for mark in marks)


def is_of_use(page: str, contents: Contents) -> bool:
    """Whether the marks under a page's own title are met."""
    file = contents.file(page)
    heading = HEADED.match(text_of(file)) if file else None
    return not heading or needs_are_met(heading[2], page, contents)


def kept(blocks: Iterable[str], page: str, contents: Contents) -> Iterator[bool]:
    """For each block in turn, whether its section stays. A section begins with a block that begins with a heading."""
    gone = 0
    for block in blocks:
        if (heading := HEADED.match(block)) and (not gone or len(heading[1]) <= gone):
            level = len(heading[1])
            gone = 0 if level == 1 or needs_are_met(heading[2], page, contents) else level
        yield not gone


def without_needless_lines(text: str, page: str, contents: Contents) -> str:
    """A mark that comes after a line's words is about that line alone."""
    lines = text.split("\n")
    return "\n".join(line for line in lines if line.startswith("<!--") or needs_are_met(line, page, contents))


def with_chapter_table(text: str, page: str, contents: Contents) -> str:
    """Its rows in the chapters' order, without those that have no chapter, and with one for each chapter left over."""

    def table(found: re.Match[str]) -> str:
        rows, unlisted = {}, dict(contents.numbers)
        for row in found[2].strip().splitlines():
            members = " ".join(re.findall("<!-- chapters: (.+?) -->", row)).split()
            if numbers := [unlisted.pop(beside(page, name)) for name in members if beside(page, name) in unlisted]:
                rows[min(numbers)] = row
        for other, number in unlisted.items():
            title = contents.title_of(other).replace("|", r"\|")
            rows[number] = f"| [{number}]({address(page, other, contents)}) | {title} |"
        return "\n".join([found[1], *(rows[number] for number in sorted(rows))])

    return CHAPTER_TABLE.sub(table, text)


def without_unused_terms(text: str, page: str, contents: Contents) -> str:
    """The glossary keeps a term of an absent chapter only if a chapter that is present uses it."""
    chapters = " ".join(text_of(file) for file in map(contents.file, contents.numbers) if file)

    def is_used(term: str) -> bool:
        if symbols := re.findall(r"\$(.+?)\$", term):
            return any((symbol if len(symbol) > 2 else f"${symbol}$") in chapters for symbol in symbols)
        names = (name.strip() for name in re.split(r"[(),]| and | or ", term) if name.strip())
        return any(re.search(rf"\b{re.escape(name)}s?\b", chapters, re.IGNORECASE) for name in names)

    def entry(found: re.Match[str]) -> str:
        homes = linked_pages(found["meaning"], page)
        return found[0] if not homes or {*homes} & {*contents.pages} or is_used(found["term"]) else ""

    return re.sub(r"^### .*\n\n(?=#)", "", ENTRY.sub(entry, text), flags=re.MULTILINE)
