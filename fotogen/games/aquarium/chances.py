"""Who wins at a design's tables: each seat's share for every camera and habit, and that in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np

from fotogen.core.findings import NOTE
from fotogen.core.messages import say
from fotogen.core.words import listed
from fotogen.games.aquarium import check, race
from fotogen.games.aquarium.check import Measured
from fotogen.games.aquarium.measure import is_recolouring
from fotogen.games.aquarium.race import HABITS, Floats
from fotogen.games.aquarium.schema import AquariumDesign

# In points: from here on, keeping the boards is worth a note.
WIDE_GAP = 10
_LOOKS = {"random": say("search at random"), "middle": say("look at the middle first")}


@dataclass(frozen=True)
class Table:
    """The boards of one level at one table. Their shares are by camera, habit and seat."""

    boards: Sequence[Measured]
    kept: Floats
    passed: Floats


class Chances:
    def __init__(self, design: AquariumDesign, boards: Sequence[Measured]) -> None:
        self._design, self._rules = design, design.rules()
        self._groups = [group for group in check.by_table(design, boards) if len(group) > 1]
        playable = [
            group for group in self._groups if all(view.effort for each in group for view in each.views)
        ]
        self.tables = [
            table for _, alike in groupby(sorted(playable, key=len), len) for table in self._played([*alike])
        ]
        self.tables.sort(key=lambda table: table.boards[0].index)

    def _played(self, groups: Sequence[Sequence[Measured]]) -> Iterator[Table]:
        """Tables of one size are worked out together."""
        steps = np.array(
            [[race.steps(e.board.cells, e.board.columns, e.views) for e in group] for group in groups]
        )
        chances = race.round_chances(race.strength(steps.swapaxes(0, 1)), self._rules)
        kept, passed = (
            race.shares(each, self._rules.goal) for each in ([chances], race.passed_round(chances))
        )
        return map(Table, groups, kept, passed)

    @property
    def gaps(self) -> dict[str, float] | None:
        """In points. None if no table has two playable boards of a level."""
        if not self.tables:
            return None
        return {
            how: 100 * max(race.gap(getattr(table, how)) for table in self.tables)
            for how in ("kept", "passed")
        }

    def as_dicts(self) -> list[dict[str, Any]]:
        return [
            {"boards": names, "camera": camera.name, "habit": habit, "kept": kept, "passed": passed}
            for table in self.tables
            for names in [[each.name for each in table.boards]]
            for camera, *by_habit in zip(
                self._rules.cameras, table.kept.tolist(), table.passed.tolist(), strict=True
            )
            for habit, kept, passed in zip(HABITS, *by_habit, strict=True)
        ]

    def remarks(self, are_twins: bool) -> Iterator[str]:
        if are_twins and self._groups:
            yield self._twins()
        if self.tables:
            widest = max(self.tables, key=lambda each: race.gap(each.kept))
            yield from _gap_remarks(widest, max(race.gap(each.passed) for each in self.tables), self._design)

    def _twins(self) -> str:
        mirrored = [
            each.name
            for group in self._groups
            for each in group
            if not is_recolouring(group[0].board.cells, each.board.cells, self._rules)
        ]
        return twins_claim(mirrored, len(mirrored) == sum(len(group) - 1 for group in self._groups))


def twins_claim(mirrored: Sequence[str], are_all_mirrored: bool = False) -> str:
    subject = say("The boards of a level at a table are")
    if are_all_mirrored:
        return say("{subject} mirrored twins: equal in effort, but not for every habit.", subject=subject)
    proof = say(
        "{subject} twins, one puzzle in other colours, so the seats have the same search times for "
        "any way of searching that treats colours alike.",
        subject=subject,
    )
    limit = say(
        " That is not claimed for {mirrored}, mirrored too so that nobody can peek.",
        mirrored=listed(mirrored),
    )
    return proof + limit * bool(mirrored)


def table_remarks(table: Table, design: AquariumDesign) -> Iterator[str]:
    return _gap_remarks(table, race.gap(table.passed), design)


def _gap_remarks(table: Table, passed_gap: float, design: AquariumDesign) -> Iterator[str]:
    kept, seats = round(100 * race.gap(table.kept), 1), len(table.boards)
    yield (
        say(
            "Chances to win (a model, not measured on children): a seat is at most {kept} points from an "
            "equal share if the boards are kept, and {passed:.1f} if they are passed round.",
            kept=kept,
            passed=100 * passed_gap,
        )
    )
    if kept > WIDE_GAP:
        worst = abs(table.kept - 1 / seats).argmax()
        camera, habit, seat = map(int, np.unravel_index(worst, table.kept.shape))
        looks = _LOOKS.get(HABITS[habit], say("look at the {side} first", side=HABITS[habit]))
        remedy = "" if design.twins else say(", or generate twins")
        yield (
            say(
                "{note}If {seats} players keep their boards and all {looks}, {board} wins {share:.0%} of "
                "the games with the {camera} camera. Pass the boards to the left after each round{remedy}.",
                note=NOTE,
                seats=seats,
                looks=looks,
                board=table.boards[seat].name,
                share=table.kept[camera, habit, seat],
                camera=design.cameras[camera].name,
                remedy=remedy,
            )
        )
