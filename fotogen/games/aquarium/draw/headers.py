"""What the easy board and the worksheet share: a header with a child's name, and a board's coordinates."""

from fotogen.core.words import column_letters
from fotogen.drawing.outlines import line, star
from fotogen.drawing.scene import GREY, INK, Node, Shape, Tone, group
from fotogen.drawing.seating import table_mark
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.levels import Side
from fotogen.games.aquarium.schema import Board

HEADER = 13


def header(
    side: Side, label: str, seed: str | None, name: str, table: int, width: float, context: Context
) -> Node:
    """With no name, there is a line to write one on."""
    write, stars, right = context.type.block, side.look.stars, width - 10 * bool(table)
    label += f" · {context.seed_label(seed)}" if seed else ""
    half = width * 0.44
    return group(
        write(context.title, 0, 0, half, 8.4, 6.5, weight="black", colour=side.look.frame),
        *(Shape(star(2 + 4.2 * n, 10.2, 2), "#ffd83d", INK, 0.25, tone=Tone.MARKING) for n in range(stars)),
        write(label, 4.4 * stars, 8.2, half - 4.4 * stars, 4.2, 3.1, colour=GREY),
        write(context.words("name"), half + 2, 4.6, 18, 5.6, 4, weight="bold", colour=GREY, anchor="end"),
        Shape(line((half + 22, 10), (right - 1, 10)), stroke=INK, width=0.25),
        write(name, half + 23, 0.8, right - half - 25, 9, 7, weight="black"),
        table_mark(table, width - 4.8, 5.6, 4, context),
    )


def coordinates(board: Board, cell: float, context: Context) -> Node:
    """Above and to the left of a board whose top left corner is the origin."""
    marks = [(column_letters(n), (n + 0.5) * cell, -1.2) for n in range(board.columns)]
    marks += [(str(n + 1), -2.4, (n + 0.5) * cell + 1) for n in range(board.rows)]
    return group(
        *(
            context.type.line(text, x, y, 2.7, weight="bold", colour=GREY, anchor="middle")
            for text, x, y in marks
        )
    )
