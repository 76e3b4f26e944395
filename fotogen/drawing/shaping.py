"""Letters that join, reorder or stack, set by HarfBuzz."""

from functools import cache, lru_cache
from typing import Any

import uharfbuzz
from fontTools import unicodedata
from fontTools.pens.transformPen import TransformPen

from fotogen.core.errors import InputError
from fotogen.core.words import quoted
from fotogen.drawing.fonts import Face
from fotogen.drawing.outlines import SegmentPen
from fotogen.drawing.scene import JoinedText, Run

# Scripts that are unreadable unless the font has rules for them.
_JOINING = frozenset(
    "Bali Beng Deva Gujr Guru Java Khmr Knda Mlym Mong Mymr Orya Sinh Taml Telu Tibt".split()  # noqa: SIM905
)


@lru_cache(maxsize=4096)
def joined(text: str, face: Face, features: tuple[tuple[str, bool], ...] = ()) -> JoinedText | None:
    """None if the text's letters simply stand side by side. `features` choose among the font's forms."""
    font = _font(face)
    rules_for = set(font.face.get_table_script_tags("GSUB"))
    for script in _JOINING.intersection(map(unicodedata.script, text)):
        if rules_for.isdisjoint(unicodedata.ot_tags_from_script(script)):
            raise InputError.saying(
                "cannot print {text}: the font given has no rules for joining {script} letters; choose "
                "another with --font",
                text=quoted(text),
                script=unicodedata.script_name(script),
            )
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, {"kern": False} | dict(features))
    glyphs = [info.codepoint for info in buffer.glyph_infos]
    moved = any(spot.x_offset or spot.y_offset for spot in buffer.glyph_positions)
    if not moved and glyphs == [font.get_nominal_glyph(ord(letter)) for letter in text]:
        return None
    pen, unit, x = SegmentPen(), 1 / font.face.upem, 0
    for glyph, spot in zip(glyphs, buffer.glyph_positions, strict=True):
        matrix = (unit, 0, 0, -unit, (x + spot.x_offset) * unit, -spot.y_offset * unit)
        font.draw_glyph_with_pen(glyph, TransformPen(pen, matrix))
        x += spot.x_advance
    return JoinedText(tuple(pen.segments), x * unit)


def reach(run: Run) -> tuple[float, float]:
    """How far its ink goes above and below the baseline, at size 1."""
    if run.joined:
        heights = [-y for _, numbers in run.joined.outline for y in numbers[1::2]]
    else:
        font = _font(run.face)
        boxes = (font.get_glyph_extents(font.get_nominal_glyph(ord(letter))) for letter in run.text)
        heights = [(box.y_bearing + down) / font.face.upem for box in boxes for down in (0, box.height)]
    return max(heights, default=0), -min(heights, default=0)


@cache
def _font(face: Face) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(face.data))
