"""The land that the animals stand in, and the animals standing in it."""

from collections.abc import Sequence
from functools import cache

from fotogen.drawing.outlines import Outline, circle, ellipse, path, rect
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.safari import animals

# An animal stands on its origin, within this width and height.
ANIMAL_WIDTH, ANIMAL_HEIGHT = 100, 150
_SKY, _HILLS, _SAND, _SHADOW = "#dff1fb", "#cfe3b0", "#f6e3ae", "#e3c987"


def _backdrop(outline: Outline, colour: str) -> Shape:
    return Shape(outline, colour, tone=Tone.BACKDROP)


@cache
def _acacia() -> Symbol:
    """Twenty units high. Pale, so that it never competes with an animal."""
    trunk = path("M-1 0 Q0 -6 -1 -9 L-7 -15 H-5 L0 -10.6 L4 -15 H6 L1 -9 Q1.4 -4 1.6 0Z")
    crown = path("M-14 -14.4 Q-14 -17.6 -9 -17.6 Q-6 -21 0 -20 Q6 -21 8.6 -17.8 Q14 -17.6 14 -14.4Z")
    return Symbol("acacia", group(_backdrop(trunk, "#b79d78"), _backdrop(crown, "#a3c984")))


@cache
def landscape(width: float, height: float, horizon: float, trees: tuple[float, ...] = (0.13, 0.87)) -> Symbol:
    """Sky above the horizon and sand below it. What is left without ink is the horizon and a few tufts."""
    unit = min(width, height) / 45
    hills = path(
        f"M0 {horizon - 3 * unit} Q{width * 0.18} {horizon - 8 * unit} {width * 0.4} {horizon - 2.5 * unit} "
        f"Q{width * 0.7} {horizon - 9 * unit} {width} {horizon - 2 * unit} V{horizon + 1} H0Z"
    )
    cloud = _backdrop(
        path(
            "M-6 2 A2.2 2.2 0 0 1 -4.6 -2 A3.2 3.2 0 0 1 1.2 -3 A2.6 2.6 0 0 1 5 -1.2 A1.7 1.7 0 0 1 5.4 2Z"
        ),
        WHITE,
    )
    tuft = Shape(path("M0 0 L-1.1 -1.7 M0 0 V-2.2 M0 0 L1.1 -1.7"), stroke="#9aa84f", width=0.3)
    return Symbol(
        "savannah",
        group(
            _backdrop(rect(0, 0, width, height), _SKY),
            _backdrop(circle(width - 7 * unit, 6.5 * unit, 3.8 * unit), "#ffe27a"),
            place(cloud, width * 0.2, 6.5 * unit, 0.9 * unit),
            place(cloud, width * 0.62, 9 * unit, 0.65 * unit),
            _backdrop(hills, _HILLS),
            *(
                place(_acacia(), width * share, horizon - 2.5 * unit, 0.42 * unit, mirror=share > 0.5)
                for share in trees
            ),
            _backdrop(rect(0, horizon, width, height - horizon), _SAND),
            *(
                place(tuft, width * share, height - 0.9 * unit, unit * 0.85)
                for share in (0.07, 0.3, 0.55, 0.72, 0.93)
            ),
        ),
    )


def animal(species: str, typesetter: Typesetter) -> Node:
    """Our drawing, or for a species of the user's own, a signpost with its name."""
    if species in animals.NAMES:
        return animals.animal(species)
    return group(
        Shape(rect(-4, -50, 8, 50), "#b79d78", INK, 2.4),
        Shape(rect(-48, -115, 96, 70, 8), WHITE, INK, 2.4),
        place(typesetter.block(species, 0, 0, 14, 10, 4, weight="black", anchor="middle"), -44, -111, 6.3),
    )


def lineup(photo: Sequence[str], width: float, tallest: float, typesetter: Typesetter) -> Node:
    """Animals side by side, from x = 0 to the width, standing on y = 0."""
    step = width / len(photo)
    scale = min(step * 0.96 / ANIMAL_WIDTH, tallest / ANIMAL_HEIGHT)
    spots = [(n + 0.5) * step for n in range(len(photo))]
    shadows = tuple(segment for x in spots for segment in ellipse(x, 0, 44 * scale, 6 * scale))
    return group(
        _backdrop(shadows, _SHADOW),
        *(place(animal(name, typesetter), x, 0, scale) for name, x in zip(photo, spots, strict=True)),
    )
