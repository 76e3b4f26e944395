"""The frame of every game's worksheets. It is line art, so it can be photocopied."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from fotogen.core.roster import Seat
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH, AnyContext, Piece, Surface, page, whole_page
from fotogen.drawing.leaflet import Illustration
from fotogen.drawing.outlines import line, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, group, place
from fotogen.drawing.seating import HEADER, header

PENCIL = "#b3261e"
_EXAMPLE_TOP, _EXAMPLE_HEIGHT, _CAPTION = HEADER + 4, 41, 10.5
_TASK_TOP = _EXAMPLE_TOP + _EXAMPLE_HEIGHT + 2
TASK_HEIGHT = PAGE_HEIGHT - _TASK_TOP - 3


class Label(NamedTuple):
    """Whose sheet it is."""

    # 0 beside a name, since a newcomer would shift it.
    number: int
    seat: Seat
    table: int
    stars: int


class Panel(NamedTuple):
    """A part of the example: one thing to do, in a picture and in a few short words."""

    picture: Illustration
    caption: str
    # Its share of the width.
    weight: float = 1


def piece(label: Label, week: int, draw: Callable[[], Node], context: AnyContext) -> Piece:
    """A sheet that is no part of a term has week 0."""
    scale = whole_page(context.options)
    name = f"week {week} " * bool(week) + "worksheet" + f" {label.number}" * bool(label.number)
    return page(name, Surface(lambda: place(draw(), scale=scale)), scale=scale, owner=label.seat.player.key)


def sheet(
    label: Label, week: int, seed: str | None, example: Sequence[Panel], task: Node, context: AnyContext
) -> Node:
    caption = dotted(week_name(week, context), sheet_name(label, context))
    title = context.words("worksheet.example")
    frame = group(
        Shape(rect(0.2, 0, PAGE_WIDTH - 0.4, _EXAMPLE_HEIGHT, 3), stroke=GREY, width=0.3),
        Shape(rect(4, -1, min(60, context.type.width(title, 4, "black")) + 3, 2), WHITE),
        context.type.line(title, 5.5, 1.3, 4, weight="black", room=60),
    )
    return group(
        header(caption, label.stars, INK, label.seat.name, label.table, PAGE_WIDTH, context),
        place(group(frame, *_panels(example, context)), 0, _EXAMPLE_TOP),
        place(task, 0, _TASK_TOP),
        context.seed_line(seed, PAGE_WIDTH - 1, PAGE_HEIGHT),
    )


def _panels(panels: Sequence[Panel], context: AnyContext) -> Iterator[Node]:
    unit = PAGE_WIDTH / sum(panel.weight for panel in panels)
    floor = _EXAMPLE_HEIGHT - _CAPTION - 1
    left = 0.0
    for picture, caption, weight in panels:
        if left:
            yield Shape(line((left, 3), (left, _EXAMPLE_HEIGHT - 3)), stroke=GREY, width=0.2)
        yield picture.within(left + 2.5, 3, weight * unit - 5, floor - 3.5)
        yield context.type.block(caption, left + 2, floor, weight * unit - 4, _CAPTION, 4, anchor="middle")
        left += weight * unit


def centred(text: str, x: float, y: float, size: float, context: AnyContext, colour: str = INK) -> Node:
    return context.type.line(text, x, y + size / 3, size, weight="bold", colour=colour, anchor="middle")


def week_name(week: int | str, context: AnyContext) -> str:
    return context.words("worksheet.week", number=week) if week else ""


def sheet_name(label: Label, context: AnyContext) -> str:
    return context.words("worksheet.number", number=label.number) if label.number else ""


def dotted(*texts: str) -> str:
    return " · ".join(filter(None, texts))
