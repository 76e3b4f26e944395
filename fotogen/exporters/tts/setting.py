"""What each of a table's pieces becomes, going by its role."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from fotogen.core.print_options import MM_PER_INCH
from fotogen.core.seeds import Seed
from fotogen.drawing.footers import label_of
from fotogen.drawing.kit import FACE, AnyContext, Component, Cut, Piece, Role
from fotogen.drawing.wording import Wording
from fotogen.exporters.tts import objects
from fotogen.exporters.tts.layout import Thing, pile, ring
from fotogen.exporters.tts.objects import Card, State
from fotogen.exporters.tts.pictures import Pictures

WORDING = Path(__file__).with_name("wording.toml")
_RULES = "leaflet"
# The room that each takes, in mm.
_DIE, _BAG = objects.DIE_SCALE * MM_PER_INCH, 80
_SPINNER_CARD = 2 * FACE


@dataclass(frozen=True)
class TableSetting:
    # As `Piece.table` counts.
    table: int
    seed: str
    pictures: Pictures
    context: AnyContext

    def things(self, components: Iterable[Component]) -> list[Thing]:
        things: list[Thing] = []
        for component in components:
            own = [piece for piece in component.pieces if piece.table in (0, self.table)]
            for pieces in _grouped(own, lambda piece: piece.role):
                things += self._of_one_role(component, pieces)
        return things + [pile([objects.die("")], _DIE, _DIE)] * self.context.ordinary_dice

    def _of_one_role(self, component: Component, pieces: Sequence[Piece]) -> Iterator[Thing]:
        name, role = component.name, pieces[0].role
        if role is Role.CARD:
            for cards in _grouped(pieces, lambda card: (card.back, card.width, card.height)):
                yield self._deck(component, cards)
        elif role is Role.DIE:
            yield from (self._die(name, piece) for piece in pieces)
        elif component.cut is Cut.NONE and name != _RULES:
            # Answers stay out of sight.
            pages = [self._flat(name, piece) for piece in pieces]
            yield pile([objects.bag(label_of(name, self.context), pages)], _BAG, _BAG)
        else:
            # Whoever has two boards plays on one at a time.
            kinds = _grouped(pieces, lambda piece: (piece.seat, role is Role.BOARD or piece.front))
            for alike in kinds:
                states = [self._flat(name, piece) for piece in reversed(alike)]
                size = max(piece.width for piece in alike), max(piece.height for piece in alike)
                yield pile(states, *size, alike[0].seat)

    def _flat(self, component: str, piece: Piece) -> State:
        name = label_of(component, self.context)
        if piece.edge or piece.windows:
            dpi = self.pictures.dpi_for(piece.width, piece.height)
            return objects.token(piece, name, self.pictures.token(component, piece), dpi)
        return objects.tile(piece, name, *self.pictures.tile(component, piece))

    def _deck(self, component: Component, pieces: Sequence[Piece]) -> Thing:
        """Shuffled. It lies face down, unless it is dealt into a ring."""
        name, width, height = label_of(component.name, self.context), pieces[0].width, pieces[0].height
        cards = self._cards(component.name, pieces)
        Seed((self.seed, "tts", self.table, component.name)).random().shuffle(cards)
        if not component.ring:
            return pile([objects.deck(name, cards, height)], width, height, face_down=True)
        dealt, rest = cards[: component.ring], cards[component.ring :]
        middle = [objects.deck(name, rest, height)] if rest else []
        return ring([objects.deck(name, [card], height) for card in dealt], middle, width, height)

    def _die(self, component: str, piece: Piece) -> Thing:
        """Any number of faces but six is a deck, face up: the key that rolls a die shuffles it."""
        name = label_of(component, self.context)
        if len(piece.faces) == 6:
            return pile([objects.die(name, self.pictures.die(component, piece))], _DIE, _DIE)
        faces = [Piece("", Role.DIE, FACE, FACE, face) for face in piece.faces]
        state = objects.deck(name, self._cards(component, faces), _SPINNER_CARD)
        advice = Wording(WORDING, self.context.options.language)("spinner")
        return pile([state | {"Description": advice}], _SPINNER_CARD, _SPINNER_CARD)

    def _cards(self, component: str, pieces: Sequence[Piece]) -> list[Card]:
        slots = self.pictures.cards(component, pieces)
        return [(piece.name, *slots[piece.front]) for piece in pieces]


def _grouped(pieces: Iterable[Piece], key: Callable[[Piece], Hashable]) -> list[list[Piece]]:
    groups: dict[Hashable, list[Piece]] = defaultdict(list)
    for piece in pieces:
        groups[key(piece)].append(piece)
    return list(groups.values())
