"""The pages of a PDF as pictures, so that what is shown is what will be printed."""

import io
import threading

import pypdfium2

# pdfium is not safe in two threads at once.
_LOCK = threading.Lock()


def sizes(pdf: bytes) -> list[tuple[float, float]]:
    with _LOCK, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def picture(pdf: bytes, index: int, pixels: int, quarter_turns: int) -> bytes | None:
    """A PNG with so many pixels along its longer side, or None if there is no such page."""
    with _LOCK, pypdfium2.PdfDocument(pdf) as document:
        if index >= len(document):
            return None
        scale = pixels / max(document.get_page_size(index))
        bitmap = document[index].render(scale=scale, rotation=quarter_turns % 4 * 90)
        image = bitmap.to_pil().copy()
        bitmap.close()
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
