from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CASES, examples, findings_of, generated

import fotogen
from fotogen.core.job import Job
from fotogen.core.seeds import Seed
from fotogen.games.safari.schema import SPECIES, SafariLayout
from fotogen.games.safari.solve.generate import generate


def deck_for(seed=0, budget=1, **layout):
    return generate(SafariLayout.model_validate(layout), Job(Seed((seed,)), budget=budget))


def test_the_broken_case_names_its_cards():
    report = fotogen.validate(CASES / "safari-broken.json")
    errors = [(finding.rule, finding.where) for finding in report.findings if finding.severity == "error"]
    assert errors == [("pile_size", "5-animal pile"), ("species", "photo 43 (lion lion lion lion lion)")]
    assert "Photo 18 mirrors photo 1." in [finding.message for finding in report.findings]
    assert {"repeat", "positions", "neighbours"} <= {finding.rule for finding in report.findings}


def test_the_default_deck_by_direct_count():
    photos = generated("safari").photos
    assert Counter(map(len, photos)) == {3: 18, 4: 18, 5: 12}
    assert len({min(tuple(photo), tuple(photo[::-1])) for photo in photos}) == 48
    for length, each in ((3, 3), (4, 3), (5, 2)):
        pile = [photo for photo in photos if len(photo) == length]
        places = Counter(place for photo in pile for place in enumerate(photo))
        pairs = Counter(pair for photo in pile for pair in pairwise(photo))
        assert (len(places), set(places.values())) == (6 * length, {each})
        assert (len(pairs), set(pairs.values())) == (30, {1, 2})
    assert set(Counter(pair for photo in photos for pair in pairwise(photo)).values()) == {4, 5}


@examples(8)
@given(st.integers(), st.integers(5, 8), st.integers(16, 21), st.integers(12, 19), st.integers(8, 13))
def test_any_seed_and_size_gives_a_deck_that_the_checker_passes(seed, species, threes, fours, fives):
    design = deck_for(seed, species=list(SPECIES[:species]), piles=[threes, fours, fives])
    assert not fotogen.validate(design).findings
    assert len(design.photos) == threes + fours + fives


def test_seeds_give_different_decks():
    first, second = ({tuple(photo) for photo in deck_for(seed).photos} for seed in (1, 2))
    assert len(first & second) < 20


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        ({"species": list(SPECIES[:4])}, "4 species cannot fill 5-animal cards without repeats"),
        ({"piles": [61, 18, 12]}, "6 species give 60 cards"),
        ({"copies": 2}, "With 12 animal cards, none is left"),
        ({"players": 5}, "18 photos of 3 animals are too few"),
        ({"ring": 4}, "does not fit a ring of 4"),
        ({"drawn": [["lion", "zebra"]]}, "no pile has that length"),
        ({"drawn": [["?"] * 5] * 13}, "13 photos of 5 are drawn, but that pile has 12"),
    ],
)
def test_counting_rules_a_deck_out(layout, reason):
    with pytest.raises(fotogen.ImpossibleError, match=reason):
        deck_for(budget=0.01, **layout)


@pytest.mark.parametrize("given_up", [["_annealed"], ["_annealed", "_solved"]])
def test_each_later_search_finds_a_deck_by_itself(given_up, monkeypatch):
    for search in given_up:
        monkeypatch.setattr(f"fotogen.games.safari.solve.generate.{search}", lambda *_: None)
    deck = deck_for(lengths=[3], advance=[2], piles=[12], drawn=[["lion", "?", "zebra"]])
    assert len(deck.photos) == 12 and deck.photos[0][::2] == ["lion", "zebra"]
    assert fotogen.validate(deck).fair


def test_a_drawn_card_is_blamed_even_if_the_solver_runs_out_of_work(monkeypatch):
    monkeypatch.setattr("fotogen.games.safari.solve.generate._COMPLETE_WORK", 1e-9)
    drawn = [["lion", "zebra", "hippo"], ["monkey", "lion", "giraffe"], ["hippo", "zebra", "lion"]]
    with pytest.raises(fotogen.ImpossibleError, match=r"It works without photo 3 \(hippo zebra lion\)\."):
        deck_for(lengths=[3], advance=[2], piles=[12], drawn=drawn)


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"ring": 24}, "animals"),
        ({"ring": 4}, "length"),
        ({"players": 5}, "pile_size"),
        ({"photos": [["lion", "tiger", "zebra"]]}, "species"),
        ({"photos": [["lion", "zebra"]]}, "length"),
    ],
)
def test_each_playable_rule(changes, rule):
    assert findings_of(generated("safari").as_dict() | changes, rule)[0].severity == "error"
