"""One side of a board: a pool of cells with a bold edge, in a frame that has its level's colour and stars.

The water is the same pale colour on every level, so that no creature hides in it. Boards differ in what
stands on their frame, and hardly in the water, where it could make one harder than another.
"""

from collections.abc import Collection
from typing import Any

from fotogen.core.colours import mix
from fotogen.core.words import column_letters
from fotogen.drawing.effects import Box, faded
from fotogen.drawing.kit import SAFE
from fotogen.drawing.outlines import Outline, cell_lines, joined, path, rect, star
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.bowl import WALL, Bowl, outside_of
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.levels import POOL, Side
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.rules import WATER
from fotogen.games.aquarium.schema import Board, grid_of
from fotogen.themes.theme import OVERSHOOT, Stage

# With these, 9 x 7 cells of 24 mm fit both A4 and Letter, beside the cut marks and the ruler.
_BESIDE, _ABOVE, _BELOW = 17, 9, 13
# The top left corner of cell A1.
WATER_AT = (_BESIDE, _ABOVE)
# How much of the scene's colour the cells take away, so that the creatures stand out.
_MIST = 0.88
_LID = _ABOVE - 0.6
_EDGE, _CELL_LINE = 1.5, "#80abc4"


def board_size(board: Board, cell: float) -> tuple[float, float]:
    return board.columns * cell + 2 * _BESIDE, board.rows * cell + _ABOVE + _BELOW


def board_art(side: Side, cast: Cast, seed: str | None, context: Context, bleed: float = 0) -> Node:
    board, cell, look = side.board, context.options.cell, side.look
    width, height = board_size(board, cell)
    cells = Box(_BESIDE, _ABOVE, width - _BESIDE, height - _BELOW)
    outside = outside_of(board)
    bowl = Bowl(board, cells) if outside else None
    paper = rect(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    if bowl:
        glass = Shape(bowl.outline, mix(look.frame, WHITE, 0.9), tone=Tone.BACKDROP)
        frame = group(bowl.room(width, height), glass, bowl.stones(), bowl.glass(look.frame))
    else:
        props = cast.casting.backdrop(Stage(width, height, cells.bottom + 0.8, _BESIDE - 3, side.scene))
        frame = group(Shape(paper, WALL, tone=Tone.BACKDROP), _stars(width, height, look.frame), props)
    return group(
        Shape(paper, WHITE),
        frame,
        _rim(bowl.mouth, width, look.frame) if bowl else _lid(width, look.frame),
        place(cells_art(side, cast, cell, outside), *WATER_AT),
        _coordinates(board, cell, context),
        _heading(side, width, bowl, context),
        context.seed_line(seed, width - SAFE - 1, height - SAFE - 0.3),
        clip=paper,
    )


def cells_art(side: Side, cast: Cast, cell: float, outside: Collection[int] = ()) -> Node:
    """The water and what is in it, from the origin. Its edge lies just outside the cells."""
    board, columns = side.board, side.board.columns
    width, height = columns * cell, board.rows * cell
    scene = cast.casting.backdrop(Stage(width, height, height - cell / 8, variant=side.scene))
    pool = _pool(board, cell, outside)
    grid = cell_lines(columns, board.rows, cell)
    inside = "".join(WATER if index in outside else letter for index, letter in enumerate(board.cells))
    return group(
        Shape(pool, stroke=side.look.frame, width=2 * min(_EDGE, cell / 12)),
        Shape(pool, WHITE),
        group(
            faded(scene, POOL, _MIST), Shape(grid, stroke=_CELL_LINE, width=min(0.35, cell / 50)), clip=pool
        ),
        cast.school(inside, columns, cell),
    )


def _pool(board: Board, cell: float, outside: Collection[int]) -> Outline:
    marks = "".join("." if index in outside else "#" for index in range(len(board.cells)))
    return window_outline(tuple(grid_of(marks, board.columns)), cell)


def _stars(width: float, height: float, colour: str) -> Node:
    """A wallpaper, which no child takes for water."""
    spots = (
        (x + 3 * (-1) ** row, 4 + 9 * row)
        for x in (_BESIDE / 2 - 1, width - _BESIDE / 2 + 1)
        for row in range(1, int(height / 9))
    )
    return Shape(joined(star(*spot, 1.9) for spot in spots), mix(colour, WALL, 0.5), tone=Tone.BACKDROP)


def _coordinates(board: Board, cell: float, context: Context) -> Node:
    """Small enough not to matter in play; the answer key needs them."""
    below = _ABOVE + board.rows * cell + 4.6
    marks = [(column_letters(n), _BESIDE + (n + 0.5) * cell, below) for n in range(board.columns)]
    marks += [(str(n + 1), _BESIDE - 3.6, _ABOVE + (n + 0.5) * cell + 1) for n in range(board.rows)]
    nodes = []
    for text, x, y in marks:
        label = context.type.line(text, x, y, 2.6, weight="bold", anchor="middle")
        nodes.append(group(Shape(rect(x - 1.7, y - 2.55, 3.4, 3.4, 1.7), WHITE), label))
    return group(*nodes)


def _lid(width: float, colour: str) -> Node:
    """It has no outline, which in black and white would look like a line to cut along."""
    waves = round(width / 12)
    step = width / waves
    edge = f"M{-2 * step} {_LID - 0.6}" + f" q{step / 2} 1.8 {step} 0" * (waves + 4)
    return Shape(path(f"{edge} V{-OVERSHOOT} H{-2 * step}Z"), colour, tone=Tone.BACKDROP)


def _rim(mouth: float, width: float, colour: str) -> Node:
    lip = rect((width - mouth) / 2 - 4, 1.6, mouth + 8, _LID - 1.6, (_LID - 1.6) / 2)
    return Shape(lip, colour, colour, 0.6, tone=Tone.BACKDROP)


def _heading(side: Side, width: float, bowl: Bowl | None, context: Context) -> Node:
    """The level's stars, the board's name and the title."""
    title_room = min(width * 0.3, bowl.mouth) if bowl else width * 0.3
    # Beside a narrow bowl's rim there is room on the wall.
    on_wall = bowl is not None and bowl.mouth < width * 0.62
    inset = (width - bowl.mouth) / 2 if bowl and not on_wall else SAFE + 1
    taken = bowl.mouth + 8 if bowl and on_wall else title_room
    room, colour = (width - taken) / 2 - inset - 2, side.look.frame if on_wall else WHITE
    step = min(5.6, room / 2 / max(1, side.look.stars))
    stars = (star(inset + step * (n + 0.5), 4.4, step * 0.46) for n in range(side.look.stars))
    start = step * side.look.stars + 1

    def words(text: str, x: float, room: float, size: float, **style: Any) -> Node:
        # For a shop, even a capital's accent keeps clear of the cut.
        top, height = (SAFE, 4.6) if context.medium == "shop" else (SAFE - 1.9, 6.2)
        return context.type.block(text, x, top, room, height, size, **style)

    title_left = (width - title_room) / 2
    return group(
        Shape(joined(stars), "#ffd83d", INK, 0.25, tone=Tone.MARKING),
        words(side.name, inset + start, room - start, 4, weight="bold", colour=colour),
        words(context.title, title_left, title_room, 5, weight="black", colour=WHITE, anchor="middle"),
    )
