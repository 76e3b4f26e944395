"""Fishing, and what it can do."""

from collections.abc import Sequence

from fotogen.core.documents import OPEN
from fotogen.core.words import free_names
from fotogen.games.base import Competing, Finishing, Illustrated, Mending, Playing, Tabular
from fotogen.games.deferring import deferred
from fotogen.games.editing import Editable
from fotogen.games.fishing import tables
from fotogen.games.fishing.check import layout_mismatches
from fotogen.games.fishing.options import USUAL_AGE
from fotogen.games.fishing.report import report
from fotogen.games.fishing.rules import CATCH, FISH
from fotogen.games.fishing.schema import FishingDesign, FishingLayout, Sheet
from fotogen.games.fishing.sketch import layout_for


class Fishing(
    Finishing[FishingLayout, FishingDesign],
    Mending[FishingLayout, FishingDesign],
    Playing[FishingLayout, FishingDesign],
    Competing[FishingLayout, FishingDesign],
    Tabular[FishingLayout, FishingDesign],
    Illustrated[FishingLayout, FishingDesign],
    Editable[FishingLayout, FishingDesign],
):
    name = "fishing"
    layout_type = FishingLayout
    design_type = FishingDesign
    content_key = "sheets"
    cell_fills = {FISH: "#8fd3f4", CATCH: "#ffd83d"}  # noqa: RUF012
    for_the_young = USUAL_AGE, "short"

    check = staticmethod(report)
    layout_mismatches = staticmethod(layout_mismatches)
    layout_for = staticmethod(layout_for)
    table_reader = staticmethod(tables.LakeReader)
    table_rows = staticmethod(tables.rows)

    generate = deferred("fotogen.games.fishing.solve.generate:generate")
    repair = deferred("fotogen.games.fishing.solve.mend:mend")
    plan = deferred("fotogen.games.fishing.plan:plan")
    bots = deferred("fotogen.games.fishing.bots:FishingBots")
    components = deferred("fotogen.games.fishing.draw.kit:components")
    pictures = deferred("fotogen.games.fishing.draw.findings:pictures")
    item_picture = deferred("fotogen.games.fishing.draw.findings:lake_picture")

    def stand_in(self, layout: FishingLayout, count: int) -> FishingDesign:
        sample = self.editor.sample(layout)
        return sample.model_copy(update={"sheets": sample.sheets * count})

    def with_open_seats(self, design: FishingDesign, seats: Sequence[int]) -> FishingDesign:
        sheets, blank = list(design.sheets), [OPEN * len(design.lures)] * len(design.depths)
        for seat, name in zip(seats, free_names("lake", design.names()), strict=False):
            sheets.insert(seat, Sheet(name=name, grid=blank))
        return design.model_copy(update={"sheets": sheets})

    def fewest_for(self, layout: FishingLayout) -> int:
        return len(layout.drawn)

    def item_name(self, design: FishingDesign, index: int) -> str:
        return design.names()[index]


GAME = Fishing()
