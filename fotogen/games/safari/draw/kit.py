"""The leaflet and the decks. All cards share pages, so that none is half empty."""

from functools import partial

from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface, reading_matter
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.cards import ANIMAL_BACK, PILE_COLOURS, Cards
from fotogen.games.safari.draw.leaflet import leaflet_art
from fotogen.games.safari.schema import SafariDesign


def components(design: SafariDesign, context: Context) -> list[Component]:
    short, long = context.options.card_size
    cards, either_way = Cards((short, long), context), design.direction == "either"
    back = Surface(cards.animal_back, ANIMAL_BACK)
    animals = [
        piece
        for species, copies in design.animals.items()
        for piece in [Piece(species, Role.CARD, short, long, Surface(partial(cards.animal, species)), back)]
        * copies
    ]
    photos = []
    # An unplayable design may have photos of no pile. They are printed too, after the others.
    lengths = [*design.lengths, *sorted({len(photo) for photo in design.photos} - {*design.lengths})]
    for index, length in enumerate(lengths):
        pile = index % len(PILE_COLOURS)
        back = Surface(partial(cards.photo_back, pile, length), PILE_COLOURS[pile], label=f"back {length}")
        photos += [
            Piece(
                " ".join(photo),
                Role.CARD,
                long,
                short,
                Surface(partial(cards.photo, photo, pile, number, either_way)),
                back,
            )
            for number, photo in design.pile(length).items()
        ]
    return [
        reading_matter("leaflet", partial(leaflet_art, design, context)),
        Component("animals", animals, Cut.MARKS, needs_card=True, shares="cards"),
        Component("photos", photos, Cut.MARKS, needs_card=True, shares="cards"),
    ]
