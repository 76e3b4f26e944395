"""Animal cards, photo cards, and a back for each deck.

A card is drawn 60 units across, and as long as its shape makes it. Nothing that matters lies in its border.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial

from fotogen.core.colours import mix
from fotogen.drawing.outlines import (
    Outline,
    around,
    circle,
    ellipse,
    joined,
    line,
    lines,
    path,
    polygon,
    rect,
    shifted,
    star,
)
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.savannah import group_photo, lineup
from fotogen.themes.casting import Casting
from fotogen.themes.lettering import unbroken
from fotogen.themes.theme import Stage

_SHORT = 60
_BORDER = 3.5
ANIMAL_BACK = "#8a5a2b"
PILE_COLOURS = ("#1d7a4b", "#1d5aa3", "#b3401e", "#6b3fa0", "#14707d", "#a3275f")


class Cards:
    def __init__(self, size: tuple[float, float], context: Context, casting: Casting) -> None:
        self._context, self._type, self._casting = context, context.type, casting
        self._scale = size[0] / _SHORT
        self._long = size[1] / self._scale

    def animal(self, species: str, bleed: float = 0) -> Node:
        width, height = _SHORT - 2 * _BORDER, self._long - 2 * _BORDER
        frame, ground = rect(0, 0, width, height, 3), height - 12.5
        if self._casting.has_words:
            # A word is its own label.
            ground, label = height - 8, group()
        else:
            name = unbroken(self._type, self._casting.label(species), width - 16, 7.6, 5)
            plate = Shape(rect(6, height - 10.2, width - 12, 7.6, 3.8), WHITE, INK, 0.3)
            label = group(plate, place(name, width / 2, height - 6.4))
        return self._sized(
            self._paper(width, height, bleed),
            group(self._casting.backdrop(Stage(width, height, ground - 12)), clip=frame),
            place(lineup([species], width - 4, ground - 2, self._type, self._casting), 2, ground),
            label,
            Shape(frame, stroke=INK, width=0.4),
        )

    def photo(self, photo: Sequence[str], pile: int, number: int, either_way: bool, bleed: float = 0) -> Node:
        """A snapshot with a wide lower margin, which says its pile, its number and which way it reads."""
        width, height = self._long - 2 * _BORDER, _SHORT - 2 * _BORDER - 6.5
        frame, y = rect(0, 0, width, height), height + 3.9
        ground = height - 1.8
        colour, middle = PILE_COLOURS[pile], width / 2
        heads = [
            ((middle + side * 5, y - 1.3), (middle + side * 7, y), (middle + side * 5, y + 1.3))
            for side in ((1, -1) if either_way else (1,))
        ]
        arrow = line((middle - 7, y), (middle + 7, y)) + joined(line(*head) for head in heads)
        return self._sized(
            self._paper(width, _SHORT - 2 * _BORDER, bleed),
            group(self._casting.backdrop(Stage(width, height, height * 0.36)), clip=frame),
            place(
                group_photo(photo, width - 1.5, ground - 1, self._type, self._casting, number), 0.75, ground
            ),
            Shape(frame, stroke=INK, width=0.35),
            place(camera(colour), 3.6, y, 0.17),
            self._type.line(str(len(photo)), 8.2, y + 1.7, 5, weight="black", colour=colour),
            Shape(arrow, stroke=GREY, width=0.4),
            self._type.line(str(number), width, y + 1, 2.8, colour=GREY, anchor="end"),
        )

    def animal_back(self, bleed: float = 0) -> Node:
        size, label = (_SHORT - 2 * _BORDER, self._long - 2 * _BORDER), self._context.words("backs.animals")
        return self._back(size, bleed, ANIMAL_BACK, _tracks, place(paw(ANIMAL_BACK), scale=1.05), label)

    def photo_back(self, pile: int, length: int, bleed: float = 0) -> Node:
        size, colour = (self._long - 2 * _BORDER, _SHORT - 2 * _BORDER), PILE_COLOURS[pile]
        number = self._type.line(
            str(length), 0, 7.2, 14, weight="black", colour=colour, anchor="middle", room=13
        )
        emblem = group(place(camera(colour), 0, 0, 0.82), place(number, 0, -1.6))
        label = self._context.words("backs.photos", length=length)
        return self._back(size, bleed, colour, _PATTERNS[pile], emblem, label)

    def _back(
        self,
        size: tuple[float, float],
        bleed: float,
        colour: str,
        motif: Callable[[float, float], Outline],
        emblem: Node,
        label: str,
    ) -> Node:
        """Each deck has its own emblem and pattern, so that colour is never needed to tell them apart.

        The pattern has no border, so a back that is printed a little askew does not show it.
        """
        (width, height), paper = size, self._paper(*size, bleed)
        if (picture := self._casting.theme.card_back) and self._context.options.ink == "colour":
            card = Stage(width + 2 * _BORDER, height + 2 * _BORDER, height)
            ground: Node = place(picture(card), -_BORDER, -_BORDER)
            panel = place(self._ribbon(colour, emblem, label), width / 2, height - 7)
        else:
            reach = _BORDER + bleed / self._scale
            spots = (
                (width / 2 + 9 * column + row % 2 * 4.5, height / 2 + 7 * row)
                for row in _either_side((height / 2 + reach) / 7)
                for column in _either_side((width / 2 + reach) / 9)
            )
            middle, far = (width / 2, height / 2), width + height + reach
            rays = (
                polygon(middle, around(*middle, far, n - 5), around(*middle, far, n + 5))
                for n in range(0, 360, 20)
            )
            ground = group(
                Shape(paper.outline, mix(colour, WHITE, 0.98), tone=Tone.BACKDROP),
                Shape(joined(rays), mix(colour, WHITE, 0.91), tone=Tone.BACKDROP),
                Shape(joined(motif(*spot) for spot in spots), stroke=mix(colour, WHITE, 0.66), width=0.3),
            )
            panel = place(self._panel(colour, emblem, label), width / 2, height / 2)
        return self._sized(paper, group(ground, clip=paper.outline), panel)

    def _panel(self, colour: str, emblem: Node, label: str) -> Node:
        """A medal in a wreath, with the title on a banner across its top."""
        leaf = Shape(path("M0 0 Q-3 -3.4 0 -7.4 Q3 -3.4 0 0Z M0 0 V-5"), "#9fcf7a", "#3f6f2c", 0.3)
        wreath = (
            place(leaf, *around(0, 2, 17.4, side * turn), turn=side * (turn - 42))
            for side in (1, -1)
            for turn in range(62, 170, 17)
        )
        tails = path("M-19 -18 H-26 L-23.4 -13.6 L-26 -9.2 H-19Z M19 -18 H26 L23.4 -13.6 L26 -9.2 H19Z")
        write = partial(self._type.block, anchor="middle")
        return group(
            *wreath,
            Shape(circle(0, 2, 18), "#ffd86b", colour, 0.7),
            Shape(circle(0, 2, 15.6), WHITE, colour, 0.35),
            place(emblem, 0, 2, 0.72),
            Shape(tails, mix(colour, WHITE, 0.45), colour, 0.5),
            Shape(rect(-21.5, -21, 43, 9.4, 1.6), WHITE, colour, 0.7),
            write(self._context.title, -20.5, -20.6, 41, 8.4, 5.4, weight="black", colour=colour),
            Shape(rect(-15.5, 15.6, 31, 7, 3.5), WHITE, colour, 0.6),
            write(label, -14, 15.9, 28, 6.2, 4, weight="bold"),
        )

    def _ribbon(self, colour: str, emblem: Node, label: str) -> Node:
        """Small, to leave a theme's own picture in view."""
        return group(
            Shape(rect(-24, -6.5, 48, 13, 4), WHITE, colour, 0.9),
            place(emblem, -15.5, 0, 0.38),
            self._type.block(label, -8, -5.5, 30.5, 11, 4.4, weight="bold", colour=colour, anchor="middle"),
        )

    def _paper(self, width: float, height: float, bleed: float) -> Shape:
        """The whole card and its bleed, around what lies inside the border."""
        reach = _BORDER + bleed / self._scale
        return Shape(rect(-reach, -reach, width + 2 * reach, height + 2 * reach), WHITE)

    def _sized(self, *nodes: Node) -> Node:
        return place(place(group(*nodes), _BORDER, _BORDER), scale=self._scale)


