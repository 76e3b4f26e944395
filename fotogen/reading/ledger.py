"""Every cell is accounted for: whatever a design does not claim is quoted in a note."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from fotogen.core.messages import say
from fotogen.core.words import cell_name, listed, quoted
from fotogen.reading.tables import Cell, Table

_SEPARATORS = " \t\u00a0,;:|"
# Only a whole sheet of something else holds more; its note gives the number of the rest.
_MOST_QUOTES = 200


class Ledger:
    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = tables
        self._claims: dict[tuple[Table, int, int], list[Cell]] = defaultdict(list)

    def claim(self, table: Table, cells: Iterable[Cell]) -> None:
        """These cells, or pieces of cells, went into the design."""
        for cell in cells:
            self._claims[table, cell.row, cell.column].append(cell)

    def notes(self) -> Iterator[str]:
        """One for each run of rows in which something is unclaimed."""
        for table in self._tables:
            yield from table.notes
            rests = ([rest for cell in row for rest in self._unclaimed(table, cell)] for row in table.rows)
            for _, rows in groupby(rests, bool):
                if cells := [cell for row in rows for cell in row]:
                    location = table.location_of_row(cells[0].row, cells[-1].row)
                    left_out = quotation(cells)
                    yield say("{location}: left out {quotation}.", location=location, quotation=left_out)

    def _unclaimed(self, table: Table, cell: Cell) -> list[Cell]:
        claims = self._claims.get((table, cell.row, cell.column))
        if not claims:
            return [cell] if cell.text or cell.fill else []
        if claims[0].start is None:
            return []
        spans = sorted((claim.start or 0, (claim.start or 0) + len(claim.text)) for claim in claims)
        gaps = zip([0, *(end for _, end in spans)], [*(start for start, _ in spans), None], strict=True)
        rests = (cell.text[start:end].strip(_SEPARATORS) for start, end in gaps)
        return [cell._replace(text=rest) for rest in rests if rest]


def quotation(cells: Sequence[Cell]) -> str:
    """Each text once, and each fill of a cell without text."""
    quotes = list(dict.fromkeys(quoted(cell.text, most=500) for cell in cells if cell.text))
    painted = defaultdict(list)
    for cell in cells:
        if not cell.text:
            painted[cell.fill].append(cell_name(cell.row, cell.column))
    for fill, names in painted.items():
        quotes.append(say("the fill {fill} of {names}", fill=fill, names=listed(names, most=4)))
    return listed(quotes, most=_MOST_QUOTES)
