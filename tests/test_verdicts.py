"""A verdict says what was shown, and a finding what it is about."""

import io
import re
from pathlib import Path

import pdfplumber
import pytest
from measuring import texts
from support import CASES, case_data, generated

import fotogen
from fotogen.games.safari.game import Safari

BOX = case_data("aquarium-fair.json")
GRIDS = [board["grid"] for board in BOX["boards"]]
LOPSIDED = 'species = ["lion", "zebra", "elephant", "monkey"]\ncopies = 3\nring = 8\nlengths = [2, 3]\n'
LOPSIDED += "piles = [6, 12]\nadvance = [2, 2]\nplayers = 3\n"


@pytest.mark.parametrize(
    "text", ["\n".join(GRIDS[0]), "F.FF.F\n.FF.F.\nFF.CF.\n.F...F"], ids=["board", "lake"]
)
def test_one_item_has_nothing_to_compare(cli, text):
    Path("one.txt").write_text(text)
    result = cli("validate", "one.txt", "--strict", "--brief")
    assert (result.status, result.out.splitlines()[-1]) == (
        0,
        "one.txt is playable, with nothing to compare.",
    )
    assert cli("validate", "one.txt", "--json").json.items() >= {"fair": True, "compared": False}.items()


def test_several_files_are_compared_only_together(cli):
    for name in ("ann.txt", "tom.txt"):
        Path(name).write_text("\n".join(GRIDS[0]))
    apart = cli("validate", "ann.txt", "tom.txt", "--strict")
    assert apart.status == 0 and "not compared with each other. --together" in apart.out
    together = cli("validate", "ann.txt", "tom.txt", "--strict", "--together", "--json")
    assert together.status == 1
    assert [each["items"] for each in together.json["findings"] if each["rule"] == "different"] == [
        ["ann.txt", "tom.txt"]
    ]


def test_designs_with_other_rules_are_not_combined():
    with pytest.raises(fotogen.InputError, match="its 'match' differs"):
        fotogen.combine([BOX | {"match": "exact"}, BOX | {"match": "colours"}])


@pytest.mark.parametrize(
    ("game", "fairness", "named"),
    [
        ("aquarium", {"no_peeking": False, "ladder": 1}, "ladder = 1, no_peeking = false"),
        ("aquarium", {"equal_effort": 2, "different": 0.1}, "equal_effort = 2, different = 0.1"),
        ("fishing", {"expected_score": 3, "different": 2}, "expected_score = 3, different = 2"),
    ],
)
def test_the_verdict_names_loosened_rules(cli, game, fairness, named):
    fotogen.save(
        (BOX if game == "aquarium" else generated(game).as_dict()) | {"fairness": fairness}, "loose.json"
    )
    result = cli("validate", "loose.json", "--strict", "--brief")
    assert result.status == 0 and f"fair by loosened rules ({named})" in result.out


def test_a_tighter_rule_is_not_called_loosened():
    assert fotogen.validate(BOX | {"fairness": {"ladder": 1.16}}).verdict == "playable and fair"


@pytest.mark.parametrize("game", ["aquarium", "fishing"])
def test_more_players_than_items_repeat_them_and_do_not_claim_to_differ(cli, game):
    said = cli("generate", game, "--seed", "a", "--count", 4, "--players", 26, "--jobs", 1).out
    assert (
        "repeat" in said and "differ in" not in said and "oards differ" not in said and "peeking" not in said
    )
    assert "repeat" in cli("print", f"output/{game}-a.json", "--force").err


@pytest.mark.parametrize("players", [2, 3])
def test_the_short_safari_gives_every_seat_its_share(players):
    seats = fotogen.simulate(generated("safari", "short"), games=2000, players=players).as_dict()["seats"]
    assert [seat["share"] for seat in seats] == pytest.approx([1 / players] * players, abs=0.05)


