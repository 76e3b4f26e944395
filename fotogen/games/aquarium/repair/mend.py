"""Making a design's boards playable, within a time limit, and saying how good each repair is."""

import math
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, NoDesignError, NotFoundError
from fotogen.core.seeds import Seed
from fotogen.core.words import counted
from fotogen.games.aquarium.check import Measured, measure_boards
from fotogen.games.aquarium.repair.canvas import Canvas
from fotogen.games.aquarium.repair.search import Improver, OutOfTimeError, Prover
from fotogen.games.aquarium.rules import OPEN, ROCK, Rules, rocks_in
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.solve.explain import why_unplayable
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.mending import CellChange, Repair, RepairRequest, locked_cells, tally

_FIRST_STEPS = 300
# Ruling out one more change takes about this many times as long as the last.
_GROWTH = 8
# However many boards wait, one gets this long to become playable: better to mend some than to fail at all.
_SHORTEST_TURN = 1.0


class BoardRepair:
    """One board's search, in turns. Its best repair shrinks, and its bound grows, until they meet."""

    def __init__(self, measured: Measured, rules: Rules, locked: Collection[int]) -> None:
        board = measured.board
        self.index, self.name, self._cells, self._locked = measured.index, measured.name, board.cells, locked
        self._problem = Problem(rules, board.columns, board.rows, rocks_in(board.cells))
        for reason in why_unplayable(self._problem):
            raise ImpossibleError(f"{self.name} cannot be mended: {reason}")
        self.improver = Improver(Canvas(self._problem, board.cells), locked)
        # No repair has fewer changes than this.
        self.bound, self._last_proof = 1, 0.0

    def find_any(self, deadline: float) -> None:
        """Where local search finds nothing, CP-SAT finds some playable board or proves that there is none."""
        with suppress(OutOfTimeError):
            self.improver.run(_FIRST_STEPS, len(self._cells), deadline)
        if self.improver.best is None and (seconds := deadline - time.monotonic()) > 0:
            from fotogen.games.aquarium.solve.proofs import BoardModel

            sketch = "".join(c if n in self._locked or c == ROCK else OPEN for n, c in enumerate(self._cells))
            (model := BoardModel(self._problem, sketch)).playable()
            subject = f"with its locked cells, {self.name}" if self._locked else f"at its size, {self.name}"
            if cells := model.solve(subject, Seed((self._cells,)), math.inf, seconds / 2):
                self.improver.restart_from(cells)

    def improve(self, deadline: float) -> None:
        improver, steps = self.improver, _FIRST_STEPS
        with suppress(OutOfTimeError):
            while self.bound < improver.size:
                improver.run(steps, self.bound, deadline)
                began = time.monotonic()
                if self.bound < improver.size and began + _GROWTH * self._last_proof < deadline:
                    prover = Prover(Canvas(self._problem, self._cells), self._locked, deadline)
                    if found := prover.repair_within(self.bound):
                        improver.restart_from(found)
                        return
                    self.bound, self._last_proof = self.bound + 1, time.monotonic() - began
                    steps = max(_FIRST_STEPS, prover.nodes // 50)

    def failure(self, seconds: float) -> NoDesignError:
        return NotFoundError(
            f"no repair of {self.name} in {seconds:.3g} s; it needs at least "
            f"{counted(self.bound, 'change')}. Allow more --seconds, or lock fewer cells."
        )


def mend(design: AquariumDesign, request: RepairRequest) -> Repair:
    """First every board gets some repair. Then the time goes round those that are not proven least."""
    rules, locked = design.rules(), locked_cells([board.grid for board in design.boards], "board", request)
    broken = [each for each in measure_boards(design) if any(view.missing for view in each.views)]
    end = time.monotonic() + request.seconds
    repairs: list[BoardRepair] = []
    failures: list[NoDesignError] = []
    for done, each in enumerate(broken):
        progress.step("boards made playable", len(repairs), len(broken))
        if time.monotonic() > end:
            failures.append(NotFoundError(f"no time was left for {each.name}. Allow more --seconds."))
            continue
        try:
            repair = BoardRepair(each, rules, locked[each.index])
            repair.find_any(min(end, max(_turn(end, len(broken) - done), time.monotonic() + _SHORTEST_TURN)))
            repairs.append(repair)
        except ImpossibleError as proof:
            failures.append(proof)
    while time.monotonic() < end and (
        unproven := [each for each in repairs if each.bound < each.improver.size]
    ):
        for done, repair in enumerate(unproven):
            progress.step(f"looking for fewer changes (up to {max(0, end - time.monotonic()):.0f} s)")
            repair.improve(_turn(end, len(unproven) - done))

    failures += [repair.failure(request.seconds) for repair in repairs if not repair.improver.best]
    mended = {repair.index: best for repair in repairs if (best := repair.improver.best)}
    if failures and not mended:
        raise failures[0]
    lines = []
    for repair in (repair for repair in repairs if repair.index in mended):
        lines.append(f"{repair.name}: {tally(repair.improver.size, repair.bound)}")
        lines += described(design, changes_to(design, {repair.index: mended[repair.index]}), request)
    proven = not failures and all(repair.improver.size <= repair.bound for repair in repairs)
    return Repair(changes_to(design, mended), lines, proven, list(map(str, failures)))


def _turn(end: float, waiting: int) -> float:
    """The deadline that shares the time left equally."""
    return (now := time.monotonic()) + (end - now) / waiting


def changes_to(design: AquariumDesign, mended: Mapping[int, str]) -> list[CellChange]:
    """From the new cells of some boards, by index."""
    return [
        CellChange(index, *divmod(cell, design.boards[index].columns), new)
        for index, cells in mended.items()
        for cell, (old, new) in enumerate(zip(design.boards[index].cells, cells, strict=True))
        if old != new
    ]


def described(
    design: AquariumDesign, changes: Collection[CellChange], request: RepairRequest
) -> Iterator[str]:
    names = design.rules().names
    for each in changes:
        old = design.boards[each.grid].grid[each.row][each.column]
        yield f"  {request.cell_name(each.grid, each.row, each.column)}: {names[old]} to {names[each.letter]}"
