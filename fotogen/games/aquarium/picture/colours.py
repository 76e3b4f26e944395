"""Telling cells by colour alone, for art that we have never seen.

1. The light is made white, by the brightest red, green and blue on the board.
2. A pixel's *tint* is its logarithm less the mean over the channels, which a shadow does not change.
3. The water's tint is a smooth surface, fitted to the cells' rims. *Ink* is how far a pixel is from any mix
   of that with white, so that glare, bubbles and white lines are none.
4. A cell with much ink has a fish, named by its hue. One with little is water. Any other stays open.
"""

import numpy as np
from PIL import Image

from fotogen.games.aquarium.picture.edges import Array
from fotogen.games.aquarium.rules import OPEN, WATER

# Pixels to a cell.
CELL = 32
# With less than this showing through glare, a fish could pass for water: for bare paper, and for paint.
GLARE, _GLARE_ON_PAINT = 0.35, 0.5
_INSET = 5
_MIDDLE = np.s_[..., _INSET:-_INSET, _INSET:-_INSET, :]
_FROM_EDGE = np.minimum(np.arange(CELL), np.arange(CELL)[::-1])
_RIM = np.isin(np.minimum.outer(_FROM_EDGE, _FROM_EDGE), (2, 3))
# In degrees. A hue between two ranges is in doubt.
_HUES = {"R": (-16, 11), "O": (18, 35), "Y": (42, 66), "G": (78, 168), "B": (192, 244), "P": (258, 318)}


