"""From drawn boards to the layout that finishes them."""

import re
from collections.abc import Sequence
from statistics import mean
from typing import Any

from fotogen.core.errors import InputError
from fotogen.core.messages import Message, say
from fotogen.core.schema import parse
from fotogen.core.words import free_names, listed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.rules import OPEN, ROCK, SIDES
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board, Settings

# A sketch needs fish on about this share of its open cells, besides those drawn, to answer every roll.
_FURTHER_FISH = 0.25


def layout_for(sketch: AquariumDesign, layout: AquariumLayout) -> AquariumLayout:
    first, names = sketch.boards[0], sketch.names()
    for name, board in zip(names, sketch.boards, strict=True):
        if board.shape != first.shape:
            raise InputError.saying(
                "--from: {name} differs from {names} in its size or rocks; a box has one of each",
                name=name,
                names=names[0],
            )
    data: dict[str, Any] = {"columns": first.columns, "rows": first.rows}
    data |= layout.model_dump(exclude_unset=True, exclude={"print"})
    data |= sketch.model_dump(include=sketch.model_fields_set & set(Settings.model_fields))
    data["twins"] = data.get("twins") if layout.twins is None else layout.twins
    # Without stated colours, the sketch is judged by those that it is drawn in.
    data["colours"] = list(sketch.rules().colour_names)
    if not (layout.fish or data.get("levels") or set(sketch.level_names()) <= set(SIDES)):
        data["levels"] = sketch.level_names()

    def parsed(drawn: list[dict[str, Any]]) -> AquariumLayout:
        return parse(AquariumLayout, data | {"drawn": [*data.get("drawn", []), *drawn]}, lambda _: "--from")

    bare = parsed([{"grid": first.grid}])
    drawn = [board.model_dump() | {"side": board.side or _level_for(board, bare)} for board in sketch.boards]
    return parsed(drawn).model_copy(update={"print": layout.print})


def with_open_seats(design: AquariumDesign, seats: Sequence[int]) -> AquariumDesign:
    blank, boards = [re.sub(f"[^{ROCK}]", OPEN, row) for row in design.boards[0].grid], []
    for level in dict.fromkeys(board.side for board in design.boards):
        own = [board for board in design.boards if board.side == level]
        for seat, name in zip(seats, free_names(level or "board", design.names()), strict=False):
            own.insert(seat, Board(name=name, side=level, grid=blank))
        boards += own
    return design.model_copy(update={"boards": boards})


def is_expansion(layout: AquariumLayout) -> bool:
    """Whether its finished boards break a rule by themselves, so that no box with them can be fair."""
    if all(OPEN in board.cells for board in layout.drawn):
        return False
    # New boards can steepen the ladder by as much as their effort may differ.
    ladder = layout.fairness.ladder / layout.fairness.equal_effort
    fairness = layout.fairness.model_copy(update={"ladder": ladder})
    levels = layout.level_names()
    boards = [Board(side=level, grid=each.grid) for level in levels for each in layout.drawn_on(level)]
    settings = {key: getattr(layout, key) for key in Settings.model_fields} | layout.stated_rules()
    settings |= {"fairness": fairness, "levels": levels, "twins": bool(layout.twins)}
    drawn = AquariumDesign(boards=boards, **settings)
    finished = [each for each in check.measure_boards(drawn) if OPEN not in each.board.cells]
    return bool(check.findings(drawn, finished))


def given_indices(design: AquariumDesign, layout: AquariumLayout) -> set[int]:
    """The boards of a generated design that were drawn whole."""
    given: set[int] = set()
    for level in layout.level_names():
        indices = (index for index, board in enumerate(design.boards) if board.side == level)
        both = zip(layout.drawn_on(level), indices, strict=False)
        given.update(index for drawn, index in both if OPEN not in drawn.cells)
    return given


def expansion_note(design: AquariumDesign, layout: AquariumLayout) -> str:
    given, distances = given_indices(design, layout), []
    for level, boards in check.by_side(design, check.measure_boards(design)).items():
        own, new = ([each for each in boards if (each.index in given) == wanted] for wanted in (True, False))
        ratios = [
            effort / mean(effort for effort, _ in check.efforts(own, camera))
            for camera in range(len(design.cameras) if own else 0)
            for effort, _ in check.efforts(new, camera)
        ]
        if ratios:
            off = float(max(abs(ratio - 1) for ratio in ratios))
            distances.append(say("{distance:.1%} on {level}", distance=off, level=level))
    within = listed(distances)
    near = say(" Their search effort is within {distances} of the mean of yours.", distances=within)
    return say(
        "Your own boards are playable but not fair, so no box with them can be; {mend} would change "
        "them. The new boards keep the rules among themselves.{near}",
        mend=Message("`repair --fair`", [say("mending")]),
        near=near * bool(distances),
    )


def _level_for(board: Board, layout: AquariumLayout) -> str:
    """The easiest of those whose number of fish suits the drawing best."""
    drawn, still_open = board.fish, board.cells.count(OPEN)

    def misfit(level: str) -> tuple[bool, float]:
        fish = layout.fish_on(level)
        impossible = level in layout.fish and not drawn <= fish <= drawn + still_open
        return impossible, max(0, drawn + _FURTHER_FISH * still_open - fish, fish - drawn - still_open)

    return min(layout.level_names(), key=misfit)
