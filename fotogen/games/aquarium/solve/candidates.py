"""Boards that the search has found, with all that the rules ask about them."""

from functools import cache
from itertools import combinations

from fotogen.games.aquarium.measure import pattern, views
from fotogen.games.aquarium.rules import Roll
from fotogen.games.aquarium.solve.fairness import Context
from fotogen.games.aquarium.solve.problem import Problem


class Candidate:
    """A playable board. Its *variants*, mirrored and with `interchangeable` colours swapped, are as hard."""

    def __init__(
        self, problem: Problem, cells: str, interchangeable: tuple[str, ...] = (), seat: int | None = None
    ):
        # Only a board that finishes a sketch has a seat of its own, and then it has no variants.
        self.cells, self.interchangeable, self.seat = cells, interchangeable, seat
        seen, fish = views(cells, problem.columns, problem.rules), pattern(cells)
        self.answers = {(c, roll): [at.cells for at in seen[c].answers[roll]] for c, roll in problem.needs}
        alike: dict[object, list[int]] = {}
        for (camera, roll), found in self.answers.items():
            alike.setdefault((camera, _kind(roll, interchangeable)), []).append(len(found))
        # For each need: the fewest and the most answers that any variant has.
        self.fewest, self.most = (
            [end(alike[camera, _kind(roll, interchangeable)]) for camera, roll in self.answers]
            for end in (min, max)
        )
        # For each camera: the search effort, and the number of pairs of fish that fit in it.
        self.efforts = [float(view.effort) for view in seen if view.effort]
        self.pairs = [
            len({pair for at in positions for pair in combinations([c for c in at if fish >> c & 1], 2)})
            for positions in problem.positions
        ]
        self.patterns = [pattern("".join([cells[cell] for cell in way])) for way in problem.overlays]
        self.full_answers = {(need, at) for need in problem.full_needs for at in self.answers[need]}
        self.breach = sum(rule.breach(self, Context()) for rule in problem.board_rules)


@cache
def _kind(roll: Roll, interchangeable: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    """What all rolls have in common that an exchange of interchangeable colours turns this one into."""
    group_of = {colour: group for group in interchangeable for colour in group}
    return tuple(sorted((group_of.get(colour, colour), roll.count(colour)) for colour in set(roll)))


def breach_between(problem: Problem, first: Candidate, second: Candidate) -> float:
    return sum(rule.between(first, second) for rule in problem.pair_rules)


def go_together(problem: Problem, first: Candidate, second: Candidate) -> bool:
    return not any(rule.between(first, second) for rule in problem.pair_rules)
