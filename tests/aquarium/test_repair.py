import json
import math
import shutil
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.styles import PatternFill
from support import CASES, NEAR_MISS, case_data, examples, loaded

import fotogen
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.repair import mend
from fotogen.games.aquarium.repair.nearby import NearbySearch
from fotogen.games.aquarium.repair.prover import BoardProver
from fotogen.games.aquarium.rules import Camera, Rules
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve.problem import Problem

LONG = ("--seconds", 3000)


def copied(name):
    return Path(shutil.copy(CASES / name, name))


def changed_cells(first, second):
    before, after = (fotogen.load(path).boards[0].cells for path in (first, second))
    return [cell for cell in range(len(before)) if before[cell] != after[cell]]


@pytest.mark.parametrize(("name", "changes"), [("aquarium-near-miss.txt", 1), ("aquarium-scattered.txt", 5)])
def test_the_known_least_repairs_are_found_and_proven(cli, name, changes):
    result = cli("repair", copied(name), *LONG)
    repaired = name.replace(".txt", "-repaired.txt")
    assert result.status == 0
    assert "(proven least)" in result.out
    assert len(changed_cells(name, repaired)) == changes == result.out.count(" to ")
    assert fotogen.validate(repaired).playable
    assert Path(name).read_bytes() == (CASES / name).read_bytes()


def test_a_spreadsheet_export_changes_in_one_cell_only(cli):
    original = copied("aquarium-near-miss-excel.csv")
    assert "H7: red to purple" in cli("repair", original, *LONG).out
    expected = original.read_bytes().replace(b"7;;;Yellow;;;;;Red;", b"7;;;Yellow;;;;;Purple;")
    assert Path("aquarium-near-miss-excel-repaired.csv").read_bytes() == expected


def test_a_workbook_of_fills_is_repaired_with_a_fill(cli):
    fills = {"R": "FF0000", "Y": "FFFF00", "G": "00B050", "B": "0070C0", "P": "7030A0"}
    book = openpyxl.Workbook()
    for row, letters in enumerate(NEAR_MISS, 1):
        for column, letter in enumerate(letters, 1):
            if letter in fills:
                book.active.cell(row, column).fill = PatternFill("solid", fgColor=fills[letter])
    book.create_sheet("Notes")["A1"] = "keep me"
    book.save("board.xlsx")
    assert cli("repair", "board.xlsx", *LONG).status == 0
    repaired = openpyxl.load_workbook("board-repaired.xlsx")
    assert (repaired.active["H7"].value, repaired.active["H7"].fill.fgColor.rgb[-6:]) == (None, fills["P"])
    assert repaired["Notes"]["A1"].value == "keep me"


def test_json_keeps_its_other_boards_and_keys(cli):
    data = case_data("aquarium-fair.json") | {"seed": "mine"}
    data["boards"][2]["grid"] = NEAR_MISS
    Path("box.json").write_text(json.dumps(data))
    assert cli("repair", "box.json", *LONG).status == 0
    data["boards"][2]["grid"] = [*NEAR_MISS[:6], "..Y....P."]
    assert json.loads(Path("box-repaired.json").read_text()) == data


def test_locked_cells_stay(cli):
    name = copied("aquarium-near-miss.txt")
    assert cli("repair", name, "--lock", "G6:I7", "--out", "new.txt", *LONG).status == 0
    assert not set(changed_cells(name, "new.txt")) & {51, 52, 53, 60, 61, 62}
    assert fotogen.validate("new.txt").playable


def test_cells_are_named_by_the_files_own_labels(cli):
    Path("chess.txt").write_text(
        "\n".join(["  ABCDEFGHI", *(f"{7 - n} {row}" for n, row in enumerate(NEAR_MISS))])
    )
    assert "H1: red to purple" in cli("repair", "chess.txt", *LONG).out
    assert "H1:" not in cli("repair", "chess.txt", "--lock", "H1", "--force", *LONG).out


def test_locks_that_leave_no_repair_are_explained(cli):
    result = cli("repair", copied("aquarium-near-miss.txt"), "--lock", "A1:I7", *LONG)
    assert result.status == 1
    assert "Proved impossible" in result.err and "purple" in result.err
    assert not Path("aquarium-near-miss-repaired.txt").exists()


