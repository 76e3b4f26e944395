"""The independent checker: one function a rule, each reporting every breach."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean

from fotogen.core.findings import ASSUMPTION, Finding, error, extremes, warning
from fotogen.core.schema import exact
from fotogen.core.words import cell_name, column_letters, counted, listed
from fotogen.games.aquarium.measure import View, pattern, turned_and_mirrored, views
from fotogen.games.aquarium.rules import (
    COLOURS,
    DEFAULT_COLOURS,
    OPEN,
    SIDES,
    TABLE_SIZE,
    WATER,
    Position,
    Roll,
    Rules,
    roll_name,
)
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board, Fairness


@dataclass(frozen=True)
class Measured:
    index: int
    name: str
    board: Board
    # One for each camera.
    views: Sequence[View]


def measure_boards(design: AquariumDesign) -> list[Measured]:
    rules = design.rules()
    return [
        Measured(index, name, board, views(board.cells, board.columns, rules))
        for index, (name, board) in enumerate(zip(design.names(), design.boards, strict=True))
    ]


def by_side(boards: Sequence[Measured]) -> dict[str | None, list[Measured]]:
    sides = {side: [each for each in boards if each.board.side == side] for side in (*SIDES, None)}
    return {side: members for side, members in sides.items() if members}


def findings(design: AquariumDesign, boards: Sequence[Measured]) -> list[Finding]:
    rules, fairness = design.rules(), design.fairness
    found = [finding for each in boards for finding in _playable(each, rules)]
    found += _assumed_colours(design, rules)
    for each in boards:
        for board_rule in (_one_answer, _equal_colours, _spread):
            found += board_rule(each, rules, fairness)
    sides = by_side(boards)
    for members in sides.values():
        for side_rule in (_equal_chances, _equal_effort, _different, _no_peeking):
            found += side_rule(members, rules, fairness)
    return [*found, *_ladder(sides, rules, fairness)]


def departures(design: AquariumDesign, layout: AquariumLayout) -> Iterator[str]:
    for side in SIDES:
        boards = [board for board in design.boards if board.side == side]
        for board in boards:
            found = board.columns, board.rows, len(board.cells.replace(WATER, ""))
            if found != (layout.columns, layout.rows, layout.fish_on(side)):
                yield f"{board.name} has the wrong size or number of fish"
        for drawn, board in zip((each for each in layout.drawn if each.side == side), boards, strict=False):
            if any(
                wanted not in (OPEN, cell)
                for wanted, cell in zip("".join(drawn.grid), board.cells, strict=False)
            ):
                yield f"{board.name} has lost a drawn cell"


def _playable(each: Measured, rules: Rules) -> Iterator[Finding]:
    for camera, view in zip(rules.cameras, each.views, strict=True):
        for roll in view.missing:
            yield error(
                "playable",
                f"Nobody can win this roll: no place shows {_wanted(roll, rules)}.",
                [each],
                detail=f"{camera.name} camera, {roll_name(roll)}",
            )


def _wanted(roll: Roll, rules: Rules) -> str:
    names = [COLOURS[letter] for letter in roll]
    if not names:
        return "only water"
    if not rules.exact:
        return f"{listed(names)} fish and no other colour"
    fish = f"two {names[0]}" if len(set(names)) < len(names) else listed(f"one {name}" for name in names)
    return f"{fish} fish and nothing else"


def _assumed_colours(design: AquariumDesign, rules: Rules) -> Iterator[Finding]:
    if design.colours or design.dice or rules.colours == DEFAULT_COLOURS:
        return
    lacking = [COLOURS[letter] for letter in DEFAULT_COLOURS if letter not in rules.colours]
    message = f"Judged against dice of the colours drawn: {listed(COLOURS[c] for c in rules.colours)}."
    if lacking:
        message += f" There is no {listed(lacking, 'or')} fish, which the standard dice need."
    yield warning(ASSUMPTION, message, detail="dice")


def _one_answer(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for camera, view in zip(rules.cameras, each.views, strict=True):
        for roll in rules.pairs:
            if fairness.one_answer and len(places := view.answers[roll]) > 1:
                yield warning(
                    "one_answer",
                    f"This roll is too easy: it has {len(places)} answers "
                    f"({listed(place.name for place in places)}) and should have one.",
                    [each],
                    cells=(cell for place in places for cell in place.cell_names),
                    detail=f"{camera.name} camera, {roll_name(roll)}",
                )


def _equal_colours(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    fish = Counter(dict.fromkeys(rules.colours, 0))
    fish.update(each.board.cells.replace(WATER, ""))
    if max(fish.values()) - min(fish.values()) > fairness.equal_colours:
        counts = listed(f"{count} {COLOURS[letter]}" for letter, count in fish.items())
        yield warning("equal_colours", f"Some colours have more fish than others: {counts}.", [each])


def _spread(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    board = each.board
    rows, columns = range(board.rows), range(board.columns)
    lines = {f"row {row + 1}": [(row, column) for column in columns] for row in rows}
    lines |= {f"column {column_letters(column)}": [(row, column) for row in rows] for column in columns}
    empty = [name for name, line in lines.items() if all(board.grid[y][x] == WATER for y, x in line)]
    if fairness.spread and empty:
        yield warning(
            "spread",
            f"The fish are not spread out: there is none in {listed(empty, 'or')}.",
            [each],
            cells=(cell_name(*cell) for name in empty for cell in lines[name]),
        )


def _equal_chances(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for index, camera in enumerate(rules.cameras):
        for roll in rules.throws:
            counts = [(len(each.views[index].answers[roll]), each) for each in side]
            (fewest, poorest), (most, richest) = extremes(counts)
            if most - fewest > fairness.equal_chances and not (fairness.one_answer and roll in rules.pairs):
                yield warning(
                    "equal_chances",
                    f"This roll has {counted(most, 'answer')} on {richest.name} but {fewest} on "
                    f"{poorest.name}; they may differ by {fairness.equal_chances}.",
                    [richest, poorest],
                    detail=f"{camera.name} camera, {roll_name(roll)}",
                )


def efforts(side: Sequence[Measured], camera: int) -> list[tuple[Fraction, Measured]]:
    """The efforts that are defined, each with its board."""
    return [(effort, each) for each in side if (effort := each.views[camera].effort) is not None]


def _equal_effort(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for index, camera in enumerate(rules.cameras):
        if not (known := efforts(side, index)):
            continue
        (lowest, easiest), (highest, hardest) = extremes(known)
        if highest > exact(fairness.equal_effort) * lowest:
            yield warning(
                "equal_effort",
                f"{hardest.name} takes {float(highest / lowest - 1):.1%} more searching than {easiest.name} "
                f"(effort {float(highest):.3f} against {float(lowest):.3f}); "
                f"{fairness.equal_effort - 1:.1%} is allowed.",
                [hardest, easiest],
                detail=f"{camera.name} camera",
            )


def ladder_step(sides: dict[str | None, list[Measured]], camera: int) -> Fraction | None:
    """Blue's mean effort over green's."""
    green, blue = ([effort for effort, _ in efforts(sides.get(side, []), camera)] for side in SIDES)
    return mean(blue) / mean(green) if green and blue else None


def _ladder(sides: dict[str | None, list[Measured]], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for index, camera in enumerate(rules.cameras):
        if (step := ladder_step(sides, index)) is not None and step < exact(fairness.ladder):
            yield warning(
                "ladder",
                f"Blue should be the harder side, but takes {float(step):.3f} times the searching of green; "
                f"at least {fairness.ladder:g} is asked for.",
                [each for side in SIDES for each in sides[side]],
                group="blue and green sides",
                detail=f"{camera.name} camera",
            )


def _different(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    """Each board is reported once, against its closest forerunner, so copies cannot flood the report."""
    earlier: dict[tuple[int, int], dict[int, Measured]] = {}
    for each in side:
        board = each.board
        needed = math.ceil(exact(fairness.different) * len(board.cells))
        bits = pattern(board.cells)
        others = earlier.get((board.columns, board.rows), {})
        closest = min(others, key=lambda other: (bits ^ other).bit_count(), default=None)
        if closest is not None and (apart := (bits ^ closest).bit_count()) < needed:
            yield warning(
                "different",
                f"These boards are too alike: laid on each other, perhaps mirrored or turned, fish and water "
                f"differ in {counted(apart, 'cell')}; at least {needed} should.",
                [others[closest], each],
            )
        for grid in turned_and_mirrored(board.grid):
            earlier.setdefault((len(grid[0]), len(grid)), {}).setdefault(pattern("".join(grid)), each)


def _no_peeking(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    if not fairness.no_peeking:
        return
    for start in range(0, len(side), TABLE_SIZE):
        sharers: dict[tuple[int, Roll, Position], list[Measured]] = {}
        for each in side[start : start + TABLE_SIZE]:
            for answer in pair_answers(each.views, rules):
                sharers.setdefault(answer, []).append(each)
        for (camera, roll, position), boards in sharers.items():
            if len(boards) > 1:
                yield warning(
                    "no_peeking",
                    f"A player could copy a neighbour: the answer is at {position.name} "
                    "on each of these boards.",
                    boards,
                    cells=position.cell_names,
                    detail=f"{rules.cameras[camera].name} camera, {roll_name(roll)}",
                )


def pair_answers(board_views: Sequence[View], rules: Rules) -> Iterator[tuple[int, Roll, Position]]:
    """The answers that a neighbour must not share, each with its camera's index."""
    for camera, view in enumerate(board_views):
        for roll in rules.pairs:
            for position in view.answers[roll]:
                yield camera, roll, position
