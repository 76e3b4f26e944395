"""The farm: fields, a barn, apple trees and a fence."""

from functools import cache

from fotogen.drawing.outlines import around, circle, ellipse, joined, mapped, path, rect, shifted
from fotogen.drawing.scene import WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.themes.land import below, rolling, sky, tufts, unit_of, wash, wings
from fotogen.themes.theme import OVERSHOOT, Stage

_LEAF, _STEM = "#6cb84e", "#3f7d33"


@cache
def _barn() -> Symbol:
    """Twenty units high, and pale like all that stands behind the animals."""

    def trim(data: str, colour: str, width: float) -> Shape:
        return Shape(path(data), stroke=colour, width=width, tone=Tone.BACKDROP)

    return Symbol(
        "barn",
        group(
            wash(path("M9 0 V-15 A3.5 3.5 0 0 1 16 -15 V0Z"), "#c5d0d8"),
            wash(path("M9 -15 A3.5 3.5 0 0 1 16 -15Z"), "#9fb0bd"),
            wash(path("M-10 0 V-11 L-7 -17 L0 -20 L7 -17 L10 -11 V0Z"), "#ea8b7b"),
            trim("M-11 -10 L-7.3 -17.3 L0 -20.4 L7.3 -17.3 L11 -10", "#a9796f", 1.4),
            trim("M-4.5 -0.4 V-9 H4.5 V-0.4 L-4.5 -9 M4.5 -9 L-4.5 -0.4", WHITE, 0.9),
            wash(circle(0, -14, 1.9), WHITE),
        ),
    )


@cache
def _apple_tree() -> Symbol:
    crown = ((0, -15, 6), (-5, -11, 4.5), (5, -11, 4.5), (0, -10, 4))
    apples = ((-5, -11), (-1.5, -16.5), (3, -14), (5.5, -9.5), (0, -9.5))
    return Symbol(
        "tree",
        group(
            wash(rect(-1.1, -8, 2.2, 8), "#b79d78"),
            wash(joined(circle(*each) for each in crown), "#97c97e"),
            wash(joined(circle(x, y, 0.9) for x, y in apples), "#ee8b7b"),
        ),
    )


def _fence(stage: Stage, unit: float) -> Node:
    foot, step = stage.horizon + unit, 4.2 * unit
    post = mapped(path("M-0.5 0 V-3.8 L0 -4.5 L0.5 -3.8 V0Z"), lambda x, y: (x * unit, y * unit))
    numbers = range(-int(OVERSHOOT / step) - 1, int((stage.width + OVERSHOOT) / step) + 1)
    posts = (shifted(post, step * (n + 0.4), foot) for n in numbers)
    rails = (rect(-OVERSHOOT, foot - up * unit, stage.width + 2 * OVERSHOOT, 0.6 * unit) for up in (1.6, 3.2))
    return wash(joined((*posts, *rails)), "#fffaf0")


def _sunflower(height: float) -> Node:
    """About 12 wide."""
    leaf = Shape(path("M0 0 Q1 -4.5 5.5 -4.5 Q5 0 0 0Z"), _LEAF, _STEM, 0.3)
    petal = Shape(ellipse(0, 0, 1.1, 2), "#ffd23c", "#b98a14", 0.25)
    return group(
        Shape(path(f"M0 0 Q1.5 {-height / 2} 0 {-height}"), stroke=_STEM, width=0.7),
        *(place(leaf, 0.5, -up, mirror=up % 2 == 0) for up in range(5, int(height) - 7, 7)),
        *(place(petal, *around(0, -height, 3.6, turn), turn=turn) for turn in range(0, 360, 30)),
        Shape(circle(0, -height, 2.4), "#8a5a2b", "#5b3a18", 0.3),
    )


def backdrop(stage: Stage) -> Node:
    unit, horizon = unit_of(stage), stage.horizon
    landmarks = () if stage.is_banner else ((_barn(), 0.14), (_apple_tree(), 0.88))
    tall = min(90, horizon * 0.5)
    return group(
        sky(stage, "#dcf0fc"),
        wash(rolling(stage, horizon - 7 * unit, 2 * unit, 0.9, 3.6), "#f3e7a9"),
        wash(rolling(stage, horizon - 4.5 * unit, 1.5 * unit, 1.2, 0.6), "#bfdf9b"),
        *(place(art, stage.width * share, horizon - 3.5 * unit, 0.52 * unit) for art, share in landmarks),
        wash(below(stage, horizon), "#d3eaa6"),
        *(() if stage.is_banner else [_fence(stage, unit)]),
        tufts(stage, "#7fae4f"),
        *(
            place(_sunflower(tall * share), x + aside, horizon + 8)
            for x in wings(stage)
            for share, aside in ((1, 0), (0.45, -1))
        ),
    )
