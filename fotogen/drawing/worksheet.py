"""The frame of every game's worksheets and solutions. It is line art, so it can be photocopied."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fotogen.core.roster import Seat
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH, AnyContext, Piece, Role, Surface, whole_page
from fotogen.drawing.leaflet import BAD, Illustration, sentences, unfair_warning
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, group, place
from fotogen.drawing.seating import HEADER, header

PENCIL = "#b3261e"
_EXAMPLE_TOP, _EXAMPLE_HEIGHT, _TEXT_WIDTH = HEADER + 2, 39, 52
_TASK_TOP = _EXAMPLE_TOP + _EXAMPLE_HEIGHT + 3
TASK_HEIGHT = PAGE_HEIGHT - _TASK_TOP - 2.5
_SOLUTIONS_TOP, _COLUMNS, _ROWS = 20, 2, 3
SOLUTIONS_A_PAGE = _COLUMNS * _ROWS


class Label(NamedTuple):
    """Whose sheet it is."""

    # 0 for a sheet that is no part of a term.
    week: int
    # 0 beside a name, since a newcomer would shift it.
    number: int
    seat: Seat
    table: int
    stars: int


def piece(label: Label, draw: Callable[[], Node], context: AnyContext) -> Piece:
    scale = whole_page(context.options)
    name = f"week {label.week} " * bool(label.week) + "worksheet" + f" {label.number}" * bool(label.number)
    front = Surface(lambda: place(draw(), scale=scale))
    return Piece(
        name, Role.SHEET, PAGE_WIDTH * scale, PAGE_HEIGHT * scale, front, owner=label.seat.player.key
    )


def sheet(
    label: Label, seed: str | None, instructions: str, example: Illustration, task: Node, context: AnyContext
) -> Node:
    caption = _dotted(_week(label.week, context), _number(label, context))
    left = _TEXT_WIDTH + 6
    panel = group(
        Shape(rect(0.2, 0, PAGE_WIDTH - 0.4, _EXAMPLE_HEIGHT, 3), stroke=GREY, width=0.3),
        context.type.line(context.words("worksheet.example"), 3, 6.4, 4.4, weight="black", room=_TEXT_WIDTH),
        context.type.block(instructions, 3, 8, _TEXT_WIDTH, _EXAMPLE_HEIGHT - 9.5, 3.4, top=True),
        example.within(left, 2, PAGE_WIDTH - left - 3, _EXAMPLE_HEIGHT - 4),
    )
    return group(
        header(caption, label.stars, INK, label.seat.name, label.table, PAGE_WIDTH, context),
        place(panel, 0, _EXAMPLE_TOP),
        place(task, 0, _TASK_TOP),
        context.seed_line(seed, PAGE_WIDTH - 1, PAGE_HEIGHT),
    )


def solutions(week: int, solved: Mapping[Label, Illustration], context: AnyContext) -> Node:
    words, write, warning = context.words, context.type, unfair_warning(context)
    width, height = PAGE_WIDTH / _COLUMNS, (PAGE_HEIGHT - _SOLUTIONS_TOP) / _ROWS
    heading = _dotted(words("worksheet.solutions", title=context.title), _week(week, context))
    advice = sentences(warning, words("worksheet.for_teachers"))
    nodes: list[Node] = [
        write.line(heading, 0, 7, 7, weight="black", room=PAGE_WIDTH),
        write.block(advice, 0, 9, PAGE_WIDTH, 10.5, 3.2, colour=BAD if warning else INK, top=True),
    ]
    for spot, (label, picture) in enumerate(solved.items()):
        caption = write.shortened(_dotted(_number(label, context), label.seat.name), width - 6, 2, "bold")
        solution = group(
            Shape(rect(0.2, 0, width - 2, height - 2, 2), stroke=GREY, width=0.2),
            write.block(caption, 2.5, 1, width - 6, 5.4, 4, weight="bold"),
            picture.within(2.5, 7, width - 6.6, height - 11),
        )
        row, column = divmod(spot, _COLUMNS)
        nodes.append(place(solution, column * (width + 1.6), _SOLUTIONS_TOP + row * height))
    return group(*nodes)


def answer_box(answer: object, x: float, y: float, width: float, height: float, context: AnyContext) -> Node:
    """Centred on (x, y), with the answer pencilled in unless it is None."""
    box = Shape(rect(x - width / 2, y - height / 2, width, height, 1.5), WHITE, INK, 0.35)
    return box if answer is None else group(box, centred(str(answer), x, y, height * 0.7, context, PENCIL))


def centred(text: str, x: float, y: float, size: float, context: AnyContext, colour: str = INK) -> Node:
    return context.type.line(text, x, y + size / 3, size, weight="bold", colour=colour, anchor="middle")


def _week(week: int, context: AnyContext) -> str:
    return context.words("worksheet.week", number=week) if week else ""


def _number(label: Label, context: AnyContext) -> str:
    return context.words("worksheet.number", number=label.number) if label.number else ""


def _dotted(*texts: str) -> str:
    return " · ".join(filter(None, texts))
