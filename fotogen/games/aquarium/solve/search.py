"""From a layout to a fair box; or to the nearest box, and the reason why there is no fair one."""

from collections.abc import Sequence
from operator import attrgetter

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, InputError, NotFoundError
from fotogen.core.job import Job
from fotogen.core.seeds import Seed
from fotogen.core.words import listed
from fotogen.games.aquarium.rules import SIDES
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board, Settings, grid_of
from fotogen.games.aquarium.solve.box import Box
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.explain import how_near, why_unfair, why_unplayable
from fotogen.games.aquarium.solve.nearest import fill_leniently
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.proofs import refutation
from fotogen.games.aquarium.solve.stocking import guesses, with_fish
from fotogen.games.aquarium.solve.supply import BATCH, BoardOrder, Supply, aim_for_ladder
from fotogen.solving.threads import parallel_map

# Together these keep a failure within 30 CPU seconds. Each seat that is filled earns the search more.
_SEARCH_WORK, _SEAT_WORK, _BRIEF_WORK, _PROOF_WORK = 13, 0.4, 1.5, 1
# A turn suffices for most layouts. A step apart gains the ladder about a tenth.
_TURN_WORK, _WIDENING = 1.5, 1.05
# Numbers of fish suit if a free board costs less than this; the standard box's cost a fifth of it.
_FAIR_PRICE = 0.012
# The rounds without a new table after which a box is given up; and one more for each seat that is filled.
_STALE_ROUNDS = 10


class Search:
    """Rounds of new boards for every level, each followed by as many tables as they can fill."""

    def __init__(self, problem: Problem, job: Job) -> None:
        self.problem, self._job, self.box = problem, job, Box(problem)
        self.supplies = [Supply(problem, *each) for each in zip(problem.levels, self.box.seated, strict=True)]
        self._rounds = self._idle_rounds = 0
        progress.step(f"making boards with {listed(level.fish for level in problem.levels)} fish")
        self._run_round()

    @property
    def price(self) -> float:
        return max(supply.price for supply in self.supplies)

    @property
    def is_settled(self) -> bool:
        return all(supply.rounds_settled > 1 for supply in self.supplies)

    def unmade(self) -> list[tuple[int, int | None]]:
        """The level's index and the seat of each sketch with no finish; the seat is None for no board."""
        return [(n, seat) for n, s in enumerate(self.supplies) for seat in s.lacking([*s.found.values()])]

    def run(self, work: float) -> "Search":
        box, budget, limit = self.box, self._job.budget, self.box.work + work * self._job.budget
        while box.tables_left and box.work < limit + len(box.seated[0]) * _SEAT_WORK * budget:
            self._run_round()
        return self

    def _run_round(self) -> None:
        box, supplies, self._rounds = self.box, self.supplies, self._rounds + 1
        seed = self._job.seed.child(*(level.fish for level in self.problem.levels), self._rounds)
        # A level with plenty waits for one that is short.
        stocks = [len(supply.stock) * supply.is_ready for supply in supplies]
        busy = [
            s for s, stock in zip(supplies, stocks, strict=True) if stock < 2 * BATCH or min(stocks) >= BATCH
        ]
        orders = {
            supply: supply.orders(seed.child(supplies.index(supply)), self._job.budget) for supply in busy
        }
        filled = iter(
            parallel_map(BoardOrder.fill, [order for own in orders.values() for order in own], self._job.jobs)
        )
        for supply, own in orders.items():
            batches = [next(filled) for _ in own]
            box.work += (work := sum(work for _, work in batches))
            supply.receive([board for boards, _ in batches for board in boards], work)
        aim_for_ladder(supplies, self.problem.fairness.ladder)
        if all(supply.is_ready for supply in supplies):
            self._seat(seed)

    def _seat(self, seed: Seed) -> None:
        """Fill tables. If none has come for long, the targets admit too few boards, so start again."""
        box, self._idle_rounds = self.box, self._idle_rounds + 1
        while box.tables_left and box.fill_table(
            [s.shortlist(box.tables_left[0]) for s in self.supplies], seed
        ):
            self._idle_rounds = 0
            progress.step(
                "sides solved", sum(map(len, box.seated)), len(box.seated) * sum(self.problem.tables)
            )
        if self._idle_rounds > _STALE_ROUNDS + len(box.seated[0]):
            box.clear()
            self._idle_rounds = 0
            for supply in self.supplies:
                supply.restart()


