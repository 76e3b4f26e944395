"""What is in the box, for any number of players."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface, reading_matter
from fotogen.drawing.scene import Node, place
from fotogen.games.aquarium.draw import Context, dice, parts
from fotogen.games.aquarium.draw.answer_key import key_pages
from fotogen.games.aquarium.draw.board import board_art, board_size
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS, camera_piece
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.leaflet import leaflet_art
from fotogen.games.aquarium.draw.levels import Side, looks
from fotogen.games.aquarium.rules import ROCK, TABLE_SIZE, Rules
from fotogen.games.aquarium.schema import AquariumDesign

# A round uses one large part, and a small one for every other player.
_ROUNDS = 12

# What one player gets: a side of each level.
Seat = Sequence[Side]


def components(design: AquariumDesign, context: Context) -> list[Component]:
    cast, seats = Cast(design.rules()), _seats(design, context)
    players = context.options.players or (len(seats) if len(seats) > 1 else TABLE_SIZE)
    tables = [range(start, min(start + TABLE_SIZE, players)) for start in range(0, players, TABLE_SIZE)]
    seats = seats[:players]
    stock = [_boards(seat, cast, design.seed, context) for seat in seats]
    boards = [board for own in context.deal(stock, players, "board") for board in own]
    has_rocks = any(ROCK in board.cells for board in design.boards)
    keys = (
        page
        for start in range(0, len(seats), TABLE_SIZE)
        for page in key_pages(_by_level(seats[start : start + TABLE_SIZE]), cast, design.seed, context)
    )
    return [
        reading_matter("leaflet", partial(leaflet_art, cast, design.level_names(), has_rocks, context)),
        Component("boards", boards, Cut.MARKS, needs_card=True, needs_ruler=True),
        Component(
            "cameras",
            _cameras(cast.rules, players, context),
            Cut.OUTLINE,
            needs_card=True,
            needs_ruler=True,
            spacing=4,
            shares="tools",
        ),
        *_dice(cast, len(tables), context),
        Component(
            "parts", _parts(max(board.width for board in boards), tables), Cut.OUTLINE, needs_card=True
        ),
        reading_matter("key", *keys),
    ]


def _seats(design: AquariumDesign, context: Context) -> list[Seat]:
    """The nth boards of all levels share a seat. A board of no level, or of another size, has its own."""
    look = looks(design)
    sides = [
        Side(_printed_name(name, context), board, look[board.side])
        for name, board in zip(design.names(), design.boards, strict=True)
    ]
    levels = ([side for side in sides if side.board.side == level] for level in design.level_names())
    seats: list[Seat] = []
    for nth in zip_longest(*levels):
        seat = list(filter(None, nth))
        alike = len({(side.board.columns, side.board.rows) for side in seat}) == 1
        seats += [seat] if alike else [[side] for side in seat]
    return seats + [[side] for side in sides if side.board.side is None]


def _printed_name(name: str, context: Context) -> str:
    """The names that we give are wording, and can be translated. A user's own are printed as they are."""
    ours = re.fullmatch(r"(green|blue|board) (\d+)", name)
    return context.words(f"names.{ours[1]}", number=ours[2]) if ours else name


def _by_level(seats: Sequence[Seat]) -> list[list[Side]]:
    levels: dict[str | None, list[Side]] = {}
    for side in (side for seat in seats for side in seat):
        levels.setdefault(side.board.side, []).append(side)
    return list(levels.values())


def _boards(seat: Seat, cast: Cast, seed: str | None, context: Context) -> list[Piece]:
    """Two levels to a board, back to back."""
    surfaces = [
        Surface(partial(board_art, side, cast, seed, context), side.look.frame, side.name, stands_alone=True)
        for side in seat
    ]
    size = board_size(seat[0].board, context.options.cell)
    return [
        Piece(front.label, Role.BOARD, *size, front, back)
        for front, back in zip_longest(surfaces[::2], surfaces[1::2])
    ]


def _cameras(rules: Rules, players: int, context: Context) -> list[Piece]:
    sets = [
        [
            camera_piece(f"{camera.name} camera", camera.windows[0], colour, context)
            for camera in rules.cameras
        ]
        for colour in PLAYER_COLOURS
    ]
    return [piece for player in range(players) for piece in sets[player % len(sets)]]


def _dice(cast: Cast, tables: int, context: Context) -> list[Component]:
    """Stickers and ordinary dice are only for a set of cubes."""
    cubes = list(filter(None, map(dice.on_a_cube, cast.rules.dice)))
    kinds = {"dice": [_die(die, cast, context) for die in cast.rules.dice]}
    if len(cubes) == len(cast.rules.dice):
        stickers, key = (
            Surface(partial(art, cubes, cast, context)) for art in (dice.stickers_art, dice.key_art)
        )
        kinds["stickers"] = [Piece("stickers", Role.SHEET, *dice.stickers_size(cubes), stickers)]
        kinds["dice-key"] = [Piece("dice key", Role.SHEET, *dice.key_size(cubes), key)]
    return [
        Component(name, pieces * tables, Cut.OUTLINE, needs_card=name == "dice", spacing=4, shares="tools")
        for name, pieces in kinds.items()
    ]


def _die(die: str, cast: Cast, context: Context) -> Piece:
    if cube := dice.on_a_cube(die):
        net = Surface(partial(dice.net_art, cube, cast, context))
        return Piece("die", Role.DIE, *dice.NET_SIZE, net, edge=dice.net_edge())
    disc = Surface(partial(dice.spinner_art, die, cast))
    return Piece("spinner", Role.DIE, dice.SPINNER, dice.SPINNER, disc, edge=dice.spinner_edge())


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
