"""Groups of twins: one board for a table, with its colours exchanged from seat to seat.

Twins have their answers in the same places, so two of them can peek just if their exchanges turn some full
roll into the same roll. That does not depend on the board, so the sets of exchanges that cannot peek are
found once. With five colours there are sets of five, such as the rotations:

    seat 1   R Y G B P        Where seat 1 has its answer for red+yellow, seat 2 has yellow+green,
    seat 2   Y G B P R        and seat 3 green+blue.
    seat 3   G B P R Y

With four colours there are only sets of two. Each board takes the set under which its chances are most even.
Seats beyond a set's size get a mirrored twin.

A newcomer may join a table. So each is planned with a *spare* twin if it can be: one more exchange that peeks
on no level. The spare is not kept; it is found again when it is needed.
"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from fotogen.core.seeds import Seed
from fotogen.games.aquarium import race
from fotogen.games.aquarium.measure import pattern
from fotogen.games.aquarium.race import Floats
from fotogen.games.aquarium.rules import OPEN
from fotogen.games.aquarium.solve import seating
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.seating import BREACH, Group, Grouping, Offer, Others, Proposal, unevenness
from fotogen.games.aquarium.solve.variants import Indices, Symmetries, Variants

# Attempts at a set of exchanges. Five colours have 64 sets of four, and this finds most of them.
_SET_TRIES = 100
# The boards that one table's twins are chosen from.
_MOST_BOARDS = 32
# What it costs that a table has no spare twin: more than the usual differences in unevenness.
_NO_SPARE = 0.05


class Twins(Grouping):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._sets = cache(lambda groups, seats: _exchange_sets(self.symmetries(groups), seats + 1))

    def proposals(self, offer: Offer, seed: Seed) -> Iterator[Proposal]:
        """Each is still one board at every seat. Its cost is that of its best set of exchanges."""
        seats = len(offer.seats)
        for board, breach, cost in zip(offer.boards, offer.breaches, offer.costs, strict=True):
            is_excused = seats == 1 or (self.problem.is_expansion and board.is_fixed)
            uneven = 0 if is_excused else _uneven_counts(self.problem, board)
            evenness, exchanges = (0, []) if breach + uneven else self._best_set(board, seats)
            evenness += self._lopsidedness(board) if 0 < len(exchanges) < seats else 0
            yield Proposal(cost + BREACH * uneven + evenness, breach + uneven, [board] * seats)

    def _best_set(self, board: Candidate, seats: int) -> tuple[float, list[int]]:
        """With its unevenness, in which that of the table with its spare counts a little."""
        sets, rules = self._sets(board.interchangeable, seats), self.problem.rules
        strengths = board.strengths[..., self.symmetries(board.interchangeable).was[sets.T]]
        by_seat = np.moveaxis(strengths, (2, 3), (0, 1))
        now, with_spare = (
            unevenness(race.round_chances(each, rules).reshape(len(sets), -1, len(each)))
            for each in (by_seat[:seats], by_seat)
        )
        return min(zip((now + with_spare / 2).tolist(), sets[:, :seats].tolist(), strict=True))

    def _lopsidedness(self, board: Candidate) -> float:
        """How uneven a duel with its mirror image is, for the mirroring that suits it best."""
        duels = (
            race.round_chances(np.array([board.strengths, board.strengths[:, habits]]), self.problem.rules)
            for habits in self.symmetries(board.interchangeable).habits[1:]
        )
        return min((float(unevenness(each.reshape(-1, 2))) for each in duels), default=0)

    def seated(self, offer: Offer, group: Group, others: Others) -> tuple[Group, float] | None:
        board, problem, places = group[0], self.problem, range(len(group))
        sketches = {
            n: offer.level.sketches[s] for n, s in enumerate(offer.seats) if s in offer.level.sketches
        }
        symmetries, exchanges = self.symmetries(board.interchangeable), self._best_set(board, len(group))[1]
        free = [place for place in places if offer.seats[place] != board.sketch_seat]
        # The first exchange does nothing, so it belongs to the seat for which the board was drawn.
        starts = iter(exchanges[board.sketch_seat is not None :])
        group = [symmetries.applied(board, 0, next(starts, 0)) if n in free else board for n in places]

        def settled(start: Group, movable: Sequence[int], beside: Others) -> Group:
            variants = Variants(symmetries, board)
            choices = {n: (variants, _costs(variants, sketches.get(n))) for n in movable}
            return seating.settle(problem, start, choices, beside)

        if len(sketches) > 1:
            group = [offer.fixed.get(seat, each) for seat, each in zip(offer.seats, group, strict=True)]
            free = [n for n in free if offer.seats[n] not in offer.fixed]
            if any(_costs(Variants(symmetries, board), sketches.get(n)).min() == np.inf for n in free):
                return None
        elif len(exchanges) < len(group):
            group = settled(group, free[len(exchanges) - len(sketches) :], [])
        if others and not sketches:
            if len(exchanges) == len(group) and (
                roomy := self._clear_with_a_spare(symmetries, group, others)
            ):
                return roomy, 0
            group = seating.clear_of(symmetries, group, others)
            patterns = [pattern(each.cells) for each in group]
            board = group[patterns.index(max(patterns, key=patterns.count))]
        if len(sketches) > 1 or seating.peeking(problem, group, others):
            group = settled(group, free, others)
        mirrored = sum(pattern(each.cells) != pattern(board.cells) for each in group)
        return group, mirrored + _NO_SPARE

    def _clear_with_a_spare(self, symmetries: Symmetries, group: Group, others: Others) -> Group | None:
        if len(roomy := self._with_a_spare(group)) == len(group):
            return None
        beside = [each if None in each else self._with_a_spare([*filter(None, each)]) for each in others]
        roomy = seating.clear_of(symmetries, roomy, beside, spares=1)
        return None if seating.peeking(self.problem, roomy, beside) else roomy[:-1]

    def _with_a_spare(self, group: Group) -> Group:
        variants = Variants(self.symmetries(group[0].interchangeable), group[0])
        clashes = variants.clashes(seating.taken_for(self.problem, len(group), [group]))[: variants.exchanges]
        return group if clashes.min() else [*group, variants[int(clashes.argmin())]]


def boards_for_twins(problem: Problem, found: Sequence[Candidate]) -> list[Candidate]:
    """One table of twins needs no two boards that go together, so any faultless one may do."""
    return [b for b in reversed(found) if not (b.breach or _uneven_counts(problem, b))][:_MOST_BOARDS]


def _uneven_counts(problem: Problem, board: Candidate) -> float:
    """Twins have each other's answer counts, so those of the one board must be even among its colours."""
    return sum(rule.between(board, board) for rule in problem.pair_rules if rule.applies_to_twins)


