"""The safari's options, and examples for the help."""

from fotogen.core.play_options import PlayOptions
from fotogen.core.print_options import CardOptions


class SafariOptions(CardOptions):
    """How to print a safari deck. Lengths are in millimetres."""

    SUBJECT = "safari"


class SafariPlay(PlayOptions):
    SUBJECT = "safari"


PRINT, PLAY = SafariOptions, SafariPlay
EXAMPLES = (
    "print output/safari-demo.json --backs fold --card poker --out cards.pdf",
    "simulate output/safari-demo.json --players 3 --games 5000 --seconds-per-turn 12",
    "export output/safari-demo.json --shop game-crafter",
    "layouts wording safari deutsch.toml",
)
