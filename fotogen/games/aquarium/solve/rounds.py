"""The search for a box with given numbers of fish: rounds of new boards, and the tables that they fill.

A fair table usually comes in the third or fourth round. It is not taken at once if its gap is wide: the
search then goes on for a few rounds, since more boards give a more even choice, and takes the best table that
it saw.

*Work* is counted from the steps that were made, never from the clock, so that a seed always gives the same
box. One unit is about a second.
"""

from collections.abc import Sequence

from fotogen.core import progress
from fotogen.core.job import Job
from fotogen.core.messages import say
from fotogen.core.roster import EVEN
from fotogen.core.seeds import Seed
from fotogen.core.words import listed
from fotogen.games.aquarium.solve.box import Box, Table
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.supply import BATCH, BoardOrder, Supply, aim_for_ladder
from fotogen.games.aquarium.solve.twins import boards_for_twins
from fotogen.solving.threads import parallel_map

# The further work that each filled seat earns the search; and what choosing tables costs in a round.
_SEAT_WORK, _CHOOSING_WORK = 0.4, 0.02
# After so many rounds without a new table, and one more for each seat that is filled, the box starts again.
_STALE_ROUNDS = 10
# In points: a table with no wider a gap is taken at once.
_GOOD_GAP, _GOOD_TWINS_GAP = 9.5, 4.9
# For evening a table out: the rounds, which a box of different boards shares among its tables; the work for
# each table; and the batches of such a round.
_EVENING_ROUNDS, _EVENING_WORK, _EVENING_BATCHES = 4, 1.0, 2
# So many times as long, for a table that is not even however it is played.
_UNEVEN_PATIENCE = 4
# Groups of a level that are given their variants and compared. A class has too many tables for more than one.
_TRIES = 4


class Search:
    def __init__(self, problem: Problem, job: Job) -> None:
        self.problem, self._job, self.box, self.work = problem, job, Box(problem), 0.0
        self.supplies = [Supply(self.box, index) for index in range(len(problem.levels))]
        self._rounds = self._idle_rounds = 0
        # The best fair table that is not seated yet, and the round and the work at which the first was found.
        self._best: Table | None = None
        self._since = (0, 0.0)
        fish = listed(level.fish for level in problem.levels)
        progress.step(say("making boards with {levels} fish", levels=fish))
        self._run_round()

    @property
    def price(self) -> float:
        return max(supply.price for supply in self.supplies)

    @property
    def is_settled(self) -> bool:
        return all(supply.rounds_settled > 1 for supply in self.supplies)

    @property
    def has_a_table(self) -> bool:
        return bool(self._best or self.box.is_started)

    @property
    def is_over(self) -> bool:
        """If all that is left are further twins of given boards, another round would end like the first."""
        return not (self.box.tables_left and any(supply.wanted for supply in self.supplies))

    def found(self) -> list[list[Candidate]]:
        return [list(supply.found.values()) for supply in self.supplies]

    def unmade(self) -> list[tuple[int, int | None]]:
        """The level's index and the seat of each sketch with no finish; the seat is None for no board."""
        return [
            (n, seat) for n, boards in enumerate(self.found()) for seat in self.supplies[n].lacking(boards)
        ]

    def run(self, work: float) -> "Search":
        box, budget, limit = self.box, self._job.budget, self.work + work * self._job.budget
        while not self.is_over and (
            self._best or self.work < limit + len(box.seated[0]) * _SEAT_WORK * budget
        ):
            self._run_round()
        return self

    def _run_round(self) -> None:
        self._rounds += 1
        seed = self._job.seed.child(*(level.fish for level in self.problem.levels), self._rounds)
        supplies = [each for each in self.supplies if each.wanted]
        batches = _EVENING_BATCHES if self._best else 1
        # A level with plenty waits for one that is short.
        stocks = [len(supply.stock) * supply.is_ready for supply in supplies]
        orders = {
            supply: supply.orders(seed.child(index), self._job.budget, batches)
            for index, (supply, stock) in enumerate(zip(supplies, stocks, strict=True))
            if stock < 2 * BATCH or min(stocks) >= BATCH
        }
        batch = [each for own in orders.values() for each in own]
        filled = iter(parallel_map(BoardOrder.fill, batch, self._job.jobs))
        for supply, own in orders.items():
            results = [next(filled) for _ in own]
            self.work += (work := sum(work for _, work in results))
            supply.receive([board for boards, _ in results for board in boards], work)
        self.work += _CHOOSING_WORK
        aim_for_ladder(self.supplies, self.problem.fairness.ladder)
        self._fill_tables(seed)

    def _fill_tables(self, seed: Seed) -> None:
        box, tables = self.box, len(self.problem.tables)
        is_ready = all(each.is_ready for each in self.supplies)
        self._idle_rounds += is_ready
        while box.tables_left and (offered := self._offered(is_ready)):
            if table := box.best_table(offered, _TRIES if tables < 3 or self.problem.twins else 1, seed):
                self._since = self._since if self._best else (self._rounds, self.work)
                self._best = min(self._best or table, table, key=self._rank)
            if not (self._best and self._will_do(self._best)):
                break
            box.seat(self._best)
            self._best, self._idle_rounds = None, 0
            sides = len(box.seated) * sum(self.problem.tables)
            progress.step(say("sides solved"), sum(map(len, box.seated)), sides)
        # A table may be waiting although this round had nothing to offer.
        if self._best and self._will_do(self._best):
            box.seat(self._best)
            self._best = None
        # If no table has come for long, the targets admit too few boards.
        if self._idle_rounds > _STALE_ROUNDS + len(box.seated[0]) and not self._best:
            box.clear()
            self._idle_rounds = 0
            for supply in self.supplies:
                supply.restart()

    def _offered(self, is_ready: bool) -> Sequence[Sequence[Candidate]] | None:
        if self.problem.twins and len(self.problem.tables) == 1:
            return [boards_for_twins(self.problem, boards) for boards in self.found()]
        return [supply.shortlist() for supply in self.supplies] if is_ready else None

    def _rank(self, table: Table) -> tuple[float, ...]:
        """A cost's whole part counts mirrored twins, which outweigh the gaps. So does unlike effort.

        A table must first be even as it is played, and then do well for those who forget to pass.
        """
        cost = table.cost if self.problem.is_expansion else int(table.cost)
        return cost, max(EVEN, min(table.gap, table.passed_gap)), table.gap

    def _will_do(self, table: Table) -> bool:
        rounds, work = self._rounds - self._since[0], self.work - self._since[1]
        is_good = table.gap <= (_GOOD_TWINS_GAP if self.problem.twins else _GOOD_GAP)
        is_even = min(table.gap, table.passed_gap) <= EVEN
        patience = 1 if is_even or self.problem.is_expansion else _UNEVEN_PATIENCE
        return (
            (is_good and is_even and not self.problem.is_expansion)
            or self.box.next_is_given
            or rounds >= patience * _EVENING_ROUNDS // (1 if self.problem.twins else len(self.problem.tables))
            or work > patience * _EVENING_WORK * min(1, self._job.budget)
        )
