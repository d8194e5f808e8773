"""The style sheets and scripts that every page has, joined. Each request would hold up Python's start."""

import re
from fnmatch import fnmatch
from importlib.metadata import version
from pathlib import Path

MAKERS = ["sphinx", "pydata-sphinx-theme", "sphinx-book-theme", "sphinx-copybutton", "myst-nb", "pygments"]

# Paths in `_static`, in the order in which a page would load them. The theme's fontawesome.js is left out: it is over a
# megabyte, and only redraws the icons that the style sheet has already drawn from a font.
JOINED = {
    "theme.css": [
        *("basic.css", "styles/pydata-sphinx-theme.css", "pygments.css", "styles/sphinx-book-theme.css"),
        *("copybutton.css", "mystnb.*.css", "runtime-*/*/wght*.css"),
    ],
    "theme.js": [
        *("documentation_options.js", "doctools.js", "sphinx_highlight.js"),
        *("clipboard.min.js", "copybutton.js", "scripts/sphinx-book-theme.js"),
    ],
    "theme-last.js": ["scripts/bootstrap.js", "scripts/pydata-sphinx-theme.js"],
}

RELATIVE_ADDRESS = re.compile(r"""url\(["']?(?=[\w.])(?!\w+:)""")
OF_ONE_FILE = re.compile(r'@charset "UTF-8";|/[*/]# sourceMappingURL=.*')


def versions() -> str:
    """Text that changes when the files may have."""
    return " ".join(map(version, MAKERS))


def is_joined(path: str) -> bool:
    """Whether a page has this file already. The path is from the top of the site."""
    return any(fnmatch(path, f"_static/{pattern}") for patterns in JOINED.values() for pattern in patterns)


def join_into(folder: Path) -> None:
    """Write the joined files into a folder of `_static`."""
    for name, patterns in JOINED.items():
        parts = [_moved(file, folder) for pattern in patterns for file in sorted(folder.parent.glob(pattern))]
        (folder / name).write_text(("\n" if name.endswith(".css") else "\n;").join(parts), encoding="utf-8")


def _moved(file: Path, folder: Path) -> str:
    text = OF_ONE_FILE.sub("", file.read_text(encoding="utf-8-sig"))
    way_back = f"../{file.parent.relative_to(folder.parent).as_posix()}/"
    return RELATIVE_ADDRESS.sub(lambda start: start[0] + way_back, text) if file.suffix == ".css" else text
