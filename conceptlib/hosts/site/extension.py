"""The Sphinx extension that makes `jupyter-book build .` produce the live site."""

import os
import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ExtensionError
from sphinx.util import logging

from conceptlib.hosts.notebook import BUILDING
from conceptlib.hosts.site import bundles, colab, kernels, progress, sources, theme_files
from conceptlib.hosts.site.downloads import fingerprint
from conceptlib.hosts.site.notebook_html import mark_cells
from conceptlib.hosts.site.pages import finish_page
from conceptlib.people.downloads import MissingData, bigelow_file, files_at_hand, stay_offline

LOG = logging.getLogger(__name__)
HERE = Path(__file__).parent
SITE_BUILDERS = ("html", "dirhtml")


def setup(app: Sphinx) -> dict[str, Any]:
    """Register with Sphinx."""
    # Sphinx runs the notebooks again when the first of these changes, and rewrites the pages for the others.
    app.add_config_value("conceptlib_python", "", "env")
    app.add_config_value("conceptlib_edition", "", "html")
    app.add_config_value("conceptlib_runtime", "", "html")
    app.add_config_value("conceptlib_contents", "", "html")
    app.connect("config-inited", _configure, priority=100)
    app.connect("builder-inited", _prepare, priority=100)
    app.connect("source-read", sources.read_source)
    app.connect("env-get-outdated", sources.outdated)
    app.connect("env-before-read-docs", kernels.read_in_parallel)
    app.connect("env-updated", kernels.write_in_turn)
    app.connect("doctree-read", sources.under_one_title, priority=100)
    app.connect("doctree-read", progress.note_exercises)
    app.connect("env-updated", progress.listing_pages)
    app.connect("doctree-resolved", mark_cells)
    app.connect("html-page-context", finish_page, priority=900)
    app.connect("html-page-context", colab.add_button, priority=900)
    app.connect("build-finished", _finish, priority=900)  # After the theme has written its own pygments.css.
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _configure(app: Sphinx, config: Config) -> None:
    os.environ[BUILDING] = str(app.srcdir)
    kernels.miss_no_reply()
    _get_data()
    contents = sources.contents_of(app)
    config.conceptlib_contents = repr((contents.title, contents.parts))
    native = [*HERE.glob("*.py"), *HERE.with_name("course").glob("*.py")]
    python = fingerprint([*bundles.engine_files(contents).values(), *files_at_hand(), *native])
    runtime, edition = bundles.runtime_name(), bundles.edition_name(python + theme_files.versions())
    config.conceptlib_python, config.conceptlib_runtime, config.conceptlib_edition = python, runtime, edition
    config.templates_path = [*config.templates_path, str(HERE / "templates")]
    app.add_css_file(f"{edition}/page.css", priority=900)
    _link_repository(config.html_theme_options)
    # A notebook from elsewhere may go from a title straight to a small heading.
    config.suppress_warnings = [*config.suppress_warnings, "myst.header"]


def _get_data() -> None:
    """One attempt serves the whole build, its kernels included."""
    try:
        bigelow_file()
    except MissingData as error:
        LOG.info(f"{error}\nThe book is complete without it, but shows that study's answers to seven sets only.")
    stay_offline()


def _prepare(app: Sphinx) -> None:
    """Whatever will stop the build should do so before any notebook has run."""
    if app.builder.name in SITE_BUILDERS:
        LOG.info("Preparing Python for the browser. The first time, this downloads about 25 MB and takes a minute.")
        bundles.runtime()
    elif app.builder.name != "linkcheck":
        raise ExtensionError(
            f"This book cannot be built as {app.builder.name}, because its explorers and exercises need a web page "
            "for each chapter. Build it as html or dirhtml. For paper, use make pdf."
        )


def _link_repository(options: dict[str, Any]) -> None:
    """Offer Binder and the repository only once the book has a public address."""
    address = os.environ.get("BOOK_REPOSITORY_URL") or options.get("repository_url") or ""
    options.update(repository_url=address, use_repository_button=bool(address))
    if not address:
        options["launch_buttons"] = {}


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name not in SITE_BUILDERS:
        return
    sources.remove_dropped_pages(app)
    colab.write_notebooks(app)
    static = Path(app.outdir, "_static")
    runtime, edition = static / app.config.conceptlib_runtime, static / app.config.conceptlib_edition
    for old in {*static.glob("runtime-*"), *static.glob("conceptlib-*")} - {runtime, edition}:
        shutil.rmtree(old)
    shutil.copytree(bundles.runtime(), runtime, dirs_exist_ok=True)
    if not (edition / "engine.pack").exists():
        bundles.write_edition(edition, sources.contents_of(app))
    theme_files.join_into(edition)
