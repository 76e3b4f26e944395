"""The fish that players grow: a head, a tail, and large and small parts that join in any order.

All are drawn 36 units high, with the body between the same two lines at every cut. A `bleed` is in
these units too.
"""

import math
from dataclasses import dataclass
from functools import cache

from fotogen.core.colours import mix
from fotogen.drawing.outlines import (
    Outline,
    circle,
    ellipse,
    joined,
    lines,
    path,
    polygon,
    rect,
    shifted,
    star,
)
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS
from fotogen.themes.sea.fish import eye

_UNITS = 36
_BACK, _BELLY = 7.8, 28.2
_LINE = 0.6
_SMALL_WIDTH, _TAIL_WIDTH = 12, 30
# Further than any bleed.
_FAR = 40
_WATER, _GOLD = "#e9f6fd", "#ffd83d"
# A column of scales is this wide, so the pattern runs on across every cut.
_SCALE = 4
# Fins on the back and on the belly.
LARGE_FINS = ((1, 1), (2, 1), (2, 2))
SMALL_FINS = ((1, 0), (1, 1), (0, 1), (1, 1))
# By the fins: the colour of the scales, and of the fins. Large parts are warm, and small ones cool.
_LARGE_COLOURS = {
    (1, 1): ("#ffa53d", "#f2668b"),
    (2, 1): ("#ff7fa6", "#ffc93c"),
    (2, 2): ("#ffcf33", "#ff7b4d"),
}
_SMALL_COLOURS = {
    (1, 0): ("#4fcfae", "#5aa9f0"),
    (1, 1): ("#5ab8f5", "#b48cf0"),
    (0, 1): ("#b79af5", "#4fcfae"),
}
_TREASURES: dict[tuple[int, int], tuple[Outline, str]] = {
    (1, 1): (path("M0 4 C-7 -0.6 -3.4 -6 0 -2.3 C3.4 -6 7 -0.6 0 4Z"), "#f0436a"),
    (2, 1): (star(0, 0.3, 4.8), _GOLD),
    (2, 2): (
        path("M-4.3 -1 L-2.3 -3.3 H2.3 L4.3 -1 L0 4.3Z M-4.3 -1 H4.3 M-1.5 -1 L0 4.3 L1.5 -1"),
        "#6fdcf2",
    ),
}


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


def _tile(width: float, bleed: float, *art: Node) -> Node:
    """Without bleed the art stops at a cutting line, so that it never shows on a neighbour."""
    edge = rect(-bleed, -bleed, width + 2 * bleed, _UNITS + 2 * bleed)
    tile = group(Shape(edge, _WATER, tone=Tone.BACKDROP), *art, clip=edge)
    return tile if bleed else group(tile, Shape(edge, stroke=GREY, width=0.2))


def _scales(left: float, right: float, colour: str) -> Node:
    """They overlap towards the tail."""
    columns = range(math.floor(left / _SCALE) - 1, math.ceil(right / _SCALE) + 1)
    return group(*(place(_column_of_scales(colour, n % 3), n * _SCALE) for n in reversed(columns)))


@cache
def _column_of_scales(colour: str, third: int) -> Symbol:
    """Three columns make a small part. Scales grow paler towards the belly, and one in each three shines."""
    height = (_BELLY - _BACK) / 4
    scale = path(f"M-4 {-height / 2} H0 a3.2 {height / 2} 0 0 1 0 {height} H-4")
    fills = (mix(colour, WHITE, 0.8 if (third, row) == (1, 1) else 0.13 * row) for row in range(5))
    scales = (
        Shape(shifted(scale, 0, _BACK + (row + (third - 1) / 3) * height), fill, mix(colour, INK, 0.4), 0.25)
        for row, fill in enumerate(fills)
    )
    return Symbol("scales", group(*scales))


def _body(outline: Outline, colour: str, *pattern: Node) -> Node:
    return group(
        Shape(outline, colour), group(*pattern, clip=outline), Shape(outline, stroke=INK, width=_LINE)
    )


def _bubbles(*spots: tuple[float, float, float]) -> Shape:
    return Shape(joined(circle(*spot) for spot in spots), WHITE, "#5aa9d6", 0.25)


def _emblem(player: int, x: float, y: float) -> Node:
    """Pairs a head with its tail without colour."""
    shapes = (
        path("M0 2.5 C-4.6 -0.4 -2.2 -3.7 0 -1.3 C2.2 -3.7 4.6 -0.4 0 2.5Z"),
        star(0, 0.2, 2.8),
        rect(-1.8, -1.8, 3.6, 3.6, 0.4),
        star(0, 0, 2.7, 2, 0.75),
        polygon((0, -2.5), (2.4, 1.7), (-2.4, 1.7)),
        path("M-0.8 -2.4 H0.8 V-0.8 H2.4 V0.8 H0.8 V2.4 H-0.8 V0.8 H-2.4 V-0.8 H-0.8Z"),
    )
    return place(group(Shape(circle(0, 0, 3.6), WHITE, INK, 0.35), Shape(shapes[player], INK)), x, y)


