"""Many small counters packed into a few 64-bit words, so that one addition moves them all.

Each counter starts just far enough below its guard bit that passing its upper limit sets the bit.
"""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fotogen.games.aquarium.solve.bitboards import WORD, Bits
from fotogen.games.aquarium.solve.targets import Band


@dataclass(frozen=True)
class _Field:
    word: int
    shift: int
    low: int
    high: int

    @property
    def guard(self) -> int:
        return 1 << self.high.bit_length()


class Counters:
    def __init__(self, bands: Mapping[Hashable, Band]) -> None:
        self._fields: dict[Hashable, _Field] = {}
        word = shift = 0
        for key, (low, high) in bands.items():
            width = high.bit_length() + 1
            if shift + width > WORD:
                word, shift = word + 1, 0
            self._fields[key] = _Field(word, shift, low, high)
            shift += width
        self.words = word + 1
        self.zero = self._packed({key: field.guard - 1 - field.high for key, field in self._fields.items()})
        self.guards = self.guards_of(bands)
        self._lift = self._packed(
            {key: max(0, field.high + 1 - field.low) for key, field in self._fields.items()}
        )

    def step(self, amounts: Mapping[Hashable, int]) -> Bits:
        """What to add, in the shape (words, 1). Test the guards after every addition."""
        return self._packed({key: min(amount, self._fields[key].high + 1) for key, amount in amounts.items()})

    def guards_of(self, keys: Iterable[Hashable]) -> Bits:
        return self._packed({key: self._fields[key].guard for key in keys})

    def short(self, counts: Bits, guards: Bits) -> NDArray[np.int64]:
        """How many of the counters with these guards are still below their lower limit."""
        below: NDArray[np.int64] = np.bitwise_count(~(counts + self._lift) & guards).sum(
            axis=0, dtype=np.int64
        )
        return below

    def _packed(self, values: Mapping[Hashable, int]) -> Bits:
        words = [0] * self.words
        for key, value in values.items():
            field = self._fields[key]
            words[field.word] += value << field.shift
        return np.array(words, np.uint64)[:, None]
