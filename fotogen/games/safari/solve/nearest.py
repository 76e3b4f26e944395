"""The fair deck that is nearest to some given cards, by CP-SAT. It finishes, blames and mends alike.

A change replaces, adds or takes out one card. The model allows so many changes, and that number grows.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

from ortools.sat.python import cp_model

from fotogen.core.documents import OPEN
from fotogen.core.seeds import Seed
from fotogen.games.safari.check import smallest_piles
from fotogen.games.safari.schema import SafariDesign
from fotogen.solving.allowance import Allowance
from fotogen.solving.cpsat import Status, solve
from fotogen.solving.logic import Truth, total

# For each species, or each ordered pair of them: whether it stands in one spot, or in two side by side.
_Choice = dict[tuple[str, ...], Truth]


@dataclass(frozen=True)
class Nearest:
    # The given cards with their open spots filled; None for one that had to go. None if no deck was found.
    kept: list[list[str] | None] | None
    added: list[list[str]]
    # No deck needs fewer changes than this. None if there is none with any number.
    bound: int | None

    @property
    def changes(self) -> float:
        return math.inf if self.kept is None else max(self.kept.count(None), len(self.added))


@dataclass(frozen=True)
class _Card:
    is_in: cp_model.IntVar
    spots: list[_Choice]
    gaps: list[_Choice]


def nearest(
    deck: SafariDesign, locked: Collection[int], seed: Seed, allowance: Allowance, *, same_piles: bool
) -> Nearest:
    bound, most, everything = 0, 0, len(deck.photos) + sum(smallest_piles(deck))
    while allowance.spend():
        model = _DeckModel(deck, locked, range(bound, most + 1), same_piles)
        # What a small neighbourhood leaves undecided must not take all the time from a larger one.
        share = 1 if most >= everything else 0.5
        outcome = solve(
            model.model, seed, share * allowance.work, light=True, seconds=share * allowance.seconds
        )
        allowance.spend(outcome.solver.deterministic_time)
        if outcome.found:
            proved = int(outcome.solver.best_objective_bound) // model.change_weight
            return Nearest(*model.read(outcome.solver), max(bound, proved))
        if outcome.status is Status.IMPOSSIBLE:
            bound = most + 1
        if most >= everything:
            return Nearest(None, [], None if outcome.status is Status.IMPOSSIBLE else bound)
        most = min(everything, most + 1 if most < 4 else 3 * most // 2)
    return Nearest(None, [], bound)


class _DeckModel:
    def __init__(self, deck: SafariDesign, locked: Collection[int], changes: range, same_piles: bool) -> None:
        self.model, self._deck = cp_model.CpModel(), deck
        self._given = [self._card(photo) for photo in deck.photos]
        self._new: list[_Card] = []
        for length, fewest in zip(deck.lengths, smallest_piles(deck), strict=True):
            own = [card for card in self._given if len(card.spots) == length]
            new = [
                self._card([OPEN] * length)
                for _ in range(min(changes[-1], len(own)) if same_piles else changes[-1])
            ]
            for first, second in pairwise(new):
                self.model.add_implication(second.is_in, first.is_in)
            size = total(card.is_in for card in (*own, *new))
            self.model.add(size == len(own) if same_piles else size >= fewest)
            self._no_twins([*own, *new])
            self._equal_positions([*own, *new], length)
            self._equal_neighbours([*own, *new])
            self._new += new
        self._equal_neighbours([*self._given, *self._new])
        self.model.add_bool_and([self._given[index].is_in for index in locked])
        self._fewest_changes(changes)

    def read(self, solver: cp_model.CpSolver) -> tuple[list[list[str] | None], list[list[str]]]:
        def photo(card: _Card) -> list[str] | None:
            shown = [
                name
                for spot in card.spots
                for (name,), stands in spot.items()
                if solver.boolean_value(stands)
            ]
            return shown if solver.boolean_value(card.is_in) else None

        return list(map(photo, self._given)), list(filter(None, map(photo, self._new)))

    def _card(self, sketch: Sequence[str]) -> _Card:
        """With no species twice. Nothing stands on a card that is not in the deck."""
        model, is_in = self.model, self.model.new_bool_var("")
        drawn = [name for name in sketch if name != OPEN or name in self._deck.animals]
        if len(sketch) not in self._deck.lengths or len(set(drawn) & self._deck.animals.keys()) < len(drawn):
            model.add(is_in == 0)
            return _Card(is_in, [{} for _ in sketch], [])
        free = [name for name in self._deck.animals if name not in drawn]
        spots: list[_Choice] = [
            {(name,): is_in} if name in drawn else {(other,): model.new_bool_var("") for other in free}
            for name in sketch
        ]
        for spot in spots:
            model.add(total(spot.values()) == is_in)
        for name in free:
            model.add_at_most_one(spot[name,] for spot in spots if (name,) in spot)
        return _Card(is_in, spots, [self._gap(*pair) for pair in pairwise(spots)])

    def _gap(self, left: _Choice, right: _Choice) -> _Choice:
        if len(left) == 1 or len(right) == 1:
            return {a + b: right[b] if len(left) == 1 else left[a] for a in left for b in right}
        gap: _Choice = {a + b: self.model.new_bool_var("") for a in left for b in right if a != b}
        for side, spot in enumerate((left, right)):
            for (name,), stands in spot.items():
                self.model.add(total(there for pair, there in gap.items() if pair[side] == name) == stands)
        return gap

    def _no_twins(self, pile: Sequence[_Card]) -> None:
        """Each card, read from either end, is a number with a digit for each spot. No two may be equal."""
        digits: dict[tuple[str, ...], int] = {(name,): digit for digit, name in enumerate(self._deck.animals)}
        numbers: list[cp_model.IntVar] = []
        for card, spots in ((each, way) for each in pile for way in (each.spots, each.spots[::-1])):
            absent = -1 - len(numbers)
            terms = [
                (stands, digits[name] * len(digits) ** n)
                for n, spot in enumerate(spots)
                for name, stands in spot.items()
            ]
            settled = all(len(spot) == 1 for spot in spots)
            values = [sum(weight for _, weight in terms)] * 2 if settled else [0, len(digits) ** len(spots)]
            numbers.append(
                self.model.new_int_var_from_domain(cp_model.Domain.from_intervals([[absent], values]), "")
            )
            self.model.add(
                numbers[-1] == absent * (1 - card.is_in) + sum(stands * weight for stands, weight in terms)
            )
        self.model.add_all_different(numbers)

    def _equal_positions(self, pile: Sequence[_Card], length: int) -> None:
        for position in range(length):
            self._evenly([card.spots[position] for card in pile], [(name,) for name in self._deck.animals])

    def _equal_neighbours(self, cards: Sequence[_Card]) -> None:
        self._evenly([gap for card in cards for gap in card.gaps], list(permutations(self._deck.animals, 2)))

    def _evenly(self, choices: Sequence[_Choice], candidates: Sequence[tuple[str, ...]]) -> None:
        """Each candidate is chosen equally often, to within one."""
        fewest = self.model.new_int_var(0, len(choices) // max(1, len(candidates)), "")
        for candidate in candidates:
            times = total(choice[candidate] for choice in choices if candidate in choice)
            self.model.add_linear_constraint(times - fewest, 0, 1)

    def _fewest_changes(self, allowed: range) -> None:
        """Of equally few changes, replacements are best, since they keep the deck's size."""
        model, self.change_weight = self.model, 2 * allowed.stop
        changes = model.new_int_var(allowed.start, allowed[-1], "")
        removed, added = total(~card.is_in for card in self._given), total(card.is_in for card in self._new)
        model.add_max_equality(changes, [removed, added])
        for card in self._given:
            model.add_hint(card.is_in, True)
        model.minimize(self.change_weight * changes + 2 * changes - removed - added)
