from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from measuring import texts
from support import CASES, ROOT, examples, generated

import fotogen
from fotogen.games.fishing.solve.variants import LETTERS, expected_scores

CHILDS = ["F.FF.F", ".FF.F.", "FFC.F.", ".F...F"]
TINY = {
    "depths": [{"name": "top", "totals": [2, 3, 4, 5, 6, 7]}, {"name": "mud", "totals": [8, 9, 10, 11, 12]}],
    "lures": ["0", "+1", "x2"],
    "fairness": {"expected_score": 0.3, "head_to_head": 0.03, "different": 2},
}


def cells(design):
    return "".join("".join(sheet.grid) for sheet in design.sheets)


def with_cells(data, letters, zones, depths):
    rows = [letters[n : n + zones] for n in range(0, len(letters), zones)]
    return data | {"sheets": [{"grid": rows[n : n + depths]} for n in range(0, len(rows), depths)]}


@examples(12)
@given(st.lists(st.tuples(st.integers(0, 95), st.sampled_from(".FC")), min_size=2, max_size=2))
def test_two_spoiled_cells_take_at_most_two_changes(spoils):
    letters = list(cells(generated("fishing")))
    for cell, letter in spoils:
        letters[cell] = letter
    repaired = fotogen.repair(with_cells({}, "".join(letters), 6, 4), fair=True)
    assert repaired.proven and repaired.report.fair
    assert sum(map(str.__ne__, letters, cells(repaired.design))) == len(repaired.changes) <= 2


@examples(10)
@given(st.text("F.", min_size=12, max_size=12))
def test_the_least_repair_agrees_with_trying_everything(letters):
    repaired = fotogen.repair(with_cells(TINY, letters, 3, 2), fair=True, seconds=3000)
    assert repaired.proven and repaired.report.fair
    for size in range(min(3, len(repaired.changes))):
        for spots, new in product(combinations(range(12), size), product(".FC", repeat=size)):
            other = "".join(
                dict(zip(spots, new, strict=True)).get(n, letter) for n, letter in enumerate(letters)
            )
            assert not fotogen.validate(with_cells(TINY, other, 3, 2)).fair


def test_the_sifting_scores_are_the_exact_ones():
    design = fotogen.load(CASES / "fishing-uneven.json")
    lakes = np.array(
        [[LETTERS.index(cell) for cell in "".join(sheet.grid)] for sheet in design.sheets], np.int8
    )
    assert expected_scores(lakes, design) == pytest.approx([24.0981, 28.3757, 34.6533], abs=5e-5)


def test_a_spreadsheet_is_mended_in_place_with_locks_and_a_picture(cli):
    original = ROOT / "layouts" / "samples" / "my-lakes.csv"
    result = cli("repair", original, "--fair", "--lock", "1", "--out", "fair.csv", "--picture", "changes.pdf")
    assert result.status == 0 and "proven least" in result.out and "Mill pond," not in result.out
    assert Path("fair.csv").read_text().splitlines()[:9] == original.read_text().splitlines()[:9]
    assert fotogen.validate("fair.csv").fair and "Quarry" in texts(Path("changes.pdf").read_bytes())[0]


def test_without_fair_only_dead_zones_are_mended():
    repaired = fotogen.repair("F.F.F.\n...F.F\nF.FCF.\n...F.F")
    assert [(change.column, change.after) for change in repaired.changes] == [(1, "F")] and repaired.proven
    assert not fotogen.repair(CASES / "fishing-uneven.json").changes


@pytest.mark.parametrize(
    ("design", "lock", "reason"),
    [
        ({"sheets": [{"grid": CHILDS}], "lures": ["0"]}, [], "no change of cells can mend this"),
        (
            {"sheets": [{"grid": CHILDS}] * 2},
            ["1-2"],
            "no change makes these lakes fair while what is locked stays",
        ),
    ],
)
def test_what_cannot_be_mended_says_why(design, lock, reason):
    with pytest.raises(fotogen.ImpossibleError, match=reason):
        fotogen.repair(design, fair=True, lock=lock)


@pytest.mark.parametrize("count", [4, 12])
def test_a_childs_lake_becomes_the_first_of_a_fair_set(count):
    design = fotogen.generate("fishing", "a", sketch="\n".join(CHILDS), count=count)
    assert design.sheets[0].grid == CHILDS and len(design.sheets) == count and fotogen.validate(design).fair
    assert {sheet.grid[2].index("C") for sheet in design.sheets} == {2}


def test_open_cells_are_filled_and_the_size_follows_the_sketch(cli):
    Path("sketch.txt").write_text("lures: 0 +1 +2 +3 x2\nF?.??\n?????\n?????\n.???F")
    assert "a sketch with 16 open cells, which shows no fault yet" in cli("validate", "sketch.txt").out
    assert cli("generate", "fishing", "--from", "sketch.txt", "--seed", "a").status == 0
    grid = fotogen.load("output/fishing-a.json").sheets[0].grid
    assert (grid[0][0], grid[0][2], grid[3][0], grid[3][4], grid[2][3]) == ("F", ".", ".", "F", "C")


def test_the_cells_that_rule_a_set_out_are_named():
    with pytest.raises(
        fotogen.ImpossibleError, match=r"It works if lake 1's \w1, lake 1's \w\d and lake 1's \w\d may"
    ):
        fotogen.generate("fishing", "a", sketch="FFFFFF\nFFFFFF\nFFFCFF\nFFFFFF")


def test_a_sketch_is_told_what_is_already_broken(cli):
    sheets = [{"grid": [".?????"] * 4}, {"grid": ["FFFFFF"] * 3 + ["?" * 6]}]
    report = fotogen.validate({"sheets": sheets})
    assert {finding.rule for finding in report.findings} == {"dead_zone", "hit_chance"}
    assert not report.playable and report.verdict.endswith("cannot become playable")
    fotogen.save({"sheets": sheets[1:]}, "sketch.json")
    assert cli("validate", "sketch.json").status == 0
    assert all("--from" in cli(command, "sketch.json").err for command in ("print", "repair", "simulate"))


def test_twin_lakes_are_parted_by_just_the_cells_that_the_rule_asks_for():
    twins = {"sheets": [{"grid": CHILDS}] * 2}
    repaired = fotogen.repair(twins, fair=True, seconds=3000)
    assert repaired.proven and len(repaired.changes) == 10
    with pytest.raises(fotogen.ImpossibleError, match="It works if"):
        fotogen.generate("fishing", "a", sketch=twins)


def test_added_lakes_get_names_of_their_own():
    design = fotogen.generate("fishing", "a", sketch={"sheets": [{"name": "lake 2", "grid": CHILDS}]})
    assert design.names() == ["lake 2", "lake 1", "lake 3", "lake 4"]


def test_a_refused_picture_leaves_no_repair_behind(cli):
    Path("changes.png").write_text("mine")
    uneven = ("repair", CASES / "fishing-uneven.json", "--fair", "--picture", "changes.png", "--out")
    assert cli(*uneven, "fair.json").status == 2 and not Path("fair.json").exists()
    assert cli(*uneven, "changes.png", "--force").status == 2 and Path("changes.png").read_text() == "mine"


def test_a_repair_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr("fotogen.solving.allowance.Allowance.spend", lambda *_: False)
    with pytest.raises(fotogen.NotFoundError, match="Allow more --seconds"):
        fotogen.repair(CASES / "fishing-uneven.json", fair=True)
