"""Which board of a design each picture is, and where it differs."""

from collections.abc import Iterator
from dataclasses import replace

from PIL import Image

from fotogen.core.findings import Finding
from fotogen.core.words import cell_name, listed
from fotogen.games.aquarium.rules import OPEN, WATER, quarter_turn
from fotogen.games.aquarium.schema import AquariumDesign, Board
from fotogen.games.scanning import Proof, Scan, Sighting


def proof(design: AquariumDesign, scan: Scan) -> Proof:
    names, creatures = design.names(), design.rules().names
    boards, originals, findings = [], [], []
    for index, sighting in enumerate(scan.sightings):
        seen, original = _nearest(sighting, design.boards)
        boards.append(seen)
        originals.append(original)
        if original is None:
            message = f"its {len(seen.grid[0])}x{len(seen.grid)} cells are like no board of the design."
            findings.append(Finding("error", "unknown", seen.name, message, indices=(index,)))
            continue
        for cell, found, wanted in _differences(seen, design.boards[original]):
            rule, what = (
                ("unread", "cannot be told") if found == OPEN else ("differs", f"shows {creatures[found]}")
            )
            message = f"{cell} {what}; the design has {creatures[wanted]}."
            where = f"{seen.name} ({names[original]})"
            findings.append(Finding("error", rule, where, message, (names[original],), (cell,), (index,)))
    notes = [f"No board was found on these pages: {listed(scan.bare, most=30)}."] * bool(scan.bare)
    if missing := [index for index in range(len(names)) if index not in originals]:
        notes.append(f"Not in the picture: {listed(names[index] for index in missing)}.")
    # A kit may have only one level, but a board that is missing from that may be on a page that was not read.
    sides = {design.boards[index].side for index in originals if index is not None}
    lost = [names[index] for index in missing if design.boards[index].side in sides]
    if lost and scan.may_lack_boards:
        message = "not found, and so not checked; look at the pages on which no board was found."
        findings.append(Finding("error", "unread", listed(lost), message, tuple(lost)))
    return Proof(boards, [None if each is None else names[each] for each in originals], findings, notes)


def _nearest(sighting: Sighting, boards: list[Board]) -> tuple[Sighting, int | None]:
    """Turned to suit the board that it is most like. It is that board if they agree on most of its fish."""
    turns = [sighting]
    for _ in range(3):
        photo = turns[-1].photo.transpose(Image.Transpose.ROTATE_270)
        turns.append(replace(sighting, grid=list(quarter_turn(turns[-1].grid)), photo=photo))
    likeness = {
        (turn, index): 1 - len(list(_differences(seen, board))) / max(1, len(board.cells.replace(WATER, "")))
        for turn, seen in enumerate(turns)
        for index, board in enumerate(boards)
        if (len(seen.grid), len(seen.grid[0])) == (board.rows, board.columns)
    }
    turn, index = max(likeness, key=likeness.__getitem__, default=(0, 0))
    return (turns[turn], index) if likeness.get((turn, index), 0) > 0.4 else (sighting, None)


def _differences(seen: Sighting, board: Board) -> Iterator[tuple[str, str, str]]:
    for index, (found, wanted) in enumerate(zip("".join(seen.grid), board.cells, strict=True)):
        if found != wanted:
            yield cell_name(*divmod(index, board.columns)), found, wanted
