import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
from book_pages import PAGES, ROOT

from conceptlib.hosts import command
from conceptlib.hosts.command import main


def test_a_wheel_lays_out_the_whole_project(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    program = "from conceptlib.hosts import command; print(command.__file__); command.main(['new', 'my book'])"
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "installed")}}
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True, **outside).stdout
    assert said.startswith(str(tmp_path / "installed"))

    copy = tmp_path / "my book"
    assert {file.stem for file in (copy / "book").iterdir()} >= set(PAGES)
    for name in [
        "Makefile",
        "_config.yml",
        "requirements.txt",
        ".github/workflows/book.yml",
        "conceptlib/hosts/web/page.js",
    ]:
        assert (copy / name).read_bytes() == (ROOT / name).read_bytes()
    assert not list(copy.rglob("node_modules"))


@pytest.mark.parametrize("name", ["README.md", "book"])
def test_nothing_is_written_if_a_file_is_in_the_way(tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match="1"):
        main(["new", str(tmp_path)])
    assert name in capsys.readouterr().err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "mine")]


def test_other_files_in_the_folder_are_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    main(["new", str(tmp_path)])
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert (tmp_path / "_toc.yml").exists()


@pytest.fixture
def home():
    """An empty folder, used as an ordinary user, since root can write to a read-only one."""
    if sys.platform == "win32":
        pytest.skip("Windows ignores a folder's mode.")
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.seteuid(user)


@pytest.mark.parametrize("locked", [".", "book", "docs"])
def test_nothing_is_left_if_a_folder_is_read_only(home, monkeypatch, capsys, locked):
    # That user may be unable to read the checkout.
    (home / "source").write_text("text")
    names = ["README.md", "book/custom/pets.py", "conceptlib/checks.py", "docs/links.md", "tools/outputs.py"]
    monkeypatch.setattr(command, "_project_files", lambda: {Path(name): home / "source" for name in names})
    (home / "copy" / locked).mkdir(mode=0o555, parents=True)
    before = set(home.rglob("*"))
    with pytest.raises(SystemExit, match="1"):
        main(["new", str(home / "copy")])
    assert "Permission denied" in capsys.readouterr().err
    assert set(home.rglob("*")) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a process's files.")
def test_nothing_is_left_if_the_disk_refuses_a_large_file(tmp_path):
    program = "import resource as r, conceptlib.hosts.command as c; r.setrlimit(r.RLIMIT_FSIZE, (9999, 9999)); c.main()"
    run = subprocess.run([sys.executable, "-B", "-c", program, "new", tmp_path / "a" / "b"], capture_output=True)
    assert b"File too large" in run.stderr
    assert list(tmp_path.iterdir()) == []
