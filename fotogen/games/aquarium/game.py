"""The aquarium, and what it can do."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from fotogen.core.errors import NoDesignError
from fotogen.core.findings import Finding, Report
from fotogen.core.job import Job
from fotogen.core.messages import joined
from fotogen.games.aquarium import sketch, tables
from fotogen.games.aquarium.check import layout_mismatches
from fotogen.games.aquarium.options import USUAL_AGE, AquariumOptions
from fotogen.games.aquarium.recasting import cast_sizes, recast
from fotogen.games.aquarium.report import report
from fotogen.games.aquarium.rules import PALETTE, WATER
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board
from fotogen.games.base import Competing, Finishing, Mending, Playing, Scannable, Tabular, Themed
from fotogen.games.deferring import deferred
from fotogen.games.editing import Editable, OnScreen
from fotogen.games.scanning import Framing, Page, Scan

if TYPE_CHECKING:
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter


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

    check = staticmethod(report)
    layout_mismatches = staticmethod(layout_mismatches)
    layout_for = staticmethod(sketch.layout_for)
    with_open_seats = staticmethod(sketch.with_open_seats)
    cast_sizes = staticmethod(cast_sizes)
    recast = staticmethod(recast)
    table_reader = staticmethod(tables.BoardReader)
    table_rows = staticmethod(tables.rows)

    repair = deferred("fotogen.games.aquarium.repair.mend:mend")
    stock = deferred("fotogen.games.aquarium.plan:stock")
    plan = deferred("fotogen.games.aquarium.plan:plan")
    bots = deferred("fotogen.games.aquarium.bots:AquariumBots")
    difficulty = deferred("fotogen.games.aquarium.bots:difficulty")
    components = deferred("fotogen.games.aquarium.draw.kit:components")
    pictures = deferred("fotogen.games.aquarium.draw.findings:pictures")
    item_picture = deferred("fotogen.games.aquarium.draw.findings:board_picture")
    blank_page = deferred("fotogen.games.aquarium.draw.blank:blank_board")
    proof = deferred("fotogen.games.aquarium.picture.proof:proof")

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

    def fewest_for(self, layout: AquariumLayout) -> int:
        return max(len(layout.drawn_on(level)) for level in layout.level_names())

    def made_for(self, layout: AquariumLayout, items: int) -> list[int]:
        return layout.tables_for(items)

    def for_tables(self, layout: AquariumLayout, sizes: Sequence[int], may_grow: bool) -> AquariumLayout:
        is_said = layout.tables_for(sum(sizes)) == list(sizes) and not may_grow
        return layout if is_said else layout.model_copy(update={"tables": list(sizes)})

    def excuses(
        self, design: AquariumDesign, layout: AquariumLayout, report: Report
    ) -> tuple[Sequence[Finding], str]:
        if not (report.findings and sketch.is_expansion(layout)):
            return (), ""
        given = sketch.given_indices(design, layout)
        theirs = [each for each in report.findings if given.intersection(each.indices)]
        return theirs, sketch.expansion_note(design, layout)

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


GAME = Aquarium()
