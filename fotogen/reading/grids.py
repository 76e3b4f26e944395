"""Finding the grids in a table, among titles, labels, settings and spacing."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from fotogen.core.errors import InputError
from fotogen.core.words import quoted
from fotogen.reading.extent import AmbiguousError, runs_of, stretches
from fotogen.reading.lines import WATER, Kind, Line, Vocabulary, classify, label_runs, ordinal
from fotogen.reading.settings import Setting
from fotogen.reading.tables import Cell, Table

Cells = list[list[Cell]]


@dataclass(frozen=True)
class Grid:
    table: Table
    cells: Cells
    letters: list[str]
    # What stands between the grid before and this one.
    headings: Sequence[Line]
    settings: Sequence[Setting]

    @property
    def place(self) -> str:
        return self.table.place_of_row(self.cells[0][0].row)


@dataclass
class _Block:
    """Rows that follow each other, and what stands above them."""

    headings: list[Line] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    labels: Line | None = None
    lines: list[Line] = field(default_factory=list)

    @property
    def drawn(self) -> list[Line]:
        return [line for line in self.lines if line.kind is Kind.CELLS]


class GridFinder:
    """`expected` is the usual size, columns by rows. It only ever settles what the file leaves open."""

    def __init__(
        self, table: Table, vocabulary: Vocabulary, keys: Collection[str], expected: tuple[int, int]
    ) -> None:
        self._table, self._vocabulary = table, vocabulary
        self._columns, self._rows = expected
        self._lines = classify(table, vocabulary, keys)
        cells = [
            cell for line in self._lines if line.kind is Kind.CELLS for cell in _trimmed(line, vocabulary)
        ]
        written = sum(vocabulary.is_drawn(cell) and vocabulary.meaning(cell) == WATER for cell in cells)
        self._water_is_empty = written < sum(not vocabulary.is_drawn(cell) for cell in cells) or (
            not written and not any(line.packed for line in self._lines)
        )
        self.fish = sum(vocabulary.meaning(cell) not in (WATER, None) for cell in cells)
        self.settings = [line.setting for line in self._lines if line.setting]
        self.notes: list[str] = []

    def grids(self) -> list[Grid]:
        grids = []
        for block in self._joined(self._blocks()):
            for index, cells in enumerate(self._cut(block)):
                letters = ["".join(map(self._letter, row)) for row in cells]
                grids.append(
                    Grid(
                        self._table,
                        cells,
                        letters,
                        *(((), ()) if index else (block.headings, block.settings)),
                    )
                )
        return grids

    def _blocks(self) -> list[_Block]:
        blocks = [_Block()]
        for line in self._lines:
            continues = line.kind is Kind.CELLS or (line.kind is Kind.EMPTY and self._water_is_empty)
            if blocks[-1].drawn and (not continues or self._ends_labelled_rows(blocks[-1], line)):
                self._close(blocks, line)
            block = blocks[-1]
            if continues:
                block.lines.append(line)
                continue
            block.lines.clear()
            if line.kind is Kind.LABELS:
                block.labels = line
            elif line.kind is Kind.HEADING:
                block.headings.append(line)
            elif line.setting:
                block.settings.append(line.setting)
        return [block for block in blocks if block.drawn]

    def _close(self, blocks: list[_Block], following: Line) -> None:
        """Start a new block; but one word above labels was a title, even if it names a colour."""
        block = blocks[-1]
        if following.kind is Kind.LABELS and len(block.drawn) == 1 and not block.labels:
            block.headings.append(block.drawn[0])
            block.lines.clear()
        else:
            blocks.append(_Block())

    def _ends_labelled_rows(self, block: _Block, line: Line) -> bool:
        if line.kind is not Kind.CELLS or len(block.lines) > self._rows * 4:
            return False
        column = self._label_column(block.drawn) if len(block.drawn) > 2 else None
        return (
            column is not None
            and not self._vocabulary.may_label_a_row(_at(line, column))
            and len(_trimmed(line, self._vocabulary)) == 1
        )

    def _joined(self, blocks: list[_Block]) -> list[_Block]:
        """Rejoin a grid that blank lines cut up, and drop lone words that only looked like rows."""
        joined: list[_Block] = []
        titles: list[Line] = []
        while blocks:
            parts = self._parts_of_one_grid(blocks)
            block, blocks = parts[0], blocks[len(parts) :]
            for part in parts[1:]:
                if part.headings:
                    raise InputError(
                        f"{self._table.place_of_row(part.headings[0].row)}: "
                        f"{quoted(part.headings[0].text)} stands "
                        f"inside a {self._vocabulary.noun}; expected {self._vocabulary.legend}"
                    )
                block.lines += part.lines
            if len(parts) > 1:
                self._note(block, "blank lines inside it were skipped")
            if len(block.drawn) == 1 and len(_trimmed(block.drawn[0], self._vocabulary)) == 1 and blocks:
                titles += [*block.headings, *block.drawn]
                blocks[0].settings[:0] = block.settings
                continue
            block.headings[:0], titles = titles, []
            joined.append(block)
        return joined

    def _parts_of_one_grid(self, blocks: Sequence[_Block]) -> Sequence[_Block]:
        height = 0
        for count, block in enumerate(blocks[: self._rows], 1):
            if count > 1 and (block.labels or block.settings or len(block.headings) > 1):
                break
            height += len(block.drawn) + (len(block.headings) if count > 1 else 0)
            if height == self._rows:
                return blocks[:count]
        return blocks[:1]

    def _cut(self, block: _Block) -> Iterator[Cells]:
        label_column = self._label_column(block.drawn)
        if any(line.packed for line in block.drawn):
            yield self._cut_packed(block, label_column is not None)
            return
        lines = block.drawn if label_column is not None else block.lines
        if not self._water_is_empty and len(_trimmed(lines[0], self._vocabulary)) == 1 < len(lines):
            block.headings.append(lines.pop(0))
        spans = self._column_spans(block, lines, label_column)
        for columns in spans:
            rows = [[_at(line, column) for column in columns] for line in lines]
            if label_column is not None or not self._water_is_empty:
                yield rows
                continue
            drawn = [any(map(self._vocabulary.is_drawn, row)) for row in rows]
            expected = self._rows if len(columns) == self._columns else None
            if (
                expected
                and sum(drawn) == len(rows) == expected + 1
                and len(_trimmed(lines[0], self._vocabulary)) == 1
            ):
                raise self._ambiguous(
                    block, f"{quoted(lines[0].text)} could be a title, or a fish in a first row"
                )
            for stretch in self._stretches(block, "rows", drawn, expected) if any(drawn) else ():
                yield rows[stretch.start : stretch.stop]

    def _cut_packed(self, block: _Block, labelled: bool) -> Cells:
        rows = [list(line.cells[labelled:]) for line in block.drawn]
        if labelled and all(
            len(row) > 1 and row[-1].text == line.cells[0].text
            for row, line in zip(rows, block.drawn, strict=True)
        ):
            rows = [row[:-1] for row in rows]
        labels = sum(map(len, label_runs(block.labels.cells))) if block.labels else 0
        self._check_widths(block.drawn, [len(row) for row in rows], labels)
        return rows

    def _check_widths(self, lines: Sequence[Line], widths: Sequence[int], labels: int = 0) -> None:
        usual = labels or Counter(widths).most_common(1)[0][0]
        for line, width in zip(lines, widths, strict=True):
            if width != usual or not width:
                like = "the column labels" if labels else "the other rows"
                raise InputError(
                    f"{self._table.place_of_row(line.row)}: "
                    f"expected {usual or 'some'} cells like {like}, found {width}"
                )

    def _column_spans(self, block: _Block, lines: Sequence[Line], label_column: int | None) -> list[range]:
        left = 0 if label_column is None else label_column + 1
        columns = range(left, max(len(line.cells) for line in lines))
        drawn = [any(self._vocabulary.is_drawn(_at(line, column)) for line in lines) for column in columns]
        # Grids side by side have a column of row labels each.
        for index, column in enumerate(columns if label_column is not None else ()):
            drawn[index] &= any(_at(line, column).text != _at(line, left - 1).text for line in lines)
        if block.labels:
            runs = label_runs(block.labels.cells)
            # A label row may lack its empty corner cell.
            shift = left - runs[0].start if block.labels.packed or runs[0].start < left else 0
            spans = [range(run.start + shift, run.stop + shift) for run in runs]
            for column, is_drawn in zip(columns, drawn, strict=True):
                if is_drawn and not any(column in span for span in spans):
                    stray = next(
                        _at(line, column) for line in lines if self._vocabulary.is_drawn(_at(line, column))
                    )
                    raise InputError(
                        f"{self._table.place(stray)}: "
                        f"expected nothing outside the labelled columns, found {quoted(stray.text)}"
                    )
        elif self._water_is_empty and any(drawn):
            spans = [
                range(s.start + left, s.stop + left)
                for s in self._stretches(block, "columns", drawn, self._columns)
            ]
        else:
            spans = [range(run.start + left, run.stop + left) for run in runs_of(drawn)]
        if spans and not self._water_is_empty:
            ends = [min(_trimmed(line, self._vocabulary)[-1].column + 1, spans[-1].stop) for line in lines]
            self._check_widths(
                lines,
                [end - spans[0].start for end in ends],
                spans[-1].stop - spans[0].start if block.labels else 0,
            )
        return spans

    def _stretches(
        self, block: _Block, axis: str, drawn: Sequence[bool], expected: int | None
    ) -> list[range]:
        # A workbook has empty cells all round; in text, someone typed them, unless as spacing under a title.
        edges = (
            False if self._table.sheet is not None else None if block.headings and axis == "rows" else True
        )
        try:
            found = stretches(drawn, expected, edges)
        except AmbiguousError as doubt:
            raise self._ambiguous(block, f"the empty {axis} {doubt}") from None
        if len(found) > 1:
            self._note(block, f"empty {axis} were taken as gaps between {self._vocabulary.noun}s")
        elif len(found[0]) != expected or not (drawn[found[0][0]] and drawn[found[0][-1]]):
            self._note(block, f"it has no labels, and was taken to have {len(found[0])} {axis}")
        return found

    def _label_column(self, lines: Sequence[Line]) -> int | None:
        """The column that numbers or names the rows, if the first one in use does."""
        vocabulary = self._vocabulary
        column = min(0 if line.packed else _trimmed(line, vocabulary)[0].column for line in lines)
        cells = [_at(line, column) for line in lines]
        if all(cell.text and vocabulary.meaning(cell) is None for cell in cells) and all(
            len(cell.text) > 1 for cell in cells
        ):
            return column
        numbers = [number for cell in cells if (number := ordinal(cell)) is not None]
        steps = {later - earlier for earlier, later in pairwise(numbers)}
        counts = len(numbers) == len(cells) and any(vocabulary.meaning(cell) is None for cell in cells)
        if counts and not (steps <= {1} or steps == {-1}) and all(cell.text.isdigit() for cell in cells):
            odd = next(
                later for earlier, later in pairwise(cells) if int(later.text) != int(earlier.text) + 1
            )
            raise InputError(
                f"{self._table.place(odd)}: expected the row labels to count on by one, found {odd.text}"
            )
        return column if counts and (steps <= {1} or steps == {-1}) else None

    def _letter(self, cell: Cell) -> str:
        if (letter := self._vocabulary.meaning(cell)) is None:
            found = quoted(cell.text) if cell.text else f"the fill colour {cell.fill}"
            raise InputError(f"{self._table.place(cell)}: expected {self._vocabulary.legend}, found {found}")
        return letter

    def _note(self, block: _Block, text: str) -> None:
        self.notes.append(
            f"The {self._vocabulary.noun} at {self._table.place_of_row(block.drawn[0].row)}: {text}."
        )

    def _ambiguous(self, block: _Block, doubt: str) -> InputError:
        return InputError(
            f"{self._table.place_of_row(block.drawn[0].row)}: "
            f"cannot tell where this {self._vocabulary.noun} ends: "
            f"{doubt}. Write water as '.', or label the rows and columns."
        )


def _at(line: Line, column: int) -> Cell:
    return line.cells[column] if column < len(line.cells) else Cell("", line.row, column)


def _trimmed(line: Line, vocabulary: Vocabulary) -> Sequence[Cell]:
    """From the first cell that says anything to the last."""
    drawn = [index for index, cell in enumerate(line.cells) if vocabulary.is_drawn(cell)]
    return line.cells[drawn[0] : drawn[-1] + 1]
