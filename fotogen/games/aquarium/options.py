"""The aquarium's options, and examples for the help."""

import math
from typing import Annotated, Literal

from annotated_types import Interval

from fotogen.core.options import Flag, Scope, numbers
from fotogen.core.play_options import PlayOptions
from fotogen.core.print_options import OF_BACKS, OF_GRIDS, OF_WORKSHEETS, WHO, KitRules, worksheets
from fotogen.themes.options import ThemeOptions

SMALLEST_CELL, LARGEST_CELL = 10, 180
# Our estimate of the age from which the default game can be played.
USUAL_AGE = 4
Habit = Literal["random", "top", "bottom", "left", "right", "middle"]


class AquariumOptions(ThemeOptions):
    """How to print an aquarium. Lengths are in millimetres."""

    SUBJECT = "aquarium"
    KITS = {
        "full": KitRules({}, OF_WORKSHEETS),
        "easy": KitRules({"backs": "none"}, (*OF_WORKSHEETS, *OF_BACKS, *OF_GRIDS, "tile", "board_length")),
        "worksheet": worksheets("tile", "board_length", "cell"),
    }
    RIVALS = [WHO, ("cell", "board_length")]

    level: Annotated[
        str | None, Flag("Only this level; for the easy kit and worksheets, the easiest if left out.", "NAME")
    ] = None
    camera: Annotated[
        str | None, Flag("Only this camera; for the easy kit and worksheets, the first if left out.", "NAME")
    ] = None
    cell: Annotated[float, Interval(ge=SMALLEST_CELL, le=LARGEST_CELL), Flag("The size of a cell.", "MM")] = (
        24
    )
    board_length: Annotated[
        float | None, Interval(ge=50, le=4000), Flag("Size a board by its longer edge, to fit a box.", "MM")
    ] = None
    tile: Annotated[
        bool, Flag("Spread what is too large for the paper over several sheets.", scope=Scope.PAPER)
    ] = False

    def smaller_pieces(self) -> list[dict[str, object]]:
        if self.board_length:
            return [{"board_length": length} for length in range(int(self.board_length - 1) // 5 * 5, 50, -5)]
        return [{"cell": cell} for cell in range(math.ceil(self.cell) - 1, SMALLEST_CELL - 1, -1)]


class AquariumPlay(PlayOptions):
    """Each list has a value for every seat, or one for all."""

    SUBJECT = "aquarium"
    OF_SEATS = ("players", "speed", "level", "camera")
    DUEL = "speed", 1, 0.5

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
    habit: Annotated[Habit | None, Flag("Where all bots look first.", scope=Scope.OTHER)] = None
    keep_boards: Annotated[
        bool, Flag("Never pass the boards round, even if all play one level.", scope=Scope.OTHER)
    ] = False
    slower: Annotated[
        float,
        Interval(ge=1, le=20),
        Flag("For the table of handicaps: the child takes this many times as long.", "X", Scope.OTHER),
    ] = 2


PRINT, PLAY = AquariumOptions, AquariumPlay
EXAMPLES = (
    "generate aquarium --seed demo",
    "generate aquarium --twins",
    "generate aquarium --from output/aquarium-demo.json --count 6 --seed six",
    "simulate output/aquarium-demo.json --habit top --keep-boards",
    "generate aquarium --layout toddler --players 2 --paper letter",
    "print output/aquarium-demo.json --only boards --out boards.pdf",
    "generate aquarium --names class.xlsx --kit easy --language de",
    "print output/aquarium-demo.json --kit worksheet --names class.csv --out worksheets.pdf",
    "print output/aquarium-demo.json --cell 80 --tile --players 1 --out floor.pdf",
    "validate my-board.txt --picture findings.png",
    "repair my-board.xlsx",
    "repair my-board.txt --lock C4 --lock A1:B3 --seconds 60",
    "repair output/aquarium-demo.json --fair --picture changes.png",
    "generate aquarium --from heart.txt",
    "simulate output/aquarium-demo.json --speed 0.5,1 --level green,blue --camera small,large",
    "compare aquarium default toddler --vary race=4,6 --picture variants.png",
    "compare aquarium --vary columns=7,9 --vary fish.green=20,25 --out variants.csv",
    "export output/aquarium-demo.json --format png --dpi 150 --only boards",
    "layouts copy aquarium-toddler mine.toml",
    "schema aquarium layout > layout.schema.json",
)
