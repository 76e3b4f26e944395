"""A two-sided sheet from which to read how far a printer's backs drift from its fronts."""

from pathlib import Path

from fotogen.drawing.kit import AnyContext, Component, Cut, Piece, Role, Surface
from fotogen.drawing.outlines import circle, line, lines
from fotogen.drawing.scene import GREY, INK, Node, Shape, group, place

WORDING = Path(__file__).with_name("calibration.toml")
_WIDTH, _HEIGHT = 150, 200
_CENTRE = (_WIDTH / 2, 135)
_STEP, _STEPS, _PITCH = 0.5, 10, 5.4


def components(context: AnyContext) -> list[Component]:
    """Placed like any card, so that what it shows is what the cards will do."""
    front, back = Surface(lambda: _front(context)), Surface(lambda: _back(context))
    piece = Piece("calibration", Role.SHEET, _WIDTH, _HEIGHT, front, back)
    return [Component("calibration", [piece], Cut.OUTLINE, needs_ruler=True)]


def _front(context: AnyContext) -> Node:
    x, y = _CENTRE
    reach = _STEPS * _PITCH + 10
    cross = lines([((x - reach, y), (x + reach, y)), ((x, y - reach), (x, y + reach))])
    title = context.type.line(context.words("title"), 0, 8, 8, weight="black", room=_WIDTH)
    text = context.type.block(context.words("front"), 0, 13, _WIDTH, 50, 4, top=True)
    return group(title, text, *(Shape(each, stroke=INK, width=0.35) for each in (cross, circle(x, y, 2))))


def _back(context: AnyContext) -> Node:
    """Short lines, each half a millimetre further out than the last. One of them lies on the front's line."""
    # The page of a short-edge flip comes upside down, and an offset is measured on the page.
    sign = -1 if context.options.backs == "short-edge" else 1
    right_now, down_now = context.options.back_offset
    write, (x, y) = context.type.line, _CENTRE
    scales: list[Node] = []
    for step in range(-_STEPS, _STEPS + 1):
        along, off = step * _PITCH + (7 if step >= 0 else -3), step * _STEP
        ends = along - 2, along + 2
        scales += [
            Shape(line(*((off, end) for end in ends)), stroke=INK, width=0.25),
            write(f"{right_now + sign * off:g}", off + 1, along + 0.9, 2.6, weight="bold"),
            Shape(line(*((end, off) for end in ends)), stroke=INK, width=0.25),
            write(f"{down_now + sign * off:g}", along, off - 1, 2.6, anchor="middle", weight="bold"),
        ]
    return group(
        context.type.block(context.words("back"), 0, 0, _WIDTH, 60, 4, top=True),
        place(group(*scales), x, y),
        write(context.words("first"), x + 4, y - 56, 4, weight="black", colour=GREY),
        write(context.words("second"), x + 61, y - 6, 4, weight="black", colour=GREY, anchor="end"),
    )
