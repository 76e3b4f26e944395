"""The aquarium's options, and examples for the help."""

import math
from typing import Annotated

from annotated_types import Interval

from fotogen.core.options import Flag
from fotogen.core.print_options import Players, PrintOptions

_SMALLEST_CELL = 10


class AquariumOptions(PrintOptions):
    """How to print an aquarium. Lengths are in millimetres."""

    SUBJECT = "aquarium"

    players: Players = None
    cell: Annotated[float, Interval(ge=_SMALLEST_CELL, le=80), Flag("The size of a cell.", "MM")] = 24

    def smaller_pieces(self) -> list[dict[str, object]]:
        return [{"cell": cell} for cell in range(math.ceil(self.cell) - 1, _SMALLEST_CELL - 1, -1)]


PRINT = AquariumOptions
EXAMPLES = (
    "generate aquarium --seed demo",
    "generate aquarium --layout toddler --players 2 --paper letter",
    "print output/aquarium-demo.json --only boards --out boards.pdf",
    "validate my-board.txt --picture findings.png",
    "repair my-board.xlsx",
    "repair my-board.txt --lock C4 --lock A1:B3 --seconds 60",
    "export output/aquarium-demo.json --format png --dpi 150 --only boards",
    "layouts copy aquarium-toddler mine.toml",
    "schema aquarium layout > layout.schema.json",
)
