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
    drawn, catches = [*layout.drawn, *sketch.sheets], _catches(sketch, layout)
    return layout.model_copy(update=rules | {"drawn": drawn, "zones": len(sketch.lures), "catches": catches})


def _catches(sketch: FishingDesign, layout: FishingLayout) -> list[CatchCell]:
    """Where the first lake with a Catch has it; or else where the layout wants it, if that is still open."""
    rows = {depth.name: row for depth, row in zip(sketch.depths, sketch.sheets[0].grid, strict=True)}
    for sheet in () if "catches" in layout.model_fields_set else sketch.sheets:
        depths = zip(rows, sheet.grid, strict=False)
        found = [(depth, n) for depth, row in depths for n, cell in enumerate(row, 1) if cell == CATCH]
        if found:
            return [CatchCell(zone=zone, depth=depth) for depth, zone in found]
    wanted = ((each, rows.get(each.depth, "")[each.zone - 1 : each.zone]) for each in layout.catches)
    return [each for each, cell in wanted if cell in (OPEN, CATCH)]
