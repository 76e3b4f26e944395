import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import NEAR_MISS, examples, generated

import fotogen
from fotogen.core.job import Job
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.check import layout_mismatches
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve import search
from fotogen.games.aquarium.solve.search import generate

THREE = ["red", "yellow", "green"]
TODDLER = 'columns = 6\nrows = 5\ncolours = ["red", "yellow", "green"]\nfish = {green = 12, blue = 15}\n'
ONE_CAMERA = [{"name": "small", "columns": 2, "rows": 2}]


def make(text, **options):
    Path("layout.toml").write_text(text)
    return fotogen.generate("aquarium", "test", layout="layout.toml", **options)


def box_for(seed=0, count=4, **layout):
    return generate(AquariumLayout.model_validate(layout), Job(Seed((seed,)), count))


@examples(6)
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
        {"columns": 10, "rows": 8, "rocks": ["A1:C2", "H7"]},
        {"colours": ["crab", "eel", "green", "octopus", "ray", "squid", "whale"], "columns": 11, "rows": 9},
        {"fish": {"pond": 23, "lake": 28, "sea": 34}},
        {"levels": ["green"]},
    ],
    ids=[
        "two words",
        "square",
        "unlike dice",
        "fixed camera",
        "colours rule",
        "many answers",
        "rocks",
        "creatures",
        "three levels",
        "one level",
    ],
)
def test_other_layouts_give_boxes_that_the_checker_passes(layout):
    design = box_for(count=2, **layout)
    assert not fotogen.validate(design).findings
    assert not list(layout_mismatches(design, AquariumLayout.model_validate(layout)))


@pytest.mark.parametrize("name", ["bowl", "plus-camera", "three-dice"])
def test_the_built_in_layouts_beyond_the_box_are_fair_in_the_second_format(name):
    design = generated("aquarium", name)
    assert design.format_version == 2 and fotogen.validate(design).fair


SHAPES = [["##", "##"], ["###", "###"], [".#.", "###", ".#."], ["#.", "##"], ["###"], ["#.#", ".#."]]


@st.composite
def small_layouts(draw):
    colours = draw(st.lists(st.sampled_from([*THREE, "crab", "ray"]), min_size=2, max_size=3, unique=True))
    die = st.lists(st.sampled_from([*colours, "water"]), min_size=1, max_size=3).map(
        lambda more: [colours[0], *more]
    )
    shapes = draw(st.lists(st.sampled_from(SHAPES), min_size=1, max_size=2))
    fish = draw(st.lists(st.integers(9, 20), max_size=4, unique=True))
    return {
        "columns": (columns := draw(st.integers(6, 7))),
        "rows": (rows := draw(st.integers(5, 6))),
        "rocks": draw(st.lists(st.sampled_from(["A1", "C3", "E2:F2", "A5:F5"]), max_size=1)),
        "colours": colours,
        "dice": draw(st.lists(st.just([*colours, "water"]) | die, min_size=1, max_size=3)),
        "cameras": [
            {"name": f"c{n}", "shape": s, "turns": draw(st.booleans())} for n, s in enumerate(shapes)
        ],
        "match": draw(st.sampled_from(["exact", "colours"])),
        "fish": {f"level {n}": number for n, number in enumerate(sorted(fish))},
        "tables": draw(st.lists(st.integers(1, 3), max_size=1)) or None,
        "drawn": [{"grid": ["?." + "?" * (columns - 2)] + ["?" * columns] * (rows - 1)}]
        * draw(st.booleans()),
        "fairness": {"one_answer": draw(st.booleans()), "ladder": draw(st.sampled_from([0, 1.05, 1.15]))},
    }


