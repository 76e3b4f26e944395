"""A box gains boards, and those that it has stay as they are."""

import pytest
from support import CASES, NEAR_MISS, generated

import fotogen

BOXES = {
    "different": lambda: generated("aquarium"),
    "twins": lambda: fotogen.load(CASES / "aquarium-twins.json"),
}


def grids(design):
    return {name: board.grid for name, board in zip(design.names(), design.boards, strict=True)}


@pytest.mark.parametrize("kind", BOXES)
def test_one_board_is_made_again(kind):
    box = BOXES[kind]()
    boards = list(box.boards)
    boards[6] = boards[6].model_copy(update={"grid": ["?" * 9] * 7})
    remade = fotogen.generate("aquarium", "again", sketch=box.model_copy(update={"boards": boards}))
    assert fotogen.validate(remade).fair
    assert grids(remade) | {"blue 3": None} == grids(box) | {"blue 3": None}


@pytest.mark.parametrize("kind", BOXES)
def test_two_seats_are_added(kind):
    box = BOXES[kind]()
    grown = fotogen.generate("aquarium", "six", sketch=box, count=6)
    assert fotogen.validate(grown).fair and len(grown.boards) == 12
    assert grids(box).items() <= grids(grown).items()


def test_boards_that_are_only_playable_get_companions_of_like_effort(cli):
    fotogen.save(fotogen.repair({"boards": [{"grid": NEAR_MISS}]}).design, "mine.json")
    assert not fotogen.validate("mine.json").fair
    result = cli("generate", "aquarium", "--from", "mine.json", "--seed", "a", "--no-pdf")
    grown = fotogen.load("output/aquarium-a.json")
    assert grown.boards[0].grid == fotogen.load("mine.json").boards[0].grid and "within" in result.out
    own, *new = (each["effort"] for each in fotogen.validate(grown).measurements["boards"][:4])
    assert all(each == pytest.approx(own, rel=0.1) for each in new)


def test_eight_players_get_eight_boards():
    design = fotogen.generate("aquarium", "a", layout="toddler", players=8)
    assert len({board.cells for board in design.boards}) == 16