def test_generate_play_tests_a_deck_and_warns_of_its_seats(cli):
    Path("lopsided.toml").write_text(LOPSIDED)
    warned = cli("generate", "safari", "--layout", "lopsided.toml", "--seed", "a", "--no-pdf").out
    first, _, last = map(int, re.search(r"uneven: the seats win (\d+) / (\d+) / (\d+)%", warned).groups())
    assert first > 38 and last < 28
    assert "warning: the seat matters" in warned and "finish_round = true" in warned
    even = cli("generate", "safari", "--layout", "short", "--seed", "b", "--no-pdf").out
    assert "Simulated, not proved" in even and "turns on average" in even and "warning" not in even


def test_a_deck_that_finishes_the_round_says_so_and_needs_the_newer_format():
    deck = generated("safari", "short")
    assert (deck.format_version, generated("safari").format_version) == (2, 1)
    assert "equally many turns" in texts(fotogen.render(deck, only=["leaflet"]))[0]


def test_a_piece_too_large_is_refused_before_the_search(cli, monkeypatch):
    monkeypatch.setattr(Safari, "generate", lambda *_: pytest.fail("it solved"))
    result = cli("generate", "safari", "--card", "250x300")
    assert result.status == 2 and "--paper a3" in result.err and not Path("output").exists()


@pytest.mark.parametrize(("paper", "larger"), [("a4", "a3"), ("letter", "legal")])
def test_a_larger_paper_is_of_the_same_family(paper, larger):
    with pytest.raises(fotogen.InputError, match=f"--paper {larger} "):
        fotogen.render(generated("safari"), card="100x300", paper=paper)


def test_too_many_entries_are_counted():
    with pytest.raises(fotogen.InputError, match="at most 2,000 entries, found 2,001"):
        fotogen.load({"photos": [["lion", "zebra"]] * 2001})


@pytest.mark.parametrize("name", ["aquarium-fair.json", "aquarium-near-miss.txt"])
def test_a_design_given_as_a_layout_is_called_one(cli, name):
    assert "looks like a design" in cli("generate", "aquarium", "--layout", CASES / name).err


def test_a_finding_is_about_its_own_items_only():
    names = ["Ann", "Tom and Ann", "Tom"]
    boards = [{"name": name, "grid": GRIDS[min(n, 1)]} for n, name in enumerate(names)]
    findings = fotogen.validate({"boards": boards}).findings
    assert findings and not any("Ann" in finding.items for finding in findings)
    peeking = next(finding for finding in findings if finding.rule == "no_peeking")
    assert (peeking.items, peeking.indices, len(peeking.cells)) == (("Tom and Ann", "Tom"), (1, 2), 4)
    assert f"{peeking.cells[0]}-{peeking.cells[-1]}" in peeking.message


def test_lakes_and_cards_are_items_too():
    (dead,) = fotogen.validate("F.F.F.\n...F.F\nF.FCF.\n...F.F").findings
    assert (dead.items, dead.cells) == (("lake 1",), ("B1", "B2", "B3", "B4"))
    twins = [
        each.items for each in fotogen.validate(CASES / "safari-broken.json").findings if each.rule == "twin"
    ]
    assert ("photo 18", "photo 1") in twins


def test_each_boards_picture_has_its_own_findings(cli):
    boards = [
        {"name": name, "grid": GRIDS[min(n, 1)]} for n, name in enumerate(["Ann", "Tom and Ann", "Tom"])
    ]
    fotogen.save({"boards": boards}, "boards.json")
    cli("validate", "boards.json", "--picture", "findings.pdf")
    assert ["too alike" in text for text in texts(Path("findings.pdf").read_bytes())] == [False, True, True]


def test_a_decks_picture_marks_just_the_cards_at_fault(cli):
    cli("validate", CASES / "safari-broken.json", "--picture", "findings.pdf")
    page = pdfplumber.open(io.BytesIO(Path("findings.pdf").read_bytes())).pages[0]
    frames = [
        shape
        for shape in page.curves
        if shape["non_stroking_color"] == pytest.approx((1, 0.914, 0.914), abs=0.01)
    ]
    text = " ".join(texts(Path("findings.pdf").read_bytes()))
    faulty = {
        each.indices[0]
        for each in fotogen.validate(CASES / "safari-broken.json").findings
        if each.where.startswith("photo")
    }
    assert len(frames) == len(faulty) > 1 and "18: twin" in text and "43: species" in text