def test_no_time_means_no_claim(cli, monkeypatch):
    clock = SimpleNamespace(monotonic=count().__next__)
    monkeypatch.setattr("fotogen.games.aquarium.repair.mend.time", clock)
    result = cli("repair", copied("aquarium-scattered.txt"), "--seconds", "0.5")
    assert result.status == 1
    assert "None found" in result.err


def test_a_playable_board_needs_no_repair(cli):
    assert "nothing to change" in cli("repair", copied("aquarium-fair.json")).out


def test_the_original_is_never_the_output(cli):
    name = copied("aquarium-near-miss.txt")
    assert cli("repair", name, "--out", name, "--force").status == 2
    assert loaded(name.read_bytes()).design.boards[0].grid == NEAR_MISS


@examples(25)
@given(st.text("RY...", min_size=16, max_size=16), st.booleans())
def test_the_prover_agrees_with_trying_every_two_changes(cells, exact):
    rules = Rules("RY", ("RRR...", "YYY..."), (Camera.of("small", ["##", "##"]),), exact)
    problem, reachable = Problem(rules, 4, 4), {cells}
    prover = BoardProver(problem.loosened(problem.fairness_rules), cells, ())
    for changes in range(3):
        exists = any(not views(board, 4, rules)[0].missing for board in reachable)
        assert (prover.repair_within(changes, math.inf) is not None) == exists
        reachable = {
            board[:n] + letter + board[n + 1 :] for board in reachable for n in range(16) for letter in "RY."
        }


@pytest.mark.parametrize("name", ["bowl", "plus-camera", "three-dice"])
def test_any_aquarium_is_mended_and_keeps_its_rocks(name, monkeypatch):
    # The clock moves by a tick whenever it is read, so a busy machine gets as far as an idle one.
    clock = SimpleNamespace(monotonic=count(step=0.01).__next__)
    for module in ("mend", "prover", "improver"):
        monkeypatch.setattr(f"fotogen.games.aquarium.repair.{module}.time", clock)
    data = case_data(f"aquarium-{name}.json")
    grid = data["boards"][0]["grid"]
    grid[3] = grid[3].translate(str.maketrans("RYGBP", "....."))
    repaired = fotogen.repair(loaded(data).design, seconds=5)
    assert repaired.changes and repaired.report.playable
    assert "X" not in {letter for change in repaired.changes for letter in (change.before, change.after)}


def test_a_board_that_cannot_be_mended_does_not_hold_up_the_others():
    design = loaded({"boards": [{"grid": ["RYG", "BP."]}, {"grid": NEAR_MISS}]}).design
    repaired = fotogen.repair(design, seconds=3000)
    assert [change.index for change in repaired.changes] == [1]
    assert "board 1 cannot be mended" in repaired.unmended[0] and not repaired.proven


def test_a_fish_of_a_colour_that_is_not_in_play_counts_as_a_change():
    problem, fair = (
        Problem.of(AquariumLayout(), 1),
        "".join(case_data("aquarium-fair.json")["boards"][0]["grid"]),
    )
    search = NearbySearch(problem, fair.replace(".", "O", 1), (), problem.limits(), Seed(("test",)))
    assert (search.next_board(0), search.next_board(1)) == (None, fair)


def test_the_last_proof_is_not_given_up_when_it_is_slower_than_expected(monkeypatch):
    design, clock = loaded({"boards": [{"grid": NEAR_MISS}]}).design, SimpleNamespace(now=0)
    monkeypatch.setattr(mend, "time", SimpleNamespace(monotonic=lambda: clock.now))
    two_changes = {0: "OO" + design.boards[0].cells[2:]}

    def improve(least, deadline):
        clock.now += 0.1

    def advance(deadline):
        clock.now = min(deadline, clock.now + 10)
        if clock.now == deadline:
            raise mend.OutOfTimeError
        prover.bound += 1

    prover, local = (
        SimpleNamespace(bound=1, advance=advance),
        SimpleNamespace(best=two_changes, improve=improve),
    )
    search = mend.RepairSearch(design, "board", prover, lambda: local, wait=0)
    search.take_turn(20)
    assert search.is_settled and search.nearest.bound == 2
