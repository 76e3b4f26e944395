"""Numbers as patterns of dots, within 50 units of the origin."""

from fotogen.drawing.dice import spots
from fotogen.drawing.outlines import circle, joined, rect
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group

MOST_PIPS = 6
_COLOUR = "#b10613"
_BOX, _BETWEEN_TENS = 18.6, 9


def as_on_a_die(number: int) -> Node:
    """On a disc, which keeps it apart from its neighbours on a key, and from an ordinary die's face."""
    dots = joined(circle(21 * x, 21.5 * y, 8.8) for x, y in spots(number))
    return group(Shape(circle(0, 0, 46), WHITE, INK, 1.6), Shape(dots, _COLOUR, tone=Tone.MARKING))


def in_tens(number: int, most: int) -> Node:
    """In frames of two rows of five: as many frames as `most` needs, so that a set's patterns look alike."""
    frames = 1 if most <= 10 else 2
    top = -(frames * (2 * _BOX + _BETWEEN_TENS) - _BETWEEN_TENS) / 2
    corners = [((n % 5 - 2.5) * _BOX, top + n // 5 * _BOX + n // 10 * _BETWEEN_TENS) for n in range(20)]
    boxes = Shape(joined(rect(x, y, _BOX, _BOX) for x, y in corners[: 10 * frames]), WHITE, INK, 0.9)
    dots = (circle(x + _BOX / 2, y + _BOX / 2, _BOX * 0.35) for x, y in corners[:number])
    return group(boxes, *(Shape(dot, _COLOUR, tone=Tone.MARKING) for dot in dots))
