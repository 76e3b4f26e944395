"""The independent checker: one function a rule, each naming the cards at fault."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

from fotogen.core.documents import OPEN
from fotogen.core.findings import Finding, error, warning
from fotogen.core.messages import capital, joined, say
from fotogen.core.words import counted, listed, suggestion
from fotogen.games.safari.schema import SafariDesign, SafariLayout, Settings


@dataclass(frozen=True)
class Card:
    index: int
    animals: Sequence[str]
    open_mark: str | None = None

    @property
    def name(self) -> str:
        return f"photo {self.index + 1}"

    @property
    def drawn(self) -> list[str]:
        return [name for name in self.animals if name != self.open_mark]

    @property
    def described(self) -> str:
        return say("{name} ({items})", name=self.name, items=joined(" ", self.animals))


def findings(design: SafariDesign) -> list[Finding]:
    """A sketch's piles may be too small, since finishing adds to them; those are not yet judged."""
    cards = [Card(index, photo, design.open_mark()) for index, photo in enumerate(design.photos)]
    piles = {length: [card for card in cards if len(card.animals) == length] for length in design.lengths}
    sizes = [len(pile) for pile in piles.values()]
    if open_spots(design):
        sizes = list(map(max, sizes, smallest_piles(design)))
    full = {n: piles[n] for n, size in zip(piles, sizes, strict=True) if len(piles[n]) == size}
    found = list(supply_faults(design, sum(design.animals.values()), sizes))
    for card in cards:
        found += (error(*fault, [card], group=card.described) for fault in _impossibilities(design, card))
    found += [*_no_repeats(cards), *_no_twins(cards)]
    for length, pile in full.items():
        found += _equal_positions(design, length, pile)
        found += _equal_neighbours(design, pile_name(length), pile)
    if len(full) == len(piles) > 1:
        found += _equal_neighbours(design, say("whole deck"), cards)
    return found


def open_spots(design: SafariDesign) -> int:
    return sum(name == design.open_mark() for photo in design.photos for name in photo)


def smallest_piles(settings: Settings) -> list[int]:
    return [needed * settings.players for needed in settings.advance]


def layout_mismatches(design: SafariDesign, layout: SafariLayout) -> Iterator[str]:
    for length, cards in zip(layout.lengths, layout.piles, strict=True):
        # Piles that nobody stated may grow to take in a new species.
        if (has := len(design.pile(length))) < cards or (has > cards and "piles" in layout.model_fields_set):
            yield f"the {pile_name(length)} should have {cards} cards"
    for number, (drawn, photo) in enumerate(zip(layout.drawn, design.photos, strict=False), 1):
        if len(drawn) != len(photo) or any(a not in (OPEN, b) for a, b in zip(drawn, photo, strict=True)):
            yield f"photo {number} is not as it was drawn"


def pile_name(length: int) -> str:
    return say("{length}-animal pile", length=length)


def even_share(total: int, parts: int) -> tuple[int, int]:
    """The two whole numbers around the mean."""
    return total // parts, -(-total // parts)


def supply_faults(settings: Settings, animals: int, piles: Sequence[int]) -> Iterator[Finding]:
    if animals <= settings.ring:
        supply = {"cards": counted(animals, "animal card"), "ring": settings.ring}
        message = say("With {cards}, none is left to swap in: the ring alone takes {ring}.", **supply)
        yield error("animals", message, group=say("animal deck"))
    for length, needed, cards in zip(settings.lengths, settings.advance, piles, strict=True):
        if cards < needed * settings.players:
            message = say(
                "{photos} of {length} animals are too few: {players} players may need {needed} each, "
                "{total} in all.",
                photos=counted(cards, "photo"),
                length=length,
                players=settings.players,
                needed=needed,
                total=needed * settings.players,
            )
            yield error("pile_size", message, group=pile_name(length))


