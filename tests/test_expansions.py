"""An expansion is one more thing for the same table, and only that is printed anew."""

import json
import re
from pathlib import Path

import pytest
from measuring import texts
from support import CASES, generated

import fotogen


def grown(cli, design, *how):
    fotogen.save(design, "box.json")
    result = cli("generate", design.game, "--from", "box.json", "--seed", "more", "--json", *how)
    assert result.status == 0, result.err
    said = result.json
    assert said["verdict"].startswith("playable and fair") and said["even"]
    assert cli("print", said["design"], "--out", "again.pdf").status == 0
    assert Path("again.pdf").read_bytes() == Path(said["pdf"]).read_bytes()
    sizes = [len(table["seats"]) for table in said["tables"]]
    return fotogen.load(said["design"]), sizes, " ".join(texts(Path(said["new"]))), said["notes"]


@pytest.mark.parametrize("twins", [False, True])
def test_two_more_boards_join_the_table_with_their_own_cameras_and_fish(cli, twins):
    box = fotogen.load(CASES / "aquarium-twins.json") if twins else generated("aquarium")
    design, sizes, new, notes = grown(cli, box, "--count", 6)
    assert sizes == [6] and not [note for note in notes if "copy" in note]
    assert set(re.findall(r"green (\d)", new)) == {"5", "6"} and new.count("Click!") >= 4
    assert "To print anew: leaflet, boards, cameras, parts and key." in notes
    at_one_table = fotogen.validate({**design.as_dict(), "tables": [6]})
    assert not [each for each in at_one_table.findings if each.rule != "twins"]


def test_two_more_lakes_join_the_table(cli):
    _, sizes, new, _ = grown(cli, generated("fishing"), "--count", 6)
    assert sizes == [6] and set(re.findall(r"lake ([2-6])", new)) == {"5", "6"}


def test_a_table_size_or_a_seventh_player_makes_two_tables(cli):
    fotogen.save(generated("fishing"), "box.json")
    for seed, how in enumerate([("--count", 7), ("--count", 6, "--table-size", 4)]):
        said = cli(
            "generate", "fishing", "--from", "box.json", "--seed", seed, "--json", "--no-pdf", *how
        ).json
        assert len(said["tables"]) == 2


def test_a_deck_gains_photos_for_six(cli):
    deck = generated("safari")
    design, sizes, _, notes = grown(cli, deck, "--players", 6)
    assert sizes == [6] and design.photos[:48] == deck.photos and design.advance == deck.advance
    assert "To print anew: leaflet and photos." in notes


@pytest.mark.parametrize("is_in_a_layout", [False, True])
def test_a_seventh_species_adds_cards_and_drops_none(cli, is_in_a_layout):
    deck = generated("safari")
    Path("seven.toml").write_text(f"species = {json.dumps([*deck.animals, 'rhino'])}")
    edited = deck.model_copy(update={"animals": deck.animals | {"rhino": 4}})
    design, _, new, _ = grown(cli, deck, "--layout", "seven.toml") if is_in_a_layout else grown(cli, edited)
    assert design.photos[:48] == deck.photos and 50 <= len(design.photos) - 48 <= 70
    assert new.count("Rhino") == 4 and "Lion" not in new
