"""What a row of a table is, judged by itself: a row of a grid, column labels, a heading, or nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from fotogen.core.documents import OPEN
from fotogen.reading.labels import are_column_labels, is_label
from fotogen.reading.tables import Cell, pieces, text_of
from fotogen.reading.vocabulary import BLANK, Vocabulary

CAPITALISED = re.compile(r"[A-Z][a-z]")
_RULE = re.compile(r"([-_~=])\1{2,}")


class Kind(Enum):
    GAP = auto()
    EMPTY = auto()  # separators only: a spacer, or a row of blanks
    SETTING = auto()
    LABELS = auto()
    COMMENT = auto()  # or a rule of dashes
    HEADING = auto()
    ROW = auto()


@dataclass
class Line:
    kind: Kind
    # By position. A row that was typed as one text is "packed": its letters or words are its cells.
    cells: Sequence[Cell] = ()
    packed: bool = False
    # The file's cells with text, uncut.
    written: Sequence[Cell] = ()
    # The positions of the cells that say anything.
    drawn: Sequence[int] = ()
    labelled: bool = False
    # Whether the game knows every cell but the label. Such a line may yet turn out to be a row.
    clean: bool = False

    @property
    def row(self) -> int:
        return self.cells[0].row

    @property
    def text(self) -> str:
        return text_of(self.written)


def line_of(row: Sequence[Cell], vocabulary: Vocabulary) -> Line:
    """It is called a row only if it cannot be a title."""
    drawn = [position for position, cell in enumerate(row) if vocabulary.is_drawn(cell)]
    if not drawn:
        return Line(Kind.EMPTY if row else Kind.GAP, row)
    line = Line(Kind.HEADING, row, written=[cell for cell in row if cell.text], drawn=drawn)
    if are_column_labels(row, vocabulary):
        line.kind = Kind.LABELS
    elif line.text.startswith("# ") or (line.text.startswith("#") and len(drawn) == 1):
        line.kind = Kind.COMMENT
    elif not _unpack(line, vocabulary):
        _judge_cells(line, vocabulary)
    return line


def _judge_cells(line: Line, vocabulary: Vocabulary) -> None:
    """A row has a label, or is mostly known."""
    meaning, drawn = vocabulary.meaning, [line.cells[position] for position in line.drawn]
    unknown = sum(meaning(cell) is None for cell in line.written)
    line.labelled = is_label(drawn[0], vocabulary)
    line.clean = unknown == line.labelled
    word = line.written[0] if len(line.written) == 1 and line.text[1:] and not line.labelled else None
    if word and (unknown or meaning(word._replace(text="")) != BLANK):
        # A title's fill often runs on beside it.
        drawn = [cell for cell in drawn if cell.text or cell.fill != word.fill]
    meanings, lengths = {*map(meaning, drawn)}, sorted(len(cell.text) for cell in drawn)
    is_one_text = len(drawn) == 1 and lengths != [0] and meanings != {BLANK}
    # A key to the colours says one thing twice: a letter or a fill, and its name.
    is_key = len(drawn) == 2 and len(meanings) == 1 and lengths[0] <= 1 < lengths[1]
    is_known = 2 * unknown <= len(line.written) or 2 * unknown < len(drawn)
    if (line.labelled or is_known) and not (is_one_text or (is_key and not unknown)):
        line.kind = Kind.ROW


def _unpack(line: Line, vocabulary: Vocabulary) -> bool:
    """Cut up a row that is typed as one text, perhaps after a label, if that is what it seems to be."""
    *before, text = (line.cells[position] for position in line.drawn)
    meaning, may_label = vocabulary.meaning, vocabulary.may_label_a_row
    if before[1:] or not all(map(may_label, before)) or meaning(text):
        return False
    words = [*before, *pieces(text._replace(text=text.text.partition(" #")[0]), r"[^\s|]+")]
    label, words = (words[:1], words[1:]) if words[1:] and may_label(words[0]) else ([], words)
    is_spaced = 2 * sum(meaning(word) is not None for word in words) > len(words)
    body = words if is_spaced else [letter for word in words for letter in pieces(word, ".")]
    cells, meanings = label + body, [meaning(cell) for cell in body]
    # Some people repeat the label at the end.
    unknown = meanings.count(None) - bool(label and not meanings[-1] and body[-1].text == label[0].text)
    is_prose = not is_spaced and (CAPITALISED.search(text.text) or (unknown and words[1:]))
    is_spelt_out = is_spaced and (all(len(word.text) == 1 for word in words) or (words[2:] and not unknown))
    if labels := [each for each in (label + words, cells) if are_column_labels(each, vocabulary)]:
        line.kind, cells = Kind.LABELS, labels[0]
    elif _RULE.fullmatch(text.text):
        line.kind = Kind.COMMENT
    elif is_spelt_out or (meanings.count(BLANK) + meanings.count(OPEN) > unknown and not is_prose):
        line.kind = Kind.ROW
    elif unknown or not body:
        return False
    line.cells, line.drawn, line.packed = cells, range(len(cells)), True
    line.labelled, line.clean = is_label(cells[0], vocabulary), not unknown
    return True
