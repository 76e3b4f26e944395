"""The fish that players grow: a head, a tail, and large and small parts that join in any order.

All are drawn 36 units high, with the body between the same two lines at every cut.
"""

import math
from dataclasses import dataclass

from fotogen.core.colours import mix
from fotogen.drawing.outlines import Outline, circle, lines, path, rect, star
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS
from fotogen.games.aquarium.draw.fish import eye

_UNITS = 36
_BACK, _BELLY = 7.8, 28.2
_LINE = 0.6
_LARGE, _SMALL, _FIN = "#ffb347", "#8fd3f4", "#f2668b"
_SMALL_WIDTH, _TAIL_WIDTH = 12, 30
# Fins on the back and on the belly.
LARGE_FINS = ((1, 1), (2, 1), (2, 2))
SMALL_FINS = ((1, 0), (1, 1), (0, 1), (1, 1))


@dataclass(frozen=True)
class PartSizes:
    """Seven large parts alone are longer than the board; twelve small ones with head and tail are not."""

    large: float

    @classmethod
    def for_board(cls, width: float) -> "PartSizes":
        return cls(math.floor(width / 7) + 1)

    @property
    def scale(self) -> float:
        return self.large / _UNITS

    @property
    def small(self) -> float:
        return _SMALL_WIDTH * self.scale

    @property
    def tail(self) -> float:
        return _TAIL_WIDTH * self.scale


def _tile(width: float, *art: Node) -> Node:
    """The art stops at the cut, so that a neighbour's thick line never shows on a piece."""
    edge = rect(0, 0, width, _UNITS)
    return group(group(*art, clip=edge), Shape(edge, stroke=GREY, width=0.2))


def _badge(player: int, x: float, y: float) -> Shape:
    """Pairs a head with its tail without colour."""
    shapes = (
        circle(x, y, 2.6),
        star(x, y, 3.5),
        rect(x - 2.3, y - 2.3, 4.6, 4.6, 0.5),
        star(x, y, 3.4, 2, 0.75),
    )
    return Shape(shapes[player], WHITE, INK, 0.35, tone=Tone.MARKING)


def head_art(player: int) -> Node:
    """Faces left, so that the fish grows to the right, the way that a child reads."""
    colour = PLAYER_COLOURS[player]
    outline = f"M37 {_BACK} H23 C11 {_BACK} 2 13 2 19 C2 24.5 11 {_BELLY} 23 {_BELLY} H37"
    return _tile(
        _UNITS,
        Shape(path(outline), colour, INK, _LINE),
        Shape(path("M6 20.4 Q10 22 14.6 20.4 Q14 24.8 10.6 24.6 Q7.4 24.2 6 20.4Z"), "#ff9eb0", INK, 0.5),
        Shape(circle(5, 8, 1.3) + circle(7.6, 4.2, 1.8), WHITE, INK, 0.3),
        Shape(path("M21.5 10.5 Q26 18 21.5 25.5"), stroke=mix(colour, INK, 0.6), width=0.5),
        place(eye(0, 0, 3.7, 0.5), 14.5, 14.6, mirror=True),
        _badge(player, 30.4, 18),
    )


def tail_art(player: int) -> Node:
    colour = PLAYER_COLOURS[player]
    fin = path("M12 18 C15 8 21 3 28 2.5 C28.6 9 26 15 23 18 C26 21 28.6 27 28 33.5 C21 33 15 28 12 18Z")
    return _tile(
        _TAIL_WIDTH,
        Shape(fin, mix(colour, WHITE, 0.3), INK, _LINE),
        Shape(path("M17 15.5 L24.5 7 M17 20.5 L24.5 29"), stroke=mix(colour, INK, 0.6), width=0.45),
        Shape(
            path(f"M-1 {_BACK} H2 C9 {_BACK} 16 14 16 18 C16 22 9 {_BELLY} 2 {_BELLY} H-1"),
            colour,
            INK,
            _LINE,
        ),
        _badge(player, 6, 18),
    )


def part_art(large: bool, fins: tuple[int, int]) -> Node:
    width, colour = (_UNITS, _LARGE) if large else (_SMALL_WIDTH, _SMALL)
    fin = group(
        Shape(path("M-4.4 1 C-3.6 -4 0 -6.8 4.4 -7 C3.2 -4.4 3.4 -1.6 4.4 1Z"), _FIN, INK, 0.5),
        Shape(path("M-0.6 0 Q0 -2.6 1.6 -4.2"), stroke=INK, width=0.3),
    )
    back, belly = ([width * (n + 0.5) / count for n in range(count)] for count in fins)
    return _tile(
        width,
        *(place(fin, x, _BACK) for x in back),
        *(place(fin, x, _BELLY, turn=180, mirror=True) for x in belly),
        Shape(rect(0, _BACK, width, _BELLY - _BACK), colour),
        Shape(_scales(width), stroke=mix(colour, INK, 0.45), width=0.35),
        Shape(lines(((0, y), (width, y)) for y in (_BACK, _BELLY)), stroke=INK, width=_LINE),
    )


def _scales(width: float) -> Outline:
    arcs = (
        f"M{1.6 + 6 * column} {top} a2.6 2.6 0 0 1 0 5"
        for column in range(int(width // 6))
        for top in ((13, 18) if column % 2 else (10.5, 15.5, 20.5))
    )
    return path(" ".join(arcs))
