"""The kit's own animals and an empty savannah, for an editor to paint with."""

from collections.abc import Iterable

from fotogen.drawing.scene import Drawing, place
from fotogen.games.editing import Art, Backdrop
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.savannah import casting_for, landscape, lineup
from fotogen.games.safari.schema import SafariDesign

_WIDTH, _HEIGHT, _EDGE = 20, 26, 3


def art(design: SafariDesign, species: Iterable[str], context: Context) -> Art:
    casting = casting_for(design.animals, context)

    def figure(name: str) -> Drawing:
        standing = lineup([name], _WIDTH, _HEIGHT - 2, context.type, casting)
        return Drawing(_WIDTH, _HEIGHT, place(standing, 0, _HEIGHT - 1.5))

    def photo(length: int) -> Backdrop:
        width, height = length * _WIDTH + 2 * _EDGE, _HEIGHT + 2 * _EDGE
        drawing = Drawing(width, height, landscape(width, height, height * 0.72, casting=casting))
        return Backdrop(drawing, (_EDGE, _EDGE, length * _WIDTH, _HEIGHT))

    lengths = set(map(len, design.photos))
    return Art({name: figure(name) for name in species}, {str(length): photo(length) for length in lengths})
