"""Fishing's options, and examples for the help."""

from typing import Annotated

from fotogen.core.options import Flag
from fotogen.core.print_options import Players, PrintOptions


class FishingOptions(PrintOptions):
    """How to print fishing sheets. Lengths are in millimetres."""

    SUBJECT = "fishing"

    players: Players = None
    same_lake: Annotated[bool, Flag("Everyone gets the first lake.")] = False
    guide: Annotated[bool, Flag("Add score charts and a best-play guide.")] = False


PRINT = FishingOptions
EXAMPLES = (
    "generate fishing --count 32",
    "print output/fishing-demo.json --copies 10 --ink bw --out pad.pdf",
    "validate lakes.xlsx --layout fishing-short",
    "export output/fishing-demo.json --format csv",
)
