"""Who wins at a design's tables: each seat's share for every camera and habit, and that in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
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
        playable = [group for group in self._groups if all(each.is_playable for each in group)]
        by_size = groupby(sorted(playable, key=len), len)
        self.tables = [table for _, alike in by_size for table in self._played([*alike])]
        self.tables.sort(key=lambda table: table.boards[0].index)

    def _played(self, groups: Sequence[Sequence[Measured]]) -> Iterator[Table]:
        """Tables of one size are worked out together."""
        steps = [[race.steps(e.board.cells, e.board.columns, e.views) for e in group] for group in groups]
        chances = race.round_chances(race.strength(np.array(steps).swapaxes(0, 1)), self._rules)
        kept = race.shares([chances], self._rules.goal)
        passed = race.shares(race.passed_round(chances), self._rules.goal)
        return map(Table, groups, kept, passed)

    @property
    def gaps(self) -> dict[str, float] | None:
        """In points. None if no table has two playable boards of a level."""
        if not self.tables:
            return None
        kept = max(race.gap(table.kept) for table in self.tables)
        return {"kept": 100 * kept, "passed": 100 * max(race.gap(table.passed) for table in self.tables)}

    def as_dicts(self) -> Iterator[dict[str, Any]]:
        for table in self.tables:
            names = [each.name for each in table.boards]
            for (row, camera), (column, habit) in product(enumerate(self._rules.cameras), enumerate(HABITS)):
                kept, passed = table.kept[row, column].tolist(), table.passed[row, column].tolist()
                yield {"boards": names, "camera": camera.name, "habit": habit, "kept": kept, "passed": passed}

    def remarks(self, are_twins: bool) -> Iterator[str]:
        if are_twins and self._groups:
            twins = [(first.board.cells, each) for first, *others in self._groups for each in others]
            mirrored = [e.name for cells, e in twins if not is_recolouring(cells, e.board.cells, self._rules)]
            yield twins_claim(mirrored, len(mirrored) == len(twins))
        if self.tables:
            widest = max(self.tables, key=lambda each: race.gap(each.kept))
            yield from table_remarks(widest, self._design, self.tables)


def twins_claim(mirrored: Sequence[str], are_all_mirrored: bool = False) -> str:
    subject = say("The boards of a level at a table are")
    if are_all_mirrored:
        return say("{subject} mirrored twins: equal in effort, but not for every habit.", subject=subject)
    proof = say(
        "{subject} twins, one puzzle in other colours, so the seats have the same search times for "
        "any way of searching that treats colours alike.",
        subject=subject,
    )
    names = listed(mirrored)
    limit = say(" That is not claimed for {mirrored}, mirrored too so that nobody can peek.", mirrored=names)
    return proof + limit * bool(mirrored)


def table_remarks(table: Table, design: AquariumDesign, among: Sequence[Table] = ()) -> Iterator[str]:
    """The gap with passed boards is the widest of the tables that it is `among`."""
    kept, seats = round(100 * race.gap(table.kept), 1), len(table.boards)
    yield say(
        "Chances to win (a model, not measured on children): a seat is at most {kept} points from an "
        "equal share if the boards are kept, and {passed:.1f} if they are passed round.",
        kept=kept,
        passed=100 * max(race.gap(each.passed) for each in (table, *among)),
    )
    if kept > WIDE_GAP:
        worst = abs(table.kept - 1 / seats).argmax()
        camera, habit, seat = map(int, np.unravel_index(worst, table.kept.shape))
        yield say(
            "{note}If {seats} players keep their boards and all {looks}, {board} wins {share:.0%} of "
            "the games with the {camera} camera. Pass the boards to the left after each round{remedy}.",
            note=NOTE,
            seats=seats,
            looks=_LOOKS.get(HABITS[habit], say("look at the {side} first", side=HABITS[habit])),
            board=table.boards[seat].name,
            share=table.kept[camera, habit, seat],
            camera=design.cameras[camera].name,
            remedy="" if design.twins else say(", or generate twins"),
        )
