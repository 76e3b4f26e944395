"""Why there is no fair box: what simple counting rules out, and how near a box came. It needs no solver."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence

from fotogen.core.words import counted, listed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.rules import OPEN, count_fish
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.solve.problem import Problem

# The values of the settings that are numbers, from strict to loose.
_VALUES: dict[str, Sequence[float]] = {
    "equal_chances": range(1001),
    "equal_effort": [hundredths / 100 for hundredths in range(100, 2001)],
    "ladder": [hundredths / 100 for hundredths in range(2000, -1, -1)],
    "equal_colours": range(1, 401),
    "different": [hundredths / 100 for hundredths in range(100, -1, -1)],
}


def why_unplayable(problem: Problem) -> Iterator[str]:
    rules, cells, fewest = problem.rules, problem.water, sum(problem.fish_needed.values())
    rolls, board = (
        list(rules.throws),
        f"a {problem.columns}x{problem.rows} board" + " with rocks" * bool(problem.rocks),
    )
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
        for seat, sketch in enumerate(level.sketches, 1):
            if not 0 <= level.fish - count_fish(sketch) <= sketch.count(OPEN):
                drawn = f"{count_fish(sketch)} fish and {counted(sketch.count(OPEN), 'open cell')}"
                yield f"{level.name} {seat} is drawn with {drawn}, {stated}"


def why_unfair(problem: Problem) -> Iterator[str]:
    fairness, needs = problem.fairness, problem.fish_needed.values()
    rows = len({cell // problem.columns for line in problem.lines for cell in line})
    for level in (level for level in problem.levels if level.fish):
        fish, stated = level.fish, f"but fish.{level.name} is {level.fish}."
        if (fewest := sum(max(need, max(needs) - fairness.equal_colours) for need in needs)) > fish:
            yield f"equal colours (fairness.equal_colours) take {fewest} fish, {stated}"
        if fairness.spread and fish < (longest := max(rows, len(problem.lines) - rows)):
            yield f"a fish in every row and column (fairness.spread) takes {longest} fish, {stated}"
        if sum(problem.tables) > 1 and (most := 2 * min(fish, problem.water - fish)) < problem.cells_apart:
            yield f"{fish} fish differ in up to {most} cells; fairness.different asks {problem.cells_apart}."


def how_near(design: AquariumDesign) -> str:
    """The rules that a playable box breaks, and the strictest settings that it meets. Empty if it is fair."""
    boards = check.measure_boards(design)

    def meets(rule: str, value: float) -> bool:
        judged = design.model_copy(update={"fairness": design.fairness.model_copy(update={rule: value})})
        return all(finding.rule != rule for finding in check.findings(judged, boards))

    broken, parts = Counter(finding.rule for finding in check.findings(design, boards)), []
    for rule, times in broken.items():
        if values := _VALUES.get(rule):
            met = values[bisect_left(values, True, hi=len(values) - 1, key=lambda value: meets(rule, value))]
            parts.append(f"reaches {rule} = {met:g} where {getattr(design.fairness, rule):g} is asked")
        else:
            parts.append(f"breaks {rule} {counted(times, 'time')}")
    rules = listed(rule.replace("_", " ") for rule in broken)
    return rules and f"In the way: {rules}. The best playable box that was found {listed(parts)}."
