"""Telling cells by the pictures that we would print in them, which also shows which way up a board lies."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from fotogen.core.print_options import MM_PER_INCH, Ink
from fotogen.drawing.png import to_pixels
from fotogen.drawing.scene import Drawing, group, place
from fotogen.games.aquarium.draw import rocks
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.picture.colours import CELL, GLARE, cells_of, clearness, detail, rims
from fotogen.games.aquarium.picture.edges import Array
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER

# How well a board's typical creature correlates with its template if the art is ours.
OURS = 0.7
# The lines between cells are left out, and a cell may lie so many pixels off.
_TRIM, _SHIFTS = 3, range(-2, 3)


class Match(NamedTuple):
    score: float
    # The quarter turns that set the board upright.
    turns: int
    # For each cell, as the picture has it.
    letters: Array


class Patches:
    """The cells of straightened water that have something in them, at each shift."""

    def __init__(self, water: Image.Image) -> None:
        cells = _blurred(water)
        lines = detail(cells) - detail(cells).min()
        usual = np.percentile(lines, 95)
        # A pale rock has no more detail than some scenery.
        self.is_filled, self.is_bold = lines >= 0.08 * usual, lines >= 0.25 * usual
        is_hidden = clearness(cells) < np.where(self.is_filled, 2 * GLARE, GLARE)
        self.unmatched = np.where(self.is_bold | is_hidden, OPEN, WATER)
        filled = _features(water)[self.is_filled] / np.median(rims(cells), (0, 1)).clip(1)
        self.vectors = np.stack([_vectors(filled, x, y) for x in _SHIFTS for y in _SHIFTS], 1)


class Templates:
    def __init__(self, cast: Cast, ink: Ink) -> None:
        self.cast, self._ink = cast, ink

    @cached_property
    def _drawn(self) -> tuple[Array, Array]:
        """Each template's letter, and their vectors for each quarter turn."""
        figures = [(each, pose) for each in self.cast.rules.colours for pose in self.cast.poses(each)]
        figures += [(ROCK, pose) for pose in rocks.poses()]
        art = group(*(place(figure, 10 * n + 5, 5, 0.1) for n, (_, figure) in enumerate(figures)))
        sheet = to_pixels(Drawing(10 * len(figures), 10, art), 2 * CELL / 10 * MM_PER_INCH, self._ink)
        cells = _features(sheet.convert("RGB").reduce(2))[0]
        turned = [_vectors(np.rot90(cells, -turns, (1, 2))) for turns in range(4)]
        return np.array([letter for letter, _ in figures]), np.array(turned)

    def match(self, patches: Patches) -> Match:
        names, vectors = self._drawn
        scores = np.tensordot(vectors, patches.vectors, (2, 2)).max(-1)
        # Among crayon fish, a rock must be known whichever turn wins.
        scores[:, names == ROCK] = scores[:, names == ROCK].max(0)
        turns, kinds = int(scores.max(1).sum(1).argmax()), np.unique(names)
        by_kind = np.array([scores[turns, names == kind].max(0) for kind in kinds])
        (second, best), nearest = np.sort(by_kind, 0)[-2:], kinds[by_kind.argmax(0)]
        creatures = best[patches.is_bold[patches.is_filled] & (nearest != ROCK)]
        typical = float(np.median(creatures)) if len(creatures) else 0
        # A fish of the right shape in another colour must not pass.
        least = np.where(nearest == ROCK, 0.6, typical - 0.12)
        is_alike = (best > least) & (1 - best < 0.7 * (1 - second))
        letters = patches.unmatched.copy()
        letters[patches.is_filled] = np.where(is_alike, nearest, letters[patches.is_filled])
        return Match(typical, turns, letters)


def _blurred(water: Image.Image, radius: float = 0.9) -> Array:
    return cells_of(water.filter(ImageFilter.GaussianBlur(radius)))


def _features(water: Image.Image) -> Array:
    """Without the broad shading, by which a shadow's edge would pass for a rock."""
    return np.asarray(_blurred(water) - _blurred(water, 3))


def _vectors(cells: Array, x: int = 0, y: int = 0) -> Array:
    """Of length 1 and with a mean of 0, so that the product of two is their correlation."""
    inner = cells[:, _TRIM + y : CELL - _TRIM + y, _TRIM + x : CELL - _TRIM + x].reshape(len(cells), -1)
    inner = inner - inner.mean(1, keepdims=True)
    return np.asarray(inner / (np.linalg.norm(inner, axis=1, keepdims=True) + 1e-6))
