"""The independent checker: one function a rule, each reporting every breach."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, pairwise, product
from statistics import mean

from fotogen.core.documents import OPEN
from fotogen.core.findings import ASSUMPTION, Finding, error, extremes, warning
from fotogen.core.messages import capital, say
from fotogen.core.schema import exact
from fotogen.core.words import cell_name, column_letters, counted, listed
from fotogen.games.aquarium.measure import View, is_twin, pattern, turned_and_mirrored, views
from fotogen.games.aquarium.rules import COLOURS, DEFAULT_COLOURS, ROCK, WATER, Camera, Position, Roll, Rules
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board, Fairness

NUMBERS = ("no", "one", "two", "three")


@dataclass(frozen=True)
class Measured:
    index: int
    name: str
    board: Board
    # One for each camera.
    views: Sequence[View]

    @property
    def is_playable(self) -> bool:
        return all(view.effort for view in self.views)


Sides = Mapping[str | None, Sequence[Measured]]


def measure_boards(design: AquariumDesign) -> list[Measured]:
    rules = design.rules()
    return [
        Measured(index, name, board, views(board.cells, board.columns, rules))
        for index, (name, board) in enumerate(zip(design.names(), design.boards, strict=True))
    ]


def by_side(design: AquariumDesign, boards: Sequence[Measured]) -> dict[str | None, list[Measured]]:
    """The levels, easiest first, and then the boards that have none."""
    sides = {side: [e for e in boards if e.board.side == side] for side in (*design.level_names(), None)}
    return {side: members for side, members in sides.items() if members}


def findings(design: AquariumDesign, boards: Sequence[Measured]) -> list[Finding]:
    rules, fairness = design.rules(), design.fairness
    found = [finding for each in boards for finding in _playable(each, rules)]
    found += _assumed_colours(design, rules)
    for each in boards:
        for board_rule in _BOARD_RULES:
            found += board_rule(each, rules, fairness)
    sides = by_side(design, boards)
    for members in sides.values():
        for side_rule in (_equal_chances, _equal_effort):
            found += side_rule(members, rules, fairness)
        groups = by_table(design, members) if design.twins else [[each] for each in members]
        found += _different(groups, fairness)
    for seats in tables(design, boards):
        found += _no_peeking(seats, rules, fairness)
    for group in by_table(design, boards) if design.twins else ():
        found += _twins(group, rules)
    return [*found, *_ladder(sides, rules, fairness)]


def tables(design: AquariumDesign, boards: Sequence[Measured]) -> list[list[list[Measured]]]:
    """Each table's seats, and each seat's boards. Boards that are left out move no others to other seats."""
    table_of = [table for table, size in enumerate(design.table_sizes()) for _ in range(size)]
    counters = {board.side: count() for board in design.boards}
    seat_of = [next(counters[board.side]) for board in design.boards]
    found: dict[object, dict[int, list[Measured]]] = {}
    for side, members in by_side(design, boards).items():
        # Boards without a level sit by themselves, and in format version 1 so does every level.
        room = side if design.format_version == 1 else side is None
        for each in members:
            seat = seat_of[each.index]
            found.setdefault((room, table_of[seat]), {}).setdefault(seat, []).append(each)
    return [list(seats.values()) for seats in found.values()]


def by_table(design: AquariumDesign, boards: Sequence[Measured]) -> list[list[Measured]]:
    """The boards of one level at one table, for each level and table."""
    return [
        [each for seat in seats for each in seat]
        for members in by_side(design, boards).values()
        for seats in tables(design, members)
    ]


def layout_mismatches(design: AquariumDesign, layout: AquariumLayout) -> Iterator[str]:
    if design.level_names() != layout.level_names():
        yield "it has the wrong levels"
    for side in layout.level_names():
        boards = [board for board in design.boards if board.side == side]
        for board in boards:
            fish = layout.fish.get(side) or board.fish
            if board.shape != (layout.columns, layout.rows, layout.rock_cells()) or board.fish != fish:
                yield f"{board.name} has the wrong size, rocks or number of fish"
        for drawn, board in zip(layout.drawn_on(side), boards, strict=False):
            cells = zip(drawn.cells, board.cells, strict=False)
            if any(wanted not in (OPEN, cell) for wanted, cell in cells):
                yield f"{board.name} has lost a drawn cell"


def detail_of(camera: Camera, roll: Roll, rules: Rules) -> str:
    return say("{camera} camera, {roll}", camera=camera.name, roll=rules.roll_name(roll))


def _playable(each: Measured, rules: Rules) -> Iterator[Finding]:
    for camera, view in zip(rules.cameras, each.views, strict=True):
        for roll in view.missing:
            message = say("Nobody can win this roll: no place shows {wanted}.", wanted=_wanted(roll, rules))
            yield error("playable", message, [each], detail=detail_of(camera, roll, rules))


def _wanted(roll: Roll, rules: Rules) -> str:
    names = [rules.names[letter] for letter in roll]
    if not names:
        return say("only water")
    if not rules.exact:
        return say("{names} fish and no other colour", names=listed(names))
    counts = Counter(names).items()
    fish = listed(say("{number} {colour}", number=NUMBERS[number], colour=name) for name, number in counts)
    return say("{fish} fish and nothing else", fish=fish)


def _assumed_colours(design: AquariumDesign, rules: Rules) -> Iterator[Finding]:
    if design.colours or design.dice or rules.colours == DEFAULT_COLOURS:
        return
    colours = listed(COLOURS[letter] for letter in rules.colours)
    message = say("Judged against dice of the colours drawn: {colours}.", colours=colours)
    if lacking := listed((COLOURS[c] for c in DEFAULT_COLOURS if c not in rules.colours), "or"):
        message += say(" There is no {lacking} fish, which the standard dice need.", lacking=lacking)
    yield warning(ASSUMPTION, message, detail="dice")


def _one_answer(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for camera, view in zip(rules.cameras, each.views, strict=True):
        for roll in rules.full_rolls:
            if fairness.one_answer and len(places := view.answers[roll]) > 1:
                message = say(
                    "This roll is too easy: it has {count} answers ({places}) and should have one.",
                    count=len(places),
                    places=listed(place.name for place in places),
                )
                cells = (cell for place in places for cell in place.cell_names)
                detail = detail_of(camera, roll, rules)
                yield warning("one_answer", message, [each], cells=cells, detail=detail)


def _equal_colours(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    fish = Counter(dict.fromkeys(rules.colours, 0))
    fish.update(each.board.cells.replace(WATER, "").replace(ROCK, "").replace(OPEN, ""))
    fewest = max(fish.values()) - fairness.equal_colours
    if sum(max(0, fewest - number) for number in fish.values()) > each.board.cells.count(OPEN):
        counts = listed(say("{number} {colour}", number=n, colour=rules.names[c]) for c, n in fish.items())
        message = say("Some colours have more fish than others: {counts}.", counts=counts)
        yield warning("equal_colours", message, [each])


def _spread(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    board = each.board
    rows, columns = range(board.rows), range(board.columns)
    lines = {say("row {row}", row=row + 1): [(row, column) for column in columns] for row in rows}
    for column in columns:
        lines[say("column {letters}", letters=column_letters(column))] = [(row, column) for row in rows]
    empty = [name for name, line in lines.items() if {board.grid[y][x] for y, x in line} - {ROCK} == {WATER}]
    if fairness.spread and empty:
        message = say("The fish are not spread out: there is none in {empty}.", empty=listed(empty, "or"))
        cells = (cell_name(*cell) for name in empty for cell in lines[name])
        yield warning("spread", message, [each], cells=cells)


_BOARD_RULES = [_one_answer, _equal_colours, _spread]


def _equal_chances(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for index, camera in enumerate(rules.cameras):
        for roll in rules.throws:
            (fewest, poorest), _ = extremes([(each.views[index].most_answers[roll], each) for each in side])
            _, (most, richest) = extremes([(len(each.views[index].answers[roll]), each) for each in side])
            has_one_answer = fairness.one_answer and roll in rules.full_rolls
            if most - fewest > fairness.equal_chances and not has_one_answer:
                message = say(
                    "This roll has {answers} on {richest} but {fewest} on {poorest}; they may differ by "
                    "{equal_chances}.",
                    answers=counted(most, "answer"),
                    richest=richest.name,
                    fewest=fewest,
                    poorest=poorest.name,
                    equal_chances=fairness.equal_chances,
                )
                detail = detail_of(camera, roll, rules)
                yield warning("equal_chances", message, [richest, poorest], detail=detail)


def efforts(side: Sequence[Measured], camera: int) -> list[tuple[Fraction, Measured]]:
    """The efforts that are defined, each with its board."""
    return [(effort, each) for each in side if (effort := each.views[camera].effort) is not None]


def _equal_effort(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for index, camera in enumerate(rules.cameras):
        if not (known := efforts(side, index)):
            continue
        (lowest, easiest), (highest, hardest) = extremes(known)
        if highest > exact(fairness.equal_effort) * lowest:
            message = say(
                "{hardest} takes {excess:.1%} more searching than {easiest} (effort {highest:.3f} "
                "against {lowest:.3f}); {allowed:.1%} is allowed.",
                hardest=hardest.name,
                excess=float(highest / lowest - 1),
                easiest=easiest.name,
                highest=float(highest),
                lowest=float(lowest),
                allowed=fairness.equal_effort - 1,
            )
            detail = say("{camera} camera", camera=camera.name)
            yield warning("equal_effort", message, [hardest, easiest], detail=detail)


def ladder_steps(sides: Sides, camera: int) -> Iterator[tuple[Fraction, str, str]]:
    """Each level's mean effort over that of the level before, with both names, the easier first."""
    for levels in pairwise(filter(None, sides)):
        easy, hard = ([effort for effort, _ in efforts(sides[level], camera)] for level in levels)
        if easy and hard and not any(OPEN in each.board.cells for level in levels for each in sides[level]):
            yield mean(hard) / mean(easy), *levels


