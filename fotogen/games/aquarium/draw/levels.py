"""How the boards of each level are told apart: by colour, and by stars for those who cannot see it."""

from dataclasses import dataclass

from fotogen.games.aquarium.rules import SIDES
from fotogen.games.aquarium.schema import AquariumDesign, Board


@dataclass(frozen=True)
class Look:
    frame: str
    stars: int = 0


@dataclass(frozen=True)
class Side:
    """A board as it is printed."""

    name: str
    board: Board
    look: Look
    # Which of the theme's scenes it has.
    scene: int = 0


FRAMES = {"green": "#1d7a4b", "blue": "#1d5aa3", "purple": "#5b3a9b", "red": "#a3273f"}
PLAIN, BLUE = Look("#14707d"), Look(FRAMES["blue"])
# The water of every level.
POOL = "#f6fbfe"
SCENES = 4


def looks(design: AquariumDesign) -> dict[str | None, Look]:
    """A level that is named after one of our colours has it."""
    levels = design.level_names()
    if not design.levels and set(levels) <= set(SIDES):
        levels = list(SIDES)
    spare = (colour for name, colour in FRAMES.items() if name not in levels)
    return {None: PLAIN} | {
        level: Look(FRAMES.get(level) or next(spare), stars) for stars, level in enumerate(levels, 1)
    }
