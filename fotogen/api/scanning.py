"""A picture, or a PDF's pages, as a design."""

import base64
import io
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fotogen import games
from fotogen.api.arguments import FilePath
from fotogen.core.documents import Design, Layout
from fotogen.core.errors import InputError
from fotogen.core.files import within_limit
from fotogen.core.print_options import PrintOptions
from fotogen.core.progress import stop_if_cancelled
from fotogen.core.words import quoted
from fotogen.games.base import Scannable
from fotogen.games.scanning import Framing, Page, Scan
from fotogen.reading.source import Source
from fotogen.themes import limits

if TYPE_CHECKING:
    from PIL.Image import Image

# A page's longer side while it is read, in pixels.
_SIDE = 1200

Size = str | Sequence[int]
Corners = str | Sequence[float]


def framing_of(size: Size | None, corners: Corners | None) -> Framing:
    """Either may be given as its flag spells it."""
    return Framing(None if size is None else _size(size), None if corners is None else _corners(corners))


def _size(given: Size) -> tuple[int, int]:
    text = given if isinstance(given, str) else "x".join(map(str, given))
    if not (match := re.fullmatch(r"([1-9]\d{0,3}) *[xX\u00d7] *([1-9]\d{0,3})", text.strip())):
        raise InputError.saying(
            "--size: expected columns and rows as in 9x7, found {text}", text=quoted(text)
        )
    return int(match[1]), int(match[2])


def _corners(given: Corners) -> list[float]:
    try:
        numbers = list(map(float, given.split(",") if isinstance(given, str) else given))
    except ValueError:
        numbers = []
    if len(numbers) != 8 or not all(0 <= number <= 100 for number in numbers):
        raise InputError(
            f"--corners: expected x,y four times, in percent from 0 to 100, found {quoted(given, 80)}"
        )
    points = list(map(complex, numbers[::2], numbers[1::2]))
    sides = [points[n] - points[n - 1] for n in range(4)]
    if min((sides[n] * sides[n - 1].conjugate()).imag for n in range(4)) < 4:
        raise InputError.saying("The corners must go clockwise round the water, from its top left.")
    return numbers


def scannable(asked: str | None, place: str) -> Scannable[Any, Any]:
    for game in map(games.get, [asked] if asked else games.NAMES):
        if isinstance(game, Scannable):
            return game
    raise InputError.saying("{place}: {game} cannot be read from a picture", place=place, game=asked)


def scanned(
    source: Source, known: Layout | Design, framing: Framing, look: PrintOptions, theme: FilePath | None
) -> Scan:
    look = look.but(theme=os.fspath(theme)) if theme else look
    return scannable(known.game, source.name).scan(source.name, pages_of(source), framing, known, look)


def pages_of(source: Source) -> Iterator[Page]:
    from fotogen.drawing.bitmaps import on_white
    from fotogen.themes.decoding import PictureFile, decoded

    within_limit(source.data, source.name, limits.PICTURE_BYTES)
    if source.data.startswith(b"%PDF"):
        yield from _pdf_pages(source)
    else:
        image = on_white(decoded(PictureFile(source.name, source.data)))
        # Even a strip of one pixel gets room for a frame.
        size = [max(16, round(side * _SIDE / max(image.size))) for side in image.size]
        yield Page(0, image.resize((size[0], size[1])), Path(source.name).stem)


def _pdf_pages(source: Source) -> Iterator[Page]:
    import pypdfium2

    from fotogen.drawing.png import PDFIUM_LOCK

    def page_at(index: int) -> Page:
        with PDFIUM_LOCK, pypdfium2.PdfDocument(source.data) as document:
            page = document[index]
            image = page.render(scale=_SIDE / max(page.get_size())).to_pil().convert("RGB")
            image = image.resize([max(16, side) for side in image.size])
            is_ours = document.get_metadata_value("Creator").startswith("fotogen ")
            return Page(index + 1, image, page.get_textpage().get_text_range(), is_ours)

    try:
        with PDFIUM_LOCK, pypdfium2.PdfDocument(source.data) as document:
            count = len(document)
        if count > limits.PICTURES:
            raise InputError.saying(
                "{name}: {count} pages are past the limit of {most}; save only those with boards",
                name=source.name,
                count=count,
                most=limits.PICTURES,
            )
        for index in range(count):
            stop_if_cancelled()
            yield page_at(index)
    except pypdfium2.PdfiumError:
        raise InputError.saying("{name}: this PDF is damaged, or has a password", name=source.name) from None


def webp_address(image: "Image") -> str:
    image.save(buffer := io.BytesIO(), "WEBP", quality=85, method=0)
    return "data:image/webp;base64," + base64.b64encode(buffer.getvalue()).decode()
