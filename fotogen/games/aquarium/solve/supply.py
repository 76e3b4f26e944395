"""The supply of boards for one level, made in rounds so that they are likely to go together.

Boards made independently would not: one has 2 answers for red and the next 5, and their efforts differ by a
fifth. So all are made to the same `Targets`. But nobody knows beforehand which targets a layout can meet, so
they are learnt from the boards that come. Say red has 3.4 answers on average, and counts may differ by 1:

    round 1    no band          8 boards, with 1 to 7 answers for red
    round 2    2 to 5           around the mean, and wider than the rule allows
    round 3    3 to 4           around the new mean; from here on the level is *settled*

Effort is steered through the number of pairs of fish that fit in a camera, which it follows closely. Each
round aims it at what the level has, or as much higher or lower as the ladder needs.

If a round brings no board, the targets were too hard: the level starts afresh, with the next of `_ATTEMPTS`
and more patience. A level with fixed boards to match skips all this, and takes its bands from them. A
supply never ends by itself; `search.py` stops asking when the box is full or the budget is spent.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, cycle, islice, pairwise
from statistics import fmean

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.solve.boards import BoardSearch
from fotogen.games.aquarium.solve.box import Box
from fotogen.games.aquarium.solve.candidates import Candidate, first_for_each, go_together
from fotogen.games.aquarium.solve.fairness import ANY_NUMBER
from fotogen.games.aquarium.solve.problem import Level, Problem
from fotogen.games.aquarium.solve.targets import Targets
from fotogen.games.aquarium.solve.variants import Symmetries, Variants

# Boards that one order asks for. Among eight, four usually go together.
BATCH = 8
# The mean of fewer boards than this is no guide to the next targets.
_FEWEST = 4
# The work that one order may take. It grows with each fresh start, since the targets may only have been slow.
_PATIENCE, _PATIENCE_GROWTH, _MOST_GROWTHS = 0.2, 1.3, 6
# For each fresh start in turn, since no one pair suits all layouts. The *lean* is the share by which bands
# are put below the mean, because low counts are easier to even out. The *stride* is the factor by which one
# round may move the effort.
_ATTEMPTS = ((0.1, 1.06), (0.25, 1.03), (0, 1.2))
# The share by which a board's pairs may miss their target. With less, boards come slowly; with more, their
# efforts scatter.
_LEEWAY = 0.04
# The ladder is aimed 1% high, since the boards that are chosen lie on either side of the aim.
_LADDER_MARGIN = 1.01
# The latest boards, which targets are worked out from; and the boards that a table is chosen from.
_SAMPLE, _SHORTLIST = 24, 48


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
        exchanged = self.targets.interchangeable(problem) if seat is None else ()
        exchanged = problem.rules.alike_colours if problem.twins else exchanged
        search = BoardSearch(problem, sketch, self.level.fish, self.targets, self.seed)
        made = (Candidate(problem, cells, exchanged, seat) for cells in search.boards(self.work))
        if problem.avoided:
            symmetries = Symmetries(problem, problem.rules.alike_colours)
            made = (each for each in made if not Variants(symmetries, each).clashes(problem.avoided).min())
        boards = list({board.cells: board for board in islice(made, BATCH)}.values())
        measuring = (len(boards) + 4) * sum(map(len, problem.positions)) * 1e-5 + 0.002
        return boards, search.work + measuring


class Supply:
    def __init__(self, box: Box, index: int) -> None:
        self._box, self._index = box, index
        self._problem, self._level = box.problem, box.problem.levels[index]
        self._attempts, self._starts = cycle(_ATTEMPTS), 0
        # Every board so far, whatever its faults.
        self.found: dict[object, Candidate] = {}
        # The work that a board has lately cost, and the effort to aim for with each camera.
        self.price = 0.0
        self.aims: Sequence[float] = ()
        self.restart()

    def restart(self) -> None:
        problem, fixed = self._problem, list(self._box.fixed[self._index].values())
        self._starts, (self._lean, self._stride) = self._starts + 1, next(self._attempts)
        # Where full rolls may have several answers, few of them still leave more room for "No peeking".
        self._targets = Targets.free(problem, most_full=min(2 * self._starts**2, ANY_NUMBER))
        # The widths of the bands in the rounds to come. When none is left, the bands are final.
        self._widths = [problem.fairness.equal_chances + extra for extra in (2, 0)]
        if fixed and not (problem.is_expansion and self._starts > 1):
            self._targets, self._widths = Targets.matching(problem, fixed), []
        elif _needs_only_even_singles(problem):
            self._targets = replace(self._targets, singles_slack=problem.fairness.equal_chances)
            self._widths = []
        self.rounds_settled = self._compared = 0
        # The latest boards that meet the targets; and all faultless ones that do, and go with the box so far.
        self.sample: list[Candidate] = []
        self.stock: list[Candidate] = []

    @property
    def wanted(self) -> list[int | None]:
        """For each board that the box still needs: the seat of its sketch, or None."""
        problem, fixed = self._problem, self._box.fixed[self._index]
        by_table = (problem.boards_wanted(self._level, seats) for seats in self._box.tables_left)
        return [seat for wanted in by_table for seat in wanted if seat not in fixed]

    @property
    def is_ready(self) -> bool:
        """A box of many tables first gathers enough boards to see which kind is common."""
        return not self.wanted or self.rounds_settled >= (4 if self._has_a_long_way else 1)

    @property
    def _has_a_long_way(self) -> bool:
        return len(self._problem.tables) > 2 and not self._level.sketches

    def orders(self, seed: Seed, budget: float, batches: int) -> list[BoardOrder]:
        """One for each open sketch, and so many for blank boards; more, once a large box is under way."""
        wanted = self.wanted
        if self._box.is_started:
            batches = max(batches, min(4, math.ceil(len(wanted) / BATCH)))
        seats = [*(seat for seat in wanted if seat is not None), *[None] * batches * (None in wanted)]
        work = _PATIENCE * _PATIENCE_GROWTH ** min(self._starts - 1, _MOST_GROWTHS) * min(1, budget)
        task = self._problem, self._level
        return [BoardOrder(*task, seat, self._targets, work, seed.child(n)) for n, seat in enumerate(seats)]

    def receive(self, boards: Sequence[Candidate], work: float) -> None:
        self.price = fmean([price := work / (len(boards) + 0.5), self.price or price])
        known = dict.fromkeys(
            self.found.setdefault((board.cells, board.sketch_seat), board) for board in boards
        )
        self.stock += self._faultless([b for b in known if b not in self.stock], self._box.peers(self._index))
        blanks = [board for board in boards if board.sketch_seat is None]
        recent = [*self.sample, *(blanks or boards)]
        self.sample = [board for board in recent if not self._targets.distance(board)][-_SAMPLE:]
        if self._box.is_started:
            # The bands must now stay as they are.
            return
        if None in self.wanted and not blanks:
            # The targets were too hard.
            self.restart()
        elif self._box.fixed[self._index] and not self._widths:
            # The bands come from the given boards, and cannot move for a sketch.
            self.rounds_settled += 1
        elif self.lacking([*self.stock, *blanks]):
            self._move_to_sketches()
        elif not self._widths:
            self.rounds_settled += 1
        elif len(self.sample) >= _FEWEST:
            # The next, narrower bands.
            width = self._widths.pop(0)
            lean = self._lean * bool(self._widths)
            self._retarget(self._targets.around(self._problem, self.sample, width, lean))

    def lacking(self, boards: Sequence[Candidate]) -> list[int | None]:
        """The seats whose sketch none of these boards finishes, and None if none is for the other seats."""
        return [
            seat for seat in dict.fromkeys(self.wanted) if all(board.sketch_seat != seat for board in boards)
        ]

    def _move_to_sketches(self) -> None:
        """If a sketch cannot meet the bands, they move to hold its nearest finish so far."""
        for seat in (seat for seat in self.wanted if seat is not None):
            if finishes := [
                board for board in self.found.values() if board.sketch_seat == seat and not board.breach
            ]:
                self._retarget(self._targets.holding(min(finishes, key=self._targets.distance)))
        if set(self.lacking(self.stock)) - {None}:
            self.restart()

    def _retarget(self, targets: Targets) -> None:
        self._targets = targets
        meeting = [board for board in self.found.values() if not targets.distance(board)]
        self.stock = self._faultless(meeting, self._box.peers(self._index))

    def _faultless(self, boards: Sequence[Candidate], peers: Sequence[Candidate]) -> list[Candidate]:
        # A board's variants share its patterns, which is how one that is seated already is known.
        return [
            board
            for board in boards
            if not board.breach
            and all(board.patterns is not p.patterns and go_together(self._problem, board, p) for p in peers)
        ]

    @property
    def anchors(self) -> Sequence[Candidate]:
        """The boards that the level's effort must stay near: given, seated, or finishing a sketch."""
        fixed = list(self._box.fixed[self._index].values())
        finishes = [board for board in self.stock if board.sketch_seat is not None]
        return fixed or self._box.seated[self._index] or finishes

    def aim(self, efforts: Sequence[float]) -> None:
        self.aims, stride = efforts, self._stride
        if not self.sample:
            return
        both = zip(efforts, mean_efforts(self.sample), strict=True)
        within_reach = [min(max(aim, now / stride), now * stride) for aim, now in both]
        # More leeway while the bands still drift, and when the boards near the aim are used up.
        times = 2 if self._widths else 3 if self._box.is_started and not self.stock else 1
        self._targets = self._targets.aimed(self.sample, within_reach, _LEEWAY * times)

    def shortlist(self) -> list[Candidate]:
        """For the next table: its sketches' finishes and the other boards, those nearest the aim."""
        peers = self._box.peers(self._index)
        self.stock, self._compared = self._faultless(self.stock, peers[self._compared :]), len(peers)
        aims = list(map(math.log, self.aims))
        ranked = sorted(self.stock, key=lambda board: math.dist(map(math.log, board.efforts), aims))
        if self._has_a_long_way and not peers:
            # All later tables must go with the first, so it takes the boards that go with most others.
            near = ranked[:_SHORTLIST]
            sociable = sorted(near, key=lambda b: -sum(go_together(self._problem, b, o) for o in near))
            ranked = sociable[: 2 * BATCH]
        wanted = self._problem.boards_wanted(self._level, self._box.tables_left[0])
        return first_for_each(wanted, ranked, _SHORTLIST)


