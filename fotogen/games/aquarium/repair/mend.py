"""Mending a design within a time limit, and saying how good the repair is.

Two searches close in on the least repair: a local search finds ever smaller ones, and the prover rules out
ever larger sizes. If they meet, the repair is proven least. To be made playable, each broken board is a
search of its own, and they share the time. To be made fair, the whole box is one.
"""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Protocol

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, NoDesignError
from fotogen.core.messages import say
from fotogen.core.words import counted, listed
from fotogen.games.aquarium.repair.improver import Improver
from fotogen.games.aquarium.repair.judge import Judge
from fotogen.games.aquarium.repair.prover import GROWTH, BoardProver, Boards, OutOfTimeError, Prover
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.solve.explain import why_unplayable
from fotogen.games.mending import CellChange, Nearest, Repair, RepairRequest, locked_cells, tally

# In seconds. However many boards wait, one gets this long: better to mend some than to fail at all.
_SHORTEST_TURN = 1.0
# Refitting takes about a second to load, so it waits until a proof has taken this long.
_SLOW_PROOF = 0.5


class LocalSearch(Protocol):
    @property
    def best(self) -> Boards | None: ...

    def improve(self, least: int, deadline: float) -> None: ...


class RepairSearch:
    def __init__(
        self, design: AquariumDesign, name: str, prover: Prover, start: Callable[[], LocalSearch], wait: float
    ) -> None:
        """The local search is started once a proof has taken `wait` seconds."""
        self._design, self.name, self._prover, self._start, self._wait = design, name, prover, start, wait
        self._last_proof = 0.0
        self.nearest: Nearest[Boards] = Nearest(None, prover.bound)

    @cached_property
    def _local(self) -> LocalSearch:
        return self._start()

    @property
    def is_settled(self) -> bool:
        return self._is_within(0)

    def _is_within(self, changes: int) -> bool:
        """Whether no repair can be smaller than the best by more than so many changes."""
        best, bound = self.nearest.best, self.nearest.bound
        return bound is None or (best is not None and len(changes_to(self._design, best)) <= bound + changes)

    def take_turn(self, deadline: float) -> None:
        """Some local search, and then the next proof, if there is likely to be time for it."""
        expected, began = GROWTH * self._last_proof, time.monotonic()
        proof_fits = began + expected < deadline
        with suppress(OutOfTimeError):
            while self._last_proof >= self._wait or not proof_fits:
                try:
                    self._local.improve(self._prover.bound or 0, deadline)
                finally:
                    self.nearest = Nearest(self._local.best, self._prover.bound)
                # Finding some repair matters more than a proof. Once there is one, it is the other way round.
                share = 0.05 if self.nearest.best else 1
                if self.is_settled or (proof_fits and time.monotonic() >= began + share * expected):
                    break
        if not self.is_settled and (began := time.monotonic()) + expected < deadline:
            with suppress(OutOfTimeError):
                # One that takes far longer than expected is given up, to leave time for the local search.
                # The last one is not, since it ends the search whichever way it comes out.
                allowed = max(3 * expected, min(_SHORTEST_TURN, (deadline - began) / 3))
                end = deadline if self._is_within(1) else min(deadline, began + allowed)
                found = self._prover.advance(end)
                self.nearest = Nearest(found or self.nearest.best, self._prover.bound)
            self._last_proof = time.monotonic() - began


def mend(design: AquariumDesign, request: RepairRequest) -> Repair:
    judge, locked = Judge(design), locked_cells([board.grid for board in design.boards], "board", request)
    end, failures = time.monotonic() + request.seconds, list[NoDesignError]()
    searches = list(_for_the_box(judge, locked) if request.fair else _for_each_board(judge, locked, failures))
    while time.monotonic() < end and (unsettled := [each for each in searches if not each.is_settled]):
        for done, search in enumerate(unsettled):
            if (left := end - time.monotonic()) <= 0:
                break
            progress.step(say("looking for the fewest changes (up to {left:.0f} s)", left=left))
            shortest = 0 if search.nearest.best else min(left, _SHORTEST_TURN)
            turn = max(left / (len(unsettled) - done), shortest)
            try:
                search.take_turn(time.monotonic() + turn)
            except ImpossibleError as proof:
                failures.append(proof)
                searches.remove(search)

    changes, lines, proven = [], [], True
    for search in searches:
        try:
            best, bound = search.nearest.require(search.name, request)
        except NoDesignError as failure:
            failures.append(failure)
            continue
        changes += (own := changes_to(design, best))
        proven &= len(own) <= bound
        for index, number in Counter(change.grid for change in own).items():
            size = counted(number, "change") if request.fair else tally(number, bound)
            lines.append(f"{judge.given[index].name}: {size}")
            lines += (_described(design, change, request) for change in own if change.grid == index)
        lines += [f"In all: {tally(len(own), bound)}."] * request.fair
    if failures and not changes:
        raise failures[0]
    return Repair(changes, lines, proven and not failures, list(map(str, failures)))


def _for_each_board(
    judge: Judge, locked: Sequence[Collection[int]], failures: list[NoDesignError]
) -> Iterator[RepairSearch]:
    for each in judge.given:
        if any(view.missing for view in each.views):
            problem = judge.problem(each.index)
            problem, given = problem.loosened(problem.fairness_rules), (each.board.cells, locked[each.index])
            if reason := next(why_unplayable(problem), None):
                failures.append(_beyond_mending(each.name, reason))
                continue
            prover = Prover({each.index: BoardProver(problem, *given)}, lambda _: [])
            start = partial(Improver, problem, each.index, each.name, *given)
            yield RepairSearch(judge.design, each.name, prover, start, wait=0)


def _for_the_box(judge: Judge, locked: Sequence[Collection[int]]) -> Iterator[RepairSearch]:
    given = {each.index: each.board.cells for each in judge.given}
    if not (breaches := judge.breaches(given)):
        return
    for each in judge.given:
        if reason := next(why_unplayable(judge.problem(each.index)), None):
            raise _beyond_mending(each.name, reason)
    for boards in breaches:
        if all(len(locked[index]) == len(given[index]) for index in boards):
            names = listed(judge.given[index].name for index in boards)
            raise ImpossibleError.saying("a rule is broken by {names}, where all is locked.", names=names)
    prover = Prover({n: BoardProver(judge.problem(n), given[n], locked[n]) for n in given}, judge.breaches)

    def refitter() -> LocalSearch:
        from fotogen.games.aquarium.repair.refit import Refitter

        return Refitter(judge, locked, prover.mended_alone)

    yield RepairSearch(judge.design, say("this box"), prover, refitter, _SLOW_PROOF)


def _beyond_mending(board: str, reason: str) -> ImpossibleError:
    return ImpossibleError.saying("{board} cannot be mended: {reason}", board=board, reason=reason)


def changes_to(design: AquariumDesign, mended: Boards) -> list[CellChange]:
    return [
        CellChange(index, *divmod(cell, design.boards[index].columns), new)
        for index, cells in mended.items()
        for cell, (old, new) in enumerate(zip(design.boards[index].cells, cells, strict=True))
        if old != new
    ]


def _described(design: AquariumDesign, change: CellChange, request: RepairRequest) -> str:
    names, old = design.rules().names, design.boards[change.grid].grid[change.row][change.column]
    cell = request.cell_name(change.grid, change.row, change.column)
    return f"  {cell}: {names[old]} to {names[change.letter]}"
