"""The independent checker: one function a rule, each reporting every breach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain

from fotogen.core.documents import OPEN
from fotogen.core.findings import Finding, error, extremes, warning
from fotogen.core.messages import say
from fotogen.core.schema import exact
from fotogen.core.words import cell_name, counted, listed
from fotogen.games.fishing.rules import CATCH, THROWS, TOTALS, WATER, Zone, zones_of
from fotogen.games.fishing.schema import FishingDesign, FishingLayout, Settings
from fotogen.games.fishing.scoring import BestPlay, best_play


@dataclass(frozen=True)
class Lake:
    index: int
    name: str
    grid: Sequence[str]
    # Empty if the depths or their totals are at fault, or if it has open cells.
    zones: Sequence[Zone]
    # None if the game cannot be played to its end.
    play: BestPlay | None

    @property
    def hits(self) -> int:
        return sum(zone.hits for zone in self.zones)

    @property
    def open_cells(self) -> int:
        return "".join(self.grid).count(OPEN)


def measure_lakes(design: FishingDesign) -> list[Lake]:
    lures, sound = design.parsed_lures(), not any(dice_faults(design))
    lakes = []
    for index, (name, sheet) in enumerate(zip(design.names(), design.sheets, strict=True)):
        is_whole = len(sheet.grid) == len(design.depths) and OPEN not in "".join(sheet.grid)
        zones = zones_of(sheet.grid, design.depth_throws()) if sound and is_whole else ()
        play = best_play(zones, lures, design.catch_value) if zones and len(zones) == len(lures) else None
        lakes.append(Lake(index, name, sheet.grid, zones, play))
    return lakes


def head_to_head(lakes: Sequence[Lake]) -> list[list[Fraction | None]]:
    """The chance that each lake's player beats each other's, with a tie as half."""
    chances: list[list[Fraction | None]] = [[None] * len(lakes) for _ in lakes]
    for row, lake in enumerate(lakes):
        for column, other in enumerate(lakes[: row + 1]):
            if lake.play and other.play:
                chance = lake.play.distribution.chance_against(other.play.distribution)
                chances[row][column], chances[column][row] = chance, 1 - chance
    return chances


def findings(
    design: FishingDesign, lakes: Sequence[Lake], chances: Sequence[Sequence[Fraction | None]]
) -> list[Finding]:
    return [
        *dice_faults(design),
        *(finding for lake in lakes for finding in _playable(design, lake)),
        *_equal_hit_chance(lakes),
        *_hit_chance_in_reach(design, lakes),
        *_equal_scores(design, lakes),
        *_even_matches(design, lakes, chances),
        *_different(design, lakes),
    ]


def fault_beyond_cells(design: FishingDesign) -> Finding | None:
    """An error that no change of cells can mend."""
    errors = (finding for lake in measure_lakes(design) for finding in _playable(design, lake))
    return next((each for each in chain(dice_faults(design), errors) if not each.cells), None)


def layout_mismatches(design: FishingDesign, layout: FishingLayout) -> Iterator[str]:
    (fewest, most), (lowest, highest) = layout.fish_range(), map(exact, layout.hit_chance)
    catches = {(cell.depth, cell.zone) for cell in layout.catches}
    for drawn, sheet in zip(layout.drawn, design.sheets, strict=False):
        cells = zip("".join(drawn.grid), "".join(sheet.grid), strict=True)
        if any(wanted not in (OPEN, cell) for wanted, cell in cells):
            yield f"{sheet.name} has lost a drawn cell"
    for lake in () if layout.drawn else measure_lakes(design):
        if not fewest <= len("".join(lake.grid).replace(WATER, "")) <= most:
            yield f"{lake.name} has too few or too many fish"
        if any(set(row) == {WATER} for row in lake.grid):
            yield f"{lake.name} has a depth with no fish"
        if not all(lowest <= Fraction(zone.hits, THROWS) <= highest for zone in lake.zones):
            yield f"{lake.name} has a hit chance out of range"
        rows = zip(design.depths, lake.grid, strict=False)
        found = {(depth.name, n) for depth, row in rows for n, cell in enumerate(row, 1) if cell == CATCH}
        if found != catches:
            yield f"{lake.name} has its Catch of the Day in the wrong place"


def dice_faults(settings: Settings) -> Iterator[Finding]:
    used = [(total, depth.name) for depth in settings.depths for total in depth.totals]
    for total in sorted({*TOTALS, *(total for total, _ in used)}):
        depths = [name for each, name in used if each == total]
        count, names = len(depths), listed(depths)
        if total not in TOTALS:
            message = say("Two dice cannot throw {total}, which {depths} lists.", total=total, depths=names)
        elif not depths:
            message = say("No depth lists {total}, so a player who throws it cannot go on.", total=total)
        elif count > 1:
            uses = {"total": total, "count": count, "depths": names}
            message = say("{total} is used {count} times ({depths}); it must be used once.", **uses)
        else:
            continue
        yield error("dice_totals", message, detail=say("dice total {total}", total=total))


def _playable(design: FishingDesign, lake: Lake) -> Iterator[Finding]:
    rows, zones, lures = len(lake.grid), len(lake.grid[0]), len(design.lures)
    if rows != len(design.depths):
        size = {"rows": counted(rows, "row"), "depths": counted(len(design.depths), "depth")}
        yield error("depths", say("The lake has {rows} for {depths}.", **size), [lake])
    if zones != lures:
        has = say("{zones} and {lures}", zones=counted(zones, "zone"), lures=counted(lures, "lure"))
        yield error("lures", say("Each zone uses up one lure, but the lake has {has}.", has=has), [lake])
    for index, column in enumerate(zip(*lake.grid, strict=True)):
        if set(column) == {WATER} or (lake.zones and not lake.zones[index].hits):
            cells = (cell_name(row, index) for row in range(rows))
            detail = say("zone {index}", index=index + 1)
            message = say("No throw finds a fish in this zone.")
            yield error("dead_zone", message, [lake], cells=cells, detail=detail)


def _equal_hit_chance(lakes: Sequence[Lake]) -> Iterator[Finding]:
    if sums := [(lake.hits, lake) for lake in lakes if lake.zones]:
        (low, poorest), (high, richest) = extremes(sums)
        if low != high:
            message = say(
                "One lake is richer: a player finds {high:.2f} fish a game on {richest} "
                "({most}/{throws}) but {low:.2f} on {poorest} ({fewest}/{throws}).",
                high=high / THROWS,
                richest=richest.name,
                most=high,
                throws=THROWS,
                low=low / THROWS,
                poorest=poorest.name,
                fewest=low,
            )
            yield warning("hit_chance", message, [richest, poorest])


def _hit_chance_in_reach(design: FishingDesign, lakes: Sequence[Lake]) -> Iterator[Finding]:
    """For a sketch: however its open cells are filled."""

    def hits(lake: Lake, misses: str) -> int:
        rows = zip(lake.grid, design.depth_throws(), strict=False)
        return sum(throws for row, throws in rows for cell in row if cell not in misses)

    _, (fewest, richest) = extremes([(hits(lake, WATER + OPEN), lake) for lake in lakes])
    (most, poorest), _ = extremes([(hits(lake, WATER), lake) for lake in lakes])
    if fewest > most and (richest.open_cells or poorest.open_cells):
        message = say(
            "One lake stays richer: {richest} has a summed hit chance of at least {fewest}/{throws}, "
            "and {poorest} of at most {most}/{throws}.",
            richest=richest.name,
            fewest=fewest,
            throws=THROWS,
            poorest=poorest.name,
            most=most,
        )
        yield warning("hit_chance", message, [richest, poorest])


def _equal_scores(design: FishingDesign, lakes: Sequence[Lake]) -> Iterator[Finding]:
    if not (plays := [(lake.play, lake) for lake in lakes if lake.play]):
        return
    expected = [(play.expected_score, lake) for play, lake in plays]
    deviations = [(Fraction(play.distribution.deviation), lake) for play, lake in plays]
    for rule, what, values in (
        ("expected_score", say("expected score"), expected),
        ("deviation", say("standard deviation"), deviations),
    ):
        (low, lowest), (high, highest) = extremes(values)
        if high - low > exact(allowed := getattr(design.fairness, rule)):
            message = say(
                "Under best play the {what} is {high:.3f} on {highest} but {low:.3f} on {lowest}; they "
                "may differ by {allowed:g}.",
                what=what,
                high=float(high),
                highest=highest.name,
                low=float(low),
                lowest=lowest.name,
                allowed=allowed,
            )
            yield warning(rule, message, [highest, lowest])


def _even_matches(
    design: FishingDesign, lakes: Sequence[Lake], chances: Sequence[Sequence[Fraction | None]]
) -> Iterator[Finding]:
    """Each lake is reported once, against the one that it beats most often."""
    allowed = design.fairness.head_to_head
    for lake, row in zip(lakes, chances, strict=True):
        if known := [(chance, other) for chance, other in zip(row, lakes, strict=True) if chance is not None]:
            _, (chance, loser) = extremes(known)
            if chance - Fraction(1, 2) > exact(allowed):
                message = say(
                    "{lake} beats {loser} in {chance:.1%} of games; at most {allowed:.1%} is allowed.",
                    lake=lake.name,
                    loser=loser.name,
                    chance=float(chance),
                    allowed=0.5 + allowed,
                )
                yield warning("head_to_head", message, [lake, loser])


def _different(design: FishingDesign, lakes: Sequence[Lake]) -> Iterator[Finding]:
    """Each lake is reported once, against its closest forerunner."""
    cells = ["/".join(lake.grid) for lake in lakes]
    # An open cell can differ from any, even from another open one.
    against = [each.replace(OPEN, " ") for each in cells]
    for lake in lakes:
        needed = design.fairness.cells_apart(len(lakes), len(lake.grid) * len(lake.grid[0]))
        distances = [
            (sum(map(str.__ne__, cells[lake.index], against[other.index])), other)
            for other in lakes[: lake.index]
            if (len(other.grid), len(other.grid[0])) == (len(lake.grid), len(lake.grid[0]))
        ]
        if distances and (closest := extremes(distances)[0])[0] < needed:
            apart, most_alike = closest
            message = say(
                "These lakes are too alike: they differ in {cells}; at least {needed} should.",
                cells=counted(apart, "cell"),
                needed=needed,
            )
            yield warning("different", message, [most_alike, lake])
