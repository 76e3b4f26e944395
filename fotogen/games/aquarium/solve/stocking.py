"""Numbers of fish for the levels that leave them open."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from fotogen.games.aquarium.rules import OPEN, count_fish
from fotogen.games.aquarium.schema import usual_fish
from fotogen.games.aquarium.solve.problem import Problem

# A level's fish over the one before's. Few densities suit a hard layout, so this is below the usual 1.2.
_STEP = 1.14
# Surplus positions break no rule unless they are full, but they are harder to share out evenly.
_SURPLUS_WEIGHT = 0.15


def guesses(problem: Problem) -> list[Problem]:
    """The standard box's densities, and then the two that look best for these cameras and rolls."""
    steps = [_STEP**rung for rung in range(len(problem.levels))]
    shares = [percent / 100 for percent in range(12, 92, 2) if percent * steps[-1] < 92]
    best, *others = sorted(shares, key=lambda share: sum(_misfit(problem, share * step) for step in steps))
    second = next(share for share in others if abs(share - best) > 0.05)
    options = [[share * step * problem.water for step in steps] for share in (best, second)]
    stocked = [
        with_fish(problem, usual_fish(len(steps), problem.water)),
        *(with_fish(problem, fish) for fish in options),
    ]
    return [each for index, each in enumerate(stocked) if each not in stocked[:index]]


def _misfit(problem: Problem, density: float) -> float:
    """How unlikely random fish are to give as many positions of 0, 1, 2 ... fish as there are such rolls."""
    deviance = 0.0
    for camera, positions in zip(problem.rules.cameras, problem.positions, strict=True):
        for fish, rolls in Counter(map(len, problem.rules.throws)).items():
            chance = math.comb(camera.area, fish) * density**fish * (1 - density) ** (camera.area - fish)
            expected = len(positions) * chance
            weight = 1 if expected < rolls or fish == len(problem.rules.dice) else _SURPLUS_WEIGHT
            deviance += weight * (expected - rolls + rolls * math.log(rolls / expected))
    return deviance


def with_fish(problem: Problem, numbers: Sequence[float]) -> Problem:
    """Where it is open: as near to these as the dice and the sketches allow."""
    levels = []
    for level, number in zip(problem.levels, numbers, strict=True):
        fewest = max([sum(problem.fish_needed.values()), *map(count_fish, level.sketches)])
        most = min(count_fish(sketch) + sketch.count(OPEN) for sketch in (problem.blank, *level.sketches))
        levels.append(replace(level, fish=level.fish or min(max(round(number), fewest), most)))
    return replace(problem, levels=tuple(levels))
