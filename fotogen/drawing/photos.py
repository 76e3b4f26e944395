"""A user's own picture of a grid, with what was read in each cell."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from fotogen.core.findings import Finding
from fotogen.core.words import cell_name
from fotogen.drawing.bitmaps import Bitmap
from fotogen.drawing.changes import grid_picture
from fotogen.drawing.outlines import circle
from fotogen.drawing.picture import WIDTH, Picture
from fotogen.drawing.scene import INK, WHITE, Drawing, Node, Raster, Shape, group, place
from fotogen.drawing.text import Typesetter


def lettered(photo: Image.Image, grid: Sequence[str], cell: float, typesetter: Typesetter) -> Node:
    nodes: list[Node] = [Raster(Bitmap(photo), 0, 0, len(grid[0]) * cell, len(grid) * cell)]
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            if letter != ".":
                x, y = (column + 0.2) * cell, (row + 0.2) * cell
                text = typesetter.line(letter, x, y + cell / 12, cell / 4, weight="bold", anchor="middle")
                nodes += [Shape(circle(x, y, cell / 6.5), WHITE, INK, cell / 60), text]
    return group(*nodes)


def proof_picture(
    name: str, photo: Image.Image, grid: Sequence[str], findings: Sequence[Finding], typesetter: Typesetter
) -> Drawing:
    """With the findings' cells framed."""
    columns, rows, named = len(grid[0]), len(grid), {cell for each in findings for cell in each.cells}
    marked = [cell for cell in product(range(rows), range(columns)) if cell_name(*cell) in named]
    board = grid_picture(lettered(photo, grid, 10, typesetter), columns, rows, (10, 10), marked, typesetter)
    picture = Picture(typesetter, name, "does not match" if findings else "matches", not findings)
    picture.add(place(board.art, scale=WIDTH / board.width), board.height * WIDTH / board.width)
    picture.findings(findings)
    return picture.drawing()
