"""One side of a board: a tank with a lid, plants and sand around the playing area."""

from fotogen.core.colours import mix
from fotogen.core.words import column_letters
from fotogen.drawing.outlines import rect, star
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context, scenery
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.fish import water
from fotogen.games.aquarium.draw.levels import Side
from fotogen.games.aquarium.schema import Board

# With these, 9 x 7 cells of 24 mm fit both A4 and Letter, beside the cut marks and the ruler.
_BESIDE, _ABOVE, _BELOW = 17, 9, 13
_FRAME = 2


def board_size(board: Board, cell: float) -> tuple[float, float]:
    return board.columns * cell + 2 * _BESIDE, board.rows * cell + _ABOVE + _BELOW


def board_art(side: Side, cast: Cast, seed: str | None, context: Context) -> Node:
    board, cell = side.board, context.options.cell
    width, height = board_size(board, cell)
    frame = side.look.frame
    glass = rect(_FRAME, _ABOVE - 1, width - 2 * _FRAME, height - _ABOVE + 1 - _FRAME / 2, 2)
    playing_area = group(
        water(board.columns, board.rows, cell, side.look.water),
        cast.school(board.cells, board.columns, cell),
    )
    return group(
        Shape(rect(0, 0, width, height), frame, tone=Tone.BACKDROP),
        Shape(glass, side.look.deep_water, tone=Tone.BACKDROP),
        group(_garden(width, height, mix(frame, WHITE, 0.35)), clip=glass),
        Shape(glass, stroke=frame, width=0.6),
        place(playing_area, _BESIDE, _ABOVE),
        _coordinates(board, cell, context),
        _lid(side, seed, width, context),
    )


def _garden(width: float, height: float, bubble_edge: str) -> Node:
    floor, tall = height - _BELOW + 4, height - _ABOVE - _BELOW
    left, right = _FRAME + 5.8, width - _FRAME - 7.5
    return group(
        place(scenery.kelp(tall * 0.74, 0), left, floor - 4),
        place(scenery.bubbles(tall * 0.24, bubble_edge), left, floor - 8 - tall * 0.74),
        place(scenery.kelp(tall * 0.56, 2), right, floor - 4),
        place(scenery.bubbles(tall * 0.4, bubble_edge), right, floor - 9 - tall * 0.56),
        place(scenery.grass(tall * 0.2), right, floor - 3),
        scenery.sand(width, height - _BELOW - 3, height),
        place(scenery.coral(), left + 0.6, floor + 1),
        place(scenery.pebbles(1), left + 2, floor + 4),
        place(scenery.shell(), right, floor + 3, 1.2),
        place(scenery.sea_bed(width - 2 * _BESIDE), _BESIDE, height - 2.6),
    )


def _coordinates(board: Board, cell: float, context: Context) -> Node:
    """Small enough not to matter in play; the answer key needs them."""
    below, colour = _ABOVE + board.rows * cell + 3.2, mix(INK, WHITE, 0.15)
    marks = [(column_letters(n), _BESIDE + (n + 0.5) * cell, below) for n in range(board.columns)]
    marks += [(str(n + 1), _BESIDE - 1.7, _ABOVE + (n + 0.5) * cell + 1) for n in range(board.rows)]
    return group(
        *(
            context.type.line(text, x, y, 2.7, weight="bold", colour=colour, anchor="middle")
            for text, x, y in marks
        )
    )


def _lid(side: Side, seed: str | None, width: float, context: Context) -> Node:
    side_room = width * 0.34 - 6
    stars = side.look.stars
    step = min(7, side_room / 2 / max(1, stars))
    marks = [
        Shape(star(4.5 + step * (n + 0.5), 4.3, step * 0.46), "#ffd83d", INK, 0.3, tone=Tone.MARKING)
        for n in range(stars)
    ]
    start = 6 + step * stars
    nodes: list[Node] = [
        *marks,
        context.type.block(side.name, start, 1, side_room + 6 - start, 6.4, 4.2, weight="bold", colour=WHITE),
        context.type.block(
            context.title,
            width * 0.35,
            0.5,
            width * 0.3,
            7.2,
            5.6,
            weight="black",
            colour=WHITE,
            anchor="middle",
        ),
    ]
    if seed:
        label = context.seed_label(seed)
        nodes.append(
            context.type.block(
                label, width - 6 - side_room, 1, side_room, 6.4, 3.2, colour=WHITE, anchor="end"
            )
        )
    return group(*nodes)
