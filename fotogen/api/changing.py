"""A design's file with some cells or rows changed, and everything else as it was."""

from collections import defaultdict
from collections.abc import Sequence

from fotogen.core.documents import json_text
from fotogen.games.mending import CellChange, RowChange
from fotogen.reading.delimited import DelimitedText
from fotogen.reading.designs import Reading
from fotogen.reading.editing import respelt, rows_below, spelt_like
from fotogen.reading.source import Source
from fotogen.reading.structured import read_json
from fotogen.reading.tables import Cell, Edit

Changes = Sequence[CellChange] | Sequence[RowChange]


def changed_json(source: Source, key: str, changes: Changes) -> bytes:
    data = read_json(source).data
    items = dict(enumerate(data[key]))
    for change in changes:
        if isinstance(change, RowChange):
            items[change.index if change.index < len(data[key]) else len(items)] = change.words
        else:
            grid = items[change.grid]["grid"]
            row = "".join(grid[change.row].split())
            grid[change.row] = row[: change.column] + change.letter + row[change.column + 1 :]
    kept = [item if isinstance(item, dict) else list(item) for item in items.values() if item is not None]
    return json_text(data | {key: kept}).encode()


def changed_tables(source: Source, reading: Reading, changes: Changes) -> bytes:
    """Rows that are added follow the last one, in the order of the changes."""
    rows = reading.word_rows
    by_sheet: dict[str, list[Edit]] = defaultdict(list)
    copies: list[list[Edit]] = []
    for change in changes:
        if isinstance(change, CellChange):
            grid = reading.grids[change.grid]
            old = grid.cells[change.row][change.column]
            by_sheet[grid.table.sheet or ""].append(respelt(grid, old, change.letter))
        elif change.index < len(rows):
            row, words = rows[change.index], spelt_like(rows, change.words or ())
            by_sheet[row.table.sheet or ""] += row.replaced(words) if words else row.removed()
        elif change.words:
            copies.append(rows[-1].copied(spelt_like(rows, change.words), len(copies) + 1))
    if not source.is_workbook:
        return DelimitedText(source).with_edits(by_sheet[""], copies, trim=bool(rows))
    from fotogen.reading.workbooks import with_edits

    for number, copy in zip(rows_below(rows[-1], len(copies)) if copies else (), copies, strict=True):
        cells = [(Cell("", number, old.column), new) for old, new in copy if new.text]
        by_sheet[rows[-1].table.sheet or ""] += cells
    return with_edits(source, by_sheet)
