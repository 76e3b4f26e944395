"""The fair set that is nearest to some given lakes. It finishes, blames and mends alike.

Fair lakes have one summed hit chance. For each such sum, every lake's variants are listed within a number of
changes that grows, and a depth-first search picks one of each. Sums are taken up in the order of the fewest
changes that they might still need, so the best set so far is proven least once none might need fewer.
"""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from fotogen.core.documents import OPEN
from fotogen.core.schema import exact
from fotogen.core.seeds import Seed
from fotogen.games.fishing.rules import CATCH, FISH, grid_of
from fotogen.games.fishing.schema import Settings
from fotogen.games.fishing.scoring import BestPlay
from fotogen.games.fishing.solve import variants
from fotogen.games.fishing.solve.variants import LETTERS, NEVER, Given, Lakes
from fotogen.games.mending import Nearest
from fotogen.solving.allowance import Allowance

# Variants of one lake with six lures; the programme's work doubles with each further lure.
_MOST_VARIANTS = 6000
_PICKS, _PICKS_A_LAKE = 300, 20
# Beyond this, more changes only give other samples of the same lakes.
_WIDEST = 6
_ROUNDING = 1e-9

Indices = NDArray[np.int64]
# For each of some lakes: how much it is disliked, which settles ties.
Dislike = Callable[[Lakes], NDArray[np.int64]]


@dataclass(frozen=True)
class _Pool:
    """One lake's playable variants, fewest changes first."""

    lakes: Lakes
    changes: Indices
    scores: NDArray[np.float64]
    complete: bool


def nearest(
    given: Sequence[Given],
    settings: Settings,
    dislike: Dislike,
    usual_hits: float,
    seed: Seed,
    allowance: Allowance,
) -> Nearest[list[str]]:
    """Each lake's cells."""
    floors = np.sum([lake.fewest[0] for lake in given], axis=0).tolist()
    apart = _changes_to_differ(given, settings)
    # The fewest changes still possible, the distance from the usual sum, the sum, and extra changes to try.
    reachable = [hits for hits, floor in enumerate(floors) if floor < NEVER]
    queue = sorted((max(floors[hits], apart), abs(hits - usual_hits), hits, 0) for hits in reachable)
    search, unsettled = _Search(given, settings, dislike, seed, allowance), NEVER
    changeable = sum(int((lake.costs == 1).any(axis=1).sum()) for lake in given)
    while queue and queue[0][0] < search.fewest and allowance.spend():
        least, distance, hits, extra = heapq.heappop(queue)
        beyond = max(apart, floors[hits] + extra + 1)
        if not search.within(hits, extra):
            unsettled = min(unsettled, least)
        if extra < min(changeable, _WIDEST):
            heapq.heappush(queue, (beyond, distance, hits, extra + 1))
        elif extra < changeable:
            unsettled = min(unsettled, beyond)
    bound = min(search.fewest, unsettled, queue[0][0] if queue else NEVER)
    return Nearest(search.best, bound if bound < NEVER else None)


def _changes_to_differ(given: Sequence[Given], settings: Settings) -> int:
    """The least that lakes which are too alike must change, counting each lake in one pair only."""
    needed, changes = settings.fairness.cells_apart(len(given), len(given[0].cells)), 0
    unpaired = [lake.cells for lake in given if OPEN not in lake.cells]
    while len(unpaired) > 1:
        cells = unpaired.pop()
        distance, most_alike = min((sum(map(str.__ne__, cells, other)), other) for other in unpaired)
        if distance < needed:
            changes += needed - distance
            unpaired.remove(most_alike)
    return changes


