"""A deck in CP-SAT: some given cards, some spare ones, and a function for each kind of rule.

Any card may be in the deck or not, and may have open spots. A change replaces, adds or takes out one card.
"""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

from ortools.sat.python import cp_model

from fotogen.games.safari.check import even_share, smallest_piles
from fotogen.games.safari.schema import SafariDesign
from fotogen.solving.logic import total

# None is an open spot.
Sketch = Sequence[str | None]
# Their sizes, if the deck is to be filled up to those.
Piles = Sequence[int] | None
# For each species, or each ordered pair of them: whether it stands in one spot, or in two side by side.
_Choice = dict[tuple[str, ...], cp_model.IntVar]


@dataclass(frozen=True)
class _Card:
    sketch: Sketch
    is_in: cp_model.IntVar
    spots: list[_Choice]
    gaps: list[_Choice]


class DeckModel:
    def __init__(
        self, deck: SafariDesign, locked: Collection[int], spare: Iterable[Sketch], piles: Piles
    ) -> None:
        self.model, self._deck, mark = cp_model.CpModel(), deck, deck.open_mark()
        given = ([None if name == mark else name for name in photo] for photo in deck.photos)
        self._given = [self._card(sketch) for sketch in given]
        self._spare = [self._card(sketch) for sketch in spare]
        cards = [card for card in (*self._given, *self._spare) if card.spots]
        gaps = [size * (length - 1) for size, length in zip(piles or (), deck.lengths, strict=False)]
        for number, (length, fewest) in enumerate(zip(deck.lengths, smallest_piles(deck), strict=True)):
            pile = [card for card in cards if len(card.spots) == length]
            size = total(card.is_in for card in pile)
            self.model.add(size == piles[number] if piles else size >= fewest)
            self._no_twins(pile)
            for position in range(length):
                self._evenly([card.spots[position] for card in pile], 1, piles[number] if piles else None)
            self._evenly([gap for card in pile for gap in card.gaps], 2, gaps[number] if piles else None)
        self._evenly([gap for card in cards for gap in card.gaps], 2, sum(gaps))
        self.model.add_bool_and([self._given[index].is_in for index in locked])
        for first, second in pairwise(self._spare):
            if first.sketch == second.sketch:
                self.model.add_implication(second.is_in, first.is_in)
        self._fewest_changes(adding_is_free=bool(piles))

    def read(self, solver: cp_model.CpSolver) -> tuple[list[list[str] | None], list[list[str]]]:
        """The given cards, with None for those that had to go; and the spare ones that came in."""

        def photo(card: _Card) -> list[str] | None:
            if not solver.value(card.is_in):
                return None
            return [name for spot in card.spots for (name,), stands in spot.items() if solver.value(stands)]

        return list(map(photo, self._given)), list(filter(None, map(photo, self._spare)))

    def hint_at_random(self, chance: random.Random) -> None:
        """This is what makes the decks of two seeds differ."""
        for card in self._given:
            spots = [spot for spot in card.spots if len(spot) > 1]
            names = chance.sample(list(spots[0]), len(spots)) if spots else ()
            for spot, name in zip(spots, names, strict=True):
                self.model.add_hint(spot[name], True)

    def facts(self, solver: cp_model.CpSolver) -> list[list[cp_model.IntVar]]:
        """For each card of a solution: what holds it as it is."""
        cards = (card for card in (*self._given, *self._spare) if solver.value(card.is_in))
        choices = ([stands for spot in card.spots for stands in spot.values()] for card in cards)
        return [list(filter(solver.value, each)) for each in choices]

    def _card(self, sketch: Sketch) -> _Card:
        """With no species twice. Nothing stands on a card that is not in the deck."""
        model, is_in, drawn = self.model, self.model.new_bool_var(""), list(filter(None, sketch))
        if len(sketch) not in self._deck.lengths or len(set(drawn) & self._deck.animals.keys()) < len(drawn):
            model.add(is_in == 0)
            return _Card(sketch, is_in, [], [])
        free = [name for name in self._deck.animals if name not in drawn] if None in sketch else []
        spots: list[_Choice] = [
            {(name,): is_in} if name else {(each,): model.new_bool_var("") for each in free}
            for name in sketch
        ]
        open_spots = [spot for spot, name in zip(spots, sketch, strict=True) if not name]
        for spot in open_spots:
            model.add_exactly_one([~is_in, *spot.values()])
        for name in free:
            model.add_at_most_one(spot[name,] for spot in open_spots)
        return _Card(sketch, is_in, spots, [self._gap(*pair) for pair in pairwise(spots)])

    def _gap(self, left: _Choice, right: _Choice) -> _Choice:
        if len(left) == 1 or len(right) == 1:
            return {a + b: right[b] if len(left) == 1 else left[a] for a in left for b in right}
        gap: _Choice = {a + b: self.model.new_bool_var("") for a in left for b in right if a != b}
        for side, spot in enumerate((left, right)):
            for (name,), stands in spot.items():
                pairs = (there for pair, there in gap.items() if pair[side] == name)
                self.model.add_exactly_one([~stands, *pairs])
        return gap

    def _no_twins(self, pile: Sequence[_Card]) -> None:
        whole, unsettled = defaultdict(list), [card for card in pile if None in card.sketch]
        for card in pile:
            if None not in card.sketch:
                row = tuple(filter(None, card.sketch))
                whole[min(row, row[::-1])].append(card.is_in)
        ways = [(card, spots) for card in unsettled for spots in (card.spots, card.spots[::-1])]
        for row, cards in whole.items():
            self.model.add_at_most_one(cards)
            for _, spots in ways:
                if all((name,) in spot for name, spot in zip(row, spots, strict=True)):
                    differs = [~spot[name,] for name, spot in zip(row, spots, strict=True)]
                    for is_in in cards:
                        self.model.add_bool_or([~is_in, *differs])
        self.model.add_all_different(self._number(*way, absent=-n) for n, way in enumerate(ways, 1))

    def _number(self, card: _Card, spots: Sequence[_Choice], absent: int) -> cp_model.IntVar:
        """The card as a number with a digit for each spot."""
        species = list(self._deck.animals)
        number = self.model.new_int_var(absent, len(species) ** len(spots), "")
        digits = (
            stands * species.index(name) * len(species) ** n
            for n, spot in enumerate(spots)
            for (name,), stands in spot.items()
        )
        self.model.add(number == absent * (1 - card.is_in) + sum(digits))
        return number

    def _evenly(self, choices: Sequence[_Choice], width: int, made: int | None) -> None:
        """Each row of `width` species is chosen equally often, to within one.

        Knowing how many choices are `made` helps.
        """
        candidates = list(permutations(self._deck.animals, width))
        fewest = self.model.new_int_var(0, len(choices) // max(1, len(candidates)), "")
        for candidate in candidates:
            times = total(choice[candidate] for choice in choices if candidate in choice)
            if made:
                self.model.add_linear_constraint(times, *even_share(made, len(candidates)))
            else:
                self.model.add_linear_constraint(times - fewest, 0, 1)

    def _fewest_changes(self, adding_is_free: bool) -> None:
        """Of equally few changes, replacements are best, since they keep the deck's size."""
        most = len(self._given) + len(self._spare)
        self.changes, self.change_weight = self.model.new_int_var(0, most, ""), 2 * most + 1
        lost = total(~card.is_in for card in self._given)
        added = lost if adding_is_free else total(card.is_in for card in self._spare)
        self.model.add(self.changes >= lost)
        self.model.add(self.changes >= added)
        self.model.minimize((self.change_weight + 2) * self.changes - lost - added)
