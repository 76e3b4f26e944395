"""The faults of home printing, each measured on a finished PDF."""

import io
import re
from itertools import combinations
from pathlib import Path

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from measuring import MM, boxes, clear_margin, images, ink, pages_of, texts, up_at
from PIL import ImageChops
from support import CASES, generated, loaded

import fotogen
from fotogen.drawing.pdf import to_pdf
from fotogen.drawing.scene import Drawing, place
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.themes.catalogue import built_in

BOX = fotogen.load(CASES / "aquarium-fair.json")
# Four upright and three oblong cards: both kinds, on a part-filled page.
SMALL_DECK = loaded(
    {
        "animals": {"lion": 2, "zebra": 2},
        "ring": 3,
        "lengths": [2],
        "advance": [1],
        "players": 2,
        "photos": [["lion", "zebra"]] * 3,
    }
).design


def design_of(game):
    return BOX if game == "aquarium" else generated(game)


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a4"},
        {"paper": "letter", "bleed": 3, "backs": "short-edge"},
        {"paper": "legal", "back_offset": [-3, 3], "gap": 2},
        {"paper": "a3", "backs": "fold"},
        {"paper": "250x320", "margin": 15, "backs": "none"},
    ],
    ids=lambda options: options["paper"],
)
def test_nothing_is_printed_in_the_margin(game, options):
    options = {key: options[key] for key in options if game != "fishing" or "back" not in key}
    options.pop("gap" if game == "aquarium" else "", None)
    pdf = fotogen.render(design_of(game), **options, **({"players": 2} if game != "safari" else {}))
    # One pixel of the rendering is 0.2 mm.
    assert min(clear_margin(image, 127) for image in images(pdf, 127)) >= options.get("margin", 6.35) - 0.2


@pytest.mark.parametrize(
    ("paper", "size"), [("A4", (210, 297)), ("letter", (215.9, 279.4)), ("17x11in", (279.4, 431.8))]
)
def test_paper_sizes(paper, size):
    (page,) = pages_of(fotogen.render(BOX, paper=paper, only=["key"]))
    assert (page.width * MM, page.height * MM) == pytest.approx(size, abs=0.01)


def test_what_cannot_fit_says_what_would():
    with pytest.raises(
        fotogen.InputError, match=r"needs 237\.3 x 316\.8 mm .* has 197\.3 x 284\.3 mm"
    ) as failure:
        fotogen.render(BOX, cell=30)
    paper, cell = re.search(r"--paper (\w+) or --cell (\d+) would do", str(failure.value)).groups()
    assert fotogen.render(BOX, cell=30, paper=paper) and fotogen.render(BOX, cell=int(cell))
    with pytest.raises(fotogen.InputError):
        fotogen.render(BOX, cell=int(cell) + 1)


def test_a_leaflet_on_small_paper_is_not_shrunk_silently(cli):
    fotogen.save(SMALL_DECK, "deck.json")
    assert "leaflet pages are set at 71%" in cli("print", "deck.json", "--paper", "148x210").err
    assert boxes(pages_of(Path("deck.pdf").read_bytes())[3], 60, 84)


def test_the_file_asks_for_no_scaling_embeds_its_fonts_and_has_bookmarks():
    reader = pypdf.PdfReader(io.BytesIO(fotogen.render(BOX)))
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    assert {item.title: reader.get_destination_page_number(item) + 1 for item in reader.outline}.items() >= {
        "Rules": 1, "Boards": 3, "Cameras": 11, "Answer key": 17,
    }.items()  # fmt: skip
    fonts = [font.get_object() for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_board_and_camera_pages_carry_a_ruler():
    pages = pages_of(fotogen.render(BOX, players=1, only=["boards", "cameras"]))
    assert [len(boxes(page, 100, 0, kinds=["line"])) for page in pages] == [1, 1, 1]


def cards_on(page):
    """With bleed, every card has a rectangle of its own. Its middle, and which way is up."""
    return [(box.middle, up_at(page, box)) for box in boxes(page, 62, 86)]


def assert_meets(front, backs, across=None, down=None, offset=(0, 0)):
    """Turned over about a line, the card lies on a back, and the top of the one is the top of the other."""
    (x, y), (right, up) = front
    middle = (2 * across - x, y) if across else (x, 2 * down - y)
    top = (-right, up) if across else (right, -up)
    assert (pytest.approx((middle[0] + offset[0], middle[1] + offset[1]), abs=0.03), top) in backs


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("gap", "offset"), [(0, (0, 0)), (3.7, (1.5, -0.5))])
def test_each_back_meets_its_front_the_right_way_up(backs, gap, offset):
    pages = pages_of(fotogen.render(SMALL_DECK, backs=backs, gap=gap, bleed=1, back_offset=offset))
    assert len(pages) % 2 == 0 and not cards_on(pages[1])
    assert sum(len(cards_on(page)) for page in pages[2::2]) == 7
    for front, back in zip(pages[2::2], pages[3::2], strict=True):
        for card in cards_on(front):
            line = {"across": 105} if backs == "long-edge" else {"down": 148.5}
            assert_meets(card, cards_on(back), offset=offset, **line)


