"""Lakes as people type them in text files and spreadsheets."""

from collections.abc import Sequence
from dataclasses import replace

from fotogen.core import limits
from fotogen.core.colours import channels
from fotogen.core.errors import InputError
from fotogen.core.words import listed
from fotogen.games.fishing.rules import CATCH, FISH, WATER
from fotogen.games.fishing.schema import FishingDesign, FishingLayout
from fotogen.reading.designs import GridReader, Reading
from fotogen.reading.tables import Table
from fotogen.reading.vocabulary import Vocabulary
from fotogen.reading.writing import Rows, grid_rows

_VOCABULARY = Vocabulary(
    "lake",
    {"fish": FISH, "catch": CATCH, "f": FISH, "c": CATCH, "catch of the day": CATCH},
    "F for a fish, C for the Catch of the Day, or water (., -, 0 or an empty cell)",
    lambda fill: WATER if min(channels(fill)) > 200 else FISH,
    row_names=("surface", "shallow", "midway", "deep"),
)


class LakeReader(GridReader):
    def __init__(self, tables: Sequence[Table], layout: FishingLayout) -> None:
        self._depths = [depth.name.lower() for depth in layout.depths]
        vocabulary = replace(_VOCABULARY, row_names={*_VOCABULARY.row_names, *self._depths})
        super().__init__(
            tables, vocabulary, FishingDesign, "sheets", ("name",), (len(layout.lures), len(layout.depths))
        )

    def read(self) -> Reading:
        reading = super().read()
        for grid in () if "depths" in reading.data else reading.grids:
            labels = [label.lower().rstrip(":") for label in grid.row_labels]
            misplaced = any(
                label in self._depths and self._depths.index(label) != row for row, label in enumerate(labels)
            )
            across = any(
                len(self._depths) > 1 and set(self._depths) <= set(text.lower().split())
                for text in grid.headings
            )
            if misplaced or across:
                raise InputError(
                    f"{grid.place}: expected a row for each depth, in the order {listed(self._depths)}"
                )
        return reading


def rows(design: FishingDesign) -> Rows:
    names = [depth.name for depth in design.depths]
    # Users' own depth names are in the `depths` row; as labels they might not read back.
    usual = set(names) <= set(_VOCABULARY.row_names) and all(
        len(each.grid) <= len(names) for each in design.sheets
    )
    numbers = [str(number + 1) for number in range(limits.DEPTHS)]
    return grid_rows(design.as_dict(), "sheets", numbers, names if usual else numbers)
