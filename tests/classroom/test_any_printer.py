"""Printers without duplex, paper that is too small, and what the foot of a page says."""

import re
from itertools import pairwise

import pytest
from measuring import boxes, clear_margin, images, pages_of, texts
from support import CASES, generated

import fotogen
from fotogen.api.kits import request_for
from fotogen.drawing.tiling import _tiling
from fotogen.exporters.kits import kit_of

BOX = fotogen.load(CASES / "aquarium-fair.json").model_copy(update={"seed": "s33d"})


@pytest.mark.parametrize(("reverse", "backs"), [(False, "123"), (True, "321")])
def test_manual_backs_come_after_a_test_and_all_the_fronts(reverse, backs):
    pdf = fotogen.render(BOX, backs="manual", reverse_backs=reverse, players=3, only=["boards", "key"])
    test, its_back, key, *boards = texts(pdf)
    assert "Print pages 3–6" in test and "pages 4–6 in a stack" in test and "print pages 7–9" in test
    assert (
        ("over, print them in reverse" in test) == reverse
        and "Test sheet" in its_back
        and "answer key" in key
    )
    assert [re.search(r"(green|blue) \d", page)[0] for page in boards] == [
        *(f"green {n}" for n in "123"),
        *(f"blue {n}" for n in backs),
    ]
    assert f"Back of page {3 + int(backs[0])}" in boards[3]


def test_tiles_divide_a_board_on_cell_borders_and_lose_nothing():
    made = fotogen.export(BOX, format="pdf", cell=60, tile=True, players=1, level="green", only=["boards"])
    chart, *parts = texts(made.data)
    assert "574 × 442 mm" in chart and "glue under part 2" in parts[0] and "glue" not in parts[-1]
    assert min(clear_margin(image, 30) for image in images(made.data, 30)) > 5.5
    (boards,), context = kit_of(request_for(fotogen.read(BOX), {"cell": 60, "only": ["boards"]}))
    tiling = _tiling(boards.pieces[0], context)
    assert all((x - 17) % 60 == 0 for x in tiling.xs[1:-1]) and all(
        (y - 9) % 60 == 0 for y in tiling.ys[1:-1]
    )
    assert sum(b - a for a, b in pairwise(tiling.xs)) == 574 and len(tiling.areas) == made.cost.pieces
    # The first part's picture is at true size.
    assert boxes(pages_of(made.data)[1], tiling.xs[1], tiling.ys[1])


def test_a_board_too_large_for_its_paper_is_pointed_to_tiles():
    with pytest.raises(fotogen.InputError, match="--tile spreads"):
        fotogen.render(BOX, cell=60)


def test_a_board_is_sized_by_its_outer_length():
    board, cameras = pages_of(
        fotogen.render(BOX, board_length=214, players=1, level="green", only=["boards", "cameras"])
    )
    assert boxes(board, 214, 7 * 20 + 22) and boxes(cameras, 40, 40)


def test_fold_over_boards_fit_a4_at_a_stated_smaller_cell():
    made = fotogen.export(BOX, format="pdf", backs="fold", players=1, only=["leaflet", "boards", "cameras"])
    _, board, cameras = pages_of(made.data)
    assert "cells are 15 mm" in made.notes[0] and "squares are 15 mm" in texts(made.data)[0]
    assert len(boxes(board, 9 * 15 + 34, 7 * 15 + 22)) == 2 and boxes(cameras, 30, 30)
    with pytest.raises(fotogen.InputError, match="folded to its back"):
        fotogen.render(BOX, backs="fold", cell=24)


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_every_page_names_its_paper_and_flip(game):
    backs = {} if game == "fishing" else {"backs": "short-edge"}
    pdf = fotogen.render(BOX if game == "aquarium" else generated(game), paper="letter", **backs)
    flip = "One-sided" if game == "fishing" else "Two-sided, flip on the short edge"
    assert all(re.search(rf"Letter (paper|card)\. {flip}", page) for page in texts(pdf))


@pytest.mark.parametrize(("paper", "inches"), [("a4", False), ("letter", True)])
def test_the_ruler_has_numbers(paper, inches):
    (page,) = texts(fotogen.render(BOX, paper=paper, players=1, only=["cameras"]))
    assert "80 90 100" in page and ("3″" in page) == inches


def test_a_cards_slot_is_the_same_however_many_there_are():
    deck = generated("safari")
    few = deck.model_copy(update={"animals": {"lion": 2}})
    full, part = (
        boxes(pages_of(fotogen.render(each, only=["animals"], allow_unplayable=True))[0], 60, 84)
        for each in (deck, few)
    )
    assert len(full) == 9 and len(part) == 2 and set(part) < set(full)


def test_without_marks_nine_poker_cards_fit_letter():
    options = {"paper": "letter", "card": "poker", "only": ["animals"], "backs": "none"}
    marked, bare = (
        pages_of(fotogen.render(generated("safari"), marks=marks, **options))[0] for marks in (True, False)
    )
    assert len(boxes(marked, 63.5, 88.9)) < len(boxes(bare, 63.5, 88.9)) == 9


def test_the_seed_can_be_left_off_the_pieces():
    for shown in (True, False):
        pages = texts(fotogen.render(BOX, show_seed=shown, players=1, only=["boards", "key"]))
        assert ["s33d" in page for page in pages] == [shown] * 3
    assert "seed" not in " ".join(texts(fotogen.render(generated("fishing"), show_seed=False)))
