"""Boards as people type them in text files and spreadsheets."""

import colorsys
import re
from collections.abc import Collection, Sequence
from string import ascii_uppercase

from pydantic import ValidationError

from fotogen.core.colours import channels
from fotogen.core.messages import say
from fotogen.core.words import column_letters
from fotogen.games.aquarium import limits
from fotogen.games.aquarium.rules import COLOURS, ROCK, SIDES, WATER
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board
from fotogen.reading.designs import GridReader, Reading
from fotogen.reading.tables import Table
from fotogen.reading.vocabulary import Vocabulary
from fotogen.reading.writing import Rows, grid_rows

# The hue, in degrees, at which each colour ends.
_HUES = ((15, "R"), (40, "O"), (47, "amber"), (72, "Y"), (170, "G"), (250, "B"), (335, "P"), (361, "R"))


def _shade(colour: str) -> str | None:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels(colour)))
    shade = next(shade for end, shade in _HUES if hue * 360 < end)
    if lightness > (0.93 if shade == "Y" else 0.92):
        return WATER
    if shade == "amber" and lightness > 0.75:
        return "Y"
    is_brown = shade == "O" and lightness < 0.33
    return None if saturation < 0.2 or lightness < 0.1 or is_brown else shade


def _letter_for_colour(colour: str, palette: Collection[str]) -> str | None:
    """Amber is the yellow of most palettes, but it is Excel's orange beside a purer yellow."""
    if (shade := _shade(colour)) != "amber":
        return shade
    return "O" if "Y" in map(_shade, palette) and "O" not in map(_shade, palette) else "Y"


def _creatures(layout: AquariumLayout) -> dict[str, str]:
    """Names by letter: the stated ones, and the standard ones whose letters are left."""
    boards = [Board(grid=[WATER])]
    try:
        rules = AquariumDesign(colours=layout.colours, letters=layout.letters, boards=boards).rules()
    except ValidationError:
        # Any letter passes, so that the faulty setting is what gets reported.
        return {letter: letter for letter in ascii_uppercase} | COLOURS
    return COLOURS | {letter: rules.names[letter] for letter in rules.colours}


def _vocabulary(layout: AquariumLayout) -> Vocabulary:
    creatures = _creatures(layout)
    taken = {letter for letter, name in COLOURS.items() if creatures[letter] != name}
    others = {"water": WATER, "rock": ROCK, ROCK.lower(): ROCK}
    synonyms = {} if "P" in taken or "violet" in creatures.values() else {"violet": "P"}
    names = {name.lower(): letter for letter, name in creatures.items()}
    return Vocabulary(
        noun="board",
        words=others | names | synonyms | {letter.lower(): letter for letter in creatures},
        legend=say(
            "a colour ({items} or its name), X for a rock, or water (., -, 0 or an empty cell)",
            items=", ".join(creatures),
        ),
        by_colour=lambda *colours: None if (letter := _letter_for_colour(*colours)) in taken else letter,
        usual=(layout.columns, layout.rows),
        longest_side=limits.GRID_SIDE,
        most_grids=limits.BOARDS,
    )


class BoardReader(GridReader):
    def __init__(self, found: Sequence[Table], layout: AquariumLayout) -> None:
        super().__init__(found, layout, _vocabulary, AquariumDesign, "boards", ("name", "side"))

    def read(self) -> Reading:
        reading = super().read()
        # A file that states its format states its sides too.
        guessed = False
        for board in reading.data["boards"]:
            sides = {word for word in re.findall(r"[a-z]+", board.get("name", "").lower()) if word in SIDES}
            if board.get("side", "").lower() in SIDES:
                board["side"] = board["side"].lower()
            elif "side" not in board and len(sides) == 1 and "format_version" not in reading.data:
                board["side"], guessed = sides.pop(), True
        if guessed:
            note = say("Boards with 'green' or 'blue' in their names were taken to be that side.")
            reading.assumed.append(note)
        return reading


def rows(design: AquariumDesign) -> Rows:
    letters = [column_letters(n) for n in range(limits.GRID_SIDE)]
    return grid_rows(design.as_dict(), "boards", letters, [str(n + 1) for n in range(limits.GRID_SIDE)])
