"""Finding where numpy's integers overflowed. Arrays do so in silence, so the code is run again under watch."""

import ast
import inspect
import operator
import textwrap
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import Any

import numpy as np

from conceptlib.exercises.running import FAILURES, FILE, Printed, contained

USE_FLOATS = "Make the numbers floats first, as in np.array(numbers, dtype=float)."
OPERATORS = {ast.Pow: "pow", ast.Mult: "mul", ast.MatMult: "matmul"}
FUNCTIONS = {"cumprod", "dot", "multiply", "pow", "power", "prod", "square"}


def overflow(function: Callable[..., Any], code: str | None, name: str, arguments: Any) -> tuple[int, str] | None:
    """The first line that overflows in this call, and what to do. With no `code`, the function's own def is read."""
    found: list[tuple[int, str]] = []

    with suppress(*FAILURES), contained(Printed()):
        names: dict[str, Any] = {"__name__": "__main__"}
        if code is None:
            function = inspect.unwrap(function)
            code, name = _definition(function), function.__name__
            names = {**function.__globals__, **inspect.getclosurevars(function).nonlocals, **names}
        exec(compile(watch(ast.parse(code), names, lambda *what: found.append(what)), FILE, "exec"), names)
        names[name](*deepcopy(arguments))
    return found[0] if found else None


def watch(tree: ast.Module, names: dict[str, Any], report: Callable[[int, str], None]) -> ast.Module:
    """The same code, to be run with these names, but it reports the line of each overflow and what to do."""

    def watched(line: int, operation: Any, /, *operands: Any, **options: Any) -> Any:
        in_place = isinstance(operation, str) and operation.startswith("i")
        first = operands[0].copy() if in_place and _is_whole(operands[0]) else None
        operation = getattr(operator, operation) if isinstance(operation, str) else operation
        result = operation(*operands, **options)
        if _is_whole(result):
            most = np.iinfo(result.dtype).max
            with suppress(TypeError, ValueError), np.errstate(all="ignore"):
                operands = operands if first is None else (first, *operands[1:])
                if np.max(np.abs(_in_floats(operation, operands, options))) > most:
                    said = f"numpy’s whole numbers stop at {most:,} here, and this line goes past that."
                    report(line, f"Integer overflow. {said} {USE_FLOATS}")
        return result

    names["__watched__"] = watched
    return ast.fix_missing_locations(_Watch().visit(tree))


def _is_whole(value: Any) -> bool:
    return getattr(getattr(value, "dtype", None), "kind", "") in ("i", "u")


def _in_floats(operation: Any, operands: tuple[Any, ...], options: dict[str, Any]) -> Any:
    if as_type := getattr(getattr(operation, "__self__", None), "astype", None):
        return getattr(as_type(float), operation.__name__)(*operands, **options)
    return operation(np.asarray(operands[0], float), *operands[1:], **options)


def _definition(function: Callable[..., Any]) -> str:
    """A def from a notebook's cell, on the lines where it stands. A lambda's line may do anything, so is not run."""
    lines, first = inspect.getsourcelines(function)
    return "" if function.__name__ == "<lambda>" else "\n" * (first - 1) + textwrap.dedent("".join(lines))


class _Watch(ast.NodeTransformer):
    """Sends each power and product through `__watched__`."""

    def visit(self, node: ast.AST) -> Any:
        match self.generic_visit(node):
            case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
                return _watched(left, [ast.Constant(OPERATORS[type(sign)]), left, right], [])
            case ast.AugAssign(ast.Name(name) as target, sign, right) if type(sign) in OPERATORS:
                parts = [ast.Constant("i" + OPERATORS[type(sign)]), ast.Name(name, ast.Load()), right]
                return ast.copy_location(ast.Assign([target], _watched(target, parts, [])), node)
            case ast.Call(ast.Name(name) | ast.Attribute(_, name) as callee, operands, options) if name in FUNCTIONS:
                return _watched(callee, [callee, *operands], options)
        return node


def _watched(place: ast.expr, parts: list[ast.expr], options: list[ast.keyword]) -> ast.expr:
    call = ast.Call(ast.Name("__watched__", ast.Load()), [ast.Constant(place.lineno), *parts], options)
    return ast.copy_location(call, place)
