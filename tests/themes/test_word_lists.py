"""Lists of words as teachers give them, and the sums in them."""

import json
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CASES, generated

import fotogen
from fotogen.themes.word_lists import kept_text, refuse_faults
from fotogen.themes.words import entries_in

LISTS = CASES / "word-lists"
WORDS = json.loads((LISTS / "words.json").read_bytes())


def read(given):
    refuse_faults(text := kept_text(given, "--words", may_be_a_file=True), "--words")
    return text


@pytest.mark.parametrize("file", [file for file in WORDS if WORDS[file]])
def test_a_file_and_its_text_give_the_same_words(file):
    text = read(LISTS / file)
    assert [entry.text for entry in entries_in(text)] == WORDS[file]
    assert read((LISTS / file).read_bytes().decode()) == text == read(text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Week 4 spellings\nrain\ntrain\npaint", "rain, train, paint"),
        ("Lernwörter: Haus, Maus und Laus.", "Haus, Maus, Laus"),
        ("Animals\n• cat\n• dog", "cat, dog"),
        ("1. said 2. have 3. like", "said, have, like"),
        ("1.\tsaid\n2.\thave", "said, have"),
        ("said\thave\tlike", "said, have, like"),
        ("English,German\ndog,Hund\ncat,Katze", "dog=Hund, cat=Katze"),
        ("dog - Hund\ncat - Katze", "dog=Hund, cat=Katze"),
        ("der Hund\ndie Katze\ndas Huhn", "der Hund, die Katze, das Huhn"),
        ("1\tone\n2\ttwo", "1=one, 2=two"),
        ("1\tboat\n2\tcoat", "boat, coat"),
        ("1. cat\t3. hen\n2. dog\t4. fox", "cat, dog, hen, fox"),
        ("Haus, Maus, raus usw.", "Haus, Maus, raus"),
        ("3 times table\n1 x 3 = 3\n2 x 3 = 6", "1 x 3=3, 2 x 3=6"),
        ("Tehtävä;Vastaus\n3+4;7\n1,5+1;2,5", "3+4=7; 1,5+1=2,5"),
        ("Mr., Mrs., Dr.", "Mr., Mrs., Dr."),
        ("-ing, -ed, -er, ...", "-ing, -ed, -er"),
        ("1,2,3,4,5", "1, 2, 3, 4, 5"),
        ("1,5\n2,5\n3,5", "1,5; 2,5; 3,5"),
        ("3+4=7,2+3=5", "3+4=7, 2+3=5"),
        ("3+4,7\n2+3,5", "3+4=7, 2+3=5"),
        ("3\t+\t4\t=\t7\n2\t+\t3\t=\t", "3 + 4=7, 2 + 3=5"),
        ("0,1+0,2=; 1/2+1/4=?; 12:4=__; 2(3+4)=14", "0,1+0,2=0,3; 1/2+1/4=3/4; 12:4=3; 2(3+4)=14"),
        ("1,50 € + 1 € =; 3²=; ½+¼=0.75; 7:2=3 R1", "1,50 € + 1 €=2,50 €; 3²=9; ½+¼=0.75; 7:2=3 R1"),
        ("15:30=3:30; 1 m=100 cm; 7=3; 999+1=1,000", "15:30=3:30; 1 m=100 cm; 7=3; 999+1=1,000"),
        ("Yes, please; No, thanks", "Yes, please; No, thanks"),
        (["1. a", "etc."], "1. a, etc."),
    ],
)
def test_a_list_means_what_the_teacher_means(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (LISTS / "wrong-division.txt", "8:2=5, 10÷5=4 and 18/2=8"),
        (LISTS / "equal-values.txt", r"6\+4 = 8\+2"),
        ("1/3=0.33, 0.1+0.2=0.3", "wrong: 1/3=0.33$"),
        ("5:0=0, 1+1=2", "wrong: 5:0=0"),
        ("1/2, 0.5, 3", "worth the same"),
        ("7:2=, 1+1=", "several ways"),
        ("3+_=7, 1+1=2", "a gap"),
        ("1, 2, 3,4, 5", "'3,4' is unlike"),
        ("the, and\nsaid, was", "clues and words, or just words"),
        ("rain\ntrain\npaint\nTest on Friday", "'Test on Friday' is unlike"),
        ("1 cat\n2 dogs", "may be clues"),
        ("missing.txt", "missing.txt"),
    ],
)
def test_what_is_wrong_or_in_doubt_is_refused(typed, message):
    with pytest.raises(fotogen.InputError, match=message):
        read(typed)


SIGNS = {"+": "+", "-": "-−–", "*": "*x×·⋅", "/": ":÷"}


@given(st.integers(1, 99), st.integers(1, 99), st.sampled_from(list(SIGNS)), st.booleans(), st.data())
def test_a_sum_passes_just_if_it_is_right(left, right, sign, is_right, data):
    left *= right if sign == "/" else 1
    tenths = {"+": left + 10 * right, "-": left - 10 * right, "*": left * right, "/": Fraction(left, right)}[
        sign
    ]
    mark, spelt = data.draw(st.sampled_from(".,")), data.draw(st.sampled_from(SIGNS[sign]))
    first, answer = (f"{int(each) / 10:.1f}".replace(".", mark) for each in (left, tenths + (not is_right)))
    try:
        read(f"{first} {spelt} {right} = {answer}; cat")
    except fotogen.InputError as error:
        assert not is_right and "wrong" in str(error)
    else:
        assert is_right


def test_a_design_keeps_the_words_of_a_workbook_and_not_its_path(cli):
    book = openpyxl.Workbook()
    for row in (["Clue", "Word"], ["3+4", 7], ["5+2", 7], ["2+2", 4], ["4+5", 9]):
        book.active.append(row)
    book.save("sums.xlsx")
    assert cli("generate", "aquarium", "--words", "sums.xlsx", "--seed", "s", "--no-pdf").status == 0
    assert fotogen.load("output/aquarium-s.json").print.words == "3+4=5+2=7, 2+2=4, 4+5=9"


def test_a_layout_and_a_theme_have_the_same_reader():
    Path("lesson").mkdir()
    Path("lesson/theme.toml").write_text('words = "1+1=, 2+2=, 3+3="')
    for how in ({"theme": "lesson"}, {"layout": {"print": {"words": "1+1=, 2+2=, 3+3="}}}):
        assert fotogen.generate("aquarium", "s", count=2, **how).print.words == "1+1=2, 2+2=4, 3+3=6"


def test_an_older_design_with_a_wrong_sum_opens_and_prints_once_that_is_mended():
    design = generated("aquarium").as_dict() | {"format_version": 3, "print": {"words": "10÷5=4, a, b, c, d"}}
    assert fotogen.validate(design).fair
    with pytest.raises(fotogen.InputError, match="--words: these sums are wrong: 10÷5=4"):
        fotogen.render(design)
    assert fotogen.render(design, words="10÷5=2, a, b, c, d", only=["dice"])


@pytest.mark.parametrize("text", ["", " \n\n", "Week 1\nWeek 2\n"])
def test_a_file_without_words_is_told_so(tmp_path, text):
    (path := tmp_path / "words.txt").write_text(text, encoding="utf-8")
    with pytest.raises(fotogen.InputError, match=r"words\.txt: found no words"):
        kept_text(path, "--words", may_be_a_file=True)
