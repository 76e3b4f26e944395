"""The rules in pictures, with the design's own animals."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice

from fotogen.core.print_options import CARDS
from fotogen.core.seeds import Seed
from fotogen.drawing.leaflet import GOOD, Illustration, arrow, verdict_badge
from fotogen.drawing.outlines import around, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, group, place
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.cards import PILE_COLOURS, Cards, camera
from fotogen.games.safari.draw.savannah import lineup
from fotogen.games.safari.schema import SafariDesign
from fotogen.themes.casting import Casting

_RADIUS, _WIDENING = 30.5, 1.38


class Illustrations:
    def __init__(self, design: SafariDesign, casting: Casting, context: Context) -> None:
        self._design, self._casting, self._context = design, casting, context
        self._cards = Cards(CARDS["standard"], context, casting)
        self._photo = min(design.photos, key=len)
        self._others = list(islice(cycle(reversed(design.animals)), 4))

    def ring(self) -> Illustration:
        design = self._design
        deck = [name for name, copies in design.animals.items() for _ in range(copies)]
        species = cycle(Seed(("leaflet",)).random().sample(deck, len(deck)))
        spots = (around(0, 0, _RADIUS, n * 360 / design.ring) for n in range(design.ring))
        write = partial(self._context.type.block, weight="bold", anchor="middle", top=True)
        label = write(self._context.words("leaflet.example.deck"), -22, 6.5, 44, 13, 5)
        step = min(25, 72 / len(design.lengths))
        piles = [
            place(self._pile(n, length), 66, (n - (len(design.lengths) - 1) / 2) * step * 0.8 - 4, step / 25)
            for n, length in enumerate(design.lengths)
        ]
        caption = write(self._context.words("leaflet.example.piles"), -14, 0, 28, 9, 5)
        piles.append(place(caption, 66, 0.4 * step * len(design.lengths) - 3))
        cards = (
            place(self._animal(next(species)), _WIDENING * x, y, min(1, 12 / design.ring)) for x, y in spots
        )
        table = group(*cards, place(self._deck(self._others[2]), 0, -5), label, *piles)
        return Illustration(place(table, -15.5), 129, 77)

    def photo(self) -> Illustration:
        row = [self._others[0], *self._photo[: self._design.ring], self._others[1]]
        middle, inner = (len(row) - 1) / 2, range(1, len(row) - 1)
        cards = []
        for n, species in enumerate(row):
            card, off = self._animal(species, n in inner), n - middle
            cards.append(place(card, off * 12.8, 15 + 19 * (off / len(row)) ** 2, turn=off * 30 / len(row)))
        art = group(
            place(self._photo_card(self._photo), 0, -9, 0.5), *cards, place(verdict_badge(True, 4), 22, 0)
        )
        return Illustration(place(art, 0, -1), max(56, 13 * len(row) + 2), 52)

    def turn(self) -> Illustration:
        """Photo, action, photo."""
        question = self._context.type.line("?", 0, 6.4, 15, weight="black", anchor="middle")
        snap = place(group(camera(PILE_COLOURS[0]), question), scale=0.36)
        art = group(
            place(snap, -25, 0),
            arrow((-16.5, 0), (-11.5, 0)),
            place(self._swap().art, 0, 0, 0.62),
            arrow((11.5, 0), (16.5, 0)),
            place(snap, 25, 0),
        )
        return Illustration(art, 66, 20)

    def actions(self) -> Iterator[Illustration]:
        first, second, *_ = self._others
        yield self._swap()
        both_ways = arrow((-4.5, 0), (4.5, 0), both_ways=True)
        art = group(place(self._animal(first), -12, 0), both_ways, place(self._deck(second), 11.5, -0.5))
        yield Illustration(art, 40, 20)
        under = arrow((4, -5), (10, -5), (12, -3), (12, 5), (10, 7), (4, 7))
        yield Illustration(group(place(self._deck(first), -5, -0.5), under), 40, 20)
        pile = (Shape(rect(4 + lift, -6 + lift, 15, 11, 1), WHITE, INK, 0.25) for lift in (1.4, 0.7, 0))
        return_and_draw = arrow((-3, 4.5), (2.5, 4.5), width=0.55), arrow((2.5, -3), (-3, -3), width=0.55)
        held = place(self._photo_card(self._photo), -12, 0, 0.19)
        emblem = place(camera(PILE_COLOURS[0]), 11.5, -0.5, 0.2)
        yield Illustration(group(held, *pile, emblem, *return_and_draw), 42, 20)

    def goal(self) -> Illustration:
        """The photos that win, pile by pile."""
        nodes: list[Node] = []
        stages = list(zip(self._design.lengths, self._design.advance, strict=True))
        for index, (length, photos) in enumerate(stages):
            x, colour = (index - (len(stages) - 1) / 2) * 46, PILE_COLOURS[index % len(PILE_COLOURS)]
            nodes += [
                self._context.type.line(f"{photos} ×", x - 6, 2.2, 6.5, weight="black", anchor="end"),
                Shape(rect(x - 4, -6.5, 18, 13, 1.2), WHITE, INK, 0.25),
                place(self._emblem(colour, length), x + 5, 0, 0.33),
                *([arrow((x + 17, 0), (x + 26, 0))] if index < len(stages) - 1 else []),
            ]
        return Illustration(group(*nodes), 46 * len(stages), 14)

    def _swap(self) -> Illustration:
        cards = (
            place(self._animal(species), x, 2.5) for species, x in zip(self._others, (-7, 7), strict=False)
        )
        return Illustration(
            group(*cards, arrow((-7, -6), (-4, -9), (4, -9), (7, -6), both_ways=True, width=0.6)), 40, 20
        )

    def _photo_card(self, photo: list[str]) -> Node:
        number = self._design.photos.index(photo) + 1
        art = self._cards.photo(photo, 0, number, self._design.direction == "either")
        return place(group(art, Shape(rect(0, 0, 84, 60, 2), stroke=GREY, width=0.6)), -42, -30)

    def _pile(self, index: int, length: int) -> Node:
        """Of photos, face down."""
        colour = PILE_COLOURS[index % len(PILE_COLOURS)]
        cards = (Shape(rect(lift - 11, lift - 8, 22, 16, 1.4), WHITE, colour, 0.4) for lift in (1.4, 0.7, 0))
        return group(*cards, place(self._emblem(colour, length), scale=0.42))

    def _emblem(self, colour: str, length: int) -> Node:
        """A pile's camera, with the length of its photos in the lens."""
        write = self._context.type.line
        number = write(str(length), 0, 6.6, 14, weight="black", colour=colour, anchor="middle", room=15)
        return group(camera(colour), number)

    def _deck(self, top: str) -> Node:
        under = (Shape(rect(lift - 5.6, lift - 7, 11.2, 14, 1.2), WHITE, INK, 0.25) for lift in (1.4, 0.7))
        return group(*under, self._animal(top))

    def _animal(self, species: str, in_photo: bool = False) -> Node:
        edge = Shape(
            rect(-5.6, -7, 11.2, 14, 1.2), WHITE, GOOD if in_photo else INK, 0.9 if in_photo else 0.25
        )
        return group(
            edge, place(lineup([species], 100, 120, self._context.type, self._casting), -5, 5.6, 0.1)
        )
