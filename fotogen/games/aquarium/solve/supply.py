"""The supply of boards for a level, in rounds whose targets follow from the boards of the round before.

The first round is free. The next two narrow the answer bands around the boards that came, so the bands drift
to where even boards are common; then the level is *settled*. A round that brings none starts it afresh.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, cycle, islice, pairwise
from statistics import fmean

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.solve.boards import BoardSearch
from fotogen.games.aquarium.solve.candidates import Candidate, go_together
from fotogen.games.aquarium.solve.fairness import ANY_NUMBER
from fotogen.games.aquarium.solve.problem import Level, Problem
from fotogen.games.aquarium.solve.targets import Targets

# Eight boards usually hold a tableful; fewer than four are no guide to the next targets.
BATCH, _FEWEST = 8, 4
# The work for a batch. It grows with each fresh start, since the targets may only have been slow.
_PATIENCE, _PATIENCE_GROWTH, _MOST_GROWTHS = 0.2, 1.3, 6
# For each fresh start in turn: by what share the bands lean below the mean, since few answers are easier to
# even out; and by what factor a round may move the effort. No one pair suits all layouts.
_ATTEMPTS = ((0.1, 1.06), (0.25, 1.03), (0, 1.2))
# How far the pairs may stray. With less, boards come slowly; with more, their efforts scatter.
_LEEWAY = 0.04
# The ladder is aimed a little high, since the boards that fit together best lie on either side of the aim.
_LADDER_MARGIN = 1.01
# The boards that targets are worked out from, and that CP-SAT chooses among.
_SAMPLE = 24


@dataclass(frozen=True)
class BoardOrder:
    """A request for a batch of boards, which any thread can fill."""

    problem: Problem
    level: Level
    # The seat whose sketch to finish; None for boards with nothing drawn.
    seat: int | None
    targets: Targets
    work: float
    seed: Seed

    def fill(self) -> tuple[list[Candidate], float]:
        """The boards, and the work that finding and measuring them took."""
        problem, seat = self.problem, self.seat
        sketch = problem.blank if seat is None else self.level.sketches[seat]
        interchangeable = self.targets.interchangeable(problem) if seat is None else ()
        search = BoardSearch(problem, sketch, self.level.fish, self.targets, self.seed)
        boards = dict.fromkeys(islice(search.boards(self.work), BATCH))
        measuring = (len(boards) + 4) * sum(map(len, problem.positions)) * 1e-5 + 0.002
        return [Candidate(problem, cells, interchangeable, seat) for cells in boards], search.work + measuring


class Supply:
    def __init__(self, problem: Problem, level: Level, seated: Sequence[Candidate]) -> None:
        # The box adds to `seated`. From then on the answer bands stay as they are.
        self._problem, self._level, self._seated = problem, level, seated
        self._attempts, self._starts = cycle(_ATTEMPTS), 0
        self._sketched = range(len(level.sketches))
        self._blank = [None] * (sum(problem.tables) > len(level.sketches))
        self.found: dict[object, Candidate] = {}
        # The work that a board has lately cost, and the effort to aim for with each camera.
        self.price = 0.0
        self.aims: Sequence[float] = ()
        self.restart()

    def restart(self) -> None:
        self._starts, (self._lean, self._stride) = self._starts + 1, next(self._attempts)
        # Where full rolls may have several answers, few of them still leave more room for "No peeking".
        self._targets = Targets.free(self._problem, most_full=min(2 * self._starts**2, ANY_NUMBER))
        self._widths = [self._problem.fairness.equal_chances + extra for extra in (2, 0)]
        self.rounds_settled = self._compared = 0
        # The latest boards; and the faultless ones that meet the targets and go with those seated.
        self.sample: list[Candidate] = []
        self.stock: list[Candidate] = []

    @property
    def is_ready(self) -> bool:
        """A box of many tables first gathers enough boards to see which kind is common."""
        return self.rounds_settled >= (4 if len(self._problem.tables) > 2 else 1)

    def orders(self, seed: Seed, budget: float) -> list[BoardOrder]:
        # Only targets that have filled a table are worth several batches at a time.
        batches = min(4, math.ceil((sum(self._problem.tables) - len(self._seated)) / BATCH))
        seats = [*self._sketched[len(self._seated) :], *self._blank * (batches if self._seated else 1)]
        work = _PATIENCE * _PATIENCE_GROWTH ** min(self._starts - 1, _MOST_GROWTHS) * min(1, budget)
        task = self._problem, self._level
        return [BoardOrder(*task, seat, self._targets, work, seed.child(n)) for n, seat in enumerate(seats)]

    def receive(self, boards: Sequence[Candidate], work: float) -> None:
        self.price = fmean([price := work / (len(boards) + 0.5), self.price or price])
        new = [board for board in boards if self.found.setdefault((board.cells, board.seat), board) is board]
        self.stock += [board for board in new if not board.breach and self._goes_with(board, self._seated)]
        blanks = [board for board in boards if board.seat is None]
        recent = [*self.sample, *(blanks or boards)]
        self.sample = [board for board in recent if not self._targets.distance(board)][-_SAMPLE:]
        if self._seated:
            return
        if self._blank and not blanks:
            self.restart()
        elif self.lacking([*self.stock, *blanks]):
            self._move_to_sketches()
        elif self._widths and len(self.sample) < _FEWEST:
            return
        elif self._widths:
            width = self._widths.pop(0)
            self._retarget(
                self._targets.around(self._problem, self.sample, width, self._lean * bool(self._widths))
            )
        else:
            self.rounds_settled += 1

    def lacking(self, boards: Sequence[Candidate]) -> list[int | None]:
        """The seats whose sketch none of these boards finishes, and None if none is for the other seats."""
        return [seat for seat in [*self._sketched, *self._blank] if all(b.seat != seat for b in boards)]

    def _move_to_sketches(self) -> None:
        """A sketch that cannot meet the bands draws them to its nearest finish so far."""
        for seat in self._sketched:
            if finishes := [
                board for board in self.found.values() if board.seat == seat and not board.breach
            ]:
                self._retarget(self._targets.holding(min(finishes, key=self._targets.distance)))
        if set(self.lacking(self.stock)) - {None}:
            self.restart()

    def _retarget(self, targets: Targets) -> None:
        self._targets = targets
        self.stock = [board for board in self.found.values() if not (board.breach or targets.distance(board))]

    @property
    def pinning(self) -> Sequence[Candidate]:
        """The boards that the level's effort must stay near."""
        return self._seated or [board for board in self.stock if board.seat is not None]

    def aim(self, efforts: Sequence[float]) -> None:
        self.aims, stride = efforts, self._stride
        both = zip(efforts, _mean_efforts(self.sample), strict=True)
        within_reach = [min(max(aim, now / stride), now * stride) for aim, now in both]
        # More leeway while the bands still drift, and when the boards near the aim are used up.
        times = 2 if self._widths else 3 if self._seated and not self.stock else 1
        self._targets = self._targets.aimed(self.sample, within_reach, _LEEWAY * times)

    def shortlist(self, seats: int) -> list[Candidate]:
        """For the next table: finishes of its sketches, and other boards, that are nearest the aim."""
        newly_seated, self._compared = self._seated[self._compared :], len(self._seated)
        self.stock = [board for board in self.stock if self._goes_with(board, newly_seated)]
        aims = list(map(math.log, self.aims))
        ranked = sorted(self.stock, key=lambda board: math.dist(map(math.log, board.efforts), aims))
        if len(self._problem.tables) > 2 and not (self._seated or self._sketched):
            # All later tables must go with the first, so it takes the boards that have most companions.
            near = ranked[: 2 * _SAMPLE]
            ranked = sorted(near, key=lambda b: -sum(go_together(self._problem, b, o) for o in near))[:BATCH]
        wanted = [None, *self._sketched[len(self._seated) :][:seats]]
        return [board for seat in wanted for board in [b for b in ranked if b.seat == seat][:_SAMPLE]]

    def _goes_with(self, board: Candidate, others: Sequence[Candidate]) -> bool:
        return all(board is not other and go_together(self._problem, board, other) for other in others)


def aim_for_ladder(supplies: Sequence[Supply], ladder: float) -> None:
    """Aim each level at the effort that it has, pushed apart just as far as the ladder needs."""
    supplies = [supply for supply in supplies if supply.sample]
    # A level gives way the less, the dearer its boards are.
    stiffness = [1e6 if supply.pinning else supply.price for supply in supplies]
    aims = []
    for efforts in zip(*(_mean_efforts(supply.pinning or supply.sample) for supply in supplies), strict=True):
        lacking = [max(1, ladder * _LADDER_MARGIN * easy / hard) for easy, hard in pairwise(efforts)]
        shifts = list(accumulate(map(math.log, lacking), initial=0.0))
        aims.append(
            [e * math.exp(s - fmean(shifts, stiffness)) for e, s in zip(efforts, shifts, strict=True)]
        )
    for supply, aim in zip(supplies, zip(*aims, strict=True), strict=True):
        supply.aim(aim)


def _mean_efforts(boards: Sequence[Candidate]) -> list[float]:
    return [fmean(efforts) for efforts in zip(*(board.efforts for board in boards), strict=True)]
