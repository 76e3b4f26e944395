"""Counting what cameras see on a thousand fish patterns at once.

A pattern is a bit mask, one bit a cell, spread over as many 64-bit words as the board needs. An array of
patterns has the shape (words, patterns). Bit p of an intermediate mask speaks of the window or box whose top
left cell is p.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import product
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fotogen.games.aquarium.rules import Camera

# Always uint64, but numpy's stubs lose track of that in shifts.
Bits = NDArray[Any]
Tally = NDArray[np.int16]
Shape = tuple[int, int]

# What is counted for each camera: positions with no, one and two fish; positions that frame a pair which
# another position frames too; and pairs of fish that fit in the camera together.
EMPTY, LONE, PAIRED, REPEATED, FITTING = STATISTICS = range(5)
WORD = 64


class PatternCounter:
    def __init__(self, columns: int, rows: int, cameras: Sequence[Camera]) -> None:
        self.columns, self.rows = columns, rows
        self.words = -(-columns * rows // WORD)
        self._shapes = [
            [(w, h) for w, h in camera.shapes if w <= columns and h <= rows] for camera in cameras
        ]
        # For each window: where a box of each size can lie in it.
        self._boxes_in = {
            window: {
                box: self._places(box, window)
                for box in product(range(1, window[0] + 1), range(1, window[1] + 1))
            }
            for shapes in self._shapes
            for window in shapes
        }
        self._corners = {
            box: self.bits(sum(1 << cell for cell in self._places(box, (columns, rows))))
            for boxes in self._boxes_in.values()
            for box in boxes
        }

    def _places(self, box: Shape, area: Shape) -> list[int]:
        rows, columns = range(area[1] - box[1] + 1), range(area[0] - box[0] + 1)
        return [row * self.columns + column for row in rows for column in columns]

    def bits(self, mask: int) -> Bits:
        return np.array([[mask >> (WORD * word) & (2**WORD - 1)] for word in range(self.words)], np.uint64)

    def masks(self, patterns: Bits) -> list[int]:
        return [sum(word << (WORD * n) for n, word in enumerate(words)) for words in patterns.T.tolist()]

    def count(self, patterns: Bits) -> Tally:
        """An array of the shape (cameras, statistics, patterns)."""
        tally = np.zeros((len(self._shapes), len(STATISTICS), *patterns.shape), np.int16)
        seen = _Shifts(patterns)
        pairs: dict[Shape, tuple[Bits, NDArray[np.uint8]]] = {}
        for counts, shapes in zip(tally, self._shapes, strict=True):
            # For each size of box: where it lies inside a window with just two fish.
            framed: dict[Shape, list[Bits]] = {}
            for shape in shapes:
                one, two, three = self._at_least(seen, shape)
                corners = self._corners[shape]
                paired = _Shifts((two ^ three) & corners)
                counts[EMPTY] += np.bitwise_count(~one & corners)
                counts[LONE] += np.bitwise_count((one ^ two) & corners)
                counts[PAIRED] += np.bitwise_count(paired[0])
                for box, offsets in self._boxes_in[shape].items():
                    if box != (1, 1):
                        framed.setdefault(box, []).extend([paired[-offset] for offset in offsets])
            counts[REPEATED] = counts[PAIRED]
            for box, inside in framed.items():
                if box not in pairs:
                    pairs[box] = self._pairs_spanning(seen, box)
                spanned, number = pairs[box]
                counts[FITTING] += number
                counts[REPEATED] -= np.bitwise_count(spanned & reduce(or_, inside))
        totals: Tally = tally.sum(axis=2, dtype=np.int16)
        return totals

    def _at_least(self, seen: "_Shifts", shape: Shape) -> tuple[Bits, Bits, Bits]:
        """The windows with at least one, two and three fish."""
        one = seen[0]
        two = three = np.zeros_like(one)
        for offset in self._boxes_in[shape][1, 1][1:]:
            fish = seen[offset]
            three = three | two & fish
            two = two | one & fish
            one = one | fish
        return one, two, three

    def _pairs_spanning(self, seen: "_Shifts", box: Shape) -> tuple[Bits, NDArray[np.uint8]]:
        """The boxes with fish in opposite corners, and the number of such pairs."""
        right, down = box[0] - 1, (box[1] - 1) * self.columns
        falling = seen[0] & seen[down + right] & self._corners[box]
        if not (right and down):
            return falling, np.bitwise_count(falling)
        rising = seen[right] & seen[down] & self._corners[box]
        return falling | rising, np.bitwise_count(falling) + np.bitwise_count(rising)


class _Shifts(dict[int, Bits]):
    """Bit p of `shifts[n]` is bit p + n of the masks. Each shift is worked out once."""

    def __init__(self, masks: Bits) -> None:
        super().__init__({0: masks})

    def __missing__(self, offset: int) -> Bits:
        masks = self[0]
        if len(masks) == 1:
            moved = masks >> offset if offset > 0 else masks << -offset
        else:
            words, bits = divmod(offset, WORD)
            moved = _words_moved(masks, words) >> bits
            if bits:
                moved |= _words_moved(masks, words + 1) << (WORD - bits)
        self[offset] = moved
        return moved


def _words_moved(masks: Bits, words: int) -> Bits:
    if not words:
        return masks
    moved = np.zeros_like(masks)
    if words > 0:
        moved[:-words] = masks[words:]
    else:
        moved[-words:] = masks[:words]
    return moved
