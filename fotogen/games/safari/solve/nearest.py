"""The fair deck that is nearest to some given cards. It finishes, blames and mends alike.

The neighbourhood grows: first a few blank cards may come in, then any card at all. Whatever deck that gives
is improved by setting a handful of its cards free at a time.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from ortools.sat.python import cp_model

from fotogen.core.seeds import Seed
from fotogen.games.mending import Nearest
from fotogen.games.safari.check import smallest_piles
from fotogen.games.safari.schema import SafariDesign
from fotogen.games.safari.solve.model import DeckModel, Piles, Sketch
from fotogen.solving.allowance import Allowance
from fotogen.solving.cpsat import Outcome, Status, solve

_FEW_CHANGES = 4
# A Boolean for each possible card searches and proves far better than blank cards do, while they are few.
_MOST_LISTED = 3000
_CARDS_SET_FREE, _WORK_A_STEP = 14, 0.3


class Cards(NamedTuple):
    # The given cards with their open spots filled; None for one that had to go.
    kept: list[list[str] | None]
    added: list[list[str]]


def nearest(
    deck: SafariDesign, locked: Collection[int], seed: Seed, allowance: Allowance, piles: Piles = None
) -> Nearest[Cards]:
    """With `piles`, the deck is filled up to those sizes, and only the cards that it loses are changes."""
    chance, bound = seed.random(), 0
    listable = math.perm(len(deck.animals), max(deck.lengths)) <= _MOST_LISTED

    def attempt(
        most: int | None, share: float, held: Sequence[cp_model.IntVar] = (), work: float = math.inf
    ) -> Outcome:
        model = problem.model.clone()
        model.add_linear_constraint(problem.changes, bound, cp_model.INT32_MAX if most is None else most)
        model.add_bool_and(held)
        work, seconds = min(work, share * allowance.work), share * allowance.seconds
        own_seed = seed.child(chance.random().hex())
        outcome = solve(model, own_seed, work, light=True, linear=linear, seconds=seconds)
        allowance.spend(max(0.01, outcome.solver.deterministic_time))
        return outcome

    for most, share in [*((n, 0.2) for n in range(_FEW_CHANGES + 1) if not piles), (None, 0.7), (None, 1)]:
        linear = most is None and listable
        # Whether the spare cards are enough for any repair that the model allows.
        proves = most is not None or linear or bool(piles)
        problem = DeckModel(deck, locked, _spare_cards(deck, most, linear, piles), piles)
        if (outcome := attempt(most, share)).found:
            break
        if outcome.status is Status.IMPOSSIBLE and proves:
            if most is None:
                return Nearest(None, None)
            bound = most + 1
        if not allowance.spend():
            return Nearest(None, bound)
    else:
        return Nearest(None, bound)
    if proves:
        bound = max(bound, int(outcome.solver.best_objective_bound) // problem.change_weight)
    while (changes := outcome.solver.value(problem.changes)) > bound and allowance.spend():
        facts = problem.facts(outcome.solver)
        held = chance.sample(facts, max(0, len(facts) - _CARDS_SET_FREE))
        if (step := attempt(changes, 1, [fact for card in held for fact in card], _WORK_A_STEP)).found:
            outcome = step
    return Nearest(Cards(*problem.read(outcome.solver)), bound)


def _spare_cards(deck: SafariDesign, most: int | None, listed: bool, piles: Piles) -> Iterator[Sketch]:
    for number, (length, fewest) in enumerate(zip(deck.lengths, smallest_piles(deck), strict=True)):
        whole_pile = piles[number] if piles else max(fewest, len(deck.pile(length)))
        blanks = whole_pile if most is None else most
        yield from permutations(deck.animals, length) if listed else [[None] * length] * blanks
