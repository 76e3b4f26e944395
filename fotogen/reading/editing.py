"""A design's changes as edits to the cells of its file, written the way that the file is."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from fotogen.core.documents import OPEN
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.reading.grids import Grid
from fotogen.reading.tables import Cell, Edit, Table, edited
from fotogen.reading.vocabulary import BLANK


def respelt(grid: Grid, old: Cell, letter: str) -> Edit:
    """The cell with another meaning."""
    _check_editable(grid.table, old)
    meaning, cells = grid.vocabulary.meaning, list(chain(*grid.cells))
    if example := next((cell for cell in cells if meaning(cell) == letter), None):
        style = old.style if example.fill == old.fill else example.style
        return old, old._replace(text=example.text, style=style)
    like = next((cell.text for cell in cells if meaning(cell) not in (BLANK, OPEN)), "")
    text = grid.vocabulary.name_of(letter) if len(like) > 1 else letter
    plain = next((cell for cell in (old, *cells) if meaning(cell._replace(text="")) == BLANK), None)
    return old, old._replace(text=_case_of(like)(text), style=plain.style if plain else None)


@dataclass(frozen=True)
class WordRow:
    """An item that is a row of words: a cell each, or all in one text."""

    table: Table
    stored: Sequence[Cell]
    labels: Sequence[Cell]
    words: Sequence[Cell]
    # What each of the words was read as.
    meanings: Sequence[str]

    def replaced(self, words: Sequence[str]) -> list[Edit]:
        return self._edits(self._texts(words, self.stored))

    def removed(self) -> list[Edit]:
        """A remark beside it stays."""
        last = self.words[-1]
        texts = {cell.column: "" for cell in self.stored if cell.column <= last.column}
        return self._edits(texts | {last.column: self._whole(last)[_end(last) :].strip()})

    def copied(self, words: Sequence[str], later: int) -> list[Edit]:
        """The edits that turn a copy of this row into the item so many places after it."""
        last = self.words[-1]
        own = [cell for cell in self.stored if cell.column < last.column]
        own.append(self._cell(last.column)._replace(text=self._whole(last)[: _end(last)]))
        relabelled = [(cell, cell._replace(text=_counted_on(cell.text, later))) for cell in self.labels[-1:]]
        texts = {cell.column: "" for cell in self.stored} | self._texts(words, own, relabelled)
        return [(self._cell(n), self._cell(n)._replace(text=text)) for n, text in texts.items()]

    def _texts(
        self, words: Sequence[str], cells: Sequence[Cell], also: Sequence[Edit] = ()
    ) -> dict[int, str]:
        """The row's cells by column, with other words."""
        first, last, spots = self.words[0], self.words[-1], list(self.words)
        if last.start is not None:
            whole = self._whole(first)
            gap = whole[_end(first) : spots[1].start] if spots[1:] else " "
            spots, words = [first._replace(text=whole[first.start : _end(last)])], [gap.join(words)]
        free = (column for column in self.table.columns if column > last.column)
        spots += [Cell("", last.row, next(free)) for _ in words[len(spots) :]]
        texts = {cell.column: cell.text for cell in cells}
        remarks = [cell for cell in cells if cell.text and cell.column > last.column]
        if remarks and remarks[0].column <= spots[-1].column:
            # They move aside for a longer row.
            texts |= {cell.column: "" for cell in remarks} | {next(free): cell.text for cell in remarks}
        edits = [*also, *((old, old._replace(text=word or "")) for old, word in zip_longest(spots, words))]
        for column in {old.column for old, _ in edits}:
            texts[column] = edited(texts.get(column, ""), [e for e in edits if e[0].column == column])
        return texts

    def _edits(self, texts: Mapping[int, str]) -> list[Edit]:
        changed = [self._cell(column) for column, text in texts.items() if text != self._cell(column).text]
        for cell in changed:
            _check_editable(self.table, cell)
        return [(cell, cell._replace(text=texts[cell.column])) for cell in changed]

    def _cell(self, column: int) -> Cell:
        return next((c for c in self.stored if c.column == column), Cell("", self.stored[0].row, column))

    def _whole(self, piece: Cell) -> str:
        return self._cell(piece.column).text


def spelt_like(rows: Sequence[WordRow], names: Sequence[str]) -> list[str]:
    """Each name as the file has it; a new one in the file's case, or in quotes if it is no plain word."""
    known = {name: cell.text for row in rows for name, cell in zip(row.meanings, row.words, strict=True)}
    case = _case_of(next((text for text in known.values() if text.isalpha()), "a"))
    plain = {name: case(name) for name in names if name.islower() and name.isalpha()}
    return [known.get(name) or plain.get(name) or json.dumps(name, ensure_ascii=False) for name in names]


def rows_below(row: WordRow, count: int) -> range:
    """Where a sheet has room for further rows: right below, or else after everything."""
    wanted = range(row.stored[0].row + 1, row.stored[0].row + 1 + count)
    empty = {cells[0].row for cells in row.table.rows if cells and not any(c.text or c.merged for c in cells)}
    has_room = all(number in empty or number >= row.table.end for number in wanted)
    return wanted if has_room else range(row.table.end, row.table.end + count)


def _end(cell: Cell) -> int:
    return (cell.start or 0) + len(cell.text)


def _counted_on(label: str, steps: int) -> str:
    if re.search("[0-9]", label):
        return re.sub("[0-9]+", lambda number: str(int(number[0]) + steps).zfill(len(number[0])), label)
    letter = chr(ord(label[0]) + steps)
    return letter + label[1:] if letter.isalpha() and not label[1:].isalpha() else label


def _case_of(like: str) -> Callable[[str], str]:
    return str.lower if like.islower() else str.upper if like.isupper() else str.title


def _check_editable(table: Table, cell: Cell) -> None:
    if cell.formula or cell.merged:
        merged = say("is one of the merged cells {merged}", merged=cell.merged)
        raise InputError.saying(
            "{location}: the repair would change it, but it {cause}; lock it",
            location=table.location(cell),
            cause=say("holds a formula") if cell.formula else merged,
        )