def head_art(player: int, bleed: float = 0) -> Node:
    """Faces left, so that the fish grows to the right, the way that a child reads."""
    colour = PLAYER_COLOURS[player]
    outline = path(
        f"M{_UNITS + _FAR} {_BACK} H33 C29 {_BACK} 27 6.6 21 6.6 C10 6.6 2.6 13 2.6 20 "
        f"C2.6 26 10 30.4 20 30.4 C27 30.4 29 {_BELLY} 33 {_BELLY} H{_UNITS + _FAR}"
    )
    face = group(
        Shape(path("M0 0 H22 Q31 18 22 36 H0Z"), colour, mix(colour, INK, 0.6), 0.5),
        Shape(path("M0 21 Q12 28 26 22.5 Q25 29 22 36 H0Z"), mix(colour, WHITE, 0.45)),
    )
    crown = group(
        Shape(
            path("M-4.4 0 L-5.4 -5 L-2.3 -2.8 L0 -6 L2.3 -2.8 L5.4 -5 L4.4 0 Q0 -1 -4.4 0Z"), _GOLD, INK, 0.45
        ),
        Shape(circle(0, -2.2, 0.8), "#f0436a", tone=Tone.MARKING),
    )
    mouth = path("M5.6 21 Q10 23 15.4 20.8 Q14.8 26.4 10.6 26.2 Q7 25.8 5.6 21Z")
    return _tile(
        _UNITS,
        bleed,
        _bubbles((3.6, 10.6, 1), (7, 7, 1.4), (4, 31.5, 0.8)),
        _body(outline, colour, _scales(24, _UNITS + bleed, colour), face),
        place(crown, 19, 7.8, turn=-8),
        Shape(mouth, "#8f2444"),
        group(Shape(ellipse(11, 26.4, 3.2, 2.2), "#ff9eb0"), clip=mouth),
        Shape(mouth, stroke=INK, width=0.5),
        Shape(ellipse(19.6, 21.4, 2.2, 1.5), "#ffb3bd"),
        place(eye(0, 0, 4.2, 0.5), 14.4, 15, mirror=True),
        Shape(
            path("M21.5 26 C22 31 26 34.4 31 34 C31 29.6 27 26 21.5 26Z"), mix(colour, WHITE, 0.4), INK, 0.5
        ),
        Shape(path("M24 27.8 L28.4 31.8"), stroke=INK, width=0.3),
        _emblem(player, 31, 18),
    )


def tail_art(player: int, bleed: float = 0) -> Node:
    colour = PLAYER_COLOURS[player]
    fin = path(
        "M11 18 C12 8 19 1.6 28 1.8 Q29.4 5.4 26.8 7.6 Q28.6 11.4 25 13.4 Q25.6 17 22 18 "
        "Q25.6 19 25 22.6 Q28.6 24.6 26.8 28.4 Q29.4 30.6 28 34.2 C19 34.4 12 28 11 18Z"
    )
    bands = (
        Shape(circle(10, 18, radius), mix(colour, other, share))
        for radius, other, share in ((20, WHITE, 0.6), (15.5, WHITE, 0.3), (10.5, INK, 0.08))
    )
    rays = path("M14 17 Q19 9 26.8 7.6 M14 18 Q19 14 25 13.4 M14 18 Q19 22 25 22.6 M14 19 Q19 27 26.8 28.4")
    root = path(f"M{-_FAR} {_BACK} H1 C8 {_BACK} 15 14 15 18 C15 22 8 {_BELLY} 1 {_BELLY} H{-_FAR}")
    return _tile(
        _TAIL_WIDTH,
        bleed,
        _bubbles((9.5, 4, 0.9), (5, 32.4, 1.2)),
        _body(fin, _GOLD, *bands, Shape(rays, stroke=mix(colour, INK, 0.6), width=0.35)),
        _body(root, colour, _scales(-bleed, 15, colour)),
        _emblem(player, 5.6, 18),
    )


def part_art(large: bool, fins: tuple[int, int], bleed: float = 0) -> Node:
    width = _UNITS if large else _SMALL_WIDTH
    colour, fin_colour = (_LARGE_COLOURS if large else _SMALL_COLOURS)[fins]
    fin = _fin(fin_colour, 6.6 if large else 4.4)
    back, belly = ([width * (n + 0.5) / count for n in range(count)] for count in fins)
    return _tile(
        width,
        bleed,
        *(place(fin, x, _BACK) for x in back),
        *(place(fin, x, _BELLY, turn=180, mirror=True) for x in belly),
        group(
            _scales(-bleed, width + bleed, colour), clip=rect(-_FAR, _BACK, width + 2 * _FAR, _BELLY - _BACK)
        ),
        Shape(lines(((-_FAR, y), (width + _FAR, y)) for y in (_BACK, _BELLY)), stroke=INK, width=_LINE),
        *([place(_medal(*_TREASURES[fins]), width / 2, _UNITS / 2)] if large else []),
    )


def _fin(colour: str, half: float) -> Node:
    """One clear point each, since a variant counts them."""
    outline = path(f"M{-half} 1 C{-half} -4 {-half * 0.1} -6.9 {half} -6.8 Q{half * 0.55} -3 {half} 1Z")
    rays = path(" ".join(f"M{half * x} 0 Q{half * x} -3 {half * (x * 0.6 + 0.55)} -5.4" for x in (-0.5, 0.1)))
    tip = Shape(rect(-half, -8, 2 * half, 4), mix(colour, WHITE, 0.45))
    return _body(outline, colour, tip, Shape(rays, stroke=mix(colour, INK, 0.6), width=0.3))


def _medal(treasure: Outline, colour: str) -> Node:
    return group(
        Shape(star(0, 0, 7.6, 14, 0.87), _GOLD, INK, 0.35),
        Shape(circle(0, 0, 5.7), WHITE, INK, 0.25),
        Shape(treasure, colour, INK, 0.35),
    )
