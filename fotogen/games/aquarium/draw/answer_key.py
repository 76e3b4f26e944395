"""The answer key: where each roll is on each board."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from fotogen.core.seating import USUAL_TABLE
from fotogen.core.words import cell_name
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH, Component, reading_matter
from fotogen.drawing.outlines import lines, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.drawing.seating import table_mark
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.levels import Side
from fotogen.games.aquarium.draw.player_kits import PlayerKit, camera_name, level_name
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.rules import Position, Roll, is_rectangle

_TOP, _OWNERS, _SIDES = 20, 12, 7.5
# Smaller figures than these could not be told apart without their colours.
_FIGURE = 9.6
_LINE, _CAMERA_NAMES, _NARROWEST = 3.8, 17, 12.5


class _Column(NamedTuple):
    owner: PlayerKit
    side: Side


def answer_key(seated: Sequence[PlayerKit], cast: Cast, seed: str | None, context: Context) -> Component:
    rules, rolls = cast.rules, list(cast.rules.throws)
    pages = -(-len(rolls) // int((PAGE_HEIGHT - _TOP - _OWNERS - _SIDES) / _row_height(cast)))
    a_page = -(-len(rolls) // pages)
    most = int((PAGE_WIDTH - _left_of_answers(cast)) / _NARROWEST)
    # A board that several have is listed once, unless each has their name on it.
    listed = {(each.name, id(each.sides[0])): each for each in reversed(seated)}
    owners = [each for each in seated if listed[each.name, id(each.sides[0])] is each]
    return reading_matter(
        "key",
        *(
            partial(_page, columns, rolls[start : start + a_page], cast, seed, context)
            for columns in _by_page(owners, most)
            for start in range(0, len(rules.throws), a_page)
        ),
    )


def _row_height(cast: Cast) -> float:
    return max(_FIGURE + 0.6 + 2.6 * cast.has_names, _LINE * len(cast.rules.cameras) + 1)


def _step(cast: Cast) -> float:
    """From one of a roll's figures to the next. A name needs more room."""
    return _FIGURE * (1 + cast.has_names)


def _left_of_answers(cast: Cast) -> float:
    return 2 + _step(cast) * len(cast.rules.dice) + _CAMERA_NAMES * (len(cast.rules.cameras) > 1)


def _by_page(owners: Sequence[PlayerKit], most: int) -> Iterator[list[_Column]]:
    """A table is divided only if it must be. Seats beyond a box's four have a page to add to that box."""
    page: list[_Column] = []
    for _, together in groupby(owners, lambda each: each.table):
        table = [[_Column(each, side) for side in each.sides] for each in together]
        whole = [column for own in table for column in own]
        is_grown = len(table) > USUAL_TABLE and not (table[0][0].owner.name or table[0][0].owner.table)
        for seat, columns in enumerate([whole] if len(whole) <= most and not is_grown else table):
            if page and (len(page) + len(columns) > most or (is_grown and seat == USUAL_TABLE)):
                yield page
                page = []
            page += columns
    yield page


def _page(
    columns: Sequence[_Column], rolls: Sequence[Roll], cast: Cast, seed: str | None, context: Context
) -> Node:
    words = context.words
    shaped = not all(is_rectangle(camera.windows[0]) for camera in cast.rules.cameras)
    note = words("key.text") + f" {words('key.shaped')}" * shaped
    note += f" ({context.seed_label(seed)})" if seed and context.options.show_seed else ""
    return group(
        context.page_heading(words("key.heading", title=context.title)),
        context.type.block(note, 0, 9, PAGE_WIDTH, 10, 3.2, top=True),
        place(_table(columns, rolls, cast, context), 0, _TOP),
    )


