"""All that the studio can say is in every language, and in the form's own terms."""

import json
import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from driving import BOARD, BOX
from messages import extracted
from pictures import photograph, saved
from support import CASES, generated

from fotogen.core.print_options import LANGUAGES
from fotogen.studio import wording
from fotogen.studio.app import catalogue

WORDS = Path(wording.__file__).with_name("page") / "words"
BLANK = re.compile(r"\{\w+(?::[^}]*)?\}")
# A flag, a command, or a key such as equal_effort or fairness.ladder.
JARGON = re.compile(r"--[a-z]|`|\b[a-z]+_[a-z]|\b(?:fairness|print)\.[a-z]|\[fairness\]")


def words(language):
    return json.loads((WORDS / f"{language}.json").read_bytes())


def translations(language):
    with (wording.CATALOGUES / f"{language}.po").open("rb") as file:
        return read_po(file, language)


def messages(found):
    return {(each.context, each.id): each for each in found if each.id}


@pytest.fixture(scope="module")
def source():
    return messages(extracted())


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_every_message_is_translated(source, language):
    """`make messages` brings the catalogues up to date."""
    known = translations(language)
    assert messages(known).keys() == source.keys()
    for each in messages(known).values():
        if each.pluralizable:
            assert len(each.string) == known.num_plurals and all(each.string), each.id
        else:
            assert each.string and set(BLANK.findall(each.string)) <= set(BLANK.findall(each.id)), each.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_template_has_a_flag_without_a_label_or_a_key_or_a_command(source, language):
    known, labels = translations(language), words(language)
    for context, key in source:
        if not context:
            text = BLANK.sub("1", known[key].string if key in known else key)
            assert all(f"field.{wording.key_of(flag)}" in labels for flag in wording.FLAG.findall(text)), text
            assert not JARGON.search(wording.FLAG.sub("", text)), text


def test_every_field_and_each_of_its_choices_has_a_label():
    described, labels = catalogue(), words("en")
    schemas = [described["export"]]
    for game in described["games"].values():
        schemas += [game[part] for part in ("layout", "design", "print", "play")]
    for schema in schemas:
        for table in (schema, *schema.get("$defs", {}).values()):
            for key, field in table.get("properties", {}).items():
                assert f"field.{key}" in labels
                for each in (field, *field.get("anyOf", [])):
                    names = [] if key == "language" else each.get("enum") or each.get("examples", [])
                    assert all(f"{key}.{name}" in labels for name in names if isinstance(name, str)), key


def plan(game="aquarium", layout=None, **options):
    return "plan", {"game": game, "layout": layout, "options": options}


def generate(game, layout, budget=1e-6, **search):
    return "generate", {"game": game, "layout": layout, "seed": "я", "budget": budget, **search}


def export(design=BOX, format="pdf", **options):
    return "export", {"design": design, "format": format, "options": options}


SMALL = {"columns": 6, "rows": 5, "colours": ["red", "blue"]}
JOBS = [
    plan(players=0, margin="я", cell=1000, back_offset=[1]),
    plan(paper="я"),
    plan(paper="a5"),
    plan(paper="50x50", kit="easy"),
    plan(title="я🐟"),
    plan(title="я" * 500),
    plan(level="я"),
    plan(camera="я"),
    plan(only=["я"]),
    plan(board_length=50),
    plan(for_=["Яна"]),
    plan(class_list="Яна, Лев", for_=["Ян"]),
    plan(lift=True),
    plan(ages=[4]),
    export(ages=[4, 38], only=["cameras"]),
    export("fishing", ages=[4, 38], class_list="Яна, Лев", only=["sheets"]),
    plan(words="я, я"),
    plan("safari", words="я, ты"),
    plan("fishing", kit="worksheet", level="я"),
    export(words="1+1=3, я, ты, он, мы, вы, они", only=["dice"]),
    plan(layout={"columns": 1, "fairness": {"ladder": "я"}, "cameras": [{"name": "я"}]}),
    plan(layout={"rocks": ["я"]}),
    plan(layout={"colours": ["red"]}),
    plan("fishing", {"lures": ["я"], "hit_chance": [1, 0]}),
    plan("fishing", {"zones": 2}),
    plan("safari", {"piles": [1]}, card="я"),
    generate("aquarium", {"columns": 3, "rows": 3}),
    generate("aquarium", {"fish": {"green": 2}}),
    generate("aquarium", SMALL | {"fairness": {"ladder": 50}}, 0.05, count=2),
    generate("aquarium", SMALL | {"tables": [6]}, count=6, twins=True),
    generate("aquarium", {}, count=1000),
    generate("fishing", {"richness": 0.99}),
    generate("fishing", {"lures": ["+1"]}),
    generate("safari", {}),
    generate("safari", {"species": ["lion", "zebra"]}),
    generate("safari", {"ring": 3}),
    export(players=7, backs="fold", only=["boards"]),
    export(cell=40, tile=True, players=1, only=["boards"]),
    export(kit="worksheet", class_list="Яна, Лев, Яна"),
    export(BOARD),
    export("safari", kit="easy", players=12, only=["leaflet"]),
    export(format="tts", only=["dice"]),
    *(
        (
            "simulate",
            {"design": game, "games": 20, "settings": {"seconds_per_turn": 9}},
        )
        for game in ("aquarium", "fishing", "safari")
    ),
    ("simulate", {"design": BOX, "settings": {"speed": [1, 1, 1, 1, 1], "camera": ["я"]}}),
    ("mend", {"design": BOARD, "seconds": 1e-9}),
    ("read-class", {"options": {"class_list": "Яна (раз)\nЛев\nИтого:\nМия\nЖдём в пятницу"}}),
    plan(words="2+2=5, я"),
    plan(words="я, ты\nон, мы"),
    plan(words="я.txt"),
    ("read-class", {"options": {"class_list": "Яна;Лев\nМия;Ада\nИван;Пётр"}}),
]
# What is typed or chosen as it stands here.
LITERAL = re.compile(
    r"\b(?:cp\d+|utf|standard|poker|trading|bridge|mini|letter|legal|tabloid|all|title|full|rich|sparse)\b"
    r"|\.\w+|TrueType|Saves/Saved Objects|Tabletop Simulator|lion, zebra, hippo",
    re.I,
)


