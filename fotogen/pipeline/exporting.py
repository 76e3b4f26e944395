"""Other outputs than the kit's PDF: an image for each piece, print-shop cards, and pictures of findings."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fotogen import games
from fotogen.core.documents import Design
from fotogen.core.errors import InputError
from fotogen.core.print_options import MM_PER_INCH, PrintOptions
from fotogen.core.seeds import slug
from fotogen.drawing.kit import Cut, Piece, Surface
from fotogen.drawing.pages import with_bleed
from fotogen.drawing.pdf import to_pdf
from fotogen.drawing.scene import Drawing, group, place
from fotogen.pipeline.printing import kit_of, typesetter_for

SHOP_DPI = 300
_PICTURE_DPI = 130
_MOST_TILES = 16
# Half of a cutting line lies outside its piece.
_OUTLINE_ROOM = 0.5


@dataclass(frozen=True)
class Shop:
    """A print shop's file for a poker card, in pixels at SHOP_DPI."""

    width: int
    height: int


SHOPS = {"game-crafter": Shop(825, 1125), "makeplayingcards": Shop(822, 1122)}


def image(drawing: Drawing, kind: str, dpi: int, options: PrintOptions) -> bytes:
    if kind == "svg":
        from fotogen.drawing.svg import to_svg

        return to_svg(drawing, options.ink)
    from fotogen.drawing.png import to_png

    return to_png(drawing, dpi, options.ink)


def piece_drawings(design: Design, options: PrintOptions) -> Iterator[tuple[str, Drawing]]:
    """Each side of each piece, with a name for its file. What several pieces share comes once."""
    components, _ = kit_of(design, options)
    for component in components:
        room = {Cut.MARKS: options.bleed, Cut.OUTLINE: _OUTLINE_ROOM, Cut.NONE: _OUTLINE_ROOM}[component.cut]
        for name, piece, surface in _surfaces(component.name, component.pieces):
            art = with_bleed(
                surface.draw(), surface, piece.width, piece.height, room if component.cut is Cut.MARKS else 0
            )
            yield name, Drawing(piece.width + 2 * room, piece.height + 2 * room, place(art, room, room))


def shop_drawings(design: Design, options: PrintOptions, shop: Shop) -> Iterator[tuple[str, Drawing]]:
    """Upright poker cards with the shop's bleed: a file for every card, and one for each back."""
    if "card" not in games.get(design.game).own_print_options:
        raise InputError(f"--shop makes card images, and {design.game} has no cards")
    components, _ = kit_of(design, options.model_copy(update={"card": "poker"}))
    width, height = (pixels / SHOP_DPI * MM_PER_INCH for pixels in (shop.width, shop.height))
    for component in (each for each in components if each.cut is Cut.MARKS):
        for name, piece, surface in _surfaces(component.name, component.pieces, every_front=True):
            art = with_bleed(surface.draw(), surface, piece.width, piece.height, width / 4)
            # A back turns the other way, as it does on a sheet.
            turn = 0 if piece.height >= piece.width else 90 if surface is piece.front else -90
            centred = place(art, -piece.width / 2, -piece.height / 2)
            yield name, Drawing(width, height, place(centred, width / 2, height / 2, turn=turn))


def _surfaces(
    component: str, pieces: Sequence[Piece], every_front: bool = False
) -> Iterator[tuple[str, Piece, Surface]]:
    """With names that sort in the kit's order and never collide."""
    sides = [(piece.front, piece, piece.name) for piece in pieces]
    sides += [(piece.back, piece, piece.back.label) for piece in pieces if piece.back]
    seen: set[Surface] = set()
    number = 0
    for surface, piece, label in sides:
        if surface not in seen or (every_front and surface is piece.front):
            seen.add(surface)
            number += 1
            name = slug(label.replace(" ", "-"))
            yield (
                name if name == component else f"{component}-{number:0{len(str(len(sides)))}}-{name}",
                piece,
                surface,
            )


def findings_picture(design: Design, options: PrintOptions, kind: str) -> bytes:
    drawings = games.get(design.game).pictures(design, typesetter_for(options))
    if kind == "pdf":
        return to_pdf(drawings, title="Findings")
    if len(drawings) > _MOST_TILES:
        raise InputError(f"--picture: {len(drawings)} drawings are too many for one image; name a .pdf file")
    return image(_tiled(drawings), kind, _PICTURE_DPI, PrintOptions())


def _tiled(drawings: Sequence[Drawing]) -> Drawing:
    across = min(4, len(drawings))
    width, height = max(each.width for each in drawings), max(each.height for each in drawings)
    tiles = (place(each.art, n % across * width, n // across * height) for n, each in enumerate(drawings))
    return Drawing(across * width, math.ceil(len(drawings) / across) * height, group(*tiles))
