"""The independent checker: one function a rule, each naming the cards at fault."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, permutations

from fotogen.core.findings import Finding, error, warning
from fotogen.core.words import counted, listed, suggestion
from fotogen.games.safari.schema import SafariDesign, SafariLayout, Settings

Pile = Mapping[int, Sequence[str]]


def findings(design: SafariDesign) -> list[Finding]:
    piles = {length: design.pile(length) for length in design.lengths}
    found = [
        *supply_faults(design, sum(design.animals.values()), [len(pile) for pile in piles.values()]),
        *_possible_photos(design),
        *_no_repeats(design),
        *_no_twins(design),
    ]
    for length, pile in piles.items():
        found += _equal_positions(design, length, pile)
        found += _equal_neighbours(design, pile_name(length), pile)
    if len(piles) > 1:
        found += _equal_neighbours(design, "whole deck", dict(enumerate(design.photos, 1)))
    return found


def departures(design: SafariDesign, layout: SafariLayout) -> Iterator[str]:
    for length, cards in zip(layout.lengths, layout.piles, strict=True):
        if len(design.pile(length)) != cards:
            yield f"the {pile_name(length)} should have {cards} cards"


def pile_name(length: int) -> str:
    return f"{length}-animal pile"


def even_share(total: int, parts: int) -> tuple[int, int]:
    """The two whole numbers around the mean."""
    return total // parts, -(-total // parts)


def supply_faults(settings: Settings, animals: int, piles: Sequence[int]) -> Iterator[Finding]:
    if animals <= settings.ring:
        yield error(
            "animals",
            "animal deck",
            f"With {counted(animals, 'animal card')}, "
            f"none is left to swap in: the ring alone takes {settings.ring}.",
        )
    for length, needed, cards in zip(settings.lengths, settings.advance, piles, strict=True):
        if cards < needed * settings.players:
            yield error(
                "pile_size",
                pile_name(length),
                f"{counted(cards, 'photo')} of {length} animals are too few: {settings.players} players "
                f"may need {needed} each, {needed * settings.players} in all.",
            )


def _card(number: int, photo: Sequence[str]) -> str:
    return f"photo {number} ({' '.join(photo)})"


def _possible_photos(design: SafariDesign) -> Iterator[Finding]:
    for number, photo in enumerate(design.photos, 1):
        where = _card(number, photo)
        for species, needed in Counter(photo).items():
            if species not in design.animals:
                yield error(
                    "species",
                    where,
                    f"The deck has no {species} card; {suggestion(species, list(design.animals))}",
                )
            elif needed > design.animals[species]:
                yield error(
                    "species",
                    where,
                    f"This photo needs {needed} {species} cards; the deck has {design.animals[species]}.",
                )
        if len(photo) > design.ring:
            yield error(
                "length", where, f"This photo shows {len(photo)} animals; the ring has {design.ring} places."
            )
        elif len(photo) not in design.lengths:
            yield error(
                "length",
                where,
                f"No pile has photos of {counted(len(photo), 'animal')}; "
                f"they have {listed(design.lengths, 'or')}.",
            )


def _no_repeats(design: SafariDesign) -> Iterator[Finding]:
    for number, photo in enumerate(design.photos, 1):
        if repeated := [species for species, count in Counter(photo).items() if count > 1]:
            yield warning("repeat", _card(number, photo), f"It shows {listed(repeated)} more than once.")


def _no_twins(design: SafariDesign) -> Iterator[Finding]:
    first: dict[tuple[str, ...], int] = {}
    for number, photo in enumerate(design.photos, 1):
        for verb, twin in (("is the same as", tuple(photo)), ("mirrors", tuple(photo[::-1]))):
            if twin in first:
                yield warning("twin", _card(number, photo), f"Photo {number} {verb} photo {first[twin]}.")
                break
        first.setdefault(tuple(photo), number)


def _equal_positions(design: SafariDesign, length: int, pile: Pile) -> Iterator[Finding]:
    band = even_share(len(pile), len(design.animals))
    for position in range(length):
        cards = {
            species: [n for n, photo in pile.items() if photo[position] == species]
            for species in design.animals
        }
        if uneven := _uneven(cards.items(), band):
            where = f"{pile_name(length)}, position {position + 1}"
            yield warning(
                "positions", where, f"Each species should stand here {_times(band)}, but: {uneven}."
            )


def _equal_neighbours(design: SafariDesign, where: str, pile: Pile) -> Iterator[Finding]:
    cards: dict[tuple[str, ...], list[int]] = {pair: [] for pair in permutations(design.animals, 2)}
    for number, photo in pile.items():
        for pair in pairwise(photo):
            cards.get(pair, []).append(number)
    if cards:
        band = even_share(sum(len(photo) - 1 for photo in pile.values()), len(cards))
        if uneven := _uneven(((" then ".join(pair), numbers) for pair, numbers in cards.items()), band):
            yield warning(
                "neighbours", where, f"Each pair of neighbours should occur {_times(band)}, but: {uneven}."
            )


def _times(band: tuple[int, int]) -> str:
    return counted(band[0], "time") if band[0] == band[1] else f"{band[0]} or {band[1]} times"


def _uneven(cards: Iterable[tuple[str, Sequence[int]]], band: tuple[int, int]) -> str:
    return "; ".join(
        f"{what} {counted(len(numbers), 'time')} "
        f"({'photos' if len(numbers) > 1 else 'photo'} {listed(numbers)})"
        if numbers
        else f"{what} never"
        for what, numbers in cards
        if not band[0] <= len(numbers) <= band[1]
    )
