"""The game that a kit prints, where the design's own does not suit the class."""

from fotogen.games.safari import check
from fotogen.games.safari.schema import SafariDesign

# Two pages of mini cards.
_FEW_CARDS = 36
# Beside the ring, so that there is still a deck to turn.
_SPARE_ANIMALS = 4


def card_count(design: SafariDesign) -> int:
    return sum(design.animals.values()) + len(design.photos)


def shortened(design: SafariDesign) -> SafariDesign:
    """Only the first pile, which is balanced by itself, and no more animals than the ring needs.

    A deck stays whole if it is small already, or if the checker would not pass its short form.
    """
    copies = -(-(design.ring + _SPARE_ANIMALS) // len(design.animals))
    changes = {
        "animals": {name: min(has, copies) for name, has in design.animals.items()},
        "photos": list(design.pile(design.lengths[0]).values()),
        "lengths": design.lengths[:1],
        "advance": design.advance[:1],
        # In a short game, whoever starts would otherwise win most often.
        "finish_round": True,
    }
    short = design.model_copy(update=changes)
    is_worth_it = card_count(design) > max(_FEW_CARDS, card_count(short))
    return short if is_worth_it and not check.findings(short) else design


def for_players(design: SafariDesign, players: int) -> SafariDesign:
    """The same cards for a larger table: each player takes no more photos than their share of a pile."""
    stages = zip(design.lengths, design.advance, strict=True)
    advance = [max(1, min(photos, len(design.pile(length)) // players)) for length, photos in stages]
    return design.model_copy(update={"players": players, "advance": advance})
