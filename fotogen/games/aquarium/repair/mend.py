"""Repairing a design's boards, within a time limit, and saying how good each repair is."""

import re
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, InputError, NotFoundError
from fotogen.core.seeds import Seed
from fotogen.core.words import counted, quoted
from fotogen.games.aquarium.check import measure_boards
from fotogen.games.aquarium.repair.canvas import Canvas
from fotogen.games.aquarium.repair.search import Improver, OutOfTimeError, Prover
from fotogen.games.aquarium.rules import COLOURS, WATER, Rules
from fotogen.games.aquarium.schema import AquariumDesign, Board
from fotogen.games.aquarium.solve.counting import why_too_small
from fotogen.games.base import CellChange, Repair, RepairRequest

_LOCK = re.compile(r"(?:(\d{1,5})/)?([A-Z]+\d+)(?:[:-]([A-Z]+\d+))?")
_FIRST_STEPS = 300
# Ruling out one more change takes about this many times as long as the last.
_GROWTH = 8


@dataclass(frozen=True)
class Mended:
    cells: str
    # No repair has fewer changes than this.
    bound: int


def mend(design: AquariumDesign, request: RepairRequest) -> Repair:
    rules, locked = design.rules(), _locked_cells(design, request)
    boards = enumerate(measure_boards(design))
    broken = [(index, each) for index, each in boards if any(view.missing for view in each.views)]
    end = time.monotonic() + request.seconds
    changes: list[CellChange] = []
    lines: list[str] = []
    for done, (index, each) in enumerate(broken):
        share = (end - time.monotonic()) / (len(broken) - done)
        progress.step(f"repairing {each.name} (up to {share:.0f} s)")
        mended = least_repair(each.name, each.board, rules, locked[index], share)
        cells = [n for n, letter in enumerate(mended.cells) if letter != each.board.cells[n]]
        proof = (
            "proven least"
            if len(cells) <= mended.bound
            else f"not proven least: at least {mended.bound} are needed"
        )
        lines.append(f"{each.name}: {counted(len(cells), 'change')} ({proof})")
        for cell in cells:
            row, column = divmod(cell, each.board.columns)
            old, new = (COLOURS.get(letters[cell], "water") for letters in (each.board.cells, mended.cells))
            lines.append(f"  {request.cell_name(index, row, column)}: {old} to {new}")
            changes.append(CellChange(index, row, column, mended.cells[cell]))
    return Repair(changes, lines)


def least_repair(name: str, board: Board, rules: Rules, locked: Collection[int], seconds: float) -> Mended:
    for reason in why_too_small(rules, board.columns, board.rows):
        raise ImpossibleError(f"{name} cannot be mended: {reason}")
    deadline = time.monotonic() + seconds
    improver = Improver(Canvas(board.cells, board.columns, rules), locked, deadline)
    prover = Prover(Canvas(board.cells, board.columns, rules), locked, deadline)
    bound, last_proof = 1, 0.0
    with suppress(OutOfTimeError):
        improver.run(_FIRST_STEPS, bound)
        if improver.best is None:
            _start_from_any(name, board, rules, locked, improver, (deadline - time.monotonic()) / 2)
        while bound < improver.size:
            if (began := time.monotonic()) + _GROWTH * last_proof < deadline:
                if found := prover.repair_within(bound):
                    return Mended(found, bound)
                bound, last_proof = bound + 1, time.monotonic() - began
            improver.run(max(_FIRST_STEPS, prover.nodes // 50), bound)
    if improver.best is None:
        raise NotFoundError(
            f"no repair of {name} in {seconds:.3g} s; it needs at least {counted(bound, 'change')}. "
            "Allow more --seconds, or lock fewer cells."
        )
    return Mended(improver.best, bound)


def _start_from_any(
    name: str, board: Board, rules: Rules, locked: Collection[int], improver: Improver, seconds: float
) -> None:
    """Where local search finds nothing, CP-SAT finds some playable board or proves that there is none."""
    from fotogen.games.aquarium.solve.complete import any_playable

    free = WATER + rules.colours
    choices = [
        letter if cell in locked else "".join(dict.fromkeys(letter + free))
        for cell, letter in enumerate(board.cells)
    ]
    subject = f"with its locked cells, {name}" if locked else f"at its size, {name}"
    if cells := any_playable(rules, board.columns, choices, Seed((board.cells,)), seconds, subject):
        improver.restart_from(cells)


def _locked_cells(design: AquariumDesign, request: RepairRequest) -> list[set[int]]:
    locked: list[set[int]] = [set() for _ in design.boards]
    for text in (part for lock in request.locks for part in re.split(r"[,\s]+", lock) if part):
        if not (match := _LOCK.fullmatch(text.upper())):
            raise InputError(f"--lock: expected a cell such as C4, A1:B3 or 2/C4, found {quoted(text)}")
        if match[1] and not 1 <= int(match[1]) <= len(locked):
            raise InputError(f"--lock {text}: the file has {counted(len(locked), 'board')}")
        for index in [int(match[1]) - 1] if match[1] else range(len(locked)):
            board = design.boards[index]
            names = [
                request.cell_name(index, *divmod(cell, board.columns)) for cell in range(len(board.cells))
            ]
            corners = (match[2], match[3] or match[2])
            if not set(corners) <= set(names):
                raise InputError(
                    f"--lock {text}: the cells of board {index + 1} run from {names[0]} to {names[-1]}"
                )
            places = (divmod(names.index(corner), board.columns) for corner in corners)
            rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(*places, strict=True))
            locked[index].update(row * board.columns + column for row in rows for column in columns)
    return locked
