"""Numbers of fish for the levels that leave them open."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from fotogen.games.aquarium.rules import OPEN, count_fish
from fotogen.games.aquarium.schema import usual_fish
from fotogen.games.aquarium.solve.problem import Problem

# Each level gets this many times the fish of the one before. The standard box has 1.2, but in a hard layout
# only a narrow range of densities gives boards at all.
_STEP = 1.14
# Too few positions with some number of fish leave a roll without an answer. Too many do less harm, unless
# they answer full rolls, so they weigh only this much.
_SURPLUS_WEIGHT = 0.15
# The last guess has this share of the water more in fish, since a wrong guess was nearly always too sparse.
_DENSER = 0.07


def guesses(problem: Problem) -> list[Problem]:
    """The standard box's densities, those that look best for these cameras and rolls, and denser ones."""
    steps = [_STEP**rung for rung in range(len(problem.levels))]
    shares = [percent / 100 for percent in range(12, 92, 2) if percent * steps[-1] < 92]
    best = min(shares, key=lambda share: sum(_misfit(problem, share * step) for step in steps))
    options = [[share * step * problem.water for step in steps] for share in (best, best + _DENSER)]
    options.insert(0, list(map(float, usual_fish(len(steps), problem.water))))
    stocked = [with_fish(problem, _for_sketches(problem, fish, bool(n))) for n, fish in enumerate(options)]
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


def _for_sketches(problem: Problem, numbers: Sequence[float], spread_out: bool) -> list[float]:
    """All scaled alike, so that the sketches can have them; or so that their open cells get that density."""
    factors = []
    for level, number in zip(problem.levels, numbers, strict=True):
        for sketch in level.sketches.values():
            drawn, still_open = count_fish(sketch), sketch.count(OPEN)
            wanted = drawn + still_open * number / problem.water if spread_out else max(number, drawn)
            factors.append(min(wanted, drawn + still_open) / number)
    return [number * fmean(factors or [1]) for number in numbers]


def like_the_fixed(problem: Problem) -> Problem:
    """A level with fixed boards takes their number of fish, unless it states one."""
    counts = [[count_fish(cells) for cells in level.fixed.values()] or [0] for level in problem.levels]
    both = zip(problem.levels, counts, strict=True)
    return replace(
        problem, levels=tuple(replace(level, fish=level.fish or round(fmean(n))) for level, n in both)
    )


def with_fish(problem: Problem, numbers: Sequence[float]) -> Problem:
    """For the levels that leave it open."""
    fewest = sum(problem.fish_needed.values())
    fish = [min(max(round(number), fewest), problem.water) for number in numbers]
    levels = (replace(level, fish=level.fish or n) for level, n in zip(problem.levels, fish, strict=True))
    return replace(problem, levels=tuple(levels))
