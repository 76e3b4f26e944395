"""Fishing, and what it can do."""

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

from fotogen.core.documents import OPEN
from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.core.roster import Plan, Roster
from fotogen.core.roster import Table as PlayersTable
from fotogen.core.words import free_names
from fotogen.games.base import (
    Competing,
    Finishing,
    Illustrated,
    Mending,
    Playing,
    TableReader,
    Tabular,
)
from fotogen.games.editing import Editable
from fotogen.games.fishing import tables
from fotogen.games.fishing.check import layout_mismatches
from fotogen.games.fishing.options import USUAL_AGE, FishingOptions, FishingPlay
from fotogen.games.fishing.report import report
from fotogen.games.fishing.rules import CATCH, FISH
from fotogen.games.fishing.schema import FishingDesign, FishingLayout, Sheet
from fotogen.games.fishing.sketch import layout_for
from fotogen.games.mending import Repair, RepairRequest
from fotogen.reading.tables import Table
from fotogen.reading.writing import Rows

if TYPE_CHECKING:
    from fotogen.drawing.kit import Component, KitContext
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter
    from fotogen.simulation.bots import Bots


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

    def generate(self, layout: FishingLayout, job: Job) -> FishingDesign:
        from fotogen.games.fishing.solve.generate import generate

        return generate(layout, job)

    def plan(self, design: FishingDesign, roster: Roster, options: FishingOptions) -> Plan[FishingDesign]:
        from fotogen.games.fishing.plan import plan

        return plan(design, roster, options)

    def check(self, design: FishingDesign) -> Report:
        return report(design)

    def layout_mismatches(self, design: FishingDesign, layout: FishingLayout) -> Iterator[str]:
        return layout_mismatches(design, layout)

    def stand_in(self, layout: FishingLayout, count: int) -> FishingDesign:
        sample = self.editor.sample(layout)
        return sample.model_copy(update={"sheets": sample.sheets * count})

    def layout_for(self, sketch: FishingDesign, layout: FishingLayout) -> FishingLayout:
        return layout_for(sketch, layout)

    def with_open_seats(self, design: FishingDesign, seats: Sequence[int]) -> FishingDesign:
        sheets, blank = list(design.sheets), [OPEN * len(design.lures)] * len(design.depths)
        for seat, name in zip(seats, free_names("lake", design.names()), strict=False):
            sheets.insert(seat, Sheet(name=name, grid=blank))
        return design.model_copy(update={"sheets": sheets})

    def fewest_for(self, layout: FishingLayout) -> int:
        return len(layout.drawn)

    def repair(self, design: FishingDesign, request: RepairRequest) -> Repair:
        from fotogen.games.fishing.solve.mend import mend

        return mend(design, request)

    def item_name(self, design: FishingDesign, index: int) -> str:
        return design.names()[index]

    def item_picture(
        self, design: FishingDesign, index: int, marked: Collection[tuple[int, int]], typesetter: "Typesetter"
    ) -> "Drawing":
        from fotogen.games.fishing.draw.findings import lake_picture

        return lake_picture(design, index, marked, typesetter)

    def bots(self, design: FishingDesign, table: PlayersTable, options: FishingPlay) -> "Bots":
        from fotogen.games.fishing.bots import FishingBots

        return FishingBots(design, table, options)

    def components(self, design: FishingDesign, context: "KitContext[FishingOptions]") -> "list[Component]":
        from fotogen.games.fishing.draw.kit import components

        return components(design, context)

    def pictures(self, design: FishingDesign, typesetter: "Typesetter") -> "list[Drawing]":
        from fotogen.games.fishing.draw.findings import pictures

        return pictures(design, typesetter)

    def table_reader(self, found: Sequence[Table], layout: FishingLayout) -> TableReader:
        return tables.LakeReader(found, layout)

    def table_rows(self, design: FishingDesign) -> Rows:
        return tables.rows(design)


GAME = Fishing()
