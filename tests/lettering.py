"""A font to test with."""

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def font(path, heights, features=None):
    """Each letter is a bar of its own height."""
    heights = {".notdef": 1, "half": 300} | {
        f"u{ord(letter):04X}": height for letter, height in heights.items()
    }
    glyphs = {}
    for name, height in heights.items():
        pen = TTGlyphPen(None)
        (
            pen.moveTo((100, 0)),
            pen.lineTo((100, height)),
            pen.lineTo((900, height)),
            pen.lineTo((900, 0)),
            pen.closePath(),
        )
        glyphs[name] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({int(name[1:], 16): name for name in glyphs if name[0] == "u"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    if features:
        addOpenTypeFeaturesFromString(builder.font, features)
    builder.save(path)
    return path