def generate(layout: AquariumLayout, job: Job) -> AquariumDesign:
    problem = Problem.of(layout, job.count)
    for level in problem.levels:
        if (drawn := len(level.sketches)) > job.count:
            raise InputError(f"the layout draws {drawn} {level.name} boards, but --count is {job.count}")
    if reason := next(why_unplayable(problem), None):
        raise ImpossibleError(reason, fairness_may_help=False)
    searches: list[Search] = []
    for guess in guesses(problem):
        if all(search.price > _FAIR_PRICE for search in searches):
            searches.append(Search(guess, job))
    # A sketch that rules a board out usually shows it at once, so ask about those before a long search.
    disproof = why_unfair(problem) or _disproof(layout, searches, job, drawn=True)
    _search_on(problem, searches, _BRIEF_WORK if disproof else _SEARCH_WORK, job)
    if done := [search.box for search in searches if not search.box.tables_left]:
        return _design(layout, done[0])
    if not (disproof or job.fairest):
        disproof = _disproof(layout, searches, job, drawn=False)
    progress.step("looking for the nearest box")
    nearest = (box := _nearest_box(searches, job)) and _design(layout, box)
    shortfall = how_near(nearest) if nearest else ""
    if nearest and (job.fairest or not shortfall):
        return nearest
    advice = f" {shortfall} --fairest writes that box." if shortfall else ""
    if disproof:
        raise ImpossibleError(disproof + advice)
    advice = advice or " Not even a playable one was found; try another size, number of fish or of colours."
    raise NotFoundError(f"no fair box.{advice} --budget 5 searches for longer.")


def _disproof(layout: AquariumLayout, searches: Sequence[Search], job: Job, drawn: bool) -> str:
    """CP-SAT's proof about a board that no search has made, if it has one."""
    problem, unmade = Problem.of(layout, job.count), min((search.unmade() for search in searches), key=len)
    for level, seat in [(problem.levels[n], seat) for n, seat in unmade if drawn == (seat is not None)]:
        progress.step("looking for a proof that there is no board")
        sketch, subject = problem.blank, f"a {level.name} board of {problem.columns}x{problem.rows}"
        if seat is not None:
            sketch, subject = level.sketches[seat], f"as it is drawn, {layout.board_name(level.name, seat)}"
        if proof := refutation(
            problem, level, sketch, subject, job.seed, _PROOF_WORK * job.budget / len(unmade)
        ):
            return proof
    return ""


def _search_on(problem: Problem, searches: list[Search], work: float, job: Job) -> None:
    """In turns. Where the numbers of fish are open, others join in, and the cheapest get most turns."""
    search, rungs = min(searches, key=attrgetter("price")), range(len(problem.levels))
    while (left := work - sum(each.box.work for each in searches) / job.budget) > 0:
        if not search.run(left if search.box.seated[0] else min(left, _TURN_WORK)).box.tables_left:
            return
        if search.box.seated[0]:
            continue
        # Where boards came but no table did, the ladder is the likeliest cause: so move the levels apart.
        apart = [search.problem.levels[n].fish * _WIDENING ** (2 * n + 1 - len(rungs)) for n in rungs]
        for guess in [with_fish(problem, apart)] if search.is_settled else guesses(problem):
            if all(guess != each.problem for each in searches):
                searches.append(Search(guess, job))
        search = min(searches, key=lambda each: each.box.work * each.price)


def _nearest_box(searches: Sequence[Search], job: Job) -> Box | None:
    fruitful = [search for search in searches if not search.unmade()]
    rules = searches[0].problem.board_rules
    for given_up in (rules[-1:], rules) if not fruitful else ():
        search = min(searches, key=lambda search: len(search.unmade()))
        looser = Search(search.problem.loosened(given_up), job).run(_BRIEF_WORK)
        for supply, other in zip(search.supplies, looser.supplies, strict=True):
            for key, board in other.found.items():
                supply.found.setdefault(
                    key, Candidate(search.problem, board.cells, board.interchangeable, board.seat)
                )
        if not search.unmade():
            fruitful = [search]
            break
    found = {search.box: [[*supply.found.values()] for supply in search.supplies] for search in fruitful}
    boxes = [box for box, boards in found.items() if fill_leniently(box, boards, job.seed)]
    return min(boxes, key=attrgetter("price_paid"), default=None)


def _design(layout: AquariumLayout, box: Box) -> AquariumDesign:
    levels = layout.level_names()
    boards = [
        Board(name=layout.board_name(level, seat), side=level, grid=grid_of(cells, layout.columns))
        for level, seated in zip(levels, box.cells, strict=True)
        for seat, cells in enumerate(seated)
    ]
    settings = {key: getattr(layout, key) for key in Settings.model_fields} | layout.stated_rules()
    settings["levels"] = None if levels == list(SIDES) else levels
    return AquariumDesign(boards=boards, **settings)