def _exchange_sets(symmetries: Symmetries, seats: int) -> Indices:
    """Sets of exchanges under which nobody can peek, as large as were found, up to the seats."""
    problem, chance, found = symmetries.problem, Seed(()).random(), []
    ruled = [symmetries.rolls[roll] for roll in problem.rules.full_rolls if problem.fairness.no_peeking]
    becomes = symmetries.becomes[:, ruled]
    for attempt in range(_SET_TRIES):
        chosen, left = [0], np.arange(1, len(becomes))
        while len(chosen) < seats:
            left = left[(becomes[left] != becomes[chosen[-1]]).all(axis=1) & (left != chosen[-1])]
            if not len(left):
                break
            # The first attempt takes the rotations.
            chosen.append(int(left[chance.randrange(len(left)) if attempt else 0]))
        found.append(tuple(sorted(chosen)))
    most = max(map(len, found))
    return np.array([each for each in dict.fromkeys(found) if len(each) == most])


def _costs(variants: Variants, sketch: str | None) -> Floats:
    """A mirrored twin costs 1, since the proof does not cover it. One that defies its sketch is out."""
    costs = (np.arange(variants.count) >= variants.exchanges).astype(float)
    if sketch:
        for number in range(variants.count):
            cells = zip(sketch, variants[number].cells, strict=True)
            if any(drawn not in (OPEN, own) for drawn, own in cells):
                costs[number] = np.inf
    return costs
