"""The checker's results, for a terminal and for scripts."""

from collections.abc import Iterator, Sequence
from typing import Any

from fotogen.core.colours import is_dark
from fotogen.core.documents import loosened
from fotogen.core.findings import Line, Report, Span, extremes, heading, table
from fotogen.core.words import column_letters, counted, listed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.check import Measured
from fotogen.games.aquarium.rules import COLOURS, PALETTE, WATER, WATER_COLOURS, Rules, roll_name
from fotogen.games.aquarium.schema import AquariumDesign, Fairness

_ROLLS_A_BLOCK = 7
EFFORT_NOTE = "Effort is the mean number of tries in a model of search, not a measurement of children."


def report(design: AquariumDesign) -> Report:
    rules, boards = design.rules(), check.measure_boards(design)
    return Report(
        design.game,
        check.findings(design, boards),
        assumed=list(_assumed(rules)),
        guarantees=list(_guarantees(design, boards, rules)),
        measurements={"boards": [_measurements(each, rules) for each in boards]},
        details=lambda: _details(boards, rules),
        compared=len(boards) > len(check.by_side(boards)),
        loosened=loosened(design.fairness, Fairness(), minimums={"ladder", "different"}),
    )


def _assumed(rules: Rules) -> Iterator[str]:
    dice = [", ".join(COLOURS.get(face, "water") for face in die) for die in rules.dice]
    faces = f"both {dice[0]}" if dice[0] == dice[1] else f"{dice[0]}; and {dice[1]}"
    yield f"Dice: {faces} ({counted(len(rules.throws), 'roll')})."
    cameras = (
        f"{camera.name} " + " or ".join(f"{w}x{h}" for w, h in camera.shapes) for camera in rules.cameras
    )
    match = "one fish for each rolled face" if rules.exact else "any number of fish of each rolled colour"
    yield f"Cameras: {', '.join(cameras)}. A photo shows {match}, and no other."


def _guarantees(design: AquariumDesign, boards: Sequence[Measured], rules: Rules) -> Iterator[str]:
    fairness, sides, cameras = design.fairness, check.by_side(boards), range(len(rules.cameras))
    yield (
        f"On all {len(boards)} sides, "
        f"each of the {len(rules.throws)} rolls can be photographed with every camera."
    )
    chances = f"differ by at most {fairness.equal_chances}" if fairness.equal_chances else "are equal"
    others = "Each two-fish roll has exactly one answer; other" if fairness.one_answer else "All"
    compared = len(boards) > len(sides)
    if compared:
        yield f"{others} answer counts {chances} between the boards of a side."
    elif fairness.one_answer:
        yield "Each two-fish roll has exactly one answer."
    efforts = [
        known for side in sides.values() for camera in cameras if (known := check.efforts(side, camera))
    ]
    steps = [step for camera in cameras if (step := check.ladder_step(sides, camera))]
    if efforts and steps:
        spread = max(highest / lowest for (lowest, _), (highest, _) in map(extremes, efforts)) - 1
        alike = f"is within {float(spread):.1%} on a side" if compared else "has nothing to compare on a side"
        yield (
            f"Search effort (a model, not measured on children) {alike}; "
            f"blue takes at least {float(min(steps)):.2f} times green's."
        )
    kept = {
        "colours are equally common": fairness.equal_colours == 1,
        "fish are spread out": fairness.spread,
        "boards differ": fairness.different > 0 and compared,
        "peeking at a neighbour on the same side does not help": fairness.no_peeking and compared,
    }
    if any(kept.values()):
        yield listed(text for text, holds in kept.items() if holds).capitalize() + "."


def _measurements(each: Measured, rules: Rules) -> dict[str, Any]:
    views = {camera.name: view for camera, view in zip(rules.cameras, each.views, strict=True)}
    names = {roll: roll_name(roll) for roll in rules.throws}
    return {
        "name": each.name,
        "side": each.board.side,
        "grid": each.board.grid,
        "missing": {camera: [names[roll] for roll in view.missing] for camera, view in views.items()},
        "answers": {
            camera: {names[roll]: len(found) for roll, found in view.answers.items()}
            for camera, view in views.items()
        },
        "positions": {
            camera: {
                names[roll]: [list(position.cell_names) for position in found]
                for roll, found in view.answers.items()
            }
            for camera, view in views.items()
        },
        "effort": {camera: view.effort and float(view.effort) for camera, view in views.items()},
    }


def _details(boards: Sequence[Measured], rules: Rules) -> Iterator[Line]:
    for each in boards:
        fish = len(each.board.cells.replace(WATER, ""))
        yield from heading(each.name, f"{each.board.columns}x{each.board.rows}, {fish} fish")
        yield from _coloured(each)
        yield from _answers(each, rules)
        efforts = (f"{float(view.effort):.4f}" if view.effort else "undefined" for view in each.views)
        yield "  Effort: " + ", ".join(
            f"{c.name} {effort}" for c, effort in zip(rules.cameras, efforts, strict=True)
        )
    yield ""
    yield EFFORT_NOTE


def _coloured(each: Measured) -> Iterator[Line]:
    yield "     " + "".join(f" {column_letters(column)} " for column in range(each.board.columns))
    for number, row in enumerate(each.board.grid, 1):
        fills = [PALETTE.get(letter, WATER_COLOURS[each.board.side]) for letter in row]
        cells = (
            Span(f" {letter} ", "#ffffff" if is_dark(fill) else "#000000", fill)
            for letter, fill in zip(row, fills, strict=True)
        )
        yield [Span(f"  {number:>2} "), *cells]


def _answers(each: Measured, rules: Rules) -> Iterator[str]:
    """Rolls down the page, in three blocks side by side."""
    header = ["Answers", *(camera.name for camera in rules.cameras)]
    rows = [
        [roll_name(roll), *(str(len(view.answers[roll]) or "NONE") for view in each.views)]
        for roll in rules.throws
    ]
    head, *body = table([header, *rows])
    height = max(-(-len(body) // 3), min(len(body), _ROLLS_A_BLOCK))
    blocks = [[head, *body[start : start + height]] for start in range(0, len(body), height)]
    for index in range(height + 1):
        yield "  ".join(block[index] for block in blocks if index < len(block))
