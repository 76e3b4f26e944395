"""Finishing a sketch, and the nearest fair box."""

import math
import random
from itertools import count, product
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import CASES, case_data, generated, loaded

import fotogen
from fotogen.games.aquarium.repair.judge import Judge
from fotogen.games.aquarium.repair.mend import changes_to
from fotogen.games.aquarium.repair.prover import OutOfTimeError
from fotogen.games.aquarium.repair.refit import Refitter
from fotogen.games.aquarium.schema import grid_of

FAIR = case_data("aquarium-fair.json")
HEART = ["?????????", "??RY?GB??", "?P??R??Y?", "?G?????B?", "??P???R??", "???Y?G???", "????B????"]


def finished(grid, **options):
    Path("sketch.txt").write_text("\n".join(grid))
    return fotogen.generate("aquarium", "test", sketch="sketch.txt", **options)


def keeps(grid, board):
    return all(drawn in ("?", cell) for drawn, cell in zip("".join(grid), board.cells, strict=True))


def test_a_drawing_becomes_a_board_of_a_whole_fair_box():
    design = finished(HEART)
    assert len(design.boards) == 8 and fotogen.validate(design).fair
    assert any(keeps(HEART, board) for board in design.boards)


def test_a_finished_board_gets_the_level_that_suits_it_and_companions():
    grid = FAIR["boards"][4]["grid"]
    design = finished(grid, count=2)
    assert [board.side for board in design.boards if board.grid == grid] == ["blue"]
    assert fotogen.validate(design).fair


def test_a_sketch_brings_its_own_size_and_rocks():
    grid = ["XX????????", *["?" * 10] * 6, "????RY???X"]
    design = finished(grid, count=2)
    assert keeps(grid, design.boards[0]) and fotogen.validate(design).fair
    assert {board.grid[0][:2] + board.grid[-1][-1] for board in design.boards} == {"XXX"}


def test_the_drawn_cells_that_rule_a_box_out_are_named():
    grid = FAIR["boards"][0]["grid"]
    cells = "".join(grid).replace("P", "R", 1)
    row, column = divmod("".join(grid).index("P"), 9)
    with pytest.raises(fotogen.ImpossibleError, match=f"with {'ABCDEFGHI'[column]}{row + 1} left open"):
        finished(grid_of(cells, 9), budget=0.1)


def test_sketches_of_two_sizes_are_refused():
    sketch = loaded({"boards": [{"grid": HEART}, {"grid": HEART[1:]}]}).design
    with pytest.raises(fotogen.InputError, match="board 2 differs from board 1 in its size"):
        fotogen.generate("aquarium", "test", sketch=sketch)


def spoiled(design, seed, cells):
    chance, data = random.Random(seed), design.as_dict()
    for _ in range(cells):
        board = chance.choice(data["boards"])
        letters = list("".join(board["grid"]))
        cell = chance.choice([n for n, letter in enumerate(letters) if letter != "X"])
        letters[cell] = chance.choice([c for c in design.rules().colours + "." if c != letters[cell]])
        board["grid"] = grid_of("".join(letters), len(board["grid"][0]))
    return loaded(data).design


@pytest.mark.parametrize(("layout", "seed"), list(product([None, "bowl", "three-dice"], range(3))))
def test_two_spoiled_cells_take_at_most_two_changes(layout, seed):
    repaired = fotogen.repair(spoiled(generated("aquarium", layout), seed, 2), fair=True, seconds=3000)
    assert repaired.report.fair and repaired.proven and len(repaired.changes) <= 2


def test_a_single_board_gets_the_rules_within_a_board():
    repaired = fotogen.repair(CASES / "aquarium-near-miss.txt", fair=True, seconds=3000)
    assert (len(repaired.changes), repaired.proven, repaired.report.fair) == (3, True, True)


def tiny_box():
    rules = {"dice": [["red", "yellow"]], "cameras": [{"name": "square", "columns": 2, "rows": 2}]}
    layout = rules | {"columns": 4, "rows": 3, "fish": {"only": 6}}
    return fotogen.generate("aquarium", "test", layout=layout, count=2)


def test_a_fair_repair_honours_locks():
    design = spoiled(tiny_box(), 0, 1)
    (change,) = fotogen.repair(design, fair=True, seconds=3000).changes
    locked = fotogen.repair(design, fair=True, lock=[change.cell], seconds=3000)
    assert locked.report.fair and change.cell not in {each.cell for each in locked.changes}
    with pytest.raises(fotogen.ImpossibleError, match="locked"):
        fotogen.repair(design, fair=True, lock=["A1:D3"])


@pytest.mark.parametrize("seed", range(6))
def test_the_prover_agrees_with_trying_every_change(seed):
    design = spoiled(tiny_box(), seed, 2)
    judge, given = Judge(design), "".join(board.cells for board in design.boards)
    changed = (given[:n] + letter + given[n + 1 :] for n in range(24) for letter in "RY.")
    one_change = any(not judge.breaches({0: cells[:12], 1: cells[12:]}) for cells in changed)
    repaired = fotogen.repair(design, fair=True, seconds=3000)
    assert repaired.proven and len(repaired.changes) == (
        0 if fotogen.validate(design).fair else 2 - one_change
    )


def test_refitting_mends_what_lies_between_boards_and_then_saves_changes():
    design = loaded(FAIR | {"format_version": 2, "boards": FAIR["boards"][:2] + FAIR["boards"][4:6]}).design
    judge, sizes = Judge(spoiled(design, 1, 6)), []
    refitter = Refitter(judge, [()] * 4, {})
    while len(sizes) < 4:
        refitter.improve(0, math.inf)
        if refitter.best:
            assert not judge.breaches(refitter.best)
            sizes.append(len(changes_to(judge.design, refitter.best)))
    assert sizes == sorted(sizes, reverse=True) and sizes[-1] < sizes[0]


def test_a_box_that_is_too_hard_to_prove_is_refitted_around_its_locks(monkeypatch):
    """The clock moves by a tick whenever it is read, and the prover never finishes."""

    def never(*_):
        raise OutOfTimeError

    monkeypatch.setattr("fotogen.games.aquarium.repair.prover.Prover.advance", never)
    clock = SimpleNamespace(monotonic=count().__next__)
    for module in ("mend", "prover"):
        monkeypatch.setattr(f"fotogen.games.aquarium.repair.{module}.time", clock)
    box = FAIR | {"format_version": 2, "boards": FAIR["boards"][:3] + FAIR["boards"][4:7]}
    repaired = fotogen.repair(box, fair=True, lock=["1"], seconds=80)
    assert repaired.report.fair and not repaired.proven and "at least 1 are needed" in repaired.lines[-2]
    assert repaired.changes and 0 not in {change.index for change in repaired.changes}
    with pytest.raises(fotogen.NotFoundError, match="no repair made this box fair in 3 s"):
        fotogen.repair(box, fair=True, seconds=3)
