"""Finding the grids (boards or lakes) in a table that somebody typed or painted.

`page.py` has sorted the table's lines into rows of cells, labels, headings and so on, and `blocks.py` has
grouped the rows that follow each other into blocks. A block may hold several grids, and remarks beside them:

        Reef         Bay              a heading for each grid
        A B C        A B C            column labels
    1   R . G    1   . B .   nice!    one block, with row labels: two grids and a remark
    2   . Y .    2   P . R

Each block is cut into spans of columns, and each span into stretches of rows. Labels settle where a grid
lies. Without them, a grid of dots ends at an empty column. The hard case is a grid whose water is left empty,
since an empty column may then be water or a gap. There the game's usual size decides (`extent.py`), and if it
cannot, we ask for dots or labels and do not guess.

Every grid is then checked: a cell that means nothing is an error, and an unusual size gets a note. Cells
outside all grids are left to `ledger.py`, which quotes them. Nothing is searched for or tried again: the
blocks are read once, from the top.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from fotogen.core.documents import OPEN
from fotogen.core.errors import BadValueError, InputError
from fotogen.core.messages import joined, say
from fotogen.core.words import cell_name, quoted
from fotogen.reading.blocks import Block, blocks_in
from fotogen.reading.extent import runs_of, stretches
from fotogen.reading.labels import are_row_labels, label_runs
from fotogen.reading.lines import Kind, Line
from fotogen.reading.page import Page
from fotogen.reading.tables import Cell, Table
from fotogen.reading.vocabulary import BLANK, Vocabulary

# The widest key to the colours ("R = red") that is recognised beside a grid.
_KEY_COLUMNS = 3


@dataclass
class Grid:
    table: Table
    vocabulary: Vocabulary
    cells: list[list[Cell]]
    row_labels: Sequence[Cell]
    column_labels: Sequence[Cell]
    # The texts over it, and the rows of the settings between the grid before and this one.
    headings: Sequence[Sequence[Cell]] = ()
    setting_rows: Collection[int] = ()

    @cached_property
    def letters(self) -> list[str]:
        return ["".join(self.vocabulary.meaning(cell) or "" for cell in row) for row in self.cells]

    @property
    def location(self) -> str:
        return self.table.location_of_row(self.cells[0][0].row)

    def cell_name(self, row: int, column: int) -> str:
        """As the file's owner sees it: by its labels, or its place in a sheet, or else from the top left."""
        if self.row_labels and self.column_labels:
            labels = self.row_labels[row], self.column_labels[column]
            number, letter = sorted(label.text.upper() for label in labels)
            if number.isdigit() and letter.isalpha() and len(letter) <= 2:
                return letter + number
        cell = self.cells[row][column]
        on_sheet = self.table.sheet is not None and cell.start is None and not self.row_labels
        return cell_name(cell.row, cell.column) if on_sheet else cell_name(row, column)


