import csv
import io
import json
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest
import resvg_py
from measuring import texts
from PIL import Image
from support import CASES, case_data, generated, loaded

import fotogen

AWKWARD = ["=1+1", "@x, y; z", ' "quoted" ', "R", "+cmd|' /C calc'!A0", "name: Żółć", "-2", "# blue"]


def awkward_design(game):
    if game == "aquarium":
        data = case_data("aquarium-fair.json") | {"seed": "=seed", "match": "colours", "print": {"cell": 20}}
        for board, name in zip(data["boards"], AWKWARD, strict=True):
            board["name"] = name
        del data["boards"][7]["side"]
    elif game == "fishing":
        data = generated("fishing", "short").as_dict()
        data["sheets"][0]["name"] = data["depths"][0]["name"] = "=1+1"
    else:
        data = {
            "animals": dict.fromkeys(AWKWARD, 3),
            "photos": [AWKWARD[:3], AWKWARD[3:7], AWKWARD[::-1][:3]],
            "ring": 9,
        }
    return loaded(data).design


@pytest.mark.parametrize("kind", ["csv", "tsv", "txt", "xlsx", "json"])
@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_a_design_reads_back_whole(cli, game, kind):
    for name, design in (("ours", generated(game)), ("awkward", awkward_design(game))):
        fotogen.save(design, f"{name}.json")
        for _ in range(2):
            assert cli("export", f"{name}.json", "--out", f"back/{name}.{kind}").status == 0
        assert fotogen.load(f"back/{name}.{kind}").as_dict() == design.as_dict()


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_names_never_become_formulas(cli, game):
    fotogen.save(awkward_design(game), "design.json")
    cli("export", "design.json", "--format", "csv")
    cli("export", "design.json", "--format", "xlsx")
    cells = [
        cell for row in csv.reader(io.StringIO(Path("design.csv").read_text("utf-8-sig"))) for cell in row
    ]
    assert any("=1+1" in cell for cell in cells)
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]
    assert not [
        cell for row in openpyxl.load_workbook("design.xlsx").active for cell in row if cell.data_type == "f"
    ]


def test_an_svg_for_each_piece_at_true_size_with_text_as_text(cli):
    assert (
        cli(
            "export", CASES / "aquarium-fair.json", "--format", "svg", "--title", "R&D <b>", "--out", "svg"
        ).status
        == 0
    )
    assert {path.name.split("-")[0].removesuffix(".svg") for path in Path("svg").glob("*.??g")} == {
        "leaflet",
        "boards",
        "cameras",
        "dice",
        "stickers",
        "parts",
        "key",
    }
    board = ElementTree.parse("svg/boards-1-green-1.svg").getroot()
    assert (board.get("width"), board.get("height")) == ("250mm", "190mm")
    assert "R&D <b>" in [text.text for text in board.iterfind(".//{*}text")]


def test_png_has_the_chosen_dpi_and_safe_names(cli):
    data = case_data("aquarium-fair.json")
    data["boards"][0]["name"] = "../../up"
    fotogen.save(loaded(data).design, "box.json")
    assert cli("export", "box.json", "--dpi", 127, "--only", "boards").status == 0
    assert [Image.open(path).size for path in Path("box-png").glob("*.??g")] == [(1250, 950)] * 8


@pytest.mark.parametrize(
    ("shop", "size", "safe"),
    [("game-crafter", (825, 1125), (675, 975)), ("makeplayingcards", (822, 1122), (678, 978))],
)
def test_shop_cards_have_the_stated_pixels(cli, shop, size, safe):
    deck = {
        "animals": {"lion": 2, "zebra": 2},
        "ring": 3,
        "lengths": [2],
        "advance": [1],
        "players": 2,
        "photos": [["lion", "zebra"]] * 2,
    }
    fotogen.save(loaded(deck).design, "deck.json")
    assert cli("export", "deck.json", "--shop", shop, "--out", "cards").status == 0
    cards = [Image.open(path).convert("RGB") for path in Path("cards").glob("*.??g")]
    assert [card.size for card in cards] == [size] * (6 + 2)
    for card in cards:
        # A back's pale pattern runs on into the bleed; all that is dark must be safe.
        inside = card.crop((40, 40, card.width - 40, card.height - 40)).convert("L")
        left, top, right, bottom = inside.point(lambda level: level < 130 and 255).getbbox()
        assert right - left <= safe[0] + 3 and bottom - top <= safe[1] + 3


