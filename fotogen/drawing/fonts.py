"""The built-in typeface, and a user's TrueType font for the characters that it lacks."""

import hashlib
import io
import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.files import read_bytes

Weight = Literal["regular", "bold", "black"]
# reportlab keeps its fonts and settings in globals, so one thread at a time may use it.
REPORTLAB_LOCK = threading.RLock()


@dataclass(frozen=True, eq=False)
class Face:
    name: str
    data: bytes
    # Of each character that has a glyph, at size 1.
    widths: dict[str, float]

    def width(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text))


@cache
def built_in(weight: Weight) -> Face:
    name = f"SourceSansPro-{weight.title()}"
    with REPORTLAB_LOCK:
        return _face(name, (Path(font_source_sans_pro.font_directory) / f"{name}.ttf").read_bytes())


def from_file(path: Path) -> Face:
    data = read_bytes(path, limits.FONT_BYTES)
    try:
        with REPORTLAB_LOCK:
            return _face(f"Font-{hashlib.sha256(data).hexdigest()[:12]}", data)
    except Exception as error:  # A damaged font fails in whichever table parser meets the damage.
        raise InputError.saying(
            "{path}: cannot use this font ({error}). It must be a TrueType file (.ttf) that allows "
            "embedding; OpenType files with PostScript outlines do not load.",
            path=path,
            error=error,
        ) from error


@cache
def _face(name: str, data: bytes) -> Face:
    font = TTFont(name, io.BytesIO(data))
    # reportlab takes two fonts with one internal name for the same font.
    font.face.name = name.encode()
    pdfmetrics.registerFont(font)
    glyphs, widths = font.face.charToGlyph, font.face.charWidths
    return Face(name, data, {chr(code): widths[code] / 1000 for code, glyph in glyphs.items() if glyph})
