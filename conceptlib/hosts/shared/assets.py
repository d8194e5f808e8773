"""The scripts and style sheets in `web`, ready for a host.

anywidget takes a single module, and a page opened from a file may load none, so the modules are joined into one
script. That needs no Node. It asks only that top-level names differ between modules, and that imports are plain.
Style sheets are joined in the same way, through `@import`.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from conceptlib.drawing.palette import COLORS, DARK

WEB = Path(__file__).parents[1] / "web"
IMPORT = re.compile(r'^@?import (?:\{[^}]*\} from )?"\./([\w-]+\.(?:js|css))";\n', re.MULTILINE)


def script(entry: str) -> str:
    """A module, after all that it imports. Only a default export remains an export."""
    return re.sub(r"^export (?!default)", "", _joined(entry), flags=re.MULTILINE)


def styles(*names: str) -> str:
    """The palette as CSS variables and classes, followed by the named style sheets."""
    dark = 'html[data-theme="dark"], body[data-jp-theme-light="false"]'
    rules = [f":root {{{_variables(COLORS)}}}", f"@media screen {{{dark} {{{_variables(DARK)}}}}}"]
    rules += [f".cl-{name} {{color: var(--cl-{name})}}" for name in COLORS]
    return "\n".join([*rules, _joined(*names)])


def _joined(*names: str) -> str:
    """The files, each once and after all that it imports."""
    sources: dict[str, str] = {}

    def include(name: str) -> None:
        if name not in sources:
            source = (WEB / name).read_text(encoding="utf-8")
            for needed in IMPORT.findall(source):
                include(needed)
            sources[name] = IMPORT.sub("", source)

    for name in names:
        include(name)
    return "\n".join(sources.values())


def _variables(colors: Mapping[str, str]) -> str:
    return ";".join(f"--cl-{name}: {value}" for name, value in colors.items())
