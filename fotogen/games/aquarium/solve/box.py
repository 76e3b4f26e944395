"""A box of solved boards, and the design that records it."""

from collections.abc import Mapping, Sequence

from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board, Settings, grid_of
from fotogen.games.aquarium.solve.targets import Solved

Box = Mapping[str, Sequence[Solved]]


def drawn_on(layout: AquariumLayout, side: str) -> list[str]:
    """The cells of the side's partly drawn boards."""
    return ["".join(board.grid) for board in layout.drawn if board.side == side]


def name_of(layout: AquariumLayout, side: str, index: int) -> str:
    given = [board.name for board in layout.drawn if board.side == side]
    return (given[index] if index < len(given) else None) or f"{side} {index + 1}"


def design_of(layout: AquariumLayout, box: Box) -> AquariumDesign:
    boards = [
        Board.model_validate(
            {"name": name_of(layout, side, index), "side": side, "grid": grid_of(board.cells, layout.columns)}
        )
        for side, solved in box.items()
        for index, board in enumerate(solved)
    ]
    settings = {key: getattr(layout, key) for key in Settings.model_fields} | layout.stated_rules()
    del settings["tables"]
    return AquariumDesign(format_version=1, boards=boards, **settings)
