"""Which of a notebook's cells need which others, and which can run in a browser, worked out from their names."""

import ast
import re
import symtable
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache

IN_THE_BROWSER = {"conceptlib", "contourpy", "charset_normalizer", "custom", "numpy", *sys.stdlib_module_names}
CHANGES = {"add", "append", "clear", "discard", "extend", "fill", "insert", "remove", "reverse", "sort", "update"}
"""Methods that change their object, when called for that alone, as in `rules.append(rule)`."""
TAKES = {"pop", "popitem", "setdefault"}
TUNES = {"seed", "set_printoptions"}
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
        holds: For each that it sets, the names that went into its value, which may be functions too.
        changes: Those whose values it changes in place.
        unsure: Those that it sets only under an `if` or a `try`.
        tunes: Modules whose settings it changes.
    """

    def __init__(self, source: str) -> None:
        self.reads: dict[str, int] = {}
        self.sets: dict[str, set[str]] = {}
        self.holds: dict[str, set[str]] = {}
        self.changes: set[str] = set()
        self.unsure: set[str] = set()
        self.tunes: set[str] = set()
        self._later: set[str] = set()
        self._read_here: set[str] = set()
        self.readable = True
        try:
            for statement in parse(source).body:
                self._later, self._read_here, before = set(), set(), set(self.sets)
                self.visit(statement)
                if isinstance(statement, ast.If | ast.Try | ast.Match):
                    self.unsure |= self.sets.keys() - before
                if not isinstance(statement, ast.FunctionDef | ast.ClassDef) or statement.decorator_list:
                    self._read(*self._later)  # A lambda or a decorated function may be called at once.
        except (SyntaxError, ValueError, RecursionError):
            self.readable = False

    def _read(self, *names: str) -> None:
        self.reads = dict.fromkeys(names, len(self.sets)) | self.reads
        self._read_here.update(names)

    def _set(self, name: str) -> None:
        self.sets[name] = self.sets.get(name, set()) | self._later
        self.holds[name] = self.holds.get(name, set()) | self._read_here
        self.unsure.discard(name)

    def _change(self, target: ast.expr, tunes: bool = False) -> None:
        while isinstance(target, ast.Attribute | ast.Subscript):
            target = target.value
        if isinstance(target, ast.Name):
            self._read(target.id)
            self.tunes.update({target.id} - self.sets.keys() if tunes else ())
            self.changes.update({target.id} - self.sets.keys())
            self._set(target.id)

    def generic_visit(self, node: ast.AST) -> None:
        """In the order in which Python evaluates the parts, which puts a value before its target."""
        match node:
            case ast.Name(name, ast.Load() | ast.Del()):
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
            case ast.AugAssign(target, _, value):
                self.visit(value)
                self._read(*_globals_in(target))
                self._change(target)
            case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
                self._read(*_globals_in(node))
                self._change(node)
            case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in CHANGES | TUNES:
                super().generic_visit(node)
                self._change(target, method in TUNES)
            case ast.Call(ast.Attribute(target, method)) if method in TAKES:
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
    return _globals_of(symtable.symtable(f"lambda: ({ast.unparse(node)})", "<cell>", "exec"))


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
        runs: Whether there is neither.
    """

    def __init__(self, sources: Sequence[str], published: Sequence[str]) -> None:
        own, last = names_in(sources[-1]), len(sources) - 1

        def before(place: int) -> Links:
            return links(sources[: place + 1], published[: place + 1])

        # A name must be found, or may be if its cell can run, or is only held in a value and leads on to other names.
        direct: set[int] = set()
        waiting = [(name, moment, "must") for name, moment in own.reads.items()]
        seen = set(waiting)
        while waiting:
            name, moment, need = waiting.pop()
            for place in range(last, -1, -1):
                cell = names_in(sources[place])
                if not {name, ANY_NAME} & (cell.sets.keys() | names_in(published[place]).sets.keys()):
                    continue
                if (need == "may" or name in cell.tunes) and place < last and not before(place).runs:
                    continue
                direct.update([place] if need != "held" else [])
                called = {(later, moment, "must" if need == "must" else "may") for later in cell.sets.get(name, ())}
                called |= {(part, moment, "held") for part in cell.holds.get(name, ())}
                waiting += called - seen
                seen |= called
                if name in list(cell.sets)[: moment if place == last else None] and name not in cell.changes:
                    if name not in cell.unsure:
                        break
                    need = "may" if need == "must" else need
        self.names = {name for name, _, need in seen if need != "held"}
        lacking = sorted(
            name.removeprefix(LACKS) for name, _, need in seen if need == "must" and name.startswith(LACKS)
        )
        self.package = next(iter(lacking), None) if own.readable else "IPython"
        needed = {place: before(place) for place in sorted(direct - {last})}
        self.cells: list[int] = sorted({*needed, *(place for each in needed.values() for place in each.cells)})
        stuck = [place if each.package else each.blocker for place, each in needed.items()]
        self.blocker: int | None = next((place for place in stuck if place is not None), None)
        self.runs: bool = self.package is None and self.blocker is None


links = lru_cache(maxsize=512)(Links)
