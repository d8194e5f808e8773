"""What the site needs from npm and PyPI: fetched once, checked against pinned hashes, and kept in the user's cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from sphinx.errors import ExtensionError

PINS = Path(__file__).parent / "runtime"
WASM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]


def fingerprint(files: Iterable[Path], earlier: str = "") -> str:
    """A short name that changes whenever one of the files does, or an earlier fingerprint."""
    digest = hashlib.sha256(earlier.encode())
    for file in sorted(files):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:12]


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder of the cache, filled the first time. An interrupted attempt leaves nothing behind."""
    cache = Path(os.environ.get("CONCEPTLIB_CACHE") or platformdirs.user_cache_path("conceptlib"))
    if not (cache / name).exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            work = Path(scratch, name)
            work.mkdir()
            fill(work)
            if not (cache / name).exists():  # Another build may have finished first.
                work.rename(cache / name)
    return cache / name


def node_tool(name: str) -> str:
    """Where `node` or `npm` is."""
    if found := shutil.which(name):
        return found
    raise ExtensionError(
        f"Building the site needs Node.js 20 or later, and `{name}` was not found. Install it from nodejs.org and "
        "build again. The notebooks themselves need no Node: `jupyter lab` opens them."
    )


def run(*command: str | Path, folder: Path, given: str = "") -> str:
    """What a tool prints, with `given` as its input. What it said is shown only if it fails."""
    done = subprocess.run(
        command, cwd=folder, input=given, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise ExtensionError(f"`{' '.join(map(str, command))}` failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout


def downloads() -> Path:
    """A folder with `node_modules`, and with the browser's Python packages in `wheels`."""
    lists = [PINS / "package.json", PINS / "package-lock.json", PINS / "wheels.txt"]

    def fetch(folder: Path) -> None:
        for file in lists:
            shutil.copy(file, folder)
        run(node_tool("npm"), "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)
        wanted = ["--only-binary=:all:", "--no-deps", "--require-hashes", "-r", "wheels.txt", "-d", "wheels"]
        run(sys.executable, "-m", "pip", "download", *WASM, *wanted, folder=folder)

    return cached(f"downloads-{fingerprint(lists)}", fetch)
