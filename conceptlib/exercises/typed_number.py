"""One number, as people type it: 0.25, 0,25, 1/4, 25%, 2.5e-1 or (1/2)^2."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable

from conceptlib.checks import shown
from conceptlib.errors import InputError
from conceptlib.exercises.pasted import MEANT, unblanked

LONGEST = 200
ADVICE = "Type one number, such as 0.25, 1/4 or 25%."
SIGNS = str.maketrans(MEANT | {"x": "*", "^": "**", "%": "/100", "E": "e"})
OPERATIONS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


def read_number(typed: str) -> float:
    """The value of a number, or of arithmetic on numbers."""
    if not typed.strip():
        raise InputError(f"There is no answer yet. {ADVICE}")
    if len(typed) > LONGEST:
        raise InputError(f"That is {len(typed):,} characters, and the limit is {LONGEST}. {ADVICE}")
    text = "".join(map(unblanked, typed))
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", text)  # NFKC alone would turn 2⁴ into 24, and 1½ into 11/2.
    text = re.sub(r"(\d+) ?([¼-¾⅐-⅞])", r"(\1+\2)", text)
    text = unicodedata.normalize("NFKC", text).translate(SIGNS).strip().lstrip("=≈~ ")
    text = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", text)
    text = re.sub(r"[\d.,]*\d", _plain_digits, text)
    try:
        value = _value(ast.parse(text, mode="eval").body) if re.fullmatch(r"[\d.e+*/() -]+", text) else math.nan
    except (SyntaxError, ValueError, ArithmeticError, KeyError):
        value = math.nan
    if not math.isfinite(value):
        raise InputError(f"{shown(typed.strip())} cannot be read as a number. {ADVICE}")
    return value


def _plain_digits(found: re.Match[str]) -> str:
    """The number with a decimal point, and with no separators of thousands or leading zeros."""
    digits = found[0]
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        whole, decimal = digits.replace(",", ""), digits.replace(",", ".")
        raise InputError(f"{digits} could mean {whole} or {decimal}. Type whichever you mean, without the comma.")
    grouped = re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", digits)
    return re.sub(r"^0+(?=\d)", "", digits.replace(",", "" if grouped else "."))


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.UnaryOp(sign, operand):
            return OPERATIONS[type(sign)](_value(operand))
        case ast.BinOp(left, sign, right):
            return OPERATIONS[type(sign)](_value(left), _value(right))
    return math.nan
