"""What one board must be like for its side to be fair."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from fotogen.core.schema import exact
from fotogen.games.aquarium.measure import View, pattern, turned_and_mirrored, views
from fotogen.games.aquarium.rules import OPEN, Position, Roll, Rules
from fotogen.games.aquarium.schema import AquariumLayout, Fairness, grid_of

Band = tuple[int, int]
EffortBand = tuple[Fraction, Fraction]
# More answers than any board has camera positions.
ANY_NUMBER = 1000
ANY_EFFORT: EffortBand = (Fraction(0), Fraction(10**6))


@dataclass(frozen=True)
class Tank:
    """The fixed facts of one side."""

    side: str
    columns: int
    rows: int
    fish: int
    rules: Rules
    fairness: Fairness

    @classmethod
    def of(cls, layout: AquariumLayout, side: str) -> "Tank":
        return cls(side, layout.columns, layout.rows, layout.fish_on(side), layout.rules(), layout.fairness)

    @property
    def blank(self) -> str:
        return OPEN * (self.columns * self.rows)

    @cached_property
    def positions(self) -> list[tuple[Position, ...]]:
        return [camera.positions(self.columns, self.rows) for camera in self.rules.cameras]

    @cached_property
    def lines(self) -> list[range]:
        """The cells of every row and column."""
        cells = self.columns * self.rows
        across = [range(start, start + self.columns) for start in range(0, cells, self.columns)]
        return across + [range(start, cells, self.columns) for start in range(self.columns)]

    @cached_property
    def cells_apart(self) -> int:
        return math.ceil(exact(self.fairness.different) * self.columns * self.rows)

    @cached_property
    def symmetries(self) -> list[list[int]]:
        """For each way to lay a board on itself: the cell that comes to lie on each cell."""
        numbered = grid_of("".join(map(chr, range(len(self.blank)))), self.columns)
        ways = turned_and_mirrored(numbered)
        return [list(map(ord, "".join(grid))) for grid in ways if len(grid) == self.rows]

    def has_one_answer(self, roll: Roll) -> bool:
        return self.fairness.one_answer and len(roll) == 2


@dataclass(frozen=True)
class Solved:
    """A playable board, measured."""

    cells: str
    views: Sequence[View]
    # Its pattern in each way that it can lie.
    likenesses: Sequence[int]

    @classmethod
    def of(cls, cells: str, tank: Tank) -> "Solved":
        likenesses = [pattern("".join([cells[cell] for cell in way])) for way in tank.symmetries]
        return cls(cells, views(cells, tank.columns, tank.rules), likenesses)

    def answers(self, camera: int, roll: Roll) -> int:
        return len(self.views[camera].answers[roll])

    def effort(self, camera: int) -> Fraction:
        effort = self.views[camera].effort
        assert effort is not None, "a solved board is playable"
        return effort


def stands_apart(bits: int, likenesses: Sequence[int], tank: Tank) -> bool:
    return all((bits ^ other).bit_count() >= tank.cells_apart for other in likenesses)


@dataclass(frozen=True)
class Targets:
    """Bands, camera by camera. Boards within the same narrow bands are fair against each other."""

    answers: Sequence[Mapping[Roll, Band]]
    efforts: Sequence[EffortBand]
    # No rules, but where the pattern search does best to look: bands by camera and pattern statistic.
    guides: Mapping[tuple[int, int], Band] = field(default_factory=dict)

    @classmethod
    def widest(cls, tank: Tank, others: Sequence[Solved] = ()) -> "Targets":
        """All that one more board needs to be fair against these others."""
        ratio, slack = exact(tank.fairness.equal_effort), tank.fairness.equal_chances
        answers, efforts = [], []
        for camera in range(len(tank.rules.cameras)):
            bands = {}
            for roll in tank.rules.throws:
                counts = [other.answers(camera, roll) for other in others]
                band = (max(1, max(counts) - slack), min(counts) + slack) if others else (1, ANY_NUMBER)
                bands[roll] = (1, 1) if tank.has_one_answer(roll) else band
            answers.append(bands)
            known = [other.effort(camera) for other in others]
            efforts.append((max(known) / ratio, min(known) * ratio) if others else ANY_EFFORT)
        return cls(answers, efforts)

    def effort_fits(self, board: Solved) -> bool:
        return all(low <= board.effort(camera) <= high for camera, (low, high) in enumerate(self.efforts))
