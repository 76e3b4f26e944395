"""Boards that the search has found, with all that the rules ask about them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations

from fotogen.games.aquarium import race
from fotogen.games.aquarium.measure import pattern, views
from fotogen.games.aquarium.race import Floats
from fotogen.games.aquarium.rules import kind_of
from fotogen.games.aquarium.solve.fairness import Context
from fotogen.games.aquarium.solve.problem import Problem


class Candidate:
    """A playable board. (In the effort model, a roll's "candidates" are something else: sets of fish.)

    `interchangeable` has the groups of colours that may yet be exchanged on it. A board that finishes a
    sketch has a `sketch_seat`; any other has None, even once it is seated.
    """

    def __init__(
        self, problem: Problem, cells: str, interchangeable: tuple[str, ...] = (), seat: int | None = None
    ):
        self.cells, self.interchangeable, self.sketch_seat = cells, interchangeable, seat
        # Whether the user gave it as it is.
        self.is_fixed = False
        self._columns, self._views = problem.columns, views(cells, problem.columns, problem.rules)
        fish = pattern(cells)
        self.answers = {
            (c, roll): [at.cells for at in self._views[c].answers[roll]] for c, roll in problem.needs
        }
        self.full_answers = {(need, at) for need in problem.full_needs for at in self.answers[need]}
        alike: dict[object, list[int]] = {}
        for (camera, roll), found in self.answers.items():
            alike.setdefault((camera, kind_of(roll, interchangeable)), []).append(len(found))
        # For each need: the fewest and the most answers that it has under any exchange of colours.
        self.fewest, self.most = (
            [end(alike[camera, kind_of(roll, interchangeable)]) for camera, roll in self.answers]
            for end in (min, max)
        )
        # For each camera: the search effort, and the number of pairs of fish that fit in it.
        self.efforts = [float(view.effort) for view in self._views if view.effort]
        self.pairs = [
            len({pair for at in positions for pair in combinations([c for c in at if fish >> c & 1], 2)})
            for positions in problem.positions
        ]
        # Fish against water, in each way that the board can lie.
        self.patterns = [pattern("".join([cells[cell] for cell in way])) for way in problem.overlays]
        self.breach = sum(rule.breach(self, Context()) for rule in problem.board_rules)

    @cached_property
    def strengths(self) -> Floats:
        """In the race, by camera, habit and roll."""
        return race.strength(race.steps(self.cells, self._columns, self._views))


def first_for_each(seats: Iterable[int | None], ranked: Sequence[Candidate], most: int) -> list[Candidate]:
    """The first so many boards that finish each seat's sketch."""
    by_seat = ([board for board in ranked if board.sketch_seat == seat] for seat in dict.fromkeys(seats))
    return [board for own in by_seat for board in own[:most]]


def breach_between(problem: Problem, first: Candidate, second: Candidate) -> float:
    return sum([rule.between(first, second) for rule in problem.pair_rules])


def go_together(problem: Problem, first: Candidate, second: Candidate) -> bool:
    return not any(rule.between(first, second) for rule in problem.pair_rules)
