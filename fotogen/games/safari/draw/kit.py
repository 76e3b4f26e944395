"""A leaflet and a deck for each table. A deck's cards share pages, so that none is half empty."""

from collections.abc import Callable
from functools import lru_cache, partial

from fotogen.core.messages import for_terminal, remedy, say
from fotogen.core.words import counted, listed
from fotogen.drawing.cover import cover
from fotogen.drawing.family import note_shares, note_unmodelled
from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface
from fotogen.drawing.scene import Node
from fotogen.drawing.seating import leaflets, marked, seating_plan, table_numbers
from fotogen.games.safari import check, family, fitting
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.cards import PILE_COLOURS, Cards
from fotogen.games.safari.draw.leaflet import ACCENT, cover_art, facts, leaflet_art
from fotogen.games.safari.draw.savannah import casting_for
from fotogen.games.safari.draw.worksheet import SafariCourse
from fotogen.games.safari.options import USUAL_DECK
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
    casting = casting_for(design.animals, context)
    context.seat(design.players, [design.players])
    if context.options.kit == "worksheet":
        return Term(SafariCourse(design, casting, context), design.seed, context).components()
    context.note_unused_levels()
    context.variant = design = _fitted(design, context)
    if len(design.lengths) == 1:
        context.words.prefer("one_pile")
    on_card, mark = context.options.kit == "full", context.options.card_size[0] / 20
    return [
        leaflets(partial(leaflet_art, design, casting, _goals(design, context), context), context),
        seating_plan([], context),
        *(
            Component(
                name,
                [
                    marked(card, table, (2.4 * mark, 2.4 * mark), mark, context)
                    for table in table_numbers(context)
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


def _goals(design: SafariDesign, context: Context) -> list[list[int]]:
    """For mixed ages: the photos that each player takes from each pile."""
    if not context.options.ages:
        return []
    # Before a search, the kit is tried with a deck of blank photos.
    is_unfinished = any(species not in design.animals for photo in design.photos for species in photo)
    if is_unfinished or any(finding.severity == "error" for finding in check.findings(design)):
        note_unmodelled(context)
        return []
    goals, shares = _plan(design.model_dump_json(exclude={"print"}), context.options.assumed_speeds)
    model = say(
        "{games} between bots, of which the slower move at random more often",
        games=counted(family.GAMES, "game"),
    )
    note_shares([counted(sum(goal), "photo") for goal in goals], shares, model, context)
    return goals


@lru_cache(maxsize=8)
def _plan(design: str, speeds: tuple[float, ...]) -> tuple[list[list[int]], list[float]]:
    """A kit is put together more than once before it is drawn."""
    return family.plan(SafariDesign.model_validate_json(design), speeds)


def _fitted(design: SafariDesign, context: Context) -> SafariDesign:
    """The game for these tables and this kit. A note says how it differs from the design."""
    made_for, players = design.players, max(map(len, context.tables))
    if context.options.kit == "easy" and len(context.tables) > 1:
        whole, design = design, fitting.shortened(design)
        if design is not whole:
            context.notes.append(
                say(
                    "Each table gets a shorter game of {cards} cards, not {whole}: only the photos of "
                    "{lengths} animals, and the last round is played out.",
                    cards=fitting.card_count(design),
                    whole=fitting.card_count(whole),
                    lengths=design.lengths[0],
                )
                + remedy(
                    " --kit full --backs none --card mini prints whole decks.",
                    say("Print whole decks"),
                    kit="full",
                    backs="none",
                    card="mini",
                )
            )
    deck = len(design.animals), design.lengths, design.advance, [len(design.pile(n)) for n in design.lengths]
    if players == 2 and deck == USUAL_DECK and not context.children:
        context.notes.append(
            say("The whole deck is printed, to keep it balanced. One that is made for two has fewer cards")
            + for_terminal(" (`generate safari --players 2`)")
            + "."
        )
    if players > made_for:
        usual, design = design.advance, fitting.for_players(design, players)
        table = say(
            "this deck was made for {made_for} players. At a table of {players}",
            made_for=made_for,
            players=players,
        )
        if any(len(design.pile(length)) < players for length in design.lengths):
            context.notes.append(say("Warning: {table}, a pile may run out.", table=table))
        if design.advance != usual:
            context.notes.append(
                say(
                    "The goal is lower, since {table}, the piles last for {advance} photos each, not "
                    "{usual}. The leaflet says so.",
                    table=table,
                    advance=listed(design.advance),
                    usual=listed(usual),
                )
            )
    return design
