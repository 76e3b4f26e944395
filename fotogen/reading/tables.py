"""Rows of cells, from any kind of file. Each cell knows where it stood."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.words import cell_name, quoted

# A row such as "lures: -1 0 +1" or "name: green 1".
SETTING = re.compile(r"([A-Za-z_]+) *[:=]\s*(.*)", re.DOTALL)


class Cell(NamedTuple):
    text: str
    row: int
    column: int
    fill: str | None = None
    # For a piece of a longer text, such as one letter of "..BY..GY.": where in that text it starts.
    start: int | None = None


@dataclass(frozen=True)
class Table:
    file: str
    # A blank line has no cells; a row of empty cells has some.
    rows: Sequence[Sequence[Cell]]
    # Set for a workbook.
    sheet: str | None = None

    @property
    def name(self) -> str:
        return self.file if self.sheet is None else f"{self.file}, sheet {quoted(self.sheet)}"

    def place_of_row(self, row: int) -> str:
        return f"{self.name}, {'line' if self.sheet is None else 'row'} {row + 1}"

    def place(self, cell: Cell) -> str:
        if self.sheet is not None:
            return f"{self.name}, cell {cell_name(cell.row, cell.column)}"
        spot = f"cell {cell.column + 1}" if cell.start is None else f"character {cell.start + 1}"
        return f"{self.place_of_row(cell.row)}, {spot}"


def check_size(name: str, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    for noun, found, most in (
        ("rows", rows, limits.TABLE_ROWS),
        ("columns", columns, limits.TABLE_COLUMNS),
        ("cells", cells, limits.TABLE_CELLS),
    ):
        if found > most:
            raise InputError(f"{name}: more {noun} than the limit of {most:,}")


def pieces(cell: Cell, pattern: str) -> list[Cell]:
    """The parts of a cell's text that match the pattern, as cells."""
    offset = cell.start or 0
    return [
        Cell(match[0], cell.row, cell.column, None, offset + match.start())
        for match in re.finditer(pattern, cell.text)
    ]


def edited(text: str, edits: Sequence[tuple[Cell, Cell]]) -> str:
    """A field's text after edits to the cells that were read from it. Spaces around them stay."""
    for old, new in sorted(edits, key=lambda edit: edit[0].start or 0, reverse=True):
        start = (len(text) - len(text.lstrip()) if text.strip() else min(1, len(text))) + (old.start or 0)
        text = text[:start] + new.text + text[start + len(old.text) :]
    return text
