"""The aquarium, and what it can do."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from fotogen.core.errors import NoDesignError
from fotogen.core.findings import Finding, Report
from fotogen.core.job import Job
from fotogen.core.messages import joined
from fotogen.core.roster import Plan, Roster
from fotogen.core.roster import Table as PlayersTable
from fotogen.core.seating import Stock
from fotogen.games.aquarium import tables
from fotogen.games.aquarium.check import layout_mismatches
from fotogen.games.aquarium.options import USUAL_AGE, AquariumOptions, AquariumPlay
from fotogen.games.aquarium.recasting import cast_sizes, recast
from fotogen.games.aquarium.report import report
from fotogen.games.aquarium.rules import PALETTE, WATER
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board
from fotogen.games.aquarium.sketch import (
    expansion_note,
    given_indices,
    is_expansion,
    layout_for,
    with_open_seats,
)
from fotogen.games.base import (
    Competing,
    Finishing,
    Mending,
    Playing,
    Scannable,
    TableReader,
    Tabular,
    Themed,
)
from fotogen.games.editing import Editable, OnScreen
from fotogen.games.mending import Repair, RepairRequest
from fotogen.games.scanning import Framing, Page, Proof, Scan
from fotogen.reading.tables import Table
from fotogen.reading.writing import Rows

if TYPE_CHECKING:
    from fotogen.drawing.kit import Component, KitContext
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter
    from fotogen.simulation.bots import Bots


class Aquarium(
    Finishing[AquariumLayout, AquariumDesign],
    Competing[AquariumLayout, AquariumDesign],
    Mending[AquariumLayout, AquariumDesign],
    Playing[AquariumLayout, AquariumDesign],
    Tabular[AquariumLayout, AquariumDesign],
    Scannable[AquariumLayout, AquariumDesign],
    Themed[AquariumLayout, AquariumDesign],
    Editable[AquariumLayout, AquariumDesign],
    OnScreen[AquariumLayout, AquariumDesign],
):
    name = "aquarium"
    layout_type = AquariumLayout
    design_type = AquariumDesign
    content_key = "boards"
    cell_fills = PALETTE
    offers_fairest = offers_twins = True
    for_the_young = USUAL_AGE, "toddler"

    def generate(self, layout: AquariumLayout, job: Job) -> AquariumDesign:
        from fotogen.games.aquarium.solve.search import generate

        try:
            return generate(layout, job)
        except NoDesignError as failure:
            if not layout.drawn or not failure.fairness_may_help:
                raise
            from fotogen.games.aquarium.repair.blame import blame

            reason = joined(" ", [failure.reason, *blame(layout, job)])
            raise type(failure)(reason, nearest=failure.nearest) from None

    def layout_for(self, sketch: AquariumDesign, layout: AquariumLayout) -> AquariumLayout:
        return layout_for(sketch, layout)

    def with_open_seats(self, design: AquariumDesign, seats: Sequence[int]) -> AquariumDesign:
        return with_open_seats(design, seats)

    def fewest_for(self, layout: AquariumLayout) -> int:
        return max(len(layout.drawn_on(level)) for level in layout.level_names())

    def made_for(self, layout: AquariumLayout, items: int) -> list[int]:
        return layout.tables_for(items)

    def for_tables(self, layout: AquariumLayout, sizes: Sequence[int], may_grow: bool) -> AquariumLayout:
        is_said = layout.tables_for(sum(sizes)) == list(sizes) and not may_grow
        return layout if is_said else layout.model_copy(update={"tables": list(sizes)})

    def stock(self, design: AquariumDesign) -> Stock:
        from fotogen.games.aquarium.plan import stock

        return stock(design)

    def plan(self, design: AquariumDesign, roster: Roster, options: AquariumOptions) -> Plan[AquariumDesign]:
        from fotogen.games.aquarium.plan import plan

        return plan(design, roster, options)

    def check(self, design: AquariumDesign) -> Report:
        return report(design)

    def layout_mismatches(self, design: AquariumDesign, layout: AquariumLayout) -> Iterator[str]:
        return layout_mismatches(design, layout)

    def excuses(
        self, design: AquariumDesign, layout: AquariumLayout, report: Report
    ) -> tuple[Sequence[Finding], str]:
        if not (report.findings and is_expansion(layout)):
            return (), ""
        given = given_indices(design, layout)
        return [each for each in report.findings if given.intersection(each.indices)], expansion_note(
            design, layout
        )

    def stand_in(self, layout: AquariumLayout, count: int) -> AquariumDesign:
        grid = [WATER * layout.columns] * layout.rows
        boards = [Board(side=level, grid=grid) for level in layout.level_names()]
        return AquariumDesign(
            boards=boards * count,
            levels=layout.level_names(),
            cameras=layout.cameras,
            tables=layout.tables,
            **layout.stated_rules(),
        )

    def creatures_in(self, layout: AquariumLayout) -> Sequence[str]:
        return layout.rules().colour_names

    def creatures_of(self, design: AquariumDesign) -> dict[str, str]:
        rules = design.rules()
        return {letter: rules.names[letter] for letter in rules.colours}

    def renamed(self, design: AquariumDesign, name_for: Callable[[str], str]) -> dict[str, Any]:
        rules = design.rules()
        dice = [[name_for(rules.names[letter]) for letter in die] for die in rules.dice]
        return {"colours": list(map(name_for, rules.colour_names)), "letters": rules.colours, "dice": dice}

    def cast_sizes(self, layout: AquariumLayout) -> range:
        return cast_sizes(layout)

    def recast(self, layout: AquariumLayout, names: Sequence[str]) -> AquariumLayout:
        return recast(layout, names)

    def components(self, design: AquariumDesign, context: "KitContext[AquariumOptions]") -> "list[Component]":
        from fotogen.games.aquarium.draw.kit import components

        return components(design, context)

    def bots(self, design: AquariumDesign, table: PlayersTable, options: AquariumPlay) -> "Bots":
        from fotogen.games.aquarium.bots import AquariumBots

        return AquariumBots(design, table, options)

    def difficulty(self, design: AquariumDesign) -> dict[str, float]:
        from fotogen.games.aquarium.bots import difficulty

        return difficulty(design)

    def pictures(self, design: AquariumDesign, typesetter: "Typesetter") -> "list[Drawing]":
        from fotogen.games.aquarium.draw.findings import pictures

        return pictures(design, typesetter)

    def scan(
        self,
        name: str,
        pages: Iterable[Page],
        framing: Framing,
        known: AquariumLayout | AquariumDesign,
        look: AquariumOptions,
    ) -> Scan:
        from fotogen.games.aquarium.picture.scan import Scanner

        return Scanner(known, look).scan(name, pages, framing)

    def pictures_over(self, design: AquariumDesign, scan: Scan, typesetter: "Typesetter") -> "list[Drawing]":
        from fotogen.games.aquarium.draw.findings import pictures

        return pictures(design, typesetter, scan.sightings)

    def proof(self, design: AquariumDesign, scan: Scan) -> Proof:
        from fotogen.games.aquarium.picture.proof import proof

        return proof(design, scan)

    def blank_page(self, layout: AquariumLayout, context: "KitContext[AquariumOptions]") -> "Component":
        from fotogen.games.aquarium.draw.blank import blank_board

        return blank_board(layout, context)

    def table_reader(self, found: Sequence[Table], layout: AquariumLayout) -> TableReader:
        return tables.BoardReader(found, layout)

    def table_rows(self, design: AquariumDesign) -> Rows:
        return tables.rows(design)

    def rules_in(self, layout: AquariumLayout) -> dict[str, Any]:
        rules = {
            key: value for key, value in super().rules_in(layout).items() if (key, value) != ("twins", None)
        }
        # Colours and dice only make sense together. A layout that sets one settles both.
        return rules | layout.stated_rules() if rules.keys() & {"colours", "dice"} else rules

    def count_of(self, design: AquariumDesign) -> int:
        return len(design.boards) // max(1, len(design.level_names()))

    def item_name(self, design: AquariumDesign, index: int) -> str:
        return design.names()[index]

    def item_picture(
        self,
        design: AquariumDesign,
        index: int,
        marked: Collection[tuple[int, int]],
        typesetter: "Typesetter",
    ) -> "Drawing":
        from fotogen.games.aquarium.draw.findings import board_picture

        return board_picture(design, index, marked, typesetter)

    def repair(self, design: AquariumDesign, request: RepairRequest) -> Repair:
        from fotogen.games.aquarium.repair.mend import mend

        return mend(design, request)


GAME = Aquarium()