def _impossibilities(design: SafariDesign, card: Card) -> Iterator[tuple[str, str]]:
    """Each with the rule that it breaks."""
    for species, needed in Counter(card.drawn).items():
        if species not in design.animals:
            advice = suggestion(species, list(design.animals))
            yield "species", say("The deck has no {species} card; {advice}", species=species, advice=advice)
        elif needed > (has := design.animals[species]):
            cards = {"needed": needed, "species": species, "has": has}
            yield "species", say("This photo needs {needed} {species} cards; the deck has {has}.", **cards)
    if (length := len(card.animals)) > design.ring:
        sizes = {"length": length, "ring": design.ring}
        yield "length", say("This photo shows {length} animals; the ring has {ring} places.", **sizes)
    elif length not in design.lengths:
        lengths = {"animals": counted(length, "animal"), "lengths": listed(design.lengths, "or")}
        yield "length", say("No pile has photos of {animals}; they have {lengths}.", **lengths)


def _no_repeats(cards: Sequence[Card]) -> Iterator[Finding]:
    for card in cards:
        if repeated := [species for species, count in Counter(card.drawn).items() if count > 1]:
            message = say("It shows {repeated} more than once.", repeated=listed(repeated))
            yield warning("repeat", message, [card], group=card.described)


def _no_twins(cards: Sequence[Card]) -> Iterator[Finding]:
    first: dict[tuple[str, ...], Card] = {}
    for card in (card for card in cards if card.drawn == list(card.animals)):
        twins = (say("is the same as"), tuple(card.animals)), ("mirrors", tuple(card.animals[::-1]))
        for verb, row in twins:
            if earlier := first.get(row):
                photo = capital(card.name)
                message = say("{photo} {verb} {earlier}.", photo=photo, verb=verb, earlier=earlier.name)
                yield warning("twin", message, [card, earlier], group=card.described)
                break
        first.setdefault(tuple(card.animals), card)


def _equal_positions(design: SafariDesign, length: int, pile: Sequence[Card]) -> Iterator[Finding]:
    band = even_share(len(pile), len(design.animals))
    for position in range(length):
        showing = {name: [card for card in pile if card.animals[position] == name] for name in design.animals}
        group = say("{pile}, position {position}", pile=pile_name(length), position=position + 1)
        yield from _uneven("positions", group, say("Each species should stand here"), band, showing, pile)


def _equal_neighbours(design: SafariDesign, group: str, pile: Sequence[Card]) -> Iterator[Finding]:
    showing: dict[tuple[str, ...], list[Card]] = {pair: [] for pair in permutations(design.animals, 2)}
    for card in pile:
        for pair in pairwise(card.animals):
            showing.get(pair, []).append(card)
    if showing:
        band = even_share(sum(len(card.animals) - 1 for card in pile), len(showing))
        named = {joined(say(" then "), pair): cards for pair, cards in showing.items()}
        demand = say("Each pair of neighbours should occur")
        yield from _uneven("neighbours", group, demand, band, named, pile)


def _uneven(
    rule: str,
    group: str,
    demand: str,
    band: tuple[int, int],
    showing: Mapping[str, Sequence[Card]],
    pile: Sequence[Card],
) -> Iterator[Finding]:
    """One finding for all that is shown too often or too seldom, about the cards that show it."""
    # Open spots may yet supply what is lacking.
    low, high = band
    fewest = low if all(card.drawn == list(card.animals) for card in pile) else 0
    if odd := {what: cards for what, cards in showing.items() if not fewest <= len(cards) <= high}:
        times = counted(low, "time") if low == high else say("{low} or {high} times", low=low, high=high)
        each = (say("{what} {how_often}", what=what, how_often=_how_often(odd[what])) for what in odd)
        counts = joined("; ", each)
        message = say("{demand} {times}, but: {counts}.", demand=demand, times=times, counts=counts)
        involved = {card.index: card for cards in odd.values() for card in cards}
        yield warning(rule, message, [involved[n] for n in sorted(involved)], group=group)


def _how_often(cards: Sequence[Card]) -> str:
    numbers = listed(card.index + 1 for card in cards)
    one, several = say("photo {numbers}", numbers=numbers), say("photos {numbers}", numbers=numbers)
    photos = several if len(cards) > 1 else one
    return say("{times} ({photos})", times=counted(len(cards), "time"), photos=photos) if cards else "never"
