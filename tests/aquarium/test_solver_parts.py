"""Each stage of the solver against the checker, and each rule on a pinned pair of cases."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import case_data, examples, loaded

from fotogen.core.errors import ImpossibleError
from fotogen.core.job import Job
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.measure import view
from fotogen.games.aquarium.repair.canvas import Canvas
from fotogen.games.aquarium.rules import Camera, Rules, count_fish
from fotogen.games.aquarium.schema import AquariumLayout, Fairness, grid_of
from fotogen.games.aquarium.solve import fairness, kernels
from fotogen.games.aquarium.solve.boards import BoardSearch
from fotogen.games.aquarium.solve.box import Box
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.density import guesses
from fotogen.games.aquarium.solve.fairness import Context
from fotogen.games.aquarium.solve.problem import Level, Problem
from fotogen.games.aquarium.solve.proofs import BoardModel
from fotogen.games.aquarium.solve.search import _fill_leniently
from fotogen.games.aquarium.solve.targets import Targets
from fotogen.solving.compiled import compiled
from fotogen.solving.cpsat import solve
from fotogen.solving.logic import total

SEED = Seed(("test",))
USUAL = Problem.of(AquariumLayout(), 4)
BOARDS = ["".join(board["grid"]) for board in case_data("aquarium-fair.json")["boards"]]
FIRST, SECOND, BLUE = BOARDS[0], BOARDS[1], BOARDS[4]
# Playable, but with rolls that have two answers, no fish in its last column, and too few purple fish.
UNEVEN = "".join(row + "." for row in grid_of(FIRST, 9)) + "RY..RY...." + "GG..GG...."


def problem_of(seats=4, **layout):
    return Problem.of(AquariumLayout(**layout), seats)


@pytest.mark.parametrize(
    ("layout", "ways"),
    [
        ({}, 4),
        ({"columns": 7}, 8),
        ({"rocks": ["A1", "I7"]}, 2),
        ({"cameras": [{"name": "ell", "shape": ["#.", "#.", "##"]}]}, 2),
        ({"columns": 7, "cameras": [{"name": "wide", "columns": 3, "rows": 2, "turns": False}]}, 4),
    ],
)
def test_mirrorings_are_those_that_rocks_and_cameras_allow(layout, ways):
    assert len(problem_of(**layout).mirrorings) == ways


def test_colours_are_interchangeable_unless_dice_or_bands_tell_them_apart():
    unlike = problem_of(dice=[["red", "red", "yellow", "green", "blue"]] * 2)
    assert Targets.free(unlike).interchangeable(unlike) == ("R", "YGB")
    free = Targets.free(USUAL)
    assert replace(free, answers={**free.answers, (0, "P"): (2, 3)}).interchangeable(USUAL) == ("RYGB", "P")


@pytest.mark.parametrize("method", ["_by_split", "_by_swapping"])
def test_each_method_meets_the_targets_and_keeps_the_sketch(method, monkeypatch):
    other = {"_by_split": "_by_swapping", "_by_swapping": "_by_split"}[method]
    monkeypatch.setattr(BoardSearch, other, lambda *_: False)
    model, sketch = Candidate(USUAL, BLUE), BLUE[:5] + "?" * 58
    targets = Targets.free(USUAL).around(USUAL, [model], 2, 0).aimed([model], model.efforts, 0.04)
    boards = list(islice(BoardSearch(USUAL, sketch, 30, targets, SEED).boards(30), 3))
    assert len(set(boards)) == 3
    for board in (Candidate(USUAL, cells) for cells in boards):
        assert (board.cells[:5], count_fish(board.cells), board.breach) == (BLUE[:5], 30, 0)
        assert targets.distance(board) == 0
        assert all(
            low <= pairs <= high for pairs, (low, high) in zip(board.pairs, targets.pairs, strict=True)
        )


@pytest.mark.parametrize(("pattern", "colourable"), [(FIRST, True), (FIRST[1:] + FIRST[0], False)])
def test_backtracking_colours_a_pattern_or_runs_out_of_ways(pattern, colourable):
    search = BoardSearch(USUAL, USUAL.blank, 25, Targets.free(USUAL), SEED)
    given = search._numbered(pattern), np.arange(63, dtype=np.int32), search._geometry
    steps, coloured = kernels.colour_fish(*given, search._answers, search._shares, search._opened_by, 10**7)
    assert (coloured, steps < 10**7) == (colourable, True)


def test_a_loop_compiles_where_it_cannot_be_cached():
    nowhere = {}
    exec("def double(number): return 2 * number", nowhere)
    assert compiled(nowhere["double"])(21) == 42


def test_bands_move_just_far_enough_to_hold_a_board():
    board = Candidate(USUAL, FIRST)
    narrow = Targets.free(USUAL).around(USUAL, [Candidate(USUAL, BLUE)], 1, 0)
    assert narrow.distance(board) > 0 == narrow.holding(board).distance(board)
    assert {high - low for low, high in narrow.holding(board).answers.values()} == {0, 1}


@pytest.mark.parametrize("rule", [fairness.OneAnswer, fairness.EqualColours, fairness.Spread])
def test_each_rule_within_a_board_passes_one_and_fails_another(rule):
    for problem, cells, is_broken in ((USUAL, FIRST, False), (problem_of(columns=10, rows=9), UNEVEN, True)):
        assert bool(rule(problem).breach(Candidate(problem, cells), Context())) == is_broken
        assert (rule(problem).cells_to_change(Canvas(problem, cells)) is not None) == is_broken


@pytest.mark.parametrize(
    ("rule", "role", "passing", "failing"),
    [
        (fairness.EqualChances, "peers", SECOND, BLUE),
        (fairness.EqualEffort, "peers", SECOND, BLUE),
        (fairness.Different, "peers", SECOND, FIRST[::-1]),
        (fairness.Ladder, "harder", BLUE, SECOND),
        (fairness.NoPeeking, "neighbours", SECOND, FIRST),
    ],
)
def test_each_rule_between_boards_passes_one_pair_and_fails_another(rule, role, passing, failing):
    board, contexts = (
        Candidate(USUAL, FIRST),
        (Context(**{role: [Candidate(USUAL, c)]}) for c in (passing, failing)),
    )
    assert [bool(rule(USUAL).breach(board, context)) for context in contexts] == [False, True]


def offers(problem, *levels):
    return [[Candidate(problem, cells, ("RYGBP",)) for cells in level] for level in levels]


def table_of(problem, offered):
    return Box(problem).best_table(offered, 4, SEED)


def report_on(groups):
    sides = zip(("green", "blue"), groups, strict=False)
    boards = [{"side": side, "grid": grid_of(each.cells, 9)} for side, group in sides for each in group]
    return loaded({"boards": boards}).check()


def broken_rules(groups):
    return {finding.rule for finding in report_on(groups).findings}


def test_a_table_is_seated_so_that_nobody_can_peek_and_the_gap_narrows():
    offered = offers(USUAL, BOARDS[:4], BOARDS[4:])
    table = table_of(USUAL, offered)
    assert (broken_rules(offered), broken_rules(table.groups)) == ({"no_peeking"}, set())
    before, after = (report_on(each).measurements["gap"]["kept"] for each in (offered, table.groups))
    assert table.gap == pytest.approx(after) and after < before


def test_boards_with_no_variants_that_share_a_place_cannot_be_seated():
    problem = problem_of(2, fairness=Fairness(different=0), levels=["green"])
    drawn = "?" + FIRST[1:]
    problem = replace(problem, levels=(Level("green", 25, {0: drawn, 1: drawn}),))
    for other, is_seated in ((SECOND, True), (FIRST, False)):
        boards = [Candidate(problem, cells, seat=seat) for seat, cells in enumerate((FIRST, other))]
        assert bool(table_of(problem, [boards])) is is_seated


def test_the_ladder_passes_one_order_of_levels_and_fails_the_other():
    assert table_of(USUAL, offers(USUAL, BOARDS[:4], BOARDS[4:]))
    assert not table_of(USUAL, offers(USUAL, BOARDS[4:], BOARDS[:4]))


def test_boards_that_do_not_go_together_fill_no_table():
    assert not table_of(USUAL, offers(USUAL, [*BOARDS[:3], FIRST[::-1]], BOARDS[4:]))


@pytest.mark.parametrize(("green", "is_fair"), [([*BOARDS[:3], BLUE], False), ([BLUE, *BOARDS[:4]], True)])
def test_a_lenient_box_breaks_a_rule_only_if_it_must(green, is_fair):
    box = Box(USUAL)
    assert _fill_leniently(box, offers(USUAL, green, BOARDS[4:]), Job(SEED))
    assert (not box.breach, len(broken_rules(box.seated))) == (is_fair, 0 if is_fair else 1)


def test_guesses_start_with_the_usual_numbers_and_then_suit_the_board():
    assert [level.fish for level in guesses(USUAL)[0].levels] == [25, 30]
    assert guesses(problem_of(columns=20, rows=20))[1].levels[0].fish > 0.64 * 400
    assert guesses(problem_of(fish={"blue": 33}))[0].levels[1].fish == 33


@examples(20)
@given(st.text("RY..X", min_size=20, max_size=20), st.booleans(), st.integers(1, 3))
def test_the_model_sees_the_answers_that_the_checker_sees(cells, exact, dice):
    rules = Rules("RY", ("RY.",) * dice, (Camera.of("corner", ["#.", "##"]),), exact)
    problem = Problem(rules, 5, 4, frozenset(cell for cell in range(20) if cells[cell] == "X"))
    board = BoardModel(problem, problem.blank)
    board.logic.model.add_bool_and([cell[letter] for cell, letter in zip(board.holds, cells, strict=True)])
    solver, seen = solve(board.logic.model, SEED, 10).solver, view(cells, 5, rules.cameras[0], rules)
    assert {roll: solver.value(total(board.answers[0, roll])) for roll in rules.throws} == seen.most_answers


@pytest.mark.parametrize(
    ("demand", "breach", "blamed"),
    [
        (BoardModel.playable, FIRST.replace("P", "R"), "an answer for .*purple"),
        (lambda board: board.fish_count(Level("green", 25)), FIRST.replace("R", ".", 1), "25 fish"),
        (fairness.EqualColours(USUAL).constrain, FIRST.replace("R", "G", 1), "equal_colours"),
        (fairness.Spread(USUAL).constrain, "." * 9 + FIRST[9:], "spread"),
        (fairness.OneAnswer(USUAL).constrain, FIRST.replace("P", "R"), "one_answer"),
    ],
)
def test_each_demand_passes_one_board_and_is_blamed_for_another(demand, breach, blamed):
    demand(board := BoardModel(USUAL, FIRST))
    assert board.solve("it", SEED, 10) == FIRST
    demand(board := BoardModel(USUAL, breach))
    with pytest.raises(ImpossibleError, match=blamed):
        board.solve("it", SEED, 10)
