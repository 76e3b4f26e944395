"""A repair as a picture: each changed item before and after."""

from collections.abc import Collection, Sequence

from fotogen.core.print_options import Size
from fotogen.core.words import column_letters
from fotogen.drawing.outlines import joined, line, rect
from fotogen.drawing.picture import WIDTH, Picture
from fotogen.drawing.scene import GREY, WHITE, Drawing, Node, Shape, group, place
from fotogen.drawing.text import Typesetter

_ARROW, _TALLEST, _PAGE = 12, 80, 560
_LABELS = 4
_Spot = tuple[int, int]
_POINTER = Shape(line((-3.5, 0), (3.5, 0)) + line((1, -2.5), (3.5, 0), (1, 2.5)), stroke=GREY, width=0.8)


def coordinates(columns: int, rows: int, cell: Size, typesetter: Typesetter) -> Node:
    """The names of a grid's columns above it, and of its rows to its left."""
    width, height = cell
    labels = [(column_letters(n), (n + 0.5) * width, -1.2) for n in range(columns)]
    labels += [(str(n + 1), -2.2, (n + 0.6) * height) for n in range(rows)]
    return group(*(typesetter.line(text, x, y, 3, colour=GREY, anchor="middle") for text, x, y in labels))


def grid_picture(
    art: Node, columns: int, rows: int, cell: Size, marked: Collection[_Spot], typesetter: Typesetter
) -> Drawing:
    """The art of a grid, with its rows and columns named and the marked cells framed."""
    width, height = cell
    frames = joined(rect(column * width, row * height, width, height, 1.5) for row, column in marked)
    bordered = Shape(frames, stroke=WHITE, width=2), Shape(frames, stroke="#e0007a", width=1.1)
    marks = group(art, coordinates(columns, rows, cell, typesetter), *bordered)
    return Drawing(columns * width + _LABELS + 1, rows * height + _LABELS + 1, place(marks, _LABELS, _LABELS))


def before_and_after(
    items: Sequence[tuple[str, Drawing | None, Drawing | None]], verdict: str, typesetter: Typesetter
) -> list[Drawing]:
    """An item that was added has no before, and one that was taken out no after."""
    half, pictures, used = (WIDTH - _ARROW) / 2, [], float(_PAGE)
    for name, *sides in items:
        scale = min(min(half / each.width, _TALLEST / each.height) for each in sides if each)
        height = scale * max(each.height for each in sides if each)
        if used + height > _PAGE:
            pictures.append(Picture(typesetter, "Before and after", verdict, good=True))
            used = 0
        nodes: list[Node] = []
        for each, x in zip(sides, (0, half + _ARROW), strict=True):
            none = typesetter.line("none", x + half / 2, height / 2 + 1.4, 4, colour=GREY, anchor="middle")
            nodes.append(place(each.art, x, 0, scale) if each else none)
        pictures[-1].heading(name)
        pictures[-1].add(group(*nodes, place(_POINTER, WIDTH / 2, height / 2)), height)
        used += height + 11
    return [picture.drawing() for picture in pictures]
