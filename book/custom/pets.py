"""An explorer over hypotheses of your own, which the page "Your own explorer" shows."""

from collections.abc import Sequence
from typing import Annotated

import conceptlib as cl
from conceptlib.drawing import Scene
from conceptlib.explorers import Checkbox, Objects, explorer
from conceptlib.views import belief_scene

ANIMALS = ["dog", "cat", "hamster", "goldfish", "cow", "whale", "shark"]
HYPOTHESES = {
    "pets": ["dog", "cat", "hamster", "goldfish"],
    "mammals": ["dog", "cat", "hamster", "cow", "whale"],
    "swimmers": ["goldfish", "whale", "shark"],
    "animals": ANIMALS,
}


@explorer(presets={"Dog": {}, "Dog, goldfish": {"examples": "dog, goldfish"}})
def blickets(
    examples: Annotated[Sequence[str], Objects("Blickets", ANIMALS)] = ("dog",),
    strong: Annotated[bool, Checkbox("Strong sampling")] = True,
) -> Scene:
    """What is a blicket?"""
    space = cl.FiniteSpace(HYPOTHESES, sampling="strong" if strong else "weak")
    belief = space.learn(examples)
    sizes_matter = examples and len(belief.top(2)) == 2
    return belief_scene(belief, idle=[] if sizes_matter else ["strong"])
