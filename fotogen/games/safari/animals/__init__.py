"""The nine animals. Each stands on y = 0, within x = -50 to 50, and is at most 150 high."""

from functools import cache

from fotogen.drawing.scene import Symbol
from fotogen.games.safari.animals import (
    crocodile,
    elephant,
    flamingo,
    giraffe,
    hippo,
    lion,
    monkey,
    rhino,
    zebra,
)

_FIGURES = {
    "lion": (lion.draw, lion.HEIGHT),
    "zebra": (zebra.draw, zebra.HEIGHT),
    "giraffe": (giraffe.draw, giraffe.HEIGHT),
    "elephant": (elephant.draw, elephant.HEIGHT),
    "hippo": (hippo.draw, hippo.HEIGHT),
    "monkey": (monkey.draw, monkey.HEIGHT),
    "rhino": (rhino.draw, rhino.HEIGHT),
    "crocodile": (crocodile.draw, crocodile.HEIGHT),
    "flamingo": (flamingo.draw, flamingo.HEIGHT),
}

NAMES: tuple[str, ...] = tuple(_FIGURES)
HEIGHTS: dict[str, float] = {name: height for name, (_, height) in _FIGURES.items()}


@cache
def animal(name: str) -> Symbol:
    """Always the same object for a name, so that a file stores each animal once."""
    draw, _ = _FIGURES[name]
    return Symbol(name, draw())
