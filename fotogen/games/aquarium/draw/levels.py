"""How the boards of each level are told apart: by colour, and by stars for those who cannot see it."""

from dataclasses import dataclass

from fotogen.games.aquarium.rules import SIDES, WATER_COLOURS
from fotogen.games.aquarium.schema import AquariumDesign, Board


@dataclass(frozen=True)
class Look:
    frame: str
    deep_water: str
    water: str
    stars: int = 0


@dataclass(frozen=True)
class Side:
    """A board as it is printed."""

    name: str
    board: Board
    look: Look


_COLOURS = {
    "green": ("#1d7a4b", "#4fc3ae", WATER_COLOURS["green"]),
    "blue": ("#1d5aa3", "#4fb0e8", WATER_COLOURS["blue"]),
    "purple": ("#5b3a9b", "#9a8ee2", "#eeeafb"),
    "red": ("#a3273f", "#f29aa4", "#fceeee"),
}
PLAIN = Look("#14707d", "#52c0d6", WATER_COLOURS[None])
BLUE = Look(*_COLOURS["blue"])


def looks(design: AquariumDesign) -> dict[str | None, Look]:
    """A level that is named after one of our colours has it."""
    levels = design.level_names()
    if not design.levels and set(levels) <= set(SIDES):
        levels = list(SIDES)
    spare = (colours for name, colours in _COLOURS.items() if name not in levels)
    return {None: PLAIN} | {
        level: Look(*(_COLOURS.get(level) or next(spare)), stars) for stars, level in enumerate(levels, 1)
    }
