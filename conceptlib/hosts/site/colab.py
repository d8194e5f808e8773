"""Copies of the notebooks for Colab, which opens one file of a repository and has none of its packages."""

import re
import shlex
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat
from sphinx.application import Sphinx

from conceptlib.hosts.site.sources import put_first, source_of

BRANCH = "colab-notebooks"
"""Where the workflow puts them."""
CLONE = "/content/course"


def _repository(app: Sphinx) -> str | None:
    """Its owner and name. Colab reads from no other host than GitHub."""
    address = app.config.html_theme_options.get("repository_url", "")
    found = re.fullmatch(r"https://github\.com/([\w.-]+/[\w.-]+?)(\.git)?/?", address)
    return found[1] if found else None


def add_button(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """The theme's own button would open the notebook as it is on the main branch."""
    if (repository := _repository(app)) and context.get("page_source_suffix") == ".ipynb":
        address = f"https://colab.research.google.com/github/{repository}/blob/{BRANCH}/{quote(page)}.ipynb"
        button = {"type": "link", "text": "Colab", "tooltip": "Launch on Colab", "url": address}
        for group in context.get("header_buttons", ()):
            if group.get("label") == "launch-buttons":
                group["buttons"].append(button | {"icon": "_static/images/logo_colab.png"})


def write_notebooks(app: Sphinx) -> None:
    """Into `colab`, beside the site."""
    folder = Path(app.outdir).with_name("colab")
    shutil.rmtree(folder, ignore_errors=True)
    if not (repository := _repository(app)):
        return
    for page in app.env.found_docs:
        if Path(app.env.doc2path(page)).suffix == ".ipynb":
            notebook = nbformat.reads(source_of(app, page), as_version=4)
            put_first(notebook, nbformat.v4.new_code_cell(_setting_up(app, repository, page), id="colab"))
            (folder / page).parent.mkdir(parents=True, exist_ok=True)
            nbformat.write(notebook, folder / f"{page}.ipynb")


def _setting_up(app: Sphinx, repository: str, page: str) -> str:
    """The pins are left out, since replacing Colab's own numpy or ipywidgets would need a restart."""
    branch = shlex.quote(app.config.html_theme_options.get("repository_branch") or "main")
    wheels = [f"{CLONE}/wheels/{file.name}" for file in Path(app.srcdir).glob("wheels/*.whl")]
    lines = [
        "# This fetches the book's files, and installs its library.",
        f"!test -d {CLONE} || git clone --quiet --depth 1 --branch {branch} https://github.com/{repository} {CLONE}",
        f"%pip install --quiet {shlex.join(wheels or [CLONE])}",
        f"%cd -q {shlex.quote(f'{CLONE}/{Path(page).parent.as_posix()}')}",
    ]
    return "\n".join(lines)
