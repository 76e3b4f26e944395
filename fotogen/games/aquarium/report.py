"""The checker's results, for a terminal and for scripts."""

from collections.abc import Iterator, Sequence
from typing import Any

from fotogen.core.colours import is_dark
from fotogen.core.documents import loosened
from fotogen.core.findings import Line, Report, Span, extremes, heading, table
from fotogen.core.messages import capital, joined, say
from fotogen.core.roster import EVEN
from fotogen.core.words import column_letters, counted, listed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.check import Measured
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER_COLOURS, Camera, Rules, is_rectangle
from fotogen.games.aquarium.schema import AquariumDesign, Fairness

_ROLLS_A_BLOCK = 7
_ROCK_FILL = "#9a9a94"
EFFORT_NOTE = say("Effort is the mean number of tries in a model of search, not a measurement of children.")


def report(design: AquariumDesign) -> Report:
    # It needs numpy, which reading a file of another game should not wait for.
    from fotogen.games.aquarium.chances import Chances

    rules, boards = design.rules(), check.measure_boards(design)
    compared = len(boards) > len(check.by_side(design, boards))
    findings, chances = check.findings(design, boards), Chances(design, boards)
    is_sketch = any(OPEN in board.cells for board in design.boards)
    are_twins = bool(design.twins) and not is_sketch and all(finding.rule != "twins" for finding in findings)
    gaps, measured = chances.gaps, [_measurements(each, rules) for each in boards]
    return Report(
        design.game,
        findings,
        assumed=list(_assumed(rules)),
        guarantees=list(_guarantees(design, boards, rules)),
        measurements={"boards": measured, "gap": gaps, "shares": list(chances.as_dicts())},
        proviso=say("if the boards are passed") * bool(gaps and gaps["kept"] > EVEN),
        remarks=list(chances.remarks(are_twins)),
        details=lambda: _details(boards, rules),
        variety=list(_variety(design, rules)) if compared else [],
        compared=compared,
        open_cells=sum(board.cells.count(OPEN) for board in design.boards),
        loosened=loosened(design.fairness, Fairness(), minimums={"ladder", "different"}),
    )


def _assumed(rules: Rules) -> Iterator[str]:
    dice = [joined(", ", map(rules.names.get, die)) for die in rules.dice]
    alike = {1: say("one with"), 2: say("both"), 3: say("all three")}[len(dice)]
    are_alike = len(set(dice)) == 1
    faces = say("{alike} {dice}", alike=alike, dice=dice[0]) if are_alike else joined(say("; and "), dice)
    yield say("Dice: {faces} ({rolls}).", faces=faces, rolls=counted(len(rules.throws), "roll"))
    match = say("one fish for each rolled face")
    if not rules.exact:
        match = say("any number of fish of each rolled colour")
    cameras = joined(", ", map(_described, rules.cameras))
    yield say("Cameras: {items}. A photo shows {match}, and no other.", items=cameras, match=match)


def _described(camera: Camera) -> str:
    if is_rectangle(camera.windows[0]):
        sizes = listed((f"{width}x{height}" for width, height in camera.shapes), "or")
        return joined(" ", [camera.name, sizes])
    turns = say(" in each quarter turn") * (len(camera.windows) > 1)
    return say("{camera} {items}", camera=camera.name, items="/".join(camera.windows[0])) + turns


def _guarantees(design: AquariumDesign, boards: Sequence[Measured], rules: Rules) -> Iterator[str]:
    fairness, sides = design.fairness, check.by_side(design, boards)
    compared = len(boards) > len(sides)
    yield say(
        "On all {sides} sides, each of the {rolls} rolls can be photographed with every camera.",
        sides=len(boards),
        rolls=len(rules.throws),
    )
    yield from _fish_numbers(sides)
    full = f"{check.NUMBERS[len(rules.dice)]}-{'fish' if rules.exact else 'colour'}"
    has_one_answer = fairness.one_answer and rules.full_rolls
    one_answer = say("Each {full} roll has exactly one answer", full=full)
    slack = say("differ by at most {equal_chances}", equal_chances=fairness.equal_chances)
    chances = slack if fairness.equal_chances else say("are equal")
    if compared and has_one_answer:
        both = {"one_answer": one_answer, "chances": chances}
        yield say("{one_answer}; other answer counts {chances} between the boards of a side.", **both)
    elif compared:
        yield say("All answer counts {chances} between the boards of a side.", chances=chances)
    elif has_one_answer:
        yield one_answer + "."
    yield from _effort_guarantee(sides, range(len(rules.cameras)), compared)
    colours = say("colours are equally common") * (fairness.equal_colours == 1)
    yield from _sentence(colours, say("fish are spread out") * fairness.spread)


