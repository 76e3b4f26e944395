"""The race for a photo, as the effort model has it, and the fish that its winners grow.

A player tries a roll's candidates in random order until one is clean. The time taken is tries over speed.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from fotogen.core.schema import exact
from fotogen.games.aquarium.measure import View
from fotogen.games.aquarium.rules import TABLE_SIZE, Roll

# The printed parts, in the units in which a standard board is 250 long. They grow with the board.
_HEAD_AND_TAIL, LARGE, SMALL, _BOARD = 66, 36, 12, 250
LARGE_PARTS = 12


@dataclass(frozen=True)
class Searcher:
    view: View
    speed: float

    def tries(self, roll: Roll, chance: random.Random) -> int:
        (left, clean), tries = self.view.search[roll], 1
        while chance.random() * left >= clean:
            left, tries = left - 1, tries + 1
        return tries

    def chances(self, roll: Roll) -> Sequence[float]:
        """Of needing 1, 2, 3 ... tries."""
        return _chances(*self.view.search[roll])


@cache
def _chances(candidates: int, clean: int) -> list[float]:
    chances, unlucky = [], 1.0
    for left in range(candidates, clean - 1, -1):
        chances.append(unlucky * clean / left)
        unlucky -= chances[-1]
    return chances


def paces(searchers: Sequence[Searcher]) -> list[int]:
    """The time of one try, in whole numbers, so that a tie is a tie."""
    speeds = [exact(each.speed) for each in searchers]
    common = math.lcm(*(speed.numerator for speed in speeds))
    return [int(common / speed) for speed in speeds]


def length(large_parts: int, rounds: int) -> int:
    return _HEAD_AND_TAIL + LARGE * large_parts + SMALL * (rounds - large_parts)


def is_over(large_parts: Sequence[int], rounds: int) -> bool:
    """A fish is longer than its board, or the table's large parts are gone."""
    return length(max(large_parts), rounds) > _BOARD or sum(large_parts) >= LARGE_PARTS * math.ceil(
        len(large_parts) / TABLE_SIZE
    )
