"""The nearest fair box. A complete search rules out ever more changes, while refitting finds ever fewer."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import product

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, NotFoundError
from fotogen.core.words import counted, listed
from fotogen.games.aquarium.repair.canvas import Canvas, Change
from fotogen.games.aquarium.repair.judge import Judge
from fotogen.games.aquarium.repair.mend import changes_to, described
from fotogen.games.aquarium.repair.search import OutOfTimeError
from fotogen.games.aquarium.rules import WATER, rocks_in
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.solve.explain import why_unplayable
from fotogen.games.mending import Repair, RepairRequest, locked_cells, tally

# The share of the time that proofs may take.
_PROVING_SHARE = 0.3
# A board's index, changes to it, and the cells that no later change may touch.
Branch = tuple[int, Sequence[Change], Iterable[int]]


class FairProver:
    """Any repair must mend each breach. So branch on the ways to mend one, the narrowest that is at hand."""

    def __init__(self, judge: Judge, locked: Sequence[Collection[int]], deadline: float) -> None:
        self._judge, self._deadline = judge, deadline
        self._problems = [judge.problem(each.index) for each in judge.given]
        self._canvases = [
            Canvas(problem, each.board.cells)
            for problem, each in zip(self._problems, judge.given, strict=True)
        ]
        self._fixed = [
            rocks_in(each.board.cells).union(own) for each, own in zip(judge.given, locked, strict=True)
        ]
        self._measured = {(each.index, each.board.cells): each for each in judge.given}
        # For each board that breaks a rule by itself: the changes that it takes at least.
        self._owed = {index: 1 for index in range(len(locked)) if self._ways_to_mend(index, 0) is not None}
        self._unlocked = sum(
            len(c.cells) - len(own) for c, own in zip(self._canvases, self._fixed, strict=True)
        )
        # No repair has fewer changes than this.
        self.bound = max(1, len(self._owed))
        # By index: a least mend of the rules within that board.
        self.mended_alone: dict[int, str] = {}

    def least_repair(self) -> dict[int, str] | None:
        """None if the time ran out. What each board owes by itself comes first, since that adds up."""
        with suppress(OutOfTimeError):
            while waiting := [index for index in self._owed if index not in self.mended_alone]:
                index = min(waiting, key=self._owed.__getitem__)
                if cells := self._mend_alone(index, self._owed[index]):
                    self.mended_alone[index] = cells
                else:
                    self._owed[index] += 1
                    self._grow_bound()
            while not (found := self._repair_within(self.bound)):
                self._grow_bound()
            return found
        return None

    def _grow_bound(self) -> None:
        self.bound += 1
        if self.bound > self._unlocked:
            raise ImpossibleError("no change of the cells that are not locked makes this box fair.")

    def _mend_alone(self, index: int, left: int) -> str | None:
        if (branches := self._ways_to_mend(index, left)) is None:
            return "".join(self._canvases[index].cells)
        for branch in branches if left else ():
            with self._trying(branch):
                if found := self._mend_alone(index, left - len(branch[1])):
                    return found
        return None

    def _repair_within(self, left: int) -> dict[int, str] | None:
        """A fair box with at most so many more changes. None is a proof that there is none."""
        if (spare := left - sum(self._owed.values())) < 0:
            return None
        if self._owed:
            index = min(self._owed)
            branches = self._ways_to_mend(index, self._owed[index] + spare) or ()
        elif not (breaches := self._breaches()):
            return {index: "".join(canvas.cells) for index, canvas in enumerate(self._canvases)}
        else:
            suspects = (
                sorted(set(breaches[0]).intersection(*breaches)) if left == 1 else min(breaches, key=len)
            )
            branches = [way for index in suspects if left for way in self._any_change(index)]
            if left > 1:
                branches.sort(key=self._promise)
        for branch in branches:
            with self._trying(branch):
                if found := self._repair_within(left - len(branch[1])):
                    return found
        return None

    @contextmanager
    def _trying(self, branch: Branch) -> Iterator[None]:
        progress.stop_if_cancelled()
        if time.monotonic() > self._deadline:
            raise OutOfTimeError
        index, changes, frozen = branch
        fixed, owed, undo = self._fixed[index], self._owed, self._canvases[index].apply(changes)
        self._fixed[index], self._owed = fixed.union(frozen), {n: owed[n] for n in owed if n != index}
        if self._ways_to_mend(index, 0) is not None:
            self._owed[index] = max(1, owed.get(index, 0) - len(changes))
        yield
        self._canvases[index].apply(undo)
        self._fixed[index], self._owed = fixed, owed

    def _promise(self, branch: Branch) -> tuple[bool, int]:
        """A change that breaks no rule within its board, and leaves few breaches, is tried first."""
        with self._trying(branch):
            return bool(self._owed), 0 if self._owed else len(self._breaches())

    def _breaches(self) -> list[tuple[int, ...]]:
        boards = list(enumerate("".join(canvas.cells) for canvas in self._canvases))
        self._measured = {key: self._measured.get(key) or self._judge.measure(*key) for key in boards}
        return self._judge.breaches({each.index: each for each in self._measured.values()})

    def _ways_to_mend(self, index: int, most: int) -> Iterable[Branch] | None:
        """For a rule that the board breaks by itself: every start of a mend. None if it breaks none."""
        canvas, problem = self._canvases[index], self._problems[index]
        if missing := canvas.missing():
            need = (
                min(missing, key=lambda need: sum(cost <= most for cost in canvas.costs(need)))
                if most
                else missing[0]
            )
            return (
                (index, changes, canvas.windows[window])
                for window, changes in canvas.remedies(need, most, self._fixed[index])
            )
        for rule in reversed(problem.board_rules):
            if (cells := rule.cells_to_change(canvas)) is not None:
                return self._any_change(index, cells)
        return None

    def _any_change(self, index: int, cells: Iterable[int] | None = None) -> Iterator[Branch]:
        board = self._canvases[index].cells
        for cell, letter in product(cells or range(len(board)), WATER + self._judge.rules.colours):
            if cell not in self._fixed[index] and letter != board[cell]:
                yield index, [(cell, letter)], [cell]


def mend_fairly(design: AquariumDesign, request: RepairRequest) -> Repair:
    judge, locked = Judge(design), locked_cells([board.grid for board in design.boards], "board", request)
    if not (breaches := judge.breaches(dict(enumerate(judge.given)))):
        return Repair([], [], proven=True)
    for each in judge.given:
        for reason in why_unplayable(judge.problem(each.index)):
            raise ImpossibleError(f"{each.name} cannot be mended: {reason}")
    for boards in breaches:
        if all(len(locked[index]) == len(design.boards[index].cells) for index in boards):
            raise ImpossibleError(
                f"a rule is broken by {listed(judge.given[n].name for n in boards)}, where all is locked."
            )

    end = time.monotonic() + request.seconds
    progress.step(f"looking for the least repair (up to {request.seconds * _PROVING_SHARE:.0f} s)")
    prover = FairProver(judge, locked, time.monotonic() + request.seconds * _PROVING_SHARE)
    best, bound = prover.least_repair(), prover.bound
    if best is None:
        from fotogen.games.aquarium.repair.refit import Refitter

        progress.step(f"fitting the boards to each other (up to {max(0, end - time.monotonic()):.0f} s)")
        (refitter := Refitter(judge, locked, prover.mended_alone)).fit_all(end)
        while (best := refitter.best) and len(changes_to(design, best)) > bound and time.monotonic() < end:
            refitter.improve(end)
    if best is None:
        raise NotFoundError(
            f"no fair repair in {request.seconds:.3g} s; it needs at least {counted(bound, 'change')}. "
            "Allow more --seconds, or lock fewer cells."
        )
    changes, lines = changes_to(design, best), []
    for index, number in Counter(change.grid for change in changes).items():
        lines.append(f"{judge.given[index].name}: {counted(number, 'change')}")
        lines += described(design, [change for change in changes if change.grid == index], request)
    return Repair(changes, [*lines, f"In all: {tally(len(changes), bound)}."], len(changes) <= bound)
