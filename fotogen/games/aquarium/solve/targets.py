"""Bands that a level's boards are made to meet. They are narrower than the rules, and learnt from boards."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.fairness import ANY_NUMBER, Band, Context, Need
from fotogen.games.aquarium.solve.problem import Problem


@dataclass(frozen=True)
class Targets:
    """If no band is wider than `equal_chances` allows, any two boards within them keep that rule."""

    answers: Mapping[Need, Band]
    # For each camera. No rule, but effort follows the pairs of fish that fit in it, which are cheap to steer.
    pairs: Sequence[Band]
    # If set, the one-fish rolls may have any number of answers, but these differ by at most so much.
    singles_slack: int | None = None

    @classmethod
    def free(cls, problem: Problem, most_full: int = ANY_NUMBER) -> "Targets":
        """The rules within a board, and a limit on the answers of the full rolls."""
        limits = problem.limits()
        for need in problem.full_needs:
            limits.narrow_answers(need, 1, most_full)
        return cls(limits.answers, [(0, ANY_NUMBER) for _ in problem.positions])

    def distance(self, board: Candidate) -> int:
        """By how many answers the board misses the bands."""
        bands = zip(self.answers.values(), board.fewest, board.most, strict=True)
        return sum([max(0, low - fewest, most - high) for (low, high), fewest, most in bands])

    def around(self, problem: Problem, sample: Sequence[Candidate], width: int, lean: float) -> "Targets":
        """Bands of this width around the sample's mean counts, lowered by the share `lean`.

        Rolls that differ only in colour get the same band. Water's band is never lowered.
        """
        counts: dict[object, list[int]] = {}
        for need in problem.needs:
            counts.setdefault(_form(need), []).extend(len(board.answers[need]) for board in sample)
        answers, allowed = {}, problem.limits().answers
        for need in problem.needs:
            low = max(1, round(fmean(counts[_form(need)]) * (1 - lean * bool(need[1])) - width / 2))
            answers[need] = (min(low, most := allowed[need][1]), min(low + width, most))
        return replace(self, answers=answers)

    def holding(self, board: Candidate) -> "Targets":
        """Each band moved just far enough to hold the board's count."""
        answers = {}
        bands = zip(self.answers.items(), board.fewest, board.most, strict=True)
        for (need, (low, high)), fewest, most in bands:
            shift = max(0, most - high) + min(0, fewest - low)
            answers[need] = (low + shift, high + shift)
        return replace(self, answers=answers)

    @classmethod
    def matching(cls, problem: Problem, boards: Sequence[Candidate]) -> "Targets":
        """Bands that hold these boards, and that are alike for alike colours wherever that can be.

        Alike bands let a new board exchange its colours, which is the cheap way out of peeking.
        """
        free, allowed = cls.free(problem), problem.limits(Context(peers=boards)).answers
        answers = {}
        for need in problem.needs:
            alike = [allowed[other] for other in problem.needs if _form(other) == _form(need)]
            shared = max(low for low, _ in alike), min(high for _, high in alike)
            low, high = next(
                band for band in (shared, allowed[need], free.answers[need]) if band[0] <= band[1]
            )
            # New boards must go with each other too.
            answers[need] = low, min(high, low + problem.fairness.equal_chances)
        return replace(free, answers=answers)

    def aimed(self, sample: Sequence[Candidate], efforts: Sequence[float], leeway: float) -> "Targets":
        """With the pairs that, going by the sample, give these efforts, give or take a share."""
        pairs = []
        for camera, effort in enumerate(efforts):
            middle = fmean(board.pairs[camera] * effort / board.efforts[camera] for board in sample)
            reach = max(1, middle * leeway)
            pairs.append((math.ceil(middle - reach), math.floor(middle + reach)))
        return replace(self, pairs=pairs)

    def interchangeable(self, problem: Problem) -> tuple[str, ...]:
        """The colours, in groups within which neither the dice nor the bands tell them apart."""
        throws, cameras = problem.rules.throws, range(len(problem.positions))
        return problem.rules.colour_groups(
            lambda roll, other: (
                throws.get(other) == throws[roll]
                and all(self.answers[camera, other] == self.answers[camera, roll] for camera in cameras)
            )
        )


def _form(need: Need) -> tuple[int, int, int]:
    """The same for rolls that differ only in their colours."""
    camera, roll = need
    return camera, len(roll), len(set(roll))
