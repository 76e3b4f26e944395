import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import NEAR_MISS, generated

import fotogen
from fotogen.core.job import Job
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve.box import design_of
from fotogen.games.aquarium.solve.search import complete_search, generate

THREE = ["red", "yellow", "green"]
TODDLER = 'columns = 6\nrows = 5\ncolours = ["red", "yellow", "green"]\nfish = {green = 12, blue = 15}\n'
ONE_CAMERA = [{"name": "small", "columns": 2, "rows": 2}]


def make(text, **options):
    Path("layout.toml").write_text(text)
    return fotogen.generate("aquarium", "test", layout="layout.toml", **options)


def box_for(seed=0, count=4, **layout):
    return generate(AquariumLayout.model_validate(layout), Job(Seed((seed,)), count))


@settings(max_examples=6)
@given(st.integers())
def test_any_seed_gives_a_box_that_the_checker_passes(seed):
    design = box_for(seed)
    assert not fotogen.validate(design).findings
    assert [63 - board.cells.count(".") for board in design.boards] == [25] * 4 + [30] * 4


@pytest.mark.parametrize(
    "layout",
    [
        {"columns": 11, "rows": 8},
        {"columns": 7, "rows": 7, "colours": [*THREE, "orange"], "fish": {"green": 19, "blue": 23}},
        {
            "dice": [
                ["red", "red", "yellow", "green", "water", "water"],
                ["blue", "purple", "yellow", "blue", "red", "green"],
            ]
        },
        {"cameras": [{"name": "wide", "columns": 3, "rows": 2, "turns": False}]},
        {"match": "colours", "cameras": ONE_CAMERA},
        {"fairness": {"one_answer": False}},
    ],
    ids=["two words", "square", "unlike dice", "fixed camera", "colours rule", "many answers"],
)
def test_other_layouts_give_boxes_that_the_checker_passes(layout):
    assert not fotogen.validate(box_for(count=2, **layout)).findings


def test_a_class_gets_tables_that_are_all_fair_against_each_other():
    design = box_for(count=10)
    assert len(design.boards) == 20
    assert not fotogen.validate(design).findings


def test_the_strict_layout_gives_equal_answer_counts():
    boards = fotogen.validate(generated("aquarium", "strict")).measurements["boards"]
    assert all(board["answers"] == boards[0]["answers"] for board in boards[:4])
    assert all(board["answers"] == boards[4]["answers"] for board in boards[4:])


def test_seeds_give_different_boards():
    assert not {board.cells for board in box_for(1, 1).boards} & {
        board.cells for board in box_for(2, 1).boards
    }


def test_counting_proves_a_board_too_small():
    with pytest.raises(
        fotogen.ImpossibleError, match="21 rolls need 21 small-camera positions; a 5x5 board has 16"
    ):
        make("columns = 5\nrows = 5")


TINY = {
    "columns": 4,
    "rows": 3,
    "cameras": ONE_CAMERA,
    "dice": [["red"] * 6, ["yellow"] * 3 + ["green"] * 3],
    "fish": {"green": 5, "blue": 6},
}


def test_the_complete_method_finds_a_box_by_itself():
    layout = AquariumLayout.model_validate(TINY)
    assert not fotogen.validate(design_of(layout, complete_search(layout, Job(Seed((0,)), 2)))).findings


def test_the_complete_method_proves_that_a_rule_cannot_be_met():
    layout = AquariumLayout.model_validate(TINY | {"fairness": {"ladder": 9}})
    with pytest.raises(fotogen.ImpossibleError, match=r"fairness\.ladder"):
        complete_search(layout, Job(Seed((0,)), 1))


def test_a_failure_is_no_proof_and_names_a_setting_that_does():
    with pytest.raises(fotogen.NotFoundError, match="In the way: ladder") as failure:
        make(TODDLER + "fairness = {ladder = 3}", budget=0.2, count=2)
    setting = re.search(r"ladder = [\d.]+", str(failure.value))[0]
    assert fotogen.validate(make(TODDLER + f"fairness = {{{setting}}}", budget=0.2, count=2)).fair


def test_counting_names_equal_colours_and_a_setting_that_does():
    decoys = f"""
        colours = {[*THREE, "blue", "purple", "orange"]}
        dice = {[[*THREE, "water", "water", "water"]] * 2}
        columns = 6
        rows = 5
        fish = {{green = 8, blue = 12}}
    """
    with pytest.raises(fotogen.ImpossibleError, match=r"take 9 fish.* With equal_colours = \d"):
        make(decoys, count=1, budget=0.3)


def test_drawn_cells_are_kept():
    board = generated("aquarium", "drawn").boards[0]
    assert (board.name, board.cells[0], board.cells[8], board.cells[31], board.cells[-1]) == (
        "Four corners",
        *"RYPB",
    )


def test_a_nearly_finished_board_is_finished():
    grid = generated("aquarium").boards[4].grid
    design = box_for(count=2, drawn=[{"side": "blue", "grid": [*grid[:6], "?" * 9]}])
    assert design.boards[2].grid[:6] == grid[:6]
    assert not fotogen.validate(design).findings


def test_drawn_cells_that_rule_a_roll_out_are_blamed():
    grid = [NEAR_MISS[0].replace(".", "?", 1), *NEAR_MISS[1:]]
    with pytest.raises(fotogen.ImpossibleError, match=r"green 1 cannot have an answer for .*purple"):
        make(f"[[drawn]]\ngrid = {grid}", budget=0.2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("colums = 9", "line 1: colums: unknown key; did you mean 'columns'"),
        ("[fairness]\n\nlader = 1.1", "line 3: fairness.lader: unknown key; did you mean 'ladder'"),
        ('colours = ["red", "gren", "blue"]', r"colours\[2\]: 'gren' is not known; did you mean 'green'"),
        ('colours = ["red", "blue"]', "expected 3 to 6 colours"),
        ('columns = "9"', "expected a whole number"),
        ("columns = 500", "less than or equal to 20"),
        ('game = "safari"', "this layout is for safari"),
        ('[print]\ncard = "poker"', "does not apply to aquarium"),
        ("columns = ", "not TOML"),
    ],
)
def test_a_bad_layout_names_the_place_and_the_cause(text, message):
    with pytest.raises(fotogen.InputError, match=message):
        make(text)
