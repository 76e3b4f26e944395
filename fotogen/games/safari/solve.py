"""A fair deck from CP-SAT: a Boolean for each species in each place of each card, and for each pair."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations

from ortools.sat.python import cp_model

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, NotFoundError
from fotogen.core.job import Job
from fotogen.core.words import listed
from fotogen.games.safari.check import even_share, pile_name, supply_faults
from fotogen.games.safari.schema import SafariDesign, SafariLayout, Settings
from fotogen.solving.conflicts import Demands
from fotogen.solving.cpsat import Status, solve
from fotogen.solving.logic import total

# One place on a card: for each species, whether it stands there.
Spot = dict[str, cp_model.IntVar]
Card = list[Spot]
# Two places side by side: for each ordered pair of species, whether it stands there.
Gap = dict[tuple[str, ...], cp_model.IntVar]

# The time to a deck varies widely, so several short searches beat one long one.
_WORK = (1, 1, 2, 2, 4, 8)


def generate(layout: SafariLayout, job: Job) -> SafariDesign:
    for reason in _why_impossible(layout):
        raise ImpossibleError(reason)
    for attempt, work in enumerate(_WORK):
        progress.step("starting afresh" if attempt else "choosing the photo cards")
        seed = job.seed.child(attempt)
        deck = _DeckModel(layout, seed.random())
        outcome = solve(deck.demands.enforced(), seed, work * job.budget, light=True)
        if outcome.found:
            settings = {key: getattr(layout, key) for key in Settings.model_fields}
            return SafariDesign(animals=layout.animals(), photos=deck.photos(outcome.solver), **settings)
        if outcome.status is Status.IMPOSSIBLE:
            conflict = listed(deck.demands.conflict(seed, work * job.budget))
            raise ImpossibleError(
                f"no deck has all of these at once: {conflict}. Change `piles` or `species`."
            )
    raise NotFoundError(
        "no fair deck. --budget 5 searches for longer; other pile sizes, or another species, often help."
    )


def _why_impossible(layout: SafariLayout) -> Iterator[str]:
    species = len(layout.species)
    for length in layout.lengths:
        if length > layout.ring:
            yield f"a photo of {length} animals does not fit a ring of {layout.ring}."
        if length > species:
            yield (
                f"{species} species cannot fill {length}-animal cards without repeats; "
                "add species or shorten `lengths`."
            )
    for length, cards in zip(layout.lengths, layout.piles, strict=True):
        if cards > (most := math.perm(species, length) // 2):
            yield (
                f"{species} species give {most} cards of {length} animals that "
                f"neither equal nor mirror each other; `piles` asks for {cards}."
            )
    for fault in supply_faults(layout, species * layout.copies, layout.piles):
        yield fault.message


class _DeckModel:
    def __init__(self, layout: SafariLayout, chance: random.Random) -> None:
        self._model, self._chance = cp_model.CpModel(), chance
        self._species: list[str] = chance.sample(layout.species, len(layout.species))
        self.demands = Demands(self._model)
        self._cards: list[Card] = []
        all_gaps: list[Gap] = []
        for length, size in zip(layout.lengths, layout.piles, strict=True):
            pile = [self._card(length) for _ in range(size)]
            gaps = [self._gap(*places) for card in pile for places in pairwise(card)]
            self._no_twins(pile)
            for places in zip(*pile, strict=True):
                self._evenly(places, f"equal positions in the {pile_name(length)}")
            self._evenly(gaps, f"equal neighbours in the {pile_name(length)}")
            self._cards += pile
            all_gaps += gaps
        self._evenly(all_gaps, "equal neighbours in the whole deck")

    def photos(self, solver: cp_model.CpSolver) -> list[list[str]]:
        return [
            [max(place, key=lambda species: solver.value(place[species])) for place in card]
            for card in self._cards
        ]

    def _card(self, length: int) -> Card:
        """With no species twice. Its random hint is what makes the decks of two seeds differ."""
        card = [{species: self._model.new_bool_var("") for species in self._species} for _ in range(length)]
        for place, hinted in zip(card, self._chance.sample(self._species, length), strict=True):
            self._model.add_exactly_one(place.values())
            self._model.add_hint(place[hinted], True)
        for species in self._species:
            self._model.add_at_most_one(place[species] for place in card)
        return card

    def _gap(self, left: Spot, right: Spot) -> Gap:
        gap: Gap = {pair: self._model.new_bool_var("") for pair in permutations(self._species, 2)}
        for side, place in enumerate((left, right)):
            for species, stands in place.items():
                self._model.add_exactly_one(
                    [~stands, *(there for pair, there in gap.items() if pair[side] == species)]
                )
        return gap

    def _no_twins(self, pile: Sequence[Card]) -> None:
        """Each card, read from either end, is a number with a digit for each place. No two may be equal."""
        base, numbers = len(self._species), []
        for places in (way for card in pile for way in (card, card[::-1])):
            numbers.append(self._model.new_int_var(0, base ** len(places), ""))
            digits = [
                (stands, digit * base**n)
                for n, place in enumerate(places)
                for digit, stands in enumerate(place.values())
            ]
            self._model.add(numbers[-1] == cp_model.LinearExpr.weighted_sum(*zip(*digits, strict=True)))
        self._model.add_all_different(numbers)

    def _evenly(self, spots: Sequence[Spot] | Sequence[Gap], demand: str) -> None:
        """Whatever can stand in these spots does so equally often, to within one."""
        band = even_share(len(spots), len(spots[0]))
        for stands in zip(*(spot.values() for spot in spots), strict=True):
            self._model.add_linear_constraint(total(stands), *band).only_enforce_if(self.demands[demand])
