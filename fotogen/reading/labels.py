"""The labels of a grid's rows and columns: 1, 2, 3, or A, B, C, or names."""

import re
from collections.abc import Sequence
from itertools import pairwise

from fotogen.core.errors import InputError
from fotogen.reading.tables import Cell, Table
from fotogen.reading.vocabulary import Vocabulary

_NUMBERED = re.compile(r"[^\W\d]*+ ?(\d{1,2})[.:)]?")
_A = 1000


def ordinal(cell: Cell) -> int | None:
    """A label's place in its sequence. Letters and numbers are kept apart."""
    if numbered := _NUMBERED.fullmatch(cell.text):
        return int(numbered[1])
    return _A + ord(cell.text.lower()) - ord("a") if re.fullmatch("[A-Za-z]", cell.text) else None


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
        if (first := ordinal(cells[start])) in (0, 1, _A):
            while end < len(cells) and ordinal(cells[end]) == (first or 0) + end - start:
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
    numbers = [number for cell in cells if (number := ordinal(cell)) is not None]
    if len(numbers) < len(cells) or not any(unknown):
        return False
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    counts = set(steps) in (set(), {1}, {-1})
    if not counts and all(cell.text.isdigit() for cell in cells):
        odd = next(cell for cell, step in zip(cells[1:], steps, strict=True) if step != 1)
        raise InputError(f"{table.place(odd)}: expected the row labels to count on by one, found {odd.text}")
    return counts
