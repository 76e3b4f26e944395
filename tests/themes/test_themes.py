"""Themes in use: which creatures play, what is printed, and what the user is told."""

import base64
import json
import re
import sys
from pathlib import Path

import pytest
from measuring import images, ink, texts
from pictures import NAMES, drawing, family, photograph, saved, stored_images, svg, write
from PIL import Image, ImageChops, ImageEnhance
from support import CASES, ROOT, generated

import fotogen
from fotogen import InputError
from fotogen.api import themes
from fotogen.games.aquarium.rules import COLOURS, PALETTE
from fotogen.themes import BUILT_IN
from fotogen.themes.catalogue import built_in, load
from fotogen.themes.sea import fish

BOX = fotogen.load(CASES / "aquarium-fair.json")


def notes(design, **options):
    return " ".join(fotogen.export(design, format="pdf", only=["key"], **options).notes)


def animal_cards(design, **options):
    return texts(fotogen.render(design, only=["animals"], backs="none", **options))


def test_a_folder_needs_nothing_but_pictures(cli, tmp_path):
    strays = {".DS_Store": b"\0", "._Rex.jpg": b"\0", "Thumbs.db": b"\0", "Rex.HEIC": b"\0", "old.gif": b"\0"}
    files = family(7) | strays
    files["Anna.JPG"] = files.pop("Anna.jpg")
    files["E\u0301mile.jpeg"] = files.pop("Émile.jpg")
    (write(tmp_path / "pets", files) / "more.png").mkdir()
    made = cli("generate", "safari", "--theme", "pets", "--seed", "s", "--jobs", 1)
    assert made.status == 0 and "Anna, bello, Émile, Mimi 2, Mimi 10 and Rex (6 of 7)" in made.out + made.err
    assert "old.gif" in made.out + made.err
    assert "pets" not in Path("output/safari-s.json").read_text("utf-8")
    assert list(fotogen.load("output/safari-s.json").animals) == NAMES[:6]
    pdf = Path("output/safari-s.pdf").read_bytes()
    assert len(stored_images(pdf)) == 6 and all(name in " ".join(texts(pdf)) for name in NAMES[:6])

    bare = cli("print", "output/safari-s.json", "--out", "bare.pdf")
    assert bare.status == 0 and "signposts" in bare.out + bare.err and "--theme" in bare.out + bare.err
    assert not stored_images(Path("bare.pdf").read_bytes())


def test_lifting_is_forgotten_with_its_pictures():
    design = fotogen.generate("safari", "s", theme=family(), lift=True)
    assert design.print.given() == {} and "Anna" in animal_cards(design)[0]


def test_an_aquarium_takes_its_dice_and_drawn_boards_along():
    files = {name.replace("Anna", "orange"): data for name, data in family(5).items()}
    layout = {"game": "aquarium", "drawn": [{"grid": ["RP???????", *["?" * 9] * 6]}]}
    design = fotogen.generate("aquarium", "s", count=1, layout=layout, theme=files)
    rules = design.rules()
    assert design.dice == [["bello", "Émile", "Mimi 2", "Mimi 10", "orange", "water"]] * 2
    assert [rules.names[letter] for letter in design.boards[0].cells[:2]] == ["bello", "orange"]
    assert design.print.theme is None and fotogen.validate(design).fair


def test_too_few_creatures_is_an_error_with_both_numbers():
    with pytest.raises(InputError, match="has 4 creatures, and this layout needs 6"):
        fotogen.generate("safari", theme=family(4))
    with pytest.raises(InputError, match="has 4 creatures, and this design needs 5"):
        fotogen.render(BOX, theme=family(4))


def test_a_built_in_theme_is_remembered_and_translated():
    design = fotogen.generate("safari", "s", theme="farm")
    assert design.print.theme == "farm" and list(design.animals)[:2] == ["cow", "pig"]
    assert "Корова" in animal_cards(design, language="ru")[0]
    assert "Farmyard Snap" in texts(fotogen.render(design, only=["leaflet"]))[0]
    assert "Farmyard" not in texts(fotogen.render(design, only=["leaflet"], title="Ours"))[0]


def test_a_design_names_no_folder_but_a_layout_may(tmp_path):
    Path("design.json").write_text(BOX.model_copy(update={"print": BOX.print.but(theme="pets")}).to_json())
    with pytest.raises(InputError, match="a design names no files"):
        fotogen.load("design.json")
    write(write(tmp_path / "work", {"ours.toml": 'game = "safari"\nprint.theme = "pets"'}) / "pets", family())
    assert list(fotogen.generate("safari", "s", layout="work/ours.toml").animals) == NAMES[:6]


@pytest.mark.parametrize("theme", BUILT_IN)
def test_any_built_in_theme_works_in_both_games(theme):
    first = built_in(theme).creatures[0]
    assert first.label["en"] in animal_cards(generated("safari"), theme=theme)[0]
    assert (f"{first.name} for red" in notes(BOX, theme=theme)) == (theme != "sea")
    assert all(list(each.label) == ["en", "de", "fr", "es", "ru"] for each in built_in(theme).creatures)


def test_the_sea_has_the_rules_names_and_colours():
    assert themes.creatures_of("sea")[:6] == list(COLOURS.values())
    assert [getattr(fish, name.upper()) for name in COLOURS.values()] == list(PALETTE.values())


def test_further_colours_are_further_creatures_of_the_sea():
    design = fotogen.load({"colours": ["red", "pink", "brown"], "boards": [{"grid": ["RP", "B."]}]})
    assert "signposts" not in notes(design, allow_unplayable=True)
    assert [built_in("sea").find(name).name for name in design.colours] == ["red", "starfish", "crab"]


