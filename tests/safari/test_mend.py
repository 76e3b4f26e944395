import re
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CASES, examples, generated

import fotogen
from fotogen.core.seeds import Seed
from fotogen.games.safari.schema import SPECIES, SafariDesign
from fotogen.games.safari.solve.nearest import nearest
from fotogen.solving.allowance import Allowance

FAVOURITES = [
    ["lion", "zebra", "hippo"],
    ["monkey", "lion", "giraffe"],
    ["zebra", "monkey", "hippo", "lion"],
    ["giraffe", "hippo", "zebra"],
    ["hippo", "lion", "monkey", "zebra", "giraffe"],
]
TINY = {"animals": dict.fromkeys("abcd", 2), "ring": 5, "lengths": [3], "advance": [2], "players": 2}


def typed(photos):
    return "".join(", ".join(photo) + "\n" for photo in photos)


@examples(10)
@given(
    st.sampled_from([None, "grand"]),
    st.dictionaries(
        st.integers(0, 44),
        st.lists(st.sampled_from(SPECIES[:6]), min_size=2, max_size=6),
        min_size=2,
        max_size=2,
    ),
)
def test_two_spoiled_cards_take_at_most_two_changes(layout, spoils):
    deck = generated("safari", layout).as_dict()
    deck["photos"] = [spoils.get(index, photo) for index, photo in enumerate(deck["photos"])]
    repaired = fotogen.repair(deck, fair=True, seconds=3000)
    assert repaired.proven and repaired.report.fair and len(repaired.changes) <= 2
    changed = {change.index for change in repaired.changes}
    rest = iter(repaired.design.photos)
    assert all(photo in rest for index, photo in enumerate(deck["photos"]) if index not in changed)


@examples(10)
@given(st.lists(st.lists(st.sampled_from("abcd"), min_size=3, max_size=3), min_size=4, max_size=5))
def test_the_least_repair_agrees_with_trying_every_single_change(photos):
    repaired = fotogen.repair(TINY | {"photos": photos}, fair=True, seconds=3000)
    cards = [[list(row)] for row in permutations("abcd", 3)]
    others = [photos[:n] + card + photos[n + 1 :] for n in range(len(photos) + 1) for card in [[], *cards]]
    one_will_do = any(fotogen.validate(TINY | {"photos": other}).fair for other in others)
    assert repaired.proven and repaired.report.fair and (len(repaired.changes) <= 1) == one_will_do


def test_a_deck_that_needs_many_changes_is_improved_a_few_cards_at_a_time(monkeypatch):
    # As for a deck of many species, whose possible cards are too many to list.
    monkeypatch.setattr("fotogen.games.safari.solve.nearest._MOST_LISTED", 0)
    deck = SafariDesign.model_validate(TINY | {"photos": [list("abc")] * 8})
    found = nearest(deck, (), Seed(("a",)), Allowance(work=1))
    kept = list(filter(None, found.best.kept))
    assert kept == [list("abc")] and found.bound == 5
    assert fotogen.validate(TINY | {"photos": kept + found.best.added}).fair


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"ring": 8}, fotogen.ImpossibleError, "no change of photos can mend this"),
        ({"ring": 3, "lengths": [4]}, fotogen.ImpossibleError, "does not fit a ring of 3"),
        ({}, fotogen.NotFoundError, "Allow more --seconds"),
    ],
)
def test_a_repair_that_fails_says_why(changes, error, message, monkeypatch):
    monkeypatch.setattr(Allowance, "spend", lambda *_: False)
    with pytest.raises(error, match=message):
        fotogen.repair(TINY | {"photos": [list("abc")] * 8} | changes, fair=True)


def test_the_broken_case_becomes_playable_with_two_changes(cli):
    result = cli("repair", CASES / "safari-broken.json", "--out", "deck.json", "--picture", "changes.png")
    assert (
        "2 changes (proven least)" in result.out
        and "photo 43: lion lion" in result.out
        and "added" in result.out
    )
    assert fotogen.validate("deck.json").playable and Path("changes.png").exists()
    assert cli("repair", CASES / "safari-broken.json", "--lock", 43, "--out", "x.json").status == 1


def test_a_typed_deck_keeps_its_other_lines_and_its_locked_photos(cli):
    photos = generated("safari").photos
    Path("deck.txt").write_text("# ours\n" + typed([photos[0], photos[0][::-1], *photos[2:]]))
    assert cli("repair", "deck.txt", "--fair", "--lock", 2, "--seconds", 3000).status == 0
    before, after = (Path(name).read_text().splitlines() for name in ("deck.txt", "deck-repaired.txt"))
    assert after[0] == "# ours" and before[2] in after and before[1] not in after
    assert fotogen.validate("deck-repaired.txt").fair


def test_five_favourites_begin_a_whole_fair_deck(cli):
    Path("five.txt").write_text(typed(FAVOURITES))
    assert cli("generate", "safari", "--from", "five.txt", "--seed", "a", "--no-pdf").status == 0
    deck = fotogen.load("output/safari-a.json")
    assert deck.photos[:5] == FAVOURITES and (len(deck.photos), len(deck.animals)) == (48, 6)
    assert fotogen.validate(deck).fair


def test_open_spots_are_filled_and_stated_animals_stay():
    sketch = TINY | {
        "animals": {"a": 1, "b": 2, "c": 3, "d": 2},
        "photos": [["a", "?", "?"], ["?", "a", "c"]],
    }
    assert fotogen.validate(sketch).verdict == "a sketch with 3 open cells, which shows no fault yet"
    deck = fotogen.generate("safari", "a", sketch=sketch)
    assert deck.animals == sketch["animals"] and deck.photos[0][0] == "a" and deck.photos[1][1:] == ["a", "c"]


def test_the_cards_that_rule_a_deck_out_are_named():
    lions = [["lion", name, "?"] for name in ("zebra", "hippo", "monkey", "giraffe")]
    with pytest.raises(fotogen.ImpossibleError, match=r"It works without photo \d \(lion \w+ \?\)\."):
        fotogen.generate("safari", "a", sketch={"photos": lions})


@pytest.mark.parametrize(("species", "piles"), [(8, [20, 19, 12]), (9, [20, 19, 12]), (9, [180, 180, 120])])
def test_tight_and_large_decks_are_found(species, piles):
    deck = fotogen.generate("safari", "a", layout={"species": list(SPECIES[:species]), "piles": piles})
    assert len(deck.photos) == sum(piles) and fotogen.validate(deck).fair


def test_a_failure_names_a_setting_that_works():
    layout = f"species = {list(SPECIES[:4])}\nlengths = [3, 4]\nadvance = [2, 2]\npiles = [12, 12]\n"
    Path("layout.toml").write_text(layout)
    with pytest.raises(fotogen.ImpossibleError) as failure:
        fotogen.generate("safari", "a", layout="layout.toml", budget=0.05)
    key, value = re.search(r"With (\w+) = (.*), this seed succeeds", str(failure.value)).groups()
    Path("layout.toml").write_text(re.sub(f"{key} = .*", f"{key} = {value}", layout))
    assert fotogen.validate(fotogen.generate("safari", "a", layout="layout.toml", budget=0.05)).fair
