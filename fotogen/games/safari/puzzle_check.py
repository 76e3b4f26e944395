"""Solves a worksheet from what is printed on it. It shares no code with what made it."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple


class Solved(NamedTuple):
    # For each swap the first of its two places, clockwise. Sorted, if their order makes no difference.
    swaps: tuple[int, ...]
    places: tuple[int, ...]
    is_backwards: bool


def solved(ring: Sequence[str], photo: Sequence[str], either_way: bool) -> Solved | None:
    """Tries no swap, then every one, then every two. None unless the fewest that do it do so in one way."""
    size = len(ring)
    for count in range(3):
        answers = set()
        for swaps in product(range(size), repeat=count):
            cards = list(ring)
            for first in swaps:
                cards[first], cards[(first + 1) % size] = cards[(first + 1) % size], cards[first]
            touch = count == 2 and (swaps[0] - swaps[1]) % size in (1, size - 1)
            for start in (n for n, card in enumerate(cards) if card == photo[0]):
                for step in (1, -1)[: 1 + either_way]:
                    if all(cards[(start + step * n) % size] == card for n, card in enumerate(photo)):
                        places = tuple((start + step * n) % size for n in range(len(photo)))
                        answers.add(Solved(swaps if touch else tuple(sorted(swaps)), places, step < 0))
        if answers:
            return answers.pop() if len(answers) == 1 else None
    return None
