"""The answer key: where each roll is on each board of one table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from fotogen.core.words import cell_name
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH
from fotogen.drawing.outlines import lines, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.levels import Side
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.rules import Position, Roll, is_rectangle

_TOP, _HEADER, _FIGURE_STEP = 20, 10.5, 7
# Of a page, which holds two blocks if they are short.
_MOST_ROWS = 44
# Narrower columns than these would not be readable.
_MOST_COLUMNS = 8

# Boards of one level, and the rolls to list for them.
_Block = tuple[Sequence[Side], Sequence[Roll]]


def key_pages(
    levels: Sequence[Sequence[Side]], cast: Cast, seed: str | None, context: Context
) -> Iterator[Callable[[], Node]]:
    rolls, across = list(cast.rules.throws), _MOST_COLUMNS // len(cast.rules.cameras)
    blocks = [
        (sides[first : first + across], rolls[start : start + _MOST_ROWS])
        for sides in levels
        for first in range(0, len(sides), across)
        for start in range(0, len(rolls), _MOST_ROWS)
    ]
    a_page = 2 if 2 * len(rolls) <= _MOST_ROWS else 1
    for start in range(0, len(blocks), a_page):
        yield partial(
            _page, blocks[start : start + a_page], (PAGE_HEIGHT - _TOP) / a_page, cast, seed, context
        )


def _page(blocks: Sequence[_Block], room: float, cast: Cast, seed: str | None, context: Context) -> Node:
    words = context.words
    shaped = not all(is_rectangle(camera.windows[0]) for camera in cast.rules.cameras)
    note = (
        words("key.text")
        + f" {words('key.shaped')}" * shaped
        + (f" ({context.seed_label(seed)})" if seed else "")
    )
    return group(
        context.type.line(
            words("key.heading", title=context.title), 0, 7, 7, weight="black", room=PAGE_WIDTH
        ),
        context.type.block(note, 0, 9, PAGE_WIDTH, 10, 3.2, top=True),
        *(
            place(_block(*block, room - 3, cast, context), 0, _TOP + n * room)
            for n, block in enumerate(blocks)
        ),
    )


def _block(sides: Sequence[Side], rolls: Sequence[Roll], height: float, cast: Cast, context: Context) -> Node:
    rules, write = cast.rules, context.type.block
    row, first = min(9, (height - _HEADER) / len(rolls)), 2 + _FIGURE_STEP * len(rules.dice)
    bottom = _HEADER + row * len(rolls)
    board_width = (PAGE_WIDTH - first) / len(sides)
    column = board_width / len(rules.cameras)
    middles = {roll: _HEADER + (index + 0.5) * row for index, roll in enumerate(rolls)}
    nodes: list[Node] = [Shape(rect(0, 0, PAGE_WIDTH, _HEADER), sides[0].look.frame, tone=Tone.BACKDROP)]
    nodes += [
        Shape(rect(0, middles[roll] - row / 2, PAGE_WIDTH, row), "#eef3f7", tone=Tone.BACKDROP)
        for roll in rolls[1::2]
    ]
    nodes += [cast.roll(roll, 4.5, y, min(row, 6.5) * 0.96, _FIGURE_STEP) for roll, y in middles.items()]
    for number, side in enumerate(sides):
        left, board = first + number * board_width, side.board
        nodes.append(
            write(
                side.name,
                left + 1,
                0.6,
                board_width - 2,
                5.4,
                3.6,
                weight="bold",
                colour=WHITE,
                anchor="middle",
            )
        )
        for camera, view in zip(rules.cameras, views(board.cells, board.columns, rules), strict=True):
            label = context.words.get(f"cameras.{camera.name}") or camera.name
            nodes.append(write(label, left + 0.5, 5.8, column - 1, 4.4, 2.7, colour=WHITE, anchor="middle"))
            nodes += [
                place(
                    _answer(view.answers[roll], column - 1, min(3, row * 0.7), context), left + column / 2, y
                )
                for roll, y in middles.items()
            ]
            left += column
    uprights = [((x, 0.0), (x, bottom)) for x in (first + n * board_width for n in range(len(sides)))]
    frame = rect(0, 0, PAGE_WIDTH, bottom) + lines([*uprights, ((0, _HEADER), (PAGE_WIDTH, _HEADER))])
    return group(*nodes, Shape(frame, stroke=GREY, width=0.25))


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
