"""Finishing drawn lakes and mending given ones: both ask for the nearest set, and word its answer."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from fotogen.core import progress
from fotogen.core.documents import OPEN
from fotogen.core.errors import ImpossibleError, InputError, NotFoundError
from fotogen.core.job import Job
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.core.words import cell_name, counted, free_names, listed
from fotogen.games.fishing import check
from fotogen.games.fishing.report import report
from fotogen.games.fishing.rules import CATCH, FISH, THROWS, WATER, grid_of
from fotogen.games.fishing.schema import FishingDesign, FishingLayout, Settings, Sheet
from fotogen.games.fishing.solve.nearest import Dislike, nearest
from fotogen.games.fishing.solve.variants import LETTERS, Given, Lakes, zone_throws
from fotogen.games.mending import CellChange, Nearest, Repair, RepairRequest, locked_cells, tally
from fotogen.solving.allowance import Allowance

_WORK, _WORK_A_LAKE = 1000, 50
_WORDS = {WATER: "water", FISH: "fish", CATCH: "catch"}


def finish(layout: FishingLayout, job: Job) -> FishingDesign:
    if len(layout.drawn) > job.count:
        raise InputError.saying(
            "{count} lakes are drawn, but --count is {other}", count=len(layout.drawn), other=job.count
        )
    size, catches = layout.zones * len(layout.depths), layout.catch_cells()
    drawn = ["".join(sheet.grid) for sheet in layout.drawn]
    names = [sheet.name for sheet in layout.drawn] + [None] * (job.count - len(drawn))
    spare = free_names("lake", names)
    names = [name or next(spare) for name in names]
    blank = _given(_with_catches(OPEN * size, catches), range(size), layout)

    def solve(keep_drawn: bool) -> Nearest[list[str]]:
        given = []
        for cells in drawn:
            locked = [n for n in range(size) if keep_drawn or cells[n] == OPEN]
            given.append(_given(_with_catches(cells, catches), locked, layout))
        given += [blank] * (job.count - len(drawn))
        allowance = Allowance(work=(_WORK + _WORK_A_LAKE * job.count) * job.budget)
        usual = layout.richness * layout.zones * THROWS
        return nearest(given, layout, _outside(layout), usual, job.seed, allowance)

    def design_of(lakes: Sequence[str]) -> FishingDesign:
        named = zip(names, lakes, strict=True)
        return layout.design([Sheet(name=name, grid=grid_of(cells, layout.zones)) for name, cells in named])

    progress.step(say("finishing the drawn lakes"))
    if lakes := (found := solve(keep_drawn=True)).best:
        return design_of(lakes)
    progress.step(say("looking for the cells that are in the way"))
    blamed = [
        f"{name}'s {cell_name(*divmod(cell, layout.zones))}"
        for name, old, new in zip(names, drawn, solve(keep_drawn=False).best or (), strict=False)
        for cell in range(size)
        if old[cell] not in (OPEN, new[cell])
    ]
    works = say("It works if {blamed} may change.", blamed=listed(blamed))
    blame = works if blamed else say("Leave more cells open, or ask for fewer.")
    # A fault that the checker finds in the sketch is a proof too.
    sketch = design_of(drawn + [OPEN * size] * (job.count - len(drawn)))
    failure = ImpossibleError if found.bound is None or report(sketch).findings else NotFoundError
    wanted = counted(job.count, "lake")
    raise failure.saying("no fair set of {lakes} has all that is drawn. {blame}", lakes=wanted, blame=blame)


def mend(design: FishingDesign, request: RepairRequest) -> Repair:
    if fault := check.fault_beyond_cells(design):
        raise ImpossibleError.saying(
            "no change of cells can mend this: {where}: {message}", where=fault.where, message=fault.message
        )
    lakes = check.measure_lakes(design)
    locked = locked_cells([lake.grid for lake in lakes], "lake", request)
    given = [_given("".join(lake.grid), cells, design) for lake, cells in zip(lakes, locked, strict=True)]
    allowance = Allowance(seconds=request.seconds)
    dislike = _unlike_the_rest(given)
    usual = np.mean([lake.hits for lake in lakes]).item()
    seed = Seed((design.to_json(),))
    mended: list[str] = []
    bound = 0
    # A lake by itself has nothing to compare, so it is fair once it is playable.
    for group in [given] if request.fair else [[lake] for lake in given]:
        found = nearest(group, design, dislike, usual, seed, allowance)
        best, fewest = found.require(say("these lakes"), request)
        mended, bound = [*mended, *best], bound + fewest
    changes, lines = [], []
    for lake, old, new in zip(lakes, given, mended, strict=True):
        for cell in (cell for cell, letter in enumerate(new) if letter != old.cells[cell]):
            row, column = divmod(cell, len(design.lures))
            changes.append(CellChange(lake.index, row, column, new[cell]))
            name = request.cell_name(lake.index, row, column)
            lines.append(f"  {lake.name}, {name}: {_WORDS[old.cells[cell]]} to {_WORDS[new[cell]]}")
    return Repair(changes, [f"The lakes: {tally(len(changes), bound)}", *lines], proven=len(changes) <= bound)


def _given(cells: str, locked: Collection[int], settings: Settings) -> Given:
    return Given(cells, locked, [throws for throws in settings.depth_throws() for _ in settings.lures])


def _with_catches(cells: str, catches: Collection[int]) -> str:
    if CATCH in cells:
        return cells
    return "".join(CATCH if cell == OPEN and index in catches else cell for index, cell in enumerate(cells))


def _outside(layout: FishingLayout) -> Dislike:
    """How many of the layout's ranges a lake misses."""

    def count(lakes: Lakes) -> NDArray[np.int64]:
        chances = zone_throws(lakes, layout, FISH + CATCH) / THROWS
        fish = (lakes > 0).reshape(len(lakes), len(layout.depths), layout.zones).sum(axis=2)
        (fewest, most), (lowest, highest), total = layout.fish_range(), layout.hit_chance, fish.sum(axis=1)
        misses = [chances < lowest, chances > highest, fish == 0, total < fewest, total > most]
        return np.array(np.column_stack(misses).sum(axis=1))

    return count


def _unlike_the_rest(given: Sequence[Given]) -> Dislike:
    """In how many cells a lake's Catches are not where most of the given lakes have theirs."""
    usual = Counter(tuple(cell == CATCH for cell in lake.cells) for lake in given).most_common(1)[0][0]
    return lambda lakes: ((lakes == LETTERS.index(CATCH)) != np.array(usual)).sum(axis=1)
