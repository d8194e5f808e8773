"""Run notebooks and save them as the repository keeps them: with printed text, which nbval compares, and no more.

Usage: python tools/refresh_outputs.py book/outliers.ipynb ...
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from conceptlib.hosts.course.following import KERNEL

CHECKED = "nbval-check-output"


def refresh(path: Path) -> None:
    """A cell that prints gets the tag that makes nbval compare it. Such a cell may not draw as well."""
    notebook = nbformat.read(path, as_version=4)
    place = {"metadata": {"path": path.parent}}
    NotebookClient(notebook, resources=place, record_timing=False, coalesce_streams=True).execute()
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        printed = [output for output in cell.outputs if output.get("name") == "stdout"]
        if printed and len(printed) < len(cell.outputs):
            raise SystemExit(f"{path}: this cell prints and also draws or warns. Split it.\n{cell.source}")
        tags = [tag for tag in cell.metadata.pop("tags", []) if tag != CHECKED] + [CHECKED] * bool(printed)
        cell.metadata.update({"tags": tags} if tags else {})
        # nbval compares only cells that have been run, which it tells by their count.
        cell.outputs, cell.execution_count = printed, cell.execution_count if printed else None
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python", "pygments_lexer": "ipython3"}}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        refresh(Path(name))
