"""What is in the box, for any number of players."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface, reading_matter
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import Node, place
from fotogen.games.aquarium.draw import Context, dice, parts
from fotogen.games.aquarium.draw.answer_key import Named, key_art
from fotogen.games.aquarium.draw.board import FRAME_COLOURS, board_art, board_size
from fotogen.games.aquarium.draw.camera import CORNER, FRAME, PLAYER_COLOURS, camera_art
from fotogen.games.aquarium.draw.leaflet import leaflet_art
from fotogen.games.aquarium.rules import TABLE_SIZE, Rules
from fotogen.games.aquarium.schema import AquariumDesign

# A round uses one large part, and a small one for every other player.
_ROUNDS = 12

# One player's board: a front, and perhaps a back.
Sides = Sequence[Named]


def components(design: AquariumDesign, context: Context) -> list[Component]:
    rules, stock = design.rules(), _physical_boards(design, context)
    players = context.options.players or (len(stock) if len(stock) > 1 else TABLE_SIZE)
    tables = [range(start, min(start + TABLE_SIZE, players)) for start in range(0, players, TABLE_SIZE)]
    boards = [_board(sides, design.seed, context) for sides in stock[:players]]
    dealt = context.deal(boards, players, "board")
    has_sides = any(len(sides) > 1 for sides in stock)
    keyed = [stock[start : min(start + TABLE_SIZE, players)] for start in range(0, len(boards), TABLE_SIZE)]
    return [
        reading_matter("leaflet", partial(leaflet_art, rules, has_sides, context)),
        Component("boards", dealt, Cut.MARKS, needs_card=True, needs_ruler=True),
        Component(
            "cameras",
            _cameras(rules, players, context),
            Cut.OUTLINE,
            needs_card=True,
            needs_ruler=True,
            spacing=4,
            shares="tools",
        ),
        *_dice(rules, len(tables), context),
        Component(
            "parts", _parts(max(board.width for board in boards), tables), Cut.OUTLINE, needs_card=True
        ),
        reading_matter(
            "key", *(partial(key_art, _by_side(table), rules, design.seed, context) for table in keyed)
        ),
    ]


def _physical_boards(design: AquariumDesign, context: Context) -> list[Sides]:
    """The nth green backs the nth blue. What has no partner of its size is printed on one side."""
    named = [
        (_printed_name(name, context), board)
        for name, board in zip(design.names(), design.boards, strict=True)
    ]
    green, blue, plain = (
        [each for each in named if each[1].side == side] for side in ("green", "blue", None)
    )
    boards: list[Sides] = []
    for pair in zip_longest(green, blue):
        sides = list(filter(None, pair))
        alike = len({(board.columns, board.rows) for _, board in sides}) == 1
        boards += [sides] if alike else [[side] for side in sides]
    return boards + [[each] for each in plain]


def _printed_name(name: str, context: Context) -> str:
    """The names that we give are wording, and can be translated. A user's own are printed as they are."""
    ours = re.fullmatch(r"(green|blue|board) (\d+)", name)
    return context.words(f"names.{ours[1]}", number=ours[2]) if ours else name


def _by_side(table: Sequence[Sides]) -> list[list[Named]]:
    return [list(filter(None, side)) for side in zip_longest(*table)]


def _board(sides: Sides, seed: str | None, context: Context) -> Piece:
    front, *back = (
        Surface(
            partial(board_art, board, name, seed, context), FRAME_COLOURS[board.side], name, stands_alone=True
        )
        for name, board in sides
    )
    return Piece(
        sides[0][0],
        Role.BOARD,
        *board_size(sides[0][1], context.options.cell),
        front,
        back[0] if back else None,
    )


def _cameras(rules: Rules, players: int, context: Context) -> list[Piece]:
    cell = context.options.cell
    sets = [
        [
            Piece(
                f"{camera.name} camera",
                Role.FRAME,
                width + 2 * FRAME,
                height + 2 * FRAME,
                Surface(partial(camera_art, width, height, colour, context)),
                edge=rect(0, 0, width + 2 * FRAME, height + 2 * FRAME, CORNER),
                windows=rect(FRAME, FRAME, width, height),
            )
            for camera in rules.cameras
            for width, height in [(side * cell for side in camera.shapes[0])]
        ]
        for colour in PLAYER_COLOURS
    ]
    return [piece for player in range(players) for piece in sets[player % len(sets)]]


def _dice(rules: Rules, tables: int, context: Context) -> list[Component]:
    nets = [
        Piece(
            "die",
            Role.DIE,
            *dice.NET_SIZE,
            Surface(partial(dice.net_art, die, context)),
            edge=dice.net_edge(),
        )
        for die in rules.dice
    ]
    stickers = Piece(
        "stickers", Role.SHEET, *dice.STICKERS_SIZE, Surface(partial(dice.stickers_art, rules.dice, context))
    )
    key = Piece(
        "dice key",
        Role.SHEET,
        *dice.key_size(rules.dice),
        Surface(partial(dice.key_art, rules.dice, context)),
    )
    return [
        Component(name, pieces * tables, Cut.OUTLINE, needs_card=name == "dice", spacing=4, shares="tools")
        for name, pieces in (("dice", nets), ("stickers", [stickers]), ("dice-key", [key]))
    ]


def _parts(board_width: float, tables: Sequence[range]) -> list[Piece]:
    sizes = parts.PartSizes.for_board(board_width)

    def piece(name: str, width: float, draw: Callable[[], Node]) -> Piece:
        return Piece(name, Role.TOKEN, width, sizes.large, Surface(lambda: place(draw(), scale=sizes.scale)))

    seats = range(len(PLAYER_COLOURS))
    heads = [piece("head", sizes.large, partial(parts.head_art, seat)) for seat in seats]
    tails = [piece("tail", sizes.tail, partial(parts.tail_art, seat)) for seat in seats]
    large = [
        piece("large part", sizes.large, partial(parts.part_art, True, fins)) for fins in parts.LARGE_FINS
    ]
    small = [
        piece("small part", sizes.small, partial(parts.part_art, False, fins)) for fins in parts.SMALL_FINS
    ]
    pieces = []
    for table in tables:
        pieces += [each[seat] for seat in range(len(table)) for each in (heads, tails)]
        pieces += large * (_ROUNDS // len(large)) + small * (_ROUNDS * max(1, len(table) - 1) // len(small))
    return pieces
