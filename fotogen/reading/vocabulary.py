"""What a game's grid cells may say."""

import difflib
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from fotogen.reading.tables import Cell, Table

WATER = "."
_WATER_WORDS = (".", "-", "0", "water", "_", "~", "·", "–", "—")
_ROW_LABEL = re.compile(r"(row ?)?\d{1,2}[.:)]?|[a-t]")
# With fewer fish typed than this, they may be exceptions among fish that are only filled in.
_TYPED_FISH = 4


@dataclass(frozen=True)
class Vocabulary:
    noun: str
    # Lower-case words and letters, and the letter that each stands for. The first for a letter is its name.
    words: Mapping[str, str]
    legend: str
    # The letter for a workbook cell that is only filled, or None if the colour means nothing.
    by_fill: Callable[[str], str | None]
    row_names: Collection[str] = ()
    # A fill that shades the water of one table, whatever colour it is.
    shading: str | None = None

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return dict(self.words) | dict.fromkeys(_WATER_WORDS, WATER)

    def suited_to(self, table: Table) -> "Vocabulary":
        """The commonest fill is shading if the fish are typed, or if it far outnumbers several others."""
        if table.sheet is None:
            return self
        cells = [cell for row in table.rows for cell in row]
        fills = Counter(cell.fill for cell in cells if cell.fill not in (None, "#ffffff") and not cell.text)
        typed = sum(cell.text.lower() in self.words for cell in cells)
        if not fills:
            return self
        (commonest, most), *others = fills.most_common()
        stands_out = len(others) > 1 and most > 2 * others[0][1]
        return (
            replace(self, shading=commonest) if stands_out or (typed >= _TYPED_FISH and not others) else self
        )

    def meaning(self, cell: Cell) -> str | None:
        if cell.text:
            return self._spellings.get(cell.text.lower())
        return self.by_fill(cell.fill) if cell.fill and cell.fill != self.shading else WATER

    def name_of(self, letter: str) -> str:
        return next((word for word, meaning in self.words.items() if meaning == letter), "water")

    def is_drawn(self, cell: Cell) -> bool:
        """Whether the cell says anything. A white or meaningless fill is only decoration."""
        return bool(cell.text) or (cell.fill not in (None, "#ffffff") and self.meaning(cell) is not None)

    def is_misspelt(self, cell: Cell) -> bool:
        if not cell.text.isalpha() or len(cell.text) > 20:
            return False
        words = [word for word in self._spellings if len(word) > 2]
        return bool(difflib.get_close_matches(cell.text.lower(), words, cutoff=0.66))

    def may_label_a_row(self, cell: Cell) -> bool:
        text = cell.text.lower()
        return text.rstrip(":") in self.row_names or _ROW_LABEL.fullmatch(text) is not None
