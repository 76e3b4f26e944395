"""Users' fonts: scripts whose letters join, and fonts that share a name."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from lettering import font
from measuring import images, texts
from support import generated

import fotogen
from fotogen.drawing import fonts
from fotogen.drawing.pdf import to_pdf
from fotogen.drawing.scene import Drawing
from fotogen.drawing.svg import to_svg
from fotogen.drawing.text import Typesetter

KA, SIGN_I, VIRAMA = "\u0915", "\u093f", "\u094d"
HALF_FORM = "languagesystem dev2 dflt; feature half { sub u0915 u094D by half; } half;"


def set_in(path, text):
    return Drawing(30, 10, Typesetter(fonts.from_file(path)).line(text, 0, 10, 10))


def bars(drawing):
    """Their heights in mm, from left to right."""
    (image,) = images(to_pdf([drawing]), 254)
    columns = (image.convert("L").crop((x, 0, x + 1, 100)).tobytes() for x in (50, 150, 250))
    return [round(sum(level < 128 for level in column) / 10) for column in columns]


@pytest.fixture
def hindi(tmp_path):
    return font(tmp_path / "hindi.ttf", {KA: 600, SIGN_I: 900, VIRAMA: 100}, HALF_FORM)


def test_a_vowel_sign_moves_before_its_consonant(hindi):
    drawing = set_in(hindi, KA + SIGN_I)
    assert bars(drawing) == [9, 6, 0]
    assert texts(to_pdf([drawing])) == [KA + SIGN_I] and (KA + SIGN_I).encode() in to_svg(drawing)


def test_consonants_join_and_are_not_parted_by_a_line_break(hindi):
    assert bars(set_in(hindi, KA + VIRAMA + KA)) == [3, 6, 0]
    cluster = KA + VIRAMA + KA + SIGN_I
    assert Typesetter(fonts.from_file(hindi)).wrap(cluster * 2, 10, 45) == [cluster] * 2


def test_a_font_that_cannot_join_its_letters_is_refused(tmp_path):
    with pytest.raises(fotogen.InputError, match="no rules for joining Devanagari"):
        set_in(font(tmp_path / "plain.ttf", {KA: 600, SIGN_I: 900}), KA + SIGN_I)


def test_right_to_left_is_refused_whatever_the_font(tmp_path):
    with pytest.raises(fotogen.InputError, match="right to left"):
        fotogen.render(
            generated("fishing"), title="\u0633", font=font(tmp_path / "arabic.ttf", {"\u0633": 500})
        )


def test_two_fonts_with_one_internal_name_stay_apart(tmp_path):
    assert [bars(set_in(font(tmp_path / f"{n}.ttf", {"물": n}), "물"))[0] for n in (400, 800)] == [4, 8]


def test_a_font_with_postscript_outlines_is_refused_with_that_cause(tmp_path):
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef"])
    builder.setupCFF("Bars", {}, {".notdef": T2CharStringPen(1000, None).getCharString()}, {})
    builder.save(tmp_path / "bars.otf")
    with pytest.raises(fotogen.InputError, match=r"bars\.otf.*PostScript outlines do not load"):
        fotogen.render(generated("fishing"), font=tmp_path / "bars.otf")
