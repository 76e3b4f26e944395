"""Outlines of shapes: straight lines and cubic curves, in millimetres, with y pointing down."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path.parser import parse_path

Point = tuple[float, float]
# "M", "L", "C" or "Z" as in SVG, and its coordinates.
Segment = tuple[str, tuple[float, ...]]
Outline = tuple[Segment, ...]

# How far a cubic's handles reach to follow a quarter circle.
_KAPPA = 0.5522847498
_CLOSE: Segment = ("Z", ())


class SegmentPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(None)
        self.segments: list[Segment] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("M", point))

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("L", point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.segments.append(("C", (*first, *second, *end)))

    def _closePath(self) -> None:  # noqa: N802
        self.segments.append(_CLOSE)


@lru_cache(maxsize=2048)
def path(data: str) -> Outline:
    """The outline that SVG path data describes."""
    pen = SegmentPen()
    parse_path(data, pen)
    return tuple(pen.segments)


def line(*points: Point) -> Outline:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def lines(strokes: Iterable[tuple[Point, Point]]) -> Outline:
    return joined(line(*stroke) for stroke in strokes)


def cell_lines(columns: int, rows: int, cell: float) -> Outline:
    """Between the cells of a grid that starts at the origin."""
    upright = [((n * cell, 0.0), (n * cell, rows * cell)) for n in range(1, columns)]
    level = [((0.0, n * cell), (columns * cell, n * cell)) for n in range(1, rows)]
    return lines(upright + level)


def polygon(*points: Point) -> Outline:
    return (*line(*points), _CLOSE)


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    right, bottom = x + width, y + height
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    handle = radius * (1 - _KAPPA)
    return (
        ("M", (x + radius, y)),
        ("L", (right - radius, y)),
        ("C", (right - handle, y, right, y + handle, right, y + radius)),
        ("L", (right, bottom - radius)),
        ("C", (right, bottom - handle, right - handle, bottom, right - radius, bottom)),
        ("L", (x + radius, bottom)),
        ("C", (x + handle, bottom, x, bottom - handle, x, bottom - radius)),
        ("L", (x, y + radius)),
        ("C", (x, y + handle, x + handle, y, x + radius, y)),
        _CLOSE,
    )


def ellipse(x: float, y: float, half_width: float, half_height: float) -> Outline:
    left, right, top, bottom = x - half_width, x + half_width, y - half_height, y + half_height
    across, down = half_width * _KAPPA, half_height * _KAPPA
    return (
        ("M", (right, y)),
        ("C", (right, y + down, x + across, bottom, x, bottom)),
        ("C", (x - across, bottom, left, y + down, left, y)),
        ("C", (left, y - down, x - across, top, x, top)),
        ("C", (x + across, top, right, y - down, right, y)),
        _CLOSE,
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point on a circle, clockwise from the top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(x: float, y: float, radius: float, points: int = 5, depth: float = 0.48) -> Outline:
    corners = range(2 * points)
    return polygon(*(around(x, y, radius * (depth if n % 2 else 1), 180 * n / points) for n in corners))


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(segment for outline in outlines for segment in outline)


def smooth(*points: Point) -> Outline:
    """An open curve through the points (Catmull-Rom)."""
    a = [complex(*point) for point in (points[0], *points, points[-1])]
    segments: list[Segment] = [("M", points[0])]
    for n in range(1, len(points)):
        handles = a[n] + (a[n + 1] - a[n - 1]) / 6, a[n + 1] - (a[n + 2] - a[n]) / 6, a[n + 1]
        segments.append(("C", tuple(value for z in handles for value in (z.real, z.imag))))
    return tuple(segments)


def filled_down(ridge: Outline, bottom: float) -> Outline:
    """The land under an open outline."""
    return (*ridge, ("L", (ridge[-1][1][-2], bottom)), ("L", (ridge[0][1][0], bottom)), _CLOSE)


def mapped(outline: Outline, move: Callable[[float, float], Point]) -> Outline:
    moved = ((kind, map(move, numbers[::2], numbers[1::2])) for kind, numbers in outline)
    return tuple((kind, tuple(chain.from_iterable(points))) for kind, points in moved)


def shifted(outline: Outline, right: float, down: float) -> Outline:
    return mapped(outline, lambda x, y: (x + right, y + down))
