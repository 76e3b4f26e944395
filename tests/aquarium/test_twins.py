"""One board in other colours at each seat: checked, made, and offered."""

import pytest
from measuring import texts
from support import CASES, case_data, findings_of, generated

import fotogen
from fotogen.games.aquarium.measure import pattern

PROOF = "the same search times for any way of searching that treats colours alike"
SMALL = {"name": "small", "columns": 2, "rows": 2}


def twins(seed="a", count=None, **layout):
    return fotogen.generate("aquarium", seed, count=count, layout=layout or None, twins=True)


def said(design):
    report = fotogen.validate(design)
    assert report.fair
    return " ".join(report.remarks)


def shapes(design, level="green"):
    return [pattern(board.cells) for board in design.boards if board.side == level]


def test_the_checker_finds_a_board_that_is_no_twin():
    data = case_data("aquarium-twins.json")
    assert PROOF in said(data)
    data["boards"][2]["grid"] = case_data("aquarium-fair.json")["boards"][0]["grid"]
    (finding,) = findings_of(data, "twins")
    assert "green 3" in f"{finding.where} {finding.message}"
    assert PROOF not in " ".join(fotogen.validate(data).remarks)


def test_twins_that_are_not_declared_break_the_rule_that_boards_differ():
    assert findings_of(case_data("aquarium-twins.json") | {"twins": False}, "different")


@pytest.mark.parametrize("seed", "abc")
def test_the_default_box_is_one_shape_a_level_with_a_narrow_gap(seed):
    design = twins(seed)
    assert PROOF in said(design) and len({*shapes(design), *shapes(design, "blue")}) == 2
    assert fotogen.validate(design).measurements["gap"]["kept"] <= 5


@pytest.mark.parametrize(
    ("flags", "are_twins"),
    [
        ("", False),
        ("--kit easy", True),
        ("--class-list Mia,Ben,Ada", True),
        ("--kit easy --no-twins", False),
    ],
)
def test_twins_are_the_default_where_boards_are_kept(cli, flags, are_twins):
    out = cli("generate", "aquarium", "--layout", "toddler", "--seed", "a", "--no-pdf", *flags.split()).out
    assert ("twins" in out.replace("generate twins", "")) == are_twins
    assert fotogen.load("output/aquarium-a.json").twins == are_twins


def test_a_sixth_seat_is_mirrored_and_the_proof_is_not_claimed_for_it():
    five, six = (twins(count=seats, tables=[seats], levels=["green"]) for seats in (5, 6))
    assert "not claimed" not in said(five) and len(set(shapes(five))) == 1
    assert "That is not claimed for green 6" in said(six)


@pytest.mark.parametrize(
    "layout",
    [
        {"colours": ["red", "yellow", "green", "blue"]},
        {"dice": [["red", "red", "yellow", "green", "blue", "water"]] * 2, "cameras": [SMALL]},
        {"columns": 10, "rows": 8, "rocks": ["A1:C2", "H7"]},
        {"cameras": [SMALL, {"name": "large", "columns": 3, "rows": 3}]},
    ],
    ids=["four colours", "unlike dice", "rocks", "3x3 camera"],
)
def test_other_layouts_get_fair_twins(layout):
    assert "twins" in said(twins(**layout))


def test_what_cannot_be_had_is_said_with_advice_that_works():
    layout = {"columns": 10, "rows": 8, "rocks": ["A1:C2", "H7"], "tables": [6], "levels": ["green"]}
    with pytest.raises(fotogen.ImpossibleError, match=r"5 .*--no-twins makes different boards"):
        twins(count=6, **layout)
    assert fotogen.validate(fotogen.generate("aquarium", "a", count=6, layout=layout, twins=False)).fair


def test_a_sketch_is_finished_and_its_twins_follow():
    design = twins(drawn=[{"grid": ["RY" + "?" * 7, *["?" * 9] * 6]}])
    assert design.boards[0].cells[:2] == "RY" and PROOF in said(design)


def test_a_failure_offers_twins_that_are_then_found():
    layout = {"levels": ["green"], "fairness": {"different": 0.7}}
    with pytest.raises(fotogen.NoDesignError, match="With --twins, this seed gives a fair box"):
        fotogen.generate("aquarium", "a", layout=layout, budget=0.1)
    assert PROOF in said(fotogen.generate("aquarium", "a", layout=layout, budget=0.1, twins=True))


def test_the_leaflet_passes_the_boards_and_names_twins():
    plain, twinned = (
        " ".join(texts(fotogen.render(each, only=["leaflet"]))[0].split())
        for each in (generated("aquarium"), CASES / "aquarium-twins.json")
    )
    assert "pass" in plain.split("Variants")[0] and "twins" not in plain and "twins" in twinned
