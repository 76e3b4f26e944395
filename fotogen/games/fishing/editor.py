"""Fishing in an editor: each zone's chance of a fish, and how the lakes compare."""

from typing import TYPE_CHECKING, Any

from fotogen.core.documents import OPEN
from fotogen.core.findings import Report
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.core.words import cell_name
from fotogen.games.editing import Art, Brush, Comparison, Editor, ItemView, Place, State, Tally, Template
from fotogen.games.fishing.rules import CATCH, FISH, THROWS, WATER, zones_of
from fotogen.games.fishing.schema import FishingDesign, FishingLayout, Settings, Sheet

if TYPE_CHECKING:
    from fotogen.drawing.kit import AnyContext


class FishingEditor(Editor[FishingLayout, FishingDesign]):
    noun = "lake"
    cover = "sheets"

    def blank(self, layout: FishingLayout) -> dict[str, Any]:
        catches = {(cell.depth, cell.zone) for cell in layout.catches}
        grid = [
            "".join(CATCH if (depth.name, zone + 1) in catches else OPEN for zone in range(layout.zones))
            for depth in layout.depths
        ]
        rules = layout.model_dump(include=set(Settings.model_fields), exclude_none=True)
        return {"game": layout.game, **rules, "sheets": [{"grid": grid}]}

    def sample(self, layout: FishingLayout) -> FishingDesign:
        data, chance = self.blank(layout), Seed(("sample",)).random()
        grid = [
            "".join(chance.choice(2 * FISH + WATER) if cell == OPEN else cell for cell in row)
            for row in data["sheets"][0]["grid"]
        ]
        return FishingDesign.model_validate(data | {"sheets": [{"grid": grid}]})

    def brushes(self, design: FishingDesign) -> list[Brush]:
        return [Brush(FISH, "fish"), Brush(CATCH, say("Catch of the Day")), Brush(WATER, "water")]

    def faces(self, design: FishingDesign) -> list[ItemView]:
        named = zip(design.names(), design.sheets, strict=True)
        return [ItemView(name, _backdrop_key(design, sheet)) for name, sheet in named]

    def templates(self, design: FishingDesign) -> list[Template]:
        grid = ["".join(CATCH if cell == CATCH else OPEN for cell in row) for row in design.sheets[0].grid]
        return [Template("", {"grid": grid})]

    def tallies(self, design: FishingDesign, report: Report, item: int) -> dict[str, list[Tally]]:
        grid = design.sheets[item].grid
        if len(grid) != len(design.depths):
            return {}
        found = {each.detail: each.severity for each in report.findings if item in each.indices}
        poorest = zones_of([row.replace(OPEN, WATER) for row in grid], design.depth_throws())
        richest = zones_of([row.replace(OPEN, FISH) for row in grid], design.depth_throws())
        zones = []
        for zone, (low, high) in enumerate(zip(poorest, richest, strict=True)):
            detail = say("zone {zone}", zone=zone + 1)
            chance = f"{low.hits / THROWS:.0%}" + "+" * (low != high)
            state: State = found.get(detail) or ("good" if low == high else "open")
            column = Place(item, [cell_name(row, zone) for row in range(len(grid))])
            zones.append(Tally(detail, str(zone + 1), chance, state, [column]))
        return {say("The chance of a fish in each zone"): zones}

    def comparisons(self, design: FishingDesign, report: Report) -> list[Comparison]:
        lakes = [None if OPEN in "".join(lake["grid"]) else lake for lake in report.measurements["sheets"]]
        scores = [lake and lake["expected_score"] for lake in lakes]
        return [
            Comparison(say("Expected score, best play"), scores, 2),
            Comparison(say("Standard deviation"), [lake and lake["deviation"] for lake in lakes], 2),
            Comparison(say("Fish found in a game"), [lake and sum(lake["hit_chances"]) for lake in lakes], 2),
        ]

    def art(self, design: FishingDesign, context: "AnyContext") -> Art:
        from fotogen.games.fishing.draw.editor import art

        return art(design, {_backdrop_key(design, sheet): sheet for sheet in design.sheets}, context)


def _backdrop_key(design: FishingDesign, sheet: Sheet) -> str:
    depths = "; ".join(f"{depth.name} {depth.totals}" for depth in design.depths)
    return f"{len(sheet.grid[0])}x{len(sheet.grid)} {depths}"


EDITOR = FishingEditor()
