"""Where in a picture the water is, and how many cells it has.

A board on a table shows many frames: the picture, the card, the water, and every block of its cells. They
are tried from the largest down. Seen straight on, the water is the first whose inner lines divide it evenly:

    +-----------------+
    |  +--+--+--+--+  |     The card has lines inside it, but not at even steps.
    |  +--+--+--+--+  |     The water has them at each quarter of its width.
    |  +--+--+--+--+  |
    +-----------------+

Where a side is broken, by glare or by a bowl's round corners, that frame is only a block of the cells. So it
grows by each further row that shows. If its lines then still run on, the board is cut off, and we ask.
Water without lines is the smallest frame that can be divided so that its fish lie in mid-cell.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np
from PIL import Image, ImageDraw

from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, say
from fotogen.games.aquarium.limits import GRID_SIDE
from fotogen.games.aquarium.picture.edges import Array, Edges

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
# How far from its place a line is looked for, in cells.
_NEAR = np.linspace(-0.14, 0.14, 15)
_MOST_FRAMES, _MOST_GRIDS, _FEWEST_CELLS = 60, 12, 4


@dataclass(frozen=True, eq=False)
class Grid:
    # In pixels, clockwise from the outer corner of cell A1.
    corners: Array
    columns: int = 1
    rows: int = 1

    @cached_property
    def _homography(self) -> Array:
        equations = [
            row
            for (u, v), (x, y) in zip(_SQUARE * self.size, self.corners, strict=True)
            for row in ((u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y))
        ]
        return np.append(np.linalg.lstsq(equations, self.corners.ravel())[0], 1).reshape(3, 3)

    @property
    def size(self) -> tuple[int, int]:
        return self.columns, self.rows

    def at(self, across: Array, down: Array) -> Array:
        """The pixels at so many cells from the first corner."""
        points = np.stack(np.broadcast_arrays(across, down, 1), -1) @ self._homography.T
        return np.asarray(points[..., :2] / points[..., 2:])

    def part(self, left: float, top: float, right: float, bottom: float) -> "Grid":
        """A rectangle, measured in cells, as a grid of one cell. It may reach beyond the water."""
        return Grid(self.at(*np.transpose((left, top) + _SQUARE * (right - left, bottom - top))))

    def turned(self, quarters: int = 1) -> "Grid":
        """The same cells, counted from a later corner."""
        return Grid(np.roll(self.corners, -quarters, 0), *self.size[:: -1 if quarters % 2 else 1])

    def straightened(self, image: Image.Image, cell: int) -> Image.Image:
        """The water seen straight on, with so many pixels to a cell."""
        # The transform only samples, so it works at twice the size.
        matrix = self._homography / (2 * cell, 2 * cell, 1)
        size = 2 * cell * self.columns, 2 * cell * self.rows
        how = Image.Transform.PERSPECTIVE, matrix.ravel()[:8].tolist(), Image.Resampling.BILINEAR
        return image.transform(size, *how, fillcolor="white").reduce(2)


class Finder:
    def __init__(self, image: Image.Image) -> None:
        self._image, self._edges = image, Edges(image)

    def grids(self) -> Iterator[Grid]:
        """Every grid that shows, with cells that are about square."""
        taken = Image.new("1", self._image.size)

        def is_free(corners: Array) -> bool:
            inner = np.clip(0.8 * corners + 0.2 * corners.mean(0), 0, np.array(taken.size) - 1)
            return not any(taken.getpixel((x, y)) for x, y in (*inner, inner.mean(0)))

        frames = self._edges.frames()
        ruled = filter(None, map(self._ruled, islice(filter(is_free, frames), _MOST_FRAMES)))
        for grid in map(self._completed, islice(ruled, _MOST_GRIDS)):
            if self._is_whole(grid):
                ImageDraw.Draw(taken).polygon(grid.corners.ravel().tolist(), 1)
                yield grid
        if not taken.getbbox():
            bare = filter(None, map(self._unruled, frames[:_MOST_FRAMES][::-1]))
            yield from islice(filter(self._is_whole, bare), 1)

    def within(self, name: str, size: tuple[int, int] | None, percents: Sequence[float]) -> Grid:
        """The grid at the corners that a user gave. Lines that show there set them right."""
        corners = np.reshape(percents, (4, 2)) / 100 * self._image.size
        seen = self._ruled(corners)
        if seen and _is_plausible(seen) and not (size and size != seen.size and _divides(seen.size, size)):
            return seen
        if size:
            grids = Grid(corners, *size), Grid(corners, *size[::-1])
            return grids[not _is_plausible(grids[0]) and _is_plausible(grids[1])]
        if (seen := self._unruled(corners)) and _is_plausible(seen):
            return seen
        raise InputError(
            say("{name}: the numbers of columns and rows do not show.", name=name)
            + for_terminal(" Give them as in --size 9x7.")
        )

    def _upright(self, grid: Grid, across: Array, down: Array) -> Array:
        """Whether an edge runs down the grid at these places."""
        points = grid.at(across, down)
        return self._edges.run(points, grid.at(across, down + 0.01) - points)

    def _profile(self, frame: Grid) -> Array:
        """How much of an upright line shows, in each of 6 bands and at each of 500 places across."""
        shown = self._upright(frame, np.linspace(0, 1, 500), np.linspace(0.01, 0.99, 60)[:, None])
        return np.asarray(shown.reshape(6, 10, -1).mean(1))

    def _ruled(self, corners: Array) -> Grid | None:
        """The grid whose lines show in about this frame, fitted to them."""
        if not (rough := self._divided(corners, 1)):
            return None
        grid = self._divided(self._fitted(rough).corners, 0.25)
        return grid and self._fitted(grid)

    def _divided(self, corners: Array, slack: float) -> Grid | None:
        """The finest division that has nearly all of its lines."""

        def parts(frame: Grid) -> int:
            profile = self._profile(frame)
            for count in range(GRID_SIDE, 1, -1):
                places = (np.arange(1, count)[:, None] + slack * _NEAR) / count * 500
                shown = (profile[:, places.astype(int)].max(-1) > 0.65).mean(0)
                if shown.mean() > 0.7 and (shown >= 0.5).mean() > 0.8:
                    return count
            return 0

        columns = parts(Grid(corners))
        rows = columns and parts(Grid(corners).turned())
        return Grid(corners, columns, rows) if rows else None

    def _unruled(self, corners: Array) -> Grid | None:
        """The division whose wave is clearly the strongest in the fish, with its crests in mid-cell."""
        pixels = np.log(np.asarray(Grid(corners).straightened(self._image, 240), float)[4:-4, 4:-4] + 30)
        pixels -= pixels.mean(-1, keepdims=True)
        ink = np.linalg.norm(pixels - np.median(pixels, (0, 1)), axis=-1)
        # A few fish suit many divisions.
        if (ink > 0.25).mean() < 0.03:
            return None
        ink = np.maximum(ink - np.percentile(ink, 80), 0) + 1e-9
        waves = -np.cos(2 * np.pi * np.arange(GRID_SIDE + 1)[:, None] * np.arange(4.5, 236) / 240)
        fits = np.array([waves @ ink.sum(axis) / ink.sum() for axis in (0, 1)])
        fits[:, :_FEWEST_CELLS] = 0
        second, best = np.sort(fits)[:, -2:].T
        return (
            Grid(corners, *fits.argmax(1).tolist()) if (best > np.maximum(second + 0.1, 0.3)).all() else None
        )

    def _sides(self, grid: Grid) -> Array:
        """How much shows of each cell's upright sides: by row, by line, and by each offset that is near."""
        down = np.arange(grid.rows)[:, None] + np.linspace(0.1, 0.9, 10)
        across = np.arange(grid.columns + 1)[:, None] + _NEAR
        return np.asarray(self._upright(grid, across, down[..., None, None]).mean(1))

    def _fitted(self, grid: Grid) -> Grid:
        """With its corners moved to suit the inner lines, by least squares."""
        for _ in range(4):
            sides = self._sides(grid)[:, 1:-1]
            row, line = np.nonzero(sides.max(-1) > 0.65)
            weights = sides[row, line] ** 4
            u, v = (line + 1) / grid.columns, (row + 0.5) / grid.rows
            shares = np.c_[(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v]
            # The added rows hold the corners in place where few lines show.
            offsets = np.r_[weights @ _NEAR / weights.sum(1), np.zeros(4)]
            moves = np.linalg.lstsq(np.r_[shares, 0.3 * np.eye(4)], offsets)[0]
            across, down = (_SQUARE * grid.size).T
            grid = replace(grid, corners=grid.at(across + moves, down)).turned()
        return grid

    def closed(self, grid: Grid) -> Array:
        """For each cell, how much shows of its faintest side."""
        upright, level = self._sides(grid).max(-1), np.rot90(self._sides(grid.turned()).max(-1), -1)
        return np.asarray(np.min([upright[:, :-1], upright[:, 1:], level[:-1], level[1:]], 0))

    def _completed(self, grid: Grid) -> Grid:
        """Each side in turn moves to where the rows end: outwards, or inwards from a rim or another board."""

        def with_rows(rows: int) -> Grid:
            return Grid(grid.part(0, 0, grid.columns, rows).corners, grid.columns, rows)

        def has_row(number: int) -> bool:
            if number < grid.rows and self._sides(with_rows(number))[-1].max(-1).mean() > 0.45:
                return True
            return bool(
                (self.closed(with_rows(number))[-1] > (0.75 if number > grid.rows else 0.55)).sum() >= 2
            )

        for _ in range(8):
            rows = grid.rows // 4 + 1
            while rows < GRID_SIDE and has_row(rows + 1):
                rows += 1
            grid = (grid if rows == grid.rows else self._fitted(with_rows(rows))).turned()
        return grid

    def _is_whole(self, grid: Grid) -> bool:
        """Art may run to the picture's border. A board that lies askew there may run past it."""
        around = grid.part(-0.15, -0.15, grid.columns + 0.15, grid.rows + 0.15).corners
        is_askew = np.abs(around - np.roll(around, 1, 0)).min(1).max() > 6
        if is_askew and ((around < 0) | (around > self._image.size)).any():
            return False
        return _is_plausible(grid) and not any(self._runs_on(grid.turned(n)) for n in range(4))

    def _runs_on(self, grid: Grid) -> bool:
        """Whether its inner lines go on above its top, or a side does past a faint line in one water."""
        across = np.arange(grid.columns + 1)[:, None] + _NEAR[3:-3]
        stubs = self._upright(grid, across, np.linspace(-0.35, -0.15, 5)[:, None, None]).mean(0).max(-1) > 0.7
        strip = np.asarray(grid.part(0, -0.18, grid.columns, 0.18).straightened(self._image, 16))
        is_faint = np.ptp(np.median(strip, 1), axis=0).max() < 22
        return bool(stubs[1:-1].mean() > 0.6 or (is_faint and stubs[[0, -1]].any()))


def _is_plausible(grid: Grid) -> bool:
    sides = np.linalg.norm(grid.corners - np.roll(grid.corners, -1, 0), axis=1)
    width, height = (sides[:2] + sides[2:]) / grid.size
    return bool(min(grid.size) >= _FEWEST_CELLS and 0.65 * height < width < 1.55 * height)


def _divides(seen: tuple[int, int], size: tuple[int, int]) -> bool:
    """As it does if only every other line shows."""
    return not np.remainder(size, seen).any()
