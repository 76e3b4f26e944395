"""The game's vocabulary: cells, lures, and what two dice can throw."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fotogen.core.messages import say

FISH, CATCH, WATER = "F", "C", "."
TOSSES = range(1, 7)
# The number of throws of two dice, out of THROWS, that give each total.
TOTALS = {total: 6 - abs(total - 7) for total in range(2, 13)}
THROWS = 36

_MOST_ADDED, _LARGEST_FACTOR = 20, 5
_NO_LURE = say(
    "expected a lure from -{most_added} to +{most_added}, or x0 to x{largest_factor}",
    most_added=_MOST_ADDED,
    largest_factor=_LARGEST_FACTOR,
)


@dataclass(frozen=True)
class Lure:
    add: int = 0
    times: int = 1

    @classmethod
    def parse(cls, text: str) -> "Lure":
        match = re.fullmatch(r"([-+−–x×*]?) ?([0-9]{1,2})", text.strip().lower())
        multiplies = bool(match and match[1] in ("x", "×", "*"))
        if not match or int(match[2]) > (_LARGEST_FACTOR if multiplies else _MOST_ADDED):
            raise ValueError(_NO_LURE)
        if multiplies:
            return cls(times=int(match[2]))
        return cls(add=int(match[2]) * (1 if match[1] in "+" else -1))

    def __str__(self) -> str:
        return f"x{self.times}" if self.times != 1 else f"{self.add:+}" if self.add else "0"

    def score(self, number: int) -> int:
        return max(0, number * self.times + self.add)

    def keeps(self, toss: int) -> bool:
        """Whether a second toss would be no better on average."""
        return len(TOSSES) * self.score(toss) >= sum(map(self.score, TOSSES))


@dataclass(frozen=True)
class Zone:
    """The throws, out of THROWS, that find an ordinary fish and a Catch of the Day."""

    fish: int
    catch: int

    @property
    def hits(self) -> int:
        return self.fish + self.catch


def grid_of(cells: str, zones: int) -> list[str]:
    return [cells[start : start + zones] for start in range(0, len(cells), zones)]


def zones_of(grid: Sequence[str], depth_throws: Sequence[int]) -> tuple[Zone, ...]:
    def throws(column: Sequence[str], letter: str) -> int:
        return sum(number for cell, number in zip(column, depth_throws, strict=True) if cell == letter)

    return tuple(Zone(throws(column, FISH), throws(column, CATCH)) for column in zip(*grid, strict=True))
