"""Rows of cells, from any kind of file. Each cell knows where it stood."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.words import cell_name, quoted

# A row such as "size: 12".
SETTING = re.compile(r"([A-Za-z_][A-Za-z_ -]{0,30}?) *[:=]\s*(.*)", re.DOTALL)
MOST = {"rows": 25_000, "columns": 16_384, "cells": 250_000}


class Cell(NamedTuple):
    text: str
    row: int
    column: int
    # For a piece of a longer text, such as one letter of "..BY..GY.": where in that text it starts.
    start: int | None = None
    # As #rrggbb; the colours of a pattern or gradient are joined by slashes.
    fill: str | None = None
    # Whether the fill is that of a whole row or column, which says nothing of where a grid ends.
    backdrop: bool = False
    # The workbook's own name for the cell's format.
    style: str | None = None
    # The merged range that it is part of.
    merged: str | None = None
    formula: bool = False
    # Of its font: bold, struck, or partly struck.
    marks: frozenset[str] = frozenset()

    @property
    def lacks_result(self) -> bool:
        return self.formula and self.text.startswith("=")

    def described(self) -> str:
        if self.lacks_result:
            return say("a formula with no saved result")
        return quoted(self.text) if self.text else say("the fill colour {fill}", fill=self.fill)


# A cell as it was read, and what it is to become.
Edit = tuple[Cell, Cell]


@dataclass(frozen=True, eq=False)
class Table:
    file: str
    # A blank line has no cells; a row of empty cells has some.
    rows: Sequence[Sequence[Cell]]
    # Set for a workbook.
    sheet: str | None = None
    # The column at each position in a row: hidden ones have none.
    columns: Sequence[int] = range(MOST["columns"])
    # The first row of a sheet after all that it holds, seen or not.
    end: int = 0
    # What the file holds that is not among the rows.
    notes: Sequence[str] = ()

    @property
    def name(self) -> str:
        if self.sheet is None:
            return self.file
        return say("{file}, sheet {sheet}", file=self.file, sheet=quoted(self.sheet))

    def row_name(self, row: int, last: int | None = None) -> str:
        noun = "line" if self.sheet is None else "row"
        if last and last > row:
            return say("{noun}s {row} to {last}", noun=noun, row=row + 1, last=last + 1)
        return say("{noun} {row}", noun=noun, row=row + 1)

    def location_of_row(self, row: int, last: int | None = None) -> str:
        return say("{name}, {span}", name=self.name, span=self.row_name(row, last))

    def location(self, cell: Cell) -> str:
        if self.sheet is not None:
            return say("{name}, cell {cell}", name=self.name, cell=cell_name(cell.row, cell.column))
        if cell.start is None:
            spot = say("cell {column}", column=cell.column + 1)
        else:
            spot = say("character {start}", start=cell.start + 1)
        return say("{location}, {spot}", location=self.location_of_row(cell.row), spot=spot)


def check_size(name: str, **found: int) -> None:
    for noun, count in found.items():
        if count > MOST[noun]:
            raise InputError.saying(
                "{name}: more {noun} than the limit of {most:,}", name=name, noun=noun, most=MOST[noun]
            )


def pieces(cell: Cell, pattern: str) -> list[Cell]:
    """The parts of a cell's text that match the pattern, as cells."""
    return [
        Cell(match[0], cell.row, cell.column, (cell.start or 0) + match.start(), formula=cell.formula)
        for match in re.finditer(pattern, cell.text)
    ]


def text_of(cells: Sequence[Cell]) -> str:
    return " ".join(word for cell in cells for word in cell.text.split())


def edited(text: str, edits: Sequence[Edit]) -> str:
    """A field's text after edits to the cells that were read from it. Spaces around them stay."""
    for old, new in sorted(edits, key=lambda edit: edit[0].start or 0, reverse=True):
        start = (len(text) - len(text.lstrip()) if text.strip() else min(1, len(text))) + (old.start or 0)
        text = text[:start] + new.text + text[start + len(old.text) :]
    return text
