"""What is done to each page as Sphinx writes it."""

import json
import re
from pathlib import Path
from typing import Any

from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.util import logging

from conceptlib.drawing.markup import tag
from conceptlib.hosts.site.glossary import defining_sections
from conceptlib.hosts.site.maths import typeset
from conceptlib.hosts.site.notebook_html import with_cells
from conceptlib.hosts.site.progress import with_progress
from conceptlib.hosts.site.stills import publish_stills
from conceptlib.hosts.site.theme_files import is_joined

LOG = logging.getLogger(__name__)

# Code, formulas and worked solutions, which a browser's translator would make wrong.
VERBATIM = re.compile(
    r'<(pre\b|code\b|details(?=>)|(?:span|div)(?= class="math\b)|dt(?= class="sig\b))(?![^>]*translate=)'
)

# Thebe is not used, and throws errors. The widgets' saved state needs a kernel, and the maths is already set.
UNWANTED = ("thebe", "widget-state", "mathjax")

# Jupyter Book gives every page the files of these extensions. Each is kept only where one of its classes is used.
OPTIONAL = {"sphinx-design": r"sd-[\w-]+", "design-tabs": "sd-tab-set", "toggle": "toggle|dropdown"}

MATHS_FONTS = "mathjax/es5/output/chtml/fonts/woff-v2"

# A page asks for these before its text is laid out, if it has the markup that needs them.
FIRST_FONTS = [
    ("", "inter/files/inter-latin-wght-normal.woff2"),
    ("<p>", "source-serif-4/files/source-serif-4-latin-wght-normal.woff2"),
    ("<em>", "source-serif-4/files/source-serif-4-latin-wght-italic.woff2"),
    *(('class="math', f"{MATHS_FONTS}/MathJax_{face}.woff") for face in ("Zero", "Main-Regular", "Math-Italic")),
]

Context = dict[str, Any]


def finish_page(app: Sphinx, page: str, template: str, context: Context, tree: Any) -> None:
    """Add our scripts, set the maths, and mend what the theme and its extensions wrote."""
    body = with_progress(app, context.get("body", ""), page)
    _check_ids(body, page)
    context["edition"] = context["pathto"](f"_static/{app.config.conceptlib_edition}", True)
    context["metatags"] = context.get("metatags", "") + _scripts(app, page, context)
    _drop_unused_files(context)
    # The theme writes these as they are, although a title is text.
    context.update(
        {name: escape(context[name]) for name in ("docstitle", "pagetitle", "root_title") if name in context}
    )
    fonts = context["pathto"](f"_static/{app.config.conceptlib_runtime}/{MATHS_FONTS}", True)
    body, errors = typeset(body, fonts)
    for error in errors:
        LOG.warning(f"This formula cannot be set: {error}", location=page)
    body = publish_stills(body, Path(app.doctreedir), Path(app.outdir, "_images"), context["pathto"]("_images", True))
    body = VERBATIM.sub(r'<\1 translate="no"', body)
    # A fold's own words name it better, and are what someone who uses voice control will say.
    body = body.replace('<summary aria-label="Toggle hidden content">', "<summary>")
    # docutils gives the entries of its list of citations a role that ARIA has withdrawn.
    body = body.replace('role="doc-biblioentry"', 'role="listitem"')
    context["body"] = with_cells(body, tree, page, context["pathto"](f"_sources/{page}.ipynb", True))


def _check_ids(body: str, page: str) -> None:
    ids = re.findall(r' id="([^"]+)"', body)
    for name in sorted(set(re.findall(r'<div class="explorer" id="([^"]+)"', body))):
        if ids.count(name) > 1:
            LOG.warning(f'The id "{name}" is used twice. Give each explorer an id of its own.', location=page)


def _scripts(app: Sphinx, page: str, context: Context) -> str:
    """Among the meta tags they are ahead of the style sheets. After them, Python could not start until all had come."""
    folder = context["edition"]
    needs_python = '<div class="explorer"' in context.get("body", "")
    fonts = " ".join(font for sign, font in FIRST_FONTS if sign in context.get("body", ""))
    facts = {"data_runtime": app.config.conceptlib_runtime, "data_python": needs_python, "data_fonts": fonts}
    own = tag("script", src=f"{folder}/page.js", **facts)
    if ' data-marking="' in context.get("body", ""):
        return own + tag("script", src=f"{folder}/marking.js", defer=True, data_runtime=facts["data_runtime"])
    if page != "search":
        return own
    definitions = json.dumps(defining_sections(app.env))
    return own + tag("script", src=f"{folder}/search.js", defer=True, data_definitions=definitions)


def _drop_unused_files(context: Context) -> None:
    classes = set(" ".join(re.findall(r' class="([^"]*)"', context.get("body", ""))).split())
    unused = [name for name, pattern in OPTIONAL.items() if not any(re.fullmatch(pattern, each) for each in classes)]
    for kind in ("script_files", "css_files"):
        apart = (file for file in context[kind] if not is_joined(str(file.filename)))
        described = ((file, f"{file.filename} {file.attributes}".lower()) for file in apart)
        context[kind] = [file for file, text in described if not any(word in text for word in (*UNWANTED, *unused))]
