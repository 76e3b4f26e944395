"""Fishing, as the shared pipeline sees it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fotogen.core import limits
from fotogen.core.colours import channels
from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.games.base import Game, TableReader
from fotogen.games.fishing.report import report
from fotogen.games.fishing.rules import CATCH, FISH, WATER
from fotogen.games.fishing.schema import FishingDesign, FishingLayout
from fotogen.reading.designs import GridReader
from fotogen.reading.lines import Vocabulary
from fotogen.reading.tables import Table
from fotogen.reading.writing import Rows, grid_rows

if TYPE_CHECKING:
    from fotogen.drawing.kit import Component, Studio
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter

_VOCABULARY = Vocabulary(
    "lake",
    {"fish": FISH, "catch": CATCH, "f": FISH, "c": CATCH, "catch of the day": CATCH},
    "F for a fish, C for the Catch of the Day, or water (., -, 0 or an empty cell)",
    lambda fill: WATER if min(channels(fill)) > 200 else FISH,
    row_names=("surface", "shallow", "midway", "deep"),
)


class Fishing(Game[FishingLayout, FishingDesign]):
    name = "fishing"
    layout_type = FishingLayout
    design_type = FishingDesign
    content_key = "sheets"
    own_print_options = frozenset({"players", "same_lake", "guide"})
    vocabulary = _VOCABULARY
    cell_fills = {FISH: "#8fd3f4", CATCH: "#ffd83d"}  # noqa: RUF012

    def generate(self, layout: FishingLayout, job: Job) -> FishingDesign:
        from fotogen.games.fishing.solve import generate

        return generate(layout, job)

    def check(self, design: FishingDesign) -> Report:
        return report(design)

    def components(self, design: FishingDesign, studio: "Studio") -> "list[Component]":
        from fotogen.games.fishing.draw.kit import components

        return components(design, studio)

    def pictures(self, design: FishingDesign, typesetter: "Typesetter") -> "list[Drawing]":
        from fotogen.games.fishing.draw.findings import pictures

        return pictures(design, typesetter)

    def table_reader(self, found: Sequence[Table], layout: FishingLayout) -> TableReader:
        names = {*_VOCABULARY.row_names, *(depth.name.lower() for depth in layout.depths)}
        size = len(layout.lures), len(layout.depths)
        return GridReader(
            found, replace(_VOCABULARY, row_names=names), FishingDesign, "sheets", ("name",), size
        )

    def table_rows(self, design: FishingDesign) -> Rows:
        names = [depth.name for depth in design.depths]
        # Users' own depth names are in the `depths` row; as labels they might not read back.
        usual = set(names) <= set(_VOCABULARY.row_names) and all(
            len(each.grid) <= len(names) for each in design.sheets
        )
        numbers = [str(number + 1) for number in range(limits.DEPTHS)]
        return grid_rows(design.as_dict(), "sheets", numbers, names if usual else numbers)


GAME = Fishing()
