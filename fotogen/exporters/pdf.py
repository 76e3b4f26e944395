"""The whole kit as a PDF for a home printer."""

from collections.abc import Sequence

from fotogen.core.print_options import PrintOptions
from fotogen.drawing import calibration
from fotogen.drawing.kit import AnyContext
from fotogen.drawing.pages import Press
from fotogen.drawing.pdf import Sides, to_pdf
from fotogen.drawing.placement import Imposed, impose
from fotogen.exporters.kits import context_for, imposed
from fotogen.exporters.request import Request


def write(request: Request) -> bytes:
    return of_sheets(*imposed(request))


def calibration_pdf(options: PrintOptions) -> bytes:
    context = context_for(calibration.WORDING, options)
    return of_sheets(impose(calibration.components(context), options), context)


def of_sheets(sheets: Sequence[Imposed], context: AnyContext) -> bytes:
    press, backs = Press(sheets, context), context.options.backs
    sides: Sides = backs if press.two_sided and backs in ("long-edge", "short-edge") else "one-sided"
    return to_pdf(press.pages(), context.options.ink, context.title, sides)
