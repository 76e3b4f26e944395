"""What each row of a table is: a row of a grid, column labels, a setting, a heading, or nothing.

A line that can only be a row is one. A clean line that could also be a title, such as "POPPY" or "blue",
is a row if it is written like the rows nearest to it. All other text is a heading.
"""

import difflib
import re
from bisect import bisect
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from fotogen.reading.labels import counts_on, label_runs
from fotogen.reading.tables import Cell, Table, check_size, pieces, text_of
from fotogen.reading.vocabulary import BLANK, Vocabulary

_CAPITALISED = re.compile(r"[A-Z][a-z]")
_RULE = re.compile(r"([-_~=])\1{2,}")


class Kind(Enum):
    GAP = auto()
    EMPTY = auto()  # separators only: a spacer, or a row of blanks
    SETTING = auto()
    LABELS = auto()
    COMMENT = auto()
    HEADING = auto()
    ROW = auto()


@dataclass
class Line:
    kind: Kind
    # By position. A row that was typed as one text is "packed": its letters or words are its cells.
    cells: Sequence[Cell] = ()
    packed: bool = False
    # The file's cells with text, uncut.
    written: list[Cell] = field(default_factory=list)
    # The positions of the cells that say anything.
    drawn: Sequence[int] = ()
    labelled: bool = False
    # Whether the game knows every cell but the label.
    clean: bool = False

    @property
    def row(self) -> int:
        return self.cells[0].row

    @property
    def text(self) -> str:
        return text_of(self.written)


