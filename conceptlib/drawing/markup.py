"""HTML and SVG as text. All that a user types passes through `tag`, which is the one place where text is escaped."""

from functools import cache
from html import escape


class Markup(str):
    """Text that is already HTML. Only `tag`, and code that writes nothing but numbers, may make it."""

    __slots__ = ()


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An element. `class_` becomes class and `data_id` data-id; attributes that are None or False are left out."""
    opening = ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += f' {_attribute(key)}="{"" if value is True else escape(str(value))}"'
    if name in ("input", "img", "source"):
        return Markup(f"<{name}{opening}>")
    inside = "".join([child if isinstance(child, Markup) else escape(str(child), quote=False) for child in children])
    return Markup(f"<{name}{opening}>{inside}</{name}>")


@cache
def _attribute(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")
