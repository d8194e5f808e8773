"""Characters that come with code pasted from a document, a chat or a phone.

A student cannot see the blank ones, so they are read as what they look like. The others are named.
"""

import re
import unicodedata

PIECES = re.compile(
    r"""\#[^\n]* | (?P<long>'{3}|"{3}) (?:\\.|[^\\])*? (?P=long) | (?P<short>['"]) (?:\\.|[^\\\n])*? (?P=short)
    | (?P<odd>[^\0-\x7f])""",
    re.VERBOSE | re.DOTALL,
)
"""A comment, a string, or a character outside both that is not ASCII. `tokenize` would stop at the first of those."""

BLANKS = {"Zs": " ", "Cf": ""}
"""By Unicode category: spaces of every width, and marks with none."""

LOOKALIKES = {"‘’‚‛′´": "'", "“”„‟″«»": '"', "−‐‑‒–—―": "-", "×·⋅∙∗": "*", "÷⁄∕": "/", "≤⩽": "<=", "≥⩾": ">="}
LOOKALIKES |= {"≠": "!=", "²": "**2", "³": "**3"}
MEANT = {character: meant for characters, meant in LOOKALIKES.items() for character in characters}


def with_plain_spaces(code: str) -> str:
    """The code with its unusual blanks made ordinary, apart from those in strings and comments."""
    return PIECES.sub(lambda piece: unblanked(piece[0]) if piece["odd"] else piece[0], code)


def unblanked(character: str) -> str:
    """A plain space for any space, nothing for a mark of no width, and otherwise the character itself."""
    return BLANKS.get(unicodedata.category(character), character)


def stray_character(code: str, error: SyntaxError) -> tuple[int | None, str] | None:
    """The line of the character that Python cannot read, and what to do about it."""
    if named := re.search(r"character .*U\+([0-9A-F]+)", error.msg):
        return error.lineno, remedy(chr(int(named[1], 16)))
    # In 'even’, Python sees only a string that never ends. Some versions blame a number for the character after it.
    for piece in PIECES.finditer(code):
        if (odd := piece["odd"]) and (odd in MEANT or not odd.isprintable()):
            return code.count("\n", 0, piece.start()) + 1, remedy(odd)
    return None


def remedy(character: str) -> str:
    """Names the character, and says what to type."""
    name = unicodedata.name(character, f"code {ord(character)}").lower()
    if not character.isprintable():
        return f"Python cannot read an invisible character here ({name}). Delete the line and type it again."
    meant = MEANT.get(character) or unicodedata.normalize("NFKC", character)
    typable = character in MEANT or (meant.isascii() and not meant.isalnum())
    action = f"Type {meant} in its place, wherever it appears." if typable else "Delete it, or write it in plain code."
    return f"Python cannot read the character {character} ({name}). {action}"
