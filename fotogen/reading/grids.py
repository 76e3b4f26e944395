"""Finding the grids in a table, among titles, labels, settings and spacing."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from fotogen.core.errors import InputError
from fotogen.core.words import cell_name, quoted
from fotogen.reading.blocks import Block, Grouper
from fotogen.reading.extent import AmbiguousError, runs_of, stretches
from fotogen.reading.lines import Kind, Line, classify, label_runs
from fotogen.reading.settings import Setting
from fotogen.reading.tables import Cell, Table
from fotogen.reading.vocabulary import WATER, Vocabulary


@dataclass(frozen=True)
class _Cutting:
    cells: list[list[Cell]]
    row_labels: Sequence[str] = ()
    column_labels: Sequence[str] = ()


@dataclass(frozen=True)
class Grid:
    table: Table
    vocabulary: Vocabulary
    cells: list[list[Cell]]
    letters: list[str]
    row_labels: Sequence[str]
    column_labels: Sequence[str]
    # The texts above it, and the settings between the grid before and this one.
    headings: Sequence[str]
    settings: Sequence[Setting]

    @property
    def place(self) -> str:
        return self.table.place_of_row(self.cells[0][0].row)

    def cell_name(self, row: int, column: int) -> str:
        """As the file's owner sees it: by its labels, or its place in a sheet, or else from the top left."""
        if self.row_labels and self.column_labels:
            number, letter = sorted(
                label.upper() for label in (self.row_labels[row], self.column_labels[column])
            )
            if number.isdigit() and letter.isalpha():
                return letter + number
        cell = self.cells[row][column]
        on_sheet = self.table.sheet is not None and cell.start is None and not self.row_labels
        return cell_name(cell.row, cell.column) if on_sheet else cell_name(row, column)


