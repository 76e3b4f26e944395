"""Boulders. A cell is 100 units wide. They fill it, so that none of it passes for water."""

from functools import cache

from fotogen.core.colours import mix
from fotogen.drawing.outlines import ellipse, joined, path
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Symbol, group, place
from fotogen.games.aquarium.rules import rocks_in

_STONES = ("#a9a39a", "#9ca5ae", "#b3a592")
# Each one's outline, its sunlit top, its shaded side and its cracks.
_BOULDERS = (
    (
        "M-48 22 L-45 -14 Q-44 -22 -38 -28 L-22 -44 Q-17 -48 -9 -48 L18 -46 Q26 -45 31 -38 L45 -16 "
        "Q48 -10 48 -2 V28 Q47 46 28 47 H-28 Q-49 46 -48 22Z",
        "M-50 -14 L-20 -8 L8 -18 L34 -36 L20 -52 H-30Z",
        "M34 -36 L22 -4 L26 22 L-8 32 L-50 26 V50 H50 V-30Z",
        "M-20 -8 L-14 8 L-22 18 M-14 8 L-3 12 M22 -4 L34 2",
    ),
    (
        "M-48 26 L-47 -4 Q-47 -12 -42 -19 L-32 -36 Q-28 -42 -20 -43 L14 -48 Q22 -49 28 -44 L41 -32 "
        "Q46 -27 47 -18 L48 24 Q48 46 26 47 H-26 Q-48 47 -48 26Z",
        "M-48 -12 L-12 -20 L16 -14 L44 -30 L26 -52 H-36Z",
        "M44 -30 L28 -2 L20 26 L-20 30 L-50 20 V50 H50Z",
        "M16 -14 L6 2 L10 14 M6 2 L-8 4 M-34 4 L-26 12",
    ),
    (
        "M-48 28 V-16 Q-48 -25 -41 -31 L-28 -43 Q-22 -48 -13 -47 L6 -44 L24 -42 Q32 -41 36 -33 L46 -8 "
        "Q49 -2 48 6 L47 28 Q45 47 26 47 H-28 Q-48 47 -48 28Z",
        "M-50 -22 L-26 -12 L2 -22 L24 -18 L36 -36 L20 -52 H-34Z",
        "M36 -36 L24 -18 L30 14 L4 30 L-50 30 V50 H50Z",
        "M2 -22 L-2 -4 L8 8 M-2 -4 L-16 4 L-18 16",
    ),
)


@cache
def _boulder(variant: int) -> Symbol:
    (outline, top, side, cracks), stone = map(path, _BOULDERS[variant]), _STONES[variant]
    specks = joined(ellipse(x, y, 2, 1.3) for x, y in ((-33, 14), (-27, -26), (-19, -32), (13, 20), (36, 24)))
    return Symbol(
        "boulder",
        group(
            Shape(outline, stone),
            group(Shape(top, mix(stone, WHITE, 0.35)), Shape(side, mix(stone, INK, 0.22)), clip=outline),
            Shape(cracks + specks, stroke=mix(stone, INK, 0.55), width=1.5),
            Shape(outline, stroke=mix(stone, INK, 0.8), width=2.2),
        ),
    )


@cache
def _foot() -> Symbol:
    """Weed and small stones, which make a boulder a part of the sea bed."""
    weed = path(
        "M-40 46 Q-48 32 -44 18 Q-38 28 -37 38 Q-36 22 -28 12 Q-27 28 -31 40 Q-25 32 -18 31 Q-22 42 -28 47Z"
    )
    stones = place(_boulder(1), 33, 35, 0.29), place(_boulder(2), 13, 41, 0.17)
    return Symbol("foot", group(Shape(weed, "#6cb85a", "#2c6b3c", 1.6), *stones))


def poses() -> list[Node]:
    """Every way in which `among` shows a boulder, but for its neighbours."""
    feet = group(), _foot(), place(_foot(), mirror=True)
    boulders = (place(_boulder(n), mirror=mirror) for n in range(len(_BOULDERS)) for mirror in (False, True))
    return [group(boulder, foot) for boulder in boulders for foot in feet]


def among(cells: str, columns: int) -> Node:
    """Neighbours are heaped together, with smaller stones in the gaps."""
    rocks = {divmod(index, columns) for index in rocks_in(cells)}
    behind, boulders, before = [], [], []
    for row, column in sorted(rocks):
        x, y, variant = 100 * column + 50, 100 * row + 50, (row + 2 * column) % 3
        boulders.append(place(_boulder(variant), x, y, mirror=(row * column) % 2 == 1))
        right, under = (row, column + 1) in rocks, (row + 1, column) in rocks
        if right:
            behind.append(place(_boulder((variant + 1) % 3), x + 50, y, 0.86))
        if under:
            behind.append(place(_boulder((variant + 2) % 3), x, y + 50, 0.86))
        else:
            before.append(place(_foot(), x, y, mirror=column % 2 == 1))
        if right and under and (row + 1, column + 1) in rocks:
            before.append(place(_boulder(variant), x + 50, y + 46, 0.5))
    return group(*behind, *boulders, *before)
