"""Which of a notebook's cells need which others, and which can run in a browser, worked out from their names."""

import ast
import re
import symtable
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache

IN_THE_BROWSER = {"conceptlib", "contourpy", "charset_normalizer", "custom", "numpy", *sys.stdlib_module_names}
CHANGES = {"add", "append", "clear", "discard", "extend", "fill", "insert", "pop", "remove", "reverse"}
CHANGES |= {"set_printoptions", "setdefault", "sort", "update"}
"""Methods that change their object, as in `rules.append(rule)`."""
ANY_NAME = "*"
LACKS = "lacks "
"""With a package after it, this stands among names for an import that the browser cannot make."""


def parse(source: str, file: str = "<cell>") -> ast.Module:
    """The two magic lines that only set up Jupyter's display are left blank."""
    return ast.parse(re.sub(r"(?m)^%(matplotlib|config)\b.*", "", source), file)


def bound_name(alias: ast.alias) -> str:
    """The name that one part of an import statement sets."""
    return alias.asname or alias.name.partition(".")[0]


def absent_imports(node: ast.AST) -> dict[str, str]:
    """The names that an import statement would bind to a package which the browser lacks, each with that package."""
    found = {}
    for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
        package = (getattr(node, "module", None) or alias.name).partition(".")[0]
        if package not in IN_THE_BROWSER and (package, alias.name, alias.asname) != ("IPython", "display", None):
            found[bound_name(alias)] = package
    return found


class Names(ast.NodeVisitor):
    """What one cell does with global names.

    Attributes:
        reads: Each that it reads, with how many names it had set by the first time.
        sets: Each that it sets, with the names that the functions in that statement will read when they are called.
        changes: Those whose values it changes in place.
    """

    def __init__(self, source: str) -> None:
        self.reads: dict[str, int] = {}
        self.changes: set[str] = set()
        self.sets: dict[str, set[str]] = {}
        self._later: set[str] = set()
        self.readable = True
        try:
            for statement in parse(source).body:
                self._later = set()
                self.visit(statement)
                if not isinstance(statement, ast.FunctionDef | ast.ClassDef) or statement.decorator_list:
                    self._read(*self._later)  # A lambda or a decorated function may be called at once.
        except (SyntaxError, ValueError, RecursionError):
            self.readable = False

    def _read(self, *names: str) -> None:
        self.reads = dict.fromkeys(names, len(self.sets)) | self.reads

    def _set(self, name: str) -> None:
        self.sets[name] = self.sets.get(name, set()) | self._later

    def _change(self, target: ast.expr) -> None:
        while isinstance(target, ast.Attribute | ast.Subscript):
            target = target.value
        if isinstance(target, ast.Name):
            self._read(target.id)
            self.changes.update({target.id} - self.sets.keys())
            self._set(target.id)

    def generic_visit(self, node: ast.AST) -> None:
        """In the order in which Python evaluates the parts, which puts a value before its target."""
        match node:
            case ast.Name(name, ast.Load()):
                self._read(name)
            case ast.Name(name):
                self._set(name)
            case ast.Import(aliases) | ast.ImportFrom(_, aliases):
                self.sets |= {bound_name(alias): set() for alias in aliases}
                self.sets |= {name: {LACKS + package} for name, package in absent_imports(node).items()}
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.Lambda():
                self._define(node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._read(*_globals_in(node))
            case ast.AugAssign(target) | (
                ast.Attribute(target, _, ast.Store()) | ast.Subscript(target, _, ast.Store())
            ):
                self._read(*(name for part in ast.iter_child_nodes(node) for name in _globals_in(part)))
                self._change(target)
            case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in CHANGES:
                super().generic_visit(node)
                self._change(target)
            case _:
                targets = [*getattr(node, "targets", ()), getattr(node, "target", None)]
                first = [getattr(node, field, None) for field in ("value", "iter")] if any(targets) else []
                for part in dict.fromkeys([*filter(None, first), *ast.iter_child_nodes(node)]):
                    self.visit(part)

    def _define(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda) -> None:
        table = symtable.symtable(ast.unparse(node), "<cell>", "exec")
        self._read(*(symbol.get_name() for symbol in table.get_symbols() if not symbol.is_assigned()))
        self._later.update(name for inner in table.get_children() for name in _globals_of(inner))
        if isinstance(node, ast.ClassDef):
            self._read(*(name for inner in table.get_children() for name in _globals_of(inner, deep=False)))
        self._later.update(LACKS + package for part in ast.walk(node) for package in absent_imports(part).values())
        if not isinstance(node, ast.Lambda):
            self._set(node.name)


def _globals_in(node: ast.AST) -> Iterator[str]:
    """Outside a function, Python 3.12 and later count a comprehension's own variables as global."""
    return _globals_of(symtable.symtable(f"lambda: ()[{ast.unparse(node) or 0}]", "<cell>", "exec"))


def _globals_of(table: symtable.SymbolTable, deep: bool = True) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global() and symbol.is_referenced())
    for inner in table.get_children() if deep else ():
        yield from _globals_of(inner)


names_in = lru_cache(maxsize=256)(Names)


class Links:
    """What the last of some cells needs of those before it.

    `published` has the book's own version of each. A name that an edit has dropped, or that a cell with a syntax error
    used to set, still ties the cells that read it to that one.

    Attributes:
        cells: The places of the cells that must run first, in order.
        names: Every global name that it may read.
        package: A package that it uses and the browser lacks, if there is one.
        blocker: The place of a cell that it needs, and that the browser cannot run.
    """

    def __init__(self, sources: Sequence[str], published: Sequence[str]) -> None:
        own, last = names_in(sources[-1]), len(sources) - 1
        direct: set[int] = set()
        waiting = list(own.reads.items())
        seen = set(waiting)
        while waiting:
            name, moment = waiting.pop()
            for place in range(last, -1, -1):
                cell = names_in(sources[place])
                if {name, ANY_NAME} & (cell.sets.keys() | names_in(published[place]).sets.keys()):
                    direct.add(place)
                if name in cell.sets:
                    called = {(later, moment) for later in cell.sets[name]} - seen
                    seen |= called
                    waiting += called
                    if name not in cell.changes and (place < last or name in list(own.sets)[:moment]):
                        break
        self.names = {name for name, _ in seen}
        lacking = sorted(name.removeprefix(LACKS) for name in self.names if name.startswith(LACKS))
        self.package = next(iter(lacking), None) if own.readable else "IPython"
        needed = {place: links(sources[: place + 1], published[: place + 1]) for place in sorted(direct - {last})}
        self.cells: list[int] = sorted({*needed, *(place for each in needed.values() for place in each.cells)})
        stuck = [place if each.package else each.blocker for place, each in needed.items()]
        self.blocker: int | None = next((place for place in stuck if place is not None), None)


links = lru_cache(maxsize=512)(Links)
