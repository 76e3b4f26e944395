"""How much help each player of a family needs, so that all win about equally often.

Help is a whole number, which each game gives a meaning: a head start, more fish, fewer photos. The quickest
get none, equally quick players get the same, and nobody gets less than someone quicker. The search starts
from no help at all, and always goes on from the best table so far: with more or less help for one speed, or
for that one and all slower. Shares move in jumps, so it goes on for a while even when no step improves them.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product

from fotogen.core.messages import say
from fotogen.core.progress import stop_if_cancelled
from fotogen.core.roster import Table, guessed_speed

Help = tuple[int, ...]
_EXPANSIONS = 30


def evenest(speeds: Sequence[float], most: int, cost_of: Callable[[Help], float], reach: int = 2) -> Help:
    """Each player's help. A step of the search changes it by up to `reach`."""
    slowest_first = sorted(set(speeds))
    costs: dict[Help, float] = {}
    waiting: list[tuple[float, Help]] = []

    def of_players(by_speed: Help) -> Help:
        return tuple(by_speed[slowest_first.index(speed)] for speed in speeds)

    def visit(by_speed: Help) -> None:
        stop_if_cancelled()
        costs[by_speed] = cost_of(of_players(by_speed))
        heapq.heappush(waiting, (costs[by_speed], by_speed))

    visit((0,) * len(slowest_first))
    for _ in range(_EXPANSIONS):
        for other in _neighbours(heapq.heappop(waiting)[1], most, reach) if waiting else ():
            if other not in costs:
                visit(other)
    return of_players(min(costs, key=lambda each: (costs[each], sum(each))))


def _neighbours(by_speed: Help, most: int, reach: int) -> Iterator[Help]:
    for last, step in product(range(len(by_speed) - 1), range(-reach, reach + 1)):
        for first in (0, last):
            other = tuple(each + step * (first <= n <= last) for n, each in enumerate(by_speed))
            if other[0] <= most and all(slower >= quicker for slower, quicker in pairwise(other)):
                yield other


def family_notes(table: Table, gets: Sequence[str]) -> list[str]:
    """`gets` says what each seat plays."""
    notes = []
    for seat, own in zip(table.seats, gets, strict=True):
        who = seat.name and seat.name + ", "
        values = {"age": seat.player.age, "speed": seat.player.speed, "gets": own, "share": seat.share}
        notes.append(
            who + say("Age {age:g} (speed {speed:g}): {gets}; wins {share:.0%} of the games.", **values)
        )
    are_guessed = table.speeds == [guessed_speed(seat.player.age or 0) for seat in table.seats]
    return notes + [say("The speeds are our guess from the ages; --speeds sets your own.")] * are_guessed


def shares_claim(model: str) -> str:
    return say("These shares are a model, not measured on children: {model}.", model=model)


UNMODELLED = say("The design is not playable, so --ages changes nothing.")
TOO_FAR_APART = say("No help is enough for players so far apart: let the slowest team up with someone.")
