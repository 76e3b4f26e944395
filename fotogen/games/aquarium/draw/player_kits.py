"""Who gets which boards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product, zip_longest

from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, joined, say
from fotogen.core.options import flag
from fotogen.core.seating import USUAL_TABLE, described, seats_at
from fotogen.core.words import counted, listed, number_after, quoted, suggestion
from fotogen.drawing.family import note_shares, note_unmodelled
from fotogen.games.aquarium import family, race
from fotogen.games.aquarium.check import full_answers
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.levels import SCENES, Side, looks
from fotogen.games.aquarium.handicap import Setup
from fotogen.games.aquarium.measure import is_recolouring, is_twin, views
from fotogen.games.aquarium.rules import SIDES, Camera, Position, Roll, Rules
from fotogen.games.aquarium.schema import AquariumDesign, Board
from fotogen.reading.class_lists.words import camera_meant, level_meant

# A side of each level.
_Seat = Sequence[Side]


@dataclass(frozen=True)
class PlayerKit:
    """One player's part of the kit."""

    name: str
    table: int
    # Which of the design's seats it is; there may be more players than seats.
    seat: int
    sides: Sequence[Side]
    cameras: Sequence[Camera]
    # In small parts.
    head_start: int = 0


def player_kits(design: AquariumDesign, context: Context) -> list[PlayerKit]:
    seats, rules = _seats(design, context), design.rules()
    players = context.seat(len(seats) if len(seats) > 1 else USUAL_TABLE, design.table_sizes())

    def kit(player: int, level: str | None, camera: str | None) -> PlayerKit:
        """None stands for all, or in a kit that has just one, for the first."""
        if context.options.kit != "full" and not context.options.is_term:
            level = level or next(iter(design.level_names()), None)
        cameras = [each for each in rules.cameras if camera in (None, each.name)]
        stock = [[side] for seat in seats for side in seat if side.board.side == level] if level else seats
        seat = context.item_of(player) % len(stock)
        own = cameras if context.options.kit == "full" else cameras[:1]
        return PlayerKit(context.name_of(player), context.table_of(player), seat, stock[seat], own)

    asked = list(
        zip(_levels(design.level_names(), players, context), _cameras(rules, players, context), strict=True)
    )
    if context.options.ages:
        result = _for_ages(design, asked, kit, context)
    else:
        result = [kit(player, *each) for player, each in enumerate(asked)]
    if context.options.kit != "worksheet":
        context.note_repeats(len({place.seat for place in result}), players, "board")
        _warn_of_other_tables(design, rules_as_printed(design, result), result, context)
    return result


def rules_as_printed(design: AquariumDesign, seated: Sequence[PlayerKit]) -> Rules:
    """With only the cameras that this kit has."""
    rules, used = design.rules(), {camera.name for each in seated for camera in each.cameras}
    return replace(rules, cameras=tuple(camera for camera in rules.cameras if camera.name in used))


def _for_ages(
    design: AquariumDesign,
    asked: Sequence[tuple[str | None, str | None]],
    kit: Callable[[int, str | None, str | None], PlayerKit],
    context: Context,
) -> list[PlayerKit]:
    """A level or a camera that was asked for stays."""
    rules, names = design.rules(), [camera.name for camera in design.rules().cameras]
    setups = [Setup(level or None, name) for level, name in product(design.level_names() or [""], names)]
    seen = cache(lambda cells, columns: views(cells, columns, rules))

    def board(player: int, setup: Setup) -> Board:
        return kit(player, setup.level, setup.camera).sides[0].board

    @cache
    def steps(player: int, setup: Setup) -> race.Floats:
        cells, columns = board(player, setup).cells, board(player, setup).columns
        found: race.Floats = race.steps(cells, columns, seen(cells, columns))[names.index(setup.camera)]
        return found

    def allowed(player: int, setup: Setup) -> Setup:
        return Setup(asked[player][0] or setup.level, asked[player][1] or setup.camera)

    boards = (board(*each) for each in product(range(len(asked)), setups))
    if not all(view.effort for each in boards for view in seen(each.cells, each.columns)):
        note_unmodelled(context)
        return [
            kit(n, each.level, each.camera) for n in range(len(asked)) for each in [allowed(n, setups[0])]
        ]

    is_full = context.options.kit == "full"
    plan = family.plan(context.options.assumed_speeds, setups, allowed, steps, rules, longest_wins=is_full)
    chosen = list(zip(plan.setups, plan.head_starts, strict=True))
    gets = [
        joined(", ", [*filter(None, [setup.level]), say("{camera} camera", camera=setup.camera)])
        + say(", a head start of {start} in {goal}", start=start, goal=family.GOAL) * bool(start)
        for setup, start in chosen
    ]
    model = say(
        "the mean of six habits of searching, under one of which a player is {points:.0f} points from an "
        "equal share",
        points=100 * plan.worst_gap,
    )
    note_shares(gets, plan.shares, model, context)
    return [
        replace(kit(player, setup.level, setup.camera), head_start=start)
        for player, (setup, start) in enumerate(chosen)
    ]


def _cameras(rules: Rules, players: int, context: Context) -> list[str | None]:
    """Each player's, if one was asked for. Worksheets have one for the whole class."""
    names = [camera.name for camera in rules.cameras]

    def meant(word: str, place: str) -> str:
        if name := camera_meant(word, names):
            return name
        hint = suggestion(word, names)
        raise InputError(
            say(
                "{place}: this design has no camera {wanted}; {hint}",
                place=place,
                wanted=quoted(word),
                hint=hint,
            )
        )

    usual = context.options.camera and meant(context.options.camera, flag("camera"))
    if not context.children or context.options.kit == "worksheet":
        return [usual] * players
    return [meant(child.camera, child.location) if child.camera else usual for child in context.children]


