"""What a class gets in each kit, measured on the PDF."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from measuring import boxes, pages_of, texts
from support import CASES, generated

import fotogen
from fotogen.api.exporting import cost

BOX = fotogen.load(CASES / "aquarium-fair.json").model_copy(update={"seed": "s33d"})
CLASS = [f"Child {letter}x" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
FIVE = "name,level\nMia,blue\nBen,\nAda,\nLeo,2\nZoe,"


@cache
def exported(game="aquarium", **options):
    return fotogen.export(BOX if game == "aquarium" else generated(game), format="pdf", **options)


def test_the_cost_is_that_of_the_pages_and_a_large_one_points_to_the_easy_kit(cli):
    made = exported()
    assert (made.cost.paper, made.cost.card, made.cost.pieces) == (2, 7, 4 + 8 + 4 + 41)
    assert sum(" card. Two-sided" in page and "empty" not in page for page in texts(made.data)) == 7 + 4
    assert "easy" not in str(made.cost) and "--kit easy" in str(cost(BOX, names=CLASS))
    fotogen.save(BOX, "box.json")
    assert "1 sheet of paper, with nothing to cut" in cli("print", "box.json", "--only", "key").out


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("table_size", [2, 4, 6])
def test_the_easy_kit_for_26_is_plain_paper_with_only_cameras_and_scores_to_cut(paper, table_size):
    takes = cost(BOX, kit="easy", names=CLASS, paper=paper, table_size=table_size)
    assert takes.paper <= 40 and (takes.card, takes.pieces) == (0, 2 * 26)


def test_easy_boards_have_their_child_level_and_rules_and_match_the_cameras():
    pdf = exported(kit="easy", class_list=FIVE).data
    _, plan, *boards, cameras, scores, key = texts(pdf)
    assert re.search(r"Table 1 Mia blue 1 Ben green 2 Ada green 3 .*Table 2 Leo blue 4 Zoe green 1", plan)
    for page, name, level in zip(boards, ("Mia", "Ben", "Ada", "Leo", "Zoe"), "bggbg", strict=True):
        assert name in page and name in key and re.search("(green|blue) ", page)[0][0] == level
        assert "ordinary dice" in page and "Colour in 3 stripes" in page and "One-sided" in page
    pages = pages_of(pdf)
    assert boxes(pages[2], 9 * 20, 7 * 20) and sum(len(boxes(page, 40, 40)) for page in pages[7:9]) == 5
    assert (cameras + scores).count("Click!") == (cameras + scores).count("Name") == 5


def test_the_level_and_the_camera_can_be_chosen():
    pdf = exported(kit="easy", level="hard", camera="large", players=1, only=("boards", "cameras")).data
    assert "blue 1" in texts(pdf)[0] and boxes(pages_of(pdf)[1], 60, 40)


def test_the_other_games_easy_kits_have_no_backs_and_no_card():
    cards = cost(generated("safari"), kit="easy")
    assert (cards.paper, cards.card, cards.pieces) == (1 + 4, 0, 72)
    assert "by their backs" not in texts(exported("safari", kit="easy", only=("leaflet",)).data)[0]
    pages = texts(exported("fishing", kit="easy", class_list=FIVE).data)
    assert len(pages) == 2 + 3 and "Mia" in pages[2] and pages[2].count("No fish: write 0") == 2


def test_every_table_gets_its_own_marked_set():
    def marks(page):
        return Counter(c["text"] for c in page.chars if "Black" in c["fontname"] and c["text"].isdigit())

    parts = pages_of(exported(class_list=FIVE, only=("parts",)).data)
    assert list(map(marks, parts)) == [{"1": 6 + 16 + 9}, {"2": 4 + 11 + 6}]
    leaflets = texts(exported(class_list=FIVE, only=("leaflet",)).data)
    assert [re.search(r"(\d).boards", page)[1] for page in leaflets] == ["3", "2"]
    decks = pages_of(exported("safari", class_list=FIVE, kit="easy", only=("animals",)).data)
    assert list(map(marks, decks)) == [{"1": 18}, {"2": 18}]


def test_worksheets_need_no_cutting_and_their_solutions_share_pages():
    made = exported(kit="worksheet", class_list=FIVE)
    *sheets, solutions, _ = pages_of(made.data)
    assert (len(sheets), made.cost.pieces) == (5, 0) and "Zoe" in texts(made.data)[-1]
    assert sum(17 < box.width < 19 and abs(box.width - box.height) < 0.02 for box in boxes(sheets[0])) >= 12
    colours = {
        shape["non_stroking_color"]
        for page in (sheets[0], solutions)
        for shape in page.curves
        if shape["fill"]
    }
    assert colours == {(0, 0, 0), (1, 1, 1)}


@pytest.mark.parametrize("keep", [[], ["--keep-names"]])
def test_generate_seats_the_class_and_keeps_its_names_only_if_asked(cli, keep):
    Path("class.csv").write_text(FIVE)
    command = "generate aquarium --seed x --layout toddler --jobs 1 --names class.csv --table-size 2 --no-pdf"
    result = cli(*command.split(), *keep)
    text = Path("output/aquarium-x.json").read_text()
    assert result.status == 0 and ("Mia" in text) == bool(keep)
    design = fotogen.load(text)
    assert design.table_sizes() == [3, 2] and len(design.boards) == 10 and "class.csv" not in text
    assert ("Mia" in texts(fotogen.render(design, only=["key"]))[0]) == bool(keep)


@pytest.mark.parametrize(("table_size", "warned"), [(None, False), (2, False), (4, True)])
def test_print_warns_of_tables_that_the_design_was_not_made_for(table_size, warned):
    pairs = BOX.model_copy(update={"tables": [2, 2], "boards": BOX.boards[:2] * 2})
    notes = fotogen.export(pairs, format="pdf", only=["key"], table_size=table_size).notes
    assert any("made for 2 tables of 2. At 1 table of 4" in note for note in notes) == warned


def test_a_deck_is_made_for_its_table():
    assert "last for 3, 3 and 2 photos each" in " ".join(
        exported("safari", players=6, table_size=6, only=("leaflet",)).notes
    )
    deck = fotogen.generate("safari", "x", players=6, table_size=6)
    assert deck.players == 6 and fotogen.validate(deck).fair


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("aquarium", {"kit": "easy", "backs": "fold"}, "--backs does not apply to --kit easy"),
        ("aquarium", {"kit": "easy", "tile": True}, "--tile does not apply"),
        ("aquarium", {"class_list": "Mia", "players": 3}, "--players does not apply beside --class-list"),
        ("aquarium", {"cell": 20, "board_length": 200}, "--board-length does not apply beside --cell"),
        ("aquarium", {"reverse_backs": True}, "without --backs manual"),
        (
            "aquarium",
            {"class_list": "name,level\nMia,red"},
            "line 2: 'red' is not a level; expected green or blue",
        ),
        ("aquarium", {"class_list": "Mia\n물"}, "line 2: no font has the character"),
        ("aquarium", {"camera": "lage"}, "did you mean 'large'"),
        ("aquarium", {"table_size": 7}, "--table-size"),
    ],
)
def test_what_does_not_apply_is_refused(game, options, message):
    with pytest.raises(fotogen.InputError, match=message):
        exported(game, **options)