def _table(columns: Sequence[_Column], rolls: Sequence[Roll], cast: Cast, context: Context) -> Node:
    write = partial(context.type.block, weight="bold", anchor="middle")
    rules, row, first = cast.rules, _row_height(cast), _left_of_answers(cast)
    owners = _OWNERS if any(each.owner.name or each.owner.table for each in columns) else 0
    top, width = owners + _SIDES, min(40, (PAGE_WIDTH - first) / len(columns))
    right, bottom = first + width * len(columns), top + row * len(rolls)
    middles = {roll: top + (index + 0.5) * row for index, roll in enumerate(rolls)}
    offsets = [(n - (len(rules.cameras) - 1) / 2) * _LINE for n in range(len(rules.cameras))]
    nodes: list[Node] = [
        Shape(rect(0, middles[roll] - row / 2, right, row), "#eef3f7", tone=Tone.BACKDROP)
        for roll in rolls[1::2]
    ]
    step = _step(cast)
    for roll, middle in middles.items():
        y = middle - 1.3 * cast.has_names
        nodes.append(cast.roll(roll, 1 + step / 2, y, _FIGURE * 0.96, step))
        nodes += [
            cast.name_under(c, 1 + step * (n + 0.5), y + _FIGURE / 2 + 2, step - 1)
            for n, c in enumerate(roll)
        ]
    for camera, offset in zip(rules.cameras, offsets, strict=True) if len(offsets) > 1 else ():
        room = _CAMERA_NAMES - 1
        name = context.type.shortened(camera_name(camera.name, context), room, 1)
        label = context.type.line(name, first - 1, offset + 0.9, 2.5, colour=GREY, anchor="end", room=room)
        nodes += [place(label, 0, y) for y in middles.values()]
    for number, (_, side) in enumerate(columns):
        left, board = first + number * width, side.board
        nodes += [
            Shape(rect(left, owners, width, _SIDES), side.look.frame, tone=Tone.BACKDROP),
            write(_with_its_level(side, context), left + 0.5, owners, width - 1, _SIDES, 3.2, colour=WHITE),
        ]
        for view, offset in zip(views(board.cells, board.columns, rules), offsets, strict=True):
            nodes += [
                place(_answer(view.answers[roll], width - 1, 3, context), left + width / 2, y + offset)
                for roll, y in middles.items()
            ]
    strokes = [((0.0, top + n * row), (right, top + n * row)) for n in range(len(rolls))]
    left = first
    for _, own in groupby((each.owner for each in columns), id):
        owner, *others = own
        span = width * (1 + len(others))
        strokes.append(((left, 0), (left, bottom)))
        y, radius = (2.6, 1.9) if owner.name else (owners / 2, 3)
        nodes.append(table_mark(owner.table, left + span / 2, y, radius, context))
        if owner.name:
            name, below = context.type.shortened(owner.name, span - 1, 3, "bold"), 4.6 * bool(owner.table)
            nodes.append(write(name, left + 0.5, below, span - 1, owners - below, 3.2))
        left += span
    return group(*nodes, Shape(rect(0, 0, right, bottom) + lines(strokes), stroke=GREY, width=0.2))


def _with_its_level(side: Side, context: Context) -> str:
    """A board with a name of its own does not say which side it is."""
    level, name = side.board.side, context.type.shortened(side.name, _NARROWEST - 1, 2, "bold")
    word = level_name(level, context) if level else ""
    return name if word.casefold() in side.name.casefold() else f"{name} ({word})"


def _answer(found: Sequence[Position], room: float, size: float, context: Context) -> Node:
    """Centred on the origin. A shaped window is drawn beside its corners, the way round that it lies."""
    if not found:
        return context.type.line("—", 0, 1, size, anchor="middle")
    at, more = found[0], f" +{len(found) - 1}" if len(found) > 1 else ""
    text = (
        f"{cell_name(at.row, at.column)}–{cell_name(at.row + at.height - 1, at.column + at.width - 1)}{more}"
    )
    if is_rectangle(at.window):
        return context.type.line(text, 0, 1, size, anchor="middle", room=room)
    pane = 1.2 * size / max(at.width, at.height)
    return group(
        place(Shape(window_outline(at.window, pane), INK), 1 - room / 2, -pane * at.height / 2),
        context.type.line(text, size * 0.8, 1, size, anchor="middle", room=room - size * 1.6),
    )
