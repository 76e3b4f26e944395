"""The lakes near a given one that have one summed hit chance, listed and scored many at a time.

The scores are floats, which only sift; whatever is chosen is then scored exactly.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fotogen.core.documents import OPEN
from fotogen.games.fishing.rules import CATCH, FISH, THROWS, TOSSES, WATER
from fotogen.games.fishing.schema import Settings
from fotogen.games.fishing.scoring import BONUS, MISS, lures_in, turn_scores

LETTERS = WATER + FISH + CATCH
NEVER = 1000
# Rows of cells, each an index into LETTERS.
Lakes = NDArray[np.int8]


@dataclass(frozen=True)
class Given:
    """One lake of a set, cell by cell: what it says, and what it may become."""

    cells: str
    locked: Collection[int]
    # For each cell: the throws that reach its depth.
    throws: Sequence[int]

    @cached_property
    def costs(self) -> NDArray[np.int64]:
        """For each cell and letter: the changes that it takes. An open cell gets no Catch of the Day."""
        costs = np.zeros((len(self.cells), len(LETTERS)), np.int64)
        for index, cell in enumerate(self.cells):
            free = WATER + FISH if cell == OPEN else cell
            other = NEVER if cell == OPEN or index in self.locked else 1
            costs[index] = [0 if letter in free else other for letter in LETTERS]
        return costs

    @cached_property
    def fewest(self) -> NDArray[np.int64]:
        """For each cell and number of hits: the fewest changes with which the cells from there on give it."""
        table = np.full((len(self.cells) + 1, sum(self.throws) + 1), NEVER)
        table[-1, 0] = 0
        for index in reversed(range(len(self.cells))):
            (water, *fish), after, step = self.costs[index], table[index + 1], self.throws[index]
            table[index] = after + water
            table[index, step:] = np.minimum(table[index, step:], after[: len(after) - step] + min(fish))
        return table


def listed(
    given: Given, hits: int, most_changes: int, limit: int, chance: np.random.Generator
) -> tuple[Lakes, NDArray[np.int64], bool]:
    """The variants, the changes of each, and False if there were too many and these are a sample.

    They are grown a cell at a time, keeping only the beginnings that can still end on `hits`.
    """
    lakes, changes, lacking = np.zeros((1, 0), np.int8), np.zeros(1, np.int64), np.full(1, hits)
    complete = True
    for index, throws in enumerate(given.throws):
        parent, letter = np.divmod(np.arange(len(lakes) * len(LETTERS)), len(LETTERS))
        changes = changes[parent] + given.costs[index, letter]
        lacking = lacking[parent] - throws * (letter > 0)
        at_least = changes + given.fewest[index + 1, np.maximum(lacking, 0)]
        keep = np.flatnonzero((lacking >= 0) & (at_least <= most_changes))
        if len(keep) > limit:
            complete = False
            keep = keep[np.argsort(at_least[keep] + 2 * chance.random(len(keep)), kind="stable")[:limit]]
        lakes = np.column_stack([lakes[parent[keep]], letter[keep].astype(np.int8)])
        changes, lacking = changes[keep], lacking[keep]
    return lakes, changes, complete


def zone_throws(lakes: Lakes, settings: Settings, letters: str) -> NDArray[np.int64]:
    """For each lake and zone: the throws that find one of these letters."""
    is_one = np.array([letter in letters for letter in LETTERS])
    by_depth = is_one[lakes].reshape(len(lakes), len(settings.depths), len(settings.lures))
    return np.einsum("ldz,d->lz", by_depth, np.array(settings.depth_throws()))  # type: ignore[no-any-return]


def expected_scores(lakes: Lakes, settings: Settings) -> NDArray[np.float64]:
    """Under best play: the programme of `scoring`, for all the lakes at once."""
    lures, sights, value = settings.parsed_lures(), range(MISS, BONUS + 1), settings.catch_value
    gains = np.array([[np.mean(turn_scores(lure, seen, value)) for seen in sights] for lure in lures])
    fish, catch = (zone_throws(lakes, settings, letter).T / THROWS for letter in (FISH, CATCH))
    chances = np.stack([1 - fish - catch, *[fish / len(TOSSES)] * len(TOSSES), catch], axis=1)
    values = np.zeros((2 ** len(lures), len(lakes)))
    for left in range(1, len(values)):
        held = np.array(lures_in(left))
        best = (gains[held, :, None] + values[left ^ 1 << held, None, :]).max(axis=0)
        values[left] = (chances[-len(held)] * best).sum(axis=0)
    return np.array(values[-1])