class GridFinder:
    """`usual` is the expected size, columns by rows. It only ever settles what the file leaves open."""

    def __init__(
        self, table: Table, vocabulary: Vocabulary, keys: Collection[str], usual: tuple[int, int]
    ) -> None:
        self._table, self._usual = table, usual
        self._vocabulary = vocabulary = vocabulary.suited_to(table)
        self._lines = classify(table, vocabulary, keys)
        rows = [line for line in self._lines if line.kind is Kind.CELLS]
        cells = [cell for line in rows for cell in line.trimmed]
        empty = sum(not vocabulary.is_drawn(cell) for cell in cells)
        self._fish = [cell for cell in cells if vocabulary.meaning(cell) not in (WATER, None)]
        written = sum(vocabulary.meaning(cell) == WATER for cell in cells) - empty
        self._water_is_empty = written <= empty and not any(line.packed for line in rows)
        self._grouper = Grouper(table, vocabulary, usual[1], self._water_is_empty)
        self.settings = [line.setting for line in self._lines if line.setting]
        self.notes: list[str] = []

    def evidence(self) -> int:
        """Typed cells weigh far more than fills, which count only if this game tells their colours apart."""
        filled = [cell for cell in self._fish if not cell.text]
        tells_apart = 2 * len({*map(self._vocabulary.meaning, filled)}) >= len({cell.fill for cell in filled})
        return 100 * (len(self._fish) - len(filled)) + (len(filled) if tells_apart else 0)

    def grids(self) -> list[Grid]:
        blocks, leftover = self._grouper.blocks(self._lines)
        grids = []
        for block in blocks:
            cuttings = list(self._cut(block))
            for index, cut in enumerate(cuttings):
                letters = ["".join(map(self._letter, row)) for row in cut.cells]
                self._check_size(block, cut)
                headings = _headings_over(block, cuttings, index)
                settings = () if index else block.settings
                grids.append(
                    Grid(
                        self._table,
                        self._vocabulary,
                        cut.cells,
                        letters,
                        cut.row_labels,
                        cut.column_labels,
                        headings,
                        settings,
                    )
                )
        if grids and (ignored := [line for line in leftover if not line.is_comment]):
            self.notes.append(
                f"{self._table.place_of_row(ignored[0].row)} was ignored: {quoted(ignored[0].text)}."
            )
        return grids

    def _cut(self, block: Block) -> Iterator[_Cutting]:
        label_column = self._grouper.label_column(block.rows)
        row_labels = [] if label_column is None else [line.at(label_column).text for line in block.rows]
        if block.rejoined:
            self._note(block, "lines inside it that hold no cells were skipped")
        if block.rows[0].packed:
            yield self._cut_packed(block, row_labels)
            return
        lines = block.rows if row_labels else block.lines
        if not self._water_is_empty and len(lines[0].trimmed) == 1 < len(lines):
            block.headings.append(lines.pop(0))
        self._check_fields(block.rows)
        runs = _labels_of(block)
        for index, columns in enumerate(self._column_spans(block, lines, label_column)):
            rows, labels = (
                [[line.at(column) for column in columns] for line in lines],
                runs[index] if runs else (),
            )
            if row_labels or not self._water_is_empty:
                yield _Cutting(rows, row_labels, labels)
                continue
            drawn = [any(map(self._vocabulary.is_drawn, row)) for row in rows]
            expected = self._usual[1] if len(columns) == self._usual[0] else None
            if expected and sum(drawn) == len(rows) == expected + 1 and len(lines[0].trimmed) == 1:
                raise self._ambiguous(
                    block, f"{quoted(lines[0].text)} could be a title, or a fish in a first row"
                )
            for stretch in self._stretches(block, "rows", drawn, expected) if any(drawn) else ():
                yield _Cutting(rows[stretch.start : stretch.stop], (), labels)

    def _cut_packed(self, block: Block, row_labels: Sequence[str]) -> _Cutting:
        rows = [list(line.cells[bool(row_labels) :]) for line in block.rows]
        if row_labels and all(
            len(row) > 1 and row[-1].text == label for row, label in zip(rows, row_labels, strict=True)
        ):
            rows = [row[:-1] for row in rows]
        # A wrong letter says more than a wrong length.
        for cell in (cell for row in rows for cell in row):
            self._letter(cell)
        labels = [label for run in _labels_of(block) for label in run]
        self._check_widths(block.rows, [len(row) for row in rows], len(labels))
        return _Cutting(rows, row_labels, labels)

    def _column_spans(self, block: Block, lines: Sequence[Line], label_column: int | None) -> list[range]:
        left, is_drawn = 0 if label_column is None else label_column + 1, self._vocabulary.is_drawn
        columns = [
            [line.at(column) for line in lines] for column in range(max(len(line.cells) for line in lines))
        ]
        # Grids side by side have a column of row labels each.
        labels = [cell.text for cell in columns[left - 1]] if left else None
        drawn = [
            any(map(is_drawn, cells)) and [cell.text for cell in cells] != labels for cells in columns[left:]
        ]
        if block.labels:
            runs = label_runs(block.labels.cells)
            # A label row may lack its empty corner cell.
            shift = left - runs[0].start if block.labels.packed or runs[0].start < left else 0
            spans = [range(run.start + shift, run.stop + shift) for run in runs]
            outside = (
                n for n, used in enumerate(drawn, left) if used and not any(n in span for span in spans)
            )
            # A column with a heading of its own holds remarks.
            unheaded = (
                n
                for n in outside
                if n < left + 1 or block.labels.packed or not block.labels.at(n - shift).text
            )
            for stray in (cell for n in unheaded for cell in columns[n] if is_drawn(cell)):
                raise InputError(
                    f"{self._table.place(stray)}: "
                    f"expected nothing outside the labelled columns, found {quoted(stray.text)}"
                )
        else:
            found = (
                self._stretches(block, "columns", drawn, self._usual[0])
                if self._water_is_empty and any(drawn)
                else runs_of(drawn)
            )
            spans = [range(span.start + left, span.stop + left) for span in found]
        if spans and not self._water_is_empty:
            start, stop = spans[0].start, spans[-1].stop
            widths = [min(line.trimmed[-1].column + 1, stop) - start for line in lines]
            self._check_widths(lines, widths, stop - start if block.labels else 0)
        return spans

    def _stretches(self, block: Block, axis: str, drawn: Sequence[bool], expected: int | None) -> list[range]:
        # A workbook has empty cells all round; in text, someone typed them, unless as spacing under a title.
        typed = None if block.headings and axis == "rows" else True
        try:
            found = stretches(drawn, expected, False if self._table.sheet is not None else typed)
        except AmbiguousError as doubt:
            raise self._ambiguous(block, f"the empty {axis} {doubt}") from None
        if len(found) > 1:
            self._note(block, f"empty {axis} were taken as gaps between {self._vocabulary.noun}s")
        elif not (drawn[found[0][0]] and drawn[found[0][-1]]):
            self._note(block, f"empty {axis} at its edge were taken as water")
        return found

    def _check_fields(self, rows: Sequence[Line]) -> None:
        """Where all rows but one spell out their trailing water, the odd one has lost or gained a cell."""
        counts = Counter(len(line.cells) for line in rows)
        padded = sum(not line.cells[-1].text for line in rows) > 1
        if (
            self._table.sheet is None
            and padded
            and len(rows) > 3
            and sorted(counts.values()) == [1, len(rows) - 1]
        ):
            self._check_widths(rows, [len(line.cells) for line in rows])

    def _check_widths(self, lines: Sequence[Line], widths: Sequence[int], labels: int = 0) -> None:
        usual = labels or Counter(widths).most_common(1)[0][0]
        for line, width in zip(lines, widths, strict=True):
            if width != usual or not width:
                like = "the column labels" if labels else "the other rows"
                hint = " (if this is a title, start it with #)" if line is lines[0] else ""
                raise InputError(
                    f"{self._table.place_of_row(line.row)}: "
                    f"expected {usual or 'some'} cells like {like}, found {width}{hint}"
                )

    def _check_size(self, block: Block, cut: _Cutting) -> None:
        """An unusual size is never taken silently: it is often a row that was not recognised."""
        width, height = len(cut.cells[0]), len(cut.cells)
        if (width, height) == self._usual:
            return
        above = [line for line in block.headings[-1:] if line.row == cut.cells[0][0].row - 1]
        for line in filter(None, [*above, block.below]):
            if height != self._usual[1] and not cut.row_labels and _could_be_a_row(line, cut.cells[0]):
                raise InputError(
                    f"{self._table.place_of_row(line.row)}: "
                    f"{quoted(line.text)} could be a title, or a row with "
                    f"mistakes. In a row, expected {self._vocabulary.legend}; start a title with '# '."
                )
        self._note(
            block, f"it was read as {width}x{height}, though {self._usual[0]}x{self._usual[1]} is usual"
        )

    def _letter(self, cell: Cell) -> str:
        if (letter := self._vocabulary.meaning(cell)) is None:
            found = quoted(cell.text) if cell.text else f"the fill colour {cell.fill}"
            raise InputError(f"{self._table.place(cell)}: expected {self._vocabulary.legend}, found {found}")
        return letter

    def _note(self, block: Block, text: str) -> None:
        self.notes.append(
            f"The {self._vocabulary.noun} at {self._table.place_of_row(block.rows[0].row)}: {text}."
        )

    def _ambiguous(self, block: Block, doubt: str) -> InputError:
        return InputError(
            f"{self._table.place_of_row(block.rows[0].row)}: "
            f"cannot tell where this {self._vocabulary.noun} ends: "
            f"{doubt}. Write water as '.', or label the rows and columns."
        )


def _labels_of(block: Block) -> list[list[str]]:
    cells = block.labels.cells if block.labels else ()
    return [[cells[index].text for index in run] for run in label_runs(cells)]


def _could_be_a_row(line: Line, row: Sequence[Cell]) -> bool:
    words = line.text.split()
    if line.text.startswith("# ") or not words:
        return False
    if row[0].start is None:
        return line.cells[-1].column > row[0].column and all(" " not in cell.text for cell in line.cells)
    return len(words) == len(row) or (
        len(words) == 1 and len(line.text) == len(row) and not line.text.istitle()
    )


def _headings_over(block: Block, cuttings: Sequence[_Cutting], index: int) -> list[str]:
    """Grids side by side share a line of headings, and each gets those that stand over it."""
    ends = [cut.cells[0][-1].column for cut in cuttings]
    if len(set(ends)) == 1:
        return [] if index else [line.text for line in block.headings]
    start = max((end for end in ends if end < ends[index]), default=-1)
    return [
        " ".join(cell.text for cell in line.cells if start < cell.column <= ends[index])
        for line in block.headings
    ]
