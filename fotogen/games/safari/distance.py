"""The fewest swaps that make a photo, for a player whom nobody disturbs.

Places 0 to ring - 1 are the ring, clockwise, and place `ring` is the deck's top card. A swap moves cards
whatever they show, so one table serves every photo of a length: for each way that its animals can lie,
the distance to a row. With several cards of a species, the best choice of cards counts.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from fotogen.core.errors import InputError

Swap = tuple[int, int]
_UNREACHED = 255
_LARGEST_TABLE = 12_000_000


class Distances:
    def __init__(self, ring: int, length: int, either_way: bool) -> None:
        self._places = places = ring + 1
        if places**length > _LARGEST_TABLE:
            raise InputError.saying(
                "photos of {length} animals in a ring of {ring} are beyond the bots: their table would "
                "have {entries:,} entries, and the limit is {most:,}",
                length=length,
                ring=ring,
                entries=places**length,
                most=_LARGEST_TABLE,
            )
        # A way to lie is a number with one digit for each of the photo's animals: its place.
        self._weights = [places**digit for digit in range(length)]
        self.swaps: list[Swap] = [(n, (n + 1) % ring) for n in range(ring)] + [(n, ring) for n in range(ring)]
        self._swaps_at = [[swap for swap in self.swaps if place in swap] for place in range(places)]
        rows = [
            sum((start + step * n) % ring * weight for n, weight in enumerate(self._weights))
            for start in range(ring)
            for step in ((1, -1) if either_way else (1,))
        ]
        self._table = self._search_back_from(rows)

    def fewest(self, cards: Sequence[str], photo: Sequence[str]) -> int | None:
        """`cards` is the ring and then the top card. None if they lack the photo's animals."""
        distance, _ = self._nearest(cards, photo)
        return None if distance == _UNREACHED else distance

    def best_swaps(self, cards: Sequence[str], photo: Sequence[str]) -> list[Swap]:
        """Swaps that bring the photo one step nearer."""
        distance, way = self._nearest(cards, photo)
        if distance in (0, _UNREACHED):
            return []
        weight_at = {way // weight % self._places: weight for weight in self._weights}
        return [
            (a, b)
            for place in weight_at
            for a, b in self._swaps_at[place]
            if self._table[way + (b - a) * (weight_at.get(a, 0) - weight_at.get(b, 0))] < distance
        ]

    def _nearest(self, cards: Sequence[str], photo: Sequence[str]) -> tuple[int, int]:
        digits = [
            [place * weight for place, card in enumerate(cards) if card == species]
            for species, weight in zip(photo, self._weights, strict=True)
        ]
        # A way that uses one card twice is never reached, so it cannot win.
        way = min(map(sum, product(*digits)), key=self._table.__getitem__, default=None)
        return (_UNREACHED, 0) if way is None else (self._table[way], way)

    def _search_back_from(self, goals: Sequence[int]) -> bytes:
        table = np.full(self._places * self._weights[-1], _UNREACHED, np.uint8)
        table[goals] = distance = 0
        while (frontier := np.flatnonzero(table == distance)).size:
            distance += 1
            weight_at = np.zeros((self._places, frontier.size), np.int32)
            for weight in self._weights:
                weight_at[frontier // weight % self._places, np.arange(frontier.size)] = weight
            for a, b in self.swaps:
                reached = frontier + (b - a) * (weight_at[a] - weight_at[b])
                table[reached[table[reached] == _UNREACHED]] = distance
        return table.tobytes()


distances = lru_cache(maxsize=8)(Distances)
