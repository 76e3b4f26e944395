"""Which variant of its board each seat gets, so that nobody can peek and the chances are even.

*Unevenness* is how far the seats' chances to win a round are from equal, over all cameras and habits. The gap
in whole games is about two and a half times that, but takes far longer to work out.

`settle` goes round the seats, and gives each the variant that is best beside the others as they stand. No
step makes things worse, so a few rounds do. A level is settled by itself first, where peeking rules out fewer
variants. `clear_of` then mirrors, recolours and reseats the level as a whole, which keeps its chances, until
it is clear of the levels before it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, permutations
from typing import NamedTuple

import numpy as np

from fotogen.core.seeds import Seed
from fotogen.games.aquarium import race
from fotogen.games.aquarium.race import Floats
from fotogen.games.aquarium.rules import Cells
from fotogen.games.aquarium.solve.candidates import Candidate, breach_between
from fotogen.games.aquarium.solve.fairness import Context, Need
from fotogen.games.aquarium.solve.problem import Level, Problem
from fotogen.games.aquarium.solve.variants import Symmetries, Variants

# What a breach of 1 costs. Unevenness is below 1, so no evenness is worth a breach.
BREACH = 100.0
# Rounds of `settle`. Further ones seldom change anything.
_ROUNDS = 4
# All orders of six seats.
_MOST_ORDERS = 720
# About the chance that a game has a first round, a second, and so on.
_ROUND_WEIGHTS = (1, 1, 1, 1, 1, 1, 1, 1, 0.8, 0.5)
# One board for each seat of a table.
Group = list[Candidate]
# The other levels' boards at the table, by seat. One that is still to be chosen is None.
Others = Sequence[Sequence[Candidate | None]]


class Offer(NamedTuple):
    """The boards from which one level's group for one table is chosen."""

    level: Level
    seats: range
    # The fixed boards, by seat.
    fixed: Mapping[int, Candidate]
    boards: Sequence[Candidate]
    # For each board: how far it is from the rules, and what it costs to take it.
    breaches: Floats
    costs: Floats


class Proposal(NamedTuple):
    cost: float
    breach: float
    boards: Group


class Grouping(ABC):
    """A way to get groups from boards."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.symmetries = cache(lambda groups: Symmetries(problem, groups))
        self.between = cache(lambda first, second: breach_between(problem, first, second))

    @abstractmethod
    def proposals(self, offer: Offer, seed: Seed) -> Iterator[Proposal]:
        """Groups whose colours are not chosen yet, each with an estimate of its cost."""

    @abstractmethod
    def seated(self, offer: Offer, group: Group, others: Others) -> tuple[Group, float] | None:
        """A variant for each seat, beside the other levels' boards; and what that way of seating costs.

        None if the group cannot suit the sketches.
        """


def unevenness(chances: Floats) -> Floats:
    """From chances by anything, camera and habit, and seat. The worst counts most, but all of them count."""
    squares = (chances - 1 / chances.shape[-1]) ** 2
    result: Floats = (squares * squares).mean(axis=(-1, -2)) ** 0.25
    return result


def chances_of(problem: Problem, group: Sequence[Candidate]) -> Floats:
    """By camera and habit, and seat."""
    strengths = np.array([board.strengths for board in group])
    return race.round_chances(strengths, problem.rules).reshape(-1, len(group))


def orders_for_passing(chances: Floats) -> list[list[int]]:
    """The order that the seats have, and the few in which they have most alike luck if boards are passed.

    A game ends before the boards have gone round a whole number of times, so each seat has a run of them once
    more than the others do. The best order puts no quick boards next to each other.
    """
    seats = chances.shape[-1]
    orders = np.array([(0, *each) for each in islice(permutations(range(1, seats)), _MOST_ORDERS)])
    by_order = chances.reshape(-1, seats)[:, orders] - 1 / seats
    luck = sum(np.roll(by_order, n, axis=-1) * weight for n, weight in enumerate(_ROUND_WEIGHTS))
    evenest = abs(np.asarray(luck)).max(axis=(0, 2)).argsort(kind="stable")[:3]
    return [orders[n].tolist() for n in (0, *evenest)]


def taken_for(problem: Problem, seat: int, groups: Others) -> set[tuple[Need, Cells]]:
    return problem.limits(Context(neighbours=_neighbours(seat, groups))).taken


def _neighbours(seat: int, groups: Others) -> list[Candidate]:
    return [board for group in groups for other, board in enumerate(group) if board and other != seat]


def peeking(problem: Problem, group: Group, others: Others) -> int:
    """How many of the group's answers a neighbour has too. Two fixed boards cannot be helped."""
    total = 0
    for seat, board in enumerate(group):
        neighbours = _neighbours(seat, [group, *others])
        context = Context(neighbours=[each for each in neighbours if not (board.is_fixed and each.is_fixed)])
        total += len(board.full_answers & problem.limits(context).taken)
    return total


def settle(
    problem: Problem,
    group: Group,
    choices: dict[int, tuple[Variants, Floats]],
    others: Others,
) -> Group:
    """`choices` has, for each seat that may change, its variants and a cost for each."""
    group, picked, throws = list(group), dict[int, int](), race.roll_chances(problem.rules).astype(np.float32)
    for _ in range(_ROUNDS):
        before = dict(picked)
        for seat, (variants, cost) in choices.items():
            cost = cost + BREACH * variants.clashes(taken_for(problem, seat, [group, *others]))
            best = np.flatnonzero(cost < cost.min() + 1)
            own = variants.strengths[best]
            rivals = [board.strengths for other, board in enumerate(group) if other != seat]
            field = np.array(rivals, np.float32).reshape(-1, *own.shape[1:])
            # A seat's chance in a round is the sum over the rolls of its strength times this.
            weight = throws / (own + field.sum(axis=0))
            theirs = (weight.swapaxes(0, 1) @ field.transpose(1, 2, 0)).swapaxes(0, 1)
            chances = np.concatenate([theirs, 1 - theirs.sum(axis=2, keepdims=True)], axis=2)
            picked[seat] = int(best[(cost[best] + unevenness(chances)).argmin()])
            group[seat] = variants[picked[seat]]
        if picked == before:
            break
    return group


def clear_of(symmetries: Symmetries, group: Group, others: Others, spares: int = 0) -> Group:
    """The group, changed as a whole to share the fewest answers with the others. Spares stay last."""
    seats, variants = range(len(group)), [Variants(symmetries, board) for board in group]
    taken = [taken_for(symmetries.problem, seat, others) for seat in seats]
    clashes = np.array([[each.clashes(places) for places in taken] for each in variants])
    movable = len(group) - spares
    orders = np.array(
        [(*each, *seats[movable:]) for each in islice(permutations(seats[:movable]), _MOST_ORDERS)]
    )
    totals = sum(clashes[orders[:, seat], seat] for seat in seats)
    order, number = divmod(int(np.argmin(totals)), variants[0].count)
    return [variants[index][number] for index in orders[order]]
