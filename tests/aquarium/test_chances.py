"""Each seat's exact share of the games, against values that were worked out independently."""

import numpy as np
import pytest
from support import CASES, generated

import fotogen
from fotogen.games.aquarium import race
from fotogen.games.aquarium.check import measure_boards

BOX = fotogen.load(CASES / "aquarium-fair.json")
# The green boards with the small camera: green 1's steps for red+green and for water, and the shares.
KNOWN = {
    "random": ([2, 1], [0.2900, 0.2903, 0.1574, 0.2623], [0.2552, 0.2574, 0.2439, 0.2435]),
    "top": ([2.7143, 1.4286], [0.2216, 0.1605, 0.3274, 0.2905], [0.2511, 0.2390, 0.2496, 0.2603]),
    "bottom": ([2.2857, 1.4286], [0.2730, 0.3533, 0.1458, 0.2279], [0.2514, 0.2619, 0.2472, 0.2395]),
    "left": ([5.6667, 1.3333], [0.3217, 0.1293, 0.1811, 0.3679], [0.2670, 0.2436, 0.2334, 0.2560]),
    "right": ([1.3333, 1.6667], [0.4038, 0.2022, 0.2550, 0.1390], [0.2543, 0.2577, 0.2481, 0.2399]),
    "middle": ([4.8095, 1.4524], [0.3054, 0.2395, 0.2561, 0.1990], [0.2509, 0.2534, 0.2500, 0.2457]),
}


def green_shares(design, camera, habit):
    entries = fotogen.validate(design).measurements["shares"]
    return next(each for each in entries if (each["camera"], each["habit"]) == (camera, habit))


@pytest.mark.parametrize("habit", KNOWN)
def test_steps_and_shares_are_the_known_ones(habit):
    steps, kept, passed = KNOWN[habit]
    first, rolls = measure_boards(BOX)[0], [set(roll) for roll in BOX.rules().throws]
    found = race.steps(first.board.cells, 9, first.views)[0, race.HABITS.index(habit)]
    assert found[[rolls.index({"R", "G"}), rolls.index(set())]] == pytest.approx(steps, abs=1e-4)
    shares = green_shares(BOX, "small", habit)
    assert shares["kept"] + shares["passed"] == pytest.approx(kept + passed, abs=1e-4)


def test_rocks_take_no_time_to_look_over():
    shares = green_shares(CASES / "aquarium-bowl.json", "large", "middle")
    assert shares["kept"] == pytest.approx([0.2678, 0.3628, 0.1858, 0.1836], abs=1e-4)


def test_a_random_search_takes_as_many_steps_as_the_effort_says():
    first = measure_boards(BOX)[0]
    means = race.steps(first.board.cells, 9, first.views)[:, 0] @ race.roll_chances(BOX.rules())
    assert means == pytest.approx([float(view.effort) for view in first.views])


@pytest.mark.parametrize("seats", range(2, 9))
def test_equal_chances_give_equal_shares(seats):
    assert race.shares([np.full(seats, 1 / seats)], 16) == pytest.approx([1 / seats] * seats)


def test_a_wide_gap_is_a_note_and_changes_no_verdict(cli):
    wide, narrow = (
        cli("validate", CASES / f"aquarium-{name}.json", "--strict") for name in ("fair", "twins")
    )
    assert (wide.status, narrow.status) == (0, 0)
    assert "Pass the boards to the left after each round, or generate twins" in " ".join(wide.out.split())
    assert "at most 3.4 points" in " ".join(narrow.out.split()) and "Pass the boards" not in narrow.out


def test_one_board_has_no_gap_to_report():
    report = fotogen.validate(BOX.model_copy(update={"boards": BOX.boards[:1]}))
    assert (report.measurements["gap"], report.measurements["shares"], report.remarks) == (None, [], [])


def test_different_boards_are_chosen_for_a_narrow_gap():
    gap = fotogen.validate(generated("aquarium")).measurements["gap"]
    assert gap["kept"] <= 15 and gap["passed"] <= 3
