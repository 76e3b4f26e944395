"""The fish that players grow: a head, a tail, and large and small parts that join in any order.

All are drawn 36 units high. At every cut the body has the same height, gold and scales, so that it runs on
without a seam; a part's own stripe and fins lie between its cuts. The parts are plain rectangles, with water
above and below. A `bleed` is in these units too.
"""

import math
from dataclasses import dataclass
from functools import cache

from fotogen.core.colours import mix
from fotogen.drawing.outlines import Outline, circle, ellipse, mapped, path, polygon, rect, shifted, star
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS
from fotogen.games.aquarium.rules import SMALL_IN_A_LARGE
from fotogen.themes.sea.fish import eye

_UNITS = 36
_BACK, _BELLY = 7.5, 31
_LINE = 0.6
_SMALL_WIDTH, _TAIL_WIDTH = _UNITS // SMALL_IN_A_LARGE, 30
# Further than any bleed.
_FAR = 40
_GOLD, _WATER = "#ffc93c", "#e3f3fb"
# Of a part's stripe and fins, by their number.
_STRIPES = {1: "#6cc4f0", 2: "#f4795b", 3: "#3fc1a5", 4: "#b48af0"}
# A column of scales is this wide, so the pattern runs on across every cut.
_SCALE = 4
# A part's fins, which a variant counts.
LARGE_FINS, SMALL_FINS = (2, 3, 4), (1, 1, 2)

HEAD = path(
    f"M{_UNITS} 0 V{_UNITS} H33 Q28 {_UNITS} 23 31 C11 30.6 0 27 0 20.6 C0 14 9 8.4 20 7.6 Q25 0 33 0Z"
)
TAIL = path(
    "M0 0 Q7 0 13 12.6 C17 4 23 0 30 0 Q29.6 11 24 19 Q29.6 26 30 36 C23 36 17 33 13 25.6 Q7 36 0 36Z"
)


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


def _cut_out(edge: Outline, width: float, bleed: float, *art: Node) -> Node:
    """Without bleed the art stops at a cutting line, so that it never shows on a neighbour."""
    outline = rect(-bleed, -bleed, width + 2 * bleed, _UNITS + 2 * bleed) if bleed else edge
    piece = group(Shape(outline, _WATER, tone=Tone.BACKDROP), *art, clip=outline)
    return piece if bleed else group(piece, Shape(edge, stroke=GREY, width=0.4))


def _scales(left: float, right: float) -> Node:
    """They overlap towards the tail."""
    columns = range(math.floor(left / _SCALE) - 1, math.ceil(right / _SCALE) + 1)
    return group(*(place(_column_of_scales(n % 3), n * _SCALE) for n in reversed(columns)))


@cache
def _column_of_scales(third: int) -> Symbol:
    """Three columns make a small part. Scales grow paler towards the belly."""
    height, scales = (_BELLY - _BACK) / 4, []
    scale = path(f"M-4 {-height / 2} H0 a3.2 {height / 2} 0 0 1 0 {height} H-4")
    for row in range(5):
        outline = shifted(scale, 0, _BACK + (row + (third - 1) / 3) * height)
        # Their lines go when ink is saved, or they would hide the lines to cut along.
        scales += [
            Shape(outline, mix(_GOLD, WHITE, 0.16 * row)),
            Shape(outline, stroke="#d9961c", width=0.25, tone=Tone.BACKDROP),
        ]
    return Symbol("scales", group(*scales))


def _body(outline: Outline, colour: str, *pattern: Node) -> Node:
    return group(
        Shape(outline, colour), group(*pattern, clip=outline), Shape(outline, stroke=INK, width=_LINE)
    )


