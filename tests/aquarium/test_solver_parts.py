"""Each stage of the solver against the checker's plain enumeration."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import case_data

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.check import full_answers
from fotogen.games.aquarium.measure import pattern, view
from fotogen.games.aquarium.rules import Camera, Rules
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve import model
from fotogen.games.aquarium.solve.anneal import patterns
from fotogen.games.aquarium.solve.bitboards import PatternCounter
from fotogen.games.aquarium.solve.draft import Drafter
from fotogen.games.aquarium.solve.hunt import colour
from fotogen.games.aquarium.solve.targets import Solved, Tank, Targets
from fotogen.solving.cpsat import solve
from fotogen.solving.logic import Logic, total

SEED = Seed(("test",))
GREEN = Tank.of(AquariumLayout(), "green")
FIRST, SECOND = ("".join(board["grid"]) for board in case_data("aquarium-fair.json")["boards"][:2])
CAMERAS = (Camera("small", ((2, 2),)), Camera("large", ((3, 2), (2, 3))))


@given(st.integers(4, 20), st.integers(4, 12), st.integers(1, 4), st.integers(2, 4), st.integers())
def test_bitboards_count_what_enumeration_counts(columns, rows, width, height, number):
    chance = SEED.child(number).random()
    fish = {cell for cell in range(columns * rows) if chance.random() < 0.3}
    camera = Camera("any", tuple(dict.fromkeys([(width, height), (height, width)])))
    frames = [frozenset(fish.intersection(position.cells)) for position in camera.positions(columns, rows)]
    sizes = [len(frame) for frame in frames]
    repeated = sizes.count(2) - len({frame for frame in frames if len(frame) == 2})
    fitting = {pair for frame in frames for pair in combinations(sorted(frame), 2)}

    counter = PatternCounter(columns, rows, [camera])
    tally = counter.count(counter.bits(sum(1 << cell for cell in fish)))
    assert tally[0, :, 0].tolist() == [sizes.count(0), sizes.count(1), sizes.count(2), repeated, len(fitting)]


def pinned(cells, rules=GREEN.rules, columns=9, logic=None):
    """An open board held to these cells, so that nothing folds away."""
    board = model.BoardModel(logic or Logic(), rules, columns, model.choices_for("?" * len(cells), rules))
    board.model.add_bool_and(board.equals(cells))
    return board


@settings(max_examples=16)
@given(st.text("RY...", min_size=25, max_size=25), st.booleans())
def test_the_model_sees_the_answers_and_effort_that_the_checker_sees(cells, exact):
    rules = Rules("RY", ("RRR...", "YYY..."), CAMERAS[: 1 + exact], exact)
    board, camera = pinned(cells, rules, 5), rules.cameras[-1]
    counts = {roll: total(board.answers(camera, roll)) for roll in rules.throws}
    effort = board.effort(camera)
    solver, seen = solve(board.model, SEED, 10).solver, view(cells, 5, camera, rules)
    assert {roll: solver.value(count) for roll, count in counts.items()} == {
        roll: len(found) for roll, found in seen.answers.items()
    }
    if seen.effort:
        assert 0 <= seen.effort * 36 * model.EFFORT_SCALE - solver.value(effort) < len(rules.throws)


@pytest.mark.parametrize(
    ("constrain", "breach"),
    [
        (lambda board: model.fish_count(board, 25), FIRST.replace("R", ".", 1)),
        (lambda board: model.equal_colours(board, GREEN), FIRST.replace("R", "G", 1)),
        (lambda board: model.spread(board, GREEN), "." * 9 + FIRST[9:]),
        (lambda board: model.answer_count(board, CAMERAS[0], "GP", (1, 1)), FIRST.replace("P", "R")),
        (lambda board: model.different(board, pinned(SECOND, logic=board.logic), GREEN), SECOND[::-1]),
        (lambda board: model.no_peeking([board, pinned(SECOND, logic=board.logic)], GREEN), SECOND),
    ],
)
def test_each_constraint_passes_one_board_and_fails_another(constrain, breach):
    for cells, allowed in ((FIRST, True), (breach, False)):
        constrain(board := pinned(cells))
        assert solve(board.model, SEED, 10).found is allowed


def test_drafts_keep_the_pattern_and_meet_the_targets():
    targets = Targets.widest(GREEN, [Solved.of(FIRST, GREEN)])
    drafter = Drafter(GREEN, targets, GREEN.blank, SEED)
    candidates = (bits for step in patterns(GREEN, targets, GREEN.blank, SEED) for bits in step)
    bits, drafts = next((bits, drafts) for bits in candidates if (drafts := drafter.drafts(bits)))
    for cells in drafts:
        board = Solved.of(cells, GREEN)
        assert pattern(cells) == bits
        assert {cells.count(letter) for letter in "RYGBP"} == {5}
        assert all(
            low <= board.answers(n, roll) <= high
            for n in (0, 1)
            for roll, (low, high) in targets.answers[n].items()
        )


def test_cp_sat_recolours_a_draft_whose_answers_a_neighbour_has():
    draft = Solved.of(FIRST, GREEN)
    board = colour(GREEN, Targets.widest(GREEN), GREEN.blank, draft, [draft], SEED)
    assert pattern(board.cells) == pattern(FIRST)
    assert not set(full_answers(board.views, GREEN.rules)) & set(full_answers(draft.views, GREEN.rules))
