"""A fair box near a given one, by refitting one board at a time to the others. It proves nothing."""

import math
import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from statistics import fmean

from fotogen.core.seeds import Seed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.check import Measured
from fotogen.games.aquarium.repair.judge import Judge
from fotogen.games.aquarium.repair.nearby import NearbySearch, distance
from fotogen.games.aquarium.rules import Roll
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.fairness import ANY_NUMBER, Cells
from fotogen.games.aquarium.solve.targets import Targets

# Spells of search for one board: before its first fit is given up, and for each try at fewer changes.
_FITTING_SPELLS, _IMPROVING_SPELLS = 60, 6
# As many as five colours have exchanges of two or three.
_PLAIN_TRIES = 32
Boards = Mapping[int, Measured]


class Refitter:
    def __init__(self, judge: Judge, locked: Sequence[Collection[int]], starts: Mapping[int, str]) -> None:
        """`starts` has the cells of boards that are already mended as far as the rules within them go."""
        self._starts = [
            judge.measure(e.index, starts[e.index]) if e.index in starts else e for e in judge.given
        ]
        self._judge, self._locked, self._design = judge, locked, judge.design
        self._seed, self._tries = Seed(tuple(board.cells for board in judge.design.boards)), 0
        # The boards that are fair with each other. The box is fair once it has them all.
        self._fitted: dict[int, Measured] = {}

    @property
    def best(self) -> dict[int, str] | None:
        complete = len(self._fitted) == len(self._design.boards)
        return {index: each.board.cells for index, each in sorted(self._fitted.items())} if complete else None

    def fit_all(self, deadline: float) -> None:
        """Keep as many boards as go together, and fit the others to them. Each new try keeps fewer."""
        misfits: list[int] = []
        while self.best is None and time.monotonic() < deadline:
            self._fitted = self._harmonious(misfits)
            waiting = [index for index in range(len(self._design.boards)) if index not in self._fitted]
            for index in sorted(waiting, key=lambda index: (index not in misfits, -len(self._locked[index]))):
                if not self._refit(index, _FITTING_SPELLS, deadline):
                    misfits.append(index)
                    break

    def improve(self, deadline: float) -> None:
        for index, each in list(self._fitted.items()):
            if each.board != self._design.boards[index]:
                self._refit(index, _IMPROVING_SPELLS, deadline)

    def _harmonious(self, misfits: Sequence[int]) -> dict[int, Measured]:
        """Boards that would not fit go first from now on, so their rivals give way unless they are locked."""
        given, boards = self._starts, self._design.boards
        sides = {boards[index].side for index in misfits}
        kept = {
            each.index: each for each in given if each.board.side not in sides or self._is_locked(each.index)
        }
        while blame := Counter(index for indices in self._judge.breaches(kept) for index in indices):
            del kept[max(blame, key=lambda index: (not self._is_locked(index), blame[index], index))]
        return kept

    def _is_locked(self, index: int) -> bool:
        return len(self._locked[index]) == len(self._design.boards[index].cells)

    def _refit(self, index: int, spells: int, deadline: float) -> bool:
        """Give the board the fewest changes that are found to make it fair with the other fitted ones."""
        judge, given, self._tries = self._judge, self._design.boards[index].cells, self._tries + 1
        others = {other: each for other, each in self._fitted.items() if other != index}
        for plain in self._plain_tries(index):
            if not judge.breaches({**others, index: (measured := judge.measure(index, plain))}):
                self._fitted[index], spells = measured, _IMPROVING_SPELLS * (plain != given)
                break
        problem, taken = judge.problem(index), self._taken(index, others)
        targets = self._targets(index, others)
        search = NearbySearch(
            problem, given, self._locked[index], targets, taken, self._seed.child(self._tries)
        )
        while spells > 0 and time.monotonic() < deadline:
            fitted = self._fitted.get(index)
            cells = search.next_board(distance(given, fitted.board.cells) - 1 if fitted else len(given))
            spells -= 1
            if cells is None:
                continue
            measured = judge.measure(index, cells)
            if not judge.breaches({**others, index: measured}):
                self._fitted[index], spells = measured, min(spells + 1, _IMPROVING_SPELLS)
            elif not any(view.missing for view in measured.views):
                board = Candidate(problem, cells)
                for camera, (pairs, effort) in enumerate(zip(board.pairs, board.efforts, strict=True)):
                    low, high = self._effort_band(index, others, camera)
                    if effort < low:
                        search.steer(camera, (math.ceil(pairs * low / effort), ANY_NUMBER))
                    elif effort > high:
                        search.steer(camera, (0, math.floor(pairs * high / effort)))
        return index in self._fitted

    def _plain_tries(self, index: int) -> list[str]:
        """The board as it was, and with colours exchanged: that moves its answers, and keeps its effort."""
        given, start, colours = (
            self._design.boards[index].cells,
            self._starts[index].board.cells,
            self._judge.rules.colours,
        )
        exchanges = [
            "".join(group)
            for size in (2, 3)
            for group in permutations(colours, size)
            if group[0] == min(group)
        ]
        tries = [
            given,
            start,
            *(start.translate(str.maketrans(group, group[1:] + group[0])) for group in exchanges),
        ]
        most = distance(given, self._fitted[index].board.cells) if index in self._fitted else math.inf
        allowed = [
            c
            for c in tries
            if distance(given, c) < most and all(c[n] == given[n] for n in self._locked[index])
        ]
        return sorted(allowed, key=lambda cells: distance(given, cells))[:_PLAIN_TRIES]

    def _peers(self, side: str | None, boards: Boards) -> list[Measured]:
        return [each for each in boards.values() if each.board.side == side]

    def _targets(self, index: int, others: Boards) -> Targets:
        """All that equal chances allow. A level's first board gets even counts, which others can match."""
        problem, side = self._judge.problem(index), self._design.boards[index].side
        free, slack = Targets.free(problem), problem.fairness.equal_chances
        peers, level = (
            self._peers(side, others),
            [each for each in self._starts if each.board.side == side],
        )
        answers = dict(free.answers)
        for camera, roll in problem.needs:
            if free.answers[camera, roll] == (1, 1) or len(level) == 1:
                continue
            if counts := [len(each.views[camera].answers[roll]) for each in peers]:
                answers[camera, roll] = (max(1, max(counts) - slack), min(counts) + slack)
            else:
                alike = [other for other in problem.rules.throws if len(other) == len(roll)]
                usual = fmean(len(each.views[camera].answers[other]) for each in level for other in alike)
                answers[camera, roll] = (low := max(1, round(usual - slack / 2)), low + slack)
        return replace(free, answers=answers)

    def _taken(self, index: int, others: Boards) -> Iterator[tuple[int, Roll, Cells]]:
        for neighbour in (others[other] for other in self._judge.neighbours[index] if other in others):
            for camera, roll, position in check.full_answers(neighbour.views, self._judge.rules):
                yield camera, roll, position.cells

    def _effort_band(self, index: int, others: Boards, camera: int) -> tuple[float, float]:
        """What equal effort and the ladder leave to this board."""
        fairness, levels, side = (
            self._design.fairness,
            self._design.level_names(),
            self._design.boards[index].side,
        )

        def efforts(level: str | None) -> list[float]:
            return [float(effort) for effort, _ in check.efforts(self._peers(level, others), camera)]

        own = efforts(side)
        low, high = (
            max(own, default=0) / fairness.equal_effort,
            min(own, default=math.inf) * fairness.equal_effort,
        )
        rung = levels.index(side) if side and fairness.ladder else None
        if rung and (easier := efforts(levels[rung - 1])):
            low = max(low, fmean(easier) * fairness.ladder * (len(own) + 1) - sum(own))
        if rung is not None and levels[rung + 1 :] and (harder := efforts(levels[rung + 1])):
            high = min(high, fmean(harder) / fairness.ladder * (len(own) + 1) - sum(own))
        return low, high
