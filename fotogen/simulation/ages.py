"""How much help each player of a family needs, so that all win about equally often.

Help is a whole number, which each game gives a meaning: a head start, more fish, fewer photos. The quickest
get none, equally quick players get the same, and nobody gets less than someone quicker. The search starts
from no help at all, and always goes on from the most even table so far, by a step more or less for one speed,
or for that one and all slower. Shares move in jumps, so it goes on for a while even when no step improves
them.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from fotogen.core.progress import stop_if_cancelled

Help = tuple[int, ...]
_EXPANSIONS = 45


def gap(shares: Sequence[float]) -> float:
    return max(abs(share - 1 / len(shares)) for share in shares)


def evenest(speeds: Sequence[float], most: int, shares_with: Callable[[Help], Sequence[float]]) -> Help:
    """Each player's help. Of tables whose gaps are the same in whole points, the one with the least."""
    slowest_first = sorted(set(speeds))
    gaps: dict[Help, float] = {}
    waiting: list[tuple[float, Help]] = []

    def of_players(by_speed: Help) -> Help:
        return tuple(by_speed[slowest_first.index(speed)] for speed in speeds)

    def visit(by_speed: Help) -> None:
        stop_if_cancelled()
        shares = shares_with(of_players(by_speed))
        gaps[by_speed] = gap(shares)
        heapq.heappush(waiting, (sum(share**2 for share in shares), by_speed))

    visit((0,) * len(slowest_first))
    for _ in range(_EXPANSIONS):
        for other in _neighbours(heapq.heappop(waiting)[1], most) if waiting else ():
            if other not in gaps:
                visit(other)
    return of_players(min(gaps, key=lambda each: (round(gaps[each], 2), sum(each))))


def _neighbours(by_speed: Help, most: int) -> Iterator[Help]:
    for last in range(len(by_speed) - 1):
        for first in (0, last):
            for step in (1, -1):
                other = tuple(each + step * (first <= n <= last) for n, each in enumerate(by_speed))
                if other[0] <= most and all(slower >= quicker for slower, quicker in pairwise(other)):
                    yield other
