"""Drawings as single images."""

import math
from collections.abc import Iterator, Sequence

from fotogen.core.print_options import Ink
from fotogen.drawing.scene import Drawing, group, place

_ACROSS = 4


def images(
    drawings: Sequence[Drawing], kind: str, dpi: int, ink: Ink = "colour", *, transparent: bool = False
) -> Iterator[bytes]:
    """`kind` is svg or png. Each back end is slow to import, so only one is.

    The paper is white, unless it is `transparent`.
    """
    if kind == "svg":
        from fotogen.drawing.svg import to_svg

        return (to_svg(each, ink, transparent=transparent) for each in drawings)
    from fotogen.drawing.png import to_pngs

    return to_pngs(drawings, dpi, ink, transparent=transparent)


def image(drawing: Drawing, kind: str, dpi: int, ink: Ink = "colour", *, transparent: bool = False) -> bytes:
    (data,) = images([drawing], kind, dpi, ink, transparent=transparent)
    return data


def tiled(drawings: Sequence[Drawing]) -> Drawing:
    across = min(len(drawings), max(_ACROSS, math.isqrt(len(drawings))))
    width, height = max(each.width for each in drawings), max(each.height for each in drawings)
    tiles = (place(each.art, n % across * width, n // across * height) for n, each in enumerate(drawings))
    return Drawing(across * width, math.ceil(len(drawings) / across) * height, group(*tiles))
