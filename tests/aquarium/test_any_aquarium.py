"""The checker and the schemas beyond the standard box: creatures, dice, shapes, rocks and levels."""

import pytest
from support import CASES, case_data, findings_of, loaded

import fotogen
from fotogen.games.aquarium.rules import Camera
from fotogen.games.aquarium.schema import AquariumLayout

FAIR = case_data("aquarium-fair.json")
GRIDS = [board["grid"] for board in FAIR["boards"]]


def box(*boards, **keys):
    return {"boards": [{"side": side, "grid": grid} for side, grid in boards]} | keys


@pytest.mark.parametrize(
    ("name", "rolls", "effort"),
    [
        ("plus-camera", 21, {"small": 1.4222, "plus": 1.7037}),
        ("three-dice", 10, {"small": 2.2963, "large": 8.8148}),
        ("bowl", 21, {"small": 1.9352, "large": 3.2361}),
    ],
)
def test_the_known_boxes_are_fair_and_have_their_known_efforts(name, rolls, effort):
    report = fotogen.validate(CASES / f"aquarium-{name}.json")
    first = report.measurements["boards"][0]
    assert list(report.findings) == []
    assert len(first["answers"]["small"]) == rolls
    assert first["effort"] == pytest.approx(effort, abs=5e-5)
    assert report.variety[-1].endswith("peeking at a neighbour does not help.")


def test_a_shape_turns_but_is_never_flipped():
    assert Camera.of("ell", ["#.", "#.", "##"]).windows == (
        ("#.", "#.", "##"),
        ("###", "#.."),
        ("##", ".#", ".#"),
        ("..#", "###"),
    )
    assert len(Camera.of("ell", ["#.", "##"], turns=False).windows) == 1
    assert len(Camera.of("plus", [".#.", "###", ".#."]).windows) == 1


def test_a_window_may_reach_round_a_rock_but_not_cover_it():
    positions = Camera.of("corner", ["#.", "##"]).positions(2, 2, frozenset({1}))
    assert [position.name for position in positions] == ["A1+A2+B2"]


def test_a_line_of_rocks_is_exempt_from_spread_but_one_with_water_is_not():
    (finding,) = findings_of({"boards": [{"grid": ["XXX", "RYG", "X.X"]}]}, "spread")
    assert finding.message.endswith("none in row 3.")


def test_rocks_count_in_no_share_of_cells():
    first, second = ["RY...", "XXXXX"], ["R.Y..", "XXXXX"]
    for share, alike in ((0.4, False), (0.41, True)):
        design = box(("green", first), ("green", second), fairness={"different": share})
        assert bool(findings_of(design, "different")) is alike


@pytest.mark.parametrize(
    ("version", "peeks"), [({"format_version": 1}, False), ({"format_version": 2}, True), ({}, True)]
)
def test_peeking_counts_across_levels_except_in_the_first_format(version, peeks):
    design = box(("green", GRIDS[0]), ("green", GRIDS[1]), ("blue", GRIDS[1]), **version)
    assert any(set(f.items) == {"board 2", "board 3"} for f in findings_of(design, "no_peeking")) is peeks


def test_the_sides_of_one_seat_may_share_a_place():
    assert not findings_of(box(("green", GRIDS[0]), ("blue", GRIDS[0])), "no_peeking")


def test_a_first_format_design_promises_only_what_it_was_checked_for():
    assert "a neighbour on the same side" in loaded(FAIR).check().variety[-1]


def test_the_ladder_follows_the_order_of_the_levels():
    boards = ("calm", GRIDS[0]), ("wild", GRIDS[4]), ("stormy", GRIDS[5])
    assert {f.where.split(",")[0] for f in findings_of(box(*boards), "ladder")} == {"stormy and wild sides"}
    assert not findings_of(box(*boards[:2][::-1], levels=["calm", "wild"]), "ladder")
    assert findings_of(box(*boards[:2][::-1]), "ladder")


def test_creatures_of_any_name_are_judged_like_colours():
    names = ["crab", "octopus", "green", "seahorse", "eel"]
    grid = [row.translate(str.maketrans("RYBP", "COSE")) for row in GRIDS[0]]
    board = loaded({"colours": names, "boards": [{"grid": grid}]}).check().measurements["boards"][0]
    assert board["effort"] == pytest.approx({"small": 1.6806, "large": 3.0139}, abs=5e-5)
    assert board["answers"]["small"]["crab+seahorse"] == 1


def test_every_creature_has_a_fill_of_its_own():
    rules = AquariumLayout(colours=["ray", "blue", *(f"fish {n}" for n in range(8))]).rules()
    assert len({rules.fills[letter] for letter in rules.colours}) == 10


