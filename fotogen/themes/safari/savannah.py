"""The land that the animals of the safari stand in."""

from functools import cache

from fotogen.drawing.outlines import path
from fotogen.drawing.scene import Node, Shape, Symbol, group, place
from fotogen.themes.land import below, rolling, sky, tufts, unit_of, wash, wings
from fotogen.themes.theme import Stage

_SKY, _HILLS, _SAND, _GRASS = "#dff1fb", "#cfe3b0", "#f6e3ae", "#9aa84f"


@cache
def _acacia() -> Symbol:
    """Twenty units high. Pale, so that it never competes with an animal."""
    trunk = path("M-1 0 Q0 -6 -1 -9 L-7 -15 H-5 L0 -10.6 L4 -15 H6 L1 -9 Q1.4 -4 1.6 0Z")
    crown = path("M-14 -14.4 Q-14 -17.6 -9 -17.6 Q-6 -21 0 -20 Q6 -21 8.6 -17.8 Q14 -17.6 14 -14.4Z")
    return Symbol("acacia", group(wash(trunk, "#b79d78"), wash(crown, "#a3c984")))


def _tall_grass() -> Node:
    blade = Shape(path("M-1 0 Q-1.5 -18 2 -34 Q1.5 -17 1.2 0Z"), "#c3c95e", "#7d8a35", 0.3)
    blades = ((-2, 0.7, -10), (2, 0.62, 9), (-1, 1, -5), (1, 0.85, 3), (0, 0.45, -16))
    return group(*(place(blade, x, 0, size, turn=turn) for x, size, turn in blades))


def backdrop(stage: Stage) -> Node:
    unit = unit_of(stage)
    trees = () if stage.is_banner else (0.13, 0.87)
    return group(
        sky(stage, _SKY),
        wash(rolling(stage, stage.horizon - 4 * unit, 1.5 * unit, 1.8, -0.3), _HILLS),
        *(
            place(_acacia(), stage.width * share, stage.horizon - 2.5 * unit, 0.42 * unit, mirror=share > 0.5)
            for share in trees
        ),
        wash(below(stage, stage.horizon), _SAND),
        tufts(stage, _GRASS),
        *(place(_tall_grass(), x, stage.horizon + 6) for x in wings(stage)),
    )
