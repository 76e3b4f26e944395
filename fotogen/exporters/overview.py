"""The kit's pages side by side in one picture, to look at."""

from fotogen.drawing.images import image, tiled
from fotogen.drawing.pages import Press
from fotogen.exporters.kits import imposed
from fotogen.exporters.request import Request

_DPI = 72


def write(request: Request) -> bytes:
    pages = Press(*imposed(request)).pages()
    if len(pages) > 1:
        request.notes.append(f"This one picture shows all {len(pages)} pages; for printing, use a PDF.")
    return image(tiled(pages), request.format, request.options.dpi or _DPI, request.print.ink)
