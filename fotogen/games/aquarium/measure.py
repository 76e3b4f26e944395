"""Facts about boards, by plain enumeration. Nothing here knows how a board was made."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from string import ascii_uppercase

from fotogen.core.documents import OPEN
from fotogen.games.aquarium.rules import ROCK, WATER, Camera, Cells, Position, Roll, Rules, quarter_turn

_AS_BITS = str.maketrans(dict.fromkeys(ascii_uppercase, "1") | {WATER: "0", ROCK: "0"})


@dataclass(frozen=True)
class View:
    """One board through one camera."""

    # On a sketch, only positions with no open cell.
    answers: Mapping[Roll, Sequence[Position]]
    # How many answers each roll has, or could have on a sketch.
    most_answers: Mapping[Roll, int]
    # The mean number of candidates that a random search tries; None on a sketch, or if a roll has no answer.
    effort: Fraction | None = None
    # Where there is an effort: each roll's candidates, as the cells of their fish, and the clean ones.
    candidates: Mapping[Roll, Sequence[Cells]] = field(default_factory=dict)
    clean: Mapping[Roll, Sequence[Cells]] = field(default_factory=dict)

    @property
    def missing(self) -> list[Roll]:
        return [roll for roll, most in self.most_answers.items() if not most]


# The checker, a kit's plan and its key all look at the same boards.
@lru_cache(maxsize=128)
def views(cells: str, columns: int, rules: Rules) -> Sequence[View]:
    return [view(cells, columns, camera, rules) for camera in rules.cameras]


def view(cells: str, columns: int, camera: Camera, rules: Rules) -> View:
    framed: dict[tuple[int, ...], list[Position]] = {}
    for position in camera.positions_on(cells, columns):
        fish = tuple([cell for cell in position.cells if cells[cell] != WATER])
        framed.setdefault(fish, []).append(position)

    answers: dict[Roll, list[Position]] = {roll: [] for roll in rules.throws}
    clean: dict[Roll, list[Cells]] = {roll: [] for roll in rules.throws}
    for fish, positions in framed.items():
        shown = rules.shown_by([cells[cell] for cell in fish])
        if shown in answers:
            answers[shown] += positions
            clean[shown].append(fish)
    most_answers = {roll: len(found) for roll, found in answers.items()}
    if OPEN in cells:
        for fish, positions in framed.items():
            if OPEN in (seen := "".join(cells[cell] for cell in fish)):
                for roll in answers:
                    most_answers[roll] += len(positions) * _could_show(seen, roll, rules)
    if OPEN in cells or not all(answers.values()):
        return View(answers, most_answers)

    fitting: set[tuple[int, ...]] = set()
    for fish in framed:
        for size in range(len(rules.dice if rules.exact else fish) + 1):
            fitting.update(combinations(fish, size))
    candidates: dict[Roll, list[Cells]] = {roll: [] for roll in rules.throws}
    for subset in fitting:
        if (shown := rules.shown_by([cells[cell] for cell in subset])) in candidates:
            candidates[shown].append(subset)
    # Over one denominator, since adding fractions is slow.
    common = math.lcm(*(len(found) + 1 for found in clean.values()))
    tries = sum(
        throws * (len(candidates[roll]) + 1) * common // (len(clean[roll]) + 1)
        for roll, throws in rules.throws.items()
    )
    effort = Fraction(tries, common * sum(rules.throws.values()))
    return View(answers, most_answers, effort, candidates, clean)


def _could_show(seen: str, roll: Roll, rules: Rules) -> bool:
    """Whether some filling of the open cells among these would show the roll."""
    drawn = rules.shown_by(seen.replace(OPEN, ""))
    return Counter(drawn) <= Counter(roll) and len(roll) - len(drawn) <= seen.count(OPEN)


def pattern(cells: str) -> int:
    """Fish against no fish, as one bit a cell."""
    return int(cells.translate(_AS_BITS)[::-1], 2)


def turned_and_mirrored(grid: Sequence[str]) -> Iterator[Sequence[str]]:
    """The grid in all eight ways that it can lie."""
    for _ in range(4):
        yield grid
        yield grid[::-1]
        grid = quarter_turn(grid)


def is_recolouring(first: str, second: str, rules: Rules) -> bool:
    """Whether one board is the other with its colours exchanged, among those that the dice treat alike."""
    if len(first) != len(second):
        return False
    pairs = set(zip(first, second, strict=True))
    return len(pairs) == len(set(first)) == len(set(second)) and all(
        old == new or any(old in group and new in group for group in rules.alike_colours)
        for old, new in pairs
    )


def is_twin(first: Sequence[str], second: Sequence[str], rules: Rules) -> bool:
    """Whether one grid is a recolouring of the other, perhaps mirrored."""
    ways = ("".join(grid) for grid in turned_and_mirrored(first) if len(grid) == len(second))
    return any(is_recolouring(cells, "".join(second), rules) for cells in ways)


@dataclass(frozen=True)
class NearMiss:
    """A position that would show a roll but for one cell."""

    position: Position
    cell: int
    needs: str


def near_misses(cells: str, columns: int, camera: Camera, roll: Roll, rules: Rules) -> list[NearMiss]:
    """Positions that one fish spoils: by being there at all, or, listed after those, by its colour."""
    misses: dict[Position, NearMiss] = {}
    for needs in WATER + roll:
        for position in camera.positions_on(cells, columns):
            for spoiler in position.cells:
                mended = [needs if cell == spoiler else cells[cell] for cell in position.cells]
                if cells[spoiler] not in (WATER, OPEN, needs) and rules.shown_by(mended) == roll:
                    misses.setdefault(position, NearMiss(position, spoiler, needs))
    return list(misses.values())
