"""Worksheets, week by week. A game brings a `Course`; this gives each child a checked puzzle of it.

A course is a ladder of STEPS steps, and a child's step is the week plus a head start for their level:

    step     1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18
    easy     week 1 . . . . . . . week 12
    medium         week 1 . . . . . . . . .  week 12
    hard                 week 1 . . . . . . . . . .  week 12

A puzzle follows from the design's seed and first item, the child's key and the week, so a sheet can be
printed again by itself. The class matters only if a neighbour drew the very same puzzle.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import chain, islice
from typing import Generic, TypeVar

from fotogen.core.errors import InputError, RejectedError
from fotogen.core.messages import say
from fotogen.core.options import flag
from fotogen.core.progress import stop_if_cancelled
from fotogen.core.roster import Seat
from fotogen.core.seating import seats_at
from fotogen.core.seeds import Seed
from fotogen.core.words import listed, quoted
from fotogen.drawing import worksheet
from fotogen.drawing.kit import AnyContext, Component, Cut, reading_matter
from fotogen.drawing.leaflet import Illustration
from fotogen.drawing.scene import Node
from fotogen.drawing.seating import seating_plan
from fotogen.drawing.worksheet import Label
from fotogen.reading.lists.vocabulary import rank_meant

STEPS = 18
# In weeks, of the hardest level.
_HEAD_START = 6
# A sheet that is no part of a term is as hard as this week.
_MID_TERM = 7
# A step is used if so many puzzles come of a course's `patience`. A child's sheet gets far more attempts.
_PROOFS, _MORE_PATIENCE = 3, 20
# Puzzles to try before a sheet may repeat.
_REDRAWS = 30

PuzzleT = TypeVar("PuzzleT", bound=Hashable)
RungT = TypeVar("RungT", bound=Hashable)


class Course(ABC, Generic[PuzzleT]):
    """A game's puzzles. Nothing is asked of it until a page is drawn, since a stand-in design is empty."""

    # In attempts.
    patience: int
    # What a design must have for any puzzle.
    needs: str

    @abstractmethod
    def aim(self, step: int) -> Hashable:
        """The difficulty of a step."""

    @abstractmethod
    def attempt(self, player: int | None, step: int, chance: random.Random) -> PuzzleT | None:
        """One try at a puzzle on a player's own item, or with None on a variation of the design's first."""

    @abstractmethod
    def checked(self, puzzle: PuzzleT) -> Hashable | None:
        """Its difficulty by the independent check. None unless its stated answer is the only one."""

    @abstractmethod
    def instructions(self, puzzle: PuzzleT) -> str:
        """For whoever can read. The example must say the same."""

    @abstractmethod
    def example(self, puzzle: PuzzleT) -> Illustration: ...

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
    def attempt_at(self, player: int | None, rung: RungT, chance: random.Random) -> PuzzleT | None: ...

    def aim(self, step: int) -> RungT:
        return self._usable[(step - 1) * len(self._usable) // STEPS]

    def attempt(self, player: int | None, step: int, chance: random.Random) -> PuzzleT | None:
        return self.attempt_at(player, self.aim(step), chance) if self._usable else None

    @cached_property
    def _usable(self) -> list[RungT]:
        different = dict.fromkeys(self.rungs())
        return [rung for rung in different if _succeeds(partial(self.attempt_at, None, rung), self.patience)]


class Term(Generic[PuzzleT]):
    def __init__(
        self, course: Course[PuzzleT], seed: str | None, context: AnyContext, levels: Sequence[str] = ()
    ) -> None:
        """`levels` are the design's own, if it has any."""
        self._course, self._seed, self._context, self._levels = course, seed, context, levels
        usual = self._rank(context.options.level, flag("level")) if context.options.level else 0
        self._seats = context.roster.seats
        self._ranks = [
            self._rank(each.level, each.location) if each.level else usual for each in context.roster.players
        ]
        self._table_starts = [table.start for table in seats_at(context.roster.sizes) for _ in table]
        self._is_within_reach: Callable[[int], bool] = cache(
            lambda step: _succeeds(partial(course.attempt, None, step), course.patience)
        )
        self.puzzle = cache(self._make)

    def components(self, belongings: Callable[[Seat], str] | None = None) -> list[Component]:
        """`belongings` are for the seating plan. Tables show only if a size is asked for."""
        context, players = self._context, range(len(self._ranks))
        options = context.options
        weeks = [options.week] if options.week else range(1, options.weeks + 1) if options.weeks else [0]
        sheets = [
            worksheet.piece(self._label(player, week), partial(self._sheet, player, week), context)
            for week in weeks
            for player in players
        ]
        solutions = (
            partial(self._solutions, players[first : first + worksheet.SOLUTIONS_A_PAGE], week)
            for week in weeks
            for first in players[:: worksheet.SOLUTIONS_A_PAGE]
        )
        return [
            *[seating_plan(context, None if options.is_term else belongings)] * bool(options.table_size),
            Component("worksheets", sheets, Cut.WHOLE),
            reading_matter("solutions", *solutions),
        ]

    def _rank(self, level: str, place: str) -> float:
        # In a term, 1 to 3 count the sheet's stars, also where the design has just two levels.
        counts_stars = self._context.options.is_term and len(self._levels) < 3
        for levels in (() if counts_stars else self._levels, self._levels):
            if (rank := rank_meant(level, levels)) is not None:
                return rank
        expected = listed(dict.fromkeys(["easy", "medium", "hard", *self._levels]), "or")
        raise InputError.saying(
            "{place}: {word} is not a level; expected {levels}",
            place=place,
            word=quoted(level),
            levels=expected,
        )

    def _label(self, player: int, week: int) -> Label:
        seat, stars = self._seats[player], 1 + round(2 * self._ranks[player])
        table = seat.mark if self._context.options.table_size else 0
        return Label(week, 0 if seat.name else player + 1, seat, table, stars)

    def _sheet(self, player: int, week: int) -> Node:
        course, puzzle = self._course, self.puzzle(player, week)
        parts = course.instructions(puzzle), course.example(puzzle), course.task(puzzle)
        return worksheet.sheet(self._label(player, week), self._seed, *parts, self._context)

    def _solutions(self, players: range, week: int) -> Node:
        solved = {self._label(n, week): self._course.solution(self.puzzle(n, week)) for n in players}
        return worksheet.solutions(week, solved, self._context)

    def _make(self, player: int, week: int) -> PuzzleT:
        course, step, taken = self._course, self._step(player, week), self._taken(player, week)
        who = self._seats[player].player
        seed = Seed(("worksheet", self._seed or "", who.key if who.name else player, week))
        own = () if week else _puzzles(partial(course.attempt, player, step), seed, course.patience)
        varied = _puzzles(partial(course.attempt, None, step), seed, course.patience * _MORE_PATIENCE)
        puzzle = None
        for puzzle in islice(chain(own, varied), _REDRAWS):
            if puzzle not in taken:
                break
        else:
            self._note(say("Warning: some sheets repeat, since this design has too few puzzles."))
        if puzzle is None or course.checked(puzzle) != course.aim(step):
            raise RejectedError.saying(
                "no worksheet passed the checker, so none was written. "
                "This is a fault in fotogen; please report it with the design and the options."
            )
        if week > 1 and course.aim(self._step(player, week - 1)) == course.aim(step):
            self._note(
                say("Some weeks are no harder than the week before: this design's ladder has too few steps.")
            )
        return puzzle

    def _taken(self, player: int, week: int) -> set[PuzzleT]:
        """The puzzles of earlier neighbours and earlier weeks. Only those that are as hard can be alike."""
        first = self._table_starts[player] if week else 0
        others = [(n, week) for n in range(first, player)] + [(player, n) for n in range(1, week)]
        aim = self._course.aim(self._step(player, week))
        return {self.puzzle(*other) for other in others if self._course.aim(self._step(*other)) == aim}

    def _step(self, player: int, week: int) -> int:
        """If the design has no puzzles for it, then the nearest easier one, or else a harder."""
        wanted: int = min(STEPS, (week or _MID_TERM) + round(_HEAD_START * self._ranks[player]))
        for step in chain(range(wanted, 0, -1), range(wanted + 1, STEPS + 1)):
            if self._is_within_reach(step):
                return step
        raise InputError.saying(
            "--kit worksheet: found no puzzle with just one answer; the design needs {needs}",
            needs=self._course.needs,
        )

    def _note(self, text: str) -> None:
        if text not in self._context.notes:
            self._context.notes.append(text)


def _succeeds(attempt: Callable[[random.Random], Hashable], attempts: int) -> bool:
    return len(list(islice(_puzzles(attempt, Seed(("ladder",)), attempts), _PROOFS))) == _PROOFS


def _puzzles(
    attempt: Callable[[random.Random], PuzzleT | None], seed: Seed, attempts: int
) -> Iterator[PuzzleT]:
    chance = seed.random()
    for _ in range(attempts):
        stop_if_cancelled()
        if puzzle := attempt(chance):
            yield puzzle
