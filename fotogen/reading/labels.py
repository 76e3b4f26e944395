"""The labels of a grid's rows and columns: 1, 2, 3, or A, B, C, or names."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_letters

from fotogen.core.errors import InputError
from fotogen.reading.tables import Cell, Table
from fotogen.reading.vocabulary import Vocabulary

_NUMBERED = re.compile(r"[^\W\d]*+ ?(\d{1,2})[.:)]?")
_A = 1000


def ordinal(cell: Cell) -> int | None:
    """A label's place in its sequence. Letters and numbers are kept apart."""
    if len(cell.text) == 1 and cell.text in ascii_letters:
        return _A + ord(cell.text.lower()) - ord("a")
    return int(numbered[1]) if (numbered := _NUMBERED.fullmatch(cell.text)) else None


def _step(label: Cell, following: Cell, may_skip: bool = True) -> int | None:
    """From one label to the next. Those of hidden rows or columns between them are skipped."""
    first, second = ordinal(label), ordinal(following)
    if first is None or second is None:
        return None
    distance = following.row - label.row + following.column - label.column
    return 1 if may_skip and 0 < distance == second - first else second - first


def counts_on(label: Cell, other: Cell) -> bool:
    """Whether two row labels are as far apart as their rows, or are both names."""
    first, second = ordinal(label), ordinal(other)
    if first is None or second is None:
        return first is second
    return abs(first - second) == abs(label.row - other.row)


def label_runs(cells: Sequence[Cell], shortest: int = 2) -> list[range]:
    """The stretches of a row that count from the start, if the row holds little else."""
    runs, start = [], 0
    while start < len(cells):
        end = start + 1
        if ordinal(cells[start]) in (0, 1, _A):
            while end < len(cells) and _step(cells[end - 1], cells[end]) == 1:
                end += 1
            runs += [range(start, end)] if end - start >= shortest else []
        start = end
    labels = sum(map(len, runs))
    others = sum(bool(cell.text) for cell in cells) - labels
    return runs if others <= 2 * len(runs) and labels > 2 * others else []


def is_label(cell: Cell, vocabulary: Vocabulary) -> bool:
    return vocabulary.may_label_a_row(cell) and vocabulary.meaning(cell) is None


def are_column_labels(cells: Sequence[Cell], vocabulary: Vocabulary) -> bool:
    """Where the letters are cell letters too, nothing else may stand among them."""
    if not (runs := label_runs(cells)):
        return False
    first, *others = (cell for cell in cells if cell.text)
    # "A, B" at the left edge is row A with one cell drawn.
    is_row = is_label(first, vocabulary) and first.column == 0 and first.start is None
    return (sum(map(len, runs)) > len(others) and not is_row) or not all(map(vocabulary.meaning, others))


def are_row_labels(cells: Sequence[Cell], table: Table, vocabulary: Vocabulary) -> bool:
    """Whether a grid's first column names or counts its rows, up or down."""
    unknown = [vocabulary.meaning(cell) is None for cell in cells]
    if all(unknown) and all(len(cell.text) > 1 for cell in cells):
        return True
    if None in map(ordinal, cells) or not any(unknown):
        return False
    steps = [_step(*pair, may_skip=table.sheet is not None) for pair in pairwise(cells)]
    counts = set(steps) in (set(), {1}, {-1})
    if not counts and all(cell.text.isdigit() for cell in cells):
        odd = next(cell for cell, step in zip(cells[1:], steps, strict=True) if step != 1)
        raise InputError.saying(
            "{location}: expected the row labels to count on by one, found {text}",
            location=table.location(odd),
            text=odd.text,
        )
    return counts
