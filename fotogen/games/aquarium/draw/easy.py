"""The easy kit's board: one page, with the rules in pictures and a key for ordinary dice."""

import math
from collections.abc import Sequence
from functools import cache, partial

from fotogen.core.errors import InputError
from fotogen.core.messages import choice, remedy, say
from fotogen.core.words import column_letters
from fotogen.drawing.dice import pips
from fotogen.drawing.family import who
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH, Component, Cut, Piece, Role, Surface, whole_page
from fotogen.drawing.leaflet import number_badge
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import GREY, WHITE, Node, Shape, group, place
from fotogen.drawing.seating import HEADER, header
from fotogen.games.aquarium.draw import Context, illustrations
from fotogen.games.aquarium.draw.board import cells_art
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.dice import key_text, on_a_cube, rows_of_key
from fotogen.games.aquarium.draw.levels import BLUE
from fotogen.games.aquarium.draw.player_kits import PlayerKit, belongings
from fotogen.games.aquarium.options import SMALLEST_CELL
from fotogen.games.aquarium.rules import Camera, Rules
from fotogen.games.aquarium.schema import Board

# The page lies on its side.
_WIDTH, _HEIGHT = PAGE_HEIGHT, PAGE_WIDTH
_WATER_LEFT, _WATER_TOP, _WATER_WIDTH, _WATER_HEIGHT = 5, HEADER + 5, 189, 141
_COLUMN = 60
# On large paper, larger cells than this would only make cameras unwieldy.
_AMPLE_CELL = 32


def cell_for(boards: Sequence[Board], context: Context) -> float:
    options = context.options
    fitting = math.floor(
        whole_page(options)
        * min(min(_WATER_WIDTH / board.columns, _WATER_HEIGHT / board.rows) for board in boards)
    )
    if fitting < SMALLEST_CELL:
        raise InputError(
            say(
                "--kit easy: on {paper} paper this board's cells would be {fitting} mm, and need "
                "{least}; choose a larger --paper",
                paper=choice("paper", options.paper),
                fitting=fitting,
                least=SMALLEST_CELL,
            )
            + remedy(
                ", or the full kit with --tile", say("Spread over several sheets"), kit="full", tile=True
            )
        )
    if "cell" not in options.given():
        return min(fitting, _AMPLE_CELL)
    if options.cell > fitting:
        context.notes.append(
            say(
                "To fit the easy kit's page, cells are {fitting} mm instead of {cell:g}.",
                fitting=fitting,
                cell=options.cell,
            )
        )
    return min(fitting, options.cell)


def boards(
    seated: Sequence[PlayerKit], whole: Rules, cast: Cast, seed: str | None, context: Context
) -> Component:
    """A page depends on no other child's camera, so it has the `whole` design's rules."""
    scale = whole_page(context.options)
    rules = cache(lambda camera: Surface(partial(_rules, camera, cast, context)))

    def page(owner: PlayerKit) -> Node:
        side, cell, right = owner.sides[0], context.options.cell / scale, _WATER_LEFT + _WATER_WIDTH
        width, height = side.board.columns * cell, side.board.rows * cell
        tank = group(cells_art(side, cast, cell), _coordinates(side.board, cell, context))
        label = belongings(owner, whole, context)
        if owner.seat.player.age and not owner.name:
            label = f"{who(owner.seat, context)}: {label}"
        art = group(
            header(label, side.look.stars, side.look.frame, owner.name, owner.table, right, context),
            place(tank, _WATER_LEFT + (_WATER_WIDTH - width) / 2, (_WATER_TOP + _HEIGHT - 4 - height) / 2),
            context.stored(rules(owner.cameras[0])),
            context.seed_line(seed, right, _HEIGHT),
        )
        return place(art, scale=scale)

    size = _WIDTH * scale, _HEIGHT * scale
    pieces = []
    for each in seated:
        name, front, key = each.sides[0].name, Surface(partial(page, each)), each.seat.player.key
        pieces.append(Piece(name, Role.BOARD, *size, front, table=each.table, owner=key))
    return Component("boards", pieces, Cut.WHOLE, needs_ruler=True)


def _rules(camera: Camera, cast: Cast, context: Context) -> Node:
    example, left = illustrations.Example(cast, [camera]), _WIDTH - _COLUMN - 0.3
    cubes = list(filter(None, map(on_a_cube, cast.rules.dice)))
    key, key_height = _key(cubes, cast, context) if len(cubes) == len(cast.rules.dice) else (group(), 0)
    step = (_HEIGHT - key_height - 0.6) / 3
    nodes: list[Node] = [place(key, left, _HEIGHT - key_height - 0.3)]
    pictures = {
        "roll": example.roll(),
        "find": example.check(),
        "colour": illustrations.growing(True, context),
    }
    for number, (name, picture) in enumerate(pictures.items()):
        card = group(
            Shape(rect(0, 0, _COLUMN, step - 2, 3), WHITE, GREY, 0.3),
            picture.within(9, 2.5, _COLUMN - 12, step - 24),
            place(number_badge(str(number + 1), 3.1, BLUE.frame, context), 4.8, 4.8),
            context.type.block(
                context.words(f"easy.steps.{name}"), 2.5, step - 21, _COLUMN - 5, 18, 3.6, anchor="middle"
            ),
        )
        nodes.append(place(card, left, 0.3 + number * step))
    return group(*nodes)


def _key(dice: Sequence[str], cast: Cast, context: Context) -> tuple[Node, float]:
    """The six numbers, and under them what each means on each different die. With its height."""
    rows, step = rows_of_key(dice), (_COLUMN - 3) / 6
    line = 10 + 3 * cast.has_names
    height = 23 + line * len(rows)
    nodes: list[Node] = [
        Shape(rect(0, 0, _COLUMN, height, 3), WHITE, GREY, 0.3),
        context.type.line(context.words("dice_key.heading"), 2.5, 5, 3.6, weight="black", room=_COLUMN - 5),
        context.type.block(key_text(dice, context), 2.5, 6, _COLUMN - 5, 7.4, 2.8),
    ]
    for face in range(6):
        x = 1.5 + (face + 0.5) * step
        nodes.append(place(pips(face + 1), x, 17.6, 0.7))
        for row, die in enumerate(rows):
            y = 26.8 + line * row
            nodes += [cast.figure(die[face], x, y, 9), cast.name_under(die[face], x, y + 7, step - 0.6)]
    return group(*nodes), height


def _coordinates(board: Board, cell: float, context: Context) -> Node:
    """Above and to the left of a board whose top left corner is the origin."""
    marks = [(column_letters(n), (n + 0.5) * cell, -2.4) for n in range(board.columns)]
    marks += [(str(n + 1), -3.4, (n + 0.5) * cell + 1) for n in range(board.rows)]
    write = partial(context.type.line, weight="bold", colour=GREY, anchor="middle")
    return group(*(write(text, x, y, 2.7) for text, x, y in marks))
