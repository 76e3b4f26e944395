"""Which pages of a changed class's kit must be printed, given that the earlier kit is on the tables."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from fotogen.core.words import listed
from fotogen.drawing.kit import AnyContext
from fotogen.drawing.leaflet import page_ranges
from fotogen.drawing.pages import Press
from fotogen.drawing.placement import Imposed, Slot

# They list the whole class, so any change outdates them.
_FOR_THE_TEACHER = ("seating", "key", "solutions")


def reprints(
    earlier: Sequence[Imposed], earlier_context: AnyContext, sheets: Sequence[Imposed], context: AnyContext
) -> Iterator[str]:
    there = Counter(_identity(slot, earlier_context) for sheet in earlier for slot in sheet.slots)
    new, lists = list[tuple[int, Slot]](), list[tuple[int, Slot]]()
    for index, sheet in enumerate(sheets):
        for slot in sheet.slots:
            identity = _identity(slot, context)
            there[identity] -= 1
            if slot.component.name in _FOR_THE_TEACHER:
                lists.append((index, slot))
            elif there[identity] < 0:
                new.append((index, slot))
    order = Press(sheets, context).order

    def pages(slots: Collection[tuple[int, Slot]]) -> str:
        indices = {index for index, _ in slots}
        numbers = [number for number, (index, _) in enumerate(order, 1) if index in indices]
        names = dict.fromkeys(slot.component.name for _, slot in slots)
        return f"page{'s' * (len(numbers) > 1)} {page_ranges(numbers)} ({listed(names)})"

    yield f"To print for the children: {pages(new) if new else 'nothing'}."
    if lists:
        yield f"To print for the teacher: {pages(lists)}."


def _identity(slot: Slot, context: AnyContext) -> object:
    """A child's piece stays theirs when a neighbour leaves. A leaflet goes out of date with its rules."""
    name, piece = slot.component.name, slot.piece
    rules = name == "leaflet" and context.variant and context.variant.model_dump_json(exclude={"print"})
    return name, piece.name, piece.owner or piece.seat, piece.table, piece.width, piece.height, rules
