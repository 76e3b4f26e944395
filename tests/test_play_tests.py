"""Bots play all three games, and their shares agree with what can be worked out exactly."""

import json
from pathlib import Path

import pytest
from measuring import texts
from support import CASES, generated

import fotogen
from fotogen.games.aquarium import handicap

BOX, LAKES = (fotogen.load(CASES / name) for name in ("aquarium-fair.json", "fishing-uneven.json"))


def shares(figures):
    return [seat["share"] for seat in figures["seats"]]


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_every_game_gives_the_same_figures(cli, game):
    fotogen.save(generated(game), "design.json")
    figures = cli("simulate", "design.json", "--games", 100, "--players", 3, "--json").json
    assert figures == json.loads(
        json.dumps(fotogen.simulate(generated(game), games=100, players=3).as_dict())
    )
    assert (figures["games"], figures["played_by"], len(figures["seats"])) == (100, "bots", 3)
    assert sum(shares(figures)) == pytest.approx(1) and 0 < figures["tied"] + figures["close"] < 1
    assert "bots, not children" in cli("simulate", "design.json", "--games", 10).out


def test_fishing_shares_agree_with_the_exact_ones():
    figures = fotogen.simulate(LAKES, games=10_000).as_dict()
    assert shares(figures) == pytest.approx(figures["exact_shares"], abs=0.015)
    duel = fotogen.simulate(LAKES, games=1, players=2).as_dict()["exact_shares"]
    assert duel[0] == pytest.approx(fotogen.validate(LAKES).measurements["head_to_head"][0][1])


def test_skill_shows_in_the_scores():
    lake = {"sheets": [{"grid": LAKES.sheets[1].grid}]}
    exact = fotogen.validate(lake).measurements["sheets"][0]
    best, simple, careless = fotogen.simulate(
        lake, games=8000, skill=["best", "simple", "careless"]
    ).as_dict()["mean_scores"]
    assert [best, careless] == pytest.approx([exact["expected_score"], exact["careless_score"]], abs=0.4)
    assert best > simple > careless


@pytest.mark.parametrize("habit", ["random", "left"])
@pytest.mark.parametrize("how", ["kept", "passed"])
def test_aquarium_shares_agree_with_the_checkers(habit, how):
    figures = fotogen.simulate(BOX, games=6000, habit=habit, keep_boards=how == "kept").as_dict()
    exact = next(each for each in fotogen.validate(BOX).measurements["shares"] if each["habit"] == habit)
    assert figures["exact_shares"] == pytest.approx(exact[how])
    assert shares(figures) == pytest.approx(exact[how], abs=0.02)


def test_boards_are_passed_only_if_all_play_one_level():
    for levels, is_passed in ((["blue", "blue"], True), (["green", "blue"], False)):
        assert fotogen.simulate(BOX, games=1, level=levels).as_dict()["boards_passed"] is is_passed


def test_a_player_who_is_a_little_quicker_wins_a_little_more():
    one_board = BOX.model_copy(update={"boards": BOX.boards[:1]})
    figures = fotogen.simulate(one_board, games=1, speed=[1.01, 1]).as_dict()
    assert figures["exact_shares"][0] == pytest.approx(0.51, abs=0.005)


def test_the_handicaps_agree_with_played_games():
    table = {(str(each.child), str(each.adult)): each for each in handicap.handicaps(BOX)}
    assert table["green, small", "blue, small"].rounds == pytest.approx(0.32, abs=0.02)
    advice = handicap.advice(BOX)
    assert advice == table["green, small", "blue, large"] and advice.rounds == pytest.approx(0.52, abs=0.02)
    for adult in ("small", "large"):
        played = fotogen.simulate(
            BOX, games=4000, speed=[0.5, 1], level=["green", "blue"], camera=["small", adult]
        )
        assert shares(played.as_dict())[0] == pytest.approx(
            table["green, small", f"blue, {adult}"].games, abs=0.025
        )


@pytest.mark.parametrize(
    "name", ["aquarium-bowl.json", "aquarium-three-dice.json", "aquarium-plus-camera.json"]
)
def test_any_aquarium_can_be_played(name):
    assert sum(shares(fotogen.simulate(CASES / name, games=50).as_dict())) == pytest.approx(1)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--level gren", "did you mean 'green'"),
        ("--speed 1,2 --players 3", "one for each of the 3 seats, found 2"),
        ("--speed fast", "expected numbers"),
        ("--skill best", "does not apply to aquarium"),
    ],
)
def test_wrong_seats_are_explained(cli, flags, message):
    assert message in cli("simulate", CASES / "aquarium-fair.json", *flags.split()).err


def test_several_files_stand_side_by_side_and_are_plotted(cli):
    fotogen.save(BOX, "box.json")
    fotogen.save(LAKES, "lakes.json")
    result = cli("simulate", "box.json", "lakes.json", "--games", 200, "--picture", "plot.pdf")
    assert [line.split()[1] for line in result.out.splitlines()[1:3]] == ["box.json", "lakes.json"]
    (text,) = texts(Path("plot.pdf").read_bytes())
    drawn = shares(fotogen.simulate(LAKES, games=200).as_dict())
    assert "by bots" in text and all(
        f"{share:.1%}" in text and f"{share:.1%}" in result.out for share in drawn
    )


def test_a_slower_child_wins_less_in_every_row_of_the_handicap_table():
    usual, slower = (fotogen.simulate(BOX, games=1, **flags).as_dict() for flags in ({}, {"slower": 3}))
    assert (usual["slower"], slower["slower"]) == (2, 3) and usual["handicaps"]
    assert all(
        b["rounds"] < a["rounds"] for a, b in zip(usual["handicaps"], slower["handicaps"], strict=True)
    )
