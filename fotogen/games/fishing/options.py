"""Fishing's options, and examples for the help."""

from typing import Annotated, Literal

from fotogen.core.options import Flag, Scope
from fotogen.core.play_options import PlayOptions
from fotogen.core.print_options import OF_BACKS, KitRules, LadderOptions, worksheets

# Our estimate of the age from which the default game can be played.
USUAL_AGE = 7
_SHEETS = KitRules({}, (*LadderOptions.FOR_WORKSHEETS, *OF_BACKS))


class FishingOptions(LadderOptions):
    """How to print fishing sheets. Lengths are in millimetres."""

    SUBJECT = "fishing"
    KITS = {
        "full": _SHEETS,
        "easy": _SHEETS,
        "worksheet": worksheets("same_lake", "guide"),
    }
    # The search for lakes that are all fair against each other slows down beyond this, and fails by 260.
    MOST_DIFFERENT = 120

    same_lake: Annotated[bool, Flag("Everyone gets the first lake.")] = False
    guide: Annotated[bool, Flag("Add score charts and a best-play guide.")] = False


Skill = Literal["best", "simple", "careless"]


class FishingPlay(PlayOptions):
    SUBJECT = "fishing"
    OF_SEATS = ("players", "skill")
    DUEL = "skill", "best", "careless"

    skill: Annotated[
        list[Skill],
        Flag(
            "How each seat plays: best (the default), simple or careless.",
            "NAMES",
            Scope.OTHER,
            from_words=list,
        ),
    ] = []


PRINT, PLAY = FishingOptions, FishingPlay
EXAMPLES = (
    "generate fishing --count 32",
    "print output/fishing-demo.json --copies 10 --ink bw --out pad.pdf",
    "print output/fishing-demo.json --weeks 12 --names class.csv --out term.pdf",
    "validate lakes.xlsx --layout fishing-short",
    "simulate output/fishing-demo.json --skill best,simple,careless --picture shares.png",
    "export output/fishing-demo.json --format csv",
)
