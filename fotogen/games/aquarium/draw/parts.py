"""The fish that players grow: a head, a tail, and large and small parts that join in any order.

All are drawn 36 units high, with the body between the same two lines at every cut. A fringe of fin runs above
and below it, right up to the cut, so that the parts are plain rectangles and yet show no background. They are
silver and gold, to go with every head. A `bleed` is in these units too.
"""

import math
from dataclasses import dataclass
from functools import cache

from fotogen.core.colours import mix
from fotogen.drawing.outlines import Outline, circle, ellipse, lines, path, polygon, rect, shifted, star
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS
from fotogen.games.aquarium.rules import SMALL_IN_A_LARGE
from fotogen.themes.sea.fish import eye

_UNITS = 36
_BACK, _BELLY = 4.6, 32.6
_LINE = 0.6
_SMALL_WIDTH, _TAIL_WIDTH = _UNITS // SMALL_IN_A_LARGE, 30
# Further than any bleed.
_FAR = 40
_SILVER, _GOLD, _FRINGE = "#cfdde8", "#ffdf7e", "#fff0c2"
# A column of scales is this wide, so the pattern runs on across every cut.
_SCALE = 4
# The fins on a part's side, which a variant counts.
LARGE_FINS, SMALL_FINS = (2, 3, 4), (1, 1, 2)

HEAD = path(f"M{_UNITS} 0 V{_UNITS} H33 Q29 {_UNITS} 25 33.4 C12 33.4 0 28 0 20 C0 11 11 4 22 4 Q28 0 33 0Z")
TAIL = path("M0 0 Q7 0 13 11.4 C17 4 23 0 30 0 Q29.6 11 24 18 Q29.6 25 30 36 C23 36 17 32 13 25 Q7 36 0 36Z")


@dataclass(frozen=True)
class PartSizes:
    large: float

    @classmethod
    def for_board(cls, width: float, race: int) -> "PartSizes":
        """With head and tail, one large part less than the race is just shorter than the board.

        Whole millimetres are used where they keep that true.
        """
        rounded = math.floor(width / (race + 1)) + 1
        return cls(rounded if rounded * (race + _TAIL_WIDTH / _UNITS) <= width else width / (race + 1))

    @property
    def scale(self) -> float:
        return self.large / _UNITS

    @property
    def small(self) -> float:
        return _SMALL_WIDTH * self.scale

    @property
    def tail(self) -> float:
        return _TAIL_WIDTH * self.scale


def counts(players: int, race: int) -> tuple[int, int]:
    """Large and small. Three small parts are traded for a large one, and only one fish needs a last."""
    return (race - 1) * players + 1, SMALL_IN_A_LARGE * players


def _cut_out(edge: Outline, width: float, bleed: float, ground: str, *art: Node) -> Node:
    """Without bleed the art stops at a cutting line, so that it never shows on a neighbour."""
    outline = rect(-bleed, -bleed, width + 2 * bleed, _UNITS + 2 * bleed) if bleed else edge
    piece = group(Shape(outline, ground), *art, clip=outline)
    return piece if bleed else group(piece, Shape(edge, stroke=GREY, width=0.4))


def _rays(left: float, right: float) -> Shape:
    """Of the fringe. They sweep back towards the tail."""
    starts = range(math.floor(left / 3) * 3 - 3, math.ceil(right) + 3, 3)
    strokes = (((x, y), (x + 4, out)) for x in starts for y, out in ((_BACK, -4), (_BELLY, _UNITS + 4)))
    return Shape(lines(strokes), stroke=mix(_GOLD, INK, 0.3), width=0.25, tone=Tone.BACKDROP)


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
        # Their lines go when ink is saved, or they would hide the lines to cut along.
        group(
            Shape(outline, fill), Shape(outline, stroke=mix(colour, INK, 0.4), width=0.25, tone=Tone.BACKDROP)
        )
        for row, fill in enumerate(fills)
        for outline in [shifted(scale, 0, _BACK + (row + (third - 1) / 3) * height)]
    )
    return Symbol("scales", group(*scales))


