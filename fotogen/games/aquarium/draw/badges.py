"""A figure for a creature that has no drawing. Each has its own outline and marking, so colour is not needed.

They lie within 50 units of the origin.
"""

from collections.abc import Sequence

from fotogen.core.colours import is_dark
from fotogen.drawing.outlines import Outline, around, circle, path, polygon, rect, star
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group
from fotogen.games.aquarium.draw.fish import eye


def _all(outlines: Sequence[Outline]) -> Outline:
    return tuple(segment for outline in outlines for segment in outline)


def _flower() -> Outline:
    corners = [around(0, 0, 30, 72 * n + 36) for n in range(6)]
    petals = " ".join(f"A19 19 0 1 1 {x:.1f} {y:.1f}" for x, y in corners[1:])
    return path(f"M{corners[0][0]:.1f} {corners[0][1]:.1f} {petals}Z")


OUTLINES: Sequence[Outline] = (
    path("M0 44 C-70 -2 -32 -62 0 -26 C32 -62 70 -2 0 44Z"),
    star(0, 4, 50, depth=0.58),
    polygon((0, -46), (48, 40), (-48, 40)),
    _flower(),
    rect(-37, -37, 74, 74, 4),
    path("M0 -48 C12 -26 36 -12 36 12 A36 34 0 0 1 -36 12 C-36 -12 -12 -26 0 -48Z"),
    polygon((0, -48), (48, 0), (0, 48), (-48, 0)),
    path("M-44 40 V2 A44 42 0 0 1 44 2 V40 L29 28 L15 40 L0 28 L-15 40 L-29 28Z"),
    circle(0, 0, 41),
    path("M-21 -46 H21 V-21 H46 V21 H21 V46 H-21 V21 H-46 V-21 H-21Z"),
)
# They keep clear of the face.
_MARKINGS: Sequence[Outline] = (
    rect(-50, 16, 100, 40),
    _all([circle(*around(0, 4, 33, 72 * n), 5) for n in range(5)]),
    _all([rect(x, 24, 8, 20) for x in range(-36, 40, 16)]),
    _all([circle(*around(0, 0, 35, 72 * n), 7) for n in range(5)]),
    _all([rect(x, y, 19, 19) for x in (-38, 19) for y in (-38, 19)]),
    rect(-50, -50, 100, 32),
    _all([rect(-50, y, 100, 7) for y in (-33, 22, 34)]),
    _all([rect(x, -50, 8, 31) for x in range(-28, 30, 16)]),
    circle(0, 0, 45) + polygon(*(around(0, 0, 32, -10 * n) for n in range(36))),
    _all([rect(-50, -25, 17, 50), rect(33, -25, 17, 50)]),
)


def badge(number: int, fill: str) -> Node:
    outline, contrast = OUTLINES[number], WHITE if is_dark(fill) else INK
    return group(
        Shape(outline, fill),
        group(Shape(_MARKINGS[number], contrast, tone=Tone.MARKING), clip=outline),
        Shape(outline, stroke=INK, width=2.6),
        eye(-10, -4, 8),
        eye(10, -4, 8),
        Shape(path("M-7 8 Q0 11 7 8 Q6 16 0 16 Q-6 16 -7 8Z"), "#ff9eb0", INK, 1.8),
    )
