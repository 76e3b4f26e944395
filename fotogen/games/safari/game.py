"""The safari, and what it can do."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Any

from fotogen.core.documents import OPEN
from fotogen.core.roster import Table as PlayersTable
from fotogen.core.seating import Stock
from fotogen.games.base import Finishing, Illustrated, Mending, Playing, Tabular, Themed
from fotogen.games.deferring import deferred
from fotogen.games.editing import Editable
from fotogen.games.safari import fitting, tables
from fotogen.games.safari.check import layout_mismatches
from fotogen.games.safari.options import SafariPlay
from fotogen.games.safari.recasting import cast_sizes, recast
from fotogen.games.safari.report import report
from fotogen.games.safari.schema import SafariDesign, SafariLayout
from fotogen.games.safari.sketch import layout_for

if TYPE_CHECKING:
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

    check = staticmethod(report)
    layout_mismatches = staticmethod(layout_mismatches)
    layout_for = staticmethod(layout_for)
    for_tables = staticmethod(fitting.for_tables)
    cast_sizes = staticmethod(cast_sizes)
    recast = staticmethod(recast)
    table_reader = staticmethod(tables.DeckReader)
    table_rows = staticmethod(tables.rows)

    generate = deferred("fotogen.games.safari.solve.generate:generate")
    repair = deferred("fotogen.games.safari.solve.mend:mend")
    plan = deferred("fotogen.games.safari.plan:plan")
    components = deferred("fotogen.games.safari.draw.kit:components")
    pictures = deferred("fotogen.games.safari.draw.findings:pictures")

    def made_for(self, layout: SafariLayout, items: int) -> list[int]:
        return [layout.players]

    def stock(self, design: SafariDesign) -> Stock:
        return Stock(made_for=[design.players])

    def stand_in(self, layout: SafariLayout, count: int) -> SafariDesign:
        piles = zip(layout.lengths, layout.piles, strict=True)
        return layout.design([[OPEN] * length for length, cards in piles for _ in range(cards)])

    def as_published(self, design: SafariDesign) -> SafariDesign:
        shown = {name: n for name, n in design.animals.items() if any(name in each for each in design.photos)}
        return design.model_copy(update={"animals": shown or design.animals})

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

    def rules_in(self, layout: SafariLayout) -> dict[str, Any]:
        sets_animals = layout.model_fields_set & {"species", "copies", "other_copies"}
        return super().rules_in(layout) | ({"animals": layout.animals()} if sets_animals else {})

    def bots(self, design: SafariDesign, table: PlayersTable, options: SafariPlay) -> "Bots":
        from fotogen.games.safari.bots import SafariBots

        return SafariBots(design, table.seats, options.noise)


GAME = Safari()
