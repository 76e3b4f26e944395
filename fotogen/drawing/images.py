"""Drawings as single images."""

import math
from collections.abc import Sequence

from fotogen.core.print_options import Ink
from fotogen.drawing.scene import Drawing, group, place

_ACROSS = 4


def image(drawing: Drawing, kind: str, dpi: int, ink: Ink = "colour", *, transparent: bool = False) -> bytes:
    """`kind` is svg or png. Each back end is slow to import, so only one is.

    The paper is white, unless it is `transparent`.
    """
    if kind == "svg":
        from fotogen.drawing.svg import to_svg

        return to_svg(drawing, ink, transparent=transparent)
    from fotogen.drawing.png import to_png

    return to_png(drawing, dpi, ink, transparent=transparent)


def tiled(drawings: Sequence[Drawing]) -> Drawing:
    across = min(len(drawings), max(_ACROSS, math.isqrt(len(drawings))))
    width, height = max(each.width for each in drawings), max(each.height for each in drawings)
    tiles = (place(each.art, n % across * width, n // across * height) for n, each in enumerate(drawings))
    return Drawing(across * width, math.ceil(len(drawings) / across) * height, group(*tiles))
