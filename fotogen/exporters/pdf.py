"""The whole kit as a PDF for a home printer."""

from typing import Any

from fotogen.core.documents import Layout
from fotogen.core.print_options import PrintOptions
from fotogen.drawing import calibration
from fotogen.drawing.pages import Press
from fotogen.drawing.pdf import Sides, to_pdf
from fotogen.drawing.placement import impose
from fotogen.exporters.kits import context_for, imposed
from fotogen.exporters.request import Request
from fotogen.games.base import Scannable


def press_for(request: Request) -> Press:
    return Press(*imposed(request))


def write(request: Request) -> bytes:
    return printed(press_for(request))


def calibration_pdf(options: PrintOptions) -> bytes:
    context = context_for(calibration.WORDING, options)
    return printed(Press(impose(calibration.components(context), options), context))


def blank_pdf(game: Scannable[Any, Any], layout: Layout, options: PrintOptions) -> bytes:
    context = context_for(game.wording, options)
    return printed(Press(impose([game.blank_page(layout, context)], context.options), context))


def printed(press: Press) -> bytes:
    context, backs = press.context, press.context.options.backs
    sides: Sides = backs if press.two_sided and backs in ("long-edge", "short-edge") else "one-sided"
    return to_pdf(press.pages(), context.options.ink, context.title, sides)
