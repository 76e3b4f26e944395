"""The pages of a press file: art with bleed, its boxes, and the die line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from reportlab.lib.colors import CMYKColorSep
from reportlab.lib.units import mm

from fotogen.core.print_options import Ink
from fotogen.drawing.kit import SAFE, Piece, Role, Surface
from fotogen.drawing.outlines import Outline, mapped, shifted
from fotogen.drawing.pdf import Sides, path_operators, to_pdf
from fotogen.drawing.safe_area import clearance, text_boxes
from fotogen.drawing.scene import Drawing, Symbol
from fotogen.drawing.trim import bled, cuts_of
from fotogen.exporters import CREASE

# The art of other pieces must match something else in size, or follow a shaped cut or a crease.
_MAY_SHRINK = (Role.CARD, Role.SHEET)
_SCALES = [percent / 100 for percent in range(100, 79, -1)]
# In points.
_DIE_LINE_WIDTH = 0.25


@dataclass(frozen=True)
class Plate:
    """One side of a piece."""

    drawing: Drawing
    cuts: Outline
    creases: Outline
    # From its text to the nearest cut.
    clearance: float
    sides: Sides


def plates_of(pieces: Sequence[Piece], bleed: float) -> list[Plate]:
    """Each front, and then its back. What is printed more than once is stored once."""
    sides = [(piece, surface) for piece in pieces for surface in (piece.front, piece.back) if surface]
    owners = {surface: piece for piece, surface in sides}
    plates = {surface: _plate(piece, surface, bleed) for surface, piece in owners.items()}
    return [plates[surface] for _, surface in sides]


def _plate(piece: Piece, surface: Surface, bleed: float) -> Plate:
    """With its art as large as leaves the text safe."""
    cuts, drawing = shifted(cuts_of(piece, surface), bleed, bleed), bled(piece, surface, bleed)
    boxes, (x, y) = list(text_boxes(drawing.art)), (drawing.width / 2, drawing.height / 2)
    for scale in _SCALES if piece.role in _MAY_SHRINK and not piece.creases else [1]:
        shrunk = [[(x + (a - x) * scale, y + (b - y) * scale) for a, b in box] for box in boxes]
        if (room := clearance(shrunk, cuts)) >= SAFE:
            break
    if scale < 1:
        drawing = bled(piece, surface, bleed, scale)
    # A back turns left to right.
    flip: Sides = "long-edge" if piece.height >= piece.width else "short-edge"
    drawing = replace(drawing, art=Symbol("piece", drawing.art))
    creases = shifted(piece.creases, bleed, bleed)
    return Plate(drawing, cuts, creases, room, flip if piece.back else "one-sided")


def press_pdf(plates: Sequence[Plate], bleed: float, die_line: str | None, ink: Ink, title: str) -> bytes:
    finish = partial(_finish, plates, bleed, die_line)
    sides, *others = {plate.sides for plate in plates}
    return to_pdf([plate.drawing for plate in plates], ink, title, None if others else sides, finish)


def _finish(plates: Sequence[Plate], bleed: float, die_line: str | None, canvas: Any, index: int) -> None:
    """The die line is drawn on the page itself, since a form would lose its spot colour and overprint."""
    plate = plates[index]
    width, height = plate.drawing.width, plate.drawing.height
    canvas.setBleedBox((0, 0, width * mm, height * mm))
    canvas.setTrimBox((bleed * mm, bleed * mm, (width - bleed) * mm, (height - bleed) * mm))
    tools = (plate.cuts, die_line, (0, 1, 0, 0), ()), (plate.creases, CREASE, (1, 0, 1, 0), (4, 2))
    for outline, ink, shown_as, dashes in tools:
        if die_line and outline:
            canvas.saveState()
            canvas.setStrokeColor(CMYKColorSep(*shown_as, spotName=ink))
            canvas.setStrokeOverprint(True)
            canvas.setLineWidth(_DIE_LINE_WIDTH)
            canvas.setDash(dashes)
            canvas.addLiteral(
                f"{path_operators(mapped(outline, lambda x, y: (x * mm, (height - y) * mm)))} S"
            )
            canvas.restoreState()
