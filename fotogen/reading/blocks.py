"""Grouping a table's lines into blocks: rows that follow each other, and what stands around them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from fotogen.core.errors import InputError
from fotogen.core.words import quoted
from fotogen.reading.lines import Kind, Line, ordinal
from fotogen.reading.settings import Setting
from fotogen.reading.tables import Table
from fotogen.reading.vocabulary import Vocabulary


@dataclass
class Block:
    headings: list[Line] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    labels: Line | None = None
    # Its rows of cells; and the same with the empty rows in and around them, which may be water.
    rows: list[Line] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    # The heading on the very next line, if there is one.
    below: Line | None = None
    rejoined: bool = False


class Grouper:
    def __init__(self, table: Table, vocabulary: Vocabulary, usual_height: int, water_is_empty: bool) -> None:
        self._table, self._vocabulary = table, vocabulary
        self._usual_height, self._water_is_empty = usual_height, water_is_empty

    def blocks(self, lines: Sequence[Line]) -> tuple[list[Block], list[Line]]:
        """The blocks, and the headings after the last one."""
        blocks = [Block()]
        for line in lines:
            block = blocks[-1]
            continues = line.kind is Kind.CELLS or (line.kind is Kind.EMPTY and self._water_is_empty)
            if block.rows and (not continues or self._ends_labelled_rows(block, line)):
                block.below = (
                    line if line.kind is Kind.HEADING and line.row == block.rows[-1].row + 1 else None
                )
                blocks.append(block := Block())
            if continues:
                block.lines.append(line)
                block.rows += [line] if line.kind is Kind.CELLS else []
                continue
            block.lines.clear()
            if line.kind is Kind.LABELS:
                block.labels = line
            elif line.kind is Kind.HEADING:
                block.headings.append(line)
            elif line.setting:
                block.settings.append(line.setting)
        leftover = [] if blocks[-1].rows else blocks.pop().headings
        return self._rejoined(self._without_titles(blocks)), leftover

    def label_column(self, rows: Sequence[Line]) -> int | None:
        """The column that numbers or names the rows, if the first one in use does."""
        column = min(0 if line.packed else line.trimmed[0].column for line in rows)
        cells = [line.at(column) for line in rows]
        unknown = [self._vocabulary.meaning(cell) is None and bool(cell.text) for cell in cells]
        if all(unknown) and all(len(cell.text) > 1 for cell in cells):
            return column
        numbers = [number for cell in cells if (number := ordinal(cell)) is not None]
        if len(numbers) < len(cells) or not any(unknown):
            return None
        if (steps := {later - earlier for earlier, later in pairwise(numbers)}) <= {1} or steps == {-1}:
            return column
        if all(cell.text.isdigit() for cell in cells):
            odd = next(cells[n] for n in range(1, len(cells)) if numbers[n] != numbers[n - 1] + 1)
            raise InputError(
                f"{self._table.place(odd)}: expected the row labels to count on by one, found {odd.text}"
            )
        return None

    def _ends_labelled_rows(self, block: Block, line: Line) -> bool:
        """Whether the line is the next block's title, though it names a colour."""
        if (
            line.kind is not Kind.CELLS
            or len(line.trimmed) > 1
            or not 2 < len(block.rows) <= 4 * self._usual_height
        ):
            return False
        column = self.label_column(block.rows)
        return column is not None and not self._vocabulary.may_label_a_row(line.at(column))

    def _without_titles(self, blocks: Sequence[Block]) -> list[Block]:
        """A lone word before another block is its title, even if it names a colour."""
        kept = []
        for block, following in pairwise([*blocks, None]):
            assert block
            if following and len(block.rows) == len(block.rows[0].trimmed) == 1:
                following.headings[:0] = [*block.headings, *block.rows]
                following.settings[:0] = block.settings
                following.labels = following.labels or block.labels
            else:
                kept.append(block)
        return kept

    def _rejoined(self, blocks: Sequence[Block]) -> list[Block]:
        """Mend a grid that blank lines or comments cut up."""
        joined, start = [], 0
        while start < len(blocks):
            block, *rest = self._parts_of_one_grid(blocks[start : start + self._usual_height])
            for part in rest:
                for stray in (line for line in part.headings if not line.is_comment):
                    raise InputError(
                        f"{self._table.place_of_row(stray.row)}: {quoted(stray.text)} stands inside a "
                        f"{self._vocabulary.noun}; expected {self._vocabulary.legend}"
                    )
                block.rows += part.rows
                block.lines += part.lines
                block.below, block.rejoined = part.below, True
            joined.append(block)
            start += 1 + len(rest)
        return joined

    def _parts_of_one_grid(self, blocks: Sequence[Block]) -> Sequence[Block]:
        height = 0
        for index, block in enumerate(blocks):
            between = sum(not line.is_comment for line in block.headings) if index else 0
            if index and (block.labels or block.settings or between > 1):
                break
            height += len(block.rows) + between
            if height == self._usual_height:
                return blocks[: index + 1]
        return blocks[:1]