def _variety(design: AquariumDesign, rules: Rules) -> Iterator[str]:
    neighbour = say("a neighbour on the same side") if design.format_version == 1 else say("a neighbour")
    no_peeking = design.fairness.no_peeking and bool(rules.full_rolls)
    differ = design.fairness.different > 0 and (len(design.table_sizes()) > 1 or not design.twins)
    variety = say("tables have different boards") if design.twins else say("boards differ")
    peeking = say("peeking at {neighbour} does not help", neighbour=neighbour)
    return _sentence(variety * differ, peeking * no_peeking)


def _sentence(*claims: str) -> Iterator[str]:
    """Of those that are not empty."""
    if any(claims):
        yield capital(listed(filter(None, claims))) + "."


def _fish_numbers(sides: check.Sides) -> Iterator[str]:
    fish = {side: {each.board.fish for each in members} for side, members in sides.items() if side}
    if fish and all(len(numbers) == 1 for numbers in fish.values()):
        each = (say("{side} {numbers}", side=side, numbers=min(numbers)) for side, numbers in fish.items())
        yield say("Fish on a board: {items}.", items=listed(each))


def _effort_guarantee(sides: check.Sides, cameras: range, compared: bool) -> Iterator[str]:
    efforts = list(filter(None, (check.efforts(side, n) for side in sides.values() for n in cameras)))
    steps = [step for camera in cameras for step in check.ladder_steps(sides, camera)]
    if not (efforts and (compared or steps)):
        return
    spread = max(highest / lowest for (lowest, _), (highest, _) in map(extremes, efforts)) - 1
    if compared:
        parts = [say("is within {spread:.1%} on a side", spread=float(spread))]
    else:
        parts = [say("has nothing to compare on a side")]
    for easy, hard in dict.fromkeys(step[1:] for step in steps):
        least = float(min(ratio for ratio, level, _ in steps if level == easy))
        parts += [say("{hard} takes at least {least:.2f} times {easy}'s", hard=hard, least=least, easy=easy)]
    yield say("Search effort (a model, not measured on children) {items}.", items=joined("; ", parts))


def _measurements(each: Measured, rules: Rules) -> dict[str, Any]:
    missing, answers, positions, efforts = {}, {}, {}, {}
    for camera, view in zip(rules.cameras, each.views, strict=True):
        found = {rules.roll_name(roll): places for roll, places in view.answers.items()}
        missing[camera.name] = list(map(rules.roll_name, view.missing))
        answers[camera.name] = {roll: len(places) for roll, places in found.items()}
        positions[camera.name] = {roll: [list(place.cell_names) for place in found[roll]] for roll in found}
        efforts[camera.name] = view.effort and float(view.effort)
    board = {"name": each.name, "side": each.board.side, "grid": each.board.grid}
    return board | {"missing": missing, "answers": answers, "positions": positions, "effort": efforts}


def _details(boards: Sequence[Measured], rules: Rules) -> Iterator[Line]:
    for each in boards:
        yield from heading(each.name, f"{each.board.columns}x{each.board.rows}, {each.board.fish} fish")
        yield from _coloured(each, rules)
        yield from _answers(each, rules)
        efforts = (f"{float(view.effort):.4f}" if view.effort else "undefined" for view in each.views)
        by_camera = zip(rules.cameras, efforts, strict=True)
        yield "  Effort: " + ", ".join(f"{camera.name} {effort}" for camera, effort in by_camera)
    yield ""
    yield EFFORT_NOTE


def _coloured(each: Measured, rules: Rules) -> Iterator[Line]:
    water = WATER_COLOURS.get(each.board.side, WATER_COLOURS[None])
    yield "     " + "".join(f" {column_letters(column)} " for column in range(each.board.columns))
    for number, row in enumerate(each.board.grid, 1):
        line = [Span(f"  {number:>2} ")]
        for letter in row:
            fill = _ROCK_FILL if letter == ROCK else rules.fills.get(letter, water)
            line.append(Span(f" {letter} ", "#ffffff" if is_dark(fill) else "#000000", fill))
        yield line


def _answers(each: Measured, rules: Rules) -> Iterator[str]:
    """Rolls down the page, in three blocks side by side."""
    header = ["Answers", *(camera.name for camera in rules.cameras)]
    rows = []
    for roll in rules.throws:
        counts = (str(len(view.answers[roll])) if view.most_answers[roll] else "NONE" for view in each.views)
        rows.append([rules.roll_name(roll), *counts])
    head, *body = table([header, *rows])
    height = max(-(-len(body) // 3), min(len(body), _ROLLS_A_BLOCK))
    blocks = [[head, *body[start : start + height]] for start in range(0, len(body), height)]
    for index in range(height + 1):
        yield "  ".join(block[index] for block in blocks if index < len(block))
