"""Every way of making one small change to a program, and running the result without waiting for ever."""

import ast
import sys
from collections.abc import Mapping
from contextlib import contextmanager
from copy import copy

import numpy as np

ORDERS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
# Nothing becomes a power: a tower of powers is one step to Python, so the limit on steps could not stop it.
OTHER_SIGNS = {
    **{order: [other for other in ORDERS if other is not order] for order in ORDERS},
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Div],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv, ast.Sub],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
}
OTHER_FUNCTIONS = {
    "all": ["any"],
    "any": ["all"],
    "min": ["max", "mean"],
    "max": ["min", "sum", "mean"],
    "sum": ["max", "min", "mean"],
    "mean": ["median", "sum", "max"],
    "len": ["sum", "max"],
    "ptp": ["max", "std"],
    "sin": ["cos", "tan"],
    "cos": ["sin"],
    "exp": ["log"],
    "sqrt": ["square"],
    "values": ["keys"],
}
PARTS = {"first": slice(1), "last": slice(-1, None), "but_first": slice(1, None), "but_last": slice(-1)}
MOST_STEPS = 20_000


class Endless(BaseException):
    """Not an Exception, so that the program cannot catch it."""


def mutants(code, sequences):
    """The same tree again and again, each time with one change. `sequences` are the names that hold several items."""
    tree = ast.parse(code)
    nodes = list(ast.walk(tree))
    variables = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    variables |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    for parent in nodes:
        for field, held in list(ast.iter_fields(parent)):
            siblings = held if isinstance(held, list) else [held]
            for index, node in enumerate(siblings):
                for new in _changes(node, field, sorted(variables), sequences):
                    changed = [*siblings[:index], *([new] if new else []), *siblings[index + 1 :]]
                    setattr(parent, field, changed if isinstance(held, list) else new)
                    yield tree
                setattr(parent, field, held)


def _changes(node, field, variables, sequences):
    """What could stand in the node's place. None leaves it out of a list."""
    yield from (sign() for sign in OTHER_SIGNS.get(type(node), []))
    if field in ("keywords", "ifs"):
        yield None
    if field == "test":
        yield from (ast.Constant(True), ast.Constant(False))
    if field == "iter" or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in sequences):
        yield from (ast.Call(ast.Name(part, ast.Load()), [node], []) for part in PARTS)
    match node:
        case ast.Constant(int() | float() as number):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Name(name, ast.Load()) if name in variables:
            yield from (ast.Name(other, ast.Load()) for other in variables if other != name)
        case ast.Name(name, ast.Load()):
            yield from (ast.Name(other, ast.Load()) for other in OTHER_FUNCTIONS.get(name, []))
        case ast.Attribute(_, name):
            yield from (_with(node, attr=other) for other in OTHER_FUNCTIONS.get(name, []))
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.BinOp(left, sign, right):
            yield from (left, right)
            if isinstance(sign, ast.Sub | ast.Div):
                yield _with(node, left=right, right=left)
        case ast.BoolOp(_, values):
            yield from values
        case ast.Compare(left, [first, second], [middle, right]):
            yield from (ast.Compare(left, [first], [middle]), ast.Compare(middle, [second], [right]))
        case ast.Call(_, arguments):
            yield from arguments
            if len(arguments) > 1:
                yield from (_with(node, args=arguments[:i] + arguments[i + 1 :]) for i in range(len(arguments)))
        case ast.AugAssign(target, _, value):
            yield from (ast.Assign([target], value, lineno=0), ast.Pass())
        case ast.Expr() | ast.Assign() | ast.Return():
            yield ast.Pass()


def _with(node, **fields):
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def _part(taken):
    def part(items):
        if isinstance(items, Mapping):
            return dict(list(items.items())[taken])
        if isinstance(items, set):
            return set(sorted(items)[taken])
        return items[taken] if isinstance(items, list | tuple | np.ndarray) else list(items)[taken]

    return part


def defined(tree, name):
    """The function of that name in a mutant."""
    names = {part: _part(taken) for part, taken in PARTS.items()} | {"mean": np.mean, "log": np.log}
    exec(compile(ast.fix_missing_locations(tree), "<mutant>", "exec"), names)
    return names[name]


@contextmanager
def limited_steps():
    """Raises `Endless` when a mutant has run too many of its own lines."""
    steps = iter(range(MOST_STEPS))

    def count(frame, *_):
        if frame.f_code.co_filename != "<mutant>":
            return None
        if next(steps, None) is None:
            raise Endless
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(before)