def test_random_small_layouts_give_what_the_checker_passes_or_an_honest_failure(monkeypatch):
    outcomes = Counter()
    # What the solver takes for fair must be so: only a box that it marks as lenient may have findings.
    monkeypatch.setattr(search, "how_near", lambda design: outcomes.update(["lenient"]) or "")

    @settings(max_examples=40)
    @given(small_layouts(), st.integers(1, 4))
    def holds(data, count):
        layout, before = AquariumLayout.model_validate(data), outcomes["lenient"]
        try:
            design = generate(layout, Job(Seed((0,)), count, budget=0.03, fairest=True))
        except fotogen.NoDesignError:
            outcomes["none"] += 1
            return
        report = fotogen.validate(design)
        assert report.playable and not list(layout_mismatches(design, layout))
        assert len(design.boards) == count * len(layout.level_names())
        assert report.fair or outcomes["lenient"] > before
        outcomes["fair"] += report.fair

    holds()
    assert outcomes["fair"] >= 10 and outcomes["lenient"] >= 3


def test_no_peeking_holds_for_the_tables_as_they_are_stated():
    design = box_for(count=7, tables=[2, 5])
    assert design.table_sizes() == [2, 5] and fotogen.validate(design).fair


def test_numbers_of_fish_are_chosen_to_suit_and_are_said():
    report = fotogen.validate(box_for(count=2, columns=18, rows=14))
    assert report.fair
    assert (
        int(re.search(r"Fish on a board: green (\d+) and blue", " ".join(report.guarantees))[1])
        > 0.5 * 18 * 14
    )


def test_a_class_gets_tables_that_are_all_fair_against_each_other():
    design = box_for(count=10)
    assert len(design.boards) == 20
    assert not fotogen.validate(design).findings


def test_a_small_board_has_enough_different_boards_for_three_tables():
    assert fotogen.validate(make(TODDLER, count=12)).fair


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


def test_cp_sat_proves_what_counting_cannot_and_names_the_conflict():
    layout = {
        "columns": 4,
        "rows": 3,
        "cameras": ONE_CAMERA,
        "dice": [["red", "red"], ["yellow", "green", "blue"]],
    }
    with pytest.raises(fotogen.ImpossibleError, match=r"a blue board .*10 fish \(fish.blue\)"):
        fotogen.generate("aquarium", "test", layout=layout | {"fish": {"green": 5, "blue": 10}}, budget=0.05)


def test_a_failure_says_how_near_it_came_and_fairest_gives_that_box():
    text = TODDLER + "fairness = {ladder = 3}"
    with pytest.raises(
        fotogen.NotFoundError, match=r"In the way: with the .* camera, the harder side .*--fairest"
    ) as failure:
        make(text, budget=0.1, count=2)
    reached = float(re.search(r"reaches ladder = ([\d.]+) where 3 is asked", str(failure.value))[1])
    design = make(text, budget=0.1, count=2, fairest=True)
    assert {finding.rule for finding in fotogen.validate(design).findings} == {"ladder"}
    for ladder, fair in ((reached, True), (reached + 0.01, False)):
        fairness = design.fairness.model_copy(update={"ladder": ladder})
        assert fotogen.validate(design.model_copy(update={"fairness": fairness})).fair is fair


def test_fairest_changes_nothing_where_a_fair_box_is_found():
    assert make(TODDLER, fairest=True) == make(TODDLER)


def test_counting_names_equal_colours_and_still_offers_a_playable_box():
    decoys = f"""
        colours = {[*THREE, "blue", "purple", "orange"]}
        dice = {[[*THREE, "water", "water", "water"]] * 2}
        columns = 6
        rows = 5
        fish = {{green = 8, blue = 12}}
    """
    with pytest.raises(fotogen.ImpossibleError, match=r"take 9 fish.*reaches equal_colours = \d"):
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
        ('colours = ["red"]', "expected 2 to 10 colours"),
        ('rocks = ["J1"]', r"rocks\[1\]: J1 is off the board, which runs from A1 to I7"),
        ('rocks = ["1A"]', "expected cells such as A1"),
        ("fish = {gren = 20}", "did you mean 'green'"),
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


def test_a_camera_that_flattens_the_ladder_is_named_after_the_first_guesses():
    said, layout = [], {"cameras": [{"name": "tiny", "columns": 2, "rows": 1}]}
    with pytest.raises(fotogen.NotFoundError, match="with the tiny camera, the harder side is hardly harder"):
        fotogen.generate("aquarium", "test", layout=layout, budget=0.3, progress=said.append)
    assert sum("making boards" in line for line in said) <= 3 and "trying twins" not in said
