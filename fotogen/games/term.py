"""Worksheets, week by week. A game brings a `Course`; this gives each child a checked puzzle of it.

A puzzle follows from the design's seed and first item, the child's key and seat, and the week, so a sheet can
be printed again by itself. The class matters only if a neighbour drew the very same puzzle.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, groupby, islice
from typing import Generic

from fotogen.core.errors import InputError, RejectedError
from fotogen.core.messages import say
from fotogen.core.print_options import STEPS
from fotogen.core.roster import Table
from fotogen.core.seating import LARGEST_TABLE
from fotogen.core.seeds import Seed
from fotogen.core.words import listed, quoted
from fotogen.drawing import marking, worksheet
from fotogen.drawing.kit import AnyContext, Component, Cut, reading_matter
from fotogen.drawing.leaflet import sentences
from fotogen.drawing.scene import Node
from fotogen.drawing.seating import seating_plan
from fotogen.drawing.worksheet import Label
from fotogen.games.courses import Course, PuzzleT, Wish, puzzles_from, succeeds
from fotogen.games.pace import Pace, pace_of
from fotogen.themes.casting import words_of
from fotogen.themes.term_words import TermWords

# A child's sheet gets so many times the attempts that show a step to be within reach.
_MORE_PATIENCE = 20
# Puzzles to try before a sheet may repeat.
_REDRAWS = 30


@dataclass(frozen=True, eq=False)
class Child:
    label: Label
    pace: Pace
    # No two at a table have the same. It picks their remainder in each week.
    lane: int
    # Those at their table who draw first.
    neighbours: Sequence["Child"]


class Term(Generic[PuzzleT]):
    def __init__(
        self,
        course_with: Callable[[str | None], Course[PuzzleT]],
        seed: str | None,
        context: AnyContext,
        levels: Sequence[str] = (),
        creatures: int = 0,
    ) -> None:
        """A course is made with some words, for its `creatures`. `levels` are the design's own, if any."""
        self._seed, self._context, self._levels = seed, context, levels
        self._weeks = context.options.printed_weeks or [0]
        self._words = TermWords(words, creatures) if (words := words_of(context.options)) else None
        self._course_with = cache(course_with)
        self._course = course = self._course_for(self._weeks[0], 1)
        self._in_seats = [child for table in context.roster.tables for child in self._seated(table)]
        self.children = sorted(self._in_seats, key=lambda child: child.label.seat.player.number)
        self._is_within_reach: Callable[[int], bool] = cache(
            lambda step: succeeds(partial(course.attempt, step, Wish()), course.patience)
        )
        self.puzzle = cache(self._make)

    def components(self) -> list[Component]:
        context, weeks, children = self._context, self._weeks, self.children
        self._note_words()
        sheets = [
            worksheet.piece(child.label, week, partial(self._sheet, child, week), context)
            for week in weeks
            for child in children
        ]
        columns, rows = self._course.solutions_grid
        solutions = (
            partial(self._solutions, children[first : first + columns * rows], week)
            for week in weeks
            for first in range(0, len(children), columns * rows)
        )
        # A single week is marked and planned with the rest of its term.
        last = context.options.weeks
        term = [*range(1, last + 1)] if last and len(weeks) == 1 else weeks
        labels = {child.label: child.pace.step for child in children}
        overviews = [marking.marks(labels, term, context), marking.plan(self._tracks(term), context)]
        return [
            *[seating_plan(context)] * ("seating" in context.options.only),
            Component("worksheets", sheets, Cut.WHOLE),
            reading_matter("solutions", *solutions),
            *(each for each in overviews if len(weeks) > 1 or each.name in context.options.only),
        ]

    def _seated(self, table: Table) -> list[Child]:
        """A lane goes with a child's item, which stays theirs when others come and go."""
        options, seated = self._context.options, list[Child]()
        for seat in table.seats:
            pace, taken = pace_of(seat.player, options, self._levels), {child.lane for child in seated}
            number = 0 if seat.name else self._context.roster.seats.index(seat) + 1
            label = Label(number, seat, seat.mark * bool(options.table_size), pace.stars)
            wanted = (n % LARGEST_TABLE for n in range(seat.item, seat.item + LARGEST_TABLE))
            seated.append(Child(label, pace, next(n for n in wanted if n not in taken), list(seated)))
        return seated

    def _reachable(self, wanted: int) -> int:
        """If the design has no puzzles for a step, then the nearest easier one, or else a harder."""
        for step in chain(range(wanted, 0, -1), range(wanted + 1, STEPS + 1)):
            if self._is_within_reach(step):
                return step
        raise InputError.saying(
            "--kit worksheet: found no puzzle with just one answer; the design needs {needs}",
            needs=self._course.needs,
        )

    def _aim(self, child: Child, week: int) -> object:
        return self._course.aim(self._reachable(child.pace.step(week)))

    def _make(self, child: Child, week: int) -> PuzzleT:
        course, aim = self._course, self._aim(child, week)
        # Only puzzles that are as hard can be alike.
        rivals = child.neighbours if week else self._in_seats[: self._in_seats.index(child)]
        others = [*((each, week) for each in rivals), *((child, n) for n in range(1, week))]
        taken, puzzle = {self.puzzle(*other) for other in others if self._aim(*other) == aim}, None
        for puzzle in islice(self._draws(child, week), _REDRAWS):
            if puzzle not in taken:
                break
        else:
            self._note(say("Warning: some sheets repeat, since this design has too few puzzles."))
        if puzzle is None or course.checked(puzzle) != aim:
            raise RejectedError.saying(
                "no worksheet passed the checker, so none was written. "
                "This is a fault in fotogen; please report it with the design and the options."
            )
        has_climbed = week > 1 and child.pace.step(week - 1) < child.pace.step(week)
        if has_climbed and self._aim(child, week - 1) == aim:
            self._note(
                say("Some weeks are no harder than the week before: this design's ladder has too few steps.")
            )
        return puzzle

    def _draws(self, child: Child, week: int) -> Iterator[PuzzleT]:
        """A single sheet is on the child's own item, if it can be."""
        course, seat, step = self._course, child.label.seat, self._reachable(child.pace.step(week))
        key = seat.player.key if seat.name else child.label.number - 1
        seed = Seed(("worksheet", self._seed or "", key, week))
        lanes = Seed(("remainders", self._seed or "", week)).random()
        remainder = lanes.sample(range(LARGEST_TABLE), LARGEST_TABLE)[child.lane]
        for wish in [Wish(seat, remainder)] * (not week) + [Wish(None, remainder)]:
            yield from puzzles_from(partial(course.attempt, step, wish), seed, course.patience)
        yield from puzzles_from(partial(course.attempt, step, Wish()), seed, course.patience * _MORE_PATIENCE)

    def _course_for(self, week: int, step: int) -> Course[PuzzleT]:
        return self._course_with(self._words.text(week, step) if self._words else None)

    def _sheet(self, child: Child, week: int) -> Node:
        course, puzzle = self._course_for(week, child.pace.step(week)), self.puzzle(child, week)
        if course.result(puzzle) in [course.result(self.puzzle(each, week)) for each in child.neighbours]:
            self._note(say("Some neighbours have the same result, since this design has too few."))
        example, task = course.example(puzzle), course.task(puzzle)
        return worksheet.sheet(child.label, week, self._seed, example, task, self._context)

    def _solutions(self, children: Sequence[Child], week: int) -> Node:
        solved = {
            child.label: self._course_for(week, child.pace.step(week)).solution(self.puzzle(child, week))
            for child in children
        }
        return marking.solutions(week, solved, self._course.solutions_grid, self._context)

    def _tracks(self, weeks: Sequence[int]) -> Iterator[marking.Track]:
        """For the children who have the same steps. Weeks that bring nothing new share a row."""
        alike: dict[tuple[int, ...], list[Child]] = {}
        for child in self.children:
            alike.setdefault(tuple(child.pace.step(week) for week in weeks), []).append(child)
        for steps, children in sorted(alike.items(), key=lambda track: track[0]):
            runs = groupby(zip(weeks, steps, strict=True), lambda each: (each[1], self._words_in(*each)))
            rows = [
                marking.Stage([week for week, _ in run], step, partial(self._described, step, words))
                for (step, words), run in runs
            ]
            yield marking.Track([child.label for child in children], rows)

    def _described(self, step: int, words: str) -> str:
        return sentences(self._course.described(self._reachable(step)), words)

    def _words_in(self, week: int, step: int) -> str:
        if not self._words:
            return ""
        if sums := self._words.sums_at(step):
            return self._context.words("plan.sums", signs=" ".join(sums.signs), within=sums.within)
        words = sorted(entry.text for entry in self._words.entries(week, step))
        return self._context.words("plan.words", words=", ".join(words))

    def _note_words(self) -> None:
        """Every week's words are tried now, so that a fault in them shows before any search."""
        if not self._words:
            return
        for week in self._weeks:
            for step in {child.pace.step(week) for child in self.children}:
                self._course_for(week, step)
        self._context.notes[:] = dict.fromkeys(self._context.notes)
        last = self._context.options.weeks or self._weeks[-1]
        if left := self._words.left_out(last):
            self._note(say("These sheets have no room for {left}.", left=listed(map(quoted, left), most=30)))

    def _note(self, text: str) -> None:
        if text not in self._context.notes:
            self._context.notes.append(text)
