"""A layout with other species."""

from collections.abc import Sequence

from fotogen.core.documents import OPEN
from fotogen.core.errors import InputError
from fotogen.games.safari.schema import SafariLayout

# The usual deck for other numbers of species. Piles hold whole sets of species, so that they can be balanced.
_DECKS: dict[int, dict[str, object]] = {
    # Four have just twelve different photos of three, and no fair deck was found with a second pile.
    4: {"copies": 6, "lengths": [3], "piles": [12], "advance": [3], "finish_round": True},
    5: {"copies": 5, "piles": [20, 15, 10]},
    7: {"copies": 3, "piles": [21, 14, 14]},
    8: {"copies": 3, "piles": [16, 16, 16]},
    9: {"copies": 3, "piles": [18, 18, 9]},
    10: {"copies": 3, "piles": [20, 20, 10]},
}
_OF_A_DECK = {"species", "copies", "other_copies", "ring", "lengths", "piles", "advance", "players", "drawn"}


def cast_sizes(layout: SafariLayout) -> range:
    if layout.model_dump(include=_OF_A_DECK) == SafariLayout().model_dump(include=_OF_A_DECK):
        return range(min(_DECKS), max(_DECKS) + 1)
    return range(len(layout.species), len(layout.species) + 1)


def recast(layout: SafariLayout, names: Sequence[str]) -> SafariLayout:
    """Each name takes a species' place, with its cards and on the drawn photos."""
    if OPEN in names:
        raise InputError.saying(
            "--theme: rename '{open}': that stands for an animal left to the solver", open=OPEN
        )
    if len(names) != len(layout.species):
        return layout.model_copy(update={"species": list(names)}).suited(**_DECKS[len(names)])
    new = dict(zip(layout.species, names, strict=True)) | {OPEN: OPEN}
    copies = {new[name]: cards for name, cards in layout.other_copies.items()}
    drawn = [[new[name] for name in photo] for photo in layout.drawn]
    return layout.model_copy(update={"species": list(names), "other_copies": copies, "drawn": drawn})
