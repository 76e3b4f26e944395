"""The land that the animals of the safari stand in.

It has no trees, which would seem to grow from their heads.
"""

from fotogen.drawing.outlines import path
from fotogen.drawing.scene import Node, Shape, group, place
from fotogen.themes.land import below, rolling, sky, tufts, unit_of, wash, wings
from fotogen.themes.theme import Stage

_SKY, _HILLS, _SAND, _GRASS = "#e8f5fc", "#d8e9bd", "#faecc2", "#9aa84f"


def _tall_grass() -> Node:
    blade = Shape(path("M-1 0 Q-1.5 -18 2 -34 Q1.5 -17 1.2 0Z"), "#c3c95e", "#7d8a35", 0.3)
    blades = ((-2, 0.7, -10), (2, 0.62, 9), (-1, 1, -5), (1, 0.85, 3), (0, 0.45, -16))
    return group(*(place(blade, x, 0, size, turn=turn) for x, size, turn in blades))


def backdrop(stage: Stage) -> Node:
    unit, ground = unit_of(stage), group(wash(below(stage, stage.horizon), _SAND), tufts(stage, _GRASS))
    if stage.wings:
        heights = zip(wings(stage), (1.5, 1 + 0.1 * stage.variant), strict=True)
        return group(ground, *(place(_tall_grass(), x, stage.horizon + 6, tall) for x, tall in heights))
    hills = rolling(stage, stage.horizon - 4 * unit, 1.5 * unit, 1.8, stage.variant - 0.3)
    return group(sky(stage, _SKY), wash(hills, _HILLS), ground)
