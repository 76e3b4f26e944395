"""The solver's search for one board, but staying near one that is given: a sketch, or a board to mend."""

from collections.abc import Collection, Iterable

import numpy as np

from fotogen.core.progress import stop_if_cancelled
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER, Roll, count_fish
from fotogen.games.aquarium.solve.boards import BoardSearch
from fotogen.games.aquarium.solve.fairness import Band, Cells
from fotogen.games.aquarium.solve.kernels import Bands, Geometry, Ints
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.targets import Targets
from fotogen.solving.compiled import compiled, subroutine

# About a twentieth of a second.
_STEPS = 150_000
# What a changed cell costs, where missing a band by one costs 1. It runs cold, so as not to wander.
_PULL, _TEMPERATURE = 1.0, 0.35
# A fault that stays gains weight until it outweighs the pull.
_REWEIGH_EVERY, _WEIGHT_GAIN, _WEIGHT_DECAY = 200, 0.3, 0.99
_ANYTHING = -1


def distance(given: str, cells: str) -> int:
    return sum(old not in (OPEN, new) for old, new in zip(given, cells, strict=True))


class NearbySearch(BoardSearch):
    """`taken` lists where a camera, by its index, must not show a roll."""

    def __init__(
        self,
        problem: Problem,
        given: str,
        locked: Collection[int],
        targets: Targets,
        taken: Iterable[tuple[int, Roll, Cells]],
        seed: Seed,
    ) -> None:
        super().__init__(problem, given, count_fish(given), targets, seed)
        self._board = self._numbered(given)
        self._given = np.where(np.array(list(given)) == OPEN, _ANYTHING, self._board).astype(np.int32)
        self._free = [cell for cell, letter in enumerate(given) if letter != ROCK and cell not in locked]
        positions = [(camera, cells) for camera, each in enumerate(problem.positions) for cells in each]
        row_of = {position: row for row, position in enumerate(positions)}
        self._taken = np.zeros((len(self._geometry.group), self._answers.low.shape[1]), np.int32)
        for camera, roll, cells in taken:
            if (camera, cells) in row_of:
                self._taken[row_of[camera, cells], self._columns.index(roll)] = 1

    def steer(self, camera: int, pairs: Band) -> None:
        self._answers.low[camera, -1], self._answers.high[camera, -1] = pairs

    def next_board(self, most_changes: int) -> str | None:
        """One short spell of search. The next goes on from where this one stops."""
        stop_if_cancelled()
        limits = most_changes, self._limits.colour_gap
        movable, seed = np.array(self._free, np.int32), self._random.getrandbits(32)
        if not _approach(
            self._board, self._given, movable, self._geometry, self._answers, self._taken, *limits, seed
        ):
            return None
        cells = list(self._sketch)
        for cell in self._free:
            cells[cell] = (WATER + self._colours)[self._board[cell]]
        return "".join(cells)


@subroutine
def _gap(fish: Ints) -> int:
    """Between the commonest colour and the rarest. The first entry counts water."""
    fewest, most = fish[1], fish[1]
    for colour in range(2, len(fish)):
        fewest, most = min(fewest, fish[colour]), max(most, fish[colour])
    return int(most - fewest)


@compiled
def _approach(
    board: Ints,
    given: Ints,
    movable: Ints,
    geometry: Geometry,
    answers: Bands,
    taken: Ints,
    most_changes: int,
    colour_gap: int,
    seed: int,
) -> bool:
    """Anneal by changing one or two cells, to another board that is within all bands."""
    group, cells, area, over, cover, fit_together, code, roll_of, _, exact = geometry
    np.random.seed(seed)
    width, first = answers.low.shape[1], answers.low.size
    # Three more tallies follow the answers: changed cells, answers in taken places, and the colours' gap.
    low, high, usual = (
        np.zeros(first + 3, np.float32),
        np.zeros(first + 3, np.float32),
        np.ones(first + 3, np.float32),
    )
    for k in range(first):
        low[k], high[k], usual[k] = answers.low.flat[k], answers.high.flat[k], answers.weight.flat[k]
    high[first], high[first + 2] = most_changes, colour_gap
    weight, tally, fish = usual.copy(), np.zeros(first + 3, np.int32), np.zeros(len(code), np.int32)
    shown, wanted = np.zeros(len(group), np.int32), board.copy()

    def put(cell: int, letter: int) -> None:
        old, board[cell] = board[cell], letter
        fish[old] -= 1
        fish[letter] += 1
        if given[cell] != _ANYTHING:
            tally[first] += int(letter != given[cell]) - int(old != given[cell])
        sign = int(letter > 0) - int(old > 0)
        for camera in range(len(fit_together) if sign else 0):
            partners = np.float32(0)
            for other in range(len(board)):
                partners += fit_together[camera, cell, other] * np.float32(board[other] > 0)
            tally[(camera + 1) * width - 1] += sign * int(partners)
        for index in range(cover[cell]):
            p, content = over[cell, index], 0
            for member in range(area[p]):
                content = (
                    content + code[board[cells[p, member]]]
                    if exact
                    else content | code[board[cells[p, member]]]
                )
            before, shown[p] = shown[p], roll_of[min(content, len(roll_of) - 1)]
            tally[group[p] * width + before] -= 1
            tally[group[p] * width + shown[p]] += 1
            tally[first + 1] += taken[p, shown[p]] - taken[p, before]

    def faults() -> np.float32:
        tally[first + 2] = _gap(fish)
        cost = np.float32(0)
        for k in range(len(tally)):
            cost += weight[k] * max(
                low[k] - np.float32(tally[k]), np.float32(tally[k]) - high[k], np.float32(0)
            )
        return cost

    for p in range(len(group)):
        tally[group[p] * width] += 1
    for cell in range(len(board)):
        board[cell] = 0
        tally[first] += given[cell] > 0
    for cell in range(len(board)):
        put(cell, wanted[cell])
    cost = 0.0
    for step in range(_STEPS if len(movable) else 0):
        if step % _REWEIGH_EVERY == 0:
            faults()
            for k in range(len(tally)):
                missed = not low[k] <= tally[k] <= high[k]
                weight[k] = usual[k] * (1 + _WEIGHT_GAIN * missed) + (weight[k] - usual[k]) * _WEIGHT_DECAY
            cost = float(faults()) + _PULL * tally[first]
        a, b = (
            movable[int(np.random.random() * len(movable))],
            movable[int(np.random.random() * len(movable))],
        )
        old_a, old_b, swapping = board[a], board[b], np.random.random() < 0.5
        new_a = old_b if swapping else int(np.random.random() * len(code))
        if new_a == old_a:
            continue
        put(a, new_a)
        if swapping:
            put(b, old_a)
        left = float(faults())
        if left == 0:
            return True
        if left + _PULL * tally[first] - cost < -_TEMPERATURE * np.log(np.random.random()):
            cost = left + _PULL * tally[first]
            continue
        if swapping:
            put(b, old_b)
        put(a, old_a)
    return False
