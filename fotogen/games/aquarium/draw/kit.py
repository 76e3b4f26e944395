"""What is in each kit, for any number of players."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import cycle, islice, zip_longest

from fotogen.core.errors import InputError
from fotogen.core.messages import choice, say
from fotogen.core.roster import Table
from fotogen.drawing.cover import cover
from fotogen.drawing.kit import FACE, Component, Cut, Piece, Role, Surface
from fotogen.drawing.outlines import Outline, mapped
from fotogen.drawing.placement import fits
from fotogen.drawing.scene import Node, group, place
from fotogen.drawing.seating import leaflets, marked, name_plate, seating_plan
from fotogen.games.aquarium.draw import Context, dice, easy, parts
from fotogen.games.aquarium.draw.answer_key import answer_key
from fotogen.games.aquarium.draw.board import WATER_AT, board_art, board_size
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS, camera_piece
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.leaflet import cover_art, facts, gist, leaflet_art
from fotogen.games.aquarium.draw.levels import BLUE, Side
from fotogen.games.aquarium.draw.player_kits import (
    PlayerKit,
    belongings,
    camera_name,
    player_kits,
    with_cameras_of,
)
from fotogen.games.aquarium.draw.scores import scores
from fotogen.games.aquarium.draw.worksheet import AquariumCourse
from fotogen.games.aquarium.options import LARGEST_CELL, SMALLEST_CELL
from fotogen.games.aquarium.rules import COLOURS
from fotogen.games.aquarium.schema import AquariumDesign, Board
from fotogen.games.aquarium.seats import Seats
from fotogen.games.term import Term


def components(design: AquariumDesign, context: Context) -> list[Component]:
    kit, seats = context.options.kit, Seats(design)
    kits = player_kits(seats, context)
    seated = list(kits.values())
    rules = with_cameras_of(seated, seats.rules)
    are_fish = all(rules.names[letter] == COLOURS.get(letter) for letter in rules.colours)
    if not are_fish or context.options.theme not in (None, "sea"):
        context.words.prefer("any_cast")
    if kit == "worksheet":
        own = {seat: each.sides[0].board for seat, each in kits.items()}
        return Term(
            lambda words: AquariumCourse(design, own, Cast(rules, context, words=words), context),
            design.seed,
            context,
            design.level_names(),
            len(rules.colours),
        ).components()
    boards = [side.board for each in seated for side in each.sides]
    cell = easy.cell_for(boards, context) if kit == "easy" else _cell_for(boards, seated, context)
    context.options = context.options.but(cell=cell, board_length=None)
    cast = Cast(rules, context)
    if kit == "easy":
        has_cubes = all(map(dice.on_a_cube, cast.rules.dice))
        boards_page = easy.boards(seated, seats.rules, cast, design.seed, context)
        pieces = [boards_page, _cameras(seated, context), scores(rules.goal, context)]
        pieces = [
            replace(each, needs_card=False) for each in pieces + ([] if has_cubes else _dice(cast, context))
        ]
    else:
        pieces = [
            _boards(seated, cast, design.seed, context),
            _cameras(seated, context),
            *_dice(cast, context),
            _parts(max(board_size(board, cell)[0] for board in boards), rules.race, context),
        ]
    return [
        leaflets(partial(leaflet_art, seats, cast, kits, context), context, partial(gist, seats)),
        seating_plan(context, lambda seat: belongings(kits[seat], rules, context)),
        *pieces,
        answer_key(seated, cast, design.seed, context),
        cover(BLUE.frame, partial(cover_art, cast), partial(facts, design, context), context),
    ]


def _cell_for(boards: Sequence[Board], seated: Sequence[PlayerKit], context: Context) -> float:
    options = context.options
    if length := options.board_length:
        cell = min(
            (length - rim) / cells
            for board in boards
            for rim, cells in zip(board_size(board, 0), (board.columns, board.rows), strict=True)
        )
        if not SMALLEST_CELL <= cell <= LARGEST_CELL:
            raise InputError.saying(
                "--board-length {length:g} makes cells of {cell:.1f} mm; they must be {least} to {most}",
                length=length,
                cell=cell,
                least=SMALLEST_CELL,
                most=LARGEST_CELL,
            )
        context.notes.append(
            say("Boards are {length:g} mm long, with cells of {cell:.1f} mm.", length=length, cell=cell)
        )
        return cell
    folded = [each.sides[0].board for each in seated if len(each.sides) > 1]
    if options.backs != "fold" or options.tile or "cell" in options.given() or not folded:
        return options.cell
    blank, kind = Surface(group), Component("boards", (), Cut.MARKS, needs_ruler=True)
    for cell in range(math.floor(options.cell), SMALLEST_CELL - 1, -1):
        if all(
            fits(Piece("", Role.BOARD, *board_size(each, cell), blank, blank), kind, options)
            for each in folded
        ):
            if cell < options.cell:
                context.notes.append(
                    say(
                        "To fold over on {paper} paper, cells are {cell} mm instead of {usual:g}; the "
                        "cameras match.",
                        paper=choice("paper", options.paper),
                        cell=cell,
                        usual=options.cell,
                    )
                )
            return cell
    return options.cell


def _boards(seated: Sequence[PlayerKit], cast: Cast, seed: str | None, context: Context) -> Component:
    """Two levels to a board, back to back."""
    cell, pieces = context.options.cell, []
    plain: dict[int, Surface] = {}

    def surface(side: Side, owner: PlayerKit) -> Surface:
        art = partial(board_art, side, cast, seed, context)
        shared = plain.setdefault(id(side), Surface(art, label=side.name, stands_alone=True, bled=art))
        if not (owner.name or owner.table):
            return shared
        width, height = board_size(side.board, cell)
        plate = partial(name_plate, owner.name, owner.table, width / 2, height - 4.6, width * 0.6, context)
        return context.overlaid(shared, plate)

    for each in seated:
        surfaces, board = [surface(side, each) for side in each.sides], each.sides[0].board
        across, down = (
            [start + n * cell for n in range(count + 1)]
            for start, count in zip(WATER_AT, (board.columns, board.rows), strict=True)
        )
        pieces += [
            Piece(
                front.label,
                Role.BOARD,
                *board_size(board, cell),
                front,
                back,
                table=each.table,
                seat=each.seat.place,
                owner=each.seat.player.key,
                seams=(across, down),
            )
            for front, back in zip_longest(surfaces[::2], surfaces[1::2])
        ]
    return Component("boards", pieces, Cut.MARKS, needs_card=True, needs_ruler=True)


def _for_each_table(
    context: Context, pieces_for: Callable[[Table], Sequence[Piece]], mark: Callable[[Piece, int], Piece]
) -> list[Piece]:
    result = []
    for table in context.roster.tables:
        pieces = pieces_for(table)
        own = {piece.front: mark(piece, table.mark) for piece in pieces}
        result += [own[piece.front] for piece in pieces]
    return result


def _cameras(seated: Sequence[PlayerKit], context: Context) -> Component:
    plain, pieces = cache(partial(camera_piece, context=context)), []
    for each in seated:
        seat = each.seat.place
        for camera in each.cameras:
            piece = plain(
                f"{camera.name} camera", camera.windows[0], PLAYER_COLOURS[(seat - 1) % len(PLAYER_COLOURS)]
            )
            piece = replace(piece, seat=seat, label=camera_name(camera.name, context))
            pieces.append(marked(piece, each.table, (5, piece.height - 5), 3, context))
    return Component(
        "cameras", pieces, Cut.OUTLINE, needs_card=True, needs_ruler=True, spacing=4, shares="tools"
    )


def _dice(cast: Cast, context: Context) -> list[Component]:
    """Stickers and ordinary dice are only for a set of cubes."""
    cubes = list(filter(None, map(dice.on_a_cube, cast.rules.dice)))
    kinds = {"dice": [_die(die, cast.on_die(n), context) for n, die in enumerate(cast.rules.dice)]}
    if len(cubes) == len(cast.rules.dice):
        stickers = Surface(partial(dice.stickers_art, cubes, cast, context))
        key = partial(dice.key_art, cubes, cast, context)
        kinds["stickers"] = [Piece("stickers", Role.SHEET, *dice.stickers_size(cubes), stickers)]
        kinds["dice-key"] = [Piece("dice key", Role.SHEET, *dice.key_size(cubes), Surface(key, bled=key))]

    def mark(piece: Piece, table: int) -> Piece:
        at = {"die": dice.NET_MARK, "spinner": dice.SPINNER_MARK}.get(piece.name, (piece.width - 4.5, 4.5))
        return marked(piece, table, at, 2.4, context)

    def of_kind(name: str) -> Component:
        pieces = _for_each_table(context, lambda _: kinds[name], mark)
        return Component(
            name,
            pieces,
            Cut.OUTLINE,
            needs_card=name == "dice",
            spacing=4,
            shares="tools",
            is_substitute=name != "dice",
        )

    return list(map(of_kind, kinds))


def _die(die: str, cast: Cast, context: Context) -> Piece:
    cube = dice.on_a_cube(die)
    faces = [Surface(partial(cast.figure, letter, FACE / 2, FACE / 2, FACE * 0.8)) for letter in cube or die]
    if cube:
        net = partial(dice.net_art, cube, cast, context)
        piece = Piece("die", Role.DIE, *dice.NET_SIZE, Surface(net, bled=net), faces=faces)
        return replace(piece, edge=dice.net_edge(), creases=dice.net_creases())
    disc, size = partial(dice.spinner_art, die, cast), (dice.SPINNER, dice.SPINNER)
    return Piece("spinner", Role.DIE, *size, Surface(disc, bled=disc), edge=dice.spinner_edge(), faces=faces)


def _parts(board_width: float, race: int, context: Context) -> Component:
    sizes = parts.PartSizes.for_board(board_width, race)

    def piece(name: str, width: float, draw: Callable[[float], Node], edge: Outline = ()) -> Piece:
        def art(bleed: float = 0) -> Node:
            return place(draw(bleed / sizes.scale), scale=sizes.scale)

        edge = mapped(edge, lambda x, y: (x * sizes.scale, y * sizes.scale))
        front, label = Surface(art, bled=art), context.words(f"parts.{name.split()[0]}")
        return Piece(name, Role.TOKEN, width, sizes.large, front, edge=edge or None, label=label)

    seats = range(len(PLAYER_COLOURS))
    heads = [piece("head", sizes.large, partial(parts.head_art, seat), parts.HEAD) for seat in seats]
    tails = [piece("tail", sizes.tail, partial(parts.tail_art, seat), parts.TAIL) for seat in seats]
    large = [
        piece("large part", sizes.large, partial(parts.part_art, True, fins)) for fins in parts.LARGE_FINS
    ]
    small = [
        piece("small part", sizes.small, partial(parts.part_art, False, fins)) for fins in parts.SMALL_FINS
    ]

    def for_table(table: Table) -> list[Piece]:
        ends = [
            replace(each[(seat.place - 1) % len(seats)], seat=seat.place)
            for seat in table.seats
            for each in (heads, tails)
        ]
        large_parts, small_parts = parts.counts(len(table.seats), race)
        return [*ends, *islice(cycle(large), large_parts), *islice(cycle(small), small_parts)]

    radius = min(3, 2.2 * sizes.scale)
    pieces = _for_each_table(
        context,
        for_table,
        lambda piece, table: marked(
            piece,
            table,
            (piece.width - 1.3 * radius if piece.name == "head" else 1.3 * radius, 7 * sizes.scale),
            radius,
            context,
        ),
    )
    return Component("parts", pieces, Cut.OUTLINE, needs_card=True, by_table=True)
