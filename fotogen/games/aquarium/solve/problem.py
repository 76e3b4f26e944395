"""Cells, positions, rolls and levels, as the solver and the repair read them. It needs no solver."""

import math
from dataclasses import dataclass, field
from functools import cached_property

from fotogen.core.schema import exact
from fotogen.games.aquarium.measure import turned_and_mirrored
from fotogen.games.aquarium.rules import OPEN, ROCK, Roll, Rules
from fotogen.games.aquarium.schema import AquariumLayout, Fairness, grid_of

Cells = tuple[int, ...]
# A camera's index, and a roll that it must be able to show.
Need = tuple[int, Roll]


@dataclass(frozen=True)
class Level:
    name: str
    # 0 while it is still to be chosen.
    fish: int = 0
    # The boards of its first seats, as far as they are drawn: a letter for each cell, or OPEN.
    sketches: tuple[str, ...] = ()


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

    @classmethod
    def of(cls, layout: AquariumLayout, seats: int) -> "Problem":
        rocks, tables, levels = layout.rock_cells(), tuple(layout.tables_for(seats)), []
        for name in layout.level_names():
            sketches = tuple(_with_rocks(board.cells, rocks) for board in layout.drawn_on(name))
            levels.append(Level(name, layout.fish.get(name, 0), sketches))
        return cls(layout.rules(), layout.columns, layout.rows, rocks, layout.fairness, tuple(levels), tables)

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
    def fish_needed(self) -> dict[str, int]:
        """The most fish of each colour that one roll asks for."""
        return {c: max(roll.count(c) for roll in self.rules.throws) for c in self.rules.colours}

    @cached_property
    def positions(self) -> list[list[Cells]]:
        """For each camera."""
        board = self.columns, self.rows, self.rocks
        return [[position.cells for position in camera.positions(*board)] for camera in self.rules.cameras]

    @cached_property
    def lines(self) -> list[Cells]:
        """Every row and column that has water, without its rocks."""
        size, columns = len(self.blank), self.columns
        lines = [range(start, start + columns) for start in range(0, size, columns)]
        lines += [range(start, size, columns) for start in range(columns)]
        return [cells for line in lines if (cells := tuple(c for c in line if c not in self.rocks))]

    @cached_property
    def cells_apart(self) -> int:
        """How many cells make two boards different."""
        return math.ceil(exact(self.fairness.different) * self.water)

    @cached_property
    def overlays(self) -> list[Cells]:
        """For each way to mirror or turn the grid onto itself: the cell that comes to lie on each cell."""
        ways = turned_and_mirrored(grid_of("".join(map(chr, range(len(self.blank)))), self.columns))
        return [tuple(map(ord, "".join(grid))) for grid in ways if len(grid) == self.rows]

    @cached_property
    def mirrorings(self) -> list[Cells]:
        """The overlays that rocks and cameras allow: they change no answer count and no effort."""
        kept = [set(map(frozenset, groups)) for groups in ([tuple(self.rocks)], *self.positions)]
        return [
            way
            for way in self.overlays
            if all(frozenset(way[cell] for cell in group) in groups for groups in kept for group in groups)
        ]

    def has_one_answer(self, roll: Roll) -> bool:
        return self.fairness.one_answer and self.rules.is_full(roll)


def _with_rocks(cells: str, rocks: frozenset[int]) -> str:
    return "".join(ROCK if cell in rocks else letter for cell, letter in enumerate(cells))
