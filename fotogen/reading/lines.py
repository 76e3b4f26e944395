"""What each row of a table is: cells of a grid, column labels, a heading, or nothing."""

import difflib
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from fotogen.reading.settings import Setting, setting_in
from fotogen.reading.tables import Cell, Table, check_size, pieces

WATER = "."
_WATER_WORDS = (".", "-", "0", "water", "_", "~", "·", "–", "—")
_NUMBERED = re.compile(r"[^\W\d]*+ ?(\d{1,2})[.:)]?")


@dataclass(frozen=True)
class Vocabulary:
    """What a game's grid cells may say."""

    noun: str
    # Lower-case words and letters, and the letter that each stands for. The first for a letter is its name.
    words: Mapping[str, str]
    legend: str
    # The letter for a workbook cell that is only filled, or None if the colour means nothing.
    by_fill: Callable[[str], str | None]
    row_names: Collection[str] = ()

    @cached_property
    def spellings(self) -> dict[str, str]:
        return dict(self.words) | dict.fromkeys(_WATER_WORDS, WATER)

    def meaning(self, cell: Cell) -> str | None:
        if cell.text:
            return self.spellings.get(cell.text.lower())
        return self.by_fill(cell.fill) if cell.fill else WATER

    def is_drawn(self, cell: Cell) -> bool:
        """Whether the cell says anything. A white or meaningless fill is only decoration."""
        return bool(cell.text) or (cell.fill not in (None, "#ffffff") and self.meaning(cell) is not None)

    def may_label_a_row(self, cell: Cell) -> bool:
        text = cell.text.lower()
        return text in self.row_names or re.fullmatch(r"(row ?)?\d{1,2}[.:)]?|[a-t]", text) is not None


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

    @property
    def row(self) -> int:
        return self.cells[0].row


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
    check_size(
        table.name, cells=sum(len(cell.text) for row in table.rows if len(row) < 3 for cell in row) // 2
    )
    lines = [_line(table, row, vocabulary, keys) for row in table.rows]
    widths = Counter(
        len(line.cells)
        for line in lines
        if line.packed and line.kind is Kind.CELLS and _is_clean(line, vocabulary)
    )
    usual = widths.most_common(1)[0][0] if widths else None
    return [_second_look(line, vocabulary, usual) if line.packed else line for line in lines]


def _line(table: Table, row: Sequence[Cell], vocabulary: Vocabulary, keys: Collection[str]) -> Line:
    drawn = [cell for cell in row if vocabulary.is_drawn(cell)]
    if not drawn:
        return Line(Kind.EMPTY if row else Kind.BLANK, row)
    if setting := setting_in(table, row, keys):
        return Line(Kind.SETTING, drawn, setting=setting)
    written = [cell for cell in drawn if cell.text]
    heading = Line(Kind.HEADING, drawn, text=" ".join(" ".join(cell.text for cell in written).split()))
    if heading.text.startswith("#") and not label_runs(row):
        return heading
    last = drawn[-1]
    labelled = len(drawn) == 2 and vocabulary.may_label_a_row(drawn[0])
    if (len(drawn) == 1 or labelled) and len(last.text) > 1 and vocabulary.meaning(last) is None:
        cells = [*drawn[:-1], *_unpacked(last, vocabulary)]
        if label_runs(cells):
            return Line(Kind.LABELS, cells, packed=True)
        if len(cells) > 1 and _known_share(cells, vocabulary) > 0.4 and not _is_misspelt(last, vocabulary):
            return Line(Kind.CELLS, cells, packed=True, text=heading.text)
    # "A, B" and nothing else is row A with a blue fish.
    if label_runs(row) and not (len(written) == 2 and vocabulary.meaning(written[1])):
        return Line(Kind.LABELS, row)
    if len(row) == 1 and table.sheet is None:
        return heading
    known = sum(vocabulary.meaning(cell) is not None for cell in written)
    is_row = (
        2 * known >= len(written)
        or vocabulary.may_label_a_row(written[0])
        or all(_is_misspelt(cell, vocabulary) for cell in written)
    )
    return Line(Kind.CELLS, row, text=heading.text) if is_row else heading


def _unpacked(cell: Cell, vocabulary: Vocabulary) -> list[Cell]:
    """A row typed as one text: words or letters with spaces between them, or letters without."""
    words = pieces(cell, r"[^\s|]+")
    known = sum(vocabulary.meaning(word) is not None for word in words)
    if len(words) > 1 and (2 * known > len(words) or label_runs(words)):
        return words
    label = words[:1] if len(words) > 1 and vocabulary.may_label_a_row(words[0]) else []
    return label + [letter for word in words[len(label) :] for letter in pieces(word, ".")]


def _known_share(cells: Sequence[Cell], vocabulary: Vocabulary) -> float:
    inner = cells[vocabulary.may_label_a_row(cells[0]) :]
    return sum(vocabulary.meaning(cell) is not None for cell in inner) / len(inner)


def _is_clean(line: Line, vocabulary: Vocabulary) -> bool:
    return _known_share(line.cells, vocabulary) == 1


def _is_misspelt(cell: Cell, vocabulary: Vocabulary) -> bool:
    words = [word for word in vocabulary.spellings if len(word) > 2]
    return cell.text.isalpha() and bool(difflib.get_close_matches(cell.text[:20].lower(), words, cutoff=0.66))


def _second_look(line: Line, vocabulary: Vocabulary, usual: int | None) -> Line:
    """Titles such as "Poppy" or "Big board" are mostly cell letters, but are not as long as the rows."""
    if line.kind is not Kind.CELLS:
        return line
    off_by = abs(len(line.cells) - usual) if usual else 0
    watery = sum(vocabulary.meaning(cell) == WATER for cell in line.cells)
    like_prose = re.search(r"[A-Z][a-z]|[a-z]{2} \w", line.text) is not None and all(
        len(c.text) == 1 for c in line.cells
    )
    if _is_clean(line, vocabulary):
        is_row = off_by == 0 or watery > 0 or not like_prose
    else:
        is_row = (watery > 1 and not like_prose) or (off_by == 0 and (watery > 1 or not like_prose))
    # A line of dashes under a title, or between boards.
    if re.fullmatch(r"-{3,}|_{3,}|~{3,}", line.text) and off_by:
        return Line(Kind.BLANK)
    return line if is_row else replace(line, kind=Kind.HEADING, packed=False)
