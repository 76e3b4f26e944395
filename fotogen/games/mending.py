"""What a game is asked for in a repair, what it answers, and the parts of that which all games share."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from fotogen.core.errors import ImpossibleError, InputError, NotFoundError
from fotogen.core.messages import remedy, say
from fotogen.core.words import counted, quoted

SolutionT = TypeVar("SolutionT")
_LOCK = re.compile(r"(?:(\d{1,5})/)?([A-Z]+\d+)(?:[:-]([A-Z]+\d+))?")
_NUMBERS = re.compile(r"(\d{1,5})(?:[:-](\d{1,5}))?")


@dataclass(frozen=True)
class CellChange:
    grid: int
    row: int
    column: int
    letter: str


@dataclass(frozen=True)
class RowChange:
    """For a design whose items are rows of words. An index past the last item adds one."""

    index: int
    # None takes the item out.
    words: Sequence[str] | None


@dataclass(frozen=True)
class RepairRequest:
    locks: Sequence[str]
    seconds: float
    # The user's name for a cell, from its grid, row and column.
    cell_name: Callable[[int, int, int], str]
    fair: bool = False


@dataclass(frozen=True)
class Repair:
    changes: Sequence[CellChange] | Sequence[RowChange]
    lines: Sequence[str]
    # Whether no repair has fewer changes.
    proven: bool = False
    # Why some items are left as they were, a sentence each.
    unmended: Sequence[str] = ()


@dataclass(frozen=True)
class Nearest(Generic[SolutionT]):
    """What a search for the fewest changes ends with."""

    # None if it found nothing.
    best: SolutionT | None
    # Nothing needs fewer changes than this. None if no number of changes will do.
    bound: int | None

    def require(self, subject: str, request: RepairRequest) -> tuple[SolutionT, int]:
        """The best with its bound, or else the error that tells a proof from a lack of time."""
        goal = "fair" if request.fair else "playable"
        if self.bound is None:
            locks = say(" while what is locked stays") * bool(request.locks)
            raise ImpossibleError.saying(
                "no change makes {subject} {goal}{with_locks}.", subject=subject, goal=goal, with_locks=locks
            )
        if self.best is None:
            reason = say(
                "no repair made {subject} {goal} in {seconds:.3g} s; it needs at least {changes}.",
                subject=subject,
                goal=goal,
                seconds=request.seconds,
                changes=counted(self.bound, "change"),
            )
            advice = " Allow more --seconds, or lock less." if request.locks else " Allow more --seconds."
            raise NotFoundError(reason + remedy(advice, say("Search longer"), seconds=5 * request.seconds))
        return self.best, self.bound


def tally(changes: int, bound: int) -> str:
    """`bound` is the number that no repair can beat."""
    proof = "proven least" if changes <= bound else f"not proven least: at least {bound} are needed"
    return f"{counted(changes, 'change')} ({proof})"


def locked_cells(grids: Sequence[Sequence[str]], noun: str, request: RepairRequest) -> list[set[int]]:
    """For each grid, counted row by row. A number by itself locks a whole grid."""
    locked: list[set[int]] = [set() for _ in grids]
    for text in _locks(request):
        if _NUMBERS.fullmatch(text):
            for index in _numbered(text, len(grids), noun):
                locked[index].update(range(len("".join(grids[index]))))
            continue
        if not (match := _LOCK.fullmatch(text.upper())):
            raise InputError(f"--lock: expected a cell such as C4, A1:B3 or 2/C4, found {quoted(text)}")
        for index in _numbered(match[1], len(grids), noun) if match[1] else range(len(grids)):
            height, width = len(grids[index]), len(grids[index][0])
            names = [request.cell_name(index, *divmod(cell, width)) for cell in range(width * height)]
            corners = (match[2], match[3] or match[2])
            if not set(corners) <= set(names):
                extent = f"from {names[0]} to {names[-1]}"
                raise InputError(f"--lock {text}: the cells of {noun} {index + 1} run {extent}")
            spots = (divmod(names.index(corner), width) for corner in corners)
            rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(*spots, strict=True))
            locked[index].update(row * width + column for row in rows for column in columns)
    return locked


def locked_items(count: int, noun: str, request: RepairRequest) -> set[int]:
    return {index for text in _locks(request) for index in _numbered(text, count, noun)}


def _locks(request: RepairRequest) -> Iterator[str]:
    return (part for lock in request.locks for part in re.split(r"[,\s]+", lock) if part)


def _numbered(text: str, count: int, noun: str) -> range:
    if not (match := _NUMBERS.fullmatch(text)):
        raise InputError(f"--lock: expected a {noun}'s number such as 3, or 1-5, found {quoted(text)}")
    first, last = sorted((int(match[1]), int(match[2] or match[1])))
    if first < 1 or last > count:
        raise InputError(f"--lock {text}: the file has {counted(count, noun)}")
    return range(first - 1, last)
