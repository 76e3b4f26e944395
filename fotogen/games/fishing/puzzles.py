"""Pencil puzzles: a lake and a game's throws to work out, and at the harder end some lures to place.

Lures that add or subtract can change places among fish without changing the total. So a best placing is the
only one just if at most one such lure goes to a fish and one to a miss, and all others multiply. That is
why a puzzle leaves only some of its lures to be placed, and why the last steps bring a second multiplier.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations, product
from random import Random
from typing import NamedTuple

from fotogen.core.seating import LARGEST_TABLE
from fotogen.core.seeds import Seed
from fotogen.games.fishing.rules import CATCH, FISH, TOSSES, WATER, Lure, grid_of
from fotogen.games.fishing.schema import FishingDesign

# Each has as many totals as the largest table has seats, or more.
_RANGES = (10, 14, 20, 30, 40, 50, 100, 1000)
# Games to try for the ranges that a design's sums have, and how many of them make a range usable.
_SAMPLES, _ENOUGH = 250, 6
_NUDGES = 20


class Step(NamedTuple):
    turns: int
    misses: int
    # Of the lures that meet a fish.
    subtractions: int
    multiplications: int
    catches: int
    lures_to_place: int
    # The smallest range that holds every answer.
    within: int


_LADDER = (
    Step(3, 1, 0, 0, 0, 0, 10),
    Step(3, 1, 0, 0, 0, 0, 14),
    Step(4, 1, 0, 0, 0, 0, 14),
    Step(4, 1, 0, 0, 0, 0, 20),
    Step(4, 1, 1, 0, 0, 0, 20),
    Step(5, 2, 1, 0, 0, 0, 20),
    Step(5, 1, 1, 0, 0, 0, 20),
    Step(5, 1, 2, 0, 0, 0, 20),
    Step(6, 2, 2, 1, 0, 0, 20),
    Step(6, 1, 2, 1, 0, 0, 20),
    Step(6, 1, 2, 1, 0, 2, 20),
    Step(6, 1, 2, 1, 0, 3, 20),
    Step(6, 1, 2, 1, 0, 3, 30),
    Step(6, 1, 2, 1, 1, 3, 40),
    Step(6, 1, 2, 1, 1, 3, 50),
    Step(6, 1, 2, 2, 1, 3, 50),
    Step(6, 1, 2, 2, 1, 4, 50),
    Step(6, 1, 2, 2, 1, 4, 100),
)


class Turn(NamedTuple):
    dice: tuple[int, int]
    depth: int
    cell: str
    # The toss, or what the Catch of the Day counts. A miss has a toss too, or it would give itself away.
    number: int
    lure: Lure
    # Whether the child has to place its lure.
    is_open: bool = False

    @property
    def score(self) -> int:
        return 0 if self.cell == WATER else self.lure.score(self.number)


class Puzzle(NamedTuple):
    grid: tuple[str, ...]
    turns: tuple[Turn, ...]

    @property
    def total(self) -> int:
        return sum(turn.score for turn in self.turns)

    @property
    def depth_totals(self) -> list[int]:
        return [sum(turn.score for turn in self.turns if turn.depth == n) for n in range(len(self.grid))]

    @property
    def loose_lures(self) -> list[Lure]:
        """In an order that tells nothing of their places."""
        return sorted((turn.lure for turn in self.turns if turn.is_open), key=lambda x: (x.times, x.add))


class Maker:
    def __init__(self, design: FishingDesign) -> None:
        self._design, self._first = design, design.sheets[0].grid[: len(design.depths)]
        lures = design.parsed_lures()
        self._adding = [lure for lure in lures if lure.times == 1 and lure.add >= 0]
        self._subtracting = [lure for lure in lures if lure.add < 0]
        self._multiplying = sorted((lure for lure in lures if lure.times != 1), key=lambda lure: lure.times)
        if len(self._multiplying) == 1:
            self._multiplying.append(Lure(times=max(2, self._multiplying[0].times + 1)))
        # In a design that is not playable, a total may reach no depth, or two.
        self._throws = [
            (dice, depths[0])
            for dice in product(TOSSES, TOSSES)
            if len(depths := [n for n, depth in enumerate(design.depths) if sum(dice) in depth.totals]) == 1
        ]

    def ladder(self) -> list[Step]:
        """As near to the usual steps as the design's lake and lures allow."""
        return [self._fitted(step) for step in _LADDER]

    def attempt(
        self, lake: Sequence[str] | None, step: Step, remainder: int | None, chance: Random
    ) -> Puzzle | None:
        """On this lake's first zones, or on the design's first lake with its cells shuffled."""
        puzzle = self._game(lake, step, chance, remainder)
        return puzzle if puzzle and _range_of(puzzle) == step.within else None

    def _fitted(self, usual: Step) -> Step:
        cells = "".join(self._first)
        turns = min(usual.turns, len(self._first[0]), len(self._design.lures))
        misses = min(usual.misses if turns == usual.turns else 1, turns // 2, cells.count(WATER))
        fish = turns - misses
        times = min(usual.multiplications, len(self._multiplying), fish)
        minus = min(usual.subtractions, len(self._subtracting), fish - times)
        # Where too few lures add, the others come early.
        minus = min(len(self._subtracting), max(minus, fish - times - len(self._adding)))
        times = max(times, fish - minus - len(self._adding))
        step = Step(turns, misses, minus, times, min(usual.catches, cells.count(CATCH)), 0, usual.within)
        for loose in (*range(min(usual.lures_to_place, turns), 1, -1), 0):
            step, chance = step._replace(lures_to_place=loose), Seed(("ranges",)).random()
            # Every other game aims at the usual range.
            samples = _SAMPLES * (3 if loose > 2 else 1)
            aims = (n // 2 % LARGEST_TABLE if n % 2 else None for n in range(samples))
            games = (self._game(None, step, chance, remainder) for remainder in aims)
            found = Counter(_range_of(game) for game in games if game)
            if ranges := [each for each in _RANGES if found[each] >= _ENOUGH]:
                return step._replace(within=max((n for n in ranges if n <= usual.within), default=ranges[0]))
        return step

    def _game(
        self, lake: Sequence[str] | None, step: Step, chance: Random, remainder: int | None = None
    ) -> Puzzle | None:
        cells = [CATCH] * step.catches + [FISH] * (step.turns - step.misses - step.catches)
        cells += [WATER] * step.misses
        numbers = [self._design.catch_value if cell == CATCH else chance.choice(TOSSES) for cell in cells]
        lures = self._lures(step, chance)
        if not cells or len(lures) != len(cells):
            return None
        turns = [Turn((0, 0), 0, *each) for each in zip(cells, numbers, lures, strict=True)]
        if remainder is not None and not _retossed(turns, step.within, remainder, chance):
            return None
        loose = _loose(turns, step.lures_to_place, chance)
        if loose is None or any(turn.cell != WATER and turn.number + turn.lure.add < 0 for turn in turns):
            return None
        order = chance.sample(range(len(turns)), len(turns))
        turns = [turns[n]._replace(is_open=n in loose) for n in order]
        return self._on_a_lake(lake, turns, chance)

    def _lures(self, step: Step, chance: Random) -> list[Lure]:
        """Those of the fish, then those of the misses, which get the plainest that are left."""
        adding, subtracting = (chance.sample(each, len(each)) for each in (self._adding, self._subtracting))
        minus, times = step.subtractions, step.multiplications
        plus = step.turns - step.misses - minus - times
        of_fish = adding[:plus] + subtracting[:minus] + self._multiplying[:times]
        left = adding[plus:] + subtracting[minus:] + self._multiplying[times:]
        return chance.sample(of_fish, len(of_fish)) + left[: step.misses]

    def _on_a_lake(self, lake: Sequence[str] | None, turns: list[Turn], chance: Random) -> Puzzle | None:
        """With dice that reach each turn's kind of cell."""
        has_catch = any(turn.cell == CATCH for turn in turns)
        for _ in range(1 if lake else 20):
            rows = lake or _shuffled(self._first, chance)
            grid = [row[: len(turns)].replace(CATCH, CATCH if has_catch else FISH) for row in rows]
            cells = {(y, x): cell for y, row in enumerate(grid) for x, cell in enumerate(row)}
            throws = [
                [(dice, depth) for dice, depth in self._throws if cells.get((depth, zone)) == turn.cell]
                for zone, turn in enumerate(turns)
            ]
            if all(throws):
                chosen = zip(turns, map(chance.choice, throws), strict=True)
                thrown = (turn._replace(dice=dice, depth=depth) for turn, (dice, depth) in chosen)
                return Puzzle(tuple(grid[: len(self._design.depths)]), tuple(thrown))
        return None


def _shuffled(lake: Sequence[str], chance: Random) -> list[str]:
    cells = "".join(lake)
    return grid_of("".join(chance.sample(cells, len(cells))), len(lake[0]))


def _retossed(turns: list[Turn], within: int, remainder: int, chance: Random) -> bool:
    """Changes tosses by a pip at a time, towards the nearest total in the range that has this remainder."""
    tossed = [n for n, turn in enumerate(turns) if turn.cell == FISH]
    total, below = sum(turn.score for turn in turns), max((n for n in _RANGES if n < within), default=0)
    wanted = min(range(remainder, within + 1, LARGEST_TABLE), key=lambda n: (n <= below, abs(n - total)))
    for n in chance.choices(tossed, k=_NUDGES) if tossed else ():
        if total != wanted and (number := turns[n].number + (1 if total < wanted else -1)) in TOSSES:
            total -= turns[n].score
            turns[n] = turns[n]._replace(number=number)
            total += turns[n].score
    return total == wanted


def _loose(turns: Sequence[Turn], count: int, chance: Random) -> Sequence[int] | None:
    """Turns whose lures do better where they are than in any other order, and never lead below 0."""
    choices = list(combinations(range(len(turns)), count))
    chance.shuffle(choices)
    for loose in choices:
        lures = [turns[n].lure for n in loose]
        fish = [(spot, turns[n].number) for spot, n in enumerate(loose) if turns[n].cell != WATER]
        if sum(lures[spot].times == 1 for spot, _ in fish) > 1:
            continue
        totals = (sum(order[spot].score(number) for spot, number in fish) for order in permutations(lures))
        own = next(totals)
        if all(other < own for other in totals) and all(n + x.add >= 0 for _, n in fish for x in lures):
            return loose
    return None


def _range_of(puzzle: Puzzle) -> int:
    largest = max(puzzle.total, *(sum(turn.dice) for turn in puzzle.turns))
    return next((each for each in _RANGES if largest <= each), largest)
