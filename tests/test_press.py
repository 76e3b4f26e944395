"""Press files, measured with other libraries than the one that wrote them."""

import io
import json
from functools import cache

import pdfplumber
import pypdf
import pypdfium2
import pytest
from measuring import texts
from PIL import ImageChops, ImageStat
from support import CASES, generated

import fotogen
from fotogen.drawing.wording import blanks_in, texts_in
from fotogen.exporters.press import order
from fotogen.exporters.tts import setting

MM = 72 / 25.4
FAIR = CASES / "aquarium-fair.json"
KITS = {
    "aquarium": lambda: (FAIR, {"players": 2}),
    "class": lambda: (FAIR, {"names": ["Ägy", "Jörg", "Дуня", "Quy"], "table_size": 2, "title": "Ärger"}),
    "shaped": lambda: (CASES / "aquarium-plus-camera.json", {"only": ["cameras"], "language": "fr"}),
    "fishing": lambda: (generated("fishing", "short"), {"players": 2, "language": "ru"}),
    "safari": lambda: (CASES / "safari-broken.json", {"card": "mini", "theme": "farm"}),
}


def press(design, **options):
    return fotogen.export(design, format="press", allow_unplayable=True, **options)


@cache
def exported(kit):
    design, options = KITS[kit]()
    made = press(design, **options)
    assert not [note for note in made.notes if "of a cut" in note]
    records = json.loads(made.files["manifest.json"])["files"]
    return made.files, [each for each in records if each["role"] != "index"]


def pages(data):
    return pypdf.PdfReader(io.BytesIO(data)).pages


