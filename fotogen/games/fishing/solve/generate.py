"""Making a set of lakes that are all fair against each other.

A lake's score under best play is too intricate for a solver's model, but quick to work out. So we make many
lakes, score them, and choose among them:

1. CP-SAT proposes a pool of lakes with one summed hit chance (`propose.py`). They already score much alike.
2. Each is scored exactly. We sort them by expected score, and keep the fullest window that is no wider than
   `fairness.expected_score`.
3. A graph joins two lakes of the window if they meet the other rules too. A clique in it is a fair set.

Say three lakes are wanted, and A to E expect 27.60, 27.70, 27.71, 27.73 and 27.74. The fullest window of
0.05 is B to E. If B and C look too much alike, and all other pairs go together, the set is B, D and E.

Without a clique, the pool is doubled, from `_FIRST_SOLVES` solves up to `_MOST_SOLVES`, and then the next
summed hit chance is tried. There are only a few such sums, and each clique search has a limit of steps, so
the search ends. A failure is a proof only if all lakes were listed and no clique search was cut short.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache

import networkx as nx
import numpy as np

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, NotFoundError
from fotogen.core.job import Job
from fotogen.core.messages import say, setting
from fotogen.core.schema import exact
from fotogen.core.words import counted, listed
from fotogen.games.fishing.check import dice_faults
from fotogen.games.fishing.rules import WATER
from fotogen.games.fishing.schema import Fairness, FishingDesign, FishingLayout, Sheet
from fotogen.games.fishing.scoring import BestPlay
from fotogen.games.fishing.solve.mend import finish
from fotogen.games.fishing.solve.propose import Grid, Proposals, hit_sums, require_a_lake
from fotogen.solving import advice
from fotogen.solving.cliques import find_clique

_FIRST_SOLVES, _MOST_SOLVES = 20, 640
# How many summed hit chances are tried, of those whose lakes are too many to list.
_LARGE_POOLS = 3
# A fuller window is sampled, since the graph's edges grow with the square of its lakes.
_LARGEST_GRAPH = 900
_CLIQUE_STEPS = 3000
_ROUNDING = 1e-12
# The values that a failure may advise, from strict to loose.
_STEPS: dict[str, list[float]] = {
    "head_to_head": [0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.5],
    "expected_score": [0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 1000],
    "deviation": [0.2, 0.5, 1, 2, 5, 1000],
    "different": list(range(30, -1, -1)),
}


def generate(layout: FishingLayout, job: Job) -> FishingDesign:
    if fault := next(dice_faults(layout), None):
        raise ImpossibleError.saying(
            "the depths must share out the totals 2 to 12. {message}", message=fault.message
        )
    zones, lures = layout.zones, counted(len(layout.lures), "lure")
    if len(layout.lures) != zones:
        raise ImpossibleError.saying(
            "each zone uses up one lure, but there are {zones} zones and {lures}.", zones=zones, lures=lures
        )
    if layout.drawn:
        return finish(layout, job)
    require_a_lake(layout, job.seed)

    search = _Search(layout, job)
    if not (grids := search.fair_set(layout.fairness)):
        failure = ImpossibleError if search.exhaustive else NotFoundError
        reason = say("no set of {lakes} that are fair against each other.", lakes=counted(job.count, "lake"))
        progress.step(say("looking for settings that would do"))
        now = layout.fairness.model_dump() | {"different": search.cells_apart(layout.fairness)}
        with progress.watched(None):
            changes = advice.least_loosening(
                now, _STEPS, lambda changes: bool(search.fair_set(layout.fairness.model_copy(update=changes)))
            )
        if not changes:
            raise failure(say("{reason} Ask for fewer sheets, or allow more kinds of lake.", reason=reason))
        rules = listed(setting(f"fairness.{rule}", rule.replace("_", " ")) for rule in changes)
        reason = say("{reason} In the way: {rules}. ", reason=reason, rules=rules)
        raise failure(reason + advice.succeeds_with(changes, "fairness"))
    sheets = [Sheet(name=f"lake {number}", grid=list(grid)) for number, grid in enumerate(grids, 1)]
    return layout.design(sheets)


class _Search:
    def __init__(self, layout: FishingLayout, job: Job) -> None:
        self._layout, self._job = layout, job
        self._proposals = cache(lambda hits: Proposals(layout, hits, job.seed.child(hits)))
        self._play = cache(self._scored)
        # Whether the last search looked at every set that there is.
        self.exhaustive = True

    def cells_apart(self, fairness: Fairness) -> int:
        return fairness.cells_apart(self._job.count, self._layout.zones * len(self._layout.depths))

    def fair_set(self, fairness: Fairness) -> list[Grid] | None:
        self.exhaustive = True
        for lakes, is_everything in self._pools():
            progress.step(say("{lakes} proposed and scored", lakes=counted(len(lakes), "lake")))
            self.exhaustive &= is_everything
            for window in self._windows(lakes, fairness, is_everything):
                steps = round(_CLIQUE_STEPS * self._job.budget)
                found = find_clique(self._compatible(window, fairness), self._job.count, steps)
                self.exhaustive &= found.exhaustive
                if found.members:
                    return [window[index] for index in found.members]
            # If lakes need not differ, copies of one are a fair set.
            if lakes and not self.cells_apart(fairness):
                return [lakes[0]] * self._job.count
        return None

    def _pools(self) -> Iterator[tuple[list[Grid], bool]]:
        """Ever more lakes of one summed hit chance, then of the next; and whether those are all its lakes."""
        large = 0
        # Scoring a lake takes twice as long with each further zone, so large lakes get smaller pools.
        most = _MOST_SOLVES * self._job.budget / max(1, 2 ** (self._layout.zones - 7))
        for hits in hit_sums(self._layout):
            proposals, solves = self._proposals(hits), _FIRST_SOLVES
            large += not proposals.complete
            if large > _LARGE_POOLS and not proposals.complete:
                continue
            while True:
                if grids := proposals.after(solves):
                    yield grids, proposals.complete
                if proposals.complete or (solves := 2 * solves) > most:
                    break

    def _scored(self, lake: Grid) -> BestPlay:
        progress.stop_if_cancelled()
        return self._layout.best_play_on(lake)

    def _windows(self, lakes: Sequence[Grid], fairness: Fairness, every: bool) -> Iterator[list[Grid]]:
        """Lakes whose expected scores are close enough: the fullest such window, or all of them."""
        ranked = sorted(lakes, key=lambda lake: self._play(lake).expected_score)
        scores, slack = [self._play(lake).expected_score for lake in ranked], exact(fairness.expected_score)
        # Of the windows that end at one lake, only the longest is kept.
        starts = {bisect_right(scores, scores[n] + slack): n for n in reversed(range(len(scores)))}
        windows = sorted((range(start, end) for end, start in starts.items()), key=len, reverse=True)
        for window in windows if every else windows[:1]:
            if len(window) >= self._job.count:
                members = ranked[window.start : window.stop]
                yield self._job.seed.random().sample(members, min(len(members), _LARGEST_GRAPH))

    def _compatible(self, lakes: Sequence[Grid], fairness: Fairness) -> "nx.Graph[int]":
        distributions = [self._play(lake).distribution for lake in lakes]
        scores = range(max(max(each.ways) for each in distributions) + 1)
        chances = np.array([[each.ways.get(n, 0) / each.outcomes for n in scores] for each in distributions])
        # For each pair: the chance that the second scores less than the first, with ties as half.
        wins = chances @ (chances.cumsum(axis=1) - chances / 2).T
        deviations = np.array([each.deviation for each in distributions])
        fish = np.array([[cell != WATER for cell in "".join(lake)] for lake in lakes], np.int32)
        together = (
            (abs(wins - 0.5) <= fairness.head_to_head + _ROUNDING)
            & (abs(deviations[:, None] - deviations) <= fairness.deviation + _ROUNDING)
            & (fish @ (1 - fish).T + (1 - fish) @ fish.T >= self.cells_apart(fairness))
        )
        graph: nx.Graph[int] = nx.empty_graph(len(lakes))
        graph.add_edges_from((first, second) for first, second in np.argwhere(np.triu(together, 1)).tolist())
        return graph
