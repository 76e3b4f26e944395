"""CP-SAT proposes lakes that meet the layout's constraints and have one summed hit chance."""

import math
from collections.abc import Sequence

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import LinearExpr

from fotogen.core.errors import ImpossibleError
from fotogen.core.messages import say, setting
from fotogen.core.schema import exact
from fotogen.core.seeds import Seed
from fotogen.core.words import listed
from fotogen.games.fishing.rules import CATCH, FISH, THROWS, WATER, grid_of
from fotogen.games.fishing.schema import FishingLayout
from fotogen.solving.conflicts import Demands
from fotogen.solving.cpsat import Status, solutions, solve

Grid = tuple[str, ...]
_RICHNESS_SLACK = exact(0.02)
_WORK = 2
# A layout with no more lakes than this has them all listed, which allows a proof.
_LISTABLE = 300
# The solutions of one solve are much alike, so we take only a few, and solve again in another order.
_LAKES_A_SOLVE = 12


def hit_sums(layout: FishingLayout) -> list[int]:
    """The summed hit chances, in throws, that count as the layout's richness. The nearest comes first."""
    everything = layout.zones * THROWS
    wanted = exact(layout.richness) * everything
    sums = (hits for hits in range(everything + 1) if abs(hits - wanted) <= _RICHNESS_SLACK * everything)
    return sorted(sums, key=lambda hits: abs(hits - wanted))


def _lake_model(layout: FishingLayout, sums: Sequence[int]) -> tuple[Demands, list[cp_model.IntVar]]:
    """Its demands, and for each cell whether it has a fish."""
    model = cp_model.CpModel()
    demands = Demands(model)
    rows = [[model.new_bool_var("") for _ in range(layout.zones)] for _ in layout.depths]
    cells = [cell for row in rows for cell in row]
    hits = [LinearExpr.weighted_sum(column, layout.depth_throws()) for column in zip(*rows, strict=True)]

    (fewest, most), (lowest, highest) = layout.fish_range(), layout.hit_chance
    demand = demands[say("{fewest} to {most} fish ({key})", fewest=fewest, most=most, key=setting("fish"))]
    fish = model.add_linear_constraint(LinearExpr.sum(cells), min(fewest, 1000), min(most, 1000))
    fish.only_enforce_if(demand)
    band = {"lowest": lowest, "highest": highest, "key": setting("hit_chance")}
    demand = demands[say("a hit chance of {lowest:.0%} to {highest:.0%} in every zone ({key})", **band)]
    for zone in hits:
        model.add(zone >= math.ceil(exact(lowest) * THROWS)).only_enforce_if(demand)
        model.add(zone <= math.floor(exact(highest) * THROWS)).only_enforce_if(demand)
    key = setting("richness")
    demand = demands[say("a mean hit chance of {richness:.0%} ({key})", richness=layout.richness, key=key)]
    richness = model.add_linear_expression_in_domain(LinearExpr.sum(hits), cp_model.Domain.from_values(sums))
    richness.only_enforce_if(demand)
    for row in rows:
        model.add_bool_or(row).only_enforce_if(demands[say("a fish at every depth")])
    for cell in layout.catch_cells():
        demand = demands[say("its Catch of the Day ({key})", key=setting("catches"))]
        model.add_bool_and([cells[cell]]).only_enforce_if(demand)
    return demands, cells


def require_a_lake(layout: FishingLayout, seed: Seed) -> None:
    demands, _ = _lake_model(layout, hit_sums(layout))
    if solve(demands.enforced(), seed, _WORK).status is Status.IMPOSSIBLE:
        conflict = listed(demands.conflict(seed, _WORK))
        reason = say("a lake of {zones} zones cannot have {conflict}.", zones=layout.zones, conflict=conflict)
        raise ImpossibleError(reason)


class Proposals:
    """Lakes with one summed hit chance, made as they are asked for, always in the same order."""

    def __init__(self, layout: FishingLayout, hits: int, seed: Seed) -> None:
        demands, self._cells = _lake_model(layout, [hits])
        self._model, self._seed = demands.enforced(), seed
        self._zones, self._catches = layout.zones, layout.catch_cells()
        self._random = seed.random()
        listing, self.complete = solutions(self._model, self._cells, seed, _WORK, _LISTABLE)
        self._batches = [self._random.sample(listing, len(listing))] if self.complete else []

    def after(self, solves: int) -> list[Grid]:
        """The different lakes that so many solves give."""
        while not self.complete and len(self._batches) < solves:
            self._batches.append(self._random_batch())
        found = dict.fromkeys(values for batch in self._batches[:solves] for values in batch)
        return [self._grid(values) for values in found]

    def _random_batch(self) -> list[tuple[int, ...]]:
        """Decide the cells in a random order, each with a random first value."""
        model, seed = self._model.clone(), self._seed.child(len(self._batches))
        for cell in self._random.sample(self._cells, len(self._cells)):
            first = cp_model.SELECT_MAX_VALUE if self._random.random() < 0.6 else cp_model.SELECT_MIN_VALUE
            model.add_decision_strategy([cell], cp_model.CHOOSE_FIRST, first)
        return solutions(model, self._cells, seed, _WORK, _LAKES_A_SOLVE)[0]

    def _grid(self, values: Sequence[int]) -> Grid:
        cells = (CATCH if n in self._catches else FISH if value else WATER for n, value in enumerate(values))
        return tuple(grid_of("".join(cells), self._zones))
