"""Measured boards, and the rules that judge one of them, or two of one level.

Each rule gives the size of its breach, which is 0 if it holds. A size of 1 is about as bad in any rule; sizes
matter only when no fair box is found, and the nearest one is wanted.
"""

from functools import cache
from itertools import combinations
from operator import sub

from fotogen.games.aquarium.measure import pattern, views
from fotogen.games.aquarium.rules import WATER, Roll
from fotogen.games.aquarium.solve.problem import Problem

# An effort that is off by this share is as bad as one answer too many.
EFFORT_UNIT = 0.02


class Candidate:
    """A playable board. Its *variants*, mirrored and with `twins` exchanged, are exactly as hard."""

    def __init__(self, problem: Problem, cells: str, twins: tuple[str, ...] = (), seat: int | None = None):
        # Only a board that finishes a sketch has a seat of its own, and then it has no variants.
        self.cells, self.twins, self.seat = cells, twins, seat
        seen, fish = views(cells, problem.columns, problem.rules), pattern(cells)
        self.answers = {(c, roll): [at.cells for at in seen[c].answers[roll]] for c, roll in problem.needs}
        alike: dict[object, list[int]] = {}
        for (camera, roll), found in self.answers.items():
            alike.setdefault((camera, _kind(roll, twins)), []).append(len(found))
        # For each need: the fewest and the most answers that any variant has.
        self.fewest, self.most = (
            [end(alike[camera, _kind(roll, twins)]) for camera, roll in self.answers] for end in (min, max)
        )
        # For each camera: the search effort, and the number of pairs of fish that fit in it.
        self.efforts = [float(view.effort) for view in seen if view.effort]
        self.pairs = [
            len({pair for at in positions for pair in combinations([c for c in at if fish >> c & 1], 2)})
            for positions in problem.positions
        ]
        self.patterns = [pattern("".join([cells[cell] for cell in way])) for way in problem.overlays]
        self.breach = sum(rule(problem, self) for rule in (one_answer, equal_colours, spread))


@cache
def _kind(roll: Roll, twins: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    """What all rolls have in common that an exchange of twin colours turns this one into."""
    group_of = {colour: group for group in twins for colour in group}
    return tuple(sorted((group_of.get(colour, colour), roll.count(colour)) for colour in set(roll)))


def one_answer(problem: Problem, board: Candidate) -> float:
    return sum(len(found) - 1 for (_, roll), found in board.answers.items() if problem.has_one_answer(roll))


def equal_colours(problem: Problem, board: Candidate) -> float:
    counts = [board.cells.count(colour) for colour in problem.rules.colours]
    return max(0, max(counts) - min(counts) - problem.fairness.equal_colours)


def spread(problem: Problem, board: Candidate) -> float:
    return problem.fairness.spread * sum(all(board.cells[c] == WATER for c in line) for line in problem.lines)


def equal_chances(problem: Problem, first: Candidate, second: Candidate) -> float:
    """For any variants of the two."""
    gaps = map(max, map(sub, first.most, second.fewest), map(sub, second.most, first.fewest))
    return sum([gap - problem.fairness.equal_chances for gap in gaps if gap > problem.fairness.equal_chances])


def equal_effort(problem: Problem, first: Candidate, second: Candidate) -> float:
    allowed = problem.fairness.equal_effort
    ratios = [max(both) / min(both) for both in zip(first.efforts, second.efforts, strict=True)]
    return sum([(ratio - allowed) / EFFORT_UNIT for ratio in ratios if ratio > allowed])


def different(problem: Problem, first: Candidate, second: Candidate) -> float:
    return max(0, problem.cells_apart - min((first.patterns[0] ^ way).bit_count() for way in second.patterns))


def breach_between(problem: Problem, first: Candidate, second: Candidate) -> float:
    return sum(rule(problem, first, second) for rule in (equal_chances, equal_effort, different))


def go_together(problem: Problem, first: Candidate, second: Candidate) -> bool:
    return not any(rule(problem, first, second) for rule in (equal_effort, different, equal_chances))