@pytest.mark.parametrize(
    ("fish", "levels"),
    [
        ({}, ["green", "blue"]),
        ({"blue": 32}, ["green", "blue"]),
        ({"pond": 20}, ["pond"]),
        ({"blue": 30, "green": 25}, ["green", "blue"]),
        ({"blue": 25, "green": 30}, ["blue", "green"]),
        ({"pond": 20, "lake": 25, "sea": 30}, ["pond", "lake", "sea"]),
    ],
)
def test_the_keys_of_fish_name_the_levels(fish, levels):
    layout = AquariumLayout(fish=fish)
    assert layout.level_names() == levels


def test_a_creature_named_for_a_colour_has_that_colour():
    fills = AquariumLayout(colours=["crab", "brown", "cyan", "turquoise"], letters="ABCD").rules().fills
    assert (fills["B"], fills["C"]) == ("#7a4a21", "#19c3d6")
    assert len({fills[letter] for letter in "ABCD"}) == 4


def test_peeking_follows_the_stated_tables():
    boards = [("green", grid) for grid in (*GRIDS[:3], GRIDS[0], *GRIDS[4:])]
    assert loaded(box(*boards, tables=[3])).design.table_sizes() == [3, 4, 1]
    assert any(f.indices == (0, 3) for f in findings_of(box(*boards), "no_peeking"))
    assert not any(0 in f.indices for f in findings_of(box(*boards, tables=[3]), "no_peeking"))


def test_a_sketch_of_a_fair_box_shows_no_fault():
    boards = [
        board | {"grid": [*board["grid"][:n], *["?" * 9] * (7 - n)]} for n, board in enumerate(FAIR["boards"])
    ]
    report = loaded(FAIR | {"boards": boards}).check()
    assert (list(report.findings), report.open_cells, report.playable) == ([], 9 * 28, False)


@pytest.mark.parametrize(
    ("top", "rule"),
    [
        (["R.Y.R.Y??", ".G...G.??", ".....R.??", "??.......", "??....G..", "??....RG."], "one_answer"),
        (["........."], "spread"),
        (["RRRRRRRRR"] * 2, "equal_colours"),
        (["RYGBPRYGB"] * 6, "playable"),
    ],
)
def test_a_sketch_is_blamed_for_what_no_filling_can_mend(top, rule):
    assert findings_of({"boards": [{"grid": [*top, *["?" * 9] * (7 - len(top))]}]}, rule)


def test_rocks_are_listed_by_cell_or_by_corners():
    assert AquariumLayout(columns=4, rows=3, rocks=["a1", "D3:C2"]).rock_cells() == {0, 6, 7, 10, 11}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"colours": ["red", "crab"], "letters": "R"}, "letters: expected one letter for each of the 2"),
        ({"colours": ["red", "crab"], "letters": "RX"}, "X is a rock"),
        ({"colours": ["red", "crab"], "letters": "CR"}, "red always has the letter R"),
        ({"colours": ["eel", "crab"], "letters": "CC"}, "C stands twice"),
        ({"colours": ["red", "water"]}, r"colours\[2\]: a colour is not called water"),
        ({"dice": [["red", "crab"]]}, r"dice\[1\]\[2\]: 'crab' is not one of the colours"),
        ({"dice": [["red", "water"]] * 4}, "at most 3"),
        ({"cameras": [{"name": "a", "shape": ["#.", "#"]}]}, r"shape\[2\]: this row has 1 cell"),
        ({"cameras": [{"name": "a", "shape": ["#o"]}]}, "expected # for the window"),
        ({"cameras": [{"name": "a", "shape": [".."]}]}, "at least one #"),
        ({"cameras": [{"name": "a", "shape": ["#"], "rows": 1}]}, "not both"),
        ({"cameras": [{"name": "a", "rows": 1}]}, "columns: this key is required"),
        ({"cameras": [{"name": "a", "rows": 5, "columns": 4}]}, "at most 16 cells"),
        ({"boards": [{"grid": ["RK"]}]}, "cell 2 is 'K'; expected R, Y"),
        ({"boards": [{"grid": ["R"], "side": "gren"}]}, "did you mean 'green'"),
        ({"boards": [{"grid": ["R"], "side": "sea"}], "levels": ["pond"]}, "not one of the levels"),
        (
            {"boards": [{"grid": ["R"], "side": side} for side in "abcde"]},
            r"boards\[5\].side: 'e' is a side beyond",
        ),
    ],
)
def test_a_bad_design_names_the_place_and_the_cause(keys, message):
    with pytest.raises(fotogen.InputError, match=message):
        loaded({"boards": [{"grid": ["R."]}]} | keys)
