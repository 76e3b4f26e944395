"""Filling a box table by table: for each level a *group* of boards, one for each seat.

1. Propose groups for each level, of different boards (`different.py`) or of twins (`twins.py`).
2. Take one group a level such that they climb the ladder.
3. Level by level, give the seats their variants (see `seating.py`). Other groups that keep the ladder get a
   try too, and the most even wins.

A breach of a rule is not forbidden here; it only costs far more than any unevenness. So wherever each seat
has a board to choose from, there is a table, with its `breach`. The search for a fair box takes it only if
that is 0; the search for the nearest box is `lenient`, and takes it anyway. Each step is one pass over a few
dozen boards, so it ends quickly, but it may miss a table.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from statistics import fmean

import numpy as np

from fotogen.core.progress import stop_if_cancelled
from fotogen.core.roster import EVEN
from fotogen.core.seating import seats_at
from fotogen.core.seeds import Seed
from fotogen.games.aquarium import race
from fotogen.games.aquarium.solve import seating
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.different import DifferentBoards
from fotogen.games.aquarium.solve.fairness import Context, LevelRule
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.seating import BREACH, Group, Offer, Proposal, chances_of, unevenness
from fotogen.games.aquarium.solve.twins import Twins

# Groups of a level that are held against the ladder: the best, and those with the least and the most effort.
_BEST_GROUPS, _EXTREME_GROUPS = 10, 3
# In an expansion, what it costs that a new board's effort is 1% off that of the given ones.
_UNLIKE = 0.1
# In the nearest box, so many earlier boards stand for all.
_RECENT = 16

# One group for each level so far, after what they cost together.
_Chain = tuple[float, list[Proposal]]


@dataclass(frozen=True)
class Table:
    # For each level.
    groups: list[Group]
    breach: float
    cost: float
    # In points: if boards are kept, and if they are passed.
    gap: float
    passed_gap: float


class Box:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.tables_left = problem, seats_at(problem.tables)
        self._grouping = (Twins if problem.twins else DifferentBoards)(problem)
        exchanged = problem.rules.alike_colours if problem.twins else ()
        # For each level: the fixed boards by seat, and the boards of the tables that are filled.
        self.fixed = [
            {seat: Candidate(problem, cells, exchanged, seat) for seat, cells in level.fixed.items()}
            for level in problem.levels
        ]
        for board in (board for fixed in self.fixed for board in fixed.values()):
            board.is_fixed = True
        self.seated: list[list[Candidate]] = [[] for _ in problem.levels]
        self.breach = 0.0

    @property
    def is_started(self) -> bool:
        """Whether a table is seated."""
        return bool(self.seated[0])

    @property
    def next_is_given(self) -> bool:
        """Whether the next table needs no board that is yet to be made."""
        wanted = (self.problem.boards_wanted(level, self.tables_left[0]) for level in self.problem.levels)
        return all(fixed.keys() >= set(seats) for fixed, seats in zip(self.fixed, wanted, strict=True))

    def clear(self) -> None:
        self.tables_left, self.breach = seats_at(self.problem.tables), 0
        self.seated = [[] for _ in self.seated]

    def seat(self, table: Table) -> None:
        for seated, group in zip(self.seated, table.groups, strict=True):
            seated += group
        self.tables_left.pop(0)
        self.breach += table.breach

    def peers(self, level: int) -> list[Candidate]:
        """The boards that a new one must go with: first the fixed ones, unless they are beyond that."""
        fixed = self.fixed[level]
        made = [board for seat, board in enumerate(self.seated[level]) if seat not in fixed]
        return made if self.problem.is_expansion else [*fixed.values(), *made]

    def best_table(
        self, offered: Sequence[Sequence[Candidate]], tries: int, seed: Seed, lenient: bool = False
    ) -> Table | None:
        """Unless it is `lenient`, the boards must go with the `peers`, and a table with a breach is None."""
        offers = [self._offer(level, boards, lenient) for level, boards in enumerate(offered)]
        proposals = [self._proposals(offer, seed, lenient) for offer in offers]
        if not all(proposals):
            return None
        chosen = self._up_the_ladder(proposals)
        if self._ladder_breach(chosen) and not lenient:
            return None
        # By level and seat: the given boards, and then those that are settled.
        placed: list[Sequence[Candidate | None]] = [[*map(each.fixed.get, each.seats)] for each in offers]
        # A level with sketches cannot get out of the way, so it goes first.
        has_sketches = [bool(each.level.sketches.keys() & each.seats) for each in offers]
        for level in sorted(range(len(chosen)), key=lambda n: not has_sketches[n]):
            allowed = self._ladder_breach(chosen)
            rivals = (
                each
                for each in proposals[level]
                if self._ladder_breach([*chosen[:level], each, *chosen[level + 1 :]]) <= allowed
            )
            others = [boards for n, boards in enumerate(placed) if n != level and any(boards)]
            chosen[level] = self._best_seated(level, offers[level], rivals, tries, others)
            placed[level] = chosen[level].boards
        if (breach := self._ladder_breach(chosen) + sum(each.breach for each in chosen)) and not lenient:
            return None
        groups = [each.boards for each in chosen]
        chances = np.array([chances_of(self.problem, group) for group in groups])
        gap, passed_gap = self._gap([chances]), self._passed_gap(chances)
        if passed_gap > EVEN / 2 and not any(has_sketches):
            order = min(
                seating.orders_for_passing(chances), key=lambda each: self._passed_gap(chances[..., each])
            )
            groups = [[group[n] for n in order] for group in groups]
            passed_gap = self._passed_gap(chances[..., order])
        return Table(groups, breach, max(each.cost for each in chosen), gap, passed_gap)

    def _offer(self, index: int, offered: Sequence[Candidate], lenient: bool) -> Offer:
        level, seats, fixed = self.problem.levels[index], self.tables_left[0], self.fixed[index]
        wanted, between = self.problem.boards_wanted(level, seats), self._grouping.between
        boards = [board for board in (*fixed.values(), *offered) if board.sketch_seat in wanted]
        earlier = [
            board for board in self.peers(index)[-_RECENT:] if lenient and board.sketch_seat not in seats
        ]
        breaches = np.array(
            [0 if b.is_fixed else b.breach + sum(between(b, each) for each in earlier) for b in boards]
        )
        costs = BREACH * breaches + [self._unlikeness(index, board) for board in boards]
        return Offer(level, seats, fixed, boards, breaches, costs)

    def _proposals(self, offer: Offer, seed: Seed, lenient: bool) -> list[Proposal]:
        """The cheapest first."""
        stop_if_cancelled()
        on_offer = {board.sketch_seat for board in offer.boards}
        if not on_offer.issuperset(self.problem.boards_wanted(offer.level, offer.seats)):
            return []
        found = self._grouping.proposals(offer, seed)
        ranked = sorted((each for each in found if lenient or not each.breach), key=lambda each: each.cost)
        by_effort = sorted(
            ranked,
            key=lambda each: math.prod(sum(e) for e in zip(*(b.efforts for b in each.boards), strict=True)),
        )
        extremes = by_effort[:_EXTREME_GROUPS] + by_effort[-_EXTREME_GROUPS:]
        return [
            each
            for n, each in enumerate(ranked)
            if n < _BEST_GROUPS or any(each is other for other in extremes)
        ]

    def _unlikeness(self, level: int, board: Candidate) -> float:
        """In an expansion: how far its effort is from the given boards' mean, and a little for rules."""
        given = list(self.fixed[level].values())
        if not (self.problem.is_expansion and given) or board.is_fixed:
            return 0
        off = (
            abs(math.log(effort / fmean(each.efforts[n] for each in given)))
            for n, effort in enumerate(board.efforts)
        )
        breach = fmean(self._grouping.between(board, each) for each in given[-_RECENT:])
        return _UNLIKE * (100 * max(off) + breach / 10)

    def _up_the_ladder(self, proposals: Sequence[Sequence[Proposal]]) -> list[Proposal]:
        """The cheapest chain of one group a level. Each step depends only on the level before."""

        def longer(chain: _Chain, level: int, top: Proposal) -> _Chain:
            cost, below = chain
            return cost + top.cost + BREACH * self._step_breach(level, below[-1], top), [*below, top]

        chains = [(each.cost, [each]) for each in proposals[0]]
        for level, groups in enumerate(proposals[1:], 1):
            chains = [
                min((longer(chain, level, each) for chain in chains), key=itemgetter(0)) for each in groups
            ]
        return min(chains, key=itemgetter(0))[1]

    def _ladder_breach(self, chain: Sequence[Proposal]) -> float:
        return sum(self._step_breach(level, chain[level - 1], chain[level]) for level in range(1, len(chain)))

    def _step_breach(self, level: int, below: Proposal, own: Proposal) -> float:
        """Over all boards so far, so the ladder holds wherever the box ends."""

        def boards(n: int, group: Proposal) -> list[Candidate]:
            later = (board for seat, board in self.fixed[n].items() if seat >= self.tables_left[0].stop)
            return [*self.seated[n], *later, *group.boards]

        easier, (*peers, last) = boards(level - 1, below), boards(level, own)
        rules = (rule for rule in self.problem.fairness_rules if isinstance(rule, LevelRule))
        return sum(rule.breach(last, Context(peers, easier)) for rule in rules)

    def _best_seated(
        self, level: int, offer: Offer, rivals: Iterator[Proposal], tries: int, others: seating.Others
    ) -> Proposal:
        """It goes on past its `tries` only for as long as somebody can peek."""
        best, is_clear = None, False
        for number, proposal in enumerate(rivals):
            if is_clear and number >= tries:
                break
            stop_if_cancelled()
            if not (seated := self._grouping.seated(offer, proposal.boards, others)):
                continue
            group, seating_cost = seated
            shared = seating.peeking(self.problem, group, others)
            evenness = float(unevenness(chances_of(self.problem, group)))
            likeness = sum(self._unlikeness(level, board) for board in proposal.boards)
            cost = BREACH * (proposal.breach + shared) + seating_cost + likeness + evenness
            if best is None or cost < best.cost:
                best = Proposal(cost, proposal.breach + shared, group)
            is_clear |= not shared
        return best or Proposal(math.inf, math.inf, proposal.boards)

    def _gap(self, chances: Sequence[race.Floats]) -> float:
        return 100 * race.gap(race.shares(chances, self.problem.rules.goal))

    def _passed_gap(self, chances: race.Floats) -> float:
        return self._gap(race.passed_round(chances))
