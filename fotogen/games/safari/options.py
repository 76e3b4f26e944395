"""The safari's options, and examples for the help."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from fotogen.core.play_options import PlayOptions
from fotogen.core.print_options import CardOptions, LadderOptions
from fotogen.themes.options import ThemeOptions

# Its species, lengths, goal and piles.
USUAL_DECK = 6, [3, 4, 5], [4, 3, 2], [18, 18, 12]
_PILES_FOR_TWO = [12, 6, 6]


class SafariOptions(CardOptions, LadderOptions, ThemeOptions):
    """How to print a safari deck. Lengths are in millimetres."""

    SUBJECT = "safari"
    KITS = {
        "full": {},
        "easy": {"backs": "none", "card": "mini"},
        "worksheet": {"backs": "none", "ink": "bw"},
    }

    def misfits(self) -> Iterator[tuple[str, str]]:
        yield from super().misfits()
        if self.kit == "worksheet" and "card" in vars(self):
            yield "card", self._to_kit()

    def layout_changes(self, layout: Any, tables: Sequence[int]) -> dict[str, object]:
        """A larger table needs more photos, and two players fewer.

        Whole sets of species keep a pile balanced.
        """
        players, species = max(tables), len(layout.species)
        # A class may grow, so only two who play by themselves get fewer. Other decks may not balance so
        # small.
        is_a_pair = list(tables) == [2] and not (self.names or self.class_list or layout.drawn)
        if is_a_pair and (species, layout.lengths, layout.advance, layout.piles) == USUAL_DECK:
            return {"players": 2, "piles": _PILES_FOR_TWO}
        if players <= layout.players:
            return {}
        needed = (math.ceil(players * photos / species) * species for photos in layout.advance)
        piles = list(map(max, layout.piles, needed))
        # If every pair of neighbours had to occur exactly equally often, a deck would be hard to find.
        pairs = sum(cards * (length - 1) for cards, length in zip(piles, layout.lengths, strict=True))
        if pairs % (species * (species - 1)) == 0:
            piles[len(piles) // 2] += species
        if "piles" in layout.model_fields_set:
            piles = layout.piles
        possible = all(
            players * photos <= cards <= math.perm(species, length) // 2
            for photos, cards, length in zip(layout.advance, piles, layout.lengths, strict=True)
        )
        # If the piles cannot last, the deck stays as it is, and the kit lowers the goal.
        return {"players": players, "piles": piles} if possible else {}


class SafariPlay(PlayOptions):
    SUBJECT = "safari"


PRINT, PLAY = SafariOptions, SafariPlay
EXAMPLES = (
    "print output/safari-demo.json --backs fold --card poker --out cards.pdf",
    "print output/safari-demo.json --week 7 --names class.csv --out week-7.pdf",
    "simulate output/safari-demo.json --players 3 --games 5000 --seconds-per-turn 12",
    "export output/safari-demo.json --shop game-crafter",
    "layouts wording safari polski.toml",
)
