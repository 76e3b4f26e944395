"""The safari, and what it can do."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from fotogen.core.documents import OPEN
from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.core.roster import Plan, Roster
from fotogen.core.roster import Table as PlayersTable
from fotogen.core.seating import Stock
from fotogen.games.base import Finishing, Illustrated, Mending, Playing, TableReader, Tabular, Themed
from fotogen.games.editing import Editable
from fotogen.games.mending import Repair, RepairRequest
from fotogen.games.safari import fitting, tables
from fotogen.games.safari.check import layout_mismatches
from fotogen.games.safari.options import SafariOptions, SafariPlay
from fotogen.games.safari.recasting import cast_sizes, recast
from fotogen.games.safari.report import report
from fotogen.games.safari.schema import SafariDesign, SafariLayout
from fotogen.games.safari.sketch import layout_for
from fotogen.reading.tables import Table
from fotogen.reading.writing import Rows

if TYPE_CHECKING:
    from fotogen.drawing.kit import Component, KitContext
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter
    from fotogen.simulation.bots import Bots


class Safari(
    Finishing[SafariLayout, SafariDesign],
    Mending[SafariLayout, SafariDesign],
    Playing[SafariLayout, SafariDesign],
    Tabular[SafariLayout, SafariDesign],
    Themed[SafariLayout, SafariDesign],
    Illustrated[SafariLayout, SafariDesign],
    Editable[SafariLayout, SafariDesign],
):
    name = "safari"
    layout_type = SafariLayout
    design_type = SafariDesign
    content_key = "photos"

    def generate(self, layout: SafariLayout, job: Job) -> SafariDesign:
        from fotogen.games.safari.solve.generate import generate

        return generate(layout, job)

    def made_for(self, layout: SafariLayout, items: int) -> list[int]:
        return [layout.players]

    def for_tables(self, layout: SafariLayout, sizes: Sequence[int], may_grow: bool) -> SafariLayout:
        return fitting.for_tables(layout, sizes, may_grow)

    def stock(self, design: SafariDesign) -> Stock:
        return Stock(made_for=[design.players])

    def plan(self, design: SafariDesign, roster: Roster, options: SafariOptions) -> Plan[SafariDesign]:
        from fotogen.games.safari.plan import plan

        return plan(design, roster, options)

    def check(self, design: SafariDesign) -> Report:
        return report(design)

    def layout_mismatches(self, design: SafariDesign, layout: SafariLayout) -> Iterator[str]:
        return layout_mismatches(design, layout)

    def stand_in(self, layout: SafariLayout, count: int) -> SafariDesign:
        piles = zip(layout.lengths, layout.piles, strict=True)
        return layout.design([[OPEN] * length for length, cards in piles for _ in range(cards)])

    def layout_for(self, sketch: SafariDesign, layout: SafariLayout) -> SafariLayout:
        return layout_for(sketch, layout)

    def as_published(self, design: SafariDesign) -> SafariDesign:
        shown = {name: n for name, n in design.animals.items() if any(name in each for each in design.photos)}
        return design.model_copy(update={"animals": shown or design.animals})

    def repair(self, design: SafariDesign, request: RepairRequest) -> Repair:
        from fotogen.games.safari.solve.mend import mend

        return mend(design, request)

    def item_name(self, design: SafariDesign, index: int) -> str:
        return f"photo {index + 1}"

    def item_picture(
        self, design: SafariDesign, index: int, marked: Collection[tuple[int, int]], typesetter: "Typesetter"
    ) -> "Drawing":
        from fotogen.games.safari.draw.findings import photo_picture

        return photo_picture(design, index, typesetter)

    def creatures_in(self, layout: SafariLayout) -> Sequence[str]:
        return layout.species

    def creatures_of(self, design: SafariDesign) -> dict[str, str]:
        return {name: name for name in design.animals}

    def renamed(self, design: SafariDesign, name_for: Callable[[str], str]) -> dict[str, Any]:
        animals = {name_for(name): copies for name, copies in design.animals.items()}
        return {"animals": animals, "photos": [list(map(name_for, photo)) for photo in design.photos]}

    def cast_sizes(self, layout: SafariLayout) -> range:
        return cast_sizes(layout)

    def recast(self, layout: SafariLayout, names: Sequence[str]) -> SafariLayout:
        return recast(layout, names)

    def components(self, design: SafariDesign, context: "KitContext[SafariOptions]") -> "list[Component]":
        from fotogen.games.safari.draw.kit import components

        return components(design, context)

    def pictures(self, design: SafariDesign, typesetter: "Typesetter") -> "list[Drawing]":
        from fotogen.games.safari.draw.findings import pictures

        return pictures(design, typesetter)

    def table_reader(self, found: Sequence[Table], layout: SafariLayout) -> TableReader:
        return tables.DeckReader(found, layout)

    def table_rows(self, design: SafariDesign) -> Rows:
        return tables.rows(design)

    def rules_in(self, layout: SafariLayout) -> dict[str, Any]:
        sets_animals = layout.model_fields_set & {"species", "copies", "other_copies"}
        return super().rules_in(layout) | ({"animals": layout.animals()} if sets_animals else {})

    def bots(self, design: SafariDesign, table: PlayersTable, options: SafariPlay) -> "Bots":
        from fotogen.games.safari.bots import SafariBots

        return SafariBots(design, table.seats, options.noise)


GAME = Safari()
