"""Runs inside Pyodide at build time: turns the archives in /in into byte code in /out, which halves start-up.

A page downloads only the modules that the book's own code imports. The rest go as source into one more archive, which
`on_demand` fetches if a student's code, or an unusual file, ever needs it.
"""

import dataclasses
import gzip
import importlib
import io
import json
import marshal
import pkgutil
import re
import site
import sys
import zipfile
from collections.abc import Mapping
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any

USUAL = (
    "ast _ast_unparse base64 bisect copy csv dataclasses difflib encodings.cp437 encodings.utf_8_sig hashlib html "
    "importlib.resources inspect json numbers pkgutil random string symtable textwrap traceback "
    "contourpy numpy numpy.ma numpy.random numpy.typing"
)
USELESS = re.compile(r"(^|/)(tests|__pycache__)/|\.(pyi|pxd|h|c|a|ini|pc)$|/$|^numpy/(f2py|_core/_\w*tests)|/RECORD$")
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def contents(*archives: Path) -> dict[str, bytes]:
    """The files of the archives that are of any use."""
    opened = map(zipfile.ZipFile, archives)
    return {name: source.read(name) for source in opened for name in source.namelist() if not USELESS.search(name)}


def compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, with each module as byte code."""
    files = {}
    for name, content in sources.items():
        if name.endswith(".py"):
            # Pyodide reads its own docstrings, and an explorer's title is one.
            keep_docstrings = name.startswith(("_pyodide", "pyodide", "conceptlib", "custom"))
            code = compile(content, name, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
            files[f"{name}c"] = UNCHECKED_HEADER + marshal.dumps(code)
        else:
            files[name] = content
    return files


def zipped(files: Mapping[str, bytes], method: int) -> bytes:
    """A zip file that is the same at every build."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content, method)
    return buffer.getvalue()


def joined(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, then the files. `unpack` in load-python.js reads this."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths])
    return b"".join([f"{index}\n".encode(), *map(files.__getitem__, paths)])


def parted(pack: bytes) -> dict[str, bytes]:
    """The files that were `joined`."""
    stream = io.BytesIO(pack)
    return {path: stream.read(size) for path, size in json.loads(stream.readline())}


def module_of(path: str) -> str:
    """The dotted name of the module in a file."""
    return path.split(".")[0].replace("/", ".").removesuffix(".__init__")


def runtime() -> None:
    """Split the standard library and the wheels into what every page needs, and the rest."""
    wheels = sorted(Path("/in").glob("*.whl"))
    for wheel in wheels:
        zipfile.ZipFile(wheel).extractall("/trial")
    sys.path.append("/trial")
    for name in USUAL.split():
        importlib.import_module(name)
    standard, packages, rest = contents(Path("/in/python_stdlib.zip")), contents(*wheels), {}
    for files in (standard, packages):
        for path in list(files):
            if FrozenImporter.find_spec(module_of(path)):  # Python has it built in.
                del files[path]
            elif module_of(path) not in sys.modules and "pyodide" not in path:
                rest[path] = files.pop(path)
    index = "\n".join(module_of(path) for path in rest if path.endswith((".py", ".so")))
    Path("/out/python_stdlib.zip").write_bytes(zipped(compiled(standard), zipfile.ZIP_STORED))
    Path("/out/packages").write_bytes(joined(compiled(packages) | {"rest.txt": index.encode()}))
    Path("/out/rest.zip").write_bytes(zipped(rest, zipfile.ZIP_DEFLATED))


def dataclass_methods(files: Mapping[str, bytes]) -> dict[str, CodeType]:
    """The byte code of each text that `dataclasses` writes while the explorers are imported. See worker/starting.py."""
    for name, content in files.items():
        Path("/trial", name).parent.mkdir(parents=True, exist_ok=True)
        Path("/trial", name).write_bytes(content)
    sys.path.append("/trial")
    methods: dict[str, CodeType] = {}

    def recording(text: str, *scopes: Any) -> None:
        exec(methods.setdefault(text, compile(text, "<string>", "exec")), *scopes)

    vars(dataclasses)["exec"] = recording
    for module in pkgutil.iter_modules(["/trial/conceptlib/explorers"], "conceptlib.explorers."):
        importlib.import_module(module.name)
    return methods


def engine() -> None:
    """Our own package, with an instructor's explorers."""
    files = compiled(contents(Path("/in/sources.zip")))
    packages = parted(gzip.decompress(Path("/in/packages.pack").read_bytes()))
    files["dataclasses.bin"] = marshal.dumps(dataclass_methods(packages | files))
    files[f"{site.getsitepackages()[0]}/sitecustomize.pyc"] = files["conceptlib/hosts/worker/booting.pyc"]
    Path("/out/engine").write_bytes(joined(files))
