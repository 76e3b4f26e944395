"""The face of an ordinary die."""

from functools import cache

from fotogen.drawing.outlines import circle, joined, rect
from fotogen.drawing.scene import INK, WHITE, Shape, Symbol, group

_DIAGONAL, _OTHER_DIAGONAL, _SIDES = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)], [(-1, 0), (1, 0)]


def spots(number: int) -> list[tuple[int, int]]:
    """Where its pips lie, in steps from the middle."""
    return [(0, 0)] * (number % 2) + (_DIAGONAL + _OTHER_DIAGONAL + _SIDES)[: number // 2 * 2]


@cache
def pips(number: int) -> Symbol:
    """Ten units wide, centred on the origin."""
    dots = joined(circle(2.6 * x, 2.6 * y, 0.95) for x, y in spots(number))
    face = Shape(rect(-5, -5, 10, 10, 1.8), WHITE, INK, 0.45)
    return Symbol(f"pips-{number}", group(face, Shape(dots, INK)))