def _fin(colour: str, length: float, height: float) -> Node:
    """It stands on y = 0 and sweeps back towards the tail. With a negative height, it hangs."""
    fin = path("M0 1 Q1.5 -8 6.6 -10 Q7.4 -7.6 8.9 -7.4 Q8.8 -4.6 10 -3.6 Q9 -1.6 9.4 1Z")
    rays = path("M2.6 0 Q3.6 -4.6 6 -7.4 M5 0 Q6 -3.4 7.6 -5.2 M7.2 0 L8.4 -2.6")
    fin, rays = (mapped(each, lambda x, y: (x * length / 10, y * height / 10)) for each in (fin, rays))
    return group(Shape(fin, colour, INK, 0.5), Shape(rays, stroke=mix(colour, INK, 0.55), width=0.3))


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
    colour, end = PLAYER_COLOURS[player], _UNITS + _FAR
    outline = path(f"M{end} {_BACK} H24 C10 {_BACK} 0 13.6 0 20.6 C0 27 11 {_BELLY} 25 {_BELLY} H{end}")
    face = group(
        Shape(path("M-2 0 H20 Q33 19 20 38 H-2Z"), colour, INK, 0.5),
        Shape(path("M-2 22 Q12 29 25.6 24 Q24 32 20 38 H-2Z"), mix(colour, WHITE, 0.45)),
    )
    mouth = path("M4 22 Q8.6 24 14 21.8 Q13.4 27.2 9.4 27 Q5.6 26.6 4 22Z")
    return _cut_out(
        HEAD,
        _UNITS,
        bleed,
        place(_fin(colour, 12, 6.4), 23, _BACK),
        place(_fin(colour, 9, -4), 26, _BELLY),
        _body(outline, _GOLD, _scales(24, _UNITS + bleed), face),
        Shape(mouth, "#8f2444"),
        group(Shape(ellipse(10, 27.2, 3.2, 2.2), "#ff9eb0"), clip=mouth),
        Shape(mouth, stroke=INK, width=0.5),
        Shape(ellipse(19.6, 22.6, 2.4, 1.6), "#ffb3bd"),
        place(eye(0, 0, 4.4, 0.5), 14.6, 15.6, mirror=True),
        _emblem(player, 31.2, 19.2),
    )


def tail_art(player: int, bleed: float = 0) -> Node:
    colour = PLAYER_COLOURS[player]
    fin = path("M13 12.6 C17 4 23 0 30 0 Q29.6 11 24 19 Q29.6 26 30 36 C23 36 17 33 13 25.6Z")
    bands = (
        Shape(circle(10, 19, radius), mix(colour, WHITE, share))
        for radius, share in ((30, 0.65), (18, 0.35), (12, 0))
    )
    rays = path("M15 17 Q20 8 27 4 M15 18 Q20 14 25.6 12 M15 20 Q20 24 25.6 25.6 M15 21 Q20 29 27 32")
    root = path(
        f"M{-_FAR} {_BACK} H0 C7 {_BACK} 11 12 15.6 14 Q18 19 15.6 24.4 C11 26 7 {_BELLY} 0 {_BELLY} H{-_FAR}"
    )
    return _cut_out(
        TAIL,
        _TAIL_WIDTH,
        bleed,
        _body(fin, colour, *bands, Shape(rays, stroke=mix(colour, INK, 0.6), width=0.35)),
        _body(root, _GOLD, _scales(-bleed, 16)),
        _emblem(player, 6, 19.2),
    )


def part_art(large: bool, fins: int, bleed: float = 0) -> Node:
    """Its fins take turns on the back and on the belly."""
    width, colour = _UNITS if large else _SMALL_WIDTH, _STRIPES[fins]
    nodes: list[Node] = []
    for count, y, height in ((fins - fins // 2, _BACK, 6.6), (fins // 2, _BELLY, -4.2)):
        for n in range(count):
            step = (width - 1.6) / count
            length = step * (0.96 if y == _BACK else 0.7)
            nodes.append(place(_fin(colour, length, height), 0.8 + (n + 0.5) * step - length / 2, y))
    left, bow, broad = (7, 12, 15) if large else (1.6, 7, 4.4)
    stripe = path(f"M{left} {_BACK - 1} q{bow} 12.75 0 25.5 h{broad} q{bow} -12.75 0 -25.5Z")
    spots = [circle(x, y, radius) for x, y, radius in ((18, 12.6, 1.5), (21, 19.2, 2.2), (18, 25.8, 1.5))]
    marking = [Shape(stripe, colour, INK, 0.4), *(Shape(spot, WHITE) for spot in spots if large)]
    body = rect(-_FAR, _BACK, width + 2 * _FAR, _BELLY - _BACK)
    nodes.append(_body(body, _GOLD, _scales(-bleed, width + bleed), *marking))
    return _cut_out(rect(0, 0, width, _UNITS), width, bleed, *nodes)
