"""The straight edges in a picture, and the four-sided frames that they form."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Array: TypeAlias = NDArray[Any]

# The relative change of brightness from pixel to pixel at which an edge has strength 1; the least strength.
_CLEAR, _FAINT = 0.04, 0.025
# The sine of the angle by which an edge may stray from a line that it belongs to.
_ASKEW = 0.22
_ANGLES, _MOST_LINES, _MOST_VOTERS = 360, 56, 40_000
# A frame's sides show for this share of their length, and it covers this share of the picture.
_CLOSED, _SMALLEST = 0.8, 0.03


class Edges:
    """Which pixels lie on an edge, and which way it runs, by the structure tensor.

    A direction is a complex number of twice its angle, so that a thin line's two flanks add up.
    """

    def __init__(self, image: Image.Image) -> None:
        # After the logarithm, an edge is as strong in the shade as in the light.
        logs = np.log(np.asarray(image.filter(ImageFilter.GaussianBlur(0.7)), np.float32) + 30)
        down, across = np.gradient(np.ascontiguousarray(logs.transpose(2, 0, 1)), axis=(1, 2))
        xx, yy, xy = ((a * b).mean(0) for a, b in ((across, across), (down, down), (across, down)))
        # A bold outline must not drown the faint line beside it.
        cap = 1 / np.maximum(xx + yy, _CLEAR**2)
        tensor, energy = _smoothed((xx - yy + 2j * xy) * cap), _smoothed((xx + yy) * cap)
        # Wood grain is all edges. A line stands out from those around it that run the same way.
        around = _smoothed(_smoothed(tensor[::5, ::5])).repeat(5, 0).repeat(5, 1)[: len(xx), : xx.shape[1]]
        strength = np.abs(tensor)
        grain = np.maximum(0, (around * tensor.conj()).real) / (strength + 1e-9)
        self._strength = (strength - grain) * (strength > np.maximum(0.6 * energy, 1.4 * grain + _FAINT))
        self._normal = np.angle(tensor) / 2
        # Art may run to the picture's border.
        for border, normal in ((np.s_[:, [0, 1, -2, -1]], 0), (np.s_[[0, 1, -2, -1]], np.pi / 2)):
            self._strength[border], self._normal[border] = 1, normal
        self._size = np.array(image.size)

    def run(self, points: Array, direction: Array) -> Array:
        """Whether an edge runs in this direction at each point. The last axis of both is x and y."""
        x, y = np.moveaxis(np.clip(points, 0, self._size - 1).astype(int), -1, 0)
        is_inside = (np.abs(points - self._size / 2) < self._size / 2 + 3).all(-1)
        askew = np.cos(self._normal[y, x] - np.arctan2(direction[..., 1], direction[..., 0]))
        return np.asarray(is_inside & (self._strength[y, x] > 0) & (np.abs(askew) < _ASKEW))

    def _lines(self) -> Iterator[Array]:
        """A Hough transform. The line with most votes is fitted to its voters, who then leave."""
        y, x = np.nonzero(self._strength)
        y, x = (each[:: len(each) // _MOST_VOTERS + 1] for each in (y, x))
        points, weights, normals = np.c_[x, y] + 0.5, self._strength[y, x], self._normal[y, x]
        steps = (np.rint(normals / np.pi * _ANGLES).astype(int)[:, None] + np.arange(-4, 5)) % _ANGLES
        angles, reach = steps * np.pi / _ANGLES, int(np.hypot(*self._size))
        distances = x[:, None] * np.cos(angles) + y[:, None] * np.sin(angles)
        bins = ((distances + reach) / 4).astype(int) * _ANGLES + steps
        votes = np.bincount(bins.ravel(), weights.repeat(bins.shape[1]))
        for _ in range(_MOST_LINES):
            voters = (bins == votes.argmax()).any(1) & (weights > 0)
            if voters.sum() < 8:
                return
            for band in (6, 8):
                middle = np.average(points[voters], 0, weights[voters])
                normal = np.linalg.eigh(np.cov(points[voters].T, aweights=weights[voters]))[1][:, 0]
                near = np.flatnonzero(np.abs((points - middle) @ normal) < band)
                askew = np.sin(normals[near] - np.arctan2(normal[1], normal[0]))
                voters[near[np.abs(askew) < _ASKEW]] = True
            np.subtract.at(votes, bins[voters], weights[voters, None])
            weights[voters] = 0
            yield np.append(normal, -middle @ normal)

    def frames(self) -> Array:
        """Their corners, clockwise from the top left. The largest frame comes first."""
        lines = np.array(list(self._lines())).reshape(-1, 3)
        doubled = (lines[:, 0] + 1j * lines[:, 1]) ** 2
        is_upright = (doubled / np.sqrt((doubled**2).sum() + 1e-9)).real > 0
        one, other = lines[is_upright], lines[~is_upright]
        crossings = np.cross(one[:, None], other)
        crossings = crossings[..., :2] / (crossings[..., 2:] + 1e-9)
        a, b = self._joins(one, crossings), self._joins(other, crossings.swapaxes(0, 1))
        pairs_a, pairs_b = a[:, None] & a, b[:, None] & b
        i, j, k, m = np.nonzero(pairs_a & pairs_b.transpose(2, 3, 0, 1))
        corners = crossings[np.c_[i, j, j, i], np.c_[k, k, m, m]]
        x, y = np.moveaxis(corners - corners.mean(1, keepdims=True), -1, 0)
        corners = np.take_along_axis(corners, np.argsort(np.arctan2(y, x))[..., None], 1)
        areas = np.abs((x * np.roll(y, 1, 1) - y * np.roll(x, 1, 1)).sum(1)) / 2
        return np.asarray(corners[np.argsort(-areas)[: (areas > _SMALLEST * self._size.prod()).sum()]])

    def _joins(self, lines: Array, crossings: Array) -> Array:
        """For each line and each pair of lines that cross it: whether it shows from the one to the other."""
        reach, direction = int(np.hypot(*self._size)), lines[:, None, 1::-1] * (1, -1)
        points = -(lines[:, 2:] * lines[:, :2])[:, None] + np.arange(-reach, reach)[:, None] * direction
        places = np.clip((crossings * direction).sum(-1) + reach, 30, 2 * reach - 31).astype(int)
        sums = self.run(points, direction).cumsum(1)
        before, shown, after = (np.take_along_axis(sums, places + step, 1) for step in (-30, 0, 30))
        lengths = places[:, None] - places[..., None]
        # It must reach both corners, or a side of the water would join the sides of the card.
        joins = (after - shown > 10)[..., None] & (shown - before > 10)[:, None] & (lengths > reach / 15)
        joins &= shown[:, None] - shown[..., None] > _CLOSED * lengths
        return np.asarray(np.triu(joins | joins.swapaxes(1, 2)))


def _smoothed(values: Array) -> Array:
    """The mean of 5 x 5 pixels."""
    for _ in range(2):
        padded = np.pad(values, ((2, 2), (0, 0)), "edge")
        values = np.transpose(sum(padded[n : n + len(values)] for n in range(5))) / 5
    return values
