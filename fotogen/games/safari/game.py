"""The safari, as the shared pipeline sees it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.core.print_options import CARDS, PrintOptions
from fotogen.core.seeds import Seed
from fotogen.games.base import Game, Simulation, TableReader
from fotogen.games.safari import tables
from fotogen.games.safari.check import departures
from fotogen.games.safari.report import report
from fotogen.games.safari.schema import SafariDesign, SafariLayout
from fotogen.reading.tables import Table
from fotogen.reading.writing import Rows

if TYPE_CHECKING:
    from fotogen.drawing.kit import Component, Studio
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter


class Safari(Game[SafariLayout, SafariDesign]):
    name = "safari"
    layout_type = SafariLayout
    design_type = SafariDesign
    content_key = "photos"
    takes_count = False
    own_print_options = frozenset({"card"})

    def generate(self, layout: SafariLayout, job: Job) -> SafariDesign:
        from fotogen.games.safari.solve import generate

        return generate(layout, job)

    def check(self, design: SafariDesign) -> Report:
        return report(design)

    def departures(self, design: SafariDesign, layout: SafariLayout) -> Iterator[str]:
        return departures(design, layout)

    def components(self, design: SafariDesign, studio: "Studio") -> "list[Component]":
        from fotogen.games.safari.draw.kit import components

        return components(design, studio)

    def pictures(self, design: SafariDesign, typesetter: "Typesetter") -> "list[Drawing]":
        from fotogen.games.safari.draw.findings import pictures

        return pictures(design, typesetter)

    def table_reader(self, found: Sequence[Table], layout: SafariLayout) -> TableReader:
        return tables.DeckReader(found, layout)

    def table_rows(self, design: SafariDesign) -> Rows:
        return tables.rows(design)

    def rules_in(self, layout: SafariLayout) -> dict[str, Any]:
        sets_animals = layout.model_fields_set & {"species", "copies"}
        return super().rules_in(layout) | ({"animals": layout.animals()} if sets_animals else {})

    def smaller_pieces(self, options: PrintOptions) -> Iterator[tuple[str, PrintOptions]]:
        for name in sorted(CARDS, key=CARDS.__getitem__, reverse=True):
            yield f"--card {name}", options.model_copy(update={"card": name})

    def simulate(
        self,
        design: SafariDesign,
        players: int | None,
        games: int,
        seed: Seed,
        seconds_per_turn: float | None,
    ) -> Simulation:
        from fotogen.games.safari.simulate import simulate

        return simulate(design, players, games, seed, seconds_per_turn)


GAME = Safari()
