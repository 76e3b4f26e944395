"""The kit's own creatures and empty tanks, for an editor to paint with."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fotogen.drawing.scene import Drawing
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.board import WATER_AT, board_art, board_size
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.levels import Side, looks
from fotogen.games.aquarium.rules import ROCK, WATER
from fotogen.games.aquarium.schema import AquariumDesign, Board
from fotogen.games.editing import Art, Backdrop

_SIZE = 24


def art(design: AquariumDesign, letters: Sequence[str], boards: Mapping[str, Board], context: Context) -> Art:
    context = on_screen(context)
    cast, look = Cast(design.rules(), context), looks(design)
    empty = {
        key: Side("", Board(grid=[WATER * board.columns] * board.rows), look[board.side])
        for key, board in boards.items()
    }
    return Art(
        {letter: figure(letter, cast) for letter in letters},
        {key: tank(side, cast, context) for key, side in empty.items()},
        [WATER],
    )


def on_screen(context: Context) -> Context:
    """A board fills its place on a screen, whatever size it is printed in."""
    return replace(context, options=context.options.but(cell=_SIZE))


def figure(letter: str, cast: Cast) -> Drawing:
    if letter == ROCK:
        return Drawing(_SIZE, _SIZE, cast.school(ROCK, 1, _SIZE))
    return Drawing(_SIZE, _SIZE, cast.creature(letter, _SIZE / 2, _SIZE / 2, _SIZE * 0.92))


def die_face(letter: str, cast: Cast) -> Drawing:
    return Drawing(_SIZE, _SIZE, cast.figure(letter, _SIZE / 2, _SIZE / 2, _SIZE * 0.92))


def tank(side: Side, cast: Cast, context: Context) -> Backdrop:
    board, cell = side.board, context.options.cell
    drawing = Drawing(*board_size(board, cell), board_art(side, cast, None, context))
    return Backdrop(drawing, (*WATER_AT, board.columns * cell, board.rows * cell))
