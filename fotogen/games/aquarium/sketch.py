"""From drawn boards to the layout that finishes them."""

from typing import Any

from fotogen.core.errors import InputError
from fotogen.core.schema import parse
from fotogen.games.aquarium.rules import OPEN, SIDES, count_fish, rocks_in
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board, Settings

# A sketch needs fish on about this share of its open cells, besides those drawn, to answer every roll.
_FURTHER_FISH = 0.25


def layout_for(sketch: AquariumDesign, layout: AquariumLayout) -> AquariumLayout:
    first, names = sketch.boards[0], sketch.names()
    for name, board in zip(names, sketch.boards, strict=True):
        if (board.columns, board.rows, rocks_in(board.cells)) != (
            first.columns,
            first.rows,
            rocks_in(first.cells),
        ):
            raise InputError(
                f"--from: {name} differs from {names[0]} in its size or rocks; a box has one of each"
            )
    data: dict[str, Any] = {"columns": first.columns, "rows": first.rows}
    data |= layout.model_dump(exclude_unset=True, exclude={"print"})
    data |= sketch.model_dump(include=sketch.model_fields_set & set(Settings.model_fields))
    # Without stated colours, the sketch is judged by those that it is drawn in.
    data["colours"] = list(sketch.rules().colour_names)
    if not (layout.fish or data.get("levels") or set(sketch.level_names()) <= set(SIDES)):
        data["levels"] = sketch.level_names()

    def parsed(drawn: list[dict[str, Any]]) -> AquariumLayout:
        return parse(AquariumLayout, data | {"drawn": [*data.get("drawn", []), *drawn]}, lambda _: "--from")

    bare = parsed([{"grid": first.grid}])
    drawn = [board.model_dump() | {"side": board.side or _level_for(board, bare)} for board in sketch.boards]
    return parsed(drawn).model_copy(update={"print": layout.print})


def _level_for(board: Board, layout: AquariumLayout) -> str:
    """The easiest of those whose number of fish suits the drawing best."""
    drawn, still_open = count_fish(board.cells), board.cells.count(OPEN)

    def misfit(level: str) -> tuple[bool, float]:
        fish = layout.fish_on(level)
        impossible = level in layout.fish and not drawn <= fish <= drawn + still_open
        return impossible, max(0, drawn + _FURTHER_FISH * still_open - fish, fish - drawn - still_open)

    return min(layout.level_names(), key=misfit)