def _ladder(sides: Sides, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for index, camera in enumerate(rules.cameras):
        for step, easy, hard in ladder_steps(sides, index):
            if step < exact(fairness.ladder):
                message = say(
                    "{hard} should be the harder side, but takes {step:.3f} times the searching of "
                    "{easy}; at least {ladder:g} is asked for.",
                    hard=capital(hard),
                    step=float(step),
                    easy=easy,
                    ladder=fairness.ladder,
                )
                group = say("{hard} and {easy} sides", hard=hard, easy=easy)
                detail = say("{camera} camera", camera=camera.name)
                yield warning("ladder", message, [*sides[easy], *sides[hard]], group=group, detail=detail)


def _different(groups: Sequence[Sequence[Measured]], fairness: Fairness) -> Iterator[Finding]:
    """A table of twins is one group. Each board is reported once, against its closest forerunner."""
    earlier: dict[tuple[int, int], dict[int, Measured]] = {}
    for group in groups:
        finished = [each for each in group if OPEN not in each.board.cells]
        for each in finished:
            board = each.board
            needed = math.ceil(exact(fairness.different) * (len(board.cells) - board.cells.count(ROCK)))
            bits = pattern(board.cells)
            others = earlier.get((board.columns, board.rows), {})
            closest = min(others, key=lambda other: (bits ^ other).bit_count(), default=None)
            if closest is not None and (apart := (bits ^ closest).bit_count()) < needed:
                message = say(
                    "These boards are too alike: laid on each other, perhaps mirrored or turned, fish "
                    "and water differ in {cells}; at least {needed} should.",
                    cells=counted(apart, "cell"),
                    needed=needed,
                )
                yield warning("different", message, [others[closest], each])
        for each in finished:
            for grid in turned_and_mirrored(each.board.grid):
                earlier.setdefault((len(grid[0]), len(grid)), {}).setdefault(pattern("".join(grid)), each)


def _twins(group: Sequence[Measured], rules: Rules) -> Iterator[Finding]:
    finished = [each for each in group if OPEN not in each.board.cells]
    for first, each in product(finished[:1], finished[1:]):
        if not is_twin(first.board.grid, each.board.grid, rules):
            message = say(
                "These boards should be twins, but no exchange of colours that the dice treat alike "
                "turns the one into the other, even mirrored."
            )
            yield warning("twins", message, [first, each])


def _no_peeking(seats: Sequence[Sequence[Measured]], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    if not fairness.no_peeking:
        return
    sharers: dict[tuple[int, Roll, Position], dict[int, list[Measured]]] = {}
    for seat, boards in enumerate(seats):
        for each in boards:
            for answer in full_answers(each.views, rules):
                sharers.setdefault(answer, {}).setdefault(seat, []).append(each)
    for (camera, roll, position), by_seat in sharers.items():
        if len(by_seat) > 1:
            message = say(
                "A player could copy a neighbour: the answer is at {position} on each of these boards.",
                position=position.name,
            )
            sharing = [each for boards in by_seat.values() for each in boards]
            detail = detail_of(rules.cameras[camera], roll, rules)
            yield warning("no_peeking", message, sharing, cells=position.cell_names, detail=detail)


def full_answers(board_views: Sequence[View], rules: Rules) -> Iterator[tuple[int, Roll, Position]]:
    """The answers that a neighbour must not share, each with its camera's index."""
    for camera, view in enumerate(board_views):
        for roll in rules.full_rolls:
            for position in view.answers[roll]:
                yield camera, roll, position
