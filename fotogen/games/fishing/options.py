"""Fishing's options, and examples for the help."""

from collections.abc import Iterator
from typing import Annotated, Literal

from fotogen.core.options import Flag, Scope
from fotogen.core.play_options import PlayOptions
from fotogen.core.print_options import LadderOptions


class FishingOptions(LadderOptions):
    """How to print fishing sheets. Lengths are in millimetres."""

    SUBJECT = "fishing"
    KITS = {"full": {}, "easy": {}, "worksheet": {"backs": "none", "ink": "bw"}}
    # The search for lakes that are all fair against each other slows down beyond this, and fails by 260.
    MOST_DIFFERENT = 120

    same_lake: Annotated[bool, Flag("Everyone gets the first lake.")] = False
    guide: Annotated[bool, Flag("Add score charts and a best-play guide.")] = False

    def misfits(self) -> Iterator[tuple[str, str]]:
        yield from super().misfits()
        if self.kit == "worksheet":
            yield from ((key, self._to_kit()) for key in ("same_lake", "guide") if getattr(self, key))


Skill = Literal["best", "simple", "careless"]


class FishingPlay(PlayOptions):
    SUBJECT = "fishing"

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
