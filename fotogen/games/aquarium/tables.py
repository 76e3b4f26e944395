"""Boards as people type them in text files and spreadsheets."""

import colorsys
import re
from collections.abc import Sequence

from fotogen.core import limits
from fotogen.core.colours import channels
from fotogen.core.words import column_letters
from fotogen.games.aquarium.rules import COLOURS, SIDES, WATER
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout
from fotogen.reading.designs import GridReader, Reading
from fotogen.reading.tables import Table
from fotogen.reading.vocabulary import Vocabulary
from fotogen.reading.writing import Rows, grid_rows

# The hue, in degrees, at which each colour ends.
_HUES = ((15, "R"), (47, "O"), (72, "Y"), (170, "G"), (250, "B"), (335, "P"), (361, "R"))


def _letter_for_fill(fill: str) -> str | None:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels(fill)))
    letter = next(letter for end, letter in _HUES if hue * 360 < end)
    if lightness > 0.92:
        return WATER
    if letter == "O" and lightness > 0.75 and hue * 360 > 42:
        # A spreadsheet's pale yellow has the hue of its strong orange.
        return "Y"
    is_brown = letter == "O" and lightness < 0.33
    return None if saturation < 0.2 or lightness < 0.1 or is_brown else letter


_VOCABULARY = Vocabulary(
    "board",
    {name: letter for letter, name in COLOURS.items()} | {c.lower(): c for c in COLOURS} | {"violet": "P"},
    "a colour (R, Y, G, B, P, O or its name) or water (., -, 0 or an empty cell)",
    _letter_for_fill,
)


class BoardReader(GridReader):
    def __init__(self, tables: Sequence[Table], layout: AquariumLayout) -> None:
        super().__init__(
            tables, _VOCABULARY, AquariumDesign, "boards", ("name", "side"), (layout.columns, layout.rows)
        )

    def read(self) -> Reading:
        reading = super().read()
        # A file that states its format states its sides too.
        guessed = False
        for board in reading.data["boards"]:
            sides = {word for word in re.findall(r"[a-z]+", board.get("name", "").lower()) if word in SIDES}
            if "side" in board:
                board["side"] = board["side"].lower()
            elif len(sides) == 1 and "format_version" not in reading.data:
                board["side"], guessed = sides.pop(), True
        if guessed:
            reading.notes.append("Boards with 'green' or 'blue' in their names were taken to be that side.")
        return reading


def rows(design: AquariumDesign) -> Rows:
    places = range(limits.GRID_SIDE)
    return grid_rows(
        design.as_dict(), "boards", [column_letters(n) for n in places], [str(n + 1) for n in places]
    )
