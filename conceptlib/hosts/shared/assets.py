"""The scripts and style sheets in `web`, ready for a host.

The site bundles its own as it is built. Jupyter must need no Node, so its bundles are kept in `web/built`, and
`make scripts` renews them.
"""

from collections.abc import Mapping
from pathlib import Path

from conceptlib.drawing.palette import COLORS, DARK, DEEPEST_SHADE

WEB = Path(__file__).parents[1] / "web"
BUILT = WEB / "built"
DARK_THEMES = ", ".join(
    [
        'html[data-theme="dark"]',
        'body[data-jp-theme-light="false"]',
        'html[theme="dark"]',  # Colab
        "body.vscode-dark",
        "body.vscode-high-contrast:not(.vscode-high-contrast-light)",
    ]
)


def script(name: str) -> str:
    """One of Jupyter's bundles."""
    return (BUILT / name).read_text(encoding="utf-8")


def styles(name: str, folder: Path = BUILT) -> str:
    """The palette as CSS variables and classes, followed by a bundled style sheet."""
    darken = "--cl-darken: invert(0.92) hue-rotate(180deg)"
    rules = [f":root {{{_variables(COLORS)}}}", f"@media screen {{{DARK_THEMES} {{{_variables(DARK)};{darken}}}}}"]
    rules.append(f":root {{--cl-half-shade: {DEEPEST_SHADE / 2 - 0.005:.3f}}}")  # Less a little, for rounding.
    rules += [f".cl-{color} {{color: var(--cl-{color})}}" for color in COLORS]
    return "\n".join([*rules, (folder / name).read_text(encoding="utf-8")])


def _variables(colors: Mapping[str, str]) -> str:
    return ";".join(f"--cl-{name}: {value}" for name, value in colors.items())
