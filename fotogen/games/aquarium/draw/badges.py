"""Badges give any picture a colour and an outline of its own. They lie within 50 units of the origin."""

from collections.abc import Sequence
from typing import NamedTuple

from fotogen.core.colours import is_dark, mix
from fotogen.drawing.effects import halo
from fotogen.drawing.outlines import Outline, around, circle, line, mapped, path, polygon, rect, star
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.drawing.text import Typesetter
from fotogen.themes.lettering import unbroken
from fotogen.themes.theme import Likeness

# The window's size, as a share of the badge's.
_WINDOW = 0.79
_DOTS, _DASHES = (0.01, 11), (9, 11)
# A longer name is unreadable at the size of a cell.
_LONGEST_NAME = 24


def _flower(petals: int, radius: float, petal: float) -> Outline:
    corners = [around(0, 0, radius, 360 * (n + 0.5) / petals) for n in range(petals + 1)]
    arcs = " ".join(f"A{petal} {petal} 0 0 1 {x:.1f} {y:.1f}" for x, y in corners[1:])
    return path(f"M{corners[0][0]:.1f} {corners[0][1]:.1f} {arcs}Z")


class _Badge(NamedTuple):
    outline: Outline
    # The pattern on its rim.
    dash: tuple[float, ...] = ()
    # How large a figure may be without hiding the outline.
    room: float = 70


# The roomiest and most different come first.
_BADGES: Sequence[_Badge] = (
    _Badge(circle(0, 0, 47)),
    _Badge(star(0, 0, 50, 12, 0.8)),
    _Badge(rect(-44, -44, 88, 88, 4), _DOTS, 72),
    _Badge(path("M0 -50 Q32 -32 50 0 Q32 32 0 50 Q-32 32 -50 0 Q-32 -32 0 -50Z"), _DASHES, 64),
    _Badge(
        path("M0 49 C-26 32 -49 12 -49 -16 C-49 -46 -14 -54 0 -35 C14 -54 49 -46 49 -16 C49 12 26 32 0 49Z"),
        _DOTS,
        64,
    ),
    _Badge(_flower(6, 38, 19.5), room=66),
    _Badge(polygon((0, -50), (48, -12), (40, -12), (40, 46), (-40, 46), (-40, -12), (-48, -12)), _DASHES, 66),
    _Badge(path("M-44 -46 H44 V0 C44 26 22 40 0 50 C-22 40 -44 26 -44 0Z"), room=68),
    _Badge(polygon(*(around(0, 0, 50, 30 + 60 * n) for n in range(6))), _DOTS),
    _Badge(path("M-27 -48 H27 V-27 H48 V27 H27 V48 H-27 V27 H-48 V-27 H-27Z"), _DASHES, 66),
)


def badge(number: int, colour: str, likeness: Likeness) -> Node:
    """A cut-out figure stands on the badge, and a photograph fills its window."""
    if not likeness.is_cut_out:
        return _framed(number, colour, likeness.centred(100 * _WINDOW, 100 * _WINDOW))
    # Our drawings are round and narrow; a user's may fill its corners.
    outline, _, room = _BADGES[number]
    figure = likeness.centred(room, room) if likeness.bitmap else likeness.centred(room + 4, room + 8)
    return group(
        _rim(outline, colour),
        Shape(_scaled(outline, 0.83), mix(colour, WHITE, 0.72)),
        halo(figure, 2.6),
        Shape(outline, stroke=INK, width=2.8),
        figure,
    )


def signpost(number: int, colour: str, letter: str, name: str, typesetter: Typesetter) -> Node:
    """For a creature without a picture: its letter for the children, and its name on a plank.

    A letter or a short number is shown as it is: B in the place of b would be another thing to read.
    """
    if len(name) <= 2 and typesetter.can_print(name):
        under = Shape(line((-14, 25), (14, 25)), stroke=INK, width=3)
        text = typesetter.line(name, 0, 9, 46, weight="black", anchor="middle", room=52)
        return group(_framed(number, colour), text, under)
    if len(name) > _LONGEST_NAME or not typesetter.can_print(name):
        return group(
            _framed(number, colour), typesetter.line(letter, 0, 18, 54, weight="black", anchor="middle")
        )
    return group(
        _framed(number, colour),
        typesetter.line(letter, 0, -3, 36, weight="black", anchor="middle"),
        Shape(rect(-42, 2, 84, 24, 4), WHITE, INK, 2),
        place(unbroken(typesetter, name, 78, 23, 18), 0, 14),
    )


def _rim(outline: Outline, colour: str) -> Shape:
    """A dark one is solid in black and white, and a light one is open."""
    return Shape(outline, colour, INK, 2.2, tone=Tone.MARKING if is_dark(colour) else Tone.BODY)


def _framed(number: int, colour: str, *content: Node) -> Node:
    outline, dash, _ = _BADGES[number]
    window, middle = _scaled(outline, _WINDOW), _scaled(outline, (1 + _WINDOW) / 2)
    contrast = WHITE if is_dark(colour) else INK
    pattern = Shape(middle, stroke=contrast, width=4.2 if dash == _DOTS else 2.6, dash=dash)
    return group(
        _rim(outline, colour),
        *([pattern] if dash else []),
        Shape(window, mix(colour, WHITE, 0.8)),
        group(*content, clip=window),
        Shape(window, stroke=INK, width=1.2),
    )


def _scaled(outline: Outline, share: float) -> Outline:
    return mapped(outline, lambda x, y: (x * share, y * share))
