"""A camera: a frame around a window that is cut out."""

from functools import partial

from fotogen.drawing.kit import Piece, Role, Surface
from fotogen.drawing.outlines import Outline, circle, lines, path, rect, shifted
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.rules import Window, is_rectangle, panes

FRAME = 13
# How far the lens reaches past the window, and the viewfinder above the body.
_LENS, _HUMP = 7.6, 4.2
_METAL, _BARREL = "#e6ebf0", "#6c7f96"
_FLASH = path("M0.9 -2.5 L-1.7 0.5 H-0.1 L-0.9 2.5 L1.7 -0.6 H0.1Z")
PLAYER_COLOURS = ("#ff7b6b", "#ffc93c", "#3ec9b8", "#b48cf0", "#6db7f5", "#a5d65a")


def camera_piece(name: str, window: Window, colour: str, context: Context) -> Piece:
    cell = context.options.cell
    width, height = len(window[0]) * cell + 2 * FRAME, len(window) * cell + 2 * FRAME
    art = partial(_camera_art, window, colour, context)
    return Piece(
        name,
        Role.FRAME,
        width,
        height,
        Surface(art, bled=art),
        edge=shifted(_body(width - 2 * FRAME, height - 2 * FRAME), FRAME, FRAME),
        windows=shifted(window_outline(window, cell), FRAME, FRAME),
    )


def _body(width: float, height: float, bleed: float = 0) -> Outline:
    """Around a window of this size."""
    reach, r = FRAME + bleed, 4 + bleed
    left, top, right, bottom, middle = -reach, _HUMP - reach, width + reach, height + reach, width / 2
    half, corner = min(12, width / 3) + bleed, f"a{r} {r} 0 0 1"
    return path(
        f"M{left} {top + r} {corner} {r} {-r} H{middle - half - 4} l4 {-_HUMP} H{middle + half} l4 {_HUMP} "
        f"H{right - r} {corner} {r} {r} V{bottom - r} {corner} {-r} {r} H{left + r} {corner} {-r} {-r}Z"
    )


def _ring(width: float, height: float, reach: float) -> Outline:
    """As round as it can be while it clears the window's corners."""
    radius = min(2.9 * reach, min(width, height) / 2 + reach)
    return rect(-reach, -reach, width + 2 * reach, height + 2 * reach, radius)


def camera_frame(window: Window, cell: float, colour: str, bleed: float = 0) -> Node:
    """The body and lens around a window whose top left corner is the origin. The window stays open.

    With bleed it has no lines to cut along, and its colours run past both cuts.
    """
    width, height, hole = len(window[0]) * cell, len(window) * cell, window_outline(window, cell)
    reach, right = FRAME + bleed, width + FRAME
    whole = rect(-reach, -reach, width + 2 * reach, height + 2 * reach)
    body = _body(width, height, bleed)
    seam = 2.6
    fittings = group(
        Shape(whole, colour),
        Shape(rect(-reach, -reach, width + 2 * reach, reach + seam), _METAL),
        Shape(lines([((-reach, seam), (right + bleed, seam))]), stroke=INK, width=0.3),
        Shape(circle(5.4 - FRAME, -3.2, 3), "#e23d3d", INK, 0.4),
        Shape(circle(4.5 - FRAME, -4.1, 0.7), WHITE),
        Shape(rect(right - 10.4, -6.4, 8, 5.4, 1.2), "#fff2a8", INK, 0.4),
        place(Shape(_FLASH, "#e08600", tone=Tone.MARKING), right - 6.4, -3.7, 0.85),
        Shape(rect(width / 2 - 4.5, 1.2 - FRAME, 9, 2.8, 1), "#8fd0f2", INK, 0.35),
        Shape(_ring(width, height, _LENS + 1.3), _METAL, INK, 0.35),
        Shape(_ring(width, height, _LENS - 0.4), _BARREL, INK, 0.3),
    )
    return group(
        *([Shape(hole, stroke=_BARREL, width=2 * bleed, tone=Tone.BACKDROP)] if bleed else []),
        group(fittings, clip=body + hole),
        *([] if bleed else [Shape(body, stroke=INK, width=0.4), Shape(hole, stroke=INK, width=0.3)]),
    )


def _camera_art(window: Window, colour: str, context: Context, bleed: float = 0) -> Node:
    """The piece to cut out. The middle of the window's line is the edge of the cells."""
    cell = context.options.cell
    width, height = len(window[0]) * cell, len(window) * cell
    hints = (
        [_cutting_hint(0, 0, width, height, context)]
        if is_rectangle(window)
        else [_cutting_hint(x * cell, y * cell, cell, cell, context) for y, x in panes(window)]
    )
    box = 2, height + 2.2, width - 4, 5
    click = context.type.block(context.words("click"), *box, 4, weight="black", colour=WHITE, anchor="middle")
    art = group(camera_frame(window, cell, colour, bleed), *(() if bleed else hints), click)
    return place(art, FRAME, FRAME)


def _cutting_hint(x: float, y: float, width: float, height: float, context: Context) -> Node:
    """Scissors, and words if there is room for them."""
    scissors = group(
        Shape(circle(-3.2, -1.7, 1.3) + circle(-3.2, 1.7, 1.3), stroke=GREY, width=0.4),
        Shape(lines([((-2.1, -1.1), (4.4, 1.9)), ((-2.1, 1.1), (4.4, -1.9))]), stroke=GREY, width=0.5),
    )
    size, middle = min(1, min(width, height) / 20), y + height / 2
    if width < 30:
        return place(scissors, x + width / 2, middle, size)
    box = x + 1, middle, width - 2, min(9, height / 2)
    words = context.type.block(context.words("cut_window"), *box, 3.4, colour=GREY, anchor="middle", top=True)
    return group(place(scissors, x + width / 2, middle - min(4, height / 4), size), words)
