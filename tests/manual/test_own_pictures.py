"""What themes.md promises of folders and of theme.toml."""

from pathlib import Path

import pytest
from measuring import texts
from pictures import drawing, family, photograph, saved, stored_images, write
from support import CASES

import fotogen
from fotogen.themes.catalogue import load

DECK = fotogen.load(CASES / "release-1.0" / "safari.json")
PETS = family(5)


def test_themes_lists_the_creatures_in_their_order(cli):
    assert dict(line.split(maxsplit=1) for line in cli("themes").out.splitlines()[:3]) == {
        "sea": "red, yellow, green, blue, purple, orange, starfish, crab, seahorse, whale",
        "safari": "lion, zebra, giraffe, elephant, hippo, monkey, rhino, crocodile, flamingo",
        "farm": "cow, pig, sheep, horse, hen, duck, cat, dog",
    }


@pytest.mark.parametrize(("theme", "first"), [("farm", "cow"), ("./farm", "Anna")])
def test_a_folder_with_a_built_in_name_is_reached_with_a_dot(cli, theme, first):
    write(Path("farm"), PETS)
    fotogen.save(DECK, "deck.json")
    assert f"prints {first} for lion" in cli("print", "deck.json", "--theme", theme, "--only", "leaflet").err


def test_a_namesake_keeps_its_place_and_the_first_are_taken_first():
    theme = PETS | {"theme.toml": b'first = ["Mimi 10"]\ncreatures.bello.also = ["monkey"]'}
    note, *_ = fotogen.export(DECK, format="pdf", only=["leaflet"], theme=theme).notes
    assert note.endswith("prints Mimi 10 for lion, Anna for zebra and Émile for elephant.")


def test_a_wording_files_title_wins_over_the_themes():
    Path("ours.toml").write_text('title = "Our Yard"', encoding="utf-8")
    (leaflet,) = texts(fotogen.render(DECK, only=["leaflet"], theme="farm", wording="ours.toml"))
    assert leaflet.startswith("Our Yard ")


@pytest.mark.parametrize(("ink", "sides"), [("colour", [1500]), ("low", []), ("bw", [])])
def test_a_card_back_is_stored_uncropped_at_1500_pixels_and_only_in_colour(ink, sides):
    theme = PETS | {"card-back.jpg": saved(photograph(1, (160, 1600)), "JPEG")}
    stored = stored_images(fotogen.render(DECK, only=["animals"], theme=theme, ink=ink))
    assert [each["/Height"] for each in stored if each["/Height"] == 10 * each["/Width"]] == sides


@pytest.mark.parametrize(
    ("toml", "flag", "lifted"),
    [(b"lift = true", False, True), (b"lift = true\ncreatures.a.lift = false", True, False)],
)
def test_a_theme_may_lift_its_drawings_and_a_creature_has_the_last_word(toml, flag, lifted):
    theme = load({"a.jpg": saved(drawing(), "JPEG"), "theme.toml": toml}, flag)
    assert theme.find("a").likeness().is_cut_out == lifted


def test_a_layout_or_a_path_reaches_such_a_folder_too():
    write(Path("farm"), PETS)
    Path("mine.toml").write_text('print.theme = "./farm"', encoding="utf-8")
    for design, options in ((fotogen.read(DECK, layout="mine.toml"), {}), (DECK, {"theme": Path("farm")})):
        assert "Anna for lion" in fotogen.export(design, format="pdf", only=["leaflet"], **options).notes[0]
