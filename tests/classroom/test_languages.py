"""Every kit in every language: nothing missing, nothing that overflows, and users' own wording."""

import math
import re
from itertools import combinations
from pathlib import Path

import pytest
from measuring import texts
from support import CASES, generated, loaded

import fotogen
from fotogen import games
from fotogen.api.kits import request_for
from fotogen.core.print_options import LANGUAGES
from fotogen.drawing.pages import Press
from fotogen.drawing.scene import IDENTITY, Group, Run, Symbol
from fotogen.drawing.wording import SHARED, Wording, blanks_in, texts_in
from fotogen.exporters.kits import imposed

OTHERS = [language for language in LANGUAGES if language != "en"]
FILES = {"shared": SHARED} | {name: games.get(name).wording for name in games.NAMES}
BOX = fotogen.load(CASES / "aquarium-fair.json").model_copy(update={"seed": "42"})
CLASS = "Саша, Юля, Ваня, Оля, Миша"
# As much as a leaflet can have to say: ten creatures, unlike dice, a spinner, shapes, rocks, four levels.
CROWDED = loaded(
    {
        "colours": list("abcdefghij"),
        "dice": [[*"abcdefg", "water"], [*"hij", "water", "water", "water"], ["a", "water"]],
        "cameras": [{"name": "plus", "shape": [".#.", "###"]}, {"name": "large", "columns": 3, "rows": 2}],
        "boards": [
            {"side": side, "grid": ["ABCD", "EFGH", "IJX."]} for side in ("easy", "medium", "hard", "4th") * 2
        ],
    }
).design


def pages(design, **options):
    request = request_for(fotogen.read(design), options)
    return list(Press(*imposed(request)).pages())


def lettering(node, matrix=IDENTITY):
    """Each run of text, with its size and the box that it takes on the page."""
    a, b, c, d, e, f = matrix
    if isinstance(node, Run) and node.text.strip():
        corners = (
            (node.x, node.y),
            (node.x + node.face.width(node.text) * node.size, node.y - 0.66 * node.size),
        )
        xs, ys = zip(*((a * x + c * y + e, b * x + d * y + f) for x, y in corners), strict=True)
        yield node.text, node.size * math.hypot(a, b), (min(xs), min(ys), max(xs), max(ys))
    elif isinstance(node, Symbol) and node.name in ("piece", "table", "lake", "example"):
        yield from lettering(node.art, matrix)
    elif isinstance(node, Group):
        g, h, i, j, k, m = node.matrix
        inner = (
            a * g + c * h,
            b * g + d * h,
            a * i + c * j,
            b * i + d * j,
            a * k + c * m + e,
            b * k + d * m + f,
        )
        for child in node.children:
            yield from lettering(child, inner)


def assert_nothing_overflows(page):
    runs = list(lettering(page.art))
    for text, _, (left, top, right, bottom) in runs:
        assert min(left, top, page.width - right, page.height - bottom) >= 6.35, text
    words = [(text, box) for text, _, box in runs if re.search(r"[^\W\d]{3}", text)]
    for (first, one), (second, other) in combinations(words, 2):
        apart = max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])
        assert apart > 0, (first, second)


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("file", FILES)
def test_no_key_blank_or_plural_is_missing(file, language):
    # The themes name their creatures.
    english = {
        key: text for key, text in texts_in(FILES[file], "en").items() if not key.startswith("animals.")
    }
    own = {**texts_in(SHARED, language), **texts_in(FILES[file], language)}
    assert own.keys() == english.keys() | texts_in(SHARED, "en").keys()
    for key, text in english.items():
        assert blanks_in(own[key]) == blanks_in(text), key
        if language == "ru" and not isinstance(text, str):
            assert own[key].keys() == {"one", "few", "other"}, key


