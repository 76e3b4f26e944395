"""Drawings as PNG images, by way of their PDF, so that both look alike."""

import io
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import png
import pypdfium2
from PIL import Image

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.print_options import MM_PER_INCH, Ink
from fotogen.drawing.pdf import to_pdf
from fotogen.drawing.scene import Drawing

# pdfium is not safe in two threads at once, even on different documents.
PDFIUM_LOCK = threading.Lock()


def to_pngs(
    drawings: Sequence[Drawing], dpi: int, ink: Ink = "colour", *, transparent: bool = False
) -> Iterator[bytes]:
    """Each is compressed on another core while the next is being drawn."""
    with ThreadPoolExecutor(1) as other_core:
        waiting = []
        for image in _rendered(drawings, dpi, ink, transparent):
            waiting.append(other_core.submit(png_bytes, image, dpi))
            if len(waiting) > 1:
                yield waiting.pop(0).result()
        yield from (each.result() for each in waiting)


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    """Pillow tries every filter on every row, which takes most of its time and gains little on flat art."""
    per_metre, buffer = round(1000 * dpi / MM_PER_INCH), io.BytesIO()
    writer = png.Writer(*image.size, greyscale=False, alpha=image.mode == "RGBA", compression=1)
    writer.x_pixels_per_unit = writer.y_pixels_per_unit = per_metre
    writer.unit_is_meter = True
    writer.write_packed(buffer, (row.data for row in np.asarray(image).reshape(image.height, -1)))
    return buffer.getvalue()


def to_pixels(drawing: Drawing, dpi: float, ink: Ink = "colour", *, transparent: bool = False) -> Image.Image:
    (image,) = _rendered([drawing], dpi, ink, transparent)
    return image


def _rendered(drawings: Sequence[Drawing], dpi: float, ink: Ink, transparent: bool) -> Iterator[Image.Image]:
    """One PDF holds them all, so that their fonts and symbols are prepared once."""
    sizes, pdf = [_size(each, dpi) for each in drawings], to_pdf(drawings, ink)
    for index, (width, height) in enumerate(sizes):
        with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
            page = document[index]
            # pdfium rounds the size up, so aim just short of it.
            scale = min((width - 0.01) / page.get_width(), (height - 0.01) / page.get_height())
            paper = 255, 255, 255, 0 if transparent else 255
            bitmap = page.render(scale=scale, fill_color=paper, rev_byteorder=True)
            # The pixels belong to Python, and outlast the bitmap.
            image: Image.Image = bitmap.to_pil()
            bitmap.close()
        is_exact = image.size == (width, height)
        yield image if is_exact else image.resize((width, height), Image.Resampling.LANCZOS)


def _size(drawing: Drawing, dpi: float) -> tuple[int, int]:
    width, height = (max(1, round(side / MM_PER_INCH * dpi)) for side in (drawing.width, drawing.height))
    if width * height > limits.IMAGE_PIXELS:
        raise InputError.saying(
            "an image of {width} x {height} pixels is past the limit of {image_pixels:,}; choose a "
            "lower --dpi or another format",
            width=width,
            height=height,
            image_pixels=limits.IMAGE_PIXELS,
        )
    return width, height
