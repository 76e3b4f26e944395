"""How near the letters of some art come to where it is cut."""

from collections.abc import Iterator, Sequence
from functools import cache

from fotogen.drawing.effects import Box, composed, points_along, transformed
from fotogen.drawing.fonts import Face
from fotogen.drawing.outlines import Outline, Point
from fotogen.drawing.scene import IDENTITY, Group, Matrix, Node, Run, Symbol
from fotogen.drawing.svg import tables_of
from fotogen.drawing.trim import edges, polygons

_Edge = tuple[Point, Point]


def text_boxes(node: Node, matrix: Matrix = IDENTITY) -> Iterator[list[Point]]:
    """The four corners around the ink of each run of text."""
    match node:
        case Run() if ink := list(_ink(node)):
            xs, ys = zip(*ink, strict=True)
            corners = (min(xs), min(ys)), (max(xs), min(ys)), (max(xs), max(ys)), (min(xs), max(ys))
            yield [transformed(matrix, node.x + node.size * x, node.y + node.size * y) for x, y in corners]
        case Symbol():
            yield from text_boxes(node.art, matrix)
        case Group():
            matrix = composed(matrix, node.matrix)
            for child in node.children:
                yield from text_boxes(child, matrix)


def clearance(boxes: Sequence[list[Point]], cuts: Outline) -> float:
    """The least distance from a box to a cut: 0 if a corner is off the piece, and infinite with no boxes."""
    cut_edges = [edge for polygon in polygons(cuts) for edge in edges(polygon)]
    least = float("inf")
    for box in boxes:
        if not all(len([x for x in crossings(cut_edges, y) if x < left]) % 2 for left, y in box):
            return 0
        to_the_cuts = (_distance(corner, edge) for corner in box for edge in cut_edges)
        to_the_box = (_distance(corner, side) for corner, _ in cut_edges for side in edges(box))
        least = min(least, *to_the_cuts, *to_the_box)
    return least


def crossings(cut_edges: Sequence[_Edge], y: float) -> list[float]:
    """Where a level line meets the edges."""
    return [a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in cut_edges if (b > y) != (d > y)]


def _distance(point: Point, edge: _Edge) -> float:
    start = complex(*edge[0])
    offset, way = complex(*point) - start, complex(*edge[1]) - start
    return abs(offset - way * min(1, max(0, (offset / way).real))) if way else abs(offset)


def _ink(run: Run) -> Iterator[Point]:
    """Points that span its ink, at size 1."""
    if run.joined:
        yield from points_along(run.joined.outline)
        return
    x = 0.0
    for letter in run.text:
        if box := _letter_box(run.face, letter):
            yield from ((x + box.left, box.top), (x + box.right, box.bottom))
        x += run.face.widths[letter]


@cache
def _letter_box(face: Face, letter: str) -> Box | None:
    font = tables_of(face)
    glyph, unit = font["glyf"][font.getBestCmap().get(ord(letter), ".notdef")], font["head"].unitsPerEm
    if not glyph.numberOfContours:
        return None
    return Box(glyph.xMin / unit, -glyph.yMax / unit, glyph.xMax / unit, -glyph.yMin / unit)
