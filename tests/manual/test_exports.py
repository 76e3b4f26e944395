"""What exports.md promises of folders for a shop or a screen."""

import hashlib
import io
import json

import pytest
from measuring import texts
from PIL import Image
from pypdf import PdfReader
from support import CASES

import fotogen

BOX, LAKES = (fotogen.load(CASES / name) for name in ("aquarium-fair.json", "fishing-uneven.json"))
DECK = CASES / "release-1.0" / "safari.json"


def exported(design, kind, **options):
    files = fotogen.export(design, format=kind, **options).files
    return files, {each["file"]: each for each in json.loads(files["manifest.json"])["files"]}


def test_the_manifest_has_checksums_of_the_design_and_of_each_file():
    files, records = exported(LAKES, "svg", only=["sheets"])
    _, others = exported(BOX, "svg", only=["stickers"])
    assert [(each["format"], each["sha256"]) for each in records.values()] == [
        ("svg", hashlib.sha256(files[name]).hexdigest()) for name in records
    ]
    assert len(records) == 3 and len({each["design"] for each in (records | others).values()}) == 2


def test_options_about_paper_are_refused():
    with pytest.raises(fotogen.InputError, match="--paper does not apply to --format svg"):
        fotogen.export(BOX, format="svg", paper="a3")


def test_a_press_kit_has_a4_rules_without_the_home_printers_advice_and_3_mm_of_bleed():
    files, records = exported(BOX, "press", only=["leaflet", "parts"], players=1, bleed=1)
    (rules,), (at_home,) = texts(files["leaflet.pdf"]), texts(fotogen.render(BOX, only=["leaflet"]))
    for words in ("actual size", "Cut along", "Small parts: not for children"):
        assert words in at_home and words not in rules
    parts = records["parts.pdf"]
    assert (records["leaflet.pdf"]["size_mm"], parts["size_mm"]) == ([210, 297], [36, 36])
    assert [batch["size_mm"][0] for batch in parts["batches"]] == [36, 30, 36, 12] and parts["bleed_mm"] == 3


def test_tabletop_simulator_gets_scaled_tokens_at_200_dpi():
    files, records = exported(BOX, "tts", only=["cameras"], camera="small", players=1)
    image, saved = (next(files[name] for name in records if name.endswith(end)) for end in ("png", "json"))
    (camera,) = json.loads(saved)["ObjectStates"]
    # A camera of 74 mm, with four clear pixels around it.
    assert Image.open(io.BytesIO(image)).width == round(74 / 25.4 * 200) + 8
    assert camera["Name"] == "Custom_Token" and "setScale" in camera["LuaScript"]


@pytest.mark.parametrize(
    ("design", "name", "flip"),
    [
        (BOX, "boards", "/DuplexFlipShortEdge"),
        (BOX, "dice", "/Simplex"),
        (DECK, "animals", "/DuplexFlipLongEdge"),
    ],
)
def test_a_press_file_states_how_its_backs_turn(design, name, flip):
    file = PdfReader(io.BytesIO(exported(design, "press", only=[name])[0][f"{name}.pdf"]))
    assert file.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == flip
