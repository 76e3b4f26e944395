"""For a print shop: a PDF for each component, a piece to a page, and an order sheet."""

import math
from collections.abc import Sequence

from fotogen.core import progress
from fotogen.core.messages import say
from fotogen.core.print_options import PAPERS
from fotogen.drawing.kit import SAFE, Component
from fotogen.drawing.pdf import to_pdf
from fotogen.drawing.trim import with_margins
from fotogen.exporters import NO_DIE_LINE
from fotogen.exporters.kits import kit_of
from fotogen.exporters.press.batches import Batch, batches_of
from fotogen.exporters.press.order import PressOrder, order_sheet
from fotogen.exporters.press.plates import plates_of, press_pdf
from fotogen.exporters.request import INDEX, Entry, Request

_LEAST_BLEED = 3
_PAPER = PAPERS["a4"]


def write(request: Request) -> list[Entry]:
    kit, context = kit_of(request, "shop")
    # A published game has one kind of dice.
    components = [each for each in kit if not each.is_substitute or each.name in request.print.only]
    bleed = max(_LEAST_BLEED, request.print.bleed)
    if request.print.given().get("bleed", bleed) < bleed:
        request.notes.append(say("The bleed is {bleed:g} mm, the least that a press file has.", bleed=bleed))
    die_line = None if request.options.die_line == NO_DIE_LINE else request.options.die_line
    entries, files, least_clearance = [], {}, float(SAFE)
    for done, component in enumerate(components):
        progress.step(say("components drawn"), done, len(components))
        batches = files[component.name] = batches_of(with_margins(component, _PAPER).pieces)
        plates = plates_of([piece for batch in batches for piece in batch.pieces], bleed)
        if (clearance := min(SAFE, *(plate.clearance for plate in plates))) < SAFE:
            clearance = math.floor(clearance * 10) / 10
            least_clearance = min(least_clearance, clearance)
            request.notes.append(
                say(
                    "Warning: text on the {component} comes within {clearance:g} mm of a cut; shops ask for "
                    "{safe} mm.",
                    component=component.name,
                    clearance=clearance,
                    safe=SAFE,
                )
            )
        data = press_pdf(plates, bleed, die_line, request.print.ink, f"{context.title}: {component.name}")
        entries.append(_entry(component, batches, data, bleed))
    on_card = [component.name for component in components if component.needs_card]
    sheet = order_sheet(PressOrder(files, on_card, bleed, least_clearance, die_line), _PAPER, context)
    return [*entries, Entry("order.pdf", to_pdf([sheet], title=context.title), "order", INDEX, _PAPER)]


def _entry(component: Component, batches: Sequence[Batch], data: bytes, bleed: float) -> Entry:
    """Its size is that of its largest piece. Backs are in the same file."""
    name = f"{component.name}.pdf"
    size = max((batch.size for batch in batches), key=lambda size: size[0] * size[1])
    back = name if any(batch.sides == 2 for batch in batches) else None
    listed = [
        {
            "pages": list(each.pages),
            "size_mm": list(each.size),
            "quantity": len(each.pieces),
            "sides": each.sides,
        }
        for each in batches
    ]
    facts: dict[str, object] = {"bleed_mm": bleed, "batches": listed}
    return Entry(
        name, data, component.name, component.pieces[0].role, size, len(component.pieces), back, facts
    )