def test_a_wording_file_still_names_the_animals():
    Path("ours.toml").write_text('[animals]\nlion = "Lew"', "utf-8")
    assert "Lew" in animal_cards(generated("safari"), wording="ours.toml")[0]


def test_a_signpost_breaks_no_word():
    long = "Donaudampfschiffskapitänsmützenhalter"
    deck = {"animals": {long: 2, "Tante Erna": 2}, "ring": 3, "lengths": [2], "advance": [1], "players": 2}
    Path("deck.json").write_text(json.dumps(deck | {"photos": [[long, "Tante Erna"]] * 2}))
    assert animal_cards(fotogen.load("deck.json"))[0].split().count(long) == 4


def test_the_manuals_theme_file_and_the_starter_work(cli, tmp_path):
    odd = "Odd 'name'.png" if sys.platform == "win32" else 'Odd "name".png'
    folder = write(tmp_path / "pets", family() | {odd: saved(photograph(1))})
    before = themes.creatures_of("pets")
    assert cli("themes", "init", "pets").status == 0 and themes.creatures_of("pets") == before
    (example,) = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/themes.md").read_text("utf-8"), re.DOTALL)
    (folder / "Rex.jpg").rename(folder / "IMG_0412.JPG")
    write(folder, {"theme.toml": example, "garden.jpg": saved(photograph(2), "JPEG")})
    assert cli("themes", "init", "pets").status == 2
    pdf = fotogen.render(generated("safari"), theme=folder, language="de", only=["leaflet", "animals"])
    assert "Unsere Tiere" in texts(pdf)[0] and "Rex the Brave" in " ".join(texts(pdf))
    assert len(stored_images(pdf)) - sum(each["/Width"] == 8 for each in stored_images(pdf)) == 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "x"', "line 1: titel: unknown key; did you mean 'title'"),
        ('first = ["Ana"]', "no creature 'Ana'"),
        ("[creatures.Otto]", "no picture has this name"),
        ("creatures.Anna.crop = [60, 0, 40, 100]", "left, top, right and bottom"),
        ('creatures.Anna.label.german = "x"', "a language's code"),
        ('creatures.Anna.picture = "bello.jpg"', "would both be called 'Anna'"),
    ],
)
def test_a_fault_in_the_theme_file_is_named(text, message):
    with pytest.raises(InputError, match=message):
        load(family(2) | {"theme.toml": text.encode()})


def test_options_that_cannot_work_are_refused(cli):
    assert "did you mean 'farm'" in cli("generate", "safari", "--theme", "fram").err
    assert "does not apply to fishing" in cli("generate", "fishing", "--theme", "farm").err
    assert "--lift does not apply" in cli("generate", "safari", "--lift").err


def test_the_user_hears_of_coarse_alike_and_unlifted_pictures():
    assert not re.search("apart|coarse|paper:", notes(BOX, theme=family(5)))
    twin = ImageEnhance.Brightness(photograph("Anna").crop((6, 4, 400, 300))).enhance(1.1)
    files = family(2) | {
        "Hanna.png": saved(twin),
        "Icon.png": saved(photograph(3, (64, 64))),
        "Ring.png": saved(drawing()),
    }
    said = notes(BOX, theme=files)
    assert "hard to tell apart: Anna and Hanna." in said
    assert "Icon is too coarse to print at 24 mm" in said and said.count("coarse") == 1
    assert "Drawn on white paper: Ring. --lift" in said


@pytest.mark.parametrize("format", ["pdf", "svg", "png"])
def test_no_metadata_and_no_script_gets_out(format):
    exif = Image.Exif()
    exif[0x010E] = "SECRET"
    files = family(3) | {
        "a.jpg": saved(photograph(1), "JPEG", exif=exif, comment="SECRET", xmp=b"SECRET"),
        "b.svg": svg('<script>SECRET()</script><a href="javascript:SECRET()"><g onload="SECRET()"/></a>'),
    }
    export = fotogen.export(BOX, format=format, only=["dice"], theme=files)
    inside = list(export.files.values())
    inside += [base64.b64decode(each) for data in inside for each in re.findall(rb'base64,([^"]+)', data)]
    assert len(inside) > 2 or format != "svg"
    assert not any(word in data for data in inside for word in (b"SECRET", b"Exif", b"<script"))


def test_large_photographs_are_stored_small_and_once():
    data = saved(photograph(1, (4000, 3000)), "JPEG")
    pdf = fotogen.render(BOX, theme=family(4) | {"a.jpg": data})
    assert sorted(each["/Width"] for each in stored_images(pdf)) == [300] * 4 + [800]


def test_photographs_save_ink_and_can_be_grey():
    files = family(6) | {"backdrop.png": saved(photograph(9))}
    colour, low, plain = (
        images(fotogen.render(generated("safari"), only=["animals"], theme=files, ink=mode), 30)[0]
        for mode in ("colour", "low", "bw")
    )
    assert 0.05 < max(ink(low), ink(plain)) < 0.7 * ink(colour)
    assert not ImageChops.difference(plain, plain.convert("L").convert("RGB")).getbbox()


def test_a_preview_shows_each_creature():
    previews = themes.preview(family(2)) + themes.preview("farm", language="fr")[:1]
    assert [each.label for each in previews] == ["Anna", "bello", "Vache"]
    assert [each.svg.count(b"<image") for each in previews] == [1, 1, 0]
