"""Why there is no fair box: what simple counting rules out, and how near a box came. It needs no solver."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from fotogen.core.findings import Finding
from fotogen.core.messages import joined, say, setting
from fotogen.core.seating import seats_at
from fotogen.core.words import counted, listed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.measure import is_recolouring
from fotogen.games.aquarium.rules import OPEN, count_fish, kind_of
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.solve.fairness import FAIRNESS_RULES
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.solving import advice

_FAULTS = {
    "one_answer": say("some rolls have several answers"),
    "equal_chances": say("some boards have more answers than others"),
    "equal_effort": say("some boards take more searching"),
    "ladder": say("the harder side is hardly harder"),
    "equal_colours": say("some fish are commoner than others"),
    "spread": say("a row or column stays empty"),
    "different": say("the boards are too much alike"),
    "no_peeking": say("peeking at a neighbour would help"),
}


def why_unplayable(problem: Problem) -> Iterator[str]:
    rules, cells, fewest = problem.rules, problem.water, sum(problem.fish_needed.values())
    rolls = list(rules.throws)
    board = say("a {columns}x{rows} board", columns=problem.columns, rows=problem.rows)
    board += say(" with rocks") * bool(problem.rocks)
    for camera, positions in zip(rules.cameras, map(len, problem.positions), strict=True):
        if positions < (needed := len(rolls)):
            yield say(
                "{needed} rolls need {needed} {camera}-camera positions; {board} has {positions}.",
                needed=needed,
                camera=camera.name,
                board=board,
                positions=positions,
            )
        if camera.area < len(rolls[-1]):
            yield say(
                "the {camera} camera has too few cells to show {roll}.",
                camera=camera.name,
                roll=rules.roll_name(rolls[-1]),
            )
    if cells < fewest:
        yield say(
            "the dice can ask for {fewest} different fish, but {board} has {cells} cells of water.",
            fewest=fewest,
            board=board,
            cells=cells,
        )
    largest = max(rules.cameras, key=lambda camera: camera.area)
    water = max(0, largest.area - len(rolls[0])) if rules.exact or "" in rolls else 0
    for level in (level for level in problem.levels if level.fish):
        stated = say("but {key} is {fish}.", key=level.fish_setting, fish=level.fish)
        if level.fish < fewest:
            yield say("the dice can ask for {fewest} different fish, {stated}", fewest=fewest, stated=stated)
        if level.fish > cells - water:
            yield say(
                "the {largest} camera needs {water} of the {cells} cells to be water, {stated}",
                largest=largest.name,
                water=water,
                cells=cells,
                stated=stated,
            )
        for seat, sketch in level.sketches.items():
            if not 0 <= level.fish - count_fish(sketch) <= sketch.count(OPEN):
                still_open = counted(sketch.count(OPEN), "open cell")
                yield say(
                    "{level} {seat} is drawn with {drawn}, {stated}",
                    level=level.name,
                    seat=seat + 1,
                    drawn=say("{fish} fish and {cells}", fish=count_fish(sketch), cells=still_open),
                    stated=stated,
                )


def why_unfair(problem: Problem) -> str:
    stocked = (level for level in problem.levels if level.fish)
    reasons = (rule.refute(level) for level in stocked for rule in problem.fairness_rules)
    return next(filter(None, reasons), "")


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
        return say(
            "a table of {seats} twins could peek. These dice allow {colourings} of a board, and these "
            "rocks and cameras {ways} to lay it, which seats {most} at most.",
            seats=seats,
            colourings=counted(exchanges, "colouring"),
            ways=counted(ways, "way"),
            most=exchanges * ways,
        )
    for level, table in product(problem.levels, seats_at(problem.tables)):
        fixed = [(seat, cells) for seat, cells in level.fixed.items() if seat in table]
        for (first, one), (second, other) in pairwise(fixed):
            mirrored = ("".join(one[cell] for cell in way) for way in problem.mirrorings)
            if not any(is_recolouring(cells, other, problem.rules) for cells in mirrored):
                return say(
                    "as they are drawn, {level} {first} and {second} are not twins.",
                    level=level.name,
                    first=first + 1,
                    second=second + 1,
                )
    return ""


def how_near(design: AquariumDesign) -> str:
    """The rules that a playable box breaks, and the strictest settings that it meets. Empty if it is fair."""
    boards = check.measure_boards(design)

    def findings(changes: advice.Settings) -> list[Finding]:
        fairness = design.fairness.model_copy(update=changes)
        return check.findings(design.model_copy(update={"fairness": fairness}), boards)

    found, asked = findings({}), design.fairness.model_dump()
    broken = Counter(finding.rule for finding in found)
    values = {rule.key: rule.values for rule in FAIRNESS_RULES if rule.key in broken}
    met = advice.least_loosening(asked, values, lambda changes: not findings(changes)) or {}
    parts = (
        say(
            "reaches {rule} = {met:g} where {asked:g} is asked",
            rule=setting("fairness." + rule, rule),
            met=met[rule],
            asked=asked[rule],
        )
        if met.get(rule, False) is not False
        else say("breaks {key} {times}", key=setting("fairness." + rule, rule), times=counted(times, "time"))
        for rule, times in broken.items()
    )
    faults = joined("; ", (_in_plain_words(rule, design, found) for rule in broken))
    return faults and say(
        "In the way: {rules}. The best playable box that was found {parts}.",
        rules=faults,
        parts=listed(parts),
    )


def _in_plain_words(rule: str, design: AquariumDesign, findings: Sequence[Finding]) -> str:
    """With the cameras that it is about."""
    rules, details = design.rules(), {each.detail for each in findings if each.rule == rule}
    fault, names = _FAULTS.get(rule) or setting(f"fairness.{rule}", rule.replace("_", " ")), []
    for camera in rules.cameras:
        own = [check.detail_of(camera, roll, rules) for roll in rules.throws]
        names += [camera.name] * bool(details & {say("{camera} camera", camera=camera.name), *own})
    return (
        say("with the {camera} camera, {fault}", camera=listed(names, "or"), fault=fault) if names else fault
    )