class GridFinder:
    def __init__(self, table: Table, vocabulary: Vocabulary, setting_rows: Collection[int]) -> None:
        self._table, self._vocabulary = table, vocabulary.suited_to(table)
        self._page = Page(table, self._vocabulary, setting_rows)
        self.notes: list[str] = []

    def evidence(self) -> int:
        """How much the table looks like this game's. The game with the most evidence gets to read it.

        A typed cell counts 100. A fill counts 1, and only if this game tells the fills' colours apart.
        """
        meaning = self._vocabulary.meaning
        lines = self._page.lines
        rows = [line for line in lines if line.kind is Kind.ROW or (line.clean and not line.packed)]
        marks = [cell for line in rows for cell in line.cells if meaning(cell) not in (BLANK, OPEN, None)]
        names = sum(bool(line.drawn[1:]) and line.text.lower() in self._vocabulary.row_names for line in rows)
        filled = [cell for cell in marks if not cell.text]
        tells_apart = 2 * len({*map(meaning, filled)}) >= len({cell.fill for cell in filled})
        return 100 * (names + len(marks) - len(filled)) + (len(filled) if tells_apart else 0)

    def grids(self, thin_too: bool) -> Iterator[Grid]:
        """Without `thin_too`, what looks more like a key to the colours than a grid is passed over."""
        headings = {line.row: line for line in self._page.lines if line.kind in (Kind.HEADING, Kind.COMMENT)}
        for block in blocks_in(self._page, self._table, self._vocabulary):
            keeps_all = thin_too or bool(block.over(Kind.LABELS))
            if not keeps_all and self._is_thin([line.cells for line in block.rows]):
                continue
            first, last = block.rows[0], block.rows[-1]
            touching = [headings.get(first.row - 1), headings.get(last.row + 1)]
            doubtful = [line for line in touching if line and self._page.could_be_a_row(line, first)]
            grids = [grid for grid in self._cut(block) if keeps_all or not self._is_thin(grid.cells)]
            for grid in grids:
                self._check(grid, block, doubtful)
                grid.headings = _headings_over(grid, grids, block)
                grid.setting_rows = [line.row for line in block.over(Kind.SETTING) if grid is grids[0]]
                yield grid

    def _is_thin(self, rows: Sequence[Sequence[Cell]]) -> bool:
        """Whether it has the shape of a key to the colours: one row, or one or two full columns."""
        used = [{n for n, cell in enumerate(row) if self._vocabulary.meaning(cell) != BLANK} for row in rows]
        return len(rows) == 1 or (0 < len(used[0]) <= 2 and all(row == used[0] for row in used))

    def _cut(self, block: Block) -> Iterator[Grid]:
        left = min(line.drawn[0] for line in block.rows)
        row_labels = self._column(block.rows, left)
        if not are_row_labels(row_labels, self._table, self._vocabulary):
            row_labels, left = [], -1
        lines = block.rows if row_labels else block.lines
        self._check_fields(block.rows)
        for span, column_labels in self._column_spans(block, row_labels, left + 1):
            rows = [list(row) for row in zip(*(self._column(lines, n) for n in span), strict=True)]
            drawn = [any(map(self._vocabulary.is_drawn, row)) for row in rows]
            found = [range(len(rows))]
            if self._page.blanks_are_empty and not row_labels:
                columns, height = self._vocabulary.usual
                found = self._stretches(block, "rows", drawn, height if len(span) == columns else None)
            for stretch in found:
                cells = rows[stretch.start : stretch.stop]
                yield Grid(self._table, self._vocabulary, cells, row_labels, column_labels)

    def _column(self, lines: Sequence[Line], position: int) -> list[Cell]:
        column = self._table.columns[min(position, len(self._table.columns) - 1)]
        return [
            line.cells[position] if position < len(line.cells) else Cell("", line.row, column)
            for line in lines
        ]

    def _column_spans(
        self, block: Block, row_labels: Sequence[Cell], left: int
    ) -> list[tuple[range, Sequence[Cell]]]:
        """Where each of the block's grids stands, with its column labels."""
        columns = {n: self._column(block.rows, n) for n in {n for line in block.rows for n in line.drawn}}
        # Grids side by side have a column of row labels each.
        labels = [cell.text for cell in row_labels]
        used = {n for n, cells in columns.items() if [cell.text for cell in cells] != labels}
        if headers := block.over(Kind.LABELS):
            header = headers[-1]
            runs = label_runs(header.cells) or label_runs(header.cells, shortest=1)
            # A row of labels may lack its empty corner cell.
            shift = left - runs[0].start if header.packed or runs[0].start < left else 0
            spans = [(range(r.start + shift, r.stop + shift), header.cells[r.start : r.stop]) for r in runs]
            # A column with a heading of its own holds remarks.
            headed = {n + shift for n in header.drawn if header.cells[n].text[1:] and n + shift > left}
            if outside := used - headed - {n for span, _ in spans for n in span}:
                stray = next(filter(self._vocabulary.is_drawn, columns[min(outside)]))
                raise self._unexpected(stray, say("nothing outside the labelled columns"))
        else:
            known = {n for n in used if any(c.text and self._vocabulary.meaning(c) for c in columns[n])}
            known |= {n for n in used if not any(cell.text for cell in columns[n])}
            found = self._unlabelled_spans(block, used, known, left)
            spans = [(range(span.start + left, span.stop + left), ()) for span in found]
        if spans and not self._page.blanks_are_empty:
            whole = range(spans[0][0].start, spans[-1][0].stop)
            widths = [min(line.drawn[-1] + 1, whole.stop) - whole.start for line in block.rows]
            self._check_widths(block.rows, widths, len(whole) if headers else 0)
        return spans

    def _unlabelled_spans(self, block: Block, used: set[int], known: set[int], left: int) -> list[range]:
        """Each grid's columns, counted from `left`. Lone columns, keys and remarks beside it are left out.

        `used` are the columns that hold anything, and `known` those with a cell that this game can read.
        """
        positions = range(left, max(len(line.cells) for line in block.lines))
        width = self._vocabulary.usual[0]
        reach = range(1, self._vocabulary.longest_side)
        used = {n for n in used if any(n - step in used or n + step in used for step in reach)} or used
        used -= self._key_beside(block, used)
        if not self._page.blanks_are_empty:
            return [run for run in runs_of([n in used for n in positions]) if known & {n + left for n in run}]
        known &= used
        if known and max(known) - min(known) + 1 == width and not block.rows[0].packed:
            used = {n for n in used if n <= max(known) or n == max(known) + 1}
        return self._stretches(block, "columns", [n in used for n in positions], width)

    def _key_beside(self, block: Block, used: set[int]) -> set[int]:
        """A few columns with words or numbers, a gap away from a grid of the usual width that has none."""

        def has_words(columns: Collection[int]) -> bool:
            cells = [cell for n in columns for cell in self._column(block.rows, n)]
            digits = [cell for cell in cells if cell.text.isdigit()]
            return any(cell.text[1:] for cell in cells) or not all(map(self._vocabulary.meaning, digits))

        runs = runs_of([n in used for n in range(max(used) + 1)]) if used else []
        for run in (runs[-1], runs[0]) if runs[1:] else ():
            rest = used - set(run)
            is_usual = max(rest) - min(rest) + 1 == self._vocabulary.usual[0]
            if is_usual and len(run) <= _KEY_COLUMNS and has_words(run) and not has_words(rest):
                return set(run)
        return set()

    def _stretches(self, block: Block, axis: str, drawn: Sequence[bool], expected: int | None) -> list[range]:
        if not any(drawn):
            return []
        # Are empty rows or columns at the edge part of the grid? Not in a workbook, which has them all round.
        # In text they are, since someone typed them; but rows under a title may be mere spacing.
        typed = None if block.over(Kind.HEADING, Kind.COMMENT) and axis == "rows" else True
        try:
            found = stretches(drawn, expected, False if self._table.sheet is not None else typed)
        except BadValueError as doubt:
            raise self._ambiguous(block, say("the empty {axis} {doubt}", axis=axis, doubt=doubt)) from None
        noun, blank = self._vocabulary.noun, self._vocabulary.name_of(BLANK)
        if len(found) > 1:
            self._note(block, say("empty {axis} were taken as gaps between {noun}s", axis=axis, noun=noun))
        elif not (drawn[found[0][0]] and drawn[found[0][-1]]):
            self._note(block, say("empty {axis} at its edge were taken as {name}", axis=axis, name=blank))
        return found

    def _check_fields(self, rows: Sequence[Line]) -> None:
        """Where all rows but one spell out their trailing blanks, the odd one has lost or gained a cell."""
        counts = Counter(len(line.cells) for line in rows)
        is_padded = self._table.sheet is None and sum(not line.cells[-1].text for line in rows) > 1
        if is_padded and len(rows) > 3 and sorted(counts.values()) == [1, len(rows) - 1]:
            self._check_widths(rows, [len(line.cells) for line in rows])

    def _check_widths(self, lines: Sequence[Line], widths: Sequence[int], labels: int = 0) -> None:
        usual = labels or max(Counter(widths).items(), key=lambda pair: pair[::-1])[0]
        for line, width in zip(lines, widths, strict=True):
            if width != usual:
                like = say("the column labels") if labels else say("the other rows")
                hint = say(" (if this is a title, start it with 'title: ', or with '# ' to leave it out)")
                raise InputError.saying(
                    "{location}: expected {usual} cells like {like}, found {width}; the row is too "
                    "{how}{hint}",
                    location=self._table.location_of_row(line.row),
                    usual=usual,
                    like=like,
                    width=width,
                    how=say("short") if width < usual else say("long"),
                    hint=hint if line is lines[0] else "",
                )

    def _check(self, grid: Grid, block: Block, doubtful: Sequence[Line]) -> None:
        """An unusual size is never taken silently: it is often a row that was not recognised."""
        words, size = self._vocabulary, (len(grid.cells[0]), len(grid.cells))
        if max(size) > words.longest_side:
            raise InputError.saying(
                "{location}: a {noun} has at most {most} columns and rows, found {columns}x{rows}; "
                "expected a blank line between {noun}s",
                location=grid.location,
                noun=words.noun,
                most=words.longest_side,
                columns=size[0],
                rows=size[1],
            )
        for cell in (cell for row in grid.cells for cell in row):
            if (letter := words.meaning(cell)) is None:
                raise self._unexpected(cell, words.legend)
            if cell.merged and letter != BLANK:
                raise InputError.saying(
                    "{name}: the cells {merged} are merged inside a {noun}, so {described} could count "
                    "once or for each of them; unmerge them",
                    name=self._table.name,
                    merged=cell.merged,
                    noun=words.noun,
                    described=cell.described(),
                )
        for line in doubtful:
            row = self._table.location_of_row(line.row)
            location = say("{location}: {text}", location=row, text=quoted(line.text))
            if size[1] != words.usual[1]:
                raise InputError.saying(
                    "{location} could be a title, or a row with mistakes. In a row, expected {size} "
                    "cells, each {legend}; start a title with 'title: ', or with '# ' to leave it out.",
                    location=location,
                    size=size[0],
                    legend=words.legend,
                )
            note = say("{location} was not taken as a row of the {noun}.", location=location, noun=words.noun)
            self.notes.append(note)
        top = block.rows[0]
        if size == (words.usual[0], words.usual[1] + 1) and len(top.drawn) == 1 and top.text[1:].isalpha():
            doubt = say("{text} could be a title, or all of a first row", text=quoted(top.text))
            raise self._ambiguous(block, doubt)
        if block.rejoined:
            self._note(block, say("lines inside it that hold no cells were skipped"))
        if size != words.usual:
            read, usual = joined("x", size), joined("x", words.usual)
            self._note(block, say("it was read as {size}, though {usual} is usual", size=read, usual=usual))

    def _note(self, block: Block, text: str) -> None:
        location = self._table.location_of_row(block.rows[0].row)
        noun = self._vocabulary.noun
        self.notes.append(say("The {noun} at {location}: {text}.", noun=noun, location=location, text=text))

    def _unexpected(self, cell: Cell, expected: str) -> InputError:
        return InputError.saying(
            "{location}: expected {expected}, found {described}",
            location=self._table.location(cell),
            expected=expected,
            described=cell.described(),
        )

    def _ambiguous(self, block: Block, doubt: str) -> InputError:
        return InputError.saying(
            "{location}: cannot tell where this {noun} ends: {doubt}. Write {name} as '.', or label the "
            "rows and columns.",
            location=self._table.location_of_row(block.rows[0].row),
            noun=self._vocabulary.noun,
            doubt=doubt,
            name=self._vocabulary.name_of(BLANK),
        )


def _headings_over(grid: Grid, neighbours: Sequence[Grid], block: Block) -> list[Sequence[Cell]]:
    """Grids side by side share the lines of headings, and each gets the cells that stand over it."""
    headings = [line.written for line in block.over(Kind.HEADING, Kind.COMMENT)]
    ends, end = {each.cells[0][-1].column for each in neighbours}, grid.cells[0][-1].column
    if len(ends) == 1:
        return headings if grid is neighbours[0] else []
    start = max((other for other in ends if other < end), default=-1)
    return [[cell for cell in cells if start < cell.column <= end] for cells in headings]
