"""Finishing a sketch, and the nearest fair box."""

import random
from itertools import product
from pathlib import Path

import pytest
from support import CASES, case_data, generated, loaded

import fotogen
from fotogen.games.aquarium.repair.fair import FairProver
from fotogen.games.aquarium.repair.judge import Judge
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
    judge = Judge(spoiled(tiny_box(), seed, 2))

    def is_fair(cells):
        return not judge.breaches({n: judge.measure(n, cells[12 * n : 12 * n + 12]) for n in (0, 1)})

    given = "".join(board.cells for board in judge.design.boards)
    one_change = any(is_fair(given[:n] + letter + given[n + 1 :]) for n in range(24) for letter in "RY.")
    prover = FairProver(judge, [set(), set()], float("inf"))
    assert is_fair("".join(prover.least_repair().values()))
    assert prover.bound == (1 if one_change else 2)


def test_refitting_mends_what_lies_between_boards():
    judge = Judge(loaded(FAIR | {"format_version": 2}).design)
    assert judge.breaches(dict(enumerate(judge.given)))
    refitter = Refitter(judge, [range(63), *[()] * 7], {})
    refitter.fit_all(float("inf"))
    boards = [board | {"grid": grid_of(refitter.best[n], 9)} for n, board in enumerate(FAIR["boards"])]
    assert loaded({"boards": boards}).check().fair
    assert boards[0] == FAIR["boards"][0]
