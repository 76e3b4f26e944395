"""The teacher's pages of a term: the solutions, a page to tick off, and the plan."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH, AnyContext, Component, reading_matter
from fotogen.drawing.leaflet import Illustration
from fotogen.drawing.outlines import line, lines, rect
from fotogen.drawing.scene import GREY, INK, Node, Shape, group, place
from fotogen.drawing.worksheet import Label, dotted, sheet_name, week_name

_TOP = 19
# Of the marks: more would leave no room for a tick.
_MOST_CHILDREN, _MOST_WEEKS, _NAME_WIDTH = 40, 26, 46
# Of the plan.
_ROW, _TRACK_HEAD, _TEXT_LEFT = 8.6, 11, 44


class Stage(NamedTuple):
    weeks: Sequence[int]
    step: int
    # It is known only once the puzzles can be tried.
    described: Callable[[], str]


class Track(NamedTuple):
    children: Sequence[Label]
    stages: Sequence[Stage]


def solutions(
    week: int, solved: Mapping[Label, Illustration], grid: tuple[int, int], context: AnyContext
) -> Node:
    write, (columns, rows) = context.type, grid
    width, height = PAGE_WIDTH / columns, (PAGE_HEIGHT - _TOP) / rows
    heading = dotted(context.words("worksheet.solutions", title=context.title), week_name(week, context))
    nodes = [_heading(heading, context.words("worksheet.for_teachers"), context)]
    for spot, (label, picture) in enumerate(solved.items()):
        name = write.shortened(_name(label, context), width - 6, 2, "bold")
        solution = group(
            Shape(rect(0.2, 0, width - 1.4, height - 1.2, 2), stroke=GREY, width=0.2),
            write.block(name, 2, 0.5, width - 6, 6.2, 4.6, weight="bold"),
            picture.within(1.2, 6.8, width - 3.4, height - 9),
        )
        row, column = divmod(spot, columns)
        nodes.append(place(solution, column * (width + 0.9), _TOP + row * height))
    return group(*nodes)


def marks(
    steps: Mapping[Label, Callable[[int], int]], weeks: Sequence[int], context: AnyContext
) -> Component:
    """`steps` gives each child's step in a week."""
    children = list(steps.items())
    pages = (
        partial(_marks, dict(children[n : n + _MOST_CHILDREN]), weeks[first : first + _MOST_WEEKS], context)
        for n in range(0, len(children), _MOST_CHILDREN)
        for first in range(0, len(weeks), _MOST_WEEKS)
    )
    return reading_matter("marks", *pages)


def _marks(steps: Mapping[Label, Callable[[int], int]], weeks: Sequence[int], context: AnyContext) -> Node:
    words, write, top = context.words, context.type, _TOP + 7
    across = min(24, (PAGE_WIDTH - 1 - _NAME_WIDTH) / len(weeks))
    down = min(10, (PAGE_HEIGHT - 1 - top) / len(steps))
    xs = [_NAME_WIDTH + n * across for n in range(len(weeks) + 1)]
    ys = [top + n * down for n in range(len(steps) + 1)]
    rules = [*(((x, _TOP), (x, ys[-1])) for x in xs), *(((0.2, y), (xs[-1], y)) for y in ys)]
    nodes = [
        _heading(words("marks.heading", title=context.title), words("marks.text"), context),
        Shape(lines(rules), stroke=INK, width=0.2),
        write.block(words("marks.week"), 0, _TOP, _NAME_WIDTH - 2, 7, 3.6, weight="bold", anchor="end"),
    ]
    for x, week in zip(xs, weeks, strict=False):
        middle = x + across / 2
        nodes.append(write.line(str(week or ""), middle, top - 2, 3.8, weight="bold", anchor="middle"))
    for y, (label, step_in) in zip(ys, steps.items(), strict=False):
        name = write.shortened(_name(label, context), _NAME_WIDTH - 2, 2)
        nodes.append(write.block(name, 0.5, y, _NAME_WIDTH - 2, down, 3.8))
        for x, week in zip(xs, weeks, strict=False):
            nodes.append(write.line(str(step_in(week)), x + 0.6, y + 2.3, 2.1, colour=GREY))
    return group(*nodes)


def plan(tracks: Iterable[Track], context: AnyContext) -> Component:
    """A track starts a new page unless all of it fits."""
    pages, room = list[list[Track]](), 0.0
    most = int((PAGE_HEIGHT - _TOP - _TRACK_HEAD) // _ROW)
    for children, stages in tracks:
        for part in (stages[n : n + most] for n in range(0, len(stages), most)):
            if (height := _TRACK_HEAD + _ROW * len(part)) > room:
                pages.append([])
                room = PAGE_HEIGHT - _TOP
            pages[-1].append(Track(children, part))
            room -= height
    return reading_matter("plan", *(partial(_plan, page, context) for page in pages))


def _plan(tracks: Sequence[Track], context: AnyContext) -> Node:
    words, write, y = context.words, context.type, float(_TOP)
    nodes = [_heading(words("plan.heading", title=context.title), words("plan.text"), context)]
    for children, stages in tracks:
        is_all = len(children) == len(context.roster.seats)
        names = words("plan.everyone") if is_all else ", ".join(_name(each, context) for each in children)
        names = write.shortened(names, PAGE_WIDTH, 2, "bold")
        nodes.append(write.block(names, 0, y + 2, PAGE_WIDTH, _TRACK_HEAD - 2.5, 4.2, weight="bold"))
        y += _TRACK_HEAD
        for weeks, step, described in stages:
            is_a_run = len(weeks) > 1 and weeks[-1] - weeks[0] == len(weeks) - 1
            span = f"{weeks[0]}–{weeks[-1]}" if is_a_run else ", ".join(map(str, filter(None, weeks)))
            nodes += [
                Shape(line((0, y), (PAGE_WIDTH, y)), stroke=GREY, width=0.15),
                write.block(week_name(span, context), 0, y, 24, _ROW, 3.5, weight="bold"),
                write.block(words("plan.step", number=step), 26, y, _TEXT_LEFT - 27, _ROW, 3.5),
                write.block(described(), _TEXT_LEFT, y + 0.2, PAGE_WIDTH - _TEXT_LEFT, _ROW - 0.4, 3.3),
            ]
            y += _ROW
    return group(*nodes)


def _heading(title: str, text: str, context: AnyContext) -> Node:
    explanation = context.type.block(text, 0, 9, PAGE_WIDTH, _TOP - 9.5, 3.2, top=True)
    return group(context.page_heading(title), explanation)


def _name(label: Label, context: AnyContext) -> str:
    return label.seat.name or sheet_name(label, context)