@pytest.mark.parametrize(
    ("language", "count", "expected"),
    [
        ("en", 1, "1 board"),
        ("de", 2, "2 Tafeln"),
        ("fr", 0, "0 plateau"),
        ("ru", 21, "21 поле"),
        ("ru", 22, "22 поля"),
        ("ru", 12, "12 полей"),
    ],
)
def test_plurals(language, count, expected):
    assert Wording(FILES["aquarium"], language)("contents.boards", count=count) == expected


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "kit"),
    [(game, kit) for game in games.NAMES for kit in games.options_of(game).PRINT.KITS],
)
def test_every_kit_fits_in_every_language(game, kit, language):
    design = BOX if game == "aquarium" else generated(game).model_copy(update={"seed": "42"})
    more = (
        {"backs": "manual"}
        if kit == "full" and game != "fishing"
        else {"guide": True}
        if (game, kit) == ("fishing", "easy")
        else {}
    )
    # The week with the most to say.
    more |= {"week": 12} if kit == "worksheet" else {}
    made = pages(design, kit=kit, language=language, class_list=CLASS, **more)
    for page in made:
        assert_nothing_overflows(page)
    if language == "ru":
        printed = " ".join(text for page in made for text, *_ in lettering(page.art))
        names = {
            "fotogen",
            "Foto",
            "Fish",
            "Michael",
            "Kallauch",
            "Stephen",
            "Tallevi",
            "Kleine",
            "Fotosafari",
        }
        assert set(re.findall("[A-Za-z]{2,}", printed)) <= names


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_leaflets_stay_readable(language):
    long_game = generated("safari").model_copy(update={"finish_round": True, "direction": "clockwise"})
    for design in (CROWDED, long_game):
        (page,) = pages(design, language=language, only=["leaflet"])
        assert_nothing_overflows(page)
        prose = [size for text, size, box in lettering(page.art) if len(text) > 30 and box[3] < 268]
        assert min(prose) >= 2.6


@pytest.mark.parametrize("kit", ["full", "easy"])
def test_a_box_that_is_not_fair_says_so_and_why(kit):
    twins = BOX.model_copy(update={"boards": [BOX.boards[0]] * 2})
    fair, unfair = (
        texts(fotogen.render(each, kit=kit, only="leaflet", language="de"))[0] for each in (BOX, twins)
    )
    assert "nicht fair" in unfair and "Abgucken kann helfen" in unfair and "nicht fair" not in fair


def test_numbered_boards_are_translated_but_names_are_not():
    named = [
        board.model_copy(update={"name": name})
        for board, name in zip(BOX.boards, ("green 1", "green 7", "Reef"), strict=False)
    ]
    (key,) = texts(fotogen.render(BOX.model_copy(update={"boards": named}), language="es", only=["key"]))
    assert all(name in key for name in ("verde 1", "verde 7", "Reef (verde)"))


@pytest.mark.parametrize("game", games.NAMES)
def test_what_a_translation_lacks_comes_from_the_kits_language(game):
    english = (CASES / "wording-1.0" / f"{game}.toml").read_text("utf-8").replace("\\u00a0", " ")
    Path("old.toml").write_text(
        re.sub(
            r'(?s)""".*?"""|".*?"',
            lambda text: re.sub(r"\{\w+\}|[A-Za-z]", lambda m: m[0] if len(m[0]) > 1 else "г", text[0]),
            english,
        ),
        "utf-8",
    )
    made = pages(BOX if game == "aquarium" else generated(game), wording="old.toml", only=["leaflet"])
    text = " ".join(t for t, *_ in lettering(made[0].art))
    assert "гггг" in text and "You need" in text and "minutes" in text


def test_a_users_wording_amends_a_language_and_may_bring_its_own_plurals():
    changes = {"plurals": "pl", "contents": {"boards": {"few": "{count} plansze", "other": "{count} plansz"}}}
    words = Wording(FILES["aquarium"], "de", changes)
    assert [words("contents.boards", count=count) for count in (4, 5)] == ["4 plansze", "5 plansz"]
    assert words("click") == "Klick!"
    with pytest.raises(fotogen.InputError, match="plurals: expected a language's code"):
        Wording(FILES["aquarium"], changes={"plurals": "Klingon!"})


def test_a_farm_is_not_searched_for_fish():
    (sheet,) = texts(fotogen.render(BOX, kit="worksheet", theme="farm", players=1, only=["worksheets"]))
    assert "Find these pictures" in sheet and "fish" not in sheet
