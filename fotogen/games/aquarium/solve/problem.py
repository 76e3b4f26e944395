"""Cells, positions, rolls and levels, as the solver and the repair read them. It needs no solver."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from fotogen.core.messages import Setting, say
from fotogen.games.aquarium.measure import turned_and_mirrored
from fotogen.games.aquarium.rules import OPEN, ROCK, Cells, Rules
from fotogen.games.aquarium.schema import AquariumLayout, Fairness, grid_of
from fotogen.games.aquarium.solve.fairness import (
    ANY_NUMBER,
    FAIRNESS_RULES,
    BoardRule,
    Context,
    FairnessRule,
    Limits,
    Need,
    PairRule,
)


@dataclass(frozen=True)
class Level:
    name: str
    # 0 while it is still to be chosen.
    fish: int = 0
    # By seat: its board as far as it is drawn, with a letter for each cell, or OPEN.
    sketches: Mapping[int, str] = field(default_factory=dict)

    @property
    def fish_setting(self) -> str:
        return Setting(f"fish.{self.name}", ["fish", self.name])

    @property
    def fixed(self) -> dict[int, str]:
        """The sketches that leave nothing open."""
        return {seat: cells for seat, cells in self.sketches.items() if OPEN not in cells}


@dataclass(frozen=True)
class Problem:
    rules: Rules
    columns: int
    rows: int
    rocks: frozenset[int] = frozenset()
    fairness: Fairness = field(default_factory=Fairness)
    # Easiest first.
    levels: tuple[Level, ...] = ()
    # The number of seats at each table. A seat has one board of every level.
    tables: tuple[int, ...] = ()
    twins: bool = False
    # The fixed boards are not fair by themselves, so the new boards can only be made like them.
    is_expansion: bool = False
    # A new board must have a variant with none of these answers.
    avoided: frozenset[tuple[Need, Cells]] = frozenset()

    @classmethod
    def of(cls, layout: AquariumLayout, seats: int) -> "Problem":
        rocks, tables, levels = layout.rock_cells(), tuple(layout.tables_for(seats)), []
        for name in layout.level_names():
            drawn = enumerate(_with_rocks(board.cells, rocks) for board in layout.drawn_on(name))
            sketches = {seat: cells for seat, cells in drawn if set(cells) - {OPEN, ROCK}}
            levels.append(Level(name, layout.fish.get(name, 0), sketches))
        return cls(layout.rules(), layout.columns, layout.rows, rocks, layout.fairness, tuple(levels), tables)

    def boards_wanted(self, level: Level, seats: range) -> list[int | None]:
        """For one table: the seat of each sketch to finish, and None for each board with nothing drawn.

        Twins want just one board, which is the sketch that says most.
        """
        if not self.twins:
            return [seat if seat in level.sketches else None for seat in seats]
        drawn = (seat for seat in seats if seat in level.sketches)
        return [min(drawn, key=lambda seat: level.sketches[seat].count(OPEN), default=None)]

    @cached_property
    def blank(self) -> str:
        """A sketch with nothing drawn."""
        return _with_rocks(OPEN * (self.columns * self.rows), self.rocks)

    @property
    def water(self) -> int:
        """The number of cells that are no rocks."""
        return self.columns * self.rows - len(self.rocks)

    @cached_property
    def needs(self) -> list[Need]:
        return [(camera, roll) for camera in range(len(self.rules.cameras)) for roll in self.rules.throws]

    @cached_property
    def full_needs(self) -> list[Need]:
        return [need for need in self.needs if self.rules.is_full(need[1])]

    def named(self, need: Need) -> str:
        roll, camera = self.rules.roll_name(need[1]), self.rules.cameras[need[0]].name
        return say("{roll} with the {camera} camera", roll=roll, camera=camera)

    @cached_property
    def fish_needed(self) -> dict[str, int]:
        """The most fish of each colour that one roll asks for."""
        return {c: max(roll.count(c) for roll in self.rules.throws) for c in self.rules.colours}

    @cached_property
    def positions(self) -> list[list[Cells]]:
        """For each camera."""
        board = self.columns, self.rows, self.rocks
        return [[position.cells for position in camera.positions(*board)] for camera in self.rules.cameras]

    @cached_property
    def overlays(self) -> list[Cells]:
        """For each way to mirror or turn the grid onto itself: the cell that comes to lie on each cell."""
        ways = turned_and_mirrored(grid_of("".join(map(chr, range(len(self.blank)))), self.columns))
        return [tuple(map(ord, "".join(grid))) for grid in ways if len(grid) == self.rows]

    @cached_property
    def mirrorings(self) -> list[Cells]:
        """The overlays that rocks, cameras and rules allow: they change no answer count and no effort."""
        ruled = (groups for groups, _ in self.limits().empty)
        kept = [set(map(frozenset, groups)) for groups in ([tuple(self.rocks)], *self.positions, *ruled)]
        return [
            way
            for way in self.overlays
            if all(frozenset(way[cell] for cell in group) in groups for groups in kept for group in groups)
        ]

    @cached_property
    def fairness_rules(self) -> list[FairnessRule]:
        """Those that are not switched off."""
        return [rule(self) for rule in FAIRNESS_RULES if getattr(self.fairness, rule.key) is not False]

    @cached_property
    def board_rules(self) -> list[BoardRule]:
        return [rule for rule in self.fairness_rules if isinstance(rule, BoardRule)]

    @cached_property
    def pair_rules(self) -> list[PairRule]:
        return [rule for rule in self.fairness_rules if isinstance(rule, PairRule)]

    def limits(self, context: Context | None = None) -> Limits:
        """For a playable board that is fair by itself, and with the boards of the context."""
        limits = Limits(dict.fromkeys(self.needs, (1, ANY_NUMBER)), [(0, math.inf) for _ in self.positions])
        for rule in self.fairness_rules:
            rule.limit(limits, context or Context())
        return limits

    def loosened(self, rules: Iterable[FairnessRule]) -> "Problem":
        """With these rules as loose as they go."""
        return replace(self, fairness=self.fairness.model_copy(update={r.key: r.values[-1] for r in rules}))


def _with_rocks(cells: str, rocks: frozenset[int]) -> str:
    return "".join(ROCK if cell in rocks else letter for cell, letter in enumerate(cells))