def cells_of(water: Image.Image) -> Array:
    """The pixels of straightened water by row and column, and then by their place in the cell."""
    pixels = np.asarray(water, np.float32)
    return pixels.reshape(water.height // CELL, CELL, -1, CELL, 3).swapaxes(1, 2)


def rims(cells: Array) -> Array:
    return np.asarray(np.median(cells[:, :, _RIM], 2))


def named(water: Image.Image) -> Array:
    """For each cell the letter of a standard colour, or water, or open."""
    cells = cells_of(water)
    pixels, clear = np.minimum(cells / _white(cells), 1), clearness(cells)
    ink, is_painted = _ink(pixels)
    ink /= np.clip(clear, 0.5, 1)[..., None]
    (hue, is_plain), is_marked = _colour(pixels, ink), _is_marked(pixels)
    top_25, top_15, top_10, top_6 = np.percentile(ink, (75, 85, 90, 94), -1)
    # On bare paper a few thin strokes are a fish. In painted water, or green among solid fish, they are weed.
    may_be_weed = is_painted | ((np.percentile(top_25, 88) > 0.65) & (np.abs(hue - 140) < 50))
    is_fish = is_plain & np.where(may_be_weed, top_25 > np.where(is_marked, 0.13, 0.2), top_10 > 0.1)
    is_water = ~is_marked & np.where(may_be_weed, top_15 < 0.13, top_6 < 0.06)
    is_water &= clear > (_GLARE_ON_PAINT if is_painted else GLARE)
    if is_painted and is_fish.any() and is_water.any():
        # A fish of the water's own hue still has an outline.
        lines = detail(cells) / clear.clip(0.3, 1)
        is_water &= lines < (np.median(lines[is_fish]) + np.median(lines[is_water])) / 2
    letters = np.where(is_water, WATER, OPEN)
    letters[is_fish] = _names(hue[is_fish])
    # If many figures have no clear colour, colour is not what tells them apart, or the grid is wrong.
    figures = letters[~is_water & (top_10 > 0.1)]
    if (figures == OPEN).sum() > max(2, 0.3 * len(figures)):
        letters[is_fish] = OPEN
    return letters


def clearness(cells: Array) -> Array:
    """How much of each cell shows through glare, by how much nearer to white it is than other water."""
    room = 270 - np.percentile(cells[_MIDDLE].min(-1), 60, (2, 3))
    usual = 270 - np.percentile(cells[:, :, _RIM].min(-1), 70, 2)
    return np.asarray(room / np.minimum(np.median(usual, 1, keepdims=True), np.median(usual)))


def detail(cells: Array) -> Array:
    """How much each cell's middle changes from pixel to pixel. Light and shade hardly do."""
    middles = cells[_MIDDLE]
    steps = sum(np.abs(np.diff(middles, axis=axis)).mean((2, 3, 4)) for axis in (2, 3))
    return np.asarray(steps / (rims(cells).mean(-1) + 1))


def _white(cells: Array) -> Array:
    """Where no white shows, the brightest channels mislead. No lamp is purple, or deep in colour."""
    red, green, blue = np.percentile(cells, 99.5, (0, 1, 2, 3)) + 1
    white = np.array([red, max(green, (red + blue) / 2), blue])
    return np.asarray(np.maximum(white, 0.6 * white.max()))


def _ink(pixels: Array) -> tuple[Array, bool]:
    """The ink at each pixel of each cell's middle, and whether the water has a colour."""
    water = _water(_tint(rims(pixels)))[:, :, None]
    along = water / ((water**2).sum(-1, keepdims=True) + 1e-6)
    deepest = np.percentile((_tint(pixels[:, :, _RIM]) * along).sum(-1), 70, -1, keepdims=True)
    tints = _tint(pixels[_MIDDLE]).reshape(*pixels.shape[:2], -1, 3)
    mix = np.clip((tints * along).sum(-1), 0, deepest.clip(0, 1.5))
    ink = np.linalg.norm(tints - mix[..., None] * water, axis=-1)
    return ink, bool(np.median(np.linalg.norm(water, axis=-1)) > 0.04)


def _names(hues: Array) -> list[str]:
    """A hue in doubt goes with its like. Amber is whichever of yellow and orange the board lacks."""
    sure = {name: hues[(low <= hues) & (hues <= high)] for name, (low, high) in _HUES.items()}

    def name_of(hue: float) -> str:
        gaps = sorted((np.abs(own - hue).min(initial=99), name) for name, own in sure.items())
        (gap, name), (next_gap, _) = gaps[:2]
        if gap == 0 or (gap < 6 and next_gap > 2 * gap + 3):
            return name
        lacking = [each for each in "YO" if not len(sure[each])]
        is_amber = _HUES["O"][1] < hue < _HUES["Y"][0]
        return lacking[0] if is_amber and lacking and gap > 9 else OPEN

    return list(map(name_of, hues))


def _colour(pixels: Array, ink: Array) -> tuple[Array, Array]:
    """The hue of each cell's strongest ink, and whether that is one clear colour in mid-cell."""
    middles, is_ink = (
        pixels[_MIDDLE].reshape(*ink.shape, 3),
        ink > 0.7 * np.percentile(ink, 85, -1)[..., None],
    )
    shares = is_ink / is_ink.sum(-1, keepdims=True).clip(1)
    hsv = Image.fromarray((255 * middles).astype(np.uint8).reshape(1, -1, 3)).convert("HSV")
    # Hues go round, so they are averaged as complex numbers.
    hues = np.exp(2j * np.pi / 255 * np.asarray(hsv)[..., 0].reshape(ink.shape))
    mean = (hues * shares * ink).sum(-1)
    hue = (np.degrees(np.angle(mean)) + 30) % 360 - 30
    is_pure = (shares * (np.abs(np.angle(hues * mean[..., None].conj())) > 0.6)).sum(-1) < 0.25
    # Black is often a little blue, and brown is a dark orange: both take away more light than they colour.
    paint, light = (middles * shares[..., None]).sum(2), np.percentile(pixels[:, :, _RIM].max(-1), 90, 2)
    is_vivid = np.ptp(paint, axis=-1) > (light - paint.min(-1)) * np.where(np.abs(hue - 35) < 20, 0.45, 0.22)
    # Ink to one side has strayed from next door, or the grid is not where we think.
    places = np.mgrid[_INSET : CELL - _INSET, _INSET : CELL - _INSET].reshape(2, -1).T
    is_central = np.abs(shares @ places - (CELL - 1) / 2).max(-1) < 0.19 * CELL
    return hue, is_pure & is_vivid & is_central


def _is_marked(pixels: Array) -> Array:
    """By pencil, or anything else that has no tint. A shadow would cross the rim too."""
    grey = pixels.mean(-1, keepdims=True)
    low, high = np.percentile(grey[:, :, _RIM], (15, 85), 2)[:, :, :, None, None]
    return np.asarray(((grey < 0.76 * low) | (grey > 1.25 * high))[_MIDDLE].mean((2, 3, 4)) > 0.07)


def _tint(pixels: Array) -> Array:
    logs = np.log(pixels + 0.08)
    return np.asarray(logs - logs.mean(-1, keepdims=True))


def _water(tints: Array) -> Array:
    """A quadratic surface, reweighted until cells that are coloured to their rims have no say."""
    y, x = (np.indices(tints.shape[:2]).reshape(2, -1).T / tints.shape[:2] - 0.5).T
    terms, tints_ = np.c_[np.ones_like(x), x, y, x * y, x * x, y * y], tints.reshape(-1, 3)
    surface = np.median(tints_, 0)
    for _ in range(5):
        weights = 1 / (1 + (np.linalg.norm(tints_ - surface, axis=1, keepdims=True) / 0.04) ** 2)
        surface = terms @ np.linalg.lstsq(terms * weights, tints_ * weights)[0]
    return np.reshape(surface, tints.shape)