@pytest.mark.parametrize(("paper", "line"), [("a4", {"across": 105}), ("100x200", {"down": 100})])
def test_folding_brings_each_back_onto_its_front(paper, line):
    pages = pages_of(
        fotogen.render(SMALL_DECK, backs="fold", bleed=1, paper=paper, only=["animals", "photos"])
    )
    assert sum(len(cards_on(page)) for page in pages) == 14
    for page in pages:
        for card in cards_on(page):
            assert_meets(card, cards_on(page), **line)


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_a_blue_side_meets_its_green_side(backs):
    pages = pages_of(fotogen.render(BOX, backs=backs, only=["boards"], players=1))
    green, blue = ([(box.middle, up_at(page, box)) for box in boxes(page, 250, 190)] for page in pages)
    assert_meets(green[0], blue, **({"across": 105} if backs == "long-edge" else {"down": 148.5}))


def test_without_backs_cards_lose_them_but_blue_sides_stay():
    assert "Photos of" not in " ".join(
        texts(fotogen.render(SMALL_DECK, backs="none", only=["animals", "photos"]))
    )
    assert len(texts(fotogen.render(BOX, backs="none", only=["boards"]))) == 8


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_the_calibration_sheet_reads_the_offset_that_corrects_a_drift(cli, backs):
    assert cli("calibrate", "--backs", backs, "--out", "sheet.pdf").status == 0
    front, back = pages_of(Path("sheet.pdf").read_bytes())
    x, y = boxes(front, 4, 4)[0].middle
    x, y = (210 - x, y) if backs == "long-edge" else (x, 297 - y)
    marks = boxes(back, 4, 0, kinds=["line"])
    # This printer puts its backs 2 mm to the right and 3 mm up.
    upright = next(mark for mark in marks if not mark.width and abs(mark.left + 2 - x) < 0.05)
    level = next(mark for mark in marks if not mark.height and abs(mark.top - 3 - y) < 0.05)
    readings = []
    for mark, (half_width, half_height) in ((upright, (5, 2)), (level, (2.5, 4))):
        mx, my = mark.middle
        near = [
            c
            for c in back.chars
            if abs((c["x0"] + c["x1"]) / 2 * MM - mx) < half_width
            and abs((c["top"] + c["bottom"]) / 2 * MM - my) < half_height
        ]
        readings.append("".join(letter["text"] for letter in near))
    assert readings == ["-2", "3"]


def test_every_card_corner_has_a_cross_that_outlasts_the_margins():
    front, back = pages_of(fotogen.render(generated("safari"), only=["animals"]))[:2]
    marks = boxes(front, kinds=["line"])
    assert min(mark["linewidth"] for mark in front.lines) * MM >= 0.19
    for card in boxes(back, 60, 84):
        x, y = 210 - card.left, card.top
        assert any(
            not m.height and abs(m.top - y) < 0.03 and m.left < x - 1 and m.left + m.width > x + 1
            for m in marks
        )
        assert any(
            not m.width and abs(m.left - x) < 0.03 and m.top < y - 1 and m.top + m.height > y + 1
            for m in marks
        )


@pytest.mark.parametrize(
    ("options", "size", "count"),
    [({"card": "mini"}, (44.5, 63.5), 18), ({"card": "70x70"}, (70, 70), 6), ({"bleed": 3}, (66, 90), 8)],
)
def test_card_sizes_and_bleed_change_the_cards_on_a_page(options, size, count):
    assert (
        len(boxes(pages_of(fotogen.render(generated("safari"), only=["animals"], **options))[1], *size))
        == count
    )


def test_some_components_and_extra_copies():
    pages = pages_of(fotogen.render(BOX, only=["cameras"], extra={"cameras": 1}))
    assert sum(len(boxes(page, 48, 48)) for page in pages) == 8
    with pytest.raises(fotogen.InputError, match="did you mean 'boards'"):
        fotogen.render(BOX, only=["bords"])


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_ink_modes_save_ink_and_black_and_white_has_no_colour(game):
    colour, low, plain = (
        images(fotogen.render(design_of(game), ink=mode), 30) for mode in ("colour", "low", "bw")
    )
    assert sum(map(ink, low)) < 0.96 * sum(map(ink, colour))
    assert all(not ImageChops.difference(page, page.convert("L").convert("RGB")).getbbox() for page in plain)