def _either_side(steps: float) -> range:
    return range(-int(steps) - 2, int(steps) + 2)


@cache
def camera(colour: str) -> Symbol:
    """Forty units wide, with an empty lens."""
    return Symbol(
        "camera",
        group(
            Shape(path("M-8 -10 L-5.5 -15 H5.5 L8 -10Z") + rect(-16.5, -13, 5, 4, 1), colour, INK, 0.8),
            Shape(rect(-20, -10.5, 40, 26, 4), colour, INK, 0.8),
            Shape(rect(12.5, -7.5, 5, 3.4, 0.8), "#ffe27a", INK, 0.6),
            Shape(circle(0, 1.8, 10.6), WHITE, INK, 0.8),
        ),
    )


def paw(colour: str) -> Node:
    pad = path(
        "M0 -1 C4 -1 5.4 2.6 7.6 5 C10 8 7.6 11.6 4.2 10.8 C2 10.2 -2 "
        "10.2 -4.2 10.8 C-7.6 11.6 -10 8 -7.6 5 C-5.4 2.6 -4 -1 0 -1Z"
    )
    toes = [(-9.6, -1.6, -28), (-3.7, -7, -9), (3.7, -7, 9), (9.6, -1.6, 28)]
    toe = Shape(ellipse(0, 0, 2.8, 4), colour, tone=Tone.MARKING)
    return group(Shape(pad, colour, tone=Tone.MARKING), *(place(toe, x, y, turn=turn) for x, y, turn in toes))


def _tracks(x: float, y: float) -> Outline:
    return lines(((x, y + 1.4), (x + spread, y - 1.4)) for spread in (-1.5, 0, 1.5))


_PATTERNS: Sequence[Callable[[float, float], Outline]] = (
    lambda x, y: circle(x, y, 1.7),
    lambda x, y: shifted(path("M-4.5 0 Q-2.25 -2.6 0 0 T4.5 0"), x, y),
    lambda x, y: line((x - 4.5, y + 1.8), (x, y - 1.8), (x + 4.5, y + 1.8)),
    lambda x, y: star(x, y, 2.3),
    lambda x, y: rect(x - 1.6, y - 1.6, 3.2, 3.2),
    lambda x, y: lines([((x - 2, y), (x + 2, y)), ((x, y - 2), (x, y + 2))]),
)