class Lines:
    def __init__(self, table: Table, vocabulary: Vocabulary, setting_rows: Collection[int]) -> None:
        self._vocabulary = vocabulary
        check_size(table.name, cells=sum(len(c.text) for row in table.rows if len(row) < 3 for c in row) // 2)
        self.all = [
            Line(Kind.SETTING, row) if row and row[0].row in setting_rows else self._by_itself(row)
            for row in table.rows
        ]
        self._sure = [line for line in self.all if line.kind is Kind.ROW]
        cells = [cell for line in self._sure for cell in line.cells[line.drawn[0] : line.drawn[-1] + 1]]
        blanks = [cell for cell in cells if vocabulary.meaning(cell) == BLANK]
        self.blanks_are_empty = (
            2 * sum(map(vocabulary.is_drawn, blanks)) <= len(blanks)
            and not any(line.packed for line in self._sure)
            and any(len(row) > 1 for row in table.rows)
        )
        self._is_padded = table.sheet is None and any(not line.cells[-1].text for line in self._sure)
        self._spellings = {cell.text for cell in cells if vocabulary.meaning(cell)}
        self._left = min((line.cells[line.drawn[0]].column for line in self._sure), default=0)
        for line, following in pairwise([*self.all, Line(Kind.GAP)]):
            if _labels_one_column(line, following):
                line.kind = Kind.LABELS
            elif line.clean and line.kind in (Kind.HEADING, Kind.COMMENT) and self._fits(line, following):
                line.kind = Kind.ROW

    def could_be_a_row(self, heading: Line, row: Line) -> bool:
        """Whether a heading that touches a grid might be one of its rows, with mistakes."""
        text, words = heading.text, heading.text.split()
        if text.startswith("# ") or _RULE.fullmatch(text):
            return False
        if row.labelled:
            return bool(words[1:]) and words[0].isdigit()
        if row.packed:
            is_as_long = len(words if words[1:] else text) == len(row.cells)
            return (is_as_long or (heading.clean and not heading.labelled)) and not _CAPITALISED.match(text)
        if len(words) > len(heading.written) or (text[1:] and not row.written and not heading.clean):
            return False
        is_misspelt = difflib.get_close_matches(words[0][:40].lower(), self._vocabulary.words, cutoff=0.75)
        return bool(is_misspelt) or heading.written[-1].column > self._left

    def _by_itself(self, row: Sequence[Cell]) -> Line:
        drawn = [position for position, cell in enumerate(row) if self._vocabulary.is_drawn(cell)]
        if not drawn:
            return Line(Kind.EMPTY if row else Kind.GAP, row)
        line = Line(Kind.HEADING, row, written=[cell for cell in row if cell.text], drawn=drawn)
        if self._are_column_labels(row):
            line.kind = Kind.LABELS
        elif line.text.startswith("# ") or (line.text.startswith("#") and len(line.written) == 1):
            line.kind = Kind.COMMENT
        elif not self._unpack(line):
            self._judge_cells(line)
        return line

    def _judge_cells(self, line: Line) -> None:
        """A row has a label, or is mostly known. One text alone may always be a title."""
        meaning, drawn = self._vocabulary.meaning, [line.cells[position] for position in line.drawn]
        unknown = sum(meaning(cell) is None for cell in line.written)
        line.labelled = self._is_label(drawn[0])
        if len(line.written) == 1 and line.text[1:] and not line.labelled:
            # A title's fill often runs on beside it.
            title = line.written[0]
            if unknown or meaning(title._replace(text="")) != BLANK:
                drawn = [cell for cell in drawn if cell.text or cell.fill != title.fill]
        is_lone = drawn == line.written[:1] and meaning(drawn[0]) != BLANK
        # A key to the colours says one thing in two ways: "R, red".
        is_key = len(drawn) == 2 and len({*map(meaning, drawn)}) == 1 < len({len(c.text) for c in drawn})
        is_key = is_key and any(cell.text[1:] for cell in drawn) and not unknown
        line.clean = unknown == line.labelled and not is_key
        is_known = 2 * unknown <= len(line.written) or 2 * unknown < len(drawn)
        if (line.labelled or is_known) and not (is_lone or is_key):
            line.kind = Kind.ROW

    def _unpack(self, line: Line) -> bool:
        """Cut up a row that is typed as one text, perhaps after a label, if that is what it seems to be."""
        *before, text = (line.cells[position] for position in line.drawn)
        meaning, may_label = self._vocabulary.meaning, self._vocabulary.may_label_a_row
        if before[1:] or not all(map(may_label, before)) or meaning(text):
            return False
        words = [*before, *pieces(text._replace(text=text.text.partition(" #")[0]), r"[^\s|]+")]
        label = words[:1] if words[1:] and may_label(words[0]) else []
        words = words[len(label) :]
        is_spaced = 2 * sum(meaning(word) is not None for word in words) > len(words)
        body = words if is_spaced else [letter for word in words for letter in pieces(word, ".")]
        cells, meanings = label + body, [meaning(cell) for cell in body]
        # Some people repeat the label at the end.
        unknown = meanings.count(None) - bool(label and not meanings[-1] and body[-1].text == label[0].text)
        is_prose = _CAPITALISED.search(text.text) or (unknown and words[1:])
        is_spelt_out = is_spaced and (all(len(w.text) == 1 for w in words) or (words[2:] and not unknown))
        if column_labels := next(filter(self._are_column_labels, (label + words, cells)), None):
            line.kind, cells = Kind.LABELS, column_labels
        elif _RULE.fullmatch(text.text):
            line.kind = Kind.COMMENT
        elif is_spelt_out or (meanings.count(BLANK) > unknown and (is_spaced or not is_prose)):
            line.kind = Kind.ROW
        elif unknown or not body:
            return False
        line.cells, line.drawn, line.packed = cells, range(len(cells)), True
        line.labelled, line.clean = self._is_label(cells[0]), not unknown
        return True

    def _fits(self, line: Line, following: Line) -> bool:
        if line.kind is Kind.COMMENT and line.text[0] not in self._spellings:
            return False
        if not self._sure:
            return not (line.packed and _CAPITALISED.search(line.text))
        after = bisect(self._sure, line.row, key=lambda row: row.row)
        near = self._sure[max(after - 1, 0) : after + 1]
        if line.packed:
            return any(row.packed and len(row.cells) == len(line.cells) for row in near)
        stands_apart = following.kind is Kind.LABELS or (
            following.kind is Kind.GAP and line.row < near[0].row
        )
        if stands_apart or (self._is_padded and len(line.cells) == 1):
            return False
        text, may_label = line.written[0], self._vocabulary.may_label_a_row
        if line.labelled or any(row.labelled for row in near):
            labels = [cell for row in near for cell in row.written[:1] if may_label(cell) and not row.packed]
            return may_label(text) and any(counts_on(text, label) for label in labels)
        if not self.blanks_are_empty:
            return any(len(row.drawn) == 1 for row in near)
        is_indented = text.column > self._left and bool(near[0].written)
        return len(text.text) == 1 or is_indented or any(word[1:] for word in self._spellings)

    def _are_column_labels(self, cells: Sequence[Cell]) -> bool:
        """Where the letters are cell letters too, nothing else may stand among them."""
        if not (runs := label_runs(cells)):
            return False
        first, *others = (cell for cell in cells if cell.text)
        # "A, B" at the left edge is row A with one cell drawn.
        is_row = self._is_label(first) and first.column == 0 and first.start is None
        are_alone = sum(map(len, runs)) > len(others) and not is_row
        return are_alone or not all(map(self._vocabulary.meaning, others))

    def _is_label(self, cell: Cell) -> bool:
        return self._vocabulary.may_label_a_row(cell) and self._vocabulary.meaning(cell) is None


def _labels_one_column(line: Line, following: Line) -> bool:
    is_first = following.labelled and len(following.cells) == 2 and following.cells[0].text not in ("2", "B")
    return is_first and len(line.drawn) == 1 and line.text in ("A", "1")
