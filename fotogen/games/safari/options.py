"""The safari's options, and examples for the help."""

from typing import Annotated

from annotated_types import Interval

from fotogen.core.options import Flag, Scope, numbers
from fotogen.core.play_options import PlayOptions
from fotogen.core.print_options import OF_BACKS, CardOptions, KitRules, LadderOptions, worksheets
from fotogen.themes.options import ThemeOptions

# Bots that always do their best undo each other's work for ever.
NOISE = 0.25
# A seed on a card would only be in the way.
_NOT_FOR_CARDS = (*LadderOptions.FOR_WORKSHEETS, "show_seed")


class SafariOptions(CardOptions, LadderOptions, ThemeOptions):
    """How to print a safari deck. Lengths are in millimetres."""

    SUBJECT = "safari"
    KITS = {
        "full": KitRules({}, _NOT_FOR_CARDS),
        "easy": KitRules({"backs": "none", "card": "mini"}, (*_NOT_FOR_CARDS, *OF_BACKS)),
        "worksheet": worksheets("card"),
    }


class SafariPlay(PlayOptions):
    SUBJECT = "safari"
    OF_SEATS = ("players", "noise")
    DUEL = "noise", NOISE, 0.5

    noise: Annotated[
        list[Annotated[float, Interval(ge=0.05, le=1)]],
        Flag(
            "The share of each seat's moves that are random (0.25).", "X,...", Scope.OTHER, from_words=numbers
        ),
    ] = []


PRINT, PLAY = SafariOptions, SafariPlay
NOT_GENERATED_WITH = ("count",)
EXAMPLES = (
    "print output/safari-demo.json --backs fold --card poker --out cards.pdf",
    "print output/safari-demo.json --week 7 --names class.csv --out week-7.pdf",
    "simulate output/safari-demo.json --players 3 --games 5000 --seconds-per-turn 12",
    "compare safari --vary advance=[2,1,1],[4,3,2] --pick 1 --out short.toml",
    "export output/safari-demo.json --shop game-crafter",
    "layouts wording safari polski.toml",
)
