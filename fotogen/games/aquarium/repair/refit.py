"""A fair box near a given one, found by fitting one board at a time to the others. It proves nothing.

First it keeps as many boards as are fair together. Each of the others is then fitted in: the rules say what
answer counts, effort and places are left for it, and `NearbySearch` looks for a board within those limits
that differs from the given one in few cells. Exchanging two or three colours is tried first, since that cures
peeking and keeps the effort. The checker has the last word on every fit.

If a board finds no fit, the attempt starts again with that board first, so that its level adapts to it. Once
the box is whole, each further call refits the changed boards with fewer changes. Every call ends after a
fixed number of runs of the annealer.
"""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import permutations
from statistics import fmean

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.repair.judge import Judge
from fotogen.games.aquarium.repair.nearby import NearbySearch, distance
from fotogen.games.aquarium.repair.prover import Boards, check_time
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.fairness import ANY_NUMBER, Context, Limits

# Runs of the annealer for one board: before its first fit is given up, and for each try at fewer changes.
_FITTING_RUNS, _IMPROVING_RUNS = 60, 6
# Five colours have 30 exchanges of two or three.
_MOST_RECOLOURINGS = 32


class Refitter:
    def __init__(self, judge: Judge, locked: Sequence[Collection[int]], mended_alone: Boards) -> None:
        self._judge, self._locked, self._boards = judge, locked, judge.design.boards
        self._starts = [mended_alone.get(index, board.cells) for index, board in enumerate(self._boards)]
        self._seed, self._tries = Seed(tuple(board.cells for board in self._boards)), 0
        # The boards that are fair with each other, and those that once found no fit.
        self._fitted: dict[int, str] = {}
        self._misfits: list[int] = []

    @property
    def best(self) -> Boards | None:
        return dict(sorted(self._fitted.items())) if len(self._fitted) == len(self._boards) else None

    def improve(self, least: int, deadline: float) -> None:
        check_time(deadline)
        if best := self.best:
            for index in best:
                if best[index] != self._boards[index].cells:
                    self._refit(index, _IMPROVING_RUNS, deadline)
            return
        self._fitted = self._fair_subset()
        waiting = [index for index in range(len(self._boards)) if index not in self._fitted]
        for index in sorted(waiting, key=lambda n: (n not in self._misfits, -len(self._locked[n]))):
            self._refit(index, _FITTING_RUNS, deadline)
            if index not in self._fitted:
                self._misfits.append(index)
                return

    def _fair_subset(self) -> dict[int, str]:
        """Drops the board with most breaches until none has any. A misfit's level keeps only locked ones."""
        levels = {self._boards[index].side for index in self._misfits}
        is_locked = [len(own) == len(cells) for own, cells in zip(self._locked, self._starts, strict=True)]
        stays = [board.side not in levels or is_locked[n] for n, board in enumerate(self._boards)]
        kept = {n: cells for n, cells in enumerate(self._starts) if stays[n]}
        while blame := Counter(index for indices in self._judge.breaches(kept) for index in indices):
            del kept[max(blame, key=lambda index: (not is_locked[index], blame[index], index))]
        return kept

    def _refit(self, index: int, runs: int, deadline: float) -> None:
        """Give the board the fewest changes that are found to make it fair with the other fitted ones."""
        problem, given, self._tries = self._judge.problem(index), self._boards[index].cells, self._tries + 1
        if any(self._accept(index, cells) for cells in self._recolourings(index)):
            runs = _IMPROVING_RUNS * (self._fitted[index] != given)
        limits = self._limits(index)
        search = NearbySearch(problem, given, self._locked[index], limits, self._seed.child(self._tries))
        while runs > 0:
            check_time(deadline)
            runs -= 1
            if not (cells := search.next_board(self._most_changes(index))):
                continue
            if self._accept(index, cells):
                runs = min(runs + 1, _IMPROVING_RUNS)
                continue
            # The annealer cannot count effort, but it can count the pairs of fish, which effort follows.
            board = Candidate(problem, cells)
            # A locked fish of a colour that is not in play may spoil an answer, and leave no effort.
            if len(board.efforts) != len(limits.efforts):
                continue
            for camera, (low, high) in enumerate(limits.efforts):
                pairs, effort = board.pairs[camera], board.efforts[camera]
                if effort < low:
                    search.steer(camera, (math.ceil(pairs * low / effort), ANY_NUMBER))
                elif effort > high:
                    search.steer(camera, (0, math.floor(pairs * high / effort)))

    def _accept(self, index: int, cells: str) -> bool:
        if is_fair := not self._judge.breaches(self._fitted | {index: cells}):
            self._fitted[index] = cells
        return is_fair

    def _most_changes(self, index: int) -> int:
        """That would still be an improvement."""
        given = self._boards[index].cells
        return distance(given, self._fitted[index]) - 1 if index in self._fitted else len(given)

    def _recolourings(self, index: int) -> list[str]:
        """The board as it is, and with two or three colours exchanged; fewest changes first."""
        given, start, colours = self._boards[index].cells, self._starts[index], self._judge.rules.colours
        cycles = ["".join(c) for size in (2, 3) for c in permutations(colours, size) if c[0] == min(c)]
        tries = [given, start, *(start.translate(str.maketrans(each, each[1:] + each[0])) for each in cycles)]
        nearer = (cells for cells in tries if distance(given, cells) <= self._most_changes(index))
        allowed = [cells for cells in nearer if all(cells[n] == given[n] for n in self._locked[index])]
        return sorted(allowed, key=lambda cells: distance(given, cells))[:_MOST_RECOLOURINGS]

    def _limits(self, index: int) -> Limits:
        judge, side, levels = self._judge, self._boards[index].side, self._judge.design.level_names()
        others = {n: Candidate(judge.problem(n), cells) for n, cells in self._fitted.items() if n != index}

        def on_level(step: int) -> list[Candidate]:
            rung = levels.index(side) + step if side else -1
            wanted = [side] if not step else levels[rung : rung + 1] if rung >= 0 else []
            return [board for n, board in others.items() if self._boards[n].side in wanted]

        problem = judge.problem(index)
        neighbours = [others[n] for n in judge.neighbours[index] if n in others]
        limits = problem.limits(Context(on_level(0), on_level(-1), on_level(1), neighbours))
        level = [n for n, board in enumerate(self._boards) if board.side == side]
        if len(level) > 1 and not on_level(0):
            # A level's first board gets its level's mean answer counts, which the others can then match.
            seen = [views(self._starts[n], self._boards[n].columns, judge.rules) for n in level]
            width = problem.fairness.equal_chances
            for (camera, roll), (_, most) in limits.answers.items():
                alike = [other for other in judge.rules.throws if len(other) == len(roll)]
                usual = fmean(len(each[camera].answers[other]) for each in seen for other in alike)
                low = min(max(1, round(usual - width / 2)), most)
                limits.narrow_answers((camera, roll), low, low + width)
        return limits
