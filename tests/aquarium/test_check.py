from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CASES, NEAR_MISS, case_data, examples, findings_of, loaded

import fotogen
from fotogen.games.aquarium.measure import near_misses

NEAR_MISS_GAPS = {"small": ["purple+purple"], "large": ["purple", "green+purple", "purple+purple"]}
SCATTERED_GAPS = {
    "small": ["blue+green", "blue+yellow", "green+green", "purple+purple", "red+red"],
    "large": ["yellow", "purple+purple", "red+red"],
}


def fair_box(**fairness):
    return case_data("aquarium-fair.json") | {"fairness": fairness}


def test_the_fair_case_is_fair_and_has_its_known_efforts():
    report = fotogen.validate(CASES / "aquarium-fair.json")
    assert (report.playable, report.fair, list(report.findings)) == (True, True, [])
    efforts = {board["name"]: board["effort"] for board in report.measurements["boards"]}
    assert efforts["green 1"] == pytest.approx({"small": 1.6806, "large": 3.0139}, abs=5e-5)
    assert efforts["blue 1"] == pytest.approx({"small": 1.9769, "large": 3.7130}, abs=5e-5)


@pytest.mark.parametrize(
    ("name", "gaps"),
    [
        ("aquarium-near-miss.txt", NEAR_MISS_GAPS),
        ("aquarium-near-miss-excel.csv", NEAR_MISS_GAPS),
        ("aquarium-scattered.txt", SCATTERED_GAPS),
    ],
)
def test_every_missing_roll_is_named(name, gaps):
    report = fotogen.validate(CASES / name)
    assert report.measurements["boards"][0]["missing"] == gaps
    assert report.measurements["boards"][0]["effort"] == {"small": None, "large": None}
    places = [finding.where for finding in report.findings if finding.severity == "error"]
    assert places == [f"board 1, {camera} camera, {roll}" for camera, rolls in gaps.items() for roll in rolls]


@pytest.mark.parametrize(
    ("rule", "setting"), [("equal_chances", 0), ("equal_effort", 1.001), ("ladder", 1.3), ("different", 0.6)]
)
def test_a_tighter_setting_breaks_just_its_rule(rule, setting):
    report = loaded(fair_box(**{rule: setting})).check()
    assert {finding.rule for finding in report.findings} == {rule}
    assert report.playable and not report.fair


def test_one_answer_names_the_places():
    messages = [finding.message for finding in findings_of("\n".join(NEAR_MISS), "one_answer")]
    assert len(messages) == 6
    assert "G3-H4 and H6-I7" in messages[0]


def test_equal_colours_and_spread():
    grid = ["RR.Y", "....", "RG.R"]
    assert (
        "4 red, 1 yellow and 1 green" in findings_of({"boards": [{"grid": grid}]}, "equal_colours")[0].message
    )
    assert "row 2 or column C" in findings_of({"boards": [{"grid": grid}]}, "spread")[0].message


@pytest.mark.parametrize(
    "turn",
    [
        lambda grid: grid[::-1],
        lambda grid: [row[::-1] for row in grid],
        lambda grid: list(map("".join, zip(*grid, strict=True))),
    ],
)
def test_a_mirrored_or_turned_recoloured_copy_is_not_different(turn):
    box = fair_box()
    box["boards"][1]["grid"] = [
        row.translate(str.maketrans("RYGBP", "YGBPR")) for row in turn(box["boards"][0]["grid"])
    ]
    assert [finding.where for finding in findings_of(box, "different")] == ["green 1 and green 2"]


def test_peeking_counts_only_at_one_table():
    greens = fair_box()["boards"][:4]
    copy = greens[0] | {"name": "copy"}
    assert len(findings_of({"boards": [greens[0], copy]}, "no_peeking")) == 30
    assert not findings_of({"boards": [*greens, copy]}, "no_peeking")


def test_a_comparison_with_nothing_to_compare_does_not_apply():
    assert loaded({"boards": fair_box()["boards"][:1]}).check().fair


def test_many_copies_give_findings_in_proportion():
    boards = [{"grid": fair_box()["boards"][0]["grid"]}] * 200
    assert len(findings_of({"boards": boards}, "different")) == 199


def test_a_board_in_fewer_colours_is_judged_by_its_own_dice():
    report = loaded("\n".join(NEAR_MISS).replace("P", ".")).check()
    assert "purple" in next(finding.message for finding in report.findings if finding.rule == "assumption")
    assert "red, yellow, green, blue, water, water (15 rolls)" in report.assumed[0]


def test_near_misses_name_the_fish_that_spoils():
    rules = loaded("\n".join(NEAR_MISS)).design.rules()
    cells = "".join(NEAR_MISS)
    misses = near_misses(cells, 9, rules.cameras[1], "P", rules)
    assert misses
    for miss in misses:
        rest = [cells[cell] if cell != miss.cell else miss.needs for cell in miss.position.cells]
        assert "".join(rest).replace(".", "") == "P"


def effort_by_the_book(grid, dice, shapes, exact):
    """The definition, followed word for word with sets of coordinates."""
    fish = {(y, x): letter for y, row in enumerate(grid) for x, letter in enumerate(row) if letter != "."}
    frames = [
        {spot for spot in fish if top <= spot[0] < top + height and left <= spot[1] < left + width}
        for width, height in shapes
        for top in range(len(grid) - height + 1)
        for left in range(len(grid[0]) - width + 1)
    ]
    groups = {
        frozenset(group)
        for frame in frames
        for size in range(len(frame) + 1)
        for group in combinations(frame, size)
    }
    kind = sorted if exact else set
    total = Fraction(0)
    for throw in product(*dice):
        wanted = kind(face for face in throw if face != ".")
        candidates = [group for group in groups if kind(fish[spot] for spot in group) == wanted]
        if not (clean := [group for group in candidates if group in frames]):
            return None
        total += Fraction(len(candidates) + 1, len(clean) + 1)
    return float(total / 36)


@examples(60)
@given(st.lists(st.text("RY...", min_size=6, max_size=6), min_size=6, max_size=6), st.booleans())
def test_effort_agrees_with_its_definition(grid, exact):
    dice = [["red"] * 3 + ["water"] * 3, ["red", "yellow", "yellow", "yellow", "water", "water"]]
    design = {"boards": [{"grid": grid}], "dice": dice, "match": "exact" if exact else "colours"}
    assert loaded(design).check().measurements["boards"][0]["effort"] == {
        name: effort_by_the_book(grid, ["RRR...", "RYYY.."], shapes, exact)
        for name, shapes in (("small", [(2, 2)]), ("large", [(3, 2), (2, 3)]))
    }
