"""What a game brings to worksheets: a ladder of puzzles, a check for them, and their pictures."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from fotogen.core.print_options import STEPS
from fotogen.core.progress import stop_if_cancelled
from fotogen.core.roster import Seat
from fotogen.core.seeds import Seed
from fotogen.drawing.leaflet import Illustration
from fotogen.drawing.scene import Node
from fotogen.drawing.worksheet import Panel

# A step is used if so many puzzles come of a course's `patience`.
_PROOFS = 3

PuzzleT = TypeVar("PuzzleT", bound=Hashable)
RungT = TypeVar("RungT", bound=Hashable)


class Wish(NamedTuple):
    """What a puzzle should be, beyond its difficulty."""

    # Whose item to set it on. Without one, it is on a variation of the design's first.
    seat: Seat | None = None
    # Where a sheet ends in one number: what is left of that when it is divided by the seats of the largest
    # table. Neighbours have different remainders, so they never have the same number.
    remainder: int | None = None


class Course(ABC, Generic[PuzzleT]):
    """Nothing is asked of it until a page is drawn, since a stand-in design is empty."""

    # In attempts.
    patience: int
    # What a design must have for any puzzle.
    needs: str
    # The columns and rows of solutions on a page.
    solutions_grid: tuple[int, int]

    @abstractmethod
    def aim(self, step: int) -> Hashable:
        """The difficulty of a step."""

    @abstractmethod
    def described(self, step: int) -> str:
        """That difficulty in a teacher's words."""

    @abstractmethod
    def attempt(self, step: int, wish: Wish, chance: random.Random) -> PuzzleT | None: ...

    @abstractmethod
    def checked(self, puzzle: PuzzleT) -> Hashable | None:
        """Its difficulty by the independent check. None unless its stated answer is the only one."""

    def result(self, puzzle: PuzzleT) -> Hashable:
        """What a neighbour could copy."""
        return puzzle

    @abstractmethod
    def example(self, puzzle: PuzzleT) -> Sequence[Panel]: ...

    @abstractmethod
    def task(self, puzzle: PuzzleT) -> Node:
        """It fills PAGE_WIDTH x `worksheet.TASK_HEIGHT`."""

    @abstractmethod
    def solution(self, puzzle: PuzzleT) -> Illustration: ...


class ListedCourse(Course[PuzzleT], Generic[PuzzleT, RungT]):
    """A ladder that is listed beforehand. If a design has puzzles for fewer rungs, these share the steps."""

    @abstractmethod
    def rungs(self) -> Iterable[RungT]: ...

    @abstractmethod
    def attempt_at(self, rung: RungT, wish: Wish, chance: random.Random) -> PuzzleT | None: ...

    def aim(self, step: int) -> RungT:
        return self._usable[(step - 1) * len(self._usable) // STEPS]

    def attempt(self, step: int, wish: Wish, chance: random.Random) -> PuzzleT | None:
        return self.attempt_at(self.aim(step), wish, chance) if self._usable else None

    @cached_property
    def _usable(self) -> list[RungT]:
        different = dict.fromkeys(self.rungs())
        return [rung for rung in different if succeeds(partial(self.attempt_at, rung, Wish()), self.patience)]


def succeeds(attempt: Callable[[random.Random], Hashable], attempts: int) -> bool:
    return len(list(islice(puzzles_from(attempt, Seed(("ladder",)), attempts), _PROOFS))) == _PROOFS


def puzzles_from(
    attempt: Callable[[random.Random], PuzzleT | None], seed: Seed, attempts: int
) -> Iterator[PuzzleT]:
    chance = seed.random()
    for _ in range(attempts):
        stop_if_cancelled()
        if puzzle := attempt(chance):
            yield puzzle