def _needs_only_even_singles(problem: Problem) -> bool:
    """One table of twins has one board a level, so it needs no bands that other boards could share.

    Its counts must still be even among its colours. With the usual dice that concerns only the one-fish
    rolls.
    """
    rules = problem.rules
    open_rolls = {roll for (_, roll), (_, most) in problem.limits().answers.items() if most > 1}
    if not problem.twins or len(problem.tables) != 1 or any(each.sketches for each in problem.levels):
        return False
    return rules.exact and len(rules.alike_colours) == 1 and open_rolls - {""} == set(rules.colours)


def aim_for_ladder(supplies: Sequence[Supply], ladder: float) -> None:
    """Aim each level at the effort that it has, but with the levels pushed apart as far as the ladder needs.

    If green has 2.0 and blue 2.2 where a step of 1.16 is wanted, they must move 5% further apart. The level
    whose boards are cheaper to find does more of the moving, and a level with anchors does none.
    """
    supplies = [supply for supply in supplies if supply.sample or supply.anchors]
    inertia = [1e6 if supply.anchors else supply.price for supply in supplies]
    aims = []
    for efforts in zip(*(mean_efforts(supply.anchors or supply.sample) for supply in supplies), strict=True):
        lacking = [max(1, ladder * _LADDER_MARGIN * easy / hard) for easy, hard in pairwise(efforts)]
        shifts = list(accumulate(map(math.log, lacking), initial=0.0))
        aims.append([e * math.exp(s - fmean(shifts, inertia)) for e, s in zip(efforts, shifts, strict=True)])
    for supply, aim in zip(supplies, zip(*aims, strict=True), strict=True):
        supply.aim(aim)


def mean_efforts(boards: Sequence[Candidate]) -> list[float]:
    return [fmean(efforts) for efforts in zip(*(board.efforts for board in boards), strict=True)]
