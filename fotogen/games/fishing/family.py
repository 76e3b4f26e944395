"""Richer lakes for the younger players of a family, by exact odds.

A player of speed s plays a turn in the best way with chance s, and otherwise carelessly: any lure, and the
first toss kept. Help is more fish in their own lake.
"""

from collections.abc import Sequence
from functools import cache

from fotogen.games.fishing.rules import FISH, WATER, zones_of
from fotogen.games.fishing.schema import FishingDesign
from fotogen.games.fishing.scoring import Chances, best_play, shares_of
from fotogen.simulation.ages import Help, evenest

# A step of help is fish that so many throws of two dice reach, summed over the zones.
_STEP = 3


def plan(
    design: FishingDesign, lakes: Sequence[Sequence[str]], speeds: Sequence[float]
) -> tuple[list[list[str]], list[float]]:
    """Each player's lake, and their share of the games."""
    throws, lures = design.depth_throws(), tuple(design.parsed_lures())

    @cache
    def scores(player: int, steps: int) -> Chances:
        zones = zones_of(_richer(lakes[player], throws, steps * _STEP), throws)
        return best_play(zones, lures, design.catch_value).chances_with_care(speeds[player])

    def shares_with(steps: Help) -> list[float]:
        return shares_of([scores(*each) for each in enumerate(steps)])

    water = max(
        sum(each * row.count(WATER) for each, row in zip(throws, lake, strict=True)) for lake in lakes
    )
    steps = evenest(speeds, -(-water // _STEP), shares_with)
    return [_richer(lake, throws, n * _STEP) for lake, n in zip(lakes, steps, strict=True)], shares_with(
        steps
    )


def _richer(lake: Sequence[str], throws: Sequence[int], more: int) -> list[str]:
    """With as few new fish as give nearly so many more hits."""
    rows = [list(row) for row in lake]
    for depth in sorted(range(len(rows)), key=lambda depth: -throws[depth]):
        for zone, cell in enumerate(rows[depth]):
            if cell == WATER and 0 < throws[depth] <= more:
                rows[depth][zone], more = FISH, more - throws[depth]
    return list(map("".join, rows))
