"""Measurements taken from a finished PDF, in millimetres from the top left of its pages."""

import io
from typing import NamedTuple

import pdfplumber
import pypdfium2
from PIL import ImageChops

MM = 25.4 / 72


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self):
        return self.left + self.width / 2, self.top + self.height / 2


def pages_of(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def boxes(page, width=None, height=None, kinds=("rect", "curve")):
    """The different bounding boxes of a page's shapes, or only those of a size, either way round."""
    found = {
        Box(*(round(value * MM, 2) for value in (shape["x0"], shape["top"], shape["width"], shape["height"])))
        for kind in kinds
        for shape in page.objects.get(kind, [])
    }
    if width is None:
        return sorted(found)
    wanted = sorted((width, height))
    return sorted(
        box for box in found if all(abs(a - b) < 0.05 for a, b in zip(sorted(box[2:]), wanted, strict=True))
    )


def texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def images(pdf, dpi):
    return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]


def clear_margin(image, dpi):
    """How near ink comes to the paper's edge."""
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    return min(left, top, image.width - right, image.height - bottom) * 25.4 / dpi


def ink(image):
    """The share of full coverage."""
    counts = image.convert("L").histogram()
    return sum(count * (255 - level) for level, count in enumerate(counts)) / 255 / sum(counts)


def up_at(page, box):
    """Which way the top of the first letter in a box points, as (right, down)."""
    for letter in page.chars:
        x, y = (letter["x0"] + letter["x1"]) / 2 * MM, (letter["top"] + letter["bottom"]) / 2 * MM
        if box.left < x < box.left + box.width and box.top < y < box.top + box.height:
            right, up = letter["matrix"][2:4]
            return round(right / max(abs(right), abs(up))), round(-up / max(abs(right), abs(up)))
    raise AssertionError(f"no text in {box}")
