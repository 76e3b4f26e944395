"""The aquarium's worksheets: rolls to find and frame on a board."""

import random
from collections.abc import Sequence
from functools import cache, partial

from fotogen.core.messages import say
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import Illustration, arrow, number_badge, sentences, verdict_badge
from fotogen.drawing.outlines import lines, rect
from fotogen.drawing.scene import GREY, INK, Node, Shape, group, place
from fotogen.drawing.worksheet import PENCIL, TASK_HEIGHT
from fotogen.games.aquarium import puzzle_check, puzzles
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.illustrations import dice_row, in_window, spoilt
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.puzzles import Puzzle, Riddle
from fotogen.games.aquarium.rules import ROCK, Window, panes
from fotogen.games.aquarium.schema import AquariumDesign, Board
from fotogen.games.term import Course

_BOARD_WIDTH, _ROLL_HEIGHT = 186, 23.5
_SOLVED_CELL = 10


class AquariumCourse(Course[Puzzle]):
    patience = 12
    needs = say("a larger first board, or another --camera")

    def __init__(self, design: AquariumDesign, boards: Sequence[Board], cast: Cast, context: Context) -> None:
        """`boards` are the players' own."""
        levels = design.level_names()
        first = next((board for board in design.boards if [board.side] == levels[:1]), design.boards[0])
        self._first, self._boards, self._cast, self._context = first, boards, cast, context
        self._step = cache(partial(puzzles.step_of, first=first, rules=cast.rules))

    def aim(self, step: int) -> tuple[int, int]:
        return self._step(step).rolls, self._step(step).candidates

    def attempt(self, player: int | None, step: int, chance: random.Random) -> Puzzle | None:
        """A single sheet shows the child's own board, unless another child has it already."""
        board = self._first if player is None else self._boards[player]
        stir = player is None or board in self._boards[:player]
        return puzzles.attempt(board, self._step(step), stir, self._cast.rules, chance)

    def checked(self, puzzle: Puzzle) -> tuple[int, int] | None:
        rules, columns, found = self._cast.rules, puzzle.columns, []
        grid = [puzzle.cells[start : start + columns] for start in range(0, len(puzzle.cells), columns)]
        for roll, at, _ in (puzzle.example, *puzzle.riddles):
            framed = {(at.row + y, at.column + x) for y, x in panes(at.window)}
            found.append(
                puzzle_check.candidates_for(roll, framed, grid, rules.cameras[0].windows, rules.exact)
            )
        return (len(found) - 1, sum(filter(None, found[1:]))) if all(found) else None

    def instructions(self, puzzle: Puzzle) -> str:
        words, rules = self._context.words, self._cast.rules
        return sentences(
            words("worksheet.text"),
            words("worksheet.colours") * (not rules.exact),
            words("worksheet.turning") * (len(rules.cameras[0].windows) > 1),
            words("worksheet.rocks") * (ROCK in puzzle.cells),
        )

    def example(self, puzzle: Puzzle) -> Illustration:
        """The example's roll, its frame, and the same frame with a fish too many."""
        cast, (roll, at, _) = self._cast, puzzle.example
        seen = [puzzle.cells[cell] for cell in at.cells]
        art = group(
            Illustration(dice_row(roll, 17, cast), 19 * len(roll), 18).within(-64, -9, 42, 18),
            arrow((-19, 0), (-11, 0)),
            _framed(seen, at.window, True, cast).within(-8, -17, 35, 35),
            _framed(spoilt(seen, cast.rules), at.window, False, cast).within(29, -17, 35, 35),
        )
        return Illustration(art, 128, 35)

    def task(self, puzzle: Puzzle) -> Node:
        cast, context, count = self._cast, self._context, len(puzzle.riddles)
        across = 2 if count == 4 else 3
        width, top = PAGE_WIDTH / across, TASK_HEIGHT - -(-count // across) * _ROLL_HEIGHT
        cell = min(28, _BOARD_WIDTH / puzzle.columns, (top - 10) / puzzle.rows)
        board = group(_board(puzzle, cell, cast), _frame(puzzle.example, cell, verdict_badge(True, 3.4)))
        rolls = (
            place(
                _roll(n, riddle, width - 2, cast, context),
                1 + n % across * width,
                top + n // across * _ROLL_HEIGHT,
            )
            for n, riddle in enumerate(puzzle.riddles)
        )
        return group(
            place(board, (PAGE_WIDTH - puzzle.columns * cell) / 2, (top - 8 - puzzle.rows * cell) / 2),
            context.type.line(
                context.words("worksheet.rolls"), 1, top - 1.8, 4, weight="black", room=PAGE_WIDTH - 2
            ),
            *rolls,
        )

    def solution(self, puzzle: Puzzle) -> Illustration:
        cell = _SOLVED_CELL
        frames = (
            _frame(
                riddle,
                cell,
                number_badge(self._cast.casting.marker(n), 2.1, INK, self._context),
                0.3 + 0.5 * (n % 2),
            )
            for n, riddle in enumerate(puzzle.riddles)
        )
        width, height = puzzle.columns * cell, puzzle.rows * cell
        art = place(group(_board(puzzle, cell, self._cast), *frames), -width / 2, -height / 2)
        return Illustration(art, width + 2, height + 2)


def _board(board: Puzzle, cell: float, cast: Cast) -> Node:
    width, height = board.columns * cell, board.rows * cell
    grid = [((n * cell, 0.0), (n * cell, height)) for n in range(1, board.columns)]
    grid += [((0.0, n * cell), (width, n * cell)) for n in range(1, board.rows)]
    return group(
        Shape(lines(grid), stroke=GREY, width=min(0.2, cell / 90), dash=(cell / 40, cell / 15)),
        Shape(rect(0, 0, width, height), stroke=INK, width=0.3),
        cast.school(board.cells, board.columns, cell),
    )


def _frame(riddle: Riddle, cell: float, badge: Node, inset: float = 0) -> Node:
    """Frames with different insets can be told apart where they run together."""
    at = riddle.answer
    shrink = 1 - 2 * inset / (cell * max(at.width, at.height))
    outline = Shape(window_outline(at.window, cell * shrink), stroke=PENCIL, width=max(0.85, cell / 18))
    x, y = (
        (start + cells * (1 - shrink) / 2) * cell
        for start, cells in ((at.column, at.width), (at.row, at.height))
    )
    return place(group(outline, place(badge, (at.window[0].index("#") + 0.1) * cell, 0.1 * cell)), x, y)


def _roll(index: int, riddle: Riddle, width: float, cast: Cast, context: Context) -> Node:
    middle = (_ROLL_HEIGHT - 2) / 2
    return group(
        Shape(rect(0, 0, width, _ROLL_HEIGHT - 2, 3), stroke=GREY, width=0.3),
        place(number_badge(cast.casting.marker(index), 3.6, INK, context), 6, middle),
        place(
            dice_row(riddle.roll, min(17, (width - 20) / 1.12 / len(riddle.roll)), cast),
            width / 2 + 1,
            middle,
        ),
        Shape(rect(width - 7.5, middle - 2.5, 5, 5, 0.8), stroke=INK, width=0.35),
    )


def _framed(seen: Sequence[str], window: Window, right: bool, cast: Cast) -> Illustration:
    cell, columns = 14, len(window[0])
    width, height = columns * cell, len(window) * cell
    art = group(
        *(
            Shape(rect(x * cell, y * cell, cell, cell), stroke=GREY, width=0.2, dash=(0.4, 0.8))
            for y, x in panes(window)
        ),
        cast.school(in_window(seen, window), columns, cell),
        Shape(window_outline(window, cell), stroke=PENCIL, width=0.9),
        place(verdict_badge(right, 3.4), width + 0.6, height + 0.6),
    )
    return Illustration(place(art, -width / 2 - 1.6, -height / 2 - 1.6), width + 5, height + 5)