@pytest.mark.parametrize("name", ["aquarium-scattered.txt", "fishing-uneven.json", "safari-broken.json"])
def test_findings_are_drawn_in_each_format(cli, name):
    for kind in ("png", "svg", "pdf"):
        assert cli("validate", CASES / name, "--picture", f"findings.{kind}").status < 2
    assert Image.open("findings.png").width > 1000
    assert ElementTree.parse("findings.svg").find(".//{*}text") is not None
    assert "Findings" in texts(Path("findings.pdf").read_bytes())[0]


def test_the_picture_marks_gaps_and_spoilers(cli):
    cli("validate", CASES / "aquarium-near-miss.txt", "--picture", "findings.pdf")
    (text,) = texts(Path("findings.pdf").read_bytes())
    assert text.count("none") == 4 and "A5-C6: blue at A5 is in the way" in text


def opacity(data, kind, *points):
    """At these points, in mm, of an image at 127 dpi."""
    if kind == "svg":
        data = bytes(resvg_py.svg_to_bytes(svg_string=data.decode(), dpi=127, skip_system_fonts=True))
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    return [image.getpixel((int(5 * x), int(5 * y)))[3] for x, y in points]


@pytest.mark.parametrize("kind", ["png", "svg"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_pieces_are_transparent_outside_their_outline_and_in_their_windows(kind, bleed):
    options = {"only": ["cameras", "dice", "stickers"], "players": 1, "bleed": bleed}
    options |= {"dpi": 127} if kind == "png" else {}
    files = fotogen.export(CASES / "aquarium-fair.json", format=kind, **options).files

    def at(component, *points):
        data = next(files[name] for name in files if name.startswith(component))
        return opacity(data, kind, *((x + bleed, y + bleed) for x, y in points))

    corner, beyond = (0.3 - bleed, 0.3 - bleed), 255 if bleed else 0
    assert at("cameras", corner, (37, 37), (37, 33), (6, 37), (15.5, 37)) == [0, 0, 0, 255, beyond]
    assert at("dice", (10, 80), (32, 80), (28.5, 80)) == [0, 255, beyond]
    assert at("stickers", corner) == [255]


@pytest.mark.parametrize(
    "flags", ["png --dpi 30", "svg", "png --shop game-crafter", "press", "tts --dpi 30"], ids=str
)
def test_every_folder_has_a_manifest(cli, flags):
    deck = {"animals": {"lion": 2, "zebra": 3}, "ring": 3, "photos": [["lion", "zebra", "lion"]]}
    fotogen.save(loaded(deck).design, "deck.json")
    command = (
        "export",
        "deck.json",
        "--allow-unplayable",
        "--card",
        "poker",
        "--out",
        "out",
        "--format",
        *flags.split(),
    )
    for _ in range(2):
        assert (
            cli(*(word for word in command if "shop" not in flags or word not in ("--card", "poker"))).status
            == 0
        )
    records = {each["file"]: each for each in json.loads(Path("out/manifest.json").read_text())["files"]}
    assert {*records, "manifest.json"} == {path.name for path in Path("out").iterdir()}
    assert all(
        each.keys() >= {"component", "role", "size_mm", "quantity", "back"} for each in records.values()
    )
    fronts = [each for each in records.values() if each["component"] == "animals" and each["back"]]
    assert sum(each["quantity"] for each in fronts) == 5
    assert all(each["back"] in records for each in fronts)
    assert {(each["role"], *each["size_mm"]) for each in fronts} == {("card", 63.5, 88.9)}


@pytest.mark.parametrize("kind", ["press", "tts"])
def test_an_export_with_an_index_is_replaced_as_a_whole(cli, kind):
    command = ("export", CASES / "aquarium-fair.json", "--format", kind, "--players", 1, "--out", "out")
    assert cli(*command, "--only", "cameras").status == 0
    assert "another export" in cli(*command, "--only", "dice").err
    assert cli(*command, "--only", "dice", "--force").status == 0
    assert list(Path("out").glob("dice*")) and not list(Path("out").glob("cameras*"))


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_force_leaves_files_that_no_export_listed(cli, kind):
    Path("out").mkdir()
    Image.new("RGB", (9, 9)).save("out/photos-21-mine.png")
    Path("out/photos-21-mine.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    fotogen.save(loaded({"animals": {"lion": 3}, "ring": 3, "photos": [["lion"] * 3]}).design, "deck.json")
    command = (
        "export",
        "deck.json",
        "--allow-unplayable",
        "--only",
        "photos",
        "--format",
        kind,
        "--out",
        "out",
    )
    assert cli(*command).status == 2
    assert f"photos-21-mine.{kind}" in cli(*command, "--force").err
    assert len(list(Path("out").glob("photos-21-mine.*"))) == 2
