"""Fitting a deck to its players: the layout for their tables, and the game that a kit prints."""

import math
from collections.abc import Sequence

from fotogen.core.roster import Seat
from fotogen.games.safari import check
from fotogen.games.safari.schema import SafariDesign, SafariLayout

# Its species, lengths, goal and piles.
USUAL_DECK = 6, [3, 4, 5], [4, 3, 2], [18, 18, 12]
_PILES_FOR_TWO = [12, 6, 6]
# Two pages of mini cards.
_FEW_CARDS = 36
# Beside the ring, so that there is still a deck to turn.
_SPARE_ANIMALS = 4


def for_tables(layout: SafariLayout, sizes: Sequence[int], may_grow: bool) -> SafariLayout:
    """A larger table needs more photos, and two players fewer. Whole sets of species keep a pile balanced."""
    players, species = max(sizes), len(layout.species)
    # A class may grow, so only two who play by themselves get fewer. Other decks may not balance so small.
    is_a_pair = list(sizes) == [2] and not (may_grow or layout.drawn)
    if is_a_pair and (species, layout.lengths, layout.advance, layout.piles) == USUAL_DECK:
        return layout.model_copy(update={"players": 2, "piles": _PILES_FOR_TWO})
    if players <= layout.players:
        return layout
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
    return layout.suited(players=players, piles=piles) if possible else layout


def age_for(design: SafariDesign) -> int:
    """Our estimate."""
    return 5 if max(design.lengths) <= 3 else 6


def photos_for(design: SafariDesign, seat: Seat) -> range:
    """Of all that the game asks for, in their order. Help is so many fewer at the start, and at the end."""
    first, last = seat.help or (0, 0)
    return range(first, sum(design.advance) - last)


def card_count(design: SafariDesign) -> int:
    return sum(design.animals.values()) + len(design.photos)


def shortened(design: SafariDesign) -> SafariDesign:
    """Only the first pile, which is balanced by itself, and no more animals than the ring needs.

    A deck stays whole if it is small and easy already, or if the checker would not pass its short form.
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
    is_worth_it = card_count(design) > max(_FEW_CARDS, card_count(short)) or age_for(short) < age_for(design)
    return short if is_worth_it and not check.findings(short) else design


def for_players(design: SafariDesign, players: int) -> SafariDesign:
    """The same cards for a larger table: each player takes no more photos than their share of a pile."""
    stages = zip(design.lengths, design.advance, strict=True)
    advance = [max(1, min(photos, len(design.pile(length)) // players)) for length, photos in stages]
    return design.model_copy(update={"players": players, "advance": advance})
