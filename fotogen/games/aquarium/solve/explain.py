"""Why there is no fair box: what simple counting rules out, and how near a box came. It needs no solver."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product

from fotogen.core.findings import Finding
from fotogen.core.seating import seats_at
from fotogen.core.words import counted, listed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.measure import is_recolouring
from fotogen.games.aquarium.rules import OPEN, count_fish, kind_of
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.solve.fairness import FAIRNESS_RULES
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.solving import advice


def why_unplayable(problem: Problem) -> Iterator[str]:
    rules, cells, fewest = problem.rules, problem.water, sum(problem.fish_needed.values())
    rolls = list(rules.throws)
    board = f"a {problem.columns}x{problem.rows} board" + " with rocks" * bool(problem.rocks)
    for camera, positions in zip(rules.cameras, map(len, problem.positions), strict=True):
        if positions < (needed := len(rolls)):
            yield f"{needed} rolls need {needed} {camera.name}-camera positions; {board} has {positions}."
        if camera.area < len(rolls[-1]):
            yield f"the {camera.name} camera has too few cells to show {rules.roll_name(rolls[-1])}."
    if cells < fewest:
        yield f"the dice can ask for {fewest} different fish, but {board} has {cells} cells of water."
    largest = max(rules.cameras, key=lambda camera: camera.area)
    water = max(0, largest.area - len(rolls[0])) if rules.exact or "" in rolls else 0
    for level in (level for level in problem.levels if level.fish):
        stated = f"but fish.{level.name} is {level.fish}."
        if level.fish < fewest:
            yield f"the dice can ask for {fewest} different fish, {stated}"
        if level.fish > cells - water:
            yield f"the {largest.name} camera needs {water} of the {cells} cells to be water, {stated}"
        for seat, sketch in level.sketches.items():
            if not 0 <= level.fish - count_fish(sketch) <= sketch.count(OPEN):
                drawn = f"{count_fish(sketch)} fish and {counted(sketch.count(OPEN), 'open cell')}"
                yield f"{level.name} {seat + 1} is drawn with {drawn}, {stated}"


def why_unfair(problem: Problem) -> str:
    stocked = (level for level in problem.levels if level.fish)
    return next(
        filter(None, (rule.refute(level) for level in stocked for rule in problem.fairness_rules)), ""
    )


def most_twins(problem: Problem) -> int:
    """No more unmirrored twins can keep from peeking, since each must turn a full roll into another."""
    rules = problem.rules
    kinds = Counter(
        kind_of(roll, rules.alike_colours) for roll in rules.full_rolls if problem.fairness.no_peeking
    )
    return min(kinds.values(), default=math.prod(math.factorial(len(group)) for group in rules.alike_colours))


def why_no_twins(problem: Problem) -> str:
    seats, exchanges, ways = max(problem.tables), most_twins(problem), len(problem.mirrorings)
    if problem.fairness.no_peeking and problem.full_needs and seats > exchanges * ways:
        return (
            f"a table of {seats} twins could peek. These dice allow {counted(exchanges, 'colouring')} of a "
            f"board, and these rocks and cameras {counted(ways, 'way')} to lay it, which seats "
            f"{exchanges * ways} at most."
        )
    for level, table in product(problem.levels, seats_at(problem.tables)):
        fixed = [(seat, cells) for seat, cells in level.fixed.items() if seat in table]
        for (first, one), (second, other) in pairwise(fixed):
            mirrored = ("".join(one[cell] for cell in way) for way in problem.mirrorings)
            if not any(is_recolouring(cells, other, problem.rules) for cells in mirrored):
                return f"as they are drawn, {level.name} {first + 1} and {second + 1} are not twins."
    return ""


def how_near(design: AquariumDesign) -> str:
    """The rules that a playable box breaks, and the strictest settings that it meets. Empty if it is fair."""
    boards = check.measure_boards(design)

    def findings(changes: advice.Settings) -> list[Finding]:
        fairness = design.fairness.model_copy(update=changes)
        return check.findings(design.model_copy(update={"fairness": fairness}), boards)

    broken, asked = Counter(finding.rule for finding in findings({})), design.fairness.model_dump()
    values = {rule.key: rule.values for rule in FAIRNESS_RULES if rule.key in broken}
    met = advice.least_loosening(asked, values, lambda changes: not findings(changes)) or {}
    parts = (
        f"reaches {rule} = {met[rule]:g} where {asked[rule]:g} is asked"
        if met.get(rule, False) is not False
        else f"breaks {rule} {counted(times, 'time')}"
        for rule, times in broken.items()
    )
    rules = listed(rule.replace("_", " ") for rule in broken)
    return rules and f"In the way: {rules}. The best playable box that was found {listed(parts)}."
