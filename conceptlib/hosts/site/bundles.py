"""The folders that the site serves from `_static`.

Each is named after its contents, so that a new edition never meets a file that a browser kept from an old one.
"""

import gzip
import json
import re
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path

from conceptlib.homework import ANSWERS
from conceptlib.hosts.course.contents import PACKAGE, Contents, read_notebook
from conceptlib.hosts.shared import assets
from conceptlib.hosts.site.downloads import PINS, cached, downloads, fingerprint, node_tool, run
from conceptlib.people.downloads import files_at_hand

NATIVE = {("hosts", "course"), ("hosts", "jupyter"), ("hosts", "site"), ("hosts", "web"), ("people", "fitting")}
PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
LIBRARIES = {
    "mathjax": ["LICENSE", "es5/output/chtml/fonts/woff-v2/*"],
    "@codemirror/view": ["LICENSE"],
    "fflate": ["LICENSE"],
    "idb-keyval": ["LICENCE"],
    "@fontsource-variable/inter": ["LICENSE", "wght.css", "files/*-wght-normal.woff2"],
    "@fontsource-variable/source-serif-4": ["LICENSE", "wght.css", "wght-italic.css", "files/*-wght-*.woff2"],
}


def runtime_name() -> str:
    """The name of the folder that `runtime` gives."""
    recipe = [Path(__file__), *(PINS / name for name in ("package-lock.json", "wheels.txt", "precompile.py"))]
    return f"runtime-{fingerprint([*recipe, PINS / 'compile.mjs'])}"


def runtime() -> Path:
    """Python for the browser, with numpy, and the other libraries that the pages load. It seldom changes."""

    def fill(folder: Path) -> None:
        modules = downloads() / "node_modules"
        for name in PYODIDE:
            shutil.copy(modules / "pyodide" / name, folder)
        _compile("runtime", folder, modules / "pyodide" / "python_stdlib.zip", *(downloads() / "wheels").iterdir())
        lock = json.loads((modules / "pyodide" / "pyodide-lock.json").read_bytes())
        (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}), encoding="utf-8")
        for name in ("pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "packages"):
            _pack(folder / name)
        for library, patterns in LIBRARIES.items():
            for file in (file for pattern in patterns for file in (modules / library).glob(pattern)):
                copy = folder / Path(library).name / file.relative_to(modules / library)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, copy)

    return cached(runtime_name(), fill)


def engine_files(contents: Contents) -> dict[str, Path]:
    """The files of this package and of `custom`, and the notebooks that others borrow from, by place in the worker."""
    found, custom = {}, contents.folder / "book" / "custom"
    for folder, name in ((PACKAGE, "conceptlib"), (custom, "custom")):
        for file in folder.rglob("*"):
            inside = file.relative_to(folder)
            skipped = any(part.startswith((".", "__pycache__")) for part in inside.parts)
            native = folder == PACKAGE and inside.parts[:2] in NATIVE
            if file.is_file() and not skipped and not native:
                found[f"{name}/{inside.as_posix()}"] = file
    code = _code_in([*map(contents.file, contents.built or contents.pages), *custom.rglob("*.py")])
    for page in re.findall(r"""from_notebook\(\s*(?:page=)?["'](.+?)(?:\.ipynb)?["']""", code):
        if (file := contents.folder / "book" / f"{page}.ipynb").is_file():
            found[f"book/{page}.ipynb"] = file
    if not _shows_answers(code):
        for module in ANSWERS:
            del found[f"{module.replace('.', '/')}.py"]
    return found


def _code_in(files: Iterable[Path | None]) -> str:
    code = []
    for file in filter(None, files):
        if file.suffix == ".ipynb":
            code += [cell.source for cell in read_notebook(file).cells if cell.cell_type == "code"]
        elif file.suffix == ".py":
            code.append(file.read_text(encoding="utf-8"))
    return "\n".join(code)


def _shows_answers(code: str) -> bool:
    """Whether any of this code imports the homework's answers, or marks with them."""
    names = [r"(\.|\s+import\b.*\b)".join(module.split(".")[-2:]) for module in ANSWERS]
    return bool(re.search("|".join([*names, r"marking_page\("]), code))


def edition_name(rest: str) -> str:
    """The name of the folder that `write_edition` fills. `rest` stands for the Python, the data and the theme."""
    scripts = [*assets.WEB.rglob("*.js"), *assets.WEB.rglob("*.css"), *PINS.glob("*.*")]
    return f"conceptlib-{fingerprint(scripts, rest)}"


def write_edition(folder: Path, contents: Contents) -> None:
    """Our own part: the page's script and styles, the engine that its worker runs, and data on demand."""
    folder.mkdir(parents=True, exist_ok=True)
    bundle("site", folder)
    _pack(folder / "editor.js")
    (folder / "page.css").write_text(assets.styles("page.css", folder), encoding="utf-8")
    with zipfile.ZipFile(folder / "data.zip", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in files_at_hand():
            archive.write(file, file.name)
    shutil.copy(_engine(engine_files(contents)), folder)


def _engine(files: dict[str, Path]) -> Path:
    """The files as the worker's byte code. It is kept, since compiling takes longer than a build of one notebook."""

    def fill(folder: Path) -> None:
        sources = folder / "sources.zip"
        with zipfile.ZipFile(sources, "w", strict_timestamps=False) as archive:
            for name, file in sorted(files.items()):
                archive.write(file, name)
        _compile("engine", folder, sources, runtime() / "packages.pack")
        sources.unlink()
        _pack(folder / "engine")

    return cached(f"engine-{fingerprint(files.values(), f'{runtime_name()} {sorted(files)}')}", fill) / "engine.pack"


def bundle(host: str, folder: Path) -> None:
    """Have esbuild write the scripts and style sheets of "site" or of "jupyter"."""
    run(node_tool("node"), PINS / "bundle.mjs", host, downloads() / "node_modules", ".", folder=folder)


def _pack(file: Path) -> None:
    """Compress a file now, since a host may not. The name is not .gz, to which some hosts give a meaning."""
    file.with_name(f"{file.name}.pack").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    file.unlink()


def _compile(task: str, folder: Path, *archives: Path) -> None:
    """Only the browser's own Python can write its byte code, so this runs Pyodide under Node."""
    pyodide = downloads() / "node_modules" / "pyodide" / "pyodide.mjs"
    run(node_tool("node"), PINS / "compile.mjs", pyodide.as_uri(), task, *archives, folder=folder)
