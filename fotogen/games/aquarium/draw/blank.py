"""A board to colour in. Its bold frame, black lines and one dot make its photo easy to read."""

from fotogen.drawing.kit import (
    PAGE_HEIGHT,
    PAGE_WIDTH,
    AnyContext,
    Component,
    Cut,
    Piece,
    Role,
    Surface,
    whole_page,
)
from fotogen.drawing.outlines import cell_lines, circle, rect
from fotogen.drawing.scene import INK, Node, Shape, group, place
from fotogen.games.aquarium.draw import rocks
from fotogen.games.aquarium.rules import ROCK, WATER
from fotogen.games.aquarium.schema import AquariumLayout

# The dot's middle, in cells from the top left corner, across and down alike.
MARK = -0.3
# The page lies on its side, with a column of advice to the right.
_WIDTH, _HEIGHT, _COLUMN = PAGE_HEIGHT, PAGE_WIDTH, 44


def blank_board(layout: AquariumLayout, context: AnyContext) -> Component:
    scale = whole_page(context.options)
    art = place(group(_water(layout), place(_advice(layout, context), _WIDTH - _COLUMN, 8)), scale=scale)
    piece = Piece("blank", Role.BOARD, _WIDTH * scale, _HEIGHT * scale, Surface(lambda: art))
    return Component("boards", [piece], Cut.WHOLE)


def _water(layout: AquariumLayout) -> Node:
    columns, rows, stones = layout.columns, layout.rows, layout.rock_cells()
    cell = min((_WIDTH - _COLUMN - 8) / (columns + 0.5), (_HEIGHT - 2) / (rows + 0.5))
    width, height = columns * cell, rows * cell
    cells = "".join(ROCK if index in stones else WATER for index in range(columns * rows))
    water = group(
        place(rocks.among(cells, columns), scale=cell / 100),
        Shape(cell_lines(columns, rows, cell), stroke=INK, width=0.5),
        Shape(rect(0, 0, width, height), stroke=INK, width=1.6),
        Shape(circle(MARK * cell, MARK * cell, 0.17 * cell), INK),
    )
    return place(water, cell / 2, (_HEIGHT - height + cell / 2) / 2)


def _advice(layout: AquariumLayout, context: AnyContext) -> Node:
    """With a dab of each crayon that the dice ask for."""
    rules, words = layout.rules(), context.words
    fish = round(layout.fish_on(layout.level_names()[0]) / len(rules.colours))
    dabs = (
        Shape(circle(6.5 + n % 3 * 15, 72 + n // 3 * 14, 5.5), rules.fills[letter], INK)
        for n, letter in enumerate(rules.colours)
    )
    return group(
        context.type.block(words("blank.title"), 0, 0, _COLUMN, 20, 7, weight="black", top=True),
        context.type.block(words("blank.child", fish=fish), 0, 23, _COLUMN, 40, 4.6, top=True),
        *dabs,
        context.type.block(words("blank.adult"), 0, 128, _COLUMN, 50, 3.4, top=True),
    )
