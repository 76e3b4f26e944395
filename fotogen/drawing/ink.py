"""The colours that each ink mode puts on paper."""

from fotogen.core.colours import mix
from fotogen.core.print_options import Ink
from fotogen.drawing.scene import INK, WHITE, Raster, Run, Shape, Tone

BLACK = "#000000"
_LOW_INK_TINT = 0.4


def fill_of(shape: Shape, ink: Ink) -> str | None:
    if shape.fill is None or ink == "colour":
        return shape.fill
    if shape.tone is Tone.BACKDROP:
        return WHITE
    solid = shape.tone is Tone.MARKING or shape.fill == INK
    if ink == "bw":
        return BLACK if solid else WHITE
    return shape.fill if solid else mix(shape.fill, WHITE, _LOW_INK_TINT)


def stroke_of(shape: Shape, ink: Ink) -> str | None:
    if shape.stroke is None or ink == "colour":
        return shape.stroke
    if shape.tone is Tone.BACKDROP and shape.fill is None:
        return WHITE
    return BLACK if ink == "bw" and shape.stroke != WHITE else shape.stroke


def colour_of(run: Run, ink: Ink) -> str:
    if ink == "bw":
        return BLACK
    # White letters stand on a fill that low ink takes away.
    return INK if ink == "low" and run.colour == WHITE else run.colour


def is_printed(raster: Raster, ink: Ink) -> bool:
    return ink == "colour" or raster.tone is not Tone.BACKDROP
