"""The checker's results, for a terminal and for scripts."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from fotogen.core.documents import loosened
from fotogen.core.findings import Line, Report, heading, table
from fotogen.core.messages import joined, say
from fotogen.core.words import counted
from fotogen.games.fishing import check
from fotogen.games.fishing.check import Lake
from fotogen.games.fishing.rules import THROWS
from fotogen.games.fishing.schema import Fairness, FishingDesign

Chances = Sequence[Sequence[Fraction | None]]
_LARGEST_TABLE = 10


def report(design: FishingDesign) -> Report:
    lakes = check.measure_lakes(design)
    chances = check.head_to_head(lakes)
    depths = joined("; ", (joined(" ", [each.name, joined(", ", each.totals)]) for each in design.depths))
    size = len(lakes), len("".join(lakes[0].grid))
    usual, apart = Fairness(different=Fairness().cells_apart(*size)), design.fairness.cells_apart(*size)
    count, cells = len(lakes), counted(apart, "cell")
    variety = say("Any two of the {count} lakes differ in at least {cells}.", count=count, cells=cells)
    lures, catch = " ".join(design.lures), design.catch_value
    pairs = [[None if chance is None else float(chance) for chance in row] for row in chances]
    return Report(
        design.game,
        check.findings(design, lakes, chances),
        assumed=[
            say("Depths: {depths}.", depths=depths),
            say("Lures: {items}. The Catch of the Day counts {catch_value}.", items=lures, catch_value=catch),
        ],
        guarantees=list(_guarantees(lakes, chances)),
        measurements={"sheets": [_measurements(lake) for lake in lakes], "head_to_head": pairs},
        details=lambda: _details(design, lakes, chances),
        variety=[variety] if len(lakes) > 1 and apart else [],
        open_cells=sum(lake.open_cells for lake in lakes),
        compared=len(lakes) > 1,
        loosened=loosened(design.fairness, usual, minimums={"different"}),
    )


def _guarantees(lakes: Sequence[Lake], chances: Chances) -> Iterator[str]:
    if not (scores := [float(lake.play.expected_score) for lake in lakes if lake.play]):
        return
    if len(lakes) == 1:
        yield say("Best play expects {scores:.2f} points, worked out exactly.", scores=scores[0])
    else:
        hits, best = lakes[0].hits, _best_chance(chances)
        low, high = min(scores), max(scores)
        yield say("Every lake has the same summed hit chance, {hits}/{throws}.", hits=hits, throws=THROWS)
        yield say("Best play expects {low:.2f} to {high:.2f} points, worked out exactly.", low=low, high=high)
        yield say("No lake beats another in more than {best_chance:.1%} of games.", best_chance=best)


def _best_chance(chances: Chances) -> float:
    return max((float(chance) for row in chances for chance in row if chance is not None), default=0.5)


def _measurements(lake: Lake) -> dict[str, Any]:
    play = lake.play
    return {
        "name": lake.name,
        "grid": list(lake.grid),
        "hit_chances": [zone.hits / THROWS for zone in lake.zones],
        "expected_score": play and float(play.expected_score),
        "expected_score_exact": play and str(play.expected_score),
        "deviation": play and play.distribution.deviation,
        "score_range": play and [min(play.distribution.ways), max(play.distribution.ways)],
        "careless_score": play and float(play.careless_score),
    }


def summary(lake: Lake) -> list[str]:
    if not lake.play and lake.open_cells:
        return ["No scores yet: it has open cells."]
    if not lake.play:
        return ["No scores: the game cannot be played on this sheet as it is."]
    expected, scores = lake.play.expected_score, lake.play.distribution
    return [
        f"Best play expects {float(expected):.4f} (exactly {expected}).",
        f"Deviation {scores.deviation:.3f}; scores run from {min(scores.ways)} to {max(scores.ways)}.",
        f"Careless play (a random lure, the first toss kept) expects {float(lake.play.careless_score):.4f}.",
    ]


def _details(design: FishingDesign, lakes: Sequence[Lake], chances: Chances) -> Iterator[Line]:
    names = [depth.name for depth in design.depths]
    for lake in lakes:
        rows = [["zone", *(str(number + 1) for number in range(len(lake.grid[0])))]]
        rows += [[names[index] if index < len(names) else "?", *row] for index, row in enumerate(lake.grid)]
        rows += [["hit chance", *(f"{zone.hits / THROWS:.0%}" for zone in lake.zones)]] if lake.zones else []
        yield from heading(lake.name)
        yield from table(rows)
        yield from (f"  {text}" for text in summary(lake))
    if len(lakes) > _LARGEST_TABLE:
        yield ""
        yield f"Head to head, no lake wins more than {_best_chance(chances):.2%}; --json has every pair."
    elif len(lakes) > 1:
        rows = [["", *(lake.name for lake in lakes)]]
        for lake, row in zip(lakes, chances, strict=True):
            cells = ["-" if chance is None else f"{float(chance):.2%}" for chance in row]
            cells[lake.index] = "-"
            rows.append([lake.name, *cells])
        yield from heading("Head to head", "the row's chance of winning, ties as half")
        yield from table(rows)
