"""Links to sections, and the glossary's terms with the sections that define them."""

import re
from pathlib import Path

from sphinx.environment import BuildEnvironment

from conceptlib.hosts.course.following import GLOSSARY

ENTRY = re.compile(r"^(?P<term>[^$\n]+)\n: .*?\]\((?P<page>[\w-]+)\.ipynb#(?P<anchor>[^)]+)\)", re.MULTILINE)


def anchor(heading: str) -> str:
    """What follows the # in a link to a heading. This is JupyterLab's rule, so that one link serves there too."""
    return heading.replace("’", "'").replace(" ", "-")  # The site curls apostrophes, and JupyterLab does not.


def defining_sections(env: BuildEnvironment) -> list[tuple[str, str, str]]:
    """Each term, with the page and the id of its section on the site."""
    if GLOSSARY not in env.found_docs:
        return []
    found = []
    for entry in ENTRY.finditer(Path(env.doc2path(GLOSSARY)).read_text(encoding="utf-8")):
        page = f"book/{entry['page']}"
        if section := env.metadata.get(page, {}).get("myst_slugs", {}).get(entry["anchor"]):
            found.append((entry["term"], page, section[1]))
    return found
