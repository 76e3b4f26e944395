"""Measuring art, and making new art from it: bent, faded, or its halo."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from fotogen.core.colours import channels, mix
from fotogen.drawing.bitmaps import Bitmap
from fotogen.drawing.outlines import Outline, Point, mapped, rect
from fotogen.drawing.scene import IDENTITY, WHITE, Group, Matrix, Node, Raster, Shape, Symbol, Tone, group

_STEPS = [step / 4 for step in range(1, 5)]
# A photograph is busier than flat art, so this much of it is all that fading may leave.
_LEFT_OF_A_PHOTOGRAPH = 0.2


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def extent(node: Node) -> Box:
    """The box around shapes and rasters. What is clipped counts as its clip; text does not count."""
    xs, ys = zip(*_extremes(node, IDENTITY), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _extremes(node: Node, matrix: Matrix) -> Iterator[Point]:
    match node:
        case Shape():
            reach = node.width / 2 * math.hypot(*matrix[:2]) if node.stroke else 0
            yield from _corners(node.outline, matrix, reach)
        case Raster():
            yield from _corners(rect(node.x, node.y, node.width, node.height), matrix, 0)
        case Symbol():
            yield from _extremes(node.art, matrix)
        case Group(clip=None):
            for child in node.children:
                yield from _extremes(child, composed(matrix, node.matrix))
        case Group(clip=tuple(clip)):
            yield from _corners(clip, composed(matrix, node.matrix), 0)


def _corners(outline: Outline, matrix: Matrix, reach: float) -> Iterator[Point]:
    if outline:
        placed = outline if matrix == IDENTITY else mapped(outline, partial(transformed, matrix))
        xs, ys = zip(*points_along(placed), strict=True)
        yield from ((min(xs) - reach, min(ys) - reach), (max(xs) + reach, max(ys) + reach))


def points_along(outline: Outline) -> Iterator[Point]:
    start = 0j
    for kind, numbers in outline:
        points = list(map(complex, numbers[::2], numbers[1::2]))
        if kind == "C":
            b, c, d = points
            points = [
                (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in _STEPS
            ]
        for start in points:
            yield start.real, start.imag


def transformed(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, right, down = matrix
    return a * x + c * y + right, b * x + d * y + down


def composed(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, right, down = inner
    linear = (*outer[:4], 0, 0)
    return *transformed(linear, a, b), *transformed(linear, c, d), *transformed(outer, right, down)


def bent(node: Node, bend: Callable[[float, float], Point], matrix: Matrix = IDENTITY) -> Node:
    """Every point of its outlines moved by a gentle `bend`. Pixels and text stay as they are."""

    def move(x: float, y: float) -> Point:
        return bend(*transformed(matrix, x, y))

    match node:
        case Shape():
            width = node.width * math.hypot(*matrix[:2])
            return replace(node, outline=mapped(node.outline, move), width=width)
        case Symbol():
            return bent(node.art, bend, matrix)
        case Group():
            matrix = composed(matrix, node.matrix)
            children = (bent(child, bend, matrix) for child in node.children)
            return group(*children, clip=node.clip and mapped(node.clip, move))
    return Group((node,), matrix)


def halo(node: Node, reach: float) -> Node:
    """White that reaches this far past its outlines, to keep it clear of what lies behind it."""
    match node:
        case Shape(stroke=str()):
            return Shape(node.outline, None, WHITE, node.width + 2 * reach)
        case Symbol():
            return halo(node.art, reach)
        case Group(clip=None):
            inner = reach / math.hypot(*node.matrix[:2])
            return replace(node, children=tuple(halo(child, inner) for child in node.children))
    return group()


def faded(node: Node, colour: str, share: float) -> Node:
    """As if seen through mist of this colour: without outlines, and gone when ink is saved."""
    match node:
        case Shape(fill=str(fill)):
            return Shape(node.outline, mix(fill, colour, share), tone=Tone.BACKDROP)
        case Shape(stroke=str(stroke)):
            return replace(node, stroke=mix(stroke, colour, (1 + share) / 2), tone=Tone.BACKDROP)
        case Raster():
            return group(node, replace(node, bitmap=_mist(colour, max(share, 1 - _LEFT_OF_A_PHOTOGRAPH))))
        case Symbol():
            return _faded_symbol(node, colour, share)
        case Group():
            return replace(node, children=tuple(faded(child, colour, share) for child in node.children))
    return group()


@lru_cache(maxsize=64)
def _faded_symbol(symbol: Symbol, colour: str, share: float) -> Symbol:
    return Symbol(f"faded-{symbol.name}", faded(symbol.art, colour, share))


@lru_cache(maxsize=16)
def _mist(colour: str, share: float) -> Bitmap:
    """Laid over a photograph, so that it need not be stored a second time."""
    return Bitmap(Image.new("RGBA", (8, 8), (*channels(colour), round(255 * share))))
