"""A board by itself, to show what a repair changed."""

from collections.abc import Collection

from fotogen.drawing.changes import grid_picture
from fotogen.drawing.scene import Drawing, group
from fotogen.drawing.text import Typesetter
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.water import water
from fotogen.games.aquarium.schema import AquariumDesign

_CELL = 10


def board_picture(
    design: AquariumDesign, index: int, marked: Collection[tuple[int, int]], typesetter: Typesetter
) -> Drawing:
    board = design.boards[index]
    art = group(
        water(board.columns, board.rows, _CELL),
        Cast(design.rules(), theme=design.print.theme, words=design.print.words).school(
            board.cells, board.columns, _CELL
        ),
    )
    return grid_picture(art, board.columns, board.rows, (_CELL, _CELL), marked, typesetter)