def _body(outline: Outline, colour: str, *pattern: Node) -> Node:
    return group(
        Shape(outline, colour), group(*pattern, clip=outline), Shape(outline, stroke=INK, width=_LINE)
    )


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
        f"M{_UNITS + _FAR} {_BACK} H30 Q26 4 22 4 C11 4 0 11 0 20 C0 28 12 33.4 25 33.4 "
        f"Q28 {_BELLY} 30 {_BELLY} H{_UNITS + _FAR}"
    )
    face = group(
        Shape(path("M-2 0 H24 Q34 18 24 36 H-2Z"), colour, INK, 0.5),
        Shape(path("M-2 21 Q12 30 28 23.5 Q27 30 24 36 H-2Z"), mix(colour, WHITE, 0.45)),
    )
    mouth = path("M3.6 21.6 Q9 24 15.4 21.4 Q14.6 28 9.8 27.8 Q5.4 27.2 3.6 21.6Z")
    return _cut_out(
        HEAD,
        _UNITS,
        bleed,
        _FRINGE,
        _rays(24, _UNITS + bleed),
        _body(outline, colour, _scales(24, _UNITS + bleed, mix(colour, WHITE, 0.45)), face),
        Shape(mouth, "#8f2444"),
        group(Shape(ellipse(10.4, 28, 3.6, 2.4), "#ff9eb0"), clip=mouth),
        Shape(mouth, stroke=INK, width=0.5),
        Shape(ellipse(20.6, 22, 2.6, 1.7), "#ffb3bd"),
        place(eye(0, 0, 4.8, 0.5), 14.6, 14, mirror=True),
        _emblem(player, 31.6, 18.6),
    )


def tail_art(player: int, bleed: float = 0) -> Node:
    colour = PLAYER_COLOURS[player]
    fin = path("M13 11.4 C17 4 23 0 30 0 Q29.6 11 24 18 Q29.6 25 30 36 C23 36 17 32 13 25Z")
    bands = (
        Shape(circle(10, 18, radius), mix(colour, WHITE, share))
        for radius, share in ((30, 0.65), (18, 0.35), (12, 0))
    )
    rays = path("M15 16 Q20 8 27 4 M15 17 Q20 13 25.6 11.4 M15 19 Q20 23 25.6 24.6 M15 20 Q20 28 27 32")
    root = path(
        f"M{-_FAR} {_BACK} H0 C7 {_BACK} 11 11 15.6 13 Q18 18 15.6 23.4 C11 26 7 {_BELLY} 0 {_BELLY} H{-_FAR}"
    )
    return _cut_out(
        TAIL,
        _TAIL_WIDTH,
        bleed,
        _FRINGE,
        _rays(-bleed, 8),
        _body(fin, colour, *bands, Shape(rays, stroke=mix(colour, INK, 0.6), width=0.35)),
        _body(root, colour, _scales(-bleed, 16, mix(colour, WHITE, 0.45))),
        _emblem(player, 5.6, 18.6),
    )


def part_art(large: bool, fins: int, bleed: float = 0) -> Node:
    width = _UNITS if large else _SMALL_WIDTH
    across = 2 if large else 1
    spots = (
        (width * (n % across + 0.5) / across, (12, 25)[n // across] if fins > across else 18.6)
        for n in range(fins)
    )
    return _cut_out(
        rect(0, 0, width, _UNITS),
        width,
        bleed,
        _FRINGE,
        _rays(-bleed, width + bleed),
        group(
            _scales(-bleed, width + bleed, _GOLD if large else _SILVER),
            clip=rect(-_FAR, _BACK, width + 2 * _FAR, _BELLY - _BACK),
        ),
        Shape(lines(((-_FAR, y), (width + _FAR, y)) for y in (_BACK, _BELLY)), stroke=INK, width=_LINE),
        *(place(_fin(), x, y, 1.25 if large else 1) for x, y in spots),
    )


@cache
def _fin() -> Symbol:
    outline = path("M-4 -1.4 Q1 -4.6 4.4 -3.4 Q3 -1.6 4.4 0 Q3 1.6 3.8 3.6 Q0 4 -4 1.4 Q-4.8 0 -4 -1.4Z")
    rays = Shape(path("M-2.6 -0.6 L2.4 -2 M-2.6 0.6 L2.2 1.8"), stroke=INK, width=0.25)
    return Symbol("fin", group(Shape(outline, "#ffab52", INK, 0.45), rays))
