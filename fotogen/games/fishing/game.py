"""Fishing, and what it can do."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.games.base import Competing, Illustrated, Solving, TableReader, Tabular
from fotogen.games.fishing import tables
from fotogen.games.fishing.check import departures
from fotogen.games.fishing.options import FishingOptions
from fotogen.games.fishing.report import report
from fotogen.games.fishing.rules import CATCH, FISH
from fotogen.games.fishing.schema import FishingDesign, FishingLayout, Sheet
from fotogen.reading.tables import Table
from fotogen.reading.writing import Rows

if TYPE_CHECKING:
    from fotogen.drawing.kit import Component, KitContext
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter


class Fishing(
    Solving[FishingLayout, FishingDesign],
    Competing[FishingLayout, FishingDesign],
    Tabular[FishingLayout, FishingDesign],
    Illustrated[FishingLayout, FishingDesign],
):
    name = "fishing"
    layout_type = FishingLayout
    design_type = FishingDesign
    content_key = "sheets"
    cell_fills = {FISH: "#8fd3f4", CATCH: "#ffd83d"}  # noqa: RUF012

    def generate(self, layout: FishingLayout, job: Job) -> FishingDesign:
        from fotogen.games.fishing.solve import generate

        return generate(layout, job)

    def check(self, design: FishingDesign) -> Report:
        return report(design)

    def departures(self, design: FishingDesign, layout: FishingLayout) -> Iterator[str]:
        return departures(design, layout)

    def stand_in(self, layout: FishingLayout, count: int) -> FishingDesign:
        return FishingDesign(sheets=[Sheet(grid=[FISH])] * count)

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
