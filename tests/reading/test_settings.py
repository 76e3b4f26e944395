"""Rows that say what a key of the design would."""

import pytest
from sheets import LAKE, grids, notes
from support import NEAR_MISS, loaded

import fotogen


@pytest.mark.parametrize(
    ("row", "body", "meant"),
    [
        ("lure: 0 0 0 +1 +2 x3", LAKE, "lures"),
        ("Catch value: 30", LAKE, "catch_value"),
        ("catch-value = 30", LAKE, "catch_value"),
        ("lures 0 0 0 +1 +2 x3", LAKE, "lures"),
        ("colors: red green blue", NEAR_MISS, "colours"),
        ("sied: blue", NEAR_MISS, "side"),
        ("rign: 6", ["lion, zebra, hippo"], "ring"),
        ("ring, 6", ["lion, zebra, hippo"], "ring"),
        ("player: 2", ["lion, zebra, hippo"], "players"),
    ],
)
def test_a_near_miss_is_an_error_with_a_suggestion(row, body, meant):
    with pytest.raises(fotogen.InputError, match=f"^sample, line 1: .*did you mean '{meant}:'"):
        loaded("\n".join([row, *body]))


@pytest.mark.parametrize("row", ["Game: Foto Fish", "Size: 9x7", "bait: 0 0 1"])
def test_any_other_key_is_a_heading_with_a_note(row):
    assert grids([row, *NEAR_MISS]) == [NEAR_MISS]
    assert notes([row, *NEAR_MISS]) == f"sample, line 1: '{row}' was taken as a heading, not a setting."


def test_a_misspelt_game_is_no_heading():
    with pytest.raises(fotogen.InputError, match="did you mean 'aquarium'"):
        grids(["game: aquarum", *NEAR_MISS])


@pytest.mark.parametrize("rows", [["match: exact", "match: colours"], ["name: A", "name: B"]])
def test_two_values_for_one_key_name_both_rows(rows):
    with pytest.raises(fotogen.InputError, match=r"line 2: .* another value at sample, line 1"):
        grids([*rows, *NEAR_MISS])


def test_a_name_that_no_board_follows_is_quoted():
    assert notes([*NEAR_MISS, "name: Reef"]) == "sample, line 8: left out 'name: Reef'."


def test_a_title_joins_the_print_options():
    options = loaded("\n".join(["title: Reef", 'print: {"cell": 20}', *NEAR_MISS])).design.print
    assert (options.title, options.cell) == ("Reef", 20)


@pytest.mark.parametrize("lengths", ["2 3", "2, 3", "[2, 3]"])
def test_a_list_may_be_written_plainly(lengths):
    assert loaded(f"lengths: {lengths}\nadvance: 1 1\nlion, zebra, hippo").design.lengths == [2, 3]
