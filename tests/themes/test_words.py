"""Words, letters and numbers as the cast."""

import re
from functools import cache
from pathlib import Path

import pytest
from measuring import texts
from PIL import ImageChops, ImageOps
from support import CASES, generated

import fotogen
from fotogen.drawing.png import to_pixels
from fotogen.drawing.scene import Drawing, Group, Run, Symbol
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.themes.words import SETS, entries_in

BOX = fotogen.load(CASES / "aquarium-fair.json")
SIGHT = "the, they, then, them, there"


def cast(words):
    return Cast(BOX.rules(), words=words)


def runs(node, matrix=(1, 0, 0, 1)):
    """Each text, with the turn and scale that it is drawn at."""
    if isinstance(node, Run):
        yield node.text, matrix
    elif isinstance(node, Symbol):
        yield from runs(node.art, matrix)
    elif isinstance(node, Group):
        (a, b, c, d), (e, f, g, h) = matrix, node.matrix[:4]
        for child in node.children:
            yield from runs(child, (a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h))


@cache
def fitted(game, words):
    return fotogen.generate(game, "words", words=words, players=2)


def test_a_board_has_each_word_as_typed_upright_and_at_one_size():
    typed = ["b", "D", "6", "then", "Café"]
    shown = list(runs(cast(", ".join(typed)).school(BOX.boards[0].cells, 9, 24)))
    assert {text for text, _ in shown} == set(typed)
    ((across, skew, slant, down),) = {tuple(round(each, 6) for each in matrix) for _, matrix in shown}
    assert across == down > 0 and skew == slant == 0


def test_signs_differ_only_in_their_letters_and_show_which_way_is_up():
    def sign(letter):
        return to_pixels(Drawing(20, 20, cast("letters").creature(letter, 10, 10, 20)), 150).convert("RGB")

    b, q = sign("R"), sign("B")
    left, _, right, bottom = ImageChops.difference(b, q).getbbox()
    assert left > 0.2 * b.width and right < 0.8 * b.width and bottom < 0.85 * b.height
    # Turned round, a b is no q: its line is then on top.
    turned = ImageOps.flip(ImageOps.mirror(b))
    assert ImageChops.difference(turned, q).getbbox()[3] > bottom


def test_dice_show_clues_in_turn_and_boards_their_answers():
    sums = cast("3+4=5+2=7, B=b, [cow]=cow, [5], then")

    def on(die, letter):
        return [text for text, _ in runs(sums.on_die(die).figure(letter, 0, 0, 20))]

    assert [on(0, "R"), on(1, "R"), on(0, "Y"), on(0, "G"), on(0, "B")] == [["3+4"], ["5+2"], ["B"], [], []]
    assert {text for text, _ in runs(sums.school("RYGBP", 5, 20))} == {"7", "b", "cow", "5", "then"}


@pytest.mark.parametrize("kit", ["full", "easy", "worksheet"])
@pytest.mark.parametrize("game", ["aquarium", "safari"])
def test_every_kit_has_the_words_and_speaks_of_no_creatures(game, kit):
    design = fitted(game, SIGHT)
    assert design.format_version == 3 and fotogen.validate(design).fair
    said = " ".join(texts(fotogen.render(design, kit=kit)))
    assert not re.search(r"Lion|[Aa]nimal|rolled fish|other fish", said)
    drawn = "".join(each.decode() for each in fotogen.export(design, format="svg", kit=kit).files.values())
    assert drawn != "" and "sign" in drawn


@pytest.mark.parametrize(("game", "sizes"), [("aquarium", (2, 6)), ("safari", (4, 10))])
def test_the_default_game_takes_the_size_of_the_list(game, sizes):
    for size in sizes:
        design = fitted(game, ", ".join("abcdefghij"[:size]))
        names = design.colours if game == "aquarium" else design.animals
        assert len(names) == size and fotogen.validate(design).fair


def test_the_screen_has_the_words_and_their_clues():
    page = fotogen.export(BOX, format="html", words="capitals").data.decode()
    assert all(f'"name":"{letter}"' in page.replace(" ", "") for letter in "BDPQG")


def test_a_theme_can_say_the_same():
    Path("lesson").mkdir()
    Path("lesson/theme.toml").write_text(f'words = "{SIGHT}"')
    design = fotogen.generate("safari", "words", theme="lesson", players=2)
    assert design.photos == fitted("safari", SIGHT).photos and design.print.words == SIGHT


def test_our_sets_are_the_manuals_and_their_sums_are_right():
    shown = {name: " ".join(entry.text for entry in entries_in(name)) for name in SETS}
    assert shown["numbers"] == "1 2 3 4 5 6 7 8 9 10" and shown["sums"] == "10 9 8 7 6 5 4 3 2"
    assert shown["letters"] == shown["capitals"] == "b d p q g h n u m w"
    for entry in entries_in("sums"):
        assert {sum(map(int, clue.text.split("+"))) for clue in entry.clues} == {int(entry.text)}


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("a, b, c, d, e, f", "leaves out 'f'"),
        ("a, b, c, d, supercalifragilistic", "Shorter words or larger pieces"),
    ],
)
def test_a_note_says_what_a_teacher_would_want_to_know(words, note):
    assert note in " ".join(fotogen.export(BOX, format="pdf", words=words, only=["dice"]).notes)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("then", "expected several entries"),
        ("a, b, a", "entry 3, 'a': 'a' stands twice"),
        ("hen=Huhn, hen=Henne", "'hen' already stands for 'Huhn'"),
        ("cow=[cow], b", "a picture is a clue, so it comes first"),
        ("a=, b", "a part is empty"),
        ("a, b", "the list has 2 entries, and this design needs 6"),
        ("a, b, c, d, e, 🐟", "--words: no font has the character"),
    ],
)
def test_a_list_that_cannot_be_played_is_explained(words, message):
    with pytest.raises(fotogen.InputError, match=message):
        fotogen.render(generated("safari"), words=words)
