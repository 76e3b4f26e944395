"""One row of a typed deck: its labels, its words, and what it looks like."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from fotogen.core.documents import OPEN
from fotogen.reading.tables import Cell, Table, pieces, text_of

NAME = re.compile(r"[^\W\d_][^\d?!:=()]+")
FORMULA_STARTS = ("=", "+", "-", "@", "'")
_LABEL = re.compile(r"(?:photo|card|animal|pile)s?|(?:photo|card|animal|pile)? ?#?[0-9]{1,4}[.:)]?", re.I)
_LIST_MARK = r"^(?i:(?:photo |card )?#?[0-9]+[.:)]|[a-z]\)|[-*•])(?= )"
_PUNCTUATION = re.compile(r"[-–—*•>→+&/|]+")
_COPIES = r"(?P<copies>[-+]?[0-9]{1,9}(?:[.,][0-9]+)?)(?: ?[x×])?"
_COUNTS = (
    re.compile(rf"(?P<name>.+?) (?:[x×] ?)?{_COPIES}", re.I),
    re.compile(rf"{_COPIES} (?P<name>.+)", re.I),
)
# Words of titles and column headings, which no animal is called.
_HEADING_WORD = re.compile(
    r"\b(photo|card|animal|pile|deck|safari|species|count|copies|number|name|total|sum|first|left|and)s?\b",
    re.I,
)


@dataclass
class TypedRow:
    table: Table
    stored: Sequence[Cell]
    # A row that is typed as one text is cut into words.
    cells: list[Cell]
    # Without the labels that lead it.
    body: list[Cell]
    # The dashes, arrows and bullets of a list.
    punctuation: list[Cell]

    @classmethod
    def of(cls, table: Table, stored: Sequence[Cell]) -> "TypedRow":
        cells = [cell for cell in stored if cell.text]
        if len(cells) == 1:
            cells = pieces(cells[0], r"[^\s,;:=]+")
        elif cells and re.match(_LIST_MARK, cells[0].text):
            cells[:1] = pieces(cells[0], rf"{_LIST_MARK}|\S.*")
        cells = list(takewhile(lambda cell: cell.text != "#" and not cell.text.startswith("# "), cells))
        marks = {cell for cell in cells if cell.start is not None and _PUNCTUATION.fullmatch(cell.text)}
        cells = [cell for cell in cells if cell not in marks]
        body = list(dropwhile(lambda cell: _LABEL.fullmatch(cell.text), cells))
        return cls(table, stored, cells, body, list(marks))

    @property
    def location(self) -> str:
        return self.table.location_of_row(self.cells[0].row)

    @property
    def is_cut(self) -> bool:
        return self.cells[-1].start is not None

    @property
    def is_labelled(self) -> bool:
        return len(self.body) < len(self.cells)

    @property
    def has_gaps(self) -> bool:
        return self.cells[-1].column - self.cells[0].column >= len(self.cells)

    @property
    def may_be_a_photo(self) -> bool:
        return len(self.body) > 1 and not _HEADING_WORD.search(text_of(self.body))

    @property
    def is_list_of_names(self) -> bool:
        names = (cell.text == OPEN or NAME.fullmatch(cell.text) for cell in self.body)
        return self.may_be_a_photo and all(names)

    @property
    def style(self) -> tuple[bool, bool, set[bool]]:
        """What the rows of one list share, and their title seldom does."""
        cases = {cell.text.islower() for cell in self.body if NAME.fullmatch(cell.text)}
        return self.is_cut, self.is_labelled, cases

    def count(self, species: Collection[str]) -> tuple[str, float] | None:
        """The name and number of "lion, 4", "4 lions" or "4x lion". The species are in lower case."""
        for match in filter(None, (pattern.fullmatch(text_of(self.cells)) for pattern in _COUNTS)):
            name, copies = plain(match["name"]), float(match["copies"].replace(",", "."))
            for singular in (name, name.removesuffix("s"), name.removesuffix("es")):
                if singular.lower() in species:
                    return singular, copies
            if len(self.cells) == 2 and NAME.fullmatch(name) and not _HEADING_WORD.search(name):
                return name, copies
        return None


def plain(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking a name for a formula."""
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_STARTS) else text
