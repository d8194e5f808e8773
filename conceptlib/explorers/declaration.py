"""An explorer: controls, presets, and a pure function from their values to a scene."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial, update_wrapper
from typing import Any, get_type_hints, overload

from conceptlib.checks import shown
from conceptlib.drawing import Scene
from conceptlib.errors import InputError, NoHypothesisFits
from conceptlib.explorers.controls import Control, ListControl
from conceptlib.views.wording import in_words

Values = Mapping[str, Any]
Draw = Callable[..., Scene]
Follow = Callable[[Values, Values], Values]

RESERVED = ("id", "controls", "presets")
"""`show` takes these itself, beside the starting values."""


@dataclass(frozen=True, eq=False, repr=False)
class Explorer:
    """What `@explorer` makes of a function. Call it with values, by name, to get the scene.

    Attributes:
        function: The function that was marked.
        controls: Each control, by the name of its argument.
        defaults: The value that each control starts at.
        presets: The named settings.
        follow: What else a change of the controls changes, if anything.
        plain: Whether `interact` made it.
    """

    function: Draw
    controls: Mapping[str, Control]
    defaults: Values
    presets: Mapping[str, Values]
    follow: Follow | None = None
    plain: bool = False

    def __post_init__(self) -> None:
        # With these, `inspect.getsource` and Jupyter's `??` show the function.
        vars(self).update(__wrapped__=self.function, __doc__=self.function.__doc__)

    @property
    def name(self) -> str:
        """The function's name."""
        return self.function.__name__

    @property
    def title(self) -> str:
        """The first line of the function's docstring, or else its name."""
        return (inspect.getdoc(self.function) or self.name.replace("_", " ").capitalize()).splitlines()[0].rstrip(".")

    def control(self, name: str) -> Control:
        """The control of that name."""
        if name not in self.controls:
            raise InputError(f"{self.name} has no control {shown(name)}. It has {', '.join(self.controls)}.")
        return self.controls[name]

    def read(self, given: Values) -> dict[str, Any]:
        """The given values, each checked by its control."""
        return {name: self.control(name).read(value) for name, value in given.items()}

    def __call__(self, /, **given: Any) -> Scene:
        """The scene at these values, and at the defaults for the rest."""
        return self.draw({**self.defaults, **self.read(given)})

    def draw(self, values: Values) -> Scene:
        """The scene at a full set of values that have been read."""
        try:
            return self.function(**values)
        except NoHypothesisFits as error:
            import traceback  # Slow to load in a browser.

            *_, (origin, _) = traceback.walk_tb(error.__traceback__)
            if not origin.f_globals["__name__"].startswith("conceptlib."):
                raise
            # A model's own advice is for whoever can change the model.
            raise NoHypothesisFits(self._nothing_fits(values)) from error

    def _nothing_fits(self, values: Values) -> str:
        examples, negatives = (self._items(name, values) for name in ("examples", "negatives"))
        if both := [item for item in examples if item in negatives]:
            return f"{both[0]} is both an example and a negative. Remove it from one of the two."
        if examples and negatives:
            demands = f"covers {in_words(examples)} but leaves out {in_words(negatives)}"
            return f"No hypothesis {demands}. Remove an example or a negative."
        if examples:
            return f"No hypothesis covers {in_words(examples)}. Remove an example."
        if negatives:
            return f"No hypothesis leaves out {in_words(negatives)}. Remove a negative."
        return "No hypothesis fits these settings. Undo the last change."

    def _items(self, name: str, values: Values) -> list[str]:
        control = self.controls.get(name)
        return (
            [control.write([item]) for item in dict.fromkeys(values[name])] if isinstance(control, ListControl) else []
        )

    def __repr__(self) -> str:
        return f"<explorer {self.name}({', '.join(self.controls)}): pass it to conceptlib.show>"


def with_constants(explorer: Explorer, values: Values) -> tuple[Explorer, Values]:
    """The explorer given those of the values that have no control, and the other values."""
    arguments = inspect.signature(explorer.function).parameters if values.keys() - explorer.controls.keys() else ()
    constants = {name: value for name, value in values.items() if name in arguments and name not in explorer.controls}
    if not constants:
        return explorer, values
    function = update_wrapper(partial(explorer.function, **constants), explorer.function)
    return replace(explorer, function=function), {name: values[name] for name in values if name not in constants}


def require_presets(presets: Any) -> Mapping[str, Values]:
    """The presets, if they have the right form."""
    if not (isinstance(presets, Mapping) and all(isinstance(preset, Mapping) for preset in presets.values())):
        raise InputError(f'presets is {shown(presets)}. Write it as {{"One example": {{"examples": [16]}}}}.')
    return presets


@overload
def explorer(function: Draw, /) -> Explorer: ...
@overload
def explorer(
    *, presets: Mapping[str, Values] | None = None, follow: Follow | None = None
) -> Callable[[Draw], Explorer]: ...
def explorer(
    function: Draw | None = None, /, *, presets: Mapping[str, Values] | None = None, follow: Follow | None = None
) -> Any:
    """Make an explorer of a function that returns a `Scene`.

    Each argument is written `name: Annotated[type, control] = default`. The first line of the docstring is the title.
    An argument after `*` needs no control: `show` can set it once and for all.

    Args:
        function: The function, when the decorator is used without brackets.
        presets: Named settings. Each is applied over the starting values.
        follow: For a game. From the values before and after a change, it returns new values for other controls.
    """

    def declare(draw: Draw) -> Explorer:
        hints = get_type_hints(draw, include_extras=True)
        controls, defaults = {}, {}
        for name, parameter in inspect.signature(draw).parameters.items():
            marked = [item for item in getattr(hints.get(name), "__metadata__", ()) if isinstance(item, Control)]
            if not marked and parameter.kind is parameter.KEYWORD_ONLY and parameter.default is not parameter.empty:
                continue
            if not marked or parameter.default is parameter.empty:
                hint = f'{name}: Annotated[int, Slider("Label", 1, 10)] = 5'
                raise InputError(f"{draw.__name__} needs a control and a default for {name}, as in {hint}.")
            if name in RESERVED:
                raise InputError(f"{draw.__name__} has a control called {name}, a word that show() uses. Rename it.")
            controls[name], defaults[name] = marked[0], marked[0].read(parameter.default)
        bare = Explorer(draw, controls, defaults, {})
        checked = {name: bare.read(values) for name, values in (presets or {}).items()}
        return Explorer(draw, controls, defaults, checked, follow)

    return declare if function is None else declare(function)
