"""A leaflet and a deck for each table. A deck's cards share pages, so that none is half empty."""

from collections.abc import Callable
from functools import partial

from fotogen.drawing.cover import cover
from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface
from fotogen.drawing.scene import Node
from fotogen.drawing.seating import leaflets, marked, seating_plan
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.cards import PILE_COLOURS, Cards
from fotogen.games.safari.draw.leaflet import ACCENT, cover_art, facts, leaflet_art
from fotogen.games.safari.draw.savannah import casting_for
from fotogen.games.safari.draw.worksheet import SafariCourse
from fotogen.games.safari.schema import SafariDesign
from fotogen.games.term import Term
from fotogen.themes.casting import Casting


def _surface(art: Callable[..., Node], *what: object, label: str = "back") -> Surface:
    return Surface(partial(art, *what), label=label, bled=partial(art, *what))


def _decks(design: SafariDesign, casting: Casting, context: Context) -> dict[str, list[Piece]]:
    short, long = context.options.card_size
    cards, either_way = Cards((short, long), context, casting), design.direction == "either"
    back = _surface(cards.animal_back)
    animals = [
        piece
        for species, copies in design.animals.items()
        for piece in [Piece(species, Role.CARD, short, long, _surface(cards.animal, species), back)] * copies
    ]
    photos = []
    # An unplayable design may have photos of no pile. They are printed too, after the others.
    lengths = [*design.lengths, *sorted({len(photo) for photo in design.photos} - {*design.lengths})]
    for index, length in enumerate(lengths):
        pile = index % len(PILE_COLOURS)
        back = _surface(cards.photo_back, pile, length, label=f"back {length}")
        photos += [
            Piece(
                " ".join(photo),
                Role.CARD,
                long,
                short,
                _surface(cards.photo, photo, pile, number, either_way),
                back,
            )
            for number, photo in design.pile(length).items()
        ]
    return {"animals": animals, "photos": photos}


def components(design: SafariDesign, context: Context) -> list[Component]:
    if context.options.kit == "worksheet":
        return Term(
            lambda words: SafariCourse(design, casting_for(design.animals, context, words), context),
            design.seed,
            context,
            creatures=len(design.animals),
        ).components()
    casting = casting_for(design.animals, context)
    if len(design.lengths) == 1:
        context.words.prefer("one_pile")
    on_card, mark = context.options.kit == "full", context.options.card_size[0] / 20
    return [
        leaflets(partial(leaflet_art, design, casting, context), context),
        seating_plan(context),
        *(
            Component(
                name,
                [
                    marked(card, table.mark, (2.4 * mark, 2.4 * mark), mark, context)
                    for table in context.roster.tables
                    for card in deck
                ],
                Cut.MARKS,
                needs_card=on_card,
                shares="cards",
                by_table=True,
                ring=design.ring * (name == "animals"),
            )
            for name, deck in _decks(design, casting, context).items()
        ),
        cover(ACCENT, partial(cover_art, design, casting, context), partial(facts, design, context), context),
    ]
