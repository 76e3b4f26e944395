"""Drawings as PNG images, by way of their PDF, so that both look alike."""

import io
import threading

import pypdfium2
from PIL import Image

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.print_options import MM_PER_INCH, Ink
from fotogen.drawing.pdf import to_pdf
from fotogen.drawing.scene import Drawing

# pdfium is not safe in two threads at once, even on different documents.
_PDFIUM_LOCK = threading.Lock()


def to_png(drawing: Drawing, dpi: int, ink: Ink = "colour", *, transparent: bool = False) -> bytes:
    return png_bytes(to_pixels(drawing, dpi, ink, transparent=transparent), dpi)


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", dpi=(dpi, dpi))
    return buffer.getvalue()


def to_pixels(drawing: Drawing, dpi: float, ink: Ink = "colour", *, transparent: bool = False) -> Image.Image:
    width, height = (max(1, round(side / MM_PER_INCH * dpi)) for side in (drawing.width, drawing.height))
    if width * height > limits.IMAGE_PIXELS:
        raise InputError.saying(
            "an image of {width} x {height} pixels is past the limit of {image_pixels:,}; choose a "
            "lower --dpi or another format",
            width=width,
            height=height,
            image_pixels=limits.IMAGE_PIXELS,
        )
    pdf = to_pdf([drawing], ink)
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        # pdfium rounds the size up, so aim just short of it.
        scale = min((width - 0.01) / page.get_width(), (height - 0.01) / page.get_height())
        bitmap = page.render(scale=scale, fill_color=(255, 255, 255, 0 if transparent else 255))
        image: Image.Image = bitmap.to_pil().copy()
        bitmap.close()
    if image.size != (width, height):
        image = image.resize((width, height), Image.Resampling.LANCZOS)
    return image
