import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CASES, examples, generated

import fotogen
from fotogen.games.safari.distance import distances
from fotogen.games.safari.play import CardTally, Match


@pytest.mark.parametrize(
    ("ring", "top", "photo", "either", "clockwise"),
    [
        ("BCDDEEFFDEFA", "A", "ABC", 0, 0),
        ("CBADDEEFFDEF", "A", "ABC", 0, 2),
        ("ABDDEEFFDEFD", "C", "ABC", 1, 1),
        ("ABDDEEFFDEFD", "A", "ABC", None, None),
        ("AABBCCDDEEFF", "A", "ABCD", 2, 2),
        ("AABBCCDDEEFF", "F", "ACEBD", 5, 5),
    ],
)
def test_the_known_fewest_actions(ring, top, photo, either, clockwise):
    assert [distances(12, len(photo), way).fewest(ring + top, photo) for way in (True, False)] == [
        either,
        clockwise,
    ]


def swapped(cards, first, second):
    result = list(cards)
    result[first], result[second] = cards[second], cards[first]
    return "".join(result)


def fewest_by_trying_everything(cards, photo, either):
    size, seen, frontier, actions = len(cards) - 1, {cards}, {cards}, 0
    while frontier:
        if any(
            row in state[:-1] * 2
            for state in frontier
            for row in ([photo, photo[::-1]] if either else [photo])
        ):
            return actions
        frontier = {
            swapped(state, n, other)
            for state in frontier
            for n in range(size)
            for other in ((n + 1) % size, size)
        } - seen
        seen |= frontier
        actions += 1
    return None


@examples(150)
@given(st.text("ABCD", min_size=6, max_size=8), st.text("ABCD", min_size=2, max_size=4), st.booleans())
def test_distances_agree_with_an_exhaustive_search(cards, photo, either):
    table, fewest = (
        distances(len(cards) - 1, len(photo), either),
        fewest_by_trying_everything(cards, photo, either),
    )
    assert table.fewest(cards, photo) == fewest
    assert bool(table.best_swaps(cards, photo)) == bool(fewest)
    assert all(
        table.fewest(swapped(cards, *swap), photo) == fewest - 1 for swap in table.best_swaps(cards, photo)
    )


@pytest.fixture
def table():
    return Match(generated("safari"), 2, random.Random(0), CardTally())


def test_the_four_actions(table):
    player, cards, deck = table.players[0], list(table.cards), list(table.deck)
    table.act(player, (11, 0))
    assert table.cards == [cards[11], *cards[1:11], cards[0], cards[12]]
    table.act(player, (3, 12))
    assert (table.cards[3], table.cards[12]) == (cards[12], cards[3])
    table.act(player, "next animal")
    assert (table.cards[12], list(table.deck)) == (deck[0], [*deck[1:], cards[3]])
    held, following = player.photo, table.piles[0][0]
    table.act(player, "new photo")
    assert (player.photo, table.piles[0][-1]) == (following, held)


def test_a_turn_takes_a_photo_before_and_after_and_the_second_five_wins(table, monkeypatch):
    player, held = table.players[0], []
    monkeypatch.setattr(table, "shows", lambda photo: held.append(len(photo)) or True)
    assert [table.turn(player, lambda *_: "next animal") for _ in range(5)] == [False] * 4 + [True]
    assert held == [3, 3, 3, 3, 4, 4, 4, 5, 5]


def test_the_report(cli):
    fotogen.save(generated("safari"), "deck.json")
    command = ("simulate", "deck.json", "--players", 3, "--games", 200, "--seed", "s")
    figures = cli(*command, "--json").json
    assert figures == cli(*command, "--json").json
    assert sum(seat["wins"] for seat in figures["seats"]) + figures["stalled"] == 200
    assert all(seat["low"] < seat["share"] < seat["high"] for seat in figures["seats"])
    assert 60 < figures["turns"]["mean"] < 120
    assert all(pile["easiest"]["turns"] < pile["hardest"]["turns"] for pile in figures["piles"])
    text = cli(*command).out
    assert "bots, not children" in text and "minutes" not in text
    assert "minutes, assuming 10 seconds a turn" in cli(*command, "--seconds-per-turn", 10).out


def test_only_a_playable_deck_is_simulated(cli):
    assert cli("simulate", CASES / "safari-broken.json").status == 1
    assert cli("simulate", CASES / "aquarium-near-miss.txt").status == 1
