"""A pencil puzzle for each child, and its solutions. It is line art, so it can be photocopied."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from fotogen.core.messages import say
from fotogen.core.words import counted
from fotogen.drawing.kit import (
    PAGE_HEIGHT,
    PAGE_WIDTH,
    Component,
    Cut,
    Piece,
    Role,
    Surface,
    reading_matter,
    whole_page,
)
from fotogen.drawing.leaflet import (
    BAD,
    Illustration,
    arrow,
    number_badge,
    sentences,
    unfair_warning,
    verdict_badge,
)
from fotogen.drawing.outlines import lines, rect
from fotogen.drawing.scene import GREY, INK, Node, Shape, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.headers import HEADER, coordinates, header
from fotogen.games.aquarium.draw.illustrations import dice_row, in_window, spoilt
from fotogen.games.aquarium.draw.player_kits import PlayerKit
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.puzzles import Puzzle, Riddle, identity, puzzles
from fotogen.games.aquarium.rules import ROCK, Window, panes
from fotogen.games.aquarium.schema import Board

_EXAMPLE_TOP, _EXAMPLE_HEIGHT = HEADER + 2, 41
_BOARD_TOP, _BOARD_WIDTH, _BOARD_HEIGHT = 62, 180, 140
_ROLLS_TOP, _ROLL_HEIGHT = 211, 23.5
_SOLUTIONS_TOP, _SOLUTION_COLUMNS, _SOLUTION_ROWS = 20, 2, 3
_PENCIL = "#b3261e"


def components(
    seated: Sequence[PlayerKit], cast: Cast, seed: str | None, context: Context
) -> list[Component]:
    # Chosen only when a page is drawn, since a design's stand-in has no fish yet.
    chosen = cache(partial(_choose, seated, cast, context))
    scale, players = whole_page(context.options), range(len(seated))

    def sheet(player: int) -> Node:
        return place(_sheet(player, seated[player], chosen()[player], cast, seed, context), scale=scale)

    pieces = [
        Piece(
            f"worksheet {n + 1}",
            Role.SHEET,
            PAGE_WIDTH * scale,
            PAGE_HEIGHT * scale,
            Surface(partial(sheet, n)),
            owner=seated[n].name,
        )
        for n in players
    ]
    a_page = _SOLUTION_COLUMNS * _SOLUTION_ROWS
    pages = (
        partial(_solutions, players[n : n + a_page], seated, chosen, cast, context) for n in players[::a_page]
    )
    return [Component("worksheets", pieces, Cut.WHOLE), reading_matter("solutions", *pages)]


def shows_tables(context: Context) -> bool:
    return bool(context.options.table_size) or context.has_chosen_tables


def _choose(seated: Sequence[PlayerKit], cast: Cast, context: Context) -> dict[int, Puzzle]:
    """By player. What could not be had is said."""
    boards = [each.sides[0].board for each in seated]
    chosen: dict[int, Puzzle] = {}
    for level in dict.fromkeys(board.side for board in boards):
        players = [player for player, board in enumerate(boards) if board.side == level]
        made = puzzles([boards[player] for player in players], cast.rules)
        chosen |= dict(zip(players, made, strict=True))
        sheets = say("The {level} worksheets", level=level) if level else say("The worksheets")
        # A riddle takes (candidates + 1) / 2 tries.
        tries = sorted((puzzle.candidates + len(puzzle.riddles)) / 2 for puzzle in made)
        if tries[0] < tries[-1]:
            context.notes.append(
                say(
                    "{sheets} are as even as these boards allow: {least:g} to {most:g} tries in a model of "
                    "search.",
                    sheets=sheets,
                    least=tries[0],
                    most=tries[-1],
                )
            )
        if (different := len(set(map(identity, made)))) < len(made):
            context.notes.append(
                say(
                    "{sheets} repeat: these boards give only {count}.",
                    sheets=sheets,
                    count=counted(different, "different one"),
                )
            )
    return chosen


def _sheet(
    player: int, owner: PlayerKit, puzzle: Puzzle, cast: Cast, seed: str | None, context: Context
) -> Node:
    board, words = puzzle.board, context.words
    cell = min(28, _BOARD_WIDTH / board.columns, _BOARD_HEIGHT / board.rows)
    left, top = (PAGE_WIDTH - board.columns * cell) / 2, _BOARD_TOP + (_BOARD_HEIGHT - board.rows * cell) / 2
    table = owner.table if shows_tables(context) else 0
    across = 3 if len(puzzle.riddles) != 4 else 2
    width = PAGE_WIDTH / across
    return group(
        header(
            owner.sides[0],
            words("worksheet.number", number=player + 1),
            seed,
            owner.name,
            table,
            PAGE_WIDTH,
            context,
        ),
        place(_example(puzzle, cast, context), 0, _EXAMPLE_TOP),
        place(
            group(
                _board(board, cell, cast),
                coordinates(board, cell, context),
                _frame(puzzle.example, cell, verdict_badge(True, 3.4)),
            ),
            left,
            top,
        ),
        context.type.line(
            words("worksheet.rolls"), 1, _ROLLS_TOP - 1.8, 4, weight="black", room=PAGE_WIDTH - 2
        ),
        *(
            place(
                _roll(n + 1, riddle, width - 2, cast, context),
                1 + n % across * width,
                _ROLLS_TOP + n // across * _ROLL_HEIGHT,
            )
            for n, riddle in enumerate(puzzle.riddles)
        ),
    )


def _board(board: Board, cell: float, cast: Cast) -> Node:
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
    outline = Shape(window_outline(at.window, cell * shrink), stroke=_PENCIL, width=max(0.85, cell / 18))
    x, y = (
        (start + cells * (1 - shrink) / 2) * cell
        for start, cells in ((at.column, at.width), (at.row, at.height))
    )
    return place(group(outline, place(badge, (at.window[0].index("#") + 0.1) * cell, 0.1 * cell)), x, y)


def _roll(number: int, riddle: Riddle, width: float, cast: Cast, context: Context) -> Node:
    middle = (_ROLL_HEIGHT - 2) / 2
    return group(
        Shape(rect(0, 0, width, _ROLL_HEIGHT - 2, 3), stroke=GREY, width=0.3),
        place(number_badge(str(number), 3.6, INK, context), 6, middle),
        place(
            dice_row(riddle.roll, min(17, (width - 20) / 1.12 / len(riddle.roll)), cast),
            width / 2 + 1,
            middle,
        ),
        Shape(rect(width - 7.5, middle - 2.5, 5, 5, 0.8), stroke=INK, width=0.35),
    )


def _example(puzzle: Puzzle, cast: Cast, context: Context) -> Node:
    """The instructions, beside the example's roll, its frame, and the same frame with a fish too many."""
    words, rules, at = context.words, cast.rules, puzzle.example.answer
    seen = [puzzle.board.cells[cell] for cell in at.cells]
    text = sentences(
        words("worksheet.text"),
        words("worksheet.colours") * (not rules.exact),
        words("worksheet.turning") * (len(rules.cameras[0].windows) > 1),
        words("worksheet.rocks") * (ROCK in puzzle.board.cells),
    )
    roll = Illustration(dice_row(puzzle.example.roll, 14, cast), 16 * len(puzzle.example.roll), 15)
    return group(
        Shape(rect(0.2, 0, PAGE_WIDTH - 0.4, _EXAMPLE_HEIGHT, 3), stroke=GREY, width=0.3),
        context.type.block(text, 3, 1.5, 74, _EXAMPLE_HEIGHT - 3, 4),
        context.type.line(words("worksheet.example"), 83, 8, 4, weight="black", room=32),
        roll.within(82, 14, 32, 16),
        arrow((115, 22), (122, 22)),
        _framed(seen, at.window, True, cast).within(124, 4, 31, _EXAMPLE_HEIGHT - 6),
        _framed(spoilt(seen, rules), at.window, False, cast).within(157, 4, 31, _EXAMPLE_HEIGHT - 6),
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
        Shape(window_outline(window, cell), stroke=_PENCIL, width=0.9),
        place(verdict_badge(right, 3.4), width + 0.6, height + 0.6),
    )
    return Illustration(place(art, -width / 2 - 1.6, -height / 2 - 1.6), width + 5, height + 5)


