"""The independent checker: one function a rule, each reporting every breach."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean

from fotogen.core.findings import ASSUMPTION, Finding, error, warning
from fotogen.core.schema import exact
from fotogen.core.words import column_letters, counted, listed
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
    name: str
    board: Board
    # One for each camera.
    views: Sequence[View]


def measure_boards(design: AquariumDesign) -> list[Measured]:
    rules = design.rules()
    return [
        Measured(name, board, views(board.cells, board.columns, rules))
        for name, board in zip(design.names(), design.boards, strict=True)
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
                f"{each.name}, {camera.name} camera, {roll_name(roll)}",
                f"Nobody can win this roll: no place shows {_wanted(roll, rules)}.",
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
    yield warning(ASSUMPTION, "dice", message)


def _one_answer(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for camera, view in zip(rules.cameras, each.views, strict=True):
        for roll in rules.pairs:
            if fairness.one_answer and len(places := view.answers[roll]) > 1:
                yield warning(
                    "one_answer",
                    f"{each.name}, {camera.name} camera, {roll_name(roll)}",
                    f"This roll is too easy: it has {len(places)} answers "
                    f"({listed(place.name for place in places)}) and should have one.",
                )


def _equal_colours(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    fish = Counter(dict.fromkeys(rules.colours, 0))
    fish.update(each.board.cells.replace(WATER, ""))
    if max(fish.values()) - min(fish.values()) > fairness.equal_colours:
        counts = listed(f"{count} {COLOURS[letter]}" for letter, count in fish.items())
        yield warning("equal_colours", each.name, f"Some colours have more fish than others: {counts}.")


def _spread(each: Measured, rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    grid = each.board.grid
    lines = {f"row {number}": set(row) for number, row in enumerate(grid, 1)}
    lines |= {f"column {column_letters(n)}": set(column) for n, column in enumerate(zip(*grid, strict=True))}
    if fairness.spread and (empty := [name for name, cells in lines.items() if cells == {WATER}]):
        yield warning(
            "spread", each.name, f"The fish are not spread out: there is none in {listed(empty, 'or')}."
        )


def _equal_chances(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for index, camera in enumerate(rules.cameras):
        for roll in rules.throws:
            counts = [(len(each.views[index].answers[roll]), each.name) for each in side]
            (fewest, poorest), (most, richest) = min(counts), max(counts)
            if most - fewest > fairness.equal_chances and not (fairness.one_answer and roll in rules.pairs):
                yield warning(
                    "equal_chances",
                    f"{richest} and {poorest}, {camera.name} camera, {roll_name(roll)}",
                    f"This roll has {counted(most, 'answer')} on {richest} but {fewest} on {poorest}; "
                    f"they may differ by {fairness.equal_chances}.",
                )


def efforts(side: Sequence[Measured], camera: int) -> list[tuple[Fraction, str]]:
    """The efforts that are defined, each with its board's name."""
    return [(effort, each.name) for each in side if (effort := each.views[camera].effort) is not None]


def _equal_effort(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    for index, camera in enumerate(rules.cameras):
        if not (known := efforts(side, index)):
            continue
        (lowest, easiest), (highest, hardest) = min(known), max(known)
        if highest > exact(fairness.equal_effort) * lowest:
            yield warning(
                "equal_effort",
                f"{hardest} and {easiest}, {camera.name} camera",
                f"{hardest} takes {float(highest / lowest - 1):.1%} more searching than {easiest} (effort "
                f"{float(highest):.3f} against {float(lowest):.3f}); "
                f"{fairness.equal_effort - 1:.1%} is allowed.",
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
                f"blue and green sides, {camera.name} camera",
                f"Blue should be the harder side, but takes {float(step):.3f} times the searching of green; "
                f"at least {fairness.ladder:g} is asked for.",
            )


def _different(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    """Each board is reported once, against its closest forerunner, so copies cannot flood the report."""
    earlier: dict[tuple[int, int], dict[int, str]] = {}
    for each in side:
        board = each.board
        needed = math.ceil(exact(fairness.different) * len(board.cells))
        bits = pattern(board.cells)
        others = earlier.get((board.columns, board.rows), {})
        closest = min(others, key=lambda other: (bits ^ other).bit_count(), default=None)
        if closest is not None and (apart := (bits ^ closest).bit_count()) < needed:
            yield warning(
                "different",
                f"{others[closest]} and {each.name}",
                f"These boards are too alike: laid on each other, perhaps mirrored or turned, fish and water "
                f"differ in {counted(apart, 'cell')}; at least {needed} should.",
            )
        for grid in turned_and_mirrored(board.grid):
            earlier.setdefault((len(grid[0]), len(grid)), {}).setdefault(pattern("".join(grid)), each.name)


def _no_peeking(side: Sequence[Measured], rules: Rules, fairness: Fairness) -> Iterator[Finding]:
    if not fairness.no_peeking:
        return
    for start in range(0, len(side), TABLE_SIZE):
        sharers: dict[tuple[str, Roll, str], list[str]] = {}
        for each in side[start : start + TABLE_SIZE]:
            for camera, roll, position in pair_answers(each.views, rules):
                sharers.setdefault((rules.cameras[camera].name, roll, position.name), []).append(each.name)
        for (camera_name, roll, place), names in sharers.items():
            if len(names) > 1:
                yield warning(
                    "no_peeking",
                    f"{listed(names)}, {camera_name} camera, {roll_name(roll)}",
                    f"A player could copy a neighbour: the answer is at {place} on each of these boards.",
                )


def pair_answers(board_views: Sequence[View], rules: Rules) -> Iterator[tuple[int, Roll, Position]]:
    """The answers that a neighbour must not share, each with its camera's index."""
    for camera, view in enumerate(board_views):
        for roll in rules.pairs:
            for position in view.answers[roll]:
                yield camera, roll, position