@pytest.mark.parametrize("kit", KITS)
def test_pages_have_their_boxes_and_agree_with_the_order_sheet(kit):
    files, records = exported(kit)
    (sheet,) = texts(files["order.pdf"])
    assert "DeviceRGB" in sheet and "CutContour" in sheet
    for record in records:
        found = pages(files[record["file"]])
        assert len(found) == sum(batch["quantity"] * batch["sides"] for batch in record["batches"])
        assert record["quantity"] == sum(batch["quantity"] for batch in record["batches"])
        assert b"GTS_PDFX" not in files[record["file"]]
        for batch in record["batches"]:
            width, height = batch["size_mm"]
            row = f"{round(width, 1):g} × {round(height, 1):g} {batch['quantity']} {batch['sides']}"
            assert row in " ".join(sheet.split())
            for page in found[batch["pages"][0] - 1 : batch["pages"][1]]:
                assert [x / MM for x in page.trimbox] == pytest.approx(
                    [3, 3, width + 3, height + 3], abs=0.01
                )
                assert [x / MM for x in page["/BleedBox"]] == pytest.approx(
                    [0, 0, width + 6, height + 6], abs=0.01
                )
        for font in found[0]["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


@pytest.mark.parametrize("kit", ["class", "fishing", "safari"])
def test_text_keeps_3_mm_inside_the_trim(kit):
    files, records = exported(kit)
    letters = 0
    for record in records:
        for page in pypdfium2.PdfDocument(files[record["file"]]):
            text, (left, bottom, right, top) = page.get_textpage(), page.get_trimbox()
            for n in range(text.count_chars()):
                if text.get_text_range(n, 1).strip():
                    a, b, c, d = text.get_charbox(n)
                    assert min(a - left, b - bottom, right - c, top - d) / MM > 2.95, record["file"]
                    letters += 1
    assert letters > 500


@pytest.mark.parametrize(("name", "loops"), [("boards", 1), ("cameras", 2), ("parts", 1)])
def test_the_die_line_is_a_closed_overprinting_spot_stroke(name, loops):
    page = pages(exported("aquarium")[0][f"{name}.pdf"])[0]
    operations = page.get_contents().operations
    start = next(n for n, (_, operator) in enumerate(operations) if operator == b"CS")
    after = [operator for _, operator in operations[start:]]
    space = page["/Resources"]["/ColorSpace"][operations[start][0][0]]
    assert space[:3] == ["/Separation", "/CutContour", "/DeviceCMYK"]
    assert page["/Resources"]["/ExtGState"][operations[start + after.index(b"gs")][0][0]]["/OP"].value
    assert after.count(b"m") == after.count(b"h") == loops and after[-2:] == [b"S", b"Q"]


@pytest.mark.parametrize(("name", "folds"), [("cover", 8), ("dice", 8)])
def test_a_shop_gets_creases_in_their_own_spot_colour_and_no_printed_ones(name, folds):
    files = press(FAIR, only=[name]).files
    page = pages(files[f"{name}.pdf"])[0]
    operations = page.get_contents().operations
    inks = [n for n, (_, operator) in enumerate(operations) if operator == b"CS"]
    assert [page["/Resources"]["/ColorSpace"][operations[n][0][0]][1] for n in inks] == [
        "/CutContour",
        "/Crease",
    ]
    assert [operator for _, operator in operations[inks[1] :]].count(b"m") == folds
    with pdfplumber.open(io.BytesIO(files[f"{name}.pdf"])) as pdf:
        assert sum(bool(line["dash"] and line["dash"][0]) for line in pdf.pages[0].lines) == folds
    (order_sheet,) = texts(files["order.pdf"])
    assert "“Crease”" in order_sheet and " card" in order_sheet and " paper" not in order_sheet
    assert "fold" not in texts(files[f"{name}.pdf"])[0] and "dlof" not in texts(files[f"{name}.pdf"])[0]


def test_a_published_game_has_one_kind_of_dice_and_no_two_rows_alike():
    files = exported("aquarium")[0]
    (order_sheet,), (leaflet,) = texts(files["order.pdf"]), texts(files["leaflet.pdf"])
    assert "dice.pdf" in files and not {"stickers.pdf", "dice-key.pdf"} & set(files)
    assert all(f"Fish parts: {kind} " in order_sheet for kind in ("head", "tail", "large", "small"))
    assert "ordinary" not in leaflet and "dashed" not in leaflet
    assert "stickers.pdf" in press(FAIR, only=["stickers"]).files


def test_the_die_line_follows_a_shaped_window():
    with pdfplumber.open(io.BytesIO(exported("shaped")[0]["cameras.pdf"])) as pdf:
        window = max(pdf.pages, key=lambda page: page.height).curves[-1]
    corners = {(round(x / MM), round(y / MM)) for x, y in window["pts"]}
    steps = [16 + 24 * n for n in range(4)]
    assert corners == {(x, y) for x in steps for y in steps if {x, y} & set(steps[1:3])}


@pytest.mark.parametrize(("asked", "names"), [("Thru-cut 1", ["/Thru-cut 1"]), ("None", [])])
def test_the_die_line_can_be_renamed_or_left_out(asked, names):
    files = press(FAIR, only=["cameras"], die_line=asked, bleed=5).files
    page = pages(files["cameras.pdf"])[0]
    spaces = page["/Resources"].get("/ColorSpace", {})
    used = [operands[0] for operands, operator in page.get_contents().operations if operator == b"CS"]
    assert [spaces[name][1] for name in used] == names and page.trimbox[0] / MM == pytest.approx(5)
    assert b"CutContour" not in files["cameras.pdf"] and "CutContour" not in texts(files["order.pdf"])[0]


@pytest.mark.parametrize("name", ["All", "black", "a/b", "", "x" * 40])
def test_a_name_that_would_print_or_break_is_refused(name):
    with pytest.raises(fotogen.InputError, match="--die-line"):
        press(FAIR, die_line=name)


@pytest.mark.parametrize(("name", "page"), [("boards", 1), ("cameras", 0), ("parts", 5)])
def test_the_art_goes_on_across_the_cut(name, page):
    data = press(FAIR, only=[name], players=2, die_line="none").files[f"{name}.pdf"]
    image = pypdfium2.PdfDocument(data)[page].render(scale=10 / MM).to_pil().convert("RGB")

    def strip(mm):
        return image.crop((int(10 * mm), 90, int(10 * mm) + 1, image.height - 90))

    def apart(one, other):
        return max(ImageStat.Stat(ImageChops.difference(strip(one), strip(other))).mean)

    assert apart(2.7, 3.2) < 20 and apart(2.7, 3) < 20, "a seam, or a printed cutting line"
    outermost = strip(0.1)
    assert len(outermost.getcolors(10_000)) > 1 and min(ImageStat.Stat(outermost).mean) < 235


def test_text_that_cannot_be_kept_safe_is_reported():
    made = press(FAIR, only=["parts"], cell=10, players=4, table_size=2)
    assert any("text on the parts comes within" in note for note in made.notes)
    assert "at least 3 mm" not in texts(made.files["order.pdf"])[0]


@pytest.mark.parametrize("wording", [order.WORDING, setting.WORDING])
@pytest.mark.parametrize("language", ["de", "fr", "es", "ru"])
def test_the_exporters_own_words_are_translated(wording, language):
    english, other = (
        {key: blanks_in(text) for key, text in texts_in(wording, each).items()} for each in ("en", language)
    )
    assert other == english