class _Search:
    def __init__(
        self, given: Sequence[Given], settings: Settings, dislike: Dislike, seed: Seed, allowance: Allowance
    ) -> None:
        self._given, self._settings, self._dislike, self._allowance = given, settings, dislike, allowance
        self._chance = np.random.default_rng(seed.number())
        self._apart = settings.fairness.cells_apart(len(given), len(given[0].cells))
        self._pools: list[_Pool] = []
        self._picks_left = 0
        self.best: list[str] | None = None
        self.fewest = NEVER

    def within(self, hits: int, extra: int) -> bool:
        """Try each lake with up to `extra` more changes than the sum takes. Whether nothing was skipped."""
        pools: dict[int, _Pool] = {}
        for lake in self._given:
            if id(lake) not in pools:
                if not self._allowance.spend():
                    return False
                pools[id(lake)] = self._pool(lake, hits, extra)
        self._pools = [pools[id(lake)] for lake in self._given]
        self._picks_left = _PICKS + _PICKS_A_LAKE * len(self._given)
        self._pick({}, {slot: np.arange(len(pool.lakes)) for slot, pool in enumerate(self._pools)}, 0)
        return self._picks_left >= 0 and all(pool.complete for pool in pools.values())

    def _pool(self, lake: Given, hits: int, extra: int) -> _Pool:
        limit = _MOST_VARIANTS >> max(0, len(self._settings.lures) - 7)
        most = int(lake.fewest[0, hits]) + extra
        lakes, changes, complete = variants.listed(lake, hits, most, limit, self._chance)
        alive = variants.zone_throws(lakes, self._settings, FISH + CATCH).all(axis=1)
        lakes, changes = lakes[alive], changes[alive]
        order = np.lexsort((self._chance.random(len(lakes)), self._dislike(lakes), changes))
        self._allowance.spend(1 + 30 * len(lakes) / limit)
        scores = variants.expected_scores(lakes[order], self._settings)
        return _Pool(lakes[order], changes[order], scores, complete)

    def _pick(
        self, picked: dict[int, tuple[str, BestPlay]], open_slots: dict[int, Indices], changes: int
    ) -> None:
        """`open_slots` has the variants that may still go with all that is picked."""
        if not open_slots:
            self.best, self.fewest = [picked[slot][0] for slot in sorted(picked)], changes
            return
        slot = min(open_slots, key=lambda each: len(open_slots[each]))
        pool = self._pools[slot]
        others = {other: left for other, left in open_slots.items() if other != slot}
        floor = self._floor(others)
        for index in open_slots[slot].tolist():
            so_far = changes + int(pool.changes[index])
            if so_far + floor >= self.fewest:
                return
            self._picks_left -= 1
            if self._picks_left < 0 or not self._allowance.spend(0.2):
                self._picks_left = -1
                return
            rest = {other: self._sifted(other, left, pool, index) for other, left in others.items()}
            if so_far + self._floor(rest) < self.fewest:
                cells = "".join(LETTERS[letter] for letter in pool.lakes[index])
                play = self._settings.best_play_on(grid_of(cells, len(self._settings.lures)))
                if all(self._are_even(play, other) for _, other in picked.values()):
                    self._pick(picked | {slot: (cells, play)}, rest, so_far)

    def _floor(self, slots: dict[int, Indices]) -> int:
        return sum(int(self._pools[n].changes[left[0]]) if len(left) else NEVER for n, left in slots.items())

    def _sifted(self, slot: int, left: Indices, chosen: _Pool, index: int) -> Indices:
        pool, tolerance = self._pools[slot], self._settings.fairness.expected_score + _ROUNDING
        near: Indices = left[abs(pool.scores[left] - chosen.scores[index]) <= tolerance]
        return np.compress((pool.lakes[near] != chosen.lakes[index]).sum(axis=1) >= self._apart, near)

    def _are_even(self, first: BestPlay, second: BestPlay) -> bool:
        fairness, one, other = self._settings.fairness, first.distribution, second.distribution
        return (
            abs(first.expected_score - second.expected_score) <= exact(fairness.expected_score)
            and abs(Fraction(one.deviation) - Fraction(other.deviation)) <= exact(fairness.deviation)
            and abs(one.chance_against(other) - Fraction(1, 2)) <= exact(fairness.head_to_head)
        )
