"""From drawn lakes to the layout that finishes them."""

from fotogen.core.documents import OPEN
from fotogen.core.errors import ImpossibleError
from fotogen.games.fishing import check
from fotogen.games.fishing.rules import CATCH
from fotogen.games.fishing.schema import CatchCell, FishingDesign, FishingLayout, Settings


def layout_for(sketch: FishingDesign, layout: FishingLayout) -> FishingLayout:
    if fault := check.fault_beyond_cells(sketch):
        raise ImpossibleError.saying("{where}: {message}", where=fault.where, message=fault.message)
    rules = {key: getattr(sketch, key) for key in Settings.model_fields}
    drawn = {
        "drawn": [*layout.drawn, *sketch.sheets],
        "zones": len(sketch.lures),
        "catches": _catches(sketch, layout),
    }
    return layout.model_copy(update=rules | drawn)


def _catches(sketch: FishingDesign, layout: FishingLayout) -> list[CatchCell]:
    """Where the first lake with a Catch has it; or else where the layout wants it, if that is still open."""
    rows = {depth.name: row for depth, row in zip(sketch.depths, sketch.sheets[0].grid, strict=True)}
    for sheet in () if "catches" in layout.model_fields_set else sketch.sheets:
        if CATCH in "".join(sheet.grid):
            cells = (
                (depth, zone, cell)
                for depth, row in zip(rows, sheet.grid, strict=False)
                for zone, cell in enumerate(row, 1)
            )
            return [CatchCell(zone=zone, depth=depth) for depth, zone, cell in cells if cell == CATCH]
    return [
        each
        for each in layout.catches
        if rows.get(each.depth, "")[each.zone - 1 : each.zone] in (OPEN, CATCH)
    ]
