"""The whole kit as a PDF for a home printer."""

from fotogen.core.print_options import PrintOptions
from fotogen.drawing import calibration
from fotogen.drawing.pages import Press
from fotogen.drawing.pdf import Sides, to_pdf
from fotogen.drawing.placement import impose
from fotogen.exporters.kits import context_for, imposed
from fotogen.exporters.request import Request


def press_for(request: Request) -> Press:
    return Press(*imposed(request))


def write(request: Request) -> bytes:
    return printed(press_for(request))


def calibration_pdf(options: PrintOptions) -> bytes:
    context = context_for(calibration.WORDING, options)
    return printed(Press(impose(calibration.components(context), options), context))


def printed(press: Press) -> bytes:
    context, backs = press.context, press.context.options.backs
    sides: Sides = backs if press.two_sided and backs in ("long-edge", "short-edge") else "one-sided"
    return to_pdf(press.pages(), context.options.ink, context.title, sides)
