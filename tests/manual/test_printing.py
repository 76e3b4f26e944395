"""What printing.md, classroom.md and the games' pages promise of a kit."""

import json
import re
from pathlib import Path

import pytest
from measuring import boxes, pages_of, texts
from support import CASES

import fotogen

BOX, LAKES, DECK = (
    fotogen.load(CASES / name)
    for name in ("aquarium-fair.json", "fishing-uneven.json", "release-1.0/safari.json")
)
FEW = {"animals": {"lion": 2}, "photos": [["lion", "lion"]]}
GRIDS = [board.grid for board in BOX.boards]


def kit(design, **options):
    return fotogen.export(design, format="pdf", **options)


@pytest.mark.parametrize(
    ("name", "cell", "size", "parts"), [("boards", 80, "754 × 582", 12), ("cameras", 180, "386 × 386", 6)]
)
def test_the_floor_game_has_its_size_and_cameras_are_tiled_too(name, cell, size, parts):
    made = kit(BOX, cell=cell, tile=True, players=1, level="green", camera="small", only=[name])
    assert f"{size} mm" in texts(made.data)[0] and made.cost.pieces == parts


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_board_can_be_sized_by_its_length(paper):
    assert kit(BOX, board_length=240, paper=paper, only=["boards"]).cost.pieces == 4


def test_pages_to_read_shrink_to_60_percent_and_no_further():
    assert "set at 60%" in kit(BOX, paper="128x175", only=["leaflet"]).notes[0]
    with pytest.raises(fotogen.InputError, match="--paper a5 would do"):
        kit(BOX, paper="127x175", only=["leaflet"])


@pytest.mark.parametrize(("card", "size"), [("trading", (63, 88)), ("bridge", (57.2, 88.9))])
def test_cards_have_their_size_and_the_gap_lies_between_them(card, size):
    cards = boxes(
        pages_of(kit(FEW, card=card, gap=3, only=["animals"], allow_unplayable=True).data)[1], *size
    )
    first, second = sorted({box.left for box in cards})[:2]
    assert second - first - cards[0].width == pytest.approx(3, abs=0.02)


def test_a_layout_spells_print_options_as_the_manual_does(cli):
    keys = 'back_offset = [1.5, -0.5]\nonly = ["photos"]\nextra = {photos = 1}\nmarks = false'
    Path("mine.toml").write_text(f"[print]\n{keys}", encoding="utf-8")
    fotogen.save(DECK, "deck.json")
    flags = ["--back-offset", "1.5,-0.5", "--only", "photos", "--extra", "photos=1", "--no-marks"]
    assert "36 pieces to cut" in cli("print", "deck.json", *flags, "--out", "flags.pdf").out
    cli("print", "deck.json", "--layout", "mine.toml")
    assert Path("deck.pdf").read_bytes() == Path("flags.pdf").read_bytes()


def test_a_layout_wins_over_the_design():
    remembered = DECK.as_dict() | {"print": {"title": "Old", "paper": "a3"}}
    (page,) = texts(kit(fotogen.read(remembered, layout={"print": {"title": "New"}}), only=["leaflet"]).data)
    assert page.startswith("New ") and "A3 paper" in page


def test_the_calibration_sheet_takes_the_paper_and_reads_to_5_mm_in_halves(cli):
    assert cli("calibrate", "--paper", "letter", "--backs", "manual", "--out", "sheet.pdf").status == 0
    back = texts(Path("sheet.pdf").read_bytes())[1]
    assert "Letter paper" in back and " ".join(f"{n / 2:g} {n / 2:g}" for n in range(-10, 11)) in back


def test_wording_can_start_from_another_language(cli):
    assert cli("layouts", "wording", "safari", "ours.toml", "--language", "de").status == 0
    ours, german = (
        texts(kit(DECK, only=["leaflet"], **each).data)
        for each in ({"wording": "ours.toml"}, {"language": "de"})
    )
    assert ours == german


@pytest.mark.parametrize(("seed", "shown"), [("Żółw", "Żółw"), ("물", "2e7edc"), ("W" * 99, "w" * 40 + "-")])
def test_a_long_or_unprintable_seed_is_printed_as_its_slug(seed, shown):
    assert f"seed {shown}" in texts(kit(LAKES.model_copy(update={"seed": seed}), only=["sheets"]).data)[0]


@pytest.mark.parametrize("over", [0, 1])
def test_the_easy_kit_is_advised_above_40_sheets_or_120_pieces(over):
    sheets = kit(LAKES, only=["leaflet"], extra={"leaflet": 39 + over}).cost
    pieces = kit(BOX, only=["cameras"], camera="small", players=120 + over).cost
    assert (sheets.paper, pieces.pieces) == (40 + over, 120 + over)
    assert ("--kit easy" in str(sheets)) == ("--kit easy" in str(pieces)) == bool(over)


def test_the_easy_kit_has_one_leaflet_and_spinners_for_dice_that_are_no_cubes():
    assert len(texts(kit(BOX, kit="easy", players=8, only=["leaflet"]).data)) == 1
    spun = BOX.as_dict() | {"dice": [["red", "yellow", "green", "blue", "purple"]] * 2}
    made = kit(spun, kit="easy", players=1)
    assert "1 camera • 2 spinners" in texts(made.data)[0] and (made.cost.pieces, made.cost.card) == (4, 0)


def test_a_note_says_if_worksheets_repeat():
    rules = {"dice": [["red", "yellow"]], "cameras": [{"name": "pair", "shape": ["##"], "turns": False}]}
    design = rules | {"boards": [{"grid": ["R..Y"]}]}
    few, many = (kit(design, kit="worksheet", players=n, only=["solutions"]).notes for n in (2, 30))
    assert "sheets repeat" in many[-1] and "sheets repeat" not in " ".join(few)


def test_the_warning_about_other_tables_counts_the_shared_answers():
    twins = {"tables": [1, 1], "boards": [{"grid": GRIDS[0]}] * 2}
    # 15 full rolls, with two cameras.
    assert "in the same place 30 times" in kit(twins, only=["key"], table_size=2).notes[-1]


@pytest.mark.parametrize("levels", ["abc", "abcd"])
def test_three_or_four_levels_make_two_boards_for_each_player(levels):
    design = {"boards": [{"side": side, "grid": grid} for side, grid in zip(levels, GRIDS, strict=False)]}
    assert kit(design, only=["boards"], players=1).cost.pieces == 2


def test_the_leaflet_prints_the_handicap_that_simulate_names():
    advice = "green + small camera for the child, and blue + large camera for you"
    assert advice in texts(kit(BOX, only=["leaflet"]).data)[0]


def test_the_html_game_takes_its_options_and_holds_the_boards_of_the_first_table():
    design = {"boards": [{"side": board.side, "grid": board.grid} for board in BOX.boards[:1]] * 5}
    page = fotogen.export(design, format="html", title="Ours", language="de").data.decode()
    game = json.loads(re.search('id="game">(.*?)</script>', page)[1])["game"]
    assert '<html lang="de">' in page and "<title>Ours</title>" in page
    assert [len(level["boards"]) for level in game["levels"]] == [3]
