"""What a game's grids look like, and what their cells may say."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace

from fotogen.core.documents import OPEN
from fotogen.reading.tables import Cell, Table

BLANK = "."
_MARKS = dict.fromkeys(".-0_~·–—", BLANK) | {OPEN: OPEN}
_ROW_LABEL = re.compile(r"(row ?)?\d{1,2}[.:)]?|[a-t]")
# With fewer cells typed than this, they may be exceptions in a grid that is painted.
_TYPED_CELLS = 4


@dataclass(frozen=True)
class Vocabulary:
    noun: str
    # Lower-case words and letters, and the letter that each stands for. The first for a letter is its name.
    words: Mapping[str, str]
    legend: str
    # The letter for a colour, given all the colours of its sheet; None if it means nothing.
    by_colour: Callable[[str, Collection[str]], str | None]
    # Columns and rows. The usual size only ever settles what a file leaves open.
    usual: tuple[int, int]
    longest_side: int
    most_grids: int
    row_names: Collection[str] = ()
    fills: Mapping[str, str | None] = field(default_factory=dict)

    def suited_to(self, table: Table) -> "Vocabulary":
        """With the table's fills. The commonest may be shading: if the grid is typed, or if it stands out."""
        cells = [cell for row in table.rows for cell in row]
        counts = Counter(cell.fill for cell in cells if cell.fill and not cell.text)
        colours = {colour for fill in counts for colour in fill.split("/")}
        fills = {fill: self._by_fill(fill, colours) for fill in {cell.fill for cell in cells} if fill}
        if counts:
            (commonest, most), *others = counts.most_common()
            typed = sum(self.words.get(cell.text.lower(), BLANK) != BLANK for cell in cells)
            is_far_commoner = len(others) > 1 and most > 2 * others[0][1]
            stands_out = is_far_commoner or (typed >= _TYPED_CELLS and not others)
            if stands_out and _leaves_few_bare(commonest, cells):
                fills[commonest] = BLANK
        return replace(self, fills=fills)

    def _by_fill(self, fill: str, colours: Collection[str]) -> str | None:
        """A pattern or gradient means what its one telling colour means."""
        meanings = {self.by_colour(colour, colours) for colour in fill.split("/")}
        telling = meanings - {BLANK, None} or meanings
        return telling.pop() if len(telling) == 1 else None

    def meaning(self, cell: Cell) -> str | None:
        if cell.text:
            return self.words.get(cell.text.lower(), _MARKS.get(cell.text))
        letter = self.fills[cell.fill] if cell.fill else BLANK
        return letter or (BLANK if cell.backdrop else None)

    def name_of(self, letter: str) -> str:
        return next((word for word, meaning in self.words.items() if meaning == letter), letter)

    def is_drawn(self, cell: Cell) -> bool:
        """Whether the cell marks out a grid. A meaningless fill may be only decoration."""
        return bool(cell.text or (cell.fill and not cell.backdrop and self.meaning(cell)))

    def may_label_a_row(self, cell: Cell) -> bool:
        text = cell.text.lower()
        return text.rstrip(":") in self.row_names or _ROW_LABEL.fullmatch(text) is not None


def _leaves_few_bare(fill: str, cells: Collection[Cell]) -> bool:
    """Whoever shades the blanks shades them all, so with bare blanks among them these are marks."""
    painted = [cell for cell in cells if cell.fill == fill and not cell.text]
    rows = range(min(cell.row for cell in painted), max(cell.row for cell in painted) + 1)
    columns = range(min(cell.column for cell in painted), max(cell.column for cell in painted) + 1)
    among = [cell for cell in cells if cell.row in rows and cell.column in columns]
    covered = sum(bool(cell.fill or (cell.text and cell.text not in _MARKS)) for cell in among)
    return 2 * (len(rows) * len(columns) - covered) < len(painted)
