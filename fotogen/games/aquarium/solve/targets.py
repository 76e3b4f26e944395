"""Bands that a level's boards are made to meet, and how they follow from a sample of boards."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.fairness import ANY_NUMBER, Band, Need
from fotogen.games.aquarium.solve.problem import Problem


@dataclass(frozen=True)
class Targets:
    """Any boards within answer bands no wider than `equal_chances` have equal chances."""

    answers: Mapping[Need, Band]
    # For each camera. No rule, but effort follows the pairs of fish that fit in it, which are cheap to steer.
    pairs: Sequence[Band]

    @classmethod
    def free(cls, problem: Problem, most_full: int = ANY_NUMBER) -> "Targets":
        """The rules within a board, and a limit on the answers of the full rolls."""
        limits = problem.limits()
        for need in problem.full_needs:
            limits.narrow_answers(need, 1, most_full)
        answers = limits.answers
        return cls(answers, [(0, ANY_NUMBER) for _ in problem.positions])

    def distance(self, board: Candidate) -> int:
        """By how many answers the board misses the bands."""
        bands = zip(self.answers.values(), board.fewest, board.most, strict=True)
        return sum([max(0, low - fewest, most - high) for (low, high), fewest, most in bands])

    def around(self, problem: Problem, sample: Sequence[Candidate], width: int, lean: float) -> "Targets":
        """Bands a share, `lean`, below the sample's mean; alike for rolls that differ only in colour."""
        form = {(camera, roll): (camera, len(roll), len(set(roll))) for camera, roll in problem.needs}
        counts: dict[object, list[int]] = {}
        for need in problem.needs:
            counts.setdefault(form[need], []).extend(len(board.answers[need]) for board in sample)
        answers, allowed = {}, problem.limits().answers
        for need in problem.needs:
            low = max(1, round(fmean(counts[form[need]]) * (1 - lean * bool(need[1])) - width / 2))
            answers[need] = (min(low, most := allowed[need][1]), min(low + width, most))
        return replace(self, answers=answers)

    def holding(self, board: Candidate) -> "Targets":
        """Each band moved just far enough to hold the board's count."""
        answers = {}
        for need, (low, high) in self.answers.items():
            shift = max(0, len(board.answers[need]) - high) + min(0, len(board.answers[need]) - low)
            answers[need] = (low + shift, high + shift)
        return replace(self, answers=answers)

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
        rules = problem.rules

        def alike(first: str, second: str) -> bool:
            swap = str.maketrans(first + second, second + first)
            return all(
                rules.throws.get(other := rules.shown_by(roll.translate(swap))) == rules.throws[roll]
                and self.answers[camera, other] == band
                for (camera, roll), band in self.answers.items()
            )

        groups: dict[str, str] = {}
        for colour in rules.colours:
            leader = next((first for first in groups if alike(first, colour)), colour)
            groups[leader] = groups.get(leader, "") + colour
        return tuple(groups.values())