def _solutions(
    players: range,
    seated: Sequence[PlayerKit],
    chosen: Callable[[], dict[int, Puzzle]],
    cast: Cast,
    context: Context,
) -> Node:
    words, warning = context.words, unfair_warning(context)
    width, height = PAGE_WIDTH / _SOLUTION_COLUMNS, (PAGE_HEIGHT - _SOLUTIONS_TOP) / _SOLUTION_ROWS
    nodes: list[Node] = [
        context.type.line(
            words("worksheet.solutions", title=context.title), 0, 7, 7, weight="black", room=PAGE_WIDTH
        ),
        context.type.block(
            sentences(warning, words("worksheet.for_teachers")),
            0,
            9,
            PAGE_WIDTH,
            10.5,
            3.2,
            colour=BAD if warning else INK,
            top=True,
        ),
    ]
    for spot, player in enumerate(players):
        puzzle = chosen()[player]
        board = puzzle.board
        cell = min((width - 8) / board.columns, (height - 11) / board.rows)
        label = " · ".join(filter(None, [words("worksheet.number", number=player + 1), seated[player].name]))
        badges = [number_badge(str(n + 1), 2.1, INK, context) for n in range(len(puzzle.riddles))]
        frames = (
            _frame(riddle, cell, badge, cell * (0.03 + 0.05 * (n % 2)))
            for n, (riddle, badge) in enumerate(zip(puzzle.riddles, badges, strict=True))
        )
        solution = group(
            context.type.block(
                context.type.shortened(label, width - 6, 2, "bold"), 0, 0, width - 6, 5.4, 4, weight="bold"
            ),
            place(group(_board(board, cell, cast), *frames), 0, 7),
        )
        row, column = divmod(spot, _SOLUTION_COLUMNS)
        nodes.append(place(solution, 2 + column * width, _SOLUTIONS_TOP + row * height))
    return group(*nodes)