def assert_all_is_worded(reply):
    assert reply["said"]
    for entry in reply["said"].values():
        for each in (entry, *(remedy["label"] for remedy in entry.get("remedies", []))):
            assert not any(JARGON.search(each[language]) for language in LANGUAGES), each["en"]
            assert not re.search(r"\b[A-Z]?[a-z]{3,}", LITERAL.sub("", each["ru"])), each["ru"]
    assert all(text in reply["said"] for text in sentences(reply)), set(sentences(reply)) - set(reply["said"])


def sentences(data, key=""):
    if isinstance(data, dict):
        for own, each in data.items():
            if own not in ("said", "command", "design", "file"):
                yield from sentences(each, own)
    elif isinstance(data, list):
        for each in data:
            yield from sentences(each, key)
    elif isinstance(data, str) and re.search("[a-z]{2} [a-z]{2}", data) and key != "figures":
        yield data


@pytest.mark.parametrize(("kind", "asked"), JOBS, ids=[f"{n}-{kind}" for n, (kind, _) in enumerate(JOBS)])
def test_a_job_says_nothing_in_english_or_in_flags(studio, kind, asked):
    if isinstance(game := asked.get("design"), str):
        asked = asked | {"design": generated(game).as_dict()}
    reply = studio.job(kind, **asked)
    reply.pop("figures", None)
    # A design that was found comes with no word of its own.
    if kind != "generate" or "design" not in reply:
        assert_all_is_worded(reply)


@pytest.mark.parametrize("path", sorted(CASES.glob("*-*.json")), ids=lambda path: path.stem)
def test_the_live_check_says_nothing_in_english(studio, path):
    assert_all_is_worded(studio.call("POST", "check", {"design": json.loads(path.read_bytes())}))


@pytest.mark.parametrize("data", [b"", b"R Y .\nR .\nB B B B", b"%PDF-1.4", b"lion, 7\n7", b'{"game": 7}'])
def test_a_file_that_cannot_be_read_is_explained(studio, data):
    reply = studio.job("open-design", file=studio.upload("я.txt", data))
    assert reply["error"]
    assert_all_is_worded(reply)


def test_pictures_that_will_not_do_are_explained(studio):
    for data in (b"no picture", saved(photograph(1))):
        files = {"theme": [studio.upload("я.png", data, "theme")]}
        assert_all_is_worded(studio.job("plan", game="aquarium", files=files))


def test_the_command_lines_english_stays_beside_the_setting_and_the_remedies(studio):
    reply = studio.job("plan", game="aquarium", options={"players": 0})
    assert reply["error"].startswith("--players: should be greater than or equal to 1")
    assert reply["said"][reply["error"]]["about"] == [["players"]]
    reply = studio.job("plan", game="aquarium", options={"paper": "a5"})
    for remedy in reply["said"][reply["error"]]["remedies"]:
        assert "cost" in studio.job("plan", game="aquarium", options={"paper": "a5"} | remedy["changes"])
