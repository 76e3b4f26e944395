"""A complete search for the least repair. It tries 1 change, then 2, and so on, so each failure is a proof.

It does not try every set of changes. Any repair must mend each breach, so it picks one breach and branches on
the ways to mend that. Say no place shows red+blue, and 2 changes are left:

    R .      R Y      . .
    . Y      . .      . .
    1 change 1 change 2 changes     to make this window show red+blue

Each branch makes its changes, freezes the window so that nothing later undoes them, and goes on with the
changes that are left. A roll that no window can show within them ends the branch. The breach with the fewest
branches is taken first, which keeps the tree narrow. It ends because every branch uses up a change.

A box is searched in two stages. The changes that each board needs by itself add up to a bound, and are cheap
to find. Only then does the search branch on the breaches between boards, which the checker reports.
"""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product

from fotogen.core.progress import stop_if_cancelled
from fotogen.games.aquarium.repair.canvas import Canvas, Change
from fotogen.games.aquarium.rules import WATER
from fotogen.games.aquarium.solve.problem import Problem

# A search that may make one more change takes about this many times as long.
GROWTH = 8
# The cells of some boards, by their index in the design.
Boards = Mapping[int, str]
# Changes to a board, and the cells that no later change may touch.
Branch = tuple[Sequence[Change], Iterable[int]]


class OutOfTimeError(Exception):
    pass


def check_time(deadline: float) -> None:
    stop_if_cancelled()
    if time.monotonic() > deadline:
        raise OutOfTimeError


class BoardProver:
    """For the rules within one board."""

    def __init__(self, problem: Problem, cells: str, locked: Collection[int]) -> None:
        self._problem = problem
        self._canvas = Canvas(problem, cells)
        self._frozen = problem.rocks.union(locked)
        self.unlocked = len(cells) - len(self._frozen)

    @property
    def cells(self) -> str:
        return "".join(self._canvas.cells)

    def repair_within(self, left: int, deadline: float) -> str | None:
        """None is a proof that it takes more changes."""
        if (branches := self.branches(left)) is None:
            return self.cells
        for branch in branches:
            with self.trying(branch, deadline):
                if found := self.repair_within(left - len(branch[0]), deadline):
                    return found
        return None

    def branches(self, left: int) -> Iterable[Branch] | None:
        """Every way to start on one breach, within so many changes. None if the board has no breach."""
        canvas = self._canvas
        if missing := canvas.missing():
            sizes = {}
            for need in missing if left else ():
                sizes[need] = sum([GROWTH ** (left - cost) for cost in canvas.costs(need) if cost <= left])
                if not sizes[need]:
                    return ()
            remedies = canvas.remedies(min(sizes, key=sizes.__getitem__), left, self._frozen) if left else ()
            return sorted(((changes, canvas.windows[n]) for n, changes in remedies), key=lambda b: len(b[0]))
        for rule in reversed(self._problem.board_rules):
            if (cells := rule.cells_to_change(canvas)) is not None:
                return self.single_changes(cells) if left else ()
        return None

    def single_changes(self, cells: Iterable[int] | None = None) -> list[Branch]:
        board = self._canvas.cells
        options = product(range(len(board)) if cells is None else cells, WATER + self._problem.rules.colours)
        allowed = ((cell, new) for cell, new in options if cell not in self._frozen and new != board[cell])
        return [([(cell, new)], [cell]) for cell, new in allowed]

    @contextmanager
    def trying(self, branch: Branch, deadline: float) -> Iterator[None]:
        check_time(deadline)
        frozen, undo = self._frozen, self._canvas.apply(branch[0])
        self._frozen = frozen.union(branch[1])
        try:
            yield
        finally:
            self._canvas.apply(undo)
            self._frozen = frozen


class Prover:
    """`breaches` gives, for each breach between some boards, the boards of which one must change."""

    def __init__(
        self, boards: Mapping[int, BoardProver], breaches: Callable[[Boards], Sequence[Sequence[int]]]
    ) -> None:
        self._boards, self._breaches = boards, breaches
        # For each board that breaks a rule by itself: the changes that it takes at least.
        self._owed = {index: 1 for index, board in boards.items() if board.branches(0) is not None}
        # A least repair of each such board, as far as they are known.
        self.mended_alone: dict[int, str] = {}
        # No repair has fewer changes than this. None once every number is ruled out.
        self.bound: int | None = max(1, len(self._owed))

    def advance(self, deadline: float) -> Boards | None:
        """Either a repair with as many changes as the bound, which is then least, or a higher bound."""
        assert self.bound is not None
        while waiting := self._owed.keys() - self.mended_alone.keys():
            index = min(sorted(waiting), key=self._owed.__getitem__)
            if not (cells := self._boards[index].repair_within(self._owed[index], deadline)):
                self._owed[index] += 1
                break
            self.mended_alone[index] = cells
        else:
            if not self._breaches(boards := {**self._cells(), **self.mended_alone}):
                return boards
            if found := self._repair_within(self.bound, self._owed, deadline):
                return found
        self.bound = self.bound + 1 if self.bound < sum(b.unlocked for b in self._boards.values()) else None
        return None

    def _repair_within(self, left: int, owed: Mapping[int, int], deadline: float) -> Boards | None:
        if (spare := left - sum(owed.values())) < 0:
            return None
        if owed:
            index = min(owed)
            branches = [(index, each) for each in self._boards[index].branches(owed[index] + spare) or ()]
        elif not (breaches := self._breaches(self._cells())):
            return self._cells()
        else:
            # A last change must mend all breaches at once, so it lies on a board that is part of them all.
            in_all = sorted(set(breaches[0]).intersection(*breaches))
            suspects = in_all if left == 1 else min(breaches, key=len)
            branches = [(n, each) for n in suspects if left for each in self._boards[n].single_changes()]
            if left > 1:
                branches.sort(key=lambda each: self._outlook(each[0], each[1], deadline))
        for index, branch in branches:
            with self._boards[index].trying(branch, deadline):
                still_owed = {other: number for other, number in owed.items() if other != index}
                if self._boards[index].branches(0) is not None:
                    still_owed[index] = max(1, owed.get(index, 0) - len(branch[0]))
                if found := self._repair_within(left - len(branch[0]), still_owed, deadline):
                    return found
        return None

    def _outlook(self, index: int, branch: Branch, deadline: float) -> tuple[bool, int]:
        """A change that breaks no rule within its board, and leaves few breaches, is tried first."""
        with self._boards[index].trying(branch, deadline):
            is_broken = self._boards[index].branches(0) is not None
            return is_broken, 0 if is_broken else len(self._breaches(self._cells()))

    def _cells(self) -> Boards:
        return {index: board.cells for index, board in self._boards.items()}
