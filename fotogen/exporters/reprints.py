"""What must be printed of a kit, given that an earlier one is on the tables.

Pieces are compared by their art, so whatever changes a piece makes it new, and nothing else does.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fotogen.core.errors import InputError
from fotogen.drawing import feed_test
from fotogen.drawing.kit import Piece
from fotogen.drawing.pages import Press
from fotogen.drawing.scene import Group, Node, Raster, Symbol
from fotogen.exporters import pdf
from fotogen.exporters.kits import imposed
from fotogen.exporters.request import Request


class Reprint(NamedTuple):
    # None if nothing is new.
    data: bytes | None
    components: list[str]
    # The keys of the players whose own pages are in it.
    owners: set[str]


def reprint(earlier: Request, request: Request, press: Press) -> Reprint:
    """`press` has the whole of the new kit."""
    new = _new_pieces(earlier, press)
    data = pdf.printed(Press(*imposed(replace(request, notes=[]), new))) if new else None
    return Reprint(data, list(dict.fromkeys(name for name, _ in new)), set(new.values()) - {""})


def _new_pieces(earlier: Request, press: Press) -> dict[tuple[str, int], str]:
    """Their owners, by component and index. The art of both kits is let go before anything is printed."""
    looks, there = _Looks(), Counter[Hashable]()
    # If the earlier kit cannot be made again, nothing is known to be there.
    with suppress(InputError):
        there.update(look for *_, look in looks.of(Press(*imposed(earlier, is_lenient=True))))
    new = {}
    for component, index, piece, look in looks.of(press):
        there[look] -= 1
        if there[look] < 0:
            new[component, index] = piece.owner
    return new


class _Looks:
    """Values that are equal just if their pieces look alike. Each symbol is gone through only once."""

    def __init__(self) -> None:
        self._symbols: dict[Symbol, int] = {}
        self._numbers: dict[Hashable, int] = {}

    def of(self, press: Press) -> Iterator[tuple[str, int, Piece, Hashable]]:
        options = press.context.options
        paper = options.paper_size, options.ink, options.backs
        sheets = (sheet for sheet in press.sheets if not feed_test.is_on(sheet))
        slots = {id(slot.piece): slot for sheet in sheets for slot in sheet.slots}
        for component in {slot.component.name: slot.component for slot in slots.values()}.values():
            for index, piece in enumerate(component.pieces):
                slot = slots[id(piece)]
                sides = [self._number(press.art_of(slot, side)) for side in (piece.front, piece.back) if side]
                yield component.name, index, piece, (paper, slot.scale, *sides)

    def _number(self, node: Node) -> int:
        if isinstance(node, Symbol):
            if node not in self._symbols:
                self._symbols[node] = self._number(node.art)
            return self._symbols[node]
        look: Hashable = node
        if isinstance(node, Group):
            look = node.matrix, node.clip, *map(self._number, node.children)
        elif isinstance(node, Raster):
            look = node.x, node.y, node.width, node.height, node.bitmap.pixels.tobytes()
        return self._numbers.setdefault(look, len(self._numbers))
