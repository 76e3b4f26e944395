"""What each row of a table is: cells of a grid, column labels, a heading, or nothing."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.reading.settings import Setting, setting_in
from fotogen.reading.tables import Cell, Table, check_size, pieces
from fotogen.reading.vocabulary import WATER, Vocabulary

_NUMBERED = re.compile(r"[^\W\d]*+ ?(\d{1,2})[.:)]?")
_PROSE = re.compile(r"[A-Z][a-z]|[a-z]{2} \w")


class Kind(Enum):
    BLANK = auto()
    EMPTY = auto()  # separators only: a spacer, or a row of water
    LABELS = auto()
    HEADING = auto()
    SETTING = auto()
    CELLS = auto()


@dataclass(frozen=True)
class Line:
    kind: Kind
    cells: Sequence[Cell] = ()
    # Whether the cells were cut from one text, so that their number matters and their columns do not.
    packed: bool = False
    text: str = ""
    setting: Setting | None = None
    # From the first cell that says anything to the last.
    trimmed: Sequence[Cell] = ()

    @property
    def row(self) -> int:
        return self.cells[0].row

    @property
    def is_comment(self) -> bool:
        return self.text.startswith("#")

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell("", self.row, column)


def ordinal(cell: Cell) -> int | None:
    """A label's place in its sequence. Letters and numbers are kept apart."""
    if numbered := _NUMBERED.fullmatch(cell.text):
        return int(numbered[1])
    return ord(cell.text.lower()) + 1000 if re.fullmatch("[A-Za-z]", cell.text) else None


def label_runs(cells: Sequence[Cell]) -> list[range]:
    """The stretches of a row that count A, B, C or 1, 2, 3, if the row holds little else."""
    runs, index, others = [], 0, 0
    while index < len(cells):
        end, first = index + 1, ordinal(cells[index])
        if first in (0, 1, ord("a") + 1000):
            while end < len(cells) and ordinal(cells[end]) == first + end - index:
                end += 1
        if end - index >= 2:
            runs.append(range(index, end))
        elif cells[index].text:
            others += 1
        index = end
    labels = sum(map(len, runs))
    return runs if others <= len(runs) * 2 and labels > 2 * others else []


