"""Fishing at a roster's tables, by exact odds: richer lakes for the young, and who wins.

A player of speed s plays a turn in the best way with chance s, and otherwise carelessly: any lure, and the
first toss kept. Help is more fish in their own lake.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from fotogen.core.messages import say
from fotogen.core.roster import Plan, Roster, Table, gap_of
from fotogen.games import sharing
from fotogen.games.fishing.check import Lake, measure_lakes
from fotogen.games.fishing.options import USUAL_AGE, FishingOptions
from fotogen.games.fishing.rules import FISH, WATER
from fotogen.games.fishing.schema import FishingDesign, Sheet
from fotogen.games.fishing.scoring import Chances, shares_of
from fotogen.simulation import ages

# A step of help is fish that so many throws of two dice reach, summed over the zones.
_STEP = 2
# The game for children who only add, as the layout `short` has it.
_ADDING_AGE, _ADDING_LURES, _ADDING_CATCH = 5, ["0", "+1", "+2", "+3"], 10


def only_adds(design: FishingDesign) -> bool:
    return all(lure.times == 1 and lure.add >= 0 for lure in design.parsed_lures())


def age_for(design: FishingDesign) -> int:
    return _ADDING_AGE if only_adds(design) else USUAL_AGE


def plan(design: FishingDesign, roster: Roster, options: FishingOptions) -> Plan[FishingDesign]:
    is_a_game, lakes = options.kit != "worksheet", measure_lakes(design)
    is_modelled = is_a_game and all(lake.play for lake in lakes)
    notes = list(sharing.unused_columns(roster, levels=is_a_game))
    is_too_hard = not only_adds(design) or len(design.lures) > len(_ADDING_LURES)
    is_cut = is_modelled and is_too_hard and any(age < age_for(design) for age in roster.ages)
    if is_cut:
        notes.append(
            say(
                "This game is for ages from {age}, so the kit has a simpler one: a shorter lake, and lures "
                "that only add.",
                age=age_for(design),
            )
        )
        design = _simplified(design)
        lakes = measure_lakes(design)
    shared = lakes[:1] if options.same_lake or is_cut else lakes
    tables = [_with_lakes(table, shared) for table in roster.tables]
    if is_a_game and not is_cut:
        notes += sharing.repeats(Roster(tables), "lake", options.MOST_DIFFERENT)
    if not is_modelled:
        return Plan(design, Roster(tables), notes=notes + [ages.UNMODELLED] * bool(roster.ages))
    if not roster.ages:
        advice = say("With --same-lake, all have the same chances.")
        return Plan(design, Roster([_of_equals(each, lakes) for each in tables]), notes=notes, advice=advice)
    design, table = _of_a_family(design, tables[0], lakes)
    gets = [
        f"{seat.item_name}" + say(" with {count} more fish", count=sum(seat.help)) * any(seat.help)
        for seat in table.seats
    ]
    claim = ages.shares_claim(say("exact odds, if a player's speed is the chance that a turn is played well"))
    notes += ages.family_notes(table, gets)
    return Plan(design, Roster([table]), [claim], notes, advice=ages.TOO_FAR_APART)


def _simplified(design: FishingDesign) -> FishingDesign:
    """Lakes that are cut short are no longer fair against each other, so all get the first."""
    lures, first = _ADDING_LURES[: len(design.lures)], design.sheets[0]
    sheet = first.model_copy(update={"grid": [row[: len(lures)] for row in first.grid]})
    catch = min(design.catch_value, _ADDING_CATCH)
    return design.model_copy(update={"sheets": [sheet], "lures": lures, "catch_value": catch})


def _with_lakes(table: Table, lakes: Sequence[Lake]) -> Table:
    own = ((seat, lakes[seat.item % len(lakes)]) for seat in table.seats)
    return replace(table, seats=[replace(seat, item=lake.index, item_name=lake.name) for seat, lake in own])


def _of_equals(table: Table, lakes: Sequence[Lake]) -> Table:
    scores = [play.distribution.chances for seat in table.seats if (play := lakes[seat.item].play)]
    return table.with_shares(shares_of(scores)) if len(scores) > 1 else table


def _of_a_family(design: FishingDesign, table: Table, lakes: Sequence[Lake]) -> tuple[FishingDesign, Table]:
    """The design has a sheet for each seat."""
    throws = design.depth_throws()
    grids = [lakes[seat.item].grid for seat in table.seats]

    @cache
    def scores(grid: tuple[str, ...], speed: float) -> Chances:
        return design.best_play_on(grid).chances_with_care(speed)

    def richer(steps: ages.Help) -> list[tuple[str, ...]]:
        return [_richer(grid, throws, n * _STEP) for grid, n in zip(grids, steps, strict=True)]

    @cache
    def shares(*richer_grids: tuple[str, ...]) -> list[float]:
        return shares_of(list(map(scores, richer_grids, table.speeds)))

    water = max(sum(n * row.count(WATER) for n, row in zip(throws, grid, strict=True)) for grid in grids)
    most = -(-water // _STEP)
    best = richer(ages.evenest(table.speeds, most, lambda steps: round(gap_of(shares(*richer(steps))), 3), 4))
    seats = [
        replace(seat, item=n, help=("".join(grids[n]).count(WATER) - "".join(best[n]).count(WATER),))
        for n, seat in enumerate(table.seats)
    ]
    sheets = [Sheet(name=seat.item_name, grid=list(grid)) for seat, grid in zip(seats, best, strict=True)]
    helped = replace(table, seats=seats).with_shares(shares(*best))
    return design.model_copy(update={"sheets": sheets}), helped


def _richer(lake: Sequence[str], throws: Sequence[int], more: int) -> tuple[str, ...]:
    """With as few new fish as give nearly so many more hits."""
    rows = [list(row) for row in lake]
    for depth in sorted(range(len(rows)), key=lambda depth: -throws[depth]):
        for zone, cell in enumerate(rows[depth]):
            if cell == WATER and 0 < throws[depth] <= more:
                rows[depth][zone], more = FISH, more - throws[depth]
    return tuple(map("".join, rows))
