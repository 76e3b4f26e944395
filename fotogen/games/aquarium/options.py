"""The aquarium's options, and examples for the help."""

import math
from typing import Annotated

from annotated_types import Interval

from fotogen.core.options import Flag, Scope, numbers
from fotogen.core.play_options import PlayOptions
from fotogen.core.print_options import Players, PrintOptions

_SMALLEST_CELL = 10


class AquariumOptions(PrintOptions):
    """How to print an aquarium. Lengths are in millimetres."""

    SUBJECT = "aquarium"

    players: Players = None
    cell: Annotated[float, Interval(ge=_SMALLEST_CELL, le=80), Flag("The size of a cell.", "MM")] = 24

    def smaller_pieces(self) -> list[dict[str, object]]:
        return [{"cell": cell} for cell in range(math.ceil(self.cell) - 1, _SMALLEST_CELL - 1, -1)]


class AquariumPlay(PlayOptions):
    """Each list has a value for every seat, or one for all."""

    SUBJECT = "aquarium"

    speed: Annotated[
        list[Annotated[float, Interval(ge=0.05, le=20)]],
        Flag(
            "Each seat's speed of search; 0.5 takes twice as long.", "X,...", Scope.OTHER, from_words=numbers
        ),
    ] = []
    level: Annotated[
        list[str], Flag("Each seat's side (the easiest).", "NAMES", Scope.OTHER, from_words=list)
    ] = []
    camera: Annotated[
        list[str], Flag("Each seat's camera (the first).", "NAMES", Scope.OTHER, from_words=list)
    ] = []
    slower: Annotated[
        float,
        Interval(ge=1, le=20),
        Flag("For the table of handicaps: the child takes this many times as long.", "X", Scope.OTHER),
    ] = 2


PRINT, PLAY = AquariumOptions, AquariumPlay
EXAMPLES = (
    "generate aquarium --seed demo",
    "generate aquarium --layout toddler --players 2 --paper letter",
    "print output/aquarium-demo.json --only boards --out boards.pdf",
    "validate my-board.txt --picture findings.png",
    "repair my-board.xlsx",
    "repair my-board.txt --lock C4 --lock A1:B3 --seconds 60",
    "repair output/aquarium-demo.json --fair --picture changes.png",
    "generate aquarium --from heart.txt",
    "simulate output/aquarium-demo.json --speed 0.5,1 --level green,blue --camera small,large",
    "export output/aquarium-demo.json --format png --dpi 150 --only boards",
    "layouts copy aquarium-toddler mine.toml",
    "schema aquarium layout > layout.schema.json",
)
