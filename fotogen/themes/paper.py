"""Finding a drawing on its paper, which a phone shows as grey, tinted and unevenly lit."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Mask = NDArray[np.bool_]
Levels = NDArray[np.float32]
ValueT = TypeVar("ValueT", bound=np.generic)

_SIDE = 360
_SAMPLING = 7
# How far from the paper's colour a pixel must be to count as a mark, as a share of it.
_MARK = 0.13
_DARKEST_PAPER, _MOST_TINT = 125, 0.24
# The white that stays around the lines, and closes the gaps that a child leaves in them, in pixels of _SIDE.
_RIM = 5
# What a line gains on each side, as a share of the drawing. A pen's would vanish at the size of a cell.
_BOLDER = 1 / 300


@dataclass(frozen=True)
class OnPaper:
    # The paper's colour everywhere, also under the marks, and where the drawing is. Both are small.
    paper: Image.Image
    drawing: Image.Image
    # Whether clean paper lies all around it. If not, this may as well be a meal on a white plate.
    is_certain: bool

    def lifted(self, image: Image.Image) -> Image.Image:
        """The drawing as a sticker: bolder lines, its paper made white, and transparent around it."""
        paper = np.asarray(self.paper.resize(image.size, Image.Resampling.BILINEAR), np.float32)
        whitened = np.asarray(image, np.float32) / np.maximum(paper, 1) * 268
        left, top, right, bottom = self.drawing.getbbox() or (0, 0, 0, 0)
        extent = max(right - left, bottom - top) * max(image.size) / _SIDE
        bolder = _spread(whitened.clip(0, 255).astype(np.uint8), int(extent * _BOLDER), np.minimum)
        sticker = Image.fromarray(bolder)
        edge = self.drawing.filter(ImageFilter.GaussianBlur(1.5)).resize(image.size, Image.Resampling.BICUBIC)
        sticker.putalpha(edge.point(lambda level: min(255, max(0, (level - 112) * 8))))
        return sticker


def drawing_in(image: Image.Image) -> OnPaper | None:
    """None for a picture that is not on white paper."""
    shrink = max(image.size) / _SIDE
    size = max(8, round(image.width / shrink)), max(8, round(image.height / shrink))
    levels = np.asarray(image.resize(size, Image.Resampling.BOX), np.float32)
    if (paper := _paper(levels)) is None:
        return None
    marks = np.abs(levels / paper - 1).max(axis=2) > _MARK
    border = np.ones_like(marks)
    border[3:-3, 3:-3] = False
    clean_border = 1 - marks[border].mean()
    # What comes in from the edge but keeps out of the middle is the table that the sheet lies on.
    table = _reached(border, marks)
    down, across = (side // 4 for side in marks.shape)
    if table[down:-down, across:-across].mean() < 0.02:
        marks &= ~_grown(table, 3)
    elif clean_border < 0.85:
        return None
    # A speck of dust has no other marks near it.
    dense = _blurred(marks, 8) > 0.035
    drawn = _reached(marks & dense, _grown(marks, _RIM))
    if not drawn.any():
        return None
    filled = ~_reached(border, ~drawn)
    return OnPaper(Image.fromarray(paper.clip(0, 255).astype(np.uint8)), _image(filled), clean_border > 0.93)


def _paper(levels: Levels) -> Levels | None:
    """A smooth surface through the pixels that are bright and all but colourless."""
    down, across = (each.ravel() / _SIDE for each in np.indices(levels.shape[:2]))
    terms = np.stack([np.ones_like(down), down, across, down * across, down**2, across**2], axis=1)
    pixels, sampled = levels.reshape(-1, 3)[::_SAMPLING], terms[::_SAMPLING]
    most, least = pixels.max(axis=1), pixels.min(axis=1)
    chosen = pale = (most > _DARKEST_PAPER) & (most - least < _MOST_TINT * most)
    for tolerance in (0.12, 0.08, 0.05, 0.05):
        if chosen.mean() < 0.25:
            return None
        weights = np.linalg.lstsq(sampled[chosen], pixels[chosen])[0]
        chosen = pale & ((1 - pixels / np.maximum(sampled @ weights, 1)).max(axis=1) < tolerance)
    return np.asarray(np.maximum(terms @ weights, 1).reshape(levels.shape), np.float32)


def _image(mask: Mask) -> Image.Image:
    return Image.fromarray(mask.astype(np.uint8) * 255)


def _blurred(mask: Mask, radius: float) -> Levels:
    return np.asarray(_image(mask).filter(ImageFilter.BoxBlur(radius)), np.float32) / np.float32(255)


def _grown(mask: Mask, pixels: int) -> Mask:
    return _spread(mask, pixels, np.maximum)


def _spread(values: NDArray[ValueT], pixels: int, choose: np.ufunc) -> NDArray[ValueT]:
    """The least or the greatest value within an octagon around each pixel."""
    for step in range(pixels):
        before, values = values, values.copy()
        for axis in (0, 1):
            # Every other step builds on its own first half, which takes in the diagonals.
            source = np.swapaxes(values.copy() if step % 2 else before, 0, axis)
            target = np.swapaxes(values, 0, axis)
            choose(target[1:], source[:-1], out=target[1:])
            choose(target[:-1], source[1:], out=target[:-1])
    return values


def _reached(start: Mask, allowed: Mask) -> Mask:
    """A flood fill, which takes whole runs of a row or a column at a time."""

    def along_rows(wet: Mask, free: Mask) -> Mask:
        begins = free & ~np.pad(free, ((0, 0), (1, 0)))[:, :-1]
        runs = begins.cumsum().reshape(free.shape)
        return free & np.isin(runs, runs[wet], kind="table")

    reached = start & allowed
    while ((wider := along_rows(along_rows(reached, allowed).T, allowed.T).T) != reached).any():
        reached = wider
    return reached
