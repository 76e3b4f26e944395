"""A photo by itself, to show what a repair changed."""

from fotogen.drawing.scene import Drawing, place
from fotogen.drawing.text import Typesetter
from fotogen.games.safari.draw.savannah import lineup
from fotogen.games.safari.schema import SafariDesign

_WIDTH, _HEIGHT = 90, 20


def photo_picture(design: SafariDesign, index: int, typesetter: Typesetter) -> Drawing:
    return Drawing(
        _WIDTH, _HEIGHT + 2, place(lineup(design.photos[index], _WIDTH, _HEIGHT, typesetter), 0, _HEIGHT)
    )
