"""A table's lines in their context: a line such as "POPPY" or "blue" is a row if rows near it look so."""

import difflib
from bisect import bisect
from collections.abc import Collection
from itertools import pairwise

from fotogen.reading.labels import counts_on
from fotogen.reading.lines import CAPITALISED, Kind, Line, line_of
from fotogen.reading.tables import Cell, Table, check_size
from fotogen.reading.vocabulary import BLANK, Vocabulary


class Page:
    def __init__(self, table: Table, vocabulary: Vocabulary, setting_rows: Collection[int]) -> None:
        self._vocabulary = vocabulary
        check_size(table.name, cells=sum(len(c.text) for row in table.rows if len(row) < 3 for c in row) // 2)
        self.lines = [
            Line(Kind.SETTING, row) if row and row[0].row in setting_rows else line_of(row, vocabulary)
            for row in table.rows
        ]
        rows = self._rows = [line for line in self.lines if line.kind is Kind.ROW]
        self._has_sure_rows = bool(rows)
        cells = [cell for line in rows for cell in line.cells[line.drawn[0] : line.drawn[-1] + 1]]
        blanks = [vocabulary.is_drawn(cell) for cell in cells if vocabulary.meaning(cell) == BLANK]
        has_columns = any(row[1:] for row in table.rows) and not any(line.packed for line in rows)
        self.blanks_are_empty = has_columns and 2 * sum(blanks) <= len(blanks)
        self._is_padded = table.sheet is None and any(not line.cells[-1].text for line in rows)
        self._spellings = {cell.text for cell in cells if vocabulary.meaning(cell)}
        self._in_words = any(text[1:] for text in self._spellings)
        self._left = min((line.cells[line.drawn[0]].column for line in rows), default=0)
        for line, following in pairwise([*self.lines, Line(Kind.GAP)]):
            if _labels_one_column(line, following):
                line.kind = Kind.LABELS
            elif line.clean and line.kind in (Kind.HEADING, Kind.COMMENT) and self._fits(line, following):
                line.kind = Kind.ROW
                # Later lines may take after this one.
                rows.insert(bisect(rows, line.row, key=lambda row: row.row), line)

    def _fits(self, line: Line, following: Line) -> bool:
        if line.kind is Kind.COMMENT and line.text[0] not in self._spellings:
            return False
        if not self._has_sure_rows:
            return not (line.packed and CAPITALISED.search(line.text))
        after = bisect(self._rows, line.row, key=lambda row: row.row)
        near = self._rows[max(after - 1, 0) : after + 1]
        if line.packed:
            return any(row.packed and len(row.cells) == len(line.cells) for row in near)
        text, may_label = line.written[0], self._vocabulary.may_label_a_row
        if line.labelled or any(row.labelled for row in near):
            labels = [cell for row in near for cell in row.written[:1] if may_label(cell) and not row.packed]
            return may_label(text) and any(counts_on(text, label) for label in labels)
        stands_apart = following.kind is Kind.LABELS or (following.kind is Kind.GAP and not after)
        if stands_apart or line.drawn[1:] or (self._is_padded and len(line.cells) == 1):
            return False
        if not self.blanks_are_empty:
            return any(len(row.drawn) == 1 for row in near)
        is_indented = text.column > self._left and bool(near[0].written)
        return len(text.text) == 1 or is_indented or self._in_words

    def could_be_a_row(self, heading: Line, row: Line) -> bool:
        """Whether a heading that touches a grid might be one of its rows, with mistakes."""
        text, words = heading.text, heading.text.split()
        if text.startswith("# ") or (heading.kind is Kind.COMMENT and heading.packed):
            return False
        if row.labelled:
            return bool(words[1:]) and words[0].isdigit()
        if row.packed:
            letters = "".join(words)[: len(row.cells)]
            start = [self._vocabulary.meaning(Cell(letter, 0, 0)) for letter in letters]
            if len(start) == len(row.cells) and BLANK in start and None not in start:
                return True
            is_as_long = len(words if words[1:] else text) == len(row.cells)
            return (is_as_long or (heading.clean and not heading.labelled)) and not CAPITALISED.match(text)
        if len(words) > len(heading.written) or (text[1:] and not row.written and not heading.clean):
            return False
        is_misspelt = difflib.get_close_matches(words[0][:40].lower(), self._vocabulary.words, cutoff=0.75)
        may_be_short = self.blanks_are_empty or self._in_words or not text[1:]
        return bool(is_misspelt and may_be_short) or heading.written[-1].column > self._left


def _labels_one_column(line: Line, following: Line) -> bool:
    is_first = following.kind is Kind.ROW and following.labelled and following.cells[0].text not in "2B"
    return is_first and len(following.cells) == 2 and len(line.drawn) == 1 and line.text in ("A", "1")
