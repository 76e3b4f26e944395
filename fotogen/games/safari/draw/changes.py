"""A photo by itself, to show what a repair changed."""

from fotogen.drawing.scene import Drawing, place
from fotogen.drawing.text import Typesetter
from fotogen.games.safari.draw.savannah import lineup, plain_casting
from fotogen.games.safari.schema import SafariDesign

_WIDTH, _HEIGHT = 90, 20


def photo_picture(design: SafariDesign, index: int, typesetter: Typesetter) -> Drawing:
    casting = plain_casting(design.animals, design.print.theme, design.print.words)
    animals = lineup(design.photos[index], _WIDTH, _HEIGHT, typesetter, casting)
    return Drawing(_WIDTH, _HEIGHT + 2, place(animals, 0, _HEIGHT))
