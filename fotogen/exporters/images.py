"""An image of each side of each piece: at true size, or as a print shop's poker cards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fotogen.core import progress
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.print_options import MM_PER_INCH, CardOptions
from fotogen.core.seeds import slug
from fotogen.drawing.images import images
from fotogen.drawing.kit import Component, Piece, Role, Surface
from fotogen.drawing.scene import Drawing, place
from fotogen.drawing.trim import bled, cut_out, with_margins
from fotogen.exporters.kits import kit_of
from fotogen.exporters.request import Entry, Request

_DPI = 300
# A shop's file for a poker card, in pixels at _DPI.
_SHOPS = {"game-crafter": (825, 1125), "makeplayingcards": (822, 1122)}


@dataclass(frozen=True)
class _Side:
    file: str
    component: Component
    piece: Piece
    surface: Surface
    quantity: int


def write(request: Request) -> list[Entry]:
    if shop := request.options.shop:
        if not isinstance(request.print, CardOptions):
            raise InputError.saying(
                "--shop makes card images, and {name} has no cards", name=request.game.name
            )
        request = replace(request, print=request.print.but(card="poker"))
    kit, _ = kit_of(request, "shop" if shop else "home")
    components = [with_margins(each) for each in kit if not shop or each.pieces[0].role is Role.CARD]
    if not components:
        raise InputError.saying("--shop makes card images, and --only leaves no cards")
    sides = [side for each in components for side in _sides(each, request.format, every_front=bool(shop))]
    file_of = {side.surface: side.file for side in sides}
    drawn = [_shop_card(side, _SHOPS[shop]) if shop else _cut(side, request.print.bleed) for side in sides]
    drawings, dpi, entries = [each for each, _ in drawn], request.options.dpi or _DPI, list[Entry]()
    files = images(drawings, request.format, dpi, request.print.ink, transparent=not shop)
    for side, (_, bleed), data in zip(sides, drawn, files, strict=True):
        progress.step(say("images drawn"), len(entries), len(sides))
        piece, is_front = side.piece, side.surface is side.piece.front
        back = file_of[piece.back] if piece.back and is_front else None
        facts: dict[str, object] = {"side": "front" if is_front else "back", "bleed_mm": round(bleed, 2)}
        size = piece.width, piece.height
        entries.append(
            Entry(side.file, data, side.component.name, piece.role, size, side.quantity, back, facts)
        )
    return entries


def _sides(component: Component, ending: str, every_front: bool) -> Iterator[_Side]:
    """With names that sort in the kit's order and never collide. What several pieces share comes once."""
    sides = [(piece.front, piece, piece.name) for piece in component.pieces]
    sides += [(piece.back, piece, piece.back.label) for piece in component.pieces if piece.back]
    uses, number = Counter(surface for surface, _, _ in sides), 0
    for surface, piece, label in sides:
        if quantity := 1 if every_front and surface is piece.front else uses.pop(surface, 0):
            number += 1
            name = slug(label.replace(" ", "-"))
            if name != component.name or len(sides) > quantity:
                name = f"{component.name}-{number:0{len(str(len(sides)))}}-{name}"
            yield _Side(f"{name}.{ending}", component, piece, surface, quantity)


def _cut(side: _Side, bleed: float) -> tuple[Drawing, float]:
    """With the bleed that it has."""
    progress.stop_if_cancelled()
    if bleed and side.component.cut.needs_scissors:
        return bled(side.piece, side.surface, bleed), bleed
    return cut_out(side.piece, side.surface), 0


def _shop_card(side: _Side, pixels: tuple[int, int]) -> tuple[Drawing, float]:
    """Upright, and with the shop's bleed."""
    piece, (width, height) = side.piece, (each / _DPI * MM_PER_INCH for each in pixels)
    card = bled(piece, side.surface, width / 4)
    # A back turns the other way, as it does on a sheet.
    turn = 0 if piece.height >= piece.width else 90 if side.surface is piece.front else -90
    centred = place(card.art, -card.width / 2, -card.height / 2)
    upright = Drawing(width, height, place(centred, width / 2, height / 2, turn=turn))
    return upright, (width - min(piece.width, piece.height)) / 2
