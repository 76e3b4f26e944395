"""What own-designs.md, finish-and-mend.md and the games' pages promise of reading, checking and mending."""

import json
from pathlib import Path

import pytest
from measuring import texts
from sheets import FILLS, drawn, grids, notes, saved, typed, workbook, zipped
from support import CASES, NEAR_MISS, case_data, findings_of

import fotogen

DEAD_ZONE = ["F.F.F.", "...F.F", "F.FCF.", "...F.F"]


def test_a_lake_may_be_written_in_words():
    assert grids(typed(DEAD_ZONE, spell={"F": "fish", "C": "catch"}.get)) == [DEAD_ZONE]


def test_game_settles_doubt(cli):
    Path("open.txt").write_text("??????\n" * 4, encoding="utf-8")
    assert "Say which with --game" in cli("validate", "open.txt").err
    assert cli("validate", "open.txt", "--game", "fishing", "--json").json["open_cells"] == 24


def test_an_xlsb_workbook_is_refused_with_advice():
    with pytest.raises(fotogen.InputError, match=r"\.xlsb\); save it as \.xlsx or CSV"):
        fotogen.load(zipped({"xl/workbook.bin": b""}))


def test_a_note_quotes_200_texts_and_stands_above_the_findings(cli):
    Path("b.txt").write_text("\n".join([*NEAR_MISS, *(f"# no. {n}" for n in range(205))]), encoding="utf-8")
    assert "'# no. 199' and 5 more." in cli("validate", "b.txt").out.partition("error:")[0]


def test_a_title_like_a_row_needs_its_key_above_a_grid_of_unusual_height():
    with pytest.raises(fotogen.InputError, match="'BOB' could be a title"):
        grids(["BOB", *NEAR_MISS[:6]])
    design = fotogen.load("\n".join(["title: BOB", "side: blue", *NEAR_MISS[:6]]))
    assert (design.print.title, design.boards[0].side) == ("BOB", "blue")
    assert grids(["# BOB", *NEAR_MISS[:6]]) == [NEAR_MISS[:6]]


def test_a_fill_that_shades_most_cells_is_water():
    book = saved(drawn(fills=FILLS | {".": "00B0F0"})[0])
    assert grids(book) == [NEAR_MISS] and "#00b0f0 as water" in notes(book)


def test_a_stranger_gets_its_four_cards_once_it_is_shown_four_times():
    photos = ["lion, zebra, hippo", *["okapi, lion, zebra"] * 4]
    assert fotogen.load("\n".join(photos)).animals == dict.fromkeys(["lion", "zebra", "hippo", "okapi"], 4)
    with pytest.raises(fotogen.InputError, match="found 'okapi'"):
        fotogen.load("\n".join(photos[:-1]))


@pytest.mark.parametrize(
    ("colours", "die"),
    [(["crab", "cod", "xerus"], "COE..."), ("abcdef", "ABCDEF"), ("abcdefg", "ABCDEFG.")],
)
def test_letters_and_dice_that_are_left_out_follow_the_creatures(colours, die):
    assert fotogen.load({"colours": list(colours), "boards": [{"grid": ["C"]}]}).rules().dice == (die, die)


def test_under_the_colours_rule_rolls_with_the_same_colours_are_one():
    (board,) = fotogen.validate({"match": "colours", "boards": [{"grid": NEAR_MISS}]}).as_dict()["boards"]
    assert len(board["answers"]["small"]) == 1 + 5 + 10 and "red+red" not in board["answers"]["small"]


@pytest.mark.parametrize(("sheets", "apart"), [(4, 10), (5, 6), (32, 6), (33, 4)])
def test_more_lakes_need_to_differ_less(sheets, apart):
    finding = findings_of({"sheets": [{"grid": DEAD_ZONE}] * sheets}, "different")[0]
    assert finding.message.endswith(f"at least {apart} should.")


def test_an_assumption_does_not_affect_fair():
    grid = [row.replace("P", "O") for row in case_data("aquarium-fair.json")["boards"][0]["grid"]]
    report = fotogen.validate("\n".join(grid))
    assert [each.rule for each in report.findings] == ["assumption"] and report.fair


def test_the_json_of_a_deck_and_of_an_unreadable_file(cli):
    deck = cli("validate", CASES / "release-1.0" / "safari.json", "--json").json
    assert deck["animals"] == {"lion": 3, "zebra": 3, "elephant": 3, "monkey": 3}
    assert deck["piles"] == [{"length": 2, "photos": 6}, {"length": 3, "photos": 12}]
    missing = cli("validate", "nowhere", "--json").json
    assert list(missing) == ["file", "playable", "fair", "findings"]
    assert [each["rule"] for each in missing["findings"]] == ["unreadable"]


def test_an_image_holds_up_to_16_boards(cli):
    for count, status in ((16, 1), (17, 2)):
        fotogen.save({"boards": [{"grid": ["R"]}] * count, "dice": [["red", "red"]]}, f"{count}.json")
        assert cli("validate", f"{count}.json", "--picture", f"{count}.svg").status == status


def test_a_lakes_picture_shows_hit_chances_and_scores(cli):
    cli("validate", CASES / "fishing-uneven.json", "--picture", "lakes.pdf")
    sparse = texts(Path("lakes.pdf").read_bytes())[0]
    assert "1 64% 2 36% 3 64% 4 56%" in sparse and "Best play expects 24.0981" in sparse


def test_a_lock_may_name_a_cell_of_one_lake_only():
    changes = fotogen.repair({"sheets": [{"grid": DEAD_ZONE}] * 2}, lock=["2/B4"]).changes
    assert [(change.item, change.cell == "B4") for change in changes] == [("lake 1", True), ("lake 2", False)]


def test_a_workbooks_cells_go_by_their_addresses():
    book = workbook(NEAR_MISS)
    (change,) = fotogen.repair(book, seconds=3000).changes
    assert (change.cell, change.row, change.column) == ("J8", 6, 7)


def test_a_merged_cell_is_never_overwritten_and_locking_it_helps():
    book, sheet = drawn(DEAD_ZONE)
    sheet.merge_cells("A4:B4")
    with pytest.raises(fotogen.InputError, match="merged cells A4:B4; lock it"):
        fotogen.repair(saved(book))
    assert fotogen.repair(saved(book), lock=["A4:B4"]).report.playable


def test_a_partial_repair_is_written_and_ends_with_status_1(cli):
    fotogen.save({"boards": [{"grid": ["RYG", "BP."]}, {"grid": NEAR_MISS}]}, "two.json")
    result = cli("repair", "two.json", "--seconds", 3000)
    assert result.status == 1 and "board 1 cannot be mended" in result.out
    boards = json.loads(Path("two-repaired.json").read_text(encoding="utf-8"))["boards"]
    assert [board["grid"][-1] for board in boards] == ["BP.", "..Y....P."]


@pytest.mark.parametrize("flag", ["--from one.txt", "--only leaflet", "--extra leaflet=1", "--wording w"])
def test_all_refuses_what_is_for_one_game(cli, flag):
    Path("one.txt").write_text("\n".join(DEAD_ZONE), encoding="utf-8")
    result = cli("generate", "all", *flag.split())
    assert result.status == 2 and "not apply to 'all'" in result.err
