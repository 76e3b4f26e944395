"""Drawings as the pages of a PDF. Equal drawings give equal bytes."""

import io
import os
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, Final, Literal

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from fotogen.core.colours import channels
from fotogen.core.print_options import Duplex, Ink
from fotogen.core.progress import stop_if_cancelled
from fotogen.core.version import GENERATOR
from fotogen.drawing import fonts
from fotogen.drawing.bitmaps import Bitmap
from fotogen.drawing.ink import colour_of, fill_of, is_printed, stroke_of
from fotogen.drawing.outlines import Outline
from fotogen.drawing.scene import IDENTITY, Drawing, Group, JoinedText, Node, Raster, Run, Shape, Symbol

Sides = Duplex | Literal["one-sided"]
_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f " * 6 + "c", "Z": "h"}
_MATRIX = "q %.6f %.6f %.6f %.6f %.4f %.4f cm"
# The first with the preferences for duplex and scaling.
_PDF_VERSION = (1, 7)
_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge", "one-sided": "Simplex"}
# A form is clipped to its box, so the box reaches well past any art, negative coordinates included.
_FORM_REACH = 5000
_INVISIBLE: Final = 3


def to_pdf(
    pages: Iterable[Drawing],
    ink: Ink = "colour",
    title: str = "",
    sides: Sides | None = "one-sided",
    finish: Callable[[Canvas, int], None] | None = None,
) -> bytes:
    """Without `sides` the file states no preference. `finish` gets each painted page with its index."""
    buffer = io.BytesIO()
    with fonts.REPORTLAB_LOCK, _our_settings():
        # Any other initial font would be listed in the file without being embedded.
        font: Any = fonts.built_in("regular").name
        canvas = Canvas(buffer, invariant=1, pdfVersion=_PDF_VERSION, initialFontName=font)
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator(GENERATOR)
        canvas.setViewerPreference("PrintScaling", "None")
        if sides:
            canvas.setViewerPreference("Duplex", _DUPLEX[sides])
        painter = _Painter(canvas, ink)
        for index, page in enumerate(pages):
            painter.paint_page(page)
            if finish:
                finish(canvas, index)
            canvas.showPage()
            _compress_last_page(canvas)
        painter.define_forms()
        canvas.save()
    return buffer.getvalue()


def _compress_last_page(canvas: Canvas) -> None:
    """reportlab would keep the text of all pages until the end."""
    page = canvas._doc.Pages.pages[-1]  # type: ignore[attr-defined]
    packed, page.stream = zlib.compress(page.stream.encode()), None
    page.Contents = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), packed)


@contextmanager
def _our_settings() -> Iterator[None]:
    """reportlab has these only as globals. ASCII85 is slow and adds a quarter to the size, and the
    environment's date would change the bytes."""
    ascii85, rl_config.useA85 = rl_config.useA85, 0
    date = os.environ.pop("SOURCE_DATE_EPOCH", None)
    try:
        yield
    finally:
        rl_config.useA85 = ascii85
        if date is not None:
            os.environ["SOURCE_DATE_EPOCH"] = date


def _numbers(values: Sequence[float]) -> str:
    return " ".join(f"{value:.3f}".rstrip("0").rstrip(".") for value in values)


def path_operators(outline: Outline) -> str:
    """Most of the time goes here. Compression makes up for the trailing zeros."""
    return " ".join([_OPERATORS[kind] % points for kind, points in outline])


@cache
def _rgb(colour: str) -> str:
    return _numbers([channel / 255 for channel in channels(colour)])


