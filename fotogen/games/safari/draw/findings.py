"""Photos as pictures: a deck with those at fault framed, or one photo that a repair changed."""

from fotogen.drawing.leaflet import BAD
from fotogen.drawing.outlines import rect
from fotogen.drawing.picture import WIDTH, Picture
from fotogen.drawing.scene import GREY, WHITE, Drawing, Shape, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.safari.draw.savannah import lineup, plain_casting
from fotogen.games.safari.report import report
from fotogen.games.safari.schema import SafariDesign

_ACROSS, _HEIGHT = 5, 19
_PHOTOS_A_PICTURE = 150
_SINGLE_WIDTH, _SINGLE_HEIGHT = 90, 20


def photo_picture(design: SafariDesign, index: int, typesetter: Typesetter) -> Drawing:
    animals = lineup(design.photos[index], _SINGLE_WIDTH, _SINGLE_HEIGHT, typesetter, plain_casting(design))
    return Drawing(_SINGLE_WIDTH, _SINGLE_HEIGHT + 2, place(animals, 0, _SINGLE_HEIGHT))


def pictures(design: SafariDesign, typesetter: Typesetter) -> list[Drawing]:
    checked, width = report(design), WIDTH / _ACROSS - 2
    # An uneven pile involves most of its cards, so those are not singled out.
    own_faults = [
        each for each in checked.findings if each.items and each.rule not in ("positions", "neighbours")
    ]
    faults = {each.indices[0]: each.rule for each in reversed(own_faults)}
    tiles, casting = [], plain_casting(design)
    for number, photo in enumerate(design.photos, 1):
        fault = faults.get(number - 1)
        fill, colour, line = ("#ffe9e9", BAD, 0.7) if fault else (WHITE, GREY, 0.2)
        frame = Shape(rect(0, 0, width, _HEIGHT - 2, 1.5), fill, colour, line)
        text = f"{number}: {fault}" if fault else str(number)
        label = typesetter.line(text, 1.5, 3.4, 2.8, weight="bold", colour=colour)
        animals = lineup(photo, width - 2, 11, typesetter, casting)
        tiles.append(group(frame, label, place(animals, 1, _HEIGHT - 3.5)))
    drawings = []
    for start in range(0, len(tiles), _PHOTOS_A_PICTURE):
        picture = Picture(typesetter, "Photo cards", checked.verdict, checked.playable)
        picture.tiles(tiles[start : start + _PHOTOS_A_PICTURE], _ACROSS, _HEIGHT)
        picture.findings(() if start else checked.findings)
        drawings.append(picture.drawing())
    return drawings