def belongings(kit: PlayerKit, rules: Rules, context: Context) -> str:
    """The player's boards, and the camera if others have another."""
    cameras = [
        camera_name(each.name, context) for each in kit.cameras if len(kit.cameras) < len(rules.cameras)
    ]
    return ", ".join([" / ".join(side.name for side in kit.sides), *cameras])


def level_name(level: str, context: Context, number: int | None = None) -> str:
    """With a number, it is the name of that level's nth board."""
    if level in SIDES:
        return context.words(f"names.{level}", number=number or "").strip()
    return f"{context.words.get(f'levels.{level}') or level} {number or ''}".strip()


def camera_name(camera: str, context: Context) -> str:
    return context.words.get(f"cameras.{camera}") or camera


def _seats(design: AquariumDesign, context: Context) -> list[_Seat]:
    """The nth boards of all levels share a seat. A board of no level, or of another size, has its own."""
    look = looks(design)

    def sides_of(level: str | None) -> list[Side]:
        boards = [(index, board) for index, board in enumerate(design.boards, 1) if board.side == level]
        return [
            Side(_printed_name(board, index, context), board, look[level], _scene(board))
            for index, board in boards
        ]

    seats: list[_Seat] = []
    for nth in zip_longest(*map(sides_of, design.level_names())):
        seat = list(filter(None, nth))
        alike = len({(side.board.columns, side.board.rows) for side in seat}) == 1
        seats += [seat] if alike else [[side] for side in seat]
    return seats + [[side] for side in sides_of(None)]


def _scene(board: Board) -> int:
    """By its name, which stays when other boards are added. Names that count up get the scenes in turn."""
    return sum((board.name or board.cells).encode()) % SCENES


def _printed_name(board: Board, in_design: int, context: Context) -> str:
    """A board that is only numbered gets its number in the kit's language. A name is printed as it is."""
    if board.name is None:
        return context.words("names.board", number=in_design)
    if board.side and (number := number_after(board.side, board.name)):
        return level_name(board.side, context, number)
    return board.name


def _levels(levels: Sequence[str], players: int, context: Context) -> list[str | None]:
    """Each player's, if one was asked for."""

    def meant(word: str, place: str) -> str:
        if level := level_meant(word, levels):
            return level
        expected = (
            say("expected {levels}, or its number", levels=listed(levels, "or"))
            if levels
            else say("this design has no levels")
        )
        raise InputError(
            say(
                "{place}: {word} is not a level; {expected}",
                place=place,
                word=quoted(word),
                expected=expected,
            )
        )

    options = context.options
    if options.is_term or (options.kit == "worksheet" and not levels):
        # A level then picks a step of the ladder, and no board.
        return [None] * players
    usual = None if options.level is None else meant(options.level, flag("level"))
    if not levels:
        context.note_unused_levels()
    if not (levels and context.children):
        return [usual] * players
    return [meant(child.level, child.location) if child.level else usual for child in context.children]


def _warn_of_other_tables(
    design: AquariumDesign, rules: Rules, seated: Sequence[PlayerKit], context: Context
) -> None:
    made_for = [set(table) for table in seats_at(design.table_sizes())]
    mixed = [
        seated[table.start : table.stop]
        for table in context.tables
        if not any(len({seated[player].seat for player in table} & seats) == len(table) for seats in made_for)
    ]
    if not (mixed and design.fairness.no_peeking and sum(design.table_sizes()) > 1):
        return
    shared = sum(_shared_answers(table, rules) for table in mixed)
    sizes = [len(table) for table in context.tables]
    outcome = (
        say(
            "neighbours have an answer in the same place {times}, and could peek.",
            times=counted(shared, "time"),
        )
        + for_terminal(
            f" `generate --count {len(seated)} --table-size {max(sizes)}` makes one for these tables."
        )
        if shared
        else say("as it happens, no neighbours have an answer in the same place.")
    )
    context.notes.append(
        say(
            "Warning: this design was made for {table_sizes}. At {sizes}, {outcome}",
            table_sizes=described(design.table_sizes()),
            sizes=described(sizes),
            outcome=outcome,
        )
    )


def _shared_answers(table: Sequence[PlayerKit], rules: Rules) -> int:
    finders: dict[tuple[int, Roll, Position], set[int]] = {}
    for player, place in enumerate(table):
        for side in place.sides:
            for answer in full_answers(views(side.board.cells, side.board.columns, rules), rules):
                finders.setdefault(answer, set()).add(player)
    return sum(len(players) > 1 for players in finders.values())


def kind_of_twins(seated: Sequence[PlayerKit], rules: Rules) -> str:
    """Whether the boards of a level at each printed table are "twins", some "mirrored"; or else empty."""
    first: dict[tuple[int, str | None], Board] = {}
    boards = ((each.table, side.board) for each in seated for side in each.sides)
    pairs = [(first.setdefault((table, board.side), board), board) for table, board in boards]
    pairs = [(one, other) for one, other in pairs if one is not other]
    if not pairs or not all(is_twin(one.grid, other.grid, rules) for one, other in pairs):
        return ""
    return (
        "twins" if all(is_recolouring(one.cells, other.cells, rules) for one, other in pairs) else "mirrored"
    )
