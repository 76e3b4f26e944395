"""The aquarium's worksheets: rolls to find and frame on a board."""

import random
from collections.abc import Mapping, Sequence
from functools import cache, partial

from fotogen.core.messages import say
from fotogen.core.roster import Seat
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import Illustration, number_badge, sentences, verdict_badge
from fotogen.drawing.outlines import lines, rect
from fotogen.drawing.scene import GREY, INK, Node, Shape, group, place
from fotogen.drawing.worksheet import PENCIL, TASK_HEIGHT, Panel
from fotogen.games.aquarium import puzzle_check, puzzles
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.illustrations import dice_row, in_window, spoilt
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.puzzles import Puzzle, Riddle
from fotogen.games.aquarium.rules import ROCK, WATER, Window, panes
from fotogen.games.aquarium.schema import AquariumDesign, Board
from fotogen.games.courses import Course, Wish

_BOARD_WIDTH, _ROLL_HEIGHT = 186, 23.5


class AquariumCourse(Course[Puzzle]):
    patience = 12
    needs = say("a larger first board, or another --camera")
    solutions_grid = 2, 2

    def __init__(
        self, design: AquariumDesign, boards: Mapping[Seat, Board], cast: Cast, context: Context
    ) -> None:
        """`boards` are the players' own."""
        levels = design.level_names()
        first = next((board for board in design.boards if [board.side] == levels[:1]), design.boards[0])
        self._first, self._boards, self._cast, self._context = first, boards, cast, context
        self._step = cache(partial(puzzles.step_of, first=first, rules=cast.rules))

    def aim(self, step: int) -> tuple[int, int]:
        return self._step(step).rolls, self._step(step).candidates

    def described(self, step: int) -> str:
        rolls, candidates = self.aim(step)
        return self._context.words("plan.rolls", rolls=rolls, candidates=candidates)

    def attempt(self, step: int, wish: Wish, chance: random.Random) -> Puzzle | None:
        """A single sheet shows the child's own board, unless another child has it already."""
        board = self._boards[wish.seat] if wish.seat else self._first
        stir = not wish.seat or wish.seat != next(seat for seat, own in self._boards.items() if own == board)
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

    def example(self, puzzle: Puzzle) -> list[Panel]:
        """The example's roll, its frame, and the same frame with a fish too many."""
        words, cast, (roll, at, _) = self._context.words, self._cast, puzzle.example
        seen = [puzzle.cells[cell] for cell in at.cells]
        finding = sentences(words("worksheet.find"), words("worksheet.colours") * (not cast.rules.exact))
        framing = sentences(
            words("worksheet.text"), words("worksheet.turning") * (len(cast.rules.cameras[0].windows) > 1)
        )
        sparing = sentences(words("worksheet.alone"), words("worksheet.rocks") * (ROCK in puzzle.cells))
        return [
            Panel(Illustration(dice_row(roll, 17, cast), 19 * len(roll) + 6, 24), finding),
            Panel(_framed(seen, at.window, True, cast), framing),
            Panel(_framed(spoilt(seen, cast.rules), at.window, False, cast), sparing),
        ]

    def task(self, puzzle: Puzzle) -> Node:
        cast, context, count = self._cast, self._context, len(puzzle.riddles)
        rolls, height = self._rolls(puzzle, 2 if count == 4 else 3)
        top = TASK_HEIGHT - height
        cell = min(28, _BOARD_WIDTH / puzzle.columns, (top - 10) / puzzle.rows)
        board = group(
            _board(puzzle, cell, cast), _frame(puzzle, puzzle.example, (), cell, verdict_badge(True, 1))
        )
        return group(
            place(board, (PAGE_WIDTH - puzzle.columns * cell) / 2, (top - 8 - puzzle.rows * cell) / 2),
            context.type.line(
                context.words("worksheet.rolls"), 1, top - 1.8, 4, weight="black", room=PAGE_WIDTH - 2
            ),
            place(rolls, 0, top),
        )

    def solution(self, puzzle: Puzzle) -> Illustration:
        """Without the fish that are in no frame, so that the frames stand out. Below are the rolls."""
        cell, framed = PAGE_WIDTH / puzzle.columns, {n for each in puzzle.riddles for n in each.answer.cells}
        shown = "".join(
            letter if n in framed or letter == ROCK else WATER for n, letter in enumerate(puzzle.cells)
        )
        frames = (
            _frame(puzzle, riddle, puzzle.riddles, cell, self._label(n, 1), -1.1 * (n % 2))
            for n, riddle in enumerate(puzzle.riddles)
        )
        top = puzzle.rows * cell + 6
        art = group(
            _board(puzzle._replace(cells=shown), cell, self._cast),
            *frames,
            place(self._rolls(puzzle, 2, PAGE_WIDTH / 1.2)[0], 0, top, 1.2),
        )
        height = top + 3 * 1.2 * _ROLL_HEIGHT
        return Illustration(place(art, -PAGE_WIDTH / 2, -height / 2), PAGE_WIDTH + 2, height + 4)

    def _label(self, index: int, radius: float) -> Node:
        return number_badge(self._cast.casting.marker(index), radius, INK, self._context)

    def _rolls(self, puzzle: Puzzle, across: int, width: float = PAGE_WIDTH) -> tuple[Node, float]:
        """With their height."""
        width, middle, nodes = width / across, (_ROLL_HEIGHT - 2) / 2, []
        for n, riddle in enumerate(puzzle.riddles):
            size = min(18, (width - 17) / 1.12 / len(riddle.roll))
            roll = group(
                Shape(rect(0, 0, width - 2, _ROLL_HEIGHT - 2, 3), stroke=GREY, width=0.3),
                place(self._label(n, 3.8), 6, middle),
                place(dice_row(riddle.roll, size, self._cast), width / 2 + 4, middle),
            )
            nodes.append(place(roll, 1 + n % across * width, n // across * _ROLL_HEIGHT))
        return group(*nodes), -(-len(nodes) // across) * _ROLL_HEIGHT


def _board(board: Puzzle, cell: float, cast: Cast) -> Node:
    width, height = board.columns * cell, board.rows * cell
    grid = [((n * cell, 0.0), (n * cell, height)) for n in range(1, board.columns)]
    grid += [((0.0, n * cell), (width, n * cell)) for n in range(1, board.rows)]
    return group(
        Shape(lines(grid), stroke=GREY, width=min(0.2, cell / 90), dash=(cell / 40, cell / 15)),
        Shape(rect(0, 0, width, height), stroke=INK, width=0.3),
        cast.school(board.cells, board.columns, cell),
    )


def _frame(
    puzzle: Puzzle, riddle: Riddle, riddles: Sequence[Riddle], cell: float, badge: Node, inset: float = 0
) -> Node:
    """The badge has radius 1, and covers no fish. Frames with different insets can be told apart."""
    at = riddle.answer
    shrink = 1 - 2 * inset / (cell * max(at.width, at.height))
    outline = Shape(window_outline(at.window, cell * shrink), stroke=PENCIL, width=cell / 14)
    x, y = (
        (start + cells * (1 - shrink) / 2) * cell
        for start, cells in ((at.column, at.width), (at.row, at.height))
    )
    shared = {n for other in riddles if other != riddle for n in other.answer.cells}
    if empty := [n for n in at.cells if puzzle.cells[n] == WATER and n not in shared]:
        row, column = divmod(empty[0], puzzle.columns)
        badge = place(badge, (column + 0.5) * cell, (row + 0.5) * cell, 0.3 * cell)
    else:
        badge = place(badge, (at.column + at.window[0].index("#")) * cell, at.row * cell, 0.2 * cell)
    return group(place(outline, x, y), badge)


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
        place(verdict_badge(right, 4), width + 6, height / 2),
    )
    return Illustration(place(art, -width / 2, -height / 2), width + 21, height + 1)
