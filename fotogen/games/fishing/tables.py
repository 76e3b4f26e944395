"""Lakes as people type them in text files and spreadsheets."""

from collections.abc import Sequence

from fotogen.core.colours import channels
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.words import listed
from fotogen.games.fishing import limits
from fotogen.games.fishing.rules import CATCH, FISH, WATER
from fotogen.games.fishing.schema import FishingDesign, FishingLayout
from fotogen.reading.designs import GridReader, Reading
from fotogen.reading.tables import Table, text_of
from fotogen.reading.vocabulary import Vocabulary
from fotogen.reading.writing import Rows, grid_rows

_USUAL_DEPTHS = ("surface", "shallow", "midway", "deep")
_WORDS = {"fish": FISH, "catch": CATCH, "water": WATER, "f": FISH, "c": CATCH, "catch of the day": CATCH}


def _vocabulary(layout: FishingLayout) -> Vocabulary:
    return Vocabulary(
        noun="lake",
        words=_WORDS,
        legend=say("F for a fish, C for the Catch of the Day, or water (., -, 0 or an empty cell)"),
        by_colour=lambda colour, _: WATER if min(channels(colour)) > 200 else FISH,
        usual=(len(layout.lures), len(layout.depths)),
        longest_side=max(limits.ZONES, limits.DEPTHS),
        most_grids=limits.SHEETS,
        row_names={*_USUAL_DEPTHS, *(depth.name.lower() for depth in layout.depths)},
    )


class LakeReader(GridReader):
    def __init__(self, found: Sequence[Table], layout: FishingLayout) -> None:
        self._depths = [depth.name.lower() for depth in layout.depths]
        super().__init__(found, layout, _vocabulary, FishingDesign, "sheets", ("name",))

    def read(self) -> Reading:
        reading, depths = super().read(), self._depths
        for grid in () if "depths" in reading.data else reading.grids:
            labels = [label.text.lower().rstrip(":") for label in grid.row_labels]
            headings = [text_of(cells).lower().split() for cells in grid.headings]
            misplaced = any(label in depths and depths.index(label) != n for n, label in enumerate(labels))
            across = len(depths) > 1 and any(set(depths) <= set(words) for words in headings)
            zones = [str(zone) for zone in range(1, len(grid.cells[0]) + 1)]
            for labelled in (words[-len(zones) :] for words in headings):
                if labelled != zones and sorted(labelled, key=lambda word: word.zfill(2)) == zones:
                    raise InputError.saying(
                        "{location}: expected the zones from left to right, 1 to {count}",
                        location=grid.location,
                        count=len(zones),
                    )
            counts_down = len(labels) > 1 and labels[-1] in ("1", "a")
            if misplaced or across or counts_down:
                raise InputError.saying(
                    "{location}: expected a row for each depth, in the order {depths}",
                    location=grid.location,
                    depths=listed(depths),
                )
        return reading


def rows(design: FishingDesign) -> Rows:
    names = [depth.name for depth in design.depths]
    # Users' own depth names are in the `depths` row; as labels they might not read back.
    usual = set(names) <= set(_USUAL_DEPTHS) and all(len(each.grid) <= len(names) for each in design.sheets)
    numbers = [str(number + 1) for number in range(limits.DEPTHS)]
    return grid_rows(design.as_dict(), "sheets", numbers, names if usual else numbers)