@pytest.mark.parametrize("mode", ["colour", "low", "bw"])
def test_every_fish_and_animal_differs_in_grey(mode):
    ten = loaded({"colours": list("abcdefghij"), "boards": [{"grid": ["A"]}]}).design.rules()
    families = (
        [Cast(BOX.rules()).figure(letter, 11, 11, 20) for letter in "RYGBPO."],
        [Cast(ten).figure(letter, 11, 11, 20) for letter in ten.colours],
        [place(each.likeness().standing(), 11, 22, 0.145) for each in built_in("safari").creatures],
    )
    for figures in families:
        pictures = images(to_pdf([Drawing(22, 22, figure) for figure in figures], mode), 75)
        assert min(1 - ink(ImageChops.difference(*pair)) for pair in combinations(pictures, 2)) > 0.08


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
@pytest.mark.parametrize("title", [r"R&D <b> {page} \(", "Żółć Ψάρια Рыбки"])
def test_a_title_is_printed_literally(game, title):
    assert title in texts(fotogen.render(design_of(game), title=title))[0]


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_the_longest_title_and_seed_stay_on_the_page(game):
    design = design_of(game).model_copy(update={"seed": "W" * 200})
    assert min(clear_margin(image, 50) for image in images(fotogen.render(design, title="W" * 80), 50)) > 5.8


def korean_font(path):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((400, 800)), pen.lineTo((800, 0)), pen.closePath()
    builder, glyph = FontBuilder(1000), pen.glyph()
    builder.setupGlyphOrder([".notdef", "mul"])
    builder.setupCharacterMap({ord("물"): "mul"})
    builder.setupGlyf({".notdef": glyph, "mul": glyph})
    builder.setupHorizontalMetrics({".notdef": (900, 0), "mul": (900, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Sample", "styleName": "Regular", "psName": "Sample"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)
    return path


def test_a_character_that_no_font_has_is_named_and_a_font_adds_it():
    with pytest.raises(fotogen.InputError, match=r"U\+BB3C HANGUL SYLLABLE MUL.*--font"):
        fotogen.render(SMALL_DECK, title="물")
    assert "Tank 물" in texts(fotogen.render(SMALL_DECK, title="Tank 물", font=korean_font("extra.ttf")))[0]
    with pytest.raises(fotogen.InputError, match="must be a TrueType file"):
        fotogen.render(SMALL_DECK, font=CASES / "aquarium-fair.json")


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_a_layout_can_replace_every_printed_word(cli, game):
    fotogen.save(design_of(game), "design.json")
    cli("layouts", "wording", game, "words/english.toml")
    english = Path("words/english.toml").read_text("utf-8").replace("\\u00a0", " ")
    cyrillic = re.sub(
        r'(?s)""".*?"""|".*?"',
        lambda text: re.sub(r"\{\w+\}|[A-Za-z]", lambda m: m[0] if len(m[0]) > 1 else "г", text[0]),
        english,
    )
    Path("words/other.toml").write_text(cyrillic, "utf-8")
    Path("words/layout.toml").write_text(
        '[print]\nwording = "other.toml"\n' + ("guide = true" if game == "fishing" else "")
    )
    assert cli("print", "design.json", "--layout", "words/layout.toml").status == 0
    assert set(re.findall("[A-Za-z]{2,}", " ".join(texts(Path("design.pdf").read_bytes())))) <= {"test"}


@pytest.mark.parametrize(
    ("text", "message"), [('titel = "x"', "did you mean 'title'"), ('seed = "{sed}"', "nothing fills {sed}")]
)
def test_bad_wording_is_explained(text, message):
    Path("words.toml").write_text(text)
    with pytest.raises(fotogen.InputError, match=message):
        fotogen.render(BOX, wording="words.toml")


def test_flags_win_over_the_layout(cli):
    Path("layout.toml").write_text('[print]\npaper = "letter"\ntitle = "From the layout"')
    cli(
        "print",
        CASES / "aquarium-fair.json",
        "--layout",
        "layout.toml",
        "--title",
        "From the flag",
        "--out",
        "kit.pdf",
    )
    pdf = Path("kit.pdf").read_bytes()
    assert pages_of(pdf)[0].width == 612 and "From the flag" in texts(pdf)[0]
