import csv
import io
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest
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
    [("game-crafter", (825, 1125), (675, 975)), ("makeplayingcards", (822, 1122), (690, 990))],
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
