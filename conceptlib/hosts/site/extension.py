"""The Sphinx extension that makes `jupyter-book build .` produce the live site."""

import os
import re
import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging

from conceptlib.drawing.markup import tag
from conceptlib.hosts.notebook import BUILDING
from conceptlib.hosts.site import bundles
from conceptlib.hosts.site.downloads import fingerprint
from conceptlib.hosts.site.maths import typeset
from conceptlib.people.downloads import MissingData, bigelow_file, files_at_hand, stay_offline

LOG = logging.getLogger(__name__)
FONTS = ["inter/wght.css", "source-serif-4/wght.css", "source-serif-4/wght-italic.css"]


def setup(app: Sphinx) -> dict[str, Any]:
    """Register with Sphinx."""
    # Sphinx runs the notebooks again when the first of these changes, and rewrites the pages for the other two.
    app.add_config_value("conceptlib_python", "", "env")
    app.add_config_value("conceptlib_edition", "", "html")
    app.add_config_value("conceptlib_runtime", "", "html")
    app.connect("config-inited", _configure, priority=100)
    app.connect("html-page-context", _add_script)
    app.connect("html-page-context", _set_maths)
    app.connect("html-page-context", _finish_page, priority=900)
    app.connect("build-finished", _copy_bundles)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _custom(app: Sphinx) -> Path:
    return Path(app.srcdir, "book", "custom")


def _configure(app: Sphinx, config: Config) -> None:
    os.environ[BUILDING] = "1"
    LOG.info("Preparing Python for the browser. The first time, this downloads about 25 MB and takes a minute.")
    _get_data()
    runtime, edition = bundles.runtime().name, bundles.edition_name(_custom(app))
    sources = [*bundles.engine_files(_custom(app)).values(), *files_at_hand(), *Path(__file__).parent.glob("*.py")]
    config.conceptlib_python = fingerprint(sources)
    config.conceptlib_runtime, config.conceptlib_edition = runtime, edition
    for sheet in [*(f"{runtime}/{font}" for font in FONTS), f"{edition}/page.css"]:
        app.add_css_file(sheet, priority=900)
    _link_repository(config.html_theme_options)


def _get_data() -> None:
    """One attempt serves the whole build, its kernels included."""
    try:
        bigelow_file()
    except MissingData as error:
        LOG.info(f"{error}\nThe book is complete without it, but shows that study's answers to seven sets only.")
    stay_offline()


def _link_repository(options: dict[str, Any]) -> None:
    """Offer Binder and the repository only once the book has a public address."""
    address = os.environ.get("BOOK_REPOSITORY_URL") or options.get("repository_url") or ""
    options.update(repository_url=address, use_repository_button=bool(address))
    if not address:
        options["launch_buttons"] = {}


def _add_script(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Among the meta tags it is ahead of the style sheets. After them, Python could not start until all had come."""
    address = context["pathto"](f"_static/{app.config.conceptlib_edition}/page.js", True)
    needs_python = '<div class="explorer"' in context.get("body", "")
    script = tag("script", src=address, data_runtime=app.config.conceptlib_runtime, data_python=needs_python)
    context["metatags"] = context.get("metatags", "") + script


def _set_maths(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    fonts = context["pathto"](f"_static/{app.config.conceptlib_runtime}/mathjax/es5/output/chtml/fonts/woff-v2", True)
    context["body"], errors = typeset(context.get("body", ""), fonts)
    for error in errors:
        LOG.warning(f"This formula cannot be set: {error}", location=page)


def _finish_page(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    body = context.get("body", "")
    ids = re.findall(r' id="([^"]+)"', body)
    for name in sorted(set(re.findall(r'<div class="explorer" id="([^"]+)"', body))):
        if ids.count(name) > 1:
            LOG.warning(f'The id "{name}" is used twice. Give each cl.show an id of its own.', location=page)
    # A fold's own words name it better, and are what someone who uses voice control will say.
    body = body.replace('<summary aria-label="Toggle hidden content">', "<summary>")
    # docutils gives the entries of its list of citations a role that ARIA has withdrawn.
    context["body"] = body.replace('role="doc-biblioentry"', 'role="listitem"')
    # Thebe is not used, and throws errors. The widgets' saved state needs a kernel, and the maths is already set.
    for files in (context["script_files"], context["css_files"]):
        files[:] = [file for file in files if not _unwanted(file)]


def _unwanted(file: Any) -> bool:
    described = f"{file.filename} {file.attributes}".lower()
    return any(word in described for word in ("thebe", "widget-state", "mathjax"))


def _copy_bundles(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    static = Path(app.outdir, "_static")
    runtime, edition = static / app.config.conceptlib_runtime, static / app.config.conceptlib_edition
    for old in {*static.glob("runtime-*"), *static.glob("conceptlib-*")} - {runtime, edition}:
        shutil.rmtree(old)
    # The theme's style sheet already draws its icons from a font. This script redraws them, at half a megabyte.
    (static / "scripts" / "fontawesome.js").write_text("", encoding="utf-8")
    shutil.copytree(bundles.runtime(), runtime, dirs_exist_ok=True)
    if not (edition / "engine.pack").exists():
        bundles.write_edition(edition, _custom(app))
