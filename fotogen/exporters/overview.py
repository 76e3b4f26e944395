"""The kit's pages side by side in one picture, to look at."""

from fotogen.core.messages import say
from fotogen.drawing.images import image, tiled
from fotogen.drawing.pages import Press
from fotogen.exporters.kits import imposed
from fotogen.exporters.request import Request

_DPI = 72


def write(request: Request) -> bytes:
    pages = list(Press(*imposed(request)).pages())
    if (count := len(pages)) > 1:
        note = say("This one picture shows all {count} pages; for printing, use a PDF.", count=count)
        request.notes.append(note)
    return image(tiled(pages), request.format, request.options.dpi or _DPI, request.print.ink)