def classify(table: Table, vocabulary: Vocabulary, keys: Collection[str]) -> list[Line]:
    letters = sum(len(cell.text) for row in table.rows if len(row) < 3 for cell in row)
    check_size(table.name, cells=letters // 2)
    lines, run, grids = [], 0, 0
    for row in table.rows:
        lines.append(line := _first_look(table, row, vocabulary, keys))
        run = run + 1 if line.kind is Kind.CELLS else 0
        # A title may look like one or two rows, but not like three.
        if (grids := grids + (run == 3)) > limits.BOARDS:
            raise InputError(f"{table.name}: more {vocabulary.noun}s than the limit of {limits.BOARDS:,}")
        if run > 3 * limits.GRID_SIDE:
            raise InputError(
                f"{table.place_of_row(line.row)}: more rows in one {vocabulary.noun} than the limit of "
                f"{limits.GRID_SIDE}; expected a blank line between {vocabulary.noun}s"
            )
    style = _Style([line for line in lines if line.kind is Kind.CELLS], vocabulary)
    return [style.second_look(line) if line.kind is Kind.CELLS else line for line in lines]


def _first_look(table: Table, row: Sequence[Cell], vocabulary: Vocabulary, keys: Collection[str]) -> Line:
    """What the row could be, judged by itself."""
    drawn = [cell for cell in row if vocabulary.is_drawn(cell)]
    if not drawn:
        return Line(Kind.EMPTY if row else Kind.BLANK, row)
    if setting := setting_in(table, row, keys):
        return Line(Kind.SETTING, drawn, setting=setting)
    written = [cell for cell in drawn if cell.text]
    text = " ".join(" ".join(cell.text for cell in written).split())
    heading = Line(Kind.HEADING, written or drawn, text=text)
    if heading.is_comment and (len(written) == 1 or text.startswith("# ")) and not label_runs(row):
        return heading

    last = drawn[-1]
    labelled = len(drawn) == 2 and vocabulary.may_label_a_row(drawn[0])
    if (len(drawn) == 1 or labelled) and len(last.text) > 1 and vocabulary.meaning(last) is None:
        cells = [*drawn[:-1], *_unpacked(last, vocabulary)]
        if label_runs(cells):
            return Line(Kind.LABELS, cells, packed=True)
        if _known_share(cells, vocabulary) > (0.4 if len(row) > 2 else 0) and not vocabulary.is_misspelt(
            last
        ):
            return Line(Kind.CELLS, cells, packed=True, text=text, trimmed=cells)
    # "A, B" and nothing else is row A with a blue fish.
    if label_runs(row) and not (len(written) == 2 and vocabulary.meaning(written[1])):
        return Line(Kind.LABELS, row)
    if len(row) == 1 and table.sheet is None:
        return heading
    known = sum(vocabulary.meaning(cell) is not None for cell in written)
    if (
        2 * known >= len(written)
        or vocabulary.may_label_a_row(written[0])
        or all(map(vocabulary.is_misspelt, written))
    ):
        return Line(Kind.CELLS, row, text=text, trimmed=row[drawn[0].column : last.column + 1])
    return heading


def _unpacked(cell: Cell, vocabulary: Vocabulary) -> list[Cell]:
    """A row typed as one text: words or letters with spaces between them, or letters without."""
    words = pieces(cell._replace(text=cell.text.partition(" #")[0]), r"[^\s|]+") or [cell]
    known = sum(vocabulary.meaning(word) is not None for word in words)
    if len(words) > 1 and (2 * known > len(words) or label_runs(words)):
        return words
    label = words[:1] if len(words) > 1 and vocabulary.may_label_a_row(words[0]) else []
    return label + [letter for word in words[len(label) :] for letter in pieces(word, ".")]


def _known_share(cells: Sequence[Cell], vocabulary: Vocabulary) -> float:
    inner = cells[len(cells) > 1 and vocabulary.may_label_a_row(cells[0]) :]
    return sum(vocabulary.meaning(cell) is not None for cell in inner) / len(inner)


class _Style:
    """How most of a table's rows are written. Titles such as "Poppy" or "Big board" are mostly cell letters
    too, but they are not written that way."""

    def __init__(self, rows: Sequence[Line], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        packed = [line for line in rows if line.packed]
        clean = [line for line in packed if _known_share(line.cells, vocabulary) == 1]
        alike = Counter(len(line.cells) for line in clean or packed if clean or not _PROSE.search(line.text))
        self._width, most = alike.most_common(1)[0] if alike else (0, 0)
        celled = sum(len(line.trimmed) > 1 for line in rows if not line.packed)
        self._packed = most > celled and (bool(clean) or most > 2)
        waters = Counter(
            text for line in clean for text in {c.text for c in line.cells if vocabulary.meaning(c) == WATER}
        )
        self._water = max(waters, key=waters.__getitem__, default=WATER)

    def second_look(self, line: Line) -> Line:
        heading = replace(line, kind=Kind.HEADING, cells=line.trimmed, packed=False)
        if line.packed != self._packed:
            return heading
        if not line.packed:
            return line
        # A rule under a title, or between boards.
        if re.fullmatch(r"([-_~])\1{2,}", line.text) and (
            line.text[0] != self._water or len(line.cells) != self._width
        ):
            return Line(Kind.BLANK)
        share, water = (
            _known_share(line.cells, self._vocabulary),
            sum(cell.text == self._water for cell in line.cells),
        )
        prose = _PROSE.search(line.text) is not None and all(len(cell.text) == 1 for cell in line.cells)
        if len(line.cells) == self._width:
            return line if share == 1 or (not prose and (water > 1 or " " not in line.text)) else heading
        return line if water > 1 and share > 0.6 and not prose else heading
