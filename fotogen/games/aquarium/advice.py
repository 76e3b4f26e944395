"""What the editor says besides the checker's findings: who wins, and what will keep a sketch from a box."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, repeat

from fotogen.core.findings import Report
from fotogen.core.words import cell_name
from fotogen.games.aquarium.chances import WIDE_GAP
from fotogen.games.aquarium.rules import OPEN, ROCK, count_fish
from fotogen.games.aquarium.schema import AquariumDesign, Board, grid_of, usual_fish
from fotogen.games.editing import Advice, Locks

KEEP_SHAPE, TWINS, UNLOCK = "keepShape", "twins", "unlock"


def advice(design: AquariumDesign, report: Report, item: int, locks: Locks) -> Iterator[Advice]:
    yield from _unlike_boards(design, item, locked := locked_cells(design, locks))
    yield from _one_colour(design, item, locked)
    yield from _chances(design, report)


def locked_cells(design: AquariumDesign, locks: Locks) -> list[set[int]]:
    return [
        {n for n in range(len(board.cells)) if cell_name(*divmod(n, board.columns)) in names}
        for board, names in zip(design.boards, chain(locks, repeat(())), strict=False)
    ]


def _unlike_boards(design: AquariumDesign, item: int, locked: Sequence[set[int]]) -> Iterator[Advice]:
    """The remedy makes the others like the one that is being drawn on."""
    model, boards = design.boards[item], design.boards
    fitted = {index: _fitted(board, model) for index, board in enumerate(boards)}
    if unlike := {index: grid for index, grid in fitted.items() if grid != boards[index].grid}:
        sizes = {(board.columns, board.rows) for board in boards}
        is_locked = any(
            grid[row : row + 1] == [] or grid[row][column : column + 1] != boards[index].grid[row][column]
            for index, grid in unlike.items()
            for row, column in (divmod(cell, boards[index].columns) for cell in locked[index])
        )
        yield Advice(
            "unlikeSizes" if len(sizes) > 1 else "unlikeRocks",
            {"name": design.names()[item], "columns": model.columns, "rows": model.rows},
            indices=list(unlike),
            remedy=UNLOCK if is_locked else "makeAlike",
            replacements={n: boards[n].model_dump(exclude_none=True) | {"grid": unlike[n]} for n in unlike},
        )


def _fitted(board: Board, model: Board) -> list[str]:
    """With the model's size and rocks. What that uncovers is open."""
    if (board.columns, board.rows) == (model.columns, model.rows) and ROCK not in board.cells + model.cells:
        return board.grid
    rows = [row.replace(ROCK, OPEN).ljust(model.columns, OPEN) for row in board.grid + [""] * model.rows]
    return [
        "".join(ROCK if wanted == ROCK else letter for wanted, letter in zip(line, row, strict=False))
        for line, row in zip(model.grid, rows, strict=False)
    ]


def kept_only(board: Board, cells: Collection[int]) -> list[str]:
    """All its other cells are open, but for the rocks."""
    kept = (letter if letter == ROCK or n in cells else OPEN for n, letter in enumerate(board.cells))
    return grid_of("".join(kept), board.columns)


def keeping(design: AquariumDesign, cells: Sequence[Collection[int]]) -> AquariumDesign:
    both = zip(design.boards, cells, strict=True)
    boards = [board.model_copy(update={"grid": kept_only(board, kept)}) for board, kept in both]
    return design.model_copy(update={"boards": boards})


def crowded(design: AquariumDesign) -> dict[int, str]:
    """The boards that are mostly drawn in too few colours, as a letter is; and those colours.

    This is an estimate. Equal colours could be had with enough fish, but such full boards are seldom found.
    """
    colours, gap, found = design.rules().colours, design.fairness.equal_colours, {}
    for index, board in enumerate(design.boards):
        fish, drawn = Counter(board.cells), count_fish(board.cells)
        water = len(board.cells) - fish[ROCK]
        usual = usual_fish(2, water)[-1]
        room = max(usual, drawn + fish[OPEN] * usual / max(1, water))
        over = [c for c in colours if fish[c] + (len(colours) - 1) * (fish[c] - gap) > room]
        if 2 * sum(fish[colour] for colour in over) > drawn and 2 * len(over) <= len(colours):
            found[index] = "".join(over)
    return found


def _one_colour(design: AquariumDesign, item: int, locked: Sequence[set[int]]) -> Iterator[Advice]:
    if boards := crowded(design):
        index = item if item in boards else min(boards)
        most = max(map(design.boards[index].cells.count, boards[index]))
        values: dict[str, str | float] = {"name": design.names()[index], "count": most}
        # A lock holds a fish's colour too.
        if held := crowded(keeping(design, locked)):
            yield Advice("oneColourLocked", values, indices=list(held), remedy=UNLOCK)
        else:
            yield Advice("oneColour", values, indices=list(boards), remedy=KEEP_SHAPE)


def _chances(design: AquariumDesign, report: Report) -> Iterator[Advice]:
    if not (gap := report.measurements["gap"]):
        return
    kept = round(gap["kept"], 1)
    yield Advice("gap", {"count": kept, "passed": round(gap["passed"], 1)}, "note")
    if kept > WIDE_GAP:
        seats = (
            (share, 1 / len(table["boards"]), name)
            for table in report.measurements["shares"]
            for name, share in zip(table["boards"], table["kept"], strict=True)
        )
        share, even, name = max(seats, key=lambda seat: abs(seat[0] - seat[1]))
        values = {"name": name, "share": round(100 * share), "even": round(100 * even)}
        if design.twins or all(len(group) == 1 for group in design.rules().alike_colours):
            yield Advice("pass", values)
        else:
            yield Advice("passOrTwins", values, remedy=TWINS)
