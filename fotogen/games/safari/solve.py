"""A fair deck from CP-SAT, with one Boolean for each card that it might hold."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations

from ortools.sat.python import cp_model

from fotogen.core.errors import ImpossibleError, NotFoundError
from fotogen.core.job import Job
from fotogen.core.words import listed
from fotogen.games.safari.check import even_share, pile_name, supply_faults
from fotogen.games.safari.schema import SafariDesign, SafariLayout, Settings
from fotogen.solving.conflicts import Demands
from fotogen.solving.cpsat import Status, solve

Card = tuple[str, ...]
# Where a pile could hold more cards than this, a random choice of them is offered.
_OFFERED = 900
_LISTABLE = 20_000
_ATTEMPTS = 8
_WORK = 1


def generate(layout: SafariLayout, job: Job) -> SafariDesign:
    for reason in _why_impossible(layout):
        raise ImpossibleError(reason)
    for attempt in range(_ATTEMPTS):
        job.progress("starting afresh" if attempt else "choosing the photo cards")
        seed = job.seed.child(attempt)
        # The last attempt offers every card if it can, so that its "no" is a proof.
        offered = _LISTABLE if attempt == _ATTEMPTS - 1 else _OFFERED * (1 + attempt // 2)
        deck = _DeckModel(layout, offered, seed.random())
        outcome = solve(deck.demands.enforced(), seed, _WORK * job.budget * (1 + attempt), light=True)
        if outcome.found:
            photos = [list(card) for card, chosen in deck.cards.items() if outcome.solver.value(chosen)]
            return SafariDesign(
                animals=layout.animals(),
                photos=photos,
                **{key: getattr(layout, key) for key in Settings.model_fields},
            )
        if outcome.status is Status.IMPOSSIBLE and deck.offers_every_card:
            conflict = listed(deck.demands.conflict(seed, _WORK * job.budget))
            raise ImpossibleError(
                f"no deck has all of these at once: {conflict}. Change `piles` or `species`."
            )
    raise NotFoundError("no fair deck. --budget 5 searches for longer; other pile sizes may be easier.")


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
    def __init__(self, layout: SafariLayout, offered: int, chance: random.Random) -> None:
        self._model = cp_model.CpModel()
        self._species: Sequence[str] = layout.species
        self.demands = Demands(self._model)
        self.offers_every_card = all(math.perm(len(layout.species), n) <= offered for n in layout.lengths)
        self.cards: dict[Card, cp_model.IntVar] = {}
        for length, size in zip(layout.lengths, layout.piles, strict=True):
            pile = {
                card: self._model.new_bool_var("")
                for card in self._candidates(length, max(offered, 10 * size), chance)
            }
            self.cards |= pile
            self._model.add(cp_model.LinearExpr.sum(list(pile.values())) == size)
            self._no_mirrors(pile)
            self._equal_positions(pile, length, size)
            self._equal_neighbours(pile, size * (length - 1), f"the {pile_name(length)}")
        pairs = sum(size * (length - 1) for length, size in zip(layout.lengths, layout.piles, strict=True))
        self._equal_neighbours(self.cards, pairs, "the whole deck")

    def _candidates(self, length: int, most: int, chance: random.Random) -> list[Card]:
        """In random order, which is what makes the decks of two seeds differ."""
        if math.perm(len(self._species), length) <= 2 * most:
            everything = list(permutations(self._species, length))
            return chance.sample(everything, min(most, len(everything)))
        cards: dict[Card, None] = {}
        while len(cards) < most:
            cards[tuple(chance.sample(self._species, length))] = None
        return list(cards)

    def _no_mirrors(self, pile: dict[Card, cp_model.IntVar]) -> None:
        for card, chosen in pile.items():
            if card < card[::-1] and card[::-1] in pile:
                self._model.add_bool_or([~chosen, ~pile[card[::-1]]])

    def _equal_positions(self, pile: dict[Card, cp_model.IntVar], length: int, size: int) -> None:
        standing: dict[tuple[int, str], list[cp_model.IntVar]] = defaultdict(list)
        for card, chosen in pile.items():
            for place in enumerate(card):
                standing[place].append(chosen)
        groups = [standing[position, species] for position in range(length) for species in self._species]
        self._each_within(
            groups, even_share(size, len(self._species)), f"equal positions in the {pile_name(length)}"
        )

    def _equal_neighbours(self, cards: dict[Card, cp_model.IntVar], total: int, where: str) -> None:
        showing: dict[Card, list[cp_model.IntVar]] = {pair: [] for pair in permutations(self._species, 2)}
        for card, chosen in cards.items():
            for pair in pairwise(card):
                showing[pair].append(chosen)
        self._each_within(
            list(showing.values()), even_share(total, len(showing)), f"equal neighbours in {where}"
        )

    def _each_within(
        self, groups: Sequence[Sequence[cp_model.IntVar]], band: tuple[int, int], demand: str
    ) -> None:
        for members in groups:
            self._model.add_linear_constraint(cp_model.LinearExpr.sum(members), *band).only_enforce_if(
                self.demands[demand]
            )
