"""The homework's numbers, for a student who has only the site."""

from typing import Annotated

from conceptlib.drawing import Scene
from conceptlib.explorers.controls import Text
from conceptlib.explorers.declaration import explorer
from conceptlib.homework.sheets import LONGEST, SAMPLE, given_rows, sheet
from conceptlib.views.listings import listing_panels

__all__ = ["your_numbers"]


@explorer(presets={"The sample": {"seed": SAMPLE}})
def your_numbers(seed: Annotated[str, Text("Your seed", LONGEST)] = SAMPLE) -> Scene:
    """Your numbers."""
    mine = sheet(seed)
    summary = f"These are the numbers for seed {mine.seed}."
    summary += " That is only the sample: type your own." * (mine.seed == SAMPLE)
    return Scene(listing_panels(given_rows(mine), 2), summary)
