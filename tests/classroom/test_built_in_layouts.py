"""The built-in layouts serve a class, in each kit."""

import re

import pytest
from measuring import texts
from support import ROOT, generated

import fotogen
from fotogen.api.exporting import cost
from fotogen.games.safari import fitting

CLASS = [f"Child {first}{second}" for first in "ABCD" for second in "aeiouxyz"]


def layouts_of(game):
    return sorted(path.stem for path in (ROOT / "layouts").glob(f"{game}-*.toml"))


def leaflet(deck, **options):
    made = fotogen.export(deck, format="pdf", only=["leaflet"], **options)
    return " ".join(texts(made.data)[0].split()), " ".join(made.notes)


@pytest.mark.parametrize("layout", layouts_of("aquarium"))
def test_every_child_gets_a_fair_board(layout):
    children = len(CLASS)
    box = fotogen.generate("aquarium", "a", layout=layout, names=CLASS)
    assert len(box.boards) == children * len(box.level_names()) and fotogen.validate(box).fair
    costs = [cost(box, kit=kit) for kit in ("full", "easy", "worksheet")]
    assert all(each.paper + each.card > children for each in costs)


# Lakes must differ most in a set of up to 4, and 32 is the largest set under the next rule.
@pytest.mark.parametrize("children", [2, 4, 32])
@pytest.mark.parametrize("layout", layouts_of("fishing"))
def test_every_child_gets_a_fair_lake(layout, children):
    lakes = fotogen.generate("fishing", "a", layout=layout, names=CLASS[:children])
    assert len(lakes.sheets) == children and fotogen.validate(lakes).fair
    assert [cost(lakes, kit=kit).pieces for kit in ("full", "easy")] == [children] * 2


@pytest.mark.parametrize(("children", "table_size"), [(2, None), (5, None), (32, None), (24, 6)])
@pytest.mark.parametrize("layout", layouts_of("safari"))
def test_every_table_gets_piles_that_last(layout, children, table_size):
    deck = fotogen.generate("safari", "a", layout=layout, names=CLASS[:children], table_size=table_size)
    for kit in ("full", "easy"):
        text, notes = leaflet(deck, kit=kit)
        players = int(re.search(r"For (?:\d to )?(\d)", text)[1])
        piles = re.findall(r"• (\d+) photos of", text)
        goal = re.findall(r"(?:have taken|you need) (\d+)", text)
        assert all(int(cards) >= players * int(photos) for cards, photos in zip(piles, goal, strict=True))
        assert piles and players >= min(children, table_size or 3) and "Warning" not in notes


def test_a_lower_goal_is_noted_and_a_pile_that_cannot_last_is_warned_of():
    deck = generated("safari", "short")
    assert "1 and 3 photos each, not 2 and 3" in leaflet(deck, players=8)[1]
    few = deck.model_copy(update={"photos": deck.photos[2:], "players": 2})
    made = fotogen.export(few, format="pdf", only=["leaflet"], players=5, table_size=5)
    assert made.summary.verdict == "not playable" and "5 players" in made.notes[-1]


@pytest.mark.parametrize("layout", [None, "grand"])
def test_the_easy_safari_for_a_class_is_a_fair_game_of_half_the_cards(layout):
    deck = generated("safari", layout)
    assert cost(deck, kit="easy", players=24).pieces == 216
    assert fotogen.validate(fitting.shortened(deck)).fair
    text, notes = leaflet(deck, kit="easy", players=24)
    assert "18 animal cards • 18 photos of 3 animals" in text and "equally many turns" in text
    assert "Sort the" not in text and "photos of 4" not in text
    assert "36 cards, not 72" in notes and "--kit full --backs none --card mini" in notes
    assert cost(deck, kit="full", backs="none", card="mini", players=24).pieces == 432


def test_a_deck_stays_whole_if_its_short_form_is_not_fair():
    deck = generated("safari")
    deck = deck.model_copy(update={"photos": [["lion"] * 4 + ["zebra"], *deck.photos], "lengths": [5, 4, 3]})
    assert cost(deck, kit="easy", players=8).pieces == 2 * 73
