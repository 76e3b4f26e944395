"""A board whose rocks only round off its corners is drawn as a goldfish bowl on a table."""

import math

from fotogen.core.colours import mix
from fotogen.drawing.effects import Box
from fotogen.drawing.outlines import Outline, circle, ellipse, joined, line, path, rect
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import rocks
from fotogen.games.aquarium.rules import ROCK, WATER
from fotogen.games.aquarium.schema import Board
from fotogen.themes.theme import OVERSHOOT

WALL, _TABLE = "#fdf3dc", "#dcae78"
# From the cells to the glass: at the sides, at the foot, and at least at any corner.
_BELLY, _FOOT, _CLEARANCE = 13, 9.5, 2


def outside_of(board: Board) -> frozenset[int]:
    """The rocks that lie outside the bowl; none if the board is no bowl."""
    margins = [len(row) - len(row.lstrip(ROCK)) for row in board.grid]
    widest = margins.index(min(margins))
    is_bowl = (
        margins == [len(row) - len(row.rstrip(ROCK)) for row in board.grid]
        and min(margins) == 0 < min(margins[0], margins[-1])
        and max(margins) < board.columns
        and margins == sorted(margins[:widest], reverse=True) + sorted(margins[widest:])
    )
    return frozenset(
        row * board.columns + column
        for row, margin in enumerate(margins if is_bowl else ())
        for column in range(board.columns)
        if not margin <= column < board.columns - margin
    )


class Bowl:
    """An ellipse around the water, cut off at its mouth and at its foot."""

    def __init__(self, board: Board, cells: Box) -> None:
        (self._x, self._y), cell = cells.middle, cells.width / board.columns
        self._across = cells.width / 2 + _BELLY
        corners = [
            (len(row.strip(ROCK)) * cell / 2 + _CLEARANCE, abs(edge * cell - cells.height / 2) + _CLEARANCE)
            for index, row in enumerate(board.grid)
            for edge in (index, index + 1)
        ]
        self._down = max(y / math.sqrt(1 - (x / self._across) ** 2) for x, y in corners)
        self._down = max(self._down, cells.height / 2 + 1.5 * _FOOT)
        self._top, self._bottom = cells.top - 1.5, cells.bottom + _FOOT
        self._board, self._cells = board, cells
        self.mouth = 2 * self._half_width(self._top)

    def _half_width(self, y: float) -> float:
        return self._across * math.sqrt(1 - ((y - self._y) / self._down) ** 2)

    @property
    def outline(self) -> Outline:
        x, arc = self._x, f"A{self._across} {self._down} 0 0 1"
        mouth, foot = self.mouth / 2, self._half_width(self._bottom)
        return path(
            f"M{x + mouth} {self._top} {arc} {x + foot} {self._bottom} "
            f"H{x - foot} {arc} {x - mouth} {self._top}Z"
        )

    def room(self, width: float, height: float) -> Node:
        """Wallpaper, and a table with the bowl's shadow on it."""
        edge, span = height - 0.13 * height, width + 2 * OVERSHOOT
        dots = (
            circle(x + y % 24 / 2, y, 1.1)
            for y in range(-12, int(edge), 12)
            for x in range(-12, int(width) + 12, 12)
            if math.hypot((x - self._x) / self._across, (y - self._y) / self._down) > 0.85
        )
        shadow = ellipse(self._x, self._bottom - 1, self._half_width(self._bottom) * 1.45, 3.4)
        return group(
            Shape(rect(-OVERSHOOT, -OVERSHOOT, span, edge + OVERSHOOT), WALL, tone=Tone.BACKDROP),
            Shape(joined(dots), mix(WALL, _TABLE, 0.35), tone=Tone.BACKDROP),
            Shape(rect(-OVERSHOOT, edge, span, height), _TABLE, tone=Tone.BACKDROP),
            Shape(line((-OVERSHOOT, edge), (width + OVERSHOOT, edge)), stroke=mix(_TABLE, INK, 0.3)),
            Shape(shadow, mix(_TABLE, INK, 0.2), tone=Tone.BACKDROP),
        )

    def stones(self) -> Node:
        """They fill the lower corners, between the cells and the glass."""
        board, (left, top, *_) = self._board, self._cells
        lower = {index for index in outside_of(board) if index >= len(board.cells) / 2}
        heaps = "".join(ROCK if index in lower else WATER for index in range(len(board.cells)))
        art = place(rocks.among(heaps, board.columns), left, top, self._cells.width / board.columns / 100)
        return group(art, clip=self.outline)

    def glass(self, colour: str) -> Node:
        """Its edge, and a gleam on either shoulder."""

        def gleam(start: int, end: int) -> Outline:
            angles = map(math.radians, range(start, end))
            across, down = self._across - 4.5, self._down - 4.5
            return line(*((self._x + across * math.cos(a), self._y - down * math.sin(a)) for a in angles))

        gleams = gleam(164, 186) + gleam(189, 192) + gleam(-4, 12)
        return group(
            Shape(self.outline, stroke=mix(colour, WHITE, 0.8), width=3, tone=Tone.BACKDROP),
            Shape(self.outline, stroke=colour, width=0.6),
            Shape(gleams, stroke=mix(colour, WHITE, 0.5), width=2.3),
            Shape(gleams, stroke=WHITE, width=1.8),
        )
