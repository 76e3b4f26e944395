"""A sheet as a workbook stores it, and the table that its author sees."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from fotogen.core.messages import say
from fotogen.core.words import cell_name, column_letters, listed
from fotogen.reading.ledger import quotation
from fotogen.reading.tables import MOST, Cell, Table, check_size

ALL_ROWS, ALL_COLUMNS = range(2**24), range(MOST["columns"])
# More rows or columns than a grid has: formats this long are backdrops, and this far off are out of sight.
_FAR = 24


class Area(NamedTuple):
    rows: range
    columns: range
    style: str | None = None

    @property
    def is_vast(self) -> bool:
        return max(len(self.rows), len(self.columns)) > _FAR

    @property
    def name(self) -> str:
        return f"{cell_name(self.rows[0], self.columns[0])}:{cell_name(self.rows[-1], self.columns[-1])}"


@dataclass
class Tab:
    name: str
    hidden: bool
    fill_of: Callable[[str | None], str | None]
    # The cells that have a value.
    values: list[Cell] = field(default_factory=list)
    # Later ones lie over earlier ones.
    formats: list[Area] = field(default_factory=list)
    merges: list[Area] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    # The ranges that have conditional formatting.
    conditional: list[str] = field(default_factory=list)

    def table(self, file: str) -> Table:
        table = Table(file, [], self.name)
        painted = [area for area in self.formats if self.fill_of(area.style)]
        used_rows = _used([cell.row for cell in self.values], (area.rows for area in painted))
        used_columns = _used([cell.column for cell in self.values], (area.columns for area in painted))
        check_size(table.name, rows=len(used_rows), cells=len(used_rows) * len(used_columns) // 10)
        rows, columns = _near(used_rows), _near(used_columns)
        box = _spanned(rows, used_rows), _spanned(columns, used_columns)
        cells = {}
        for area in self.formats:
            fill, backdrop = self.fill_of(area.style), area.is_vast
            for spot in _spots(area, *(box if backdrop else (rows, columns))):
                if fill or not backdrop or spot in cells:
                    cells[spot] = Cell("", *spot, fill=fill, backdrop=backdrop, style=area.style)
            check_size(table.name, cells=len(cells))
        for value in self.values:
            under = cells.get((value.row, value.column), value)
            cells[value.row, value.column] = value._replace(fill=under.fill, style=under.style)
        unseen = self._take_out_unseen(cells, rows, columns)
        notes = [say("{table}: {note}.", table=table.name, note=note) for note in unseen]
        hidden_rows = {row for span in self.hidden_rows for row in _within(rows, span)}
        hidden_columns = {column for span in self.hidden_columns for column in _within(columns, span)}
        shown = [n for n in range(columns[-1] + 1 if columns else 0) if n not in hidden_columns]
        end = max([row + 1 for row in used_rows[-1:]] + [area.rows.stop for area in self.merges], default=0)
        return Table(file, _rows(cells, rows, hidden_rows, shown), self.name, shown, end, notes)

    def _take_out_unseen(
        self, cells: dict[tuple[int, int], Cell], rows: Sequence[int], columns: Sequence[int]
    ) -> Iterator[str]:
        hidden = [(say("it is hidden"), Area(ALL_ROWS, ALL_COLUMNS))] if self.hidden else []
        for span in self.hidden_rows:
            hidden.append((_is_hidden("row", span, lambda row: str(row + 1)), Area(span, ALL_COLUMNS)))
        for span in self.hidden_columns:
            hidden.append((_is_hidden("column", span, column_letters), Area(ALL_ROWS, span)))
        for reason, area in hidden:
            gone = [cells.pop(spot) for spot in _spots(area, rows, columns) if spot in cells]
            if said := [cell for cell in gone if cell.text or cell.fill]:
                yield say("{reason}; left out {quotation}", reason=reason, quotation=quotation(said))
        for area in self.merges:
            covered, first = [], (area.rows[0], area.columns[0])
            fills = (None, cells[first].fill if first in cells else None)
            for spot in _spots(area, rows, columns):
                cell = cells.get(spot, Cell("", *spot))
                if spot != first:
                    covered += [cell] if cell.text or cell.fill not in fills else []
                    cell = Cell("", *spot)
                if spot in cells or not area.is_vast:
                    cells[spot] = cell._replace(merged=area.name)
            if covered:
                yield say(
                    "the merged cells {area} cover {quotation}, which was left out",
                    area=area.name,
                    quotation=quotation(covered),
                )
        if self.conditional and not self.hidden:
            yield say(
                "the conditional formatting of {ranges} was not evaluated; only text and plain fills count",
                ranges=listed(dict.fromkeys(self.conditional)),
            )


def marks_of_runs(runs: Sequence[frozenset[str]]) -> frozenset[str]:
    shared = frozenset.intersection(*runs)
    return shared | ({"partly struck"} if any("struck" in run - shared for run in runs) else set())


def _is_hidden(noun: str, span: range, name: Callable[[int], str]) -> str:
    first, last = name(span[0]), name(span[-1])
    if first == last:
        return say("{noun} {first} is hidden", noun=noun, first=first)
    return say("{noun}s {first} to {last} are hidden", noun=noun, first=first, last=last)


def _used(written: Iterable[int], painted: Iterable[range]) -> list[int]:
    return sorted({*written, *(index for span in painted if len(span) <= _FAR for index in span)})


def _near(used: Sequence[int]) -> list[int]:
    return sorted({near for index in used for near in range(max(index - _FAR, 0), index + _FAR)})


def _spanned(indices: Sequence[int], used: Sequence[int]) -> Sequence[int]:
    return _within(indices, range(used[0], used[-1] + 1)) if used else ()


def _within(indices: Sequence[int], span: range) -> Sequence[int]:
    return indices[bisect_left(indices, span.start) : bisect_left(indices, span.stop)]


def _spots(area: Area, rows: Sequence[int], columns: Sequence[int]) -> Iterator[tuple[int, int]]:
    return product(_within(rows, area.rows), _within(columns, area.columns))


def _rows(
    cells: dict[tuple[int, int], Cell], rows: Sequence[int], hidden: set[int], columns: Sequence[int]
) -> list[list[Cell]]:
    """Each up to its last cell. A long run of empty rows becomes a blank line."""
    ends: dict[int, int] = defaultdict(int)
    for row, column in cells:
        ends[row] = max(ends[row], column)
    found: list[list[Cell]] = []
    previous = -1
    for row in _within(rows, range(max(ends, default=-1) + 1)):
        found += [[]] if row > previous + 1 else []
        if row not in hidden:
            shown = _within(columns, range(ends[row] + 1)) or columns[:1]
            found.append([cells.get((row, column)) or Cell("", row, column) for column in shown])
        previous = row
    return found
