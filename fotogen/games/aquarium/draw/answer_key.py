"""The answer key: where each roll is on each board of one table."""

from collections.abc import Sequence

from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH
from fotogen.drawing.outlines import lines, rect
from fotogen.drawing.scene import GREY, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.board import FRAME_COLOURS
from fotogen.games.aquarium.draw.fish import fish
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.rules import WATER, Position, Rules
from fotogen.games.aquarium.schema import Board

_TOP, _HEADER, _ROLL_COLUMN = 20, 10.5, 16

Named = tuple[str, Board]


def key_art(sides: Sequence[Sequence[Named]], rules: Rules, seed: str | None, context: Context) -> Node:
    """One table for each side."""
    room = (PAGE_HEIGHT - _TOP) / max(2, len(sides))
    heading = context.words("key.heading", title=context.title)
    note = context.words("key.text") + (f" ({context.seed_label(seed)})" if seed else "")
    return group(
        context.type.line(heading, 0, 7, 7, weight="black", room=PAGE_WIDTH),
        context.type.block(note, 0, 9, PAGE_WIDTH, 9, 3.2, top=True),
        *(
            place(_table(boards, rules, room - 3, context), 0, _TOP + n * room)
            for n, boards in enumerate(sides)
        ),
    )


def _table(boards: Sequence[Named], rules: Rules, height: float, context: Context) -> Node:
    row = min(9, (height - _HEADER) / len(rules.throws))
    bottom = _HEADER + row * len(rules.throws)
    board_width = (PAGE_WIDTH - _ROLL_COLUMN) / len(boards)
    column = board_width / len(rules.cameras)
    colour = FRAME_COLOURS[boards[0][1].side]
    nodes: list[Node] = [Shape(rect(0, 0, PAGE_WIDTH, _HEADER), colour, tone=Tone.BACKDROP)]
    for index, roll in enumerate(rules.throws):
        top = _HEADER + index * row
        if index % 2:
            nodes.append(Shape(rect(0, top, PAGE_WIDTH, row), "#eef3f7", tone=Tone.BACKDROP))
        nodes += [
            fish(face, 4.5 + 7 * n, top + row / 2, min(row, 6.5) * 0.96)
            for n, face in enumerate(roll.ljust(2, WATER))
        ]
    for number, (name, board) in enumerate(boards):
        left = _ROLL_COLUMN + number * board_width
        nodes.append(
            context.type.block(
                name, left + 1, 0.6, board_width - 2, 5.4, 3.6, weight="bold", colour=WHITE, anchor="middle"
            )
        )
        for camera, view in zip(rules.cameras, views(board.cells, board.columns, rules), strict=True):
            label = (
                context.words(f"cameras.{camera.name}") if camera.name in ("small", "large") else camera.name
            )
            nodes.append(
                context.type.block(
                    label, left + 0.5, 5.8, column - 1, 4.4, 2.7, colour=WHITE, anchor="middle"
                )
            )
            for index, places in enumerate(view.answers.values()):
                y = _HEADER + (index + 0.5) * row + 1
                nodes.append(
                    context.type.line(
                        _answer(places),
                        left + column / 2,
                        y,
                        min(3, row * 0.7),
                        anchor="middle",
                        room=column - 1,
                    )
                )
            left += column
    uprights = [((x, 0.0), (x, bottom)) for x in (_ROLL_COLUMN + n * board_width for n in range(len(boards)))]
    frame = rect(0, 0, PAGE_WIDTH, bottom) + lines([*uprights, ((0, _HEADER), (PAGE_WIDTH, _HEADER))])
    return group(*nodes, Shape(frame, stroke=GREY, width=0.25))


def _answer(places: Sequence[Position]) -> str:
    return (places[0].name.replace("-", "–") if places else "—") + (
        f" +{len(places) - 1}" if len(places) > 1 else ""
    )
