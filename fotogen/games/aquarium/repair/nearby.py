"""The annealer of `solve/kernels.py`, held near a given board: a sketch, or a board to mend.

When the solver anneals, any board within the bands will do. Here each cell that differs from the given board
costs something too, so the search strays no further than the bands force it to. It may also recolour a cell,
add a fish or take one away, since a given board may have the wrong numbers of them.

Say the given board lacks red+red, and the best repair so far has 3 changes. The caller asks for at most 2.
Turning a blue fish beside a red one red costs 1 for the change and saves 1 for the roll. If the roll stays
missing it gains weight, until that change, and whatever else it takes, is worth its cost. A run ends at the
first board within all bands, or after `_STEPS`.
"""

from collections.abc import Collection

import numpy as np

from fotogen.core.progress import stop_if_cancelled
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER, count_fish
from fotogen.games.aquarium.solve import kernels
from fotogen.games.aquarium.solve.boards import BoardSearch
from fotogen.games.aquarium.solve.fairness import ANY_NUMBER, Band, Limits
from fotogen.games.aquarium.solve.kernels import Schedule
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.targets import Targets

# About a twentieth of a second.
_STEPS = 150_000
# Colder than the solver's, so as not to wander; and a fault gains weight faster, to outweigh the changes.
_SCHEDULE = Schedule(
    temperature=0.35, change_cost=1.0, recolouring=0.5, reweigh_every=200, gain=0.3, decay=0.99
)


def distance(given: str, cells: str) -> int:
    return sum(old not in (OPEN, new) for old, new in zip(given, cells, strict=True))


class NearbySearch(BoardSearch):
    def __init__(
        self, problem: Problem, given: str, locked: Collection[int], limits: Limits, seed: Seed
    ) -> None:
        targets = Targets(limits.answers, [(0, ANY_NUMBER) for _ in problem.positions])
        super().__init__(problem, given, count_fish(given), targets, seed)
        self._board = self._numbered(given)
        self._given = np.where(np.array(list(given)) == OPEN, kernels.ANYTHING, self._board).astype(np.int32)
        # A fish of a colour that is not in play gets a number of its own, so that replacing it is a change.
        strays = [letter not in WATER + ROCK + OPEN + self._colours for letter in given]
        self._given[strays] = len(self._colours) + 1
        self._free = [cell for cell, letter in enumerate(given) if letter != ROCK and cell not in locked]
        positions = [(camera, cells) for camera, each in enumerate(problem.positions) for cells in each]
        for (camera, roll), cells in limits.taken:
            if (camera, cells) in positions:
                self._taken[positions.index((camera, cells)), self._columns.index(roll)] = 1
        self._answers.high[-1, kernels.COLOUR_SLACK] = limits.colour_slack

    def steer(self, camera: int, pairs: Band) -> None:
        self._answers.low[camera, -1], self._answers.high[camera, -1] = pairs

    def next_board(self, most_changes: int) -> str | None:
        """One run. The next goes on from where this one stops."""
        stop_if_cancelled()
        self._answers.high[-1, kernels.CHANGES] = most_changes
        if not self._anneal(self._board, np.array(self._free, np.int32), _SCHEDULE, _STEPS):
            return None
        cells = list(self._sketch)
        for cell in self._free:
            cells[cell] = (WATER + self._colours)[self._board[cell]]
        return "".join(cells)
