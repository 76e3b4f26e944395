"""The farm: fields, a fence and sunflowers."""

from fotogen.drawing.outlines import around, circle, ellipse, joined, mapped, path, rect, shifted
from fotogen.drawing.scene import Node, Shape, group, place
from fotogen.themes.land import below, rolling, sky, tufts, unit_of, wash, wings
from fotogen.themes.theme import OVERSHOOT, Stage

_LEAF, _STEM = "#6cb84e", "#3f7d33"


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
    ground, grass = wash(below(stage, horizon), "#d3eaa6"), tufts(stage, "#7fae4f")
    if stage.wings:
        flowers = (
            place(_sunflower(min(90, horizon * 0.5) * share * tall), x + aside, horizon + 8)
            for x, tall in zip(wings(stage), (1, 0.8 - 0.1 * stage.variant), strict=True)
            for share, aside in ((1, 0), (0.45, -1))
        )
        return group(ground, grass, *flowers)
    corn = wash(rolling(stage, horizon - 7 * unit, 2 * unit, 0.9, 3.6 + stage.variant), "#f3e7a9")
    pasture = wash(rolling(stage, horizon - 4.5 * unit, 1.5 * unit, 1.2, 0.6 + stage.variant), "#bfdf9b")
    fence = [] if stage.is_banner else [_fence(stage, unit)]
    return group(sky(stage, "#dcf0fc"), corn, pasture, ground, *fence, grass)
