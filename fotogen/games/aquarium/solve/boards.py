"""The rules within a board: local search for boards that keep them, and that meet a level's targets.

Under the `exact` rule the work splits: place the fish, blind to colour, and then colour them. That is about
twenty times as fast as swapping coloured cells, which is left with what the split does not settle.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise, product

import numpy as np

from fotogen.core.progress import stop_if_cancelled
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER, Cells, count_fish
from fotogen.games.aquarium.solve import kernels
from fotogen.games.aquarium.solve.fairness import ANY_NUMBER
from fotogen.games.aquarium.solve.kernels import PAIRS, Bands, Geometry, Ints, Placing, Schedule
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.targets import Targets

# A new pattern costs less than a long colouring: of 3,000 to 40,000 steps, the fewest gave most boards.
_PLACING_STEPS, _COLOURING_STEPS, _SWAPPING_STEPS = 20_000, 4000, 200_000
# The work after which the split gives way to swapping: several times what the hardest usual board takes.
_SPLIT_PATIENCE = 0.1
# A band that stays missed gains weight, which drives the swaps out of dead ends: two to six times the boards.
_SWAPPING = Schedule(
    kernels.TEMPERATURE, change_cost=0.0, recolouring=0.0, reweigh_every=150, gain=0.1, decay=0.995
)
# One move changes the pairs by several, and other tallies by one or two.
_PAIRS_WEIGHT = 0.25


class BoardSearch:
    def __init__(self, problem: Problem, sketch: str, fish: int, targets: Targets, seed: Seed) -> None:
        self._problem, self._sketch, self._targets = problem, sketch, targets
        self._fish = min(max(fish, count_fish(sketch)), count_fish(sketch) + sketch.count(OPEN))
        self._random, self._colours = seed.random(), problem.rules.colours
        # A roll's column among the answers. Water has the first even if it is no roll.
        self._columns = list(dict.fromkeys(["", *problem.rules.throws]))
        self._limits, self._positions = problem.limits(), list(map(np.array, problem.positions))
        self._geometry = _geometry(problem, [groups for groups, _ in self._limits.empty], self._columns)
        self._answers = self._answer_bands()
        self._given = np.full(len(sketch), kernels.ANYTHING, np.int32)
        self._taken = np.zeros((len(self._geometry.family), self._answers.low.shape[1]), np.int32)
        self._placing = self._pattern_goal()
        self._shares = self._share_bands()
        undrawn = [
            [colour for colour in groups if colour not in sketch]
            for groups in targets.interchangeable(problem)
        ]
        earlier = {later: first for groups in undrawn for first, later in pairwise(groups)}
        self._opened_by = self._numbered([earlier.get(letter, WATER) for letter in WATER + self._colours])
        # Counted from steps and their size, so that it repeats. A unit is about a second of a fast core.
        self.work = 0.0
        # About how many cells are looked at for each one that changes.
        self._reach = sum(len(cells) ** 2 for each in problem.positions for cells in each) / problem.water

    def boards(self, work: float) -> Iterator[str]:
        """Until the work is spent. A method is kept for as long as it succeeds."""
        can_swap = self._targets.singles_slack is None
        methods = cycle([self._by_split] * self._geometry.exact + [self._by_swapping] * can_swap)
        method, letters = next(methods), WATER + self._colours
        while self.work < work:
            movable = [cell for cell, letter in enumerate(self._sketch) if letter == OPEN]
            self._random.shuffle(movable)
            if method(board := self._scattered(movable), np.array(movable, np.int32)):
                yield "".join(
                    ROCK if c == ROCK else letters[n] for c, n in zip(self._sketch, board, strict=True)
                )
            else:
                method = next(methods)

    def _by_split(self, board: Ints, movable: Ints) -> bool:
        given, limit = (board, movable, self._geometry), self.work + _SPLIT_PATIENCE
        while self.work < limit:
            seed = self._random.getrandbits(32)
            steps, placed = kernels.place_fish(*given, self._placing, _PLACING_STEPS, seed)
            self._spend((steps + self._fish) * (3 * self._reach + 3 * len(self._geometry.family)))
            if not placed:
                return False
            if self._targets.singles_slack is not None:
                self._share_out_singles(board, self._targets.singles_slack)
            goal = self._answers, self._shares, self._opened_by
            steps, done = kernels.colour_fish(
                board, self._to_colour(movable), self._geometry, *goal, _COLOURING_STEPS
            )
            self._spend(
                steps * (20 + 2 * self._shares.low.size) + self._fish * (len(board) + 4 * self._reach)
            )
            if done:
                return True
        return False

    def _to_colour(self, movable: Ints) -> Ints:
        return movable

    def _share_out_singles(self, pattern: Ints, gap: int) -> None:
        """The pattern settles how many positions hold one fish. Each colour is to get a like share of
        them."""
        columns = [self._columns.index(colour) for colour in self._colours]
        for camera, positions in enumerate(self._positions):
            singles = int(np.count_nonzero((pattern[positions] > 0).sum(axis=1) == 1))
            low = max(1, singles // len(columns) - gap // 2)
            for bands, spot in (
                (self._answers, (camera, columns)),
                (self._shares, np.s_[camera * self._geometry.dice, 1:]),
            ):
                bands.low[spot], bands.high[spot] = low, low + gap
        self._spend(30_000 * len(self._positions))

    def _by_swapping(self, board: Ints, movable: Ints) -> bool:
        return self._anneal(board, movable, _SWAPPING, _SWAPPING_STEPS)

    def _anneal(self, board: Ints, movable: Ints, schedule: Schedule, limit: int) -> bool:
        goal, seed = (self._answers, self._given, self._taken), self._random.getrandbits(32)
        steps, done = kernels.anneal(board, movable, self._geometry, *goal, schedule, limit, seed)
        self._spend(2 * steps * (2 * self._reach + len(board) + self._answers.low.size / 2))
        return done

    def _spend(self, nanoseconds: float) -> None:
        stop_if_cancelled()
        self.work += (nanoseconds + 10_000) / 1e9

    def _scattered(self, movable: Sequence[int]) -> Ints:
        """The sketch with its missing fish on the first of these cells, in colours as equal as can be."""
        cells, needed = list(self._sketch), self._problem.fish_needed
        have = {c: self._sketch.count(c) for c in self._random.sample(self._colours, len(self._colours))}
        for cell in movable[: self._fish - count_fish(self._sketch)]:
            cells[cell] = min(have, key=lambda colour: (have[colour] >= needed[colour], have[colour]))
            have[cells[cell]] += 1
        return self._numbered(cells)

    def _numbered(self, letters: Sequence[str]) -> Ints:
        return np.array([self._colours.find(letter) + 1 for letter in letters], np.int32)

    def _family_bands(self, columns: int) -> Bands:
        """By family. A camera's last column counts its pairs; another family's first, the empty ones."""
        cameras = len(self._problem.positions)
        bands = _open_bands(cameras + len(self._limits.empty), columns)
        bands.low[:cameras, -1], bands.high[:cameras, -1] = zip(*self._targets.pairs, strict=True)
        bands.weight[:cameras, -1] = _PAIRS_WEIGHT
        for family, (_, band) in enumerate(self._limits.empty, cameras):
            (bands.low[family, 0], bands.high[family, 0]), bands.weight[family, 0] = band, 1
        return bands

    def _answer_bands(self) -> Bands:
        """Columns: the rolls, no roll, the pairs. Rows: the families, then CHANGES, TAKEN, COLOUR_SLACK."""
        bands = self._family_bands(len(self._columns) + 2)
        for (camera, roll), band in self._targets.answers.items():
            spot = camera, self._columns.index(roll)
            (bands.low[spot], bands.high[spot]), bands.weight[spot] = band, 1
        last = _open_bands(1, len(self._columns) + 2)
        last.weight[0, : kernels.COLOUR_SLACK + 1], last.high[0, kernels.TAKEN] = 1, 0
        return Bands(*(np.vstack(rows) for rows in zip(bands, last, strict=True)))

    def _pattern_goal(self) -> Placing:
        """How many positions with 0, 1, 2 and 3 fish the answers leave room for, and how many of one set."""
        bands = self._family_bands(PAIRS + 1)
        most_repeats = np.full(bands.low.shape, ANY_NUMBER, np.int32)
        for spot in product(range(len(self._problem.positions)), range(PAIRS)):
            camera, fish = spot
            if wanted := [b for (c, r), b in self._targets.answers.items() if (c, len(r)) == (camera, fish)]:
                lows, highs = zip(*wanted, strict=True)
                # What the dice cannot throw takes its part of the positions too.
                bands.low[spot], bands.high[spot] = sum(lows), sum(highs) * self._mixes(fish) // len(wanted)
                bands.weight[spot] = 1
                if fish and len(wanted) == self._mixes(fish):
                    most_repeats[spot] = max(highs)
        return Placing(bands, most_repeats, kernels.empty_pattern(self._geometry, len(bands.low)))

    def _share_bands(self) -> Bands:
        """A column for each colour: how often each camera may show it among 1, 2, ... fish; and its fish."""
        dice, slack = self._geometry.dice, self._limits.colour_slack
        kinds = list(product(range(len(self._problem.positions)), range(1, dice + 1)))
        bands = _open_bands(len(kinds) + 1, len(self._colours) + 1)
        for (column, colour), (row, (camera, fish)) in product(enumerate(self._colours, 1), enumerate(kinds)):
            rolls = [roll for roll in self._columns if len(roll) == fish and colour in roll]
            wanted = [
                self._targets.answers[camera, roll] for roll in rolls for _ in range(roll.count(colour))
            ]
            bands.low[row, column] = sum(low for low, _ in wanted)
            if len(rolls) == self._mixes(fish - 1):
                bands.high[row, column] = sum(high for _, high in wanted)
        bands.low[-1, 1:] = fewest = max(0, self._fish // len(self._colours) - slack // 2)
        bands.high[-1, 1:] = fewest + slack
        return bands

    def _mixes(self, fish: int) -> int:
        """How many mixes of colours so many fish can have."""
        return math.comb(len(self._colours) + fish - 1, fish)


def _open_bands(rows: int, columns: int) -> Bands:
    return Bands(*(np.full((rows, columns), value, np.float32) for value in (0, ANY_NUMBER, 0)))


def _geometry(problem: Problem, ruled: Sequence[Sequence[Cells]], rolls: Sequence[str]) -> Geometry:
    families, size, rules = [*problem.positions, *ruled], len(problem.blank), problem.rules
    family = np.array([number for number, members in enumerate(families) for _ in members], np.int32)
    positions = [cells for members in families for cells in members]
    covers = np.zeros((len(positions), size), np.bool_)
    for position, cells in enumerate(positions):
        covers[position, cells] = True
    fit_together = np.zeros((len(problem.positions), size, size), np.float32)
    for camera, members in enumerate(map(np.array, problem.positions)):
        fit_together[camera, members[:, :, None], members[:, None, :]] = 1
        np.fill_diagonal(fit_together[camera], 0)

    dice, colours = len(rules.dice), len(rules.colours)
    # Under `exact`, a digit counts each colour and a leading one all fish, so too many give too large a sum.
    code = [(dice + 1) ** n + (dice + 1) ** colours if rules.exact else 2**n for n in range(colours)]
    roll_of: Ints = np.full((dice if rules.exact else 2) * code[-1] + 2, len(rolls), np.int32)
    for column, roll in enumerate(rolls):
        roll_of[sum(code[rules.colours.index(letter)] for letter in roll)] = column
    cells_of, over, codes = _listed(covers), _listed(covers.T), np.array([0, *code], np.int32)
    return Geometry(family, *cells_of, *over, fit_together, codes, roll_of, dice, rules.exact)


def _listed(marked: np.ndarray) -> tuple[Ints, Ints]:
    """For each row: its marked columns, followed by padding; and how many they are."""
    lengths = marked.sum(axis=1, dtype=np.int32)
    return np.argsort(~marked, axis=1, kind="stable")[:, : lengths.max()].astype(np.int32, "C"), lengths
