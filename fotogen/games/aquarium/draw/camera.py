"""A camera: a frame around a window that is cut out."""

from functools import partial

from fotogen.core.colours import mix
from fotogen.drawing.kit import Piece, Role, Surface
from fotogen.drawing.outlines import circle, lines, path, rect, shifted
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.rules import Window, is_rectangle, panes

FRAME, _CORNER = 13, 6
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
        edge=rect(0, 0, width, height, _CORNER),
        windows=shifted(window_outline(window, cell), FRAME, FRAME),
    )


def camera_frame(window: Window, cell: float, colour: str, bleed: float = 0) -> Node:
    """The body around a window whose top left corner is the origin. The window stays open.

    Its only long lines are the two to cut along. With bleed it has none, and its colours run past both.
    """
    width, height, hole = len(window[0]) * cell, len(window) * cell, window_outline(window, cell)
    left, top, right, bottom = -FRAME, -FRAME, width + FRAME, height + FRAME
    body = rect(
        left - bleed, top - bleed, right - left + 2 * bleed, bottom - top + 2 * bleed, _CORNER + bleed
    )
    plate = Shape(rect(left - bleed, top - bleed, right - left + 2 * bleed, FRAME - 2.6 + bleed), "#dfe5ec")
    cuts = [] if bleed else [Shape(body, stroke=INK, width=0.4), Shape(hole, stroke=INK, width=0.3)]
    grip = [
        ((x, y), (x + 4, y))
        for x in (left + 3, right - 7)
        for y in (height / 2 + 3 * n for n in range(-2, 3))
    ]
    middle = width / 2
    return group(
        Shape(body + hole, colour),
        *([Shape(hole, stroke=colour, width=2 * bleed, tone=Tone.BACKDROP)] if bleed else []),
        group(plate, clip=body),
        Shape(lines(grip), stroke=mix(colour, INK, 0.55), width=0.9),
        Shape(circle(left + 10, top + 5.3, 3.3), "#e23d3d", INK, 0.4),
        Shape(circle(left + 9, top + 4.3, 0.8), WHITE),
        Shape(rect(middle - 6, top + 2.3, 12, 6, 1.6), "#8fd0f2", INK, 0.4),
        Shape(lines([((middle - 3.4, top + 6.6), (middle - 1.2, top + 3.9))]), stroke=WHITE, width=0.7),
        Shape(rect(right - 16, top + 2.1, 10, 6.4, 1.4), "#fff2a8", INK, 0.4),
        place(
            Shape(path("M0.9 -2.5 L-1.7 0.5 H-0.1 L-0.9 2.5 L1.7 -0.6 H0.1Z"), "#e08600", tone=Tone.MARKING),
            right - 11,
            top + 5.3,
        ),
        *cuts,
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
    art = group(
        camera_frame(window, cell, colour, bleed),
        *(() if bleed else hints),
        context.type.block(
            context.words("click"), -4, height + 2.8, width + 8, 7.4, 5.6, weight="black", anchor="middle"
        ),
    )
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
    words = context.type.block(
        context.words("cut_window"),
        x + 1,
        middle,
        width - 2,
        min(9, height / 2),
        3.4,
        colour=GREY,
        anchor="middle",
        top=True,
    )
    return group(place(scissors, x + width / 2, middle - min(4, height / 4), size), words)
