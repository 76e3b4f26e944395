"""One side of a board: the theme's scene under a lid, with the cells as a pool of light in it.

The scene is the same on every board of a level, so it makes none harder than another.
"""

from collections.abc import Collection
from typing import Any

from fotogen.core.colours import mix
from fotogen.core.words import column_letters
from fotogen.drawing.effects import Box, faded
from fotogen.drawing.kit import SAFE
from fotogen.drawing.outlines import Outline, joined, path, rect, star
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.bowl import Bowl, outside_of
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.levels import Side
from fotogen.games.aquarium.rules import WATER
from fotogen.games.aquarium.schema import Board
from fotogen.themes.theme import OVERSHOOT, Stage

# With these, 9 x 7 cells of 24 mm fit both A4 and Letter, beside the cut marks and the ruler.
_BESIDE, _ABOVE, _BELOW = 17, 9, 13
# The top left corner of cell A1.
WATER_AT = (_BESIDE, _ABOVE)
# How much of the scene's colour the cells take away, so that the creatures stand out.
_MIST, _PAPER_MIST = 0.6, 0.72
_LID = _ABOVE - 0.6


def board_size(board: Board, cell: float) -> tuple[float, float]:
    return board.columns * cell + 2 * _BESIDE, board.rows * cell + _ABOVE + _BELOW


def board_art(side: Side, cast: Cast, seed: str | None, context: Context, bleed: float = 0) -> Node:
    board, cell, look = side.board, context.options.cell, side.look
    width, height = board_size(board, cell)
    cells = Box(_BESIDE, _ABOVE, width - _BESIDE, height - _BELOW)
    outside = outside_of(board)
    bowl = Bowl(board, cells) if outside else None
    scene = cast.casting.backdrop(
        Stage(width, height, cells.bottom + 0.8, 0 if bowl else _BESIDE - 2, look.deep_water)
    )
    pool = _pool(board, cell, outside)
    inside = "".join(WATER if index in outside else letter for index, letter in enumerate(board.cells))
    paper = rect(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    return group(
        Shape(paper, WHITE),
        group(bowl.room(width, height), group(scene, clip=bowl.outline)) if bowl else scene,
        Shape(pool, WHITE, tone=Tone.BACKDROP),
        group(faded(scene, look.water, _MIST), clip=pool),
        *([bowl.stones(), bowl.glass(look.frame)] if bowl else []),
        place(_corners(board, cell, outside, mix(look.frame, WHITE, 0.3)), *WATER_AT),
        place(cast.school(inside, board.columns, cell), *WATER_AT),
        _coordinates(board, cell, context),
        _rim(bowl.mouth, width, look.frame) if bowl else _lid(width, look.frame),
        _heading(side, seed, width, bowl, context),
        clip=paper,
    )


def cells_art(side: Side, cast: Cast, cell: float) -> Node:
    """The cells alone, from the origin, for a page of plain paper. Their scene is paler than a board's."""
    board, look = side.board, side.look
    width, height = board.columns * cell, board.rows * cell
    scene = cast.casting.backdrop(Stage(width, height, height - cell / 8, water=look.deep_water))
    return group(
        group(faded(scene, mix(look.water, WHITE, 0.5), _PAPER_MIST), clip=rect(0, 0, width, height)),
        _corners(board, cell, (), mix(look.frame, WHITE, 0.3)),
        cast.school(board.cells, board.columns, cell),
    )


def _pool(board: Board, cell: float, outside: Collection[int]) -> Outline:
    if not outside:
        return rect(*WATER_AT, board.columns * cell, board.rows * cell, 1.5)
    spots = (divmod(index, board.columns) for index in range(len(board.cells)) if index not in outside)
    return joined(rect(_BESIDE + column * cell, _ABOVE + row * cell, cell, cell) for row, column in spots)


def _corners(board: Board, cell: float, outside: Collection[int], colour: str) -> Node:
    """Just enough to lay a camera by. They are glints, since crosses would look like cut marks."""
    spots = (divmod(index, board.columns) for index in range(len(board.cells)) if index not in outside)
    corners = {(column + right, row + down) for row, column in spots for right in (0, 1) for down in (0, 1)}
    glints = (star(x * cell, y * cell, cell / 18, 4, 0.3) for x, y in sorted(corners))
    return Shape(joined(glints), colour, tone=Tone.MARKING)


def _coordinates(board: Board, cell: float, context: Context) -> Node:
    """Small enough not to matter in play; the answer key needs them."""
    below = _ABOVE + board.rows * cell + 3.6
    marks = [(column_letters(n), _BESIDE + (n + 0.5) * cell, below) for n in range(board.columns)]
    marks += [(str(n + 1), _BESIDE - 2, _ABOVE + (n + 0.5) * cell + 1) for n in range(board.rows)]
    return group(
        *(
            group(
                Shape(rect(x - 1.7, y - 2.55, 3.4, 3.4, 1.7), WHITE),
                context.type.line(text, x, y, 2.6, weight="bold", anchor="middle"),
            )
            for text, x, y in marks
        )
    )


def _lid(width: float, colour: str) -> Node:
    """It has no outline, which in black and white would look like a line to cut along."""
    waves = round(width / 12)
    step = width / waves
    edge = f"M{-2 * step} {_LID - 0.6}" + f" q{step / 2} 1.8 {step} 0" * (waves + 4)
    return Shape(path(f"{edge} V{-OVERSHOOT} H{-2 * step}Z"), colour, tone=Tone.BACKDROP)


def _rim(mouth: float, width: float, colour: str) -> Node:
    lip = rect((width - mouth) / 2 - 4, 1.6, mouth + 8, _LID - 1.6, (_LID - 1.6) / 2)
    return Shape(lip, colour, colour, 0.6, tone=Tone.BACKDROP)


def _heading(side: Side, seed: str | None, width: float, bowl: Bowl | None, context: Context) -> Node:
    """The level's stars, the board's name, the title and the seed."""
    title_room = min(width * 0.3, bowl.mouth) if bowl else width * 0.3
    # Beside a narrow bowl's rim there is room on the wall.
    on_wall = bowl is not None and bowl.mouth < width * 0.62
    inset = (width - bowl.mouth) / 2 if bowl and not on_wall else SAFE + 1
    taken = bowl.mouth + 8 if bowl and on_wall else title_room
    room, colour = (width - taken) / 2 - inset - 2, side.look.frame if on_wall else WHITE
    step = min(5.6, room / 2 / max(1, side.look.stars))
    stars = (star(inset + step * (n + 0.5), 5.3, step * 0.46) for n in range(side.look.stars))
    start = step * side.look.stars + 1

    def words(text: str, x: float, room: float, size: float, **style: Any) -> Node:
        # For a shop, even a capital's accent keeps clear of the cut.
        top, height = (SAFE, 5.2) if context.medium == "shop" else (SAFE - 1.2, 6.6)
        return context.type.block(text, x, top, room, height, size, **style)

    nodes = [
        Shape(joined(stars), "#ffd83d", INK, 0.25, tone=Tone.MARKING),
        words(side.name, inset + start, room - start, 4, weight="bold", colour=colour),
        words(
            context.title,
            (width - title_room) / 2,
            title_room,
            5,
            weight="black",
            colour=WHITE,
            anchor="middle",
        ),
    ]
    if seed:
        nodes.append(
            words(context.seed_label(seed), width - inset - room, room, 3, colour=colour, anchor="end")
        )
    return group(*nodes)
