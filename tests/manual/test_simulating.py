"""What play-tests.md promises of every game, of fishing and of the safari."""

import json
import math

import pytest
from support import CASES

import fotogen
from fotogen.games.safari.play import Bot

LAKES, DECK = CASES / "fishing-uneven.json", CASES / "release-1.0" / "safari.json"


def test_json_has_a_line_for_each_file_with_the_stated_keys(cli):
    lakes, deck = map(json.loads, cli("simulate", LAKES, DECK, "--games", 5, "--json").out.splitlines())
    shared = {"played_by", "players", "games", "stalled", "seats", "turns", "tied", "close"}
    assert (lakes.keys() ^ shared, deck.keys() ^ shared) == ({"mean_scores", "exact_shares"}, {"piles"})
    assert lakes["turns"] == dict.fromkeys(["mean", "median", "low", "high"], 3 * 6)
    assert [seat["player"] for seat in lakes["seats"]] == ["sparse, best", "rich, best", "full, best"]


def test_an_interval_is_wilsons_at_95_percent():
    for seat in fotogen.simulate(LAKES, games=40).as_dict()["seats"]:
        for end in (seat["low"], seat["high"]):
            assert abs(seat["share"] - end) == pytest.approx(1.96 * math.sqrt(end * (1 - end) / 40), abs=1e-4)


def test_one_skill_stands_for_all_seats_and_only_best_play_has_exact_shares():
    figures = fotogen.simulate(LAKES, games=5, skill=["simple"]).as_dict()
    assert [seat["player"] for seat in figures["seats"]] == ["sparse, simple", "rich, simple", "full, simple"]
    assert figures["exact_shares"] is None


def test_a_safari_without_a_winner_after_400_rounds_is_stalled(monkeypatch):
    turns = []
    monkeypatch.setattr("fotogen.games.safari.play.Match.turn", lambda *_: turns.append(1))
    assert fotogen.simulate(DECK, games=1).as_dict()["stalled"] == 1 and len(turns) == 400 * 3


def test_a_safari_bot_never_draws_a_photo_twice_running(monkeypatch):
    moves, choose = {}, Bot.__call__

    def watched(bot, match, player):
        moves.setdefault((match, id(player)), []).append(move := choose(bot, match, player))
        return move

    monkeypatch.setattr(Bot, "__call__", watched)
    deck = {"animals": dict.fromkeys("abcdef", 2), "ring": 4, "lengths": [3], "advance": [1], "players": 2}
    fotogen.simulate(deck | {"photos": [list("abc"), list("def"), list("ace"), list("bdf")]}, games=40)
    played = " | ".join(" ".join(map(str, each)) for each in moves.values())
    assert "new photo" in played and "new photo new photo" not in played


def test_a_table_of_distances_beyond_12_million_is_refused():
    deck = {"animals": dict.fromkeys("abcdef", 4), "ring": 15, "lengths": [6], "advance": [1], "players": 2}
    with pytest.raises(fotogen.InputError, match="16,777,216 entries, and the limit is 12,000,000"):
        fotogen.simulate(deck | {"photos": [list("abcdef")] * 2})
