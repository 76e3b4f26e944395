"""What a kit takes to make."""

from collections.abc import Sequence
from dataclasses import dataclass

from fotogen.core.print_options import PrintOptions
from fotogen.core.words import counted, listed
from fotogen.drawing.placement import Imposed

# More than this is an evening's work.
_MANY_SHEETS, _MANY_PIECES = 40, 120


@dataclass(frozen=True)
class Cost:
    # Sheets of each, and the pieces to cut out of them.
    paper: int
    card: int
    pieces: int
    # Whether this is a lot, and the easy kit would take less.
    is_a_lot: bool = False

    @classmethod
    def of(cls, sheets: Sequence[Imposed], options: PrintOptions) -> "Cost":
        card = sum(sheet.needs_card for sheet in sheets)
        pieces = sum(slot.component.cut.needs_scissors for sheet in sheets for slot in sheet.slots)
        heavy = len(sheets) > _MANY_SHEETS or pieces > _MANY_PIECES
        can_be_easier = options.kit == "full" and "easy" in options.KITS
        return cls(len(sheets) - card, card, pieces, heavy and can_be_easier)

    def __str__(self) -> str:
        stock = {"paper": self.paper, "card": self.card}
        sheets = listed(f"{counted(count, 'sheet')} of {kind}" for kind, count in stock.items() if count)
        cutting = counted(self.pieces, "piece") if self.pieces else "nothing"
        advice = " That is a lot: --kit easy needs only plain paper, and less work." * self.is_a_lot
        return f"It takes {sheets}, with {cutting} to cut.{advice}"
