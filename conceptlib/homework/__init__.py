"""The homework's numbers, which vary with a seed. The answers are in `conceptlib.homework.answers`."""

from conceptlib.homework.sheets import Sheet, sheet

__all__ = ["Sheet", "sheet"]

ANSWERS = (
    "conceptlib.exercises.chapters.homework",
    "conceptlib.explorers.marking_guide",
    "conceptlib.homework.answers",
    "conceptlib.homework.fits",
)
"""The modules that give answers away. A site has them only if a page uses them, and a student's code never does."""
