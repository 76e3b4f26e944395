"""A board's *variants*: the board mirrored, and with its colours exchanged.

They all keep the rules within a board and have the same effort, but their answers lie elsewhere. That is the
freedom with which a table is kept from peeking, and its chances are evened out. A standard board has 4
mirrorings and 120 exchanges, so all 480 variants are judged at once, as arrays.
"""

import math
import random
from collections.abc import Collection, Sequence
from copy import copy
from functools import cached_property
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from fotogen.games.aquarium import race
from fotogen.games.aquarium.race import Floats
from fotogen.games.aquarium.rules import Cells
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.fairness import Need
from fotogen.games.aquarium.solve.problem import Problem

Indices = NDArray[np.intp]
# All exchanges of six colours; of more, a sample. A board's variants use only the first so many.
_MOST_EXCHANGES, _MOST_FOR_VARIANTS = 720, 120


class Symmetries:
    """A layout's mirrorings and its exchanges within sets of colours. The first of each does nothing."""

    def __init__(self, problem: Problem, colour_sets: Sequence[str]) -> None:
        self.problem, self.rolls = problem, {roll: index for index, roll in enumerate(problem.rules.throws)}
        self.exchanges = [str.maketrans("".join(colour_sets), order) for order in _orders(colour_sets)]
        shown_by = problem.rules.shown_by
        # By exchange and roll: the roll that it becomes, and the roll that it was.
        self.becomes = np.array(
            [[self.rolls[shown_by(r.translate(each))] for r in self.rolls] for each in self.exchanges]
        )
        self.was = self.becomes.argsort(axis=1)
        # By mirroring and position: where the position ends up.
        ends = [np.argsort(way).tolist() for way in problem.mirrorings]
        positions = [at for each in problem.positions for at in each]
        self.moves = [{at: tuple(sorted(end[cell] for cell in at)) for at in positions} for end in ends]
        # By mirroring and habit: the habit that sees the board itself as this one sees its mirror image.
        times = race.cell_times(problem.columns, problem.rows, problem.rocks)
        mirrored = ([[each[cell] for cell in way] for each in times] for way in problem.mirrorings)
        self.habits = np.array([[0, *(1 + others.index(each) for each in times)] for others in mirrored])

    def applied(self, board: Candidate, mirroring: int, exchange: int) -> Candidate:
        """Without measuring it again."""
        variant, rolls, move = copy(board), list(self.rolls), self.moves[mirroring]
        cells = "".join([board.cells[cell] for cell in self.problem.mirrorings[mirroring]])
        variant.is_fixed = board.is_fixed and not (mirroring or exchange)
        variant.cells, was = cells.translate(self.exchanges[exchange]), self.was[exchange].tolist()
        variant.answers = {
            (camera, roll): [move[at] for at in board.answers[camera, rolls[was[self.rolls[roll]]]]]
            for camera, roll in board.answers
        }
        variant.full_answers = {
            (need, at) for need in self.problem.full_needs for at in variant.answers[need]
        }
        variant.strengths = board.strengths[:, self.habits[mirroring]][..., was]
        return variant


class Variants:
    """They are numbered by mirroring and then by exchange, so number 0 is the board as it is."""

    def __init__(self, symmetries: Symmetries, board: Candidate) -> None:
        self._symmetries, self._board = symmetries, board
        self.exchanges = min(len(symmetries.exchanges), _MOST_FOR_VARIANTS)
        self.count = len(symmetries.moves) * self.exchanges

    def __getitem__(self, number: int) -> Candidate:
        return self._symmetries.applied(self._board, *divmod(int(number), self.exchanges))

    @cached_property
    def strengths(self) -> NDArray[np.float32]:
        """By variant, then camera and habit together, and then roll."""
        own, was = self._board.strengths.astype(np.float32), self._symmetries.was[: self.exchanges]
        each = own[:, self._symmetries.habits][..., was].transpose(1, 3, 0, 2, 4)
        return np.ascontiguousarray(each).reshape(self.count, -1, own.shape[-1])

    def clashes(self, taken: Collection[tuple[Need, Cells]]) -> Floats:
        """For each variant: how many of its answers are in taken places."""
        rolls, taken_at = self._symmetries.rolls, dict[tuple[int, Cells], list[int]]()
        for (camera, roll), at in taken:
            taken_at.setdefault((camera, at), []).append(rolls[roll])
        # By mirroring, a roll of the board, and a roll that it might become.
        counts = np.zeros((len(self._symmetries.moves), len(rolls), len(rolls)))
        for mirroring, own, place in self._places:
            for other in taken_at.get(place, ()):
                counts[mirroring, own, other] += 1
        becomes = self._symmetries.becomes[: self.exchanges]
        total: Floats = counts[:, np.arange(len(rolls)), becomes].sum(axis=2)
        return total.ravel()

    @cached_property
    def _places(self) -> list[tuple[int, int, tuple[int, Cells]]]:
        return [
            (mirroring, self._symmetries.rolls[roll], (camera, move[at]))
            for mirroring, move in enumerate(self._symmetries.moves)
            for (camera, roll), at in self._board.full_answers
        ]


def _orders(colour_sets: Sequence[str]) -> list[str]:
    """Each set's colours in other orders. The rotations come first, since they make good twins."""
    chance, longest = random.Random(0), max(map(len, colour_sets), default=1)
    rotations = [
        "".join(each[n % len(each) :] + each[: n % len(each)] for each in colour_sets) for n in range(longest)
    ]
    if math.prod(math.factorial(len(group)) for group in colour_sets) <= _MOST_EXCHANGES:
        others = ["".join(map("".join, each)) for each in product(*map(permutations, colour_sets))]
        chance.shuffle(others)
    else:
        others = [
            "".join(c for each in colour_sets for c in chance.sample(each, len(each)))
            for _ in range(_MOST_EXCHANGES)
        ]
    return list(dict.fromkeys([*rotations, *others]))