class _Painter:
    """Writes page operators itself: the canvas's path objects take several times as long."""

    def __init__(self, canvas: Canvas, ink: Ink) -> None:
        self.canvas = canvas
        self.emit = canvas.addLiteral
        self.ink = ink
        self.form_names: dict[Symbol | Bitmap, str] = {}
        self.undefined_forms: list[Symbol] = []
        # A kit says the same few things on page after page.
        self._set = lru_cache(maxsize=4096)(self._typeset)

    def paint_page(self, page: Drawing) -> None:
        self.canvas.setPageSize((page.width * mm, page.height * mm))
        for index, bookmark in enumerate(page.bookmarks):
            key = f"page-{self.canvas.getPageNumber()}-{index}"
            self.canvas.bookmarkPage(key)
            self.canvas.addOutlineEntry(bookmark, key)
        self.emit("1 J 1 j")
        self.paint(Group((page.art,), (mm, 0, 0, -mm, 0, page.height * mm)))

    def define_forms(self) -> None:
        while self.undefined_forms:
            symbol = self.undefined_forms.pop()
            reach = _FORM_REACH
            self.canvas.beginForm(self.form_names[symbol], -reach, -reach, reach, reach)
            self.emit("1 J 1 j")
            self.paint(symbol.art)
            self.canvas.endForm()

    def paint(self, node: Node) -> None:
        stop_if_cancelled()
        match node:
            case Shape():
                self._shape(node)
            case Run():
                self._run(node)
            case Raster() if is_printed(node, self.ink):
                self._raster(node)
            case Symbol():
                if node not in self.form_names:
                    self.form_names[node] = f"{node.name}-{len(self.form_names)}"
                    self.undefined_forms.append(node)
                self.canvas.doForm(self.form_names[node])
            case Group():
                self.emit("q" if node.matrix == IDENTITY else _MATRIX % node.matrix)
                if node.clip:
                    self.emit(f"{path_operators(node.clip)} W n")
                for child in node.children:
                    self.paint(child)
                self.emit("Q")

    def _shape(self, shape: Shape) -> None:
        fill, stroke = fill_of(shape, self.ink), stroke_of(shape, self.ink)
        if not shape.outline or not (fill or stroke):
            return
        style = f"{_rgb(fill)} rg " if fill else ""
        if stroke:
            style += f"{_rgb(stroke)} RG {_numbers([shape.width])} w "
        code = f"{style}{path_operators(shape.outline)} {'B' if fill and stroke else 'f' if fill else 'S'}"
        self.emit(f"q [{_numbers(shape.dash)}] 0 d {code} Q" if shape.dash else code)

    def _raster(self, raster: Raster) -> None:
        if raster.bitmap not in self.form_names:
            self.form_names[raster.bitmap] = f"picture-{len(self.form_names)}"
            self._store(raster.bitmap)
        matrix = (raster.width, 0, 0, -raster.height, raster.x, raster.y + raster.height)
        self.emit(f"q {_numbers(matrix)} cm")
        self.canvas.doForm(self.form_names[raster.bitmap])
        self.emit("Q")

    def _store(self, bitmap: Bitmap) -> None:
        """The canvas can store a JPEG or a transparent image, but not a JPEG that is transparent."""
        document, (width, height) = self.canvas._doc, bitmap.pixels.size  # type: ignore[attr-defined]

        def image(data: bytes, encoding: str, colours: str, **more: object) -> PDFStream:
            names = {"Type": "XObject", "Subtype": "Image", "Filter": encoding, "ColorSpace": colours}
            entries = {"Width": width, "Height": height, "BitsPerComponent": 8, **more}
            return PDFStream(PDFDictionary(entries | {key: PDFName(names[key]) for key in names}), data)

        mask = {}
        if opacity := bitmap.opacity:
            mask["SMask"] = document.Reference(
                image(zlib.compress(opacity.tobytes()), "FlateDecode", "DeviceGray")
            )
        colours = "DeviceGray" if self.ink == "bw" else "DeviceRGB"
        document.addForm(self.form_names[bitmap], image(bitmap.jpeg(self.ink), "DCTDecode", colours, **mask))

    def _run(self, run: Run) -> None:
        code = self._set(run.text, run.size, run.face, run.joined)
        self.emit(f"q {_rgb(colour_of(run, self.ink))} rg 1 0 0 1 {run.x:.4f} {run.y:.4f} cm {code} Q")

    def _typeset(self, letters: str, size: float, face: fonts.Face, joined: JoinedText | None) -> str:
        text, outlines = self.canvas.beginText(), ""
        text.setTextTransform(1, 0, 0, -1, 0, 0)
        text.setFont(face.name, size)
        if joined:
            # Joined letters have no character codes, so they are outlines, under unseen text to search.
            outlines = f"q {_numbers([size, 0, 0, size, 0, 0])} cm {path_operators(joined.outline)} f Q "
            text.setTextRenderMode(_INVISIBLE)
            text.setHorizScale(100 * joined.width / (face.width(letters) or 1))
        text.textOut(letters)
        return outlines + text.getCode()
