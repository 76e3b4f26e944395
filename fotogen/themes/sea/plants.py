"""Sand, plants, shells and bubbles. None of it has an eye or a fin."""

import math
from functools import cache

from fotogen.core.colours import mix
from fotogen.drawing.outlines import Outline, circle, ellipse, path, smooth
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Symbol, Tone, group, place

SAND = "#f3dca2"
_LEAVES = ("#2f9e5b", "#6cc24a", "#1f8a70")
_PEBBLES = ("#c9b79c", "#a9b4bf", "#e6b8a2", "#d9d2c5")


def _drawn(outline: Outline, colour: str, width: float = 0.3) -> Shape:
    return Shape(outline, colour, mix(colour, INK, 0.55), width)


def kelp(height: float, variant: int = 0) -> Node:
    """A stalk with leaves, about 11 wide, standing on the origin."""
    colour = _LEAVES[variant % len(_LEAVES)]
    steps = max(2, int((height - 8) / 6.5))
    stalk = [(1.1 * math.sin(step * 0.6 + variant), -step * 6.5) for step in range(steps + 1)]
    leaf = _leaf(colour)
    leaves = [place(leaf, x, y, 1 - 0.3 * n / steps, mirror=n % 2 == 0) for n, (x, y) in enumerate(stalk)]
    spine = path("M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in stalk))
    stem = Shape(spine, stroke=mix(colour, INK, 0.45), width=0.6)
    return group(stem, *leaves[1:], place(leaf, *stalk[-1], 0.7, turn=-28))


@cache
def _leaf(colour: str) -> Symbol:
    blade = _drawn(path("M0 0 C-1 -4.5 1.5 -8 4.6 -9.5 C6 -5.5 4.5 -1.5 0 0Z"), colour)
    vein = Shape(path("M0 0 Q2.4 -3.5 3.4 -6.5"), stroke=mix(colour, INK, 0.4), width=0.2)
    return Symbol("leaf", group(blade, vein))


def ribbon(height: float, width: float, phase: float = 0) -> Outline:
    """One long blade that sways in the current, standing on the origin."""
    steps = max(4, round(height / (2.2 * width)))
    left, right = [], []
    for n in range(steps + 1):
        x, share = 0.55 * width * math.sin(n * 1.25 + phase), n / steps
        half = width / 2 * (1 - share**4) * (0.6 + 0.6 * share)
        left.append((x + half, -share * height))
        right.append((x - half, -share * height))
    return (*smooth(*left), *smooth(*reversed(right))[1:])


def seaweed(height: float, variant: int = 0) -> Node:
    """Two such blades, about 10 wide."""
    short = _drawn(ribbon(height * 0.68, 3.6, variant + 2.5), _LEAVES[(variant + 1) % 3])
    tall = _drawn(ribbon(height, 4.2, variant), _LEAVES[variant % 3])
    return group(place(short, 2), place(tall, -1))


def sponges(colour: str) -> Node:
    """Three tubes, about 12 wide and 17 high."""
    wall = _drawn(path("M-1.3 0 C-1.6 -6 -2.6 -11 -2.3 -16 H2.3 C2.6 -11 1.6 -6 1.3 0Z"), colour)
    mouth = _drawn(ellipse(0, -16, 2.3, 1), mix(colour, INK, 0.35))
    pores = circle(-0.6, -11.5, 0.45) + circle(0.7, -9, 0.4) + circle(-0.2, -6, 0.35)
    tube = group(wall, mouth, Shape(pores, mix(colour, WHITE, 0.55)))
    tubes = (0, 1, -2), (-1.6, 0.72, -17), (1.6, 0.6, 22)
    return group(*(place(tube, x, 0, size, turn=turn) for x, size, turn in tubes))


def coral(colour: str) -> Node:
    """A branching fan, about 13 wide and 15 high."""
    branches = path(
        "M0 0 Q0.3 -3 0 -5 Q-0.6 -9 0.4 -13.5 M0 -3 Q-3.4 -4 -4 -7 Q-4.4 -9 -5.6 -10 "
        "M-3.9 -6.6 Q-2.6 -9 -3 -12 M0.2 -3.6 Q3.4 -4.4 4 -7.6 Q4.2 -9 5.6 -10.4 "
        "M3.8 -7 Q2.6 -9.6 3.2 -12.4 M-2.6 -4.4 Q-4.6 -4 -5.8 -5.6 M2.8 -5 Q4.8 -4.6 5.8 -6"
    )
    edge = Shape(branches, stroke=mix(colour, INK, 0.55), width=1.8)
    return group(edge, Shape(branches, stroke=colour, width=1.25, tone=Tone.BACKDROP))


def shell(colour: str = "#ffc9b5") -> Node:
    """A scallop, about 8 wide and 7 high."""
    fan = (
        "M-1.2 -1 L-4 -3.6 Q-4.2 -5.6 -2.5 -5.6 Q-1.9 -7.2 0 -6.6 "
        "Q1.9 -7.2 2.5 -5.6 Q4.2 -5.6 4 -3.6 L1.2 -1 L1.7 0 H-1.7Z"
    )
    ribs = path("M-0.6 -1.2 L-2.5 -5.6 M0 -1.2 V-6.6 M0.6 -1.2 L2.5 -5.6")
    return group(_drawn(path(fan), colour), Shape(ribs, stroke=mix(colour, INK, 0.45), width=0.2))


def pebbles(variant: int) -> Node:
    """Three of them, about 10 wide."""
    stones = ((-2.6, -1.3, 2.5, 1.5), (1, -1.8, 2.7, 2), (3.6, -0.8, 1.7, 1))
    colours = [_PEBBLES[(variant + n) % len(_PEBBLES)] for n in range(len(stones))]
    return group(*(_drawn(ellipse(*stone), colours[n], 0.25) for n, stone in enumerate(stones)))


def sea_bed(width: float) -> Node:
    """Shells and pebbles along a line."""
    things = [pebbles(0), shell(), pebbles(1), shell("#fff3d6"), pebbles(2), shell("#e9d5f5")]
    count = max(1, int(width / 17))
    placed = []
    for n in range(count):
        x = (n + 0.5 + 0.22 * math.sin(n * 2.4)) * width / count
        placed.append(place(things[n % len(things)], x, 0, 0.72 + 0.1 * math.cos(n * 1.7)))
    return group(*placed)
