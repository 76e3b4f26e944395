"""A doubtful file says where and why, and no file gives a traceback."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sheets import (
    INPUTS,
    WATERY,
    WORDS,
    parts,
    typed,
    workbook,
    zipped,
)
from support import CASES, NEAR_MISS, ROOT, examples, generated, loaded

import fotogen


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        (
            "\n".join(typed(NEAR_MISS, labels=True)).replace("\n1,", "\n#REF!,"),
            "line 2, cell 1: expected nothing outside",
        ),
        ("\n".join([*NEAR_MISS[:6], "!!!!!!!!!"]), "line 7: .* could be a title, or a row with mistakes"),
        ("\n".join([*typed(NEAR_MISS)[:6], ",,pink,,,,,,"]), "line 7: 'pink' could be a title"),
        (
            "\n".join(typed(NEAR_MISS)).replace(",,Y,B", ",Y,B"),
            "line 4: expected 9 cells like the other rows, found 8",
        ),
        ("deep,F,,F\nmidway,F,C,\nshallow,,F,F\nsurface,F,F,", "in the order surface, shallow"),
        ("lion,zebra,hippo\ntiger,panda,lion", "line 2, cell 1: expected an animal, found 'tiger'"),
        ('// mine\n{\n"game": "safari"}', "line 1, column 1: not JSON"),
        ("shopping list\nmilk", "cannot tell which game.*--game"),
        (
            "\n".join([NEAR_MISS[0], "R..Q.G.Y.", *NEAR_MISS[2:]]),
            "line 2, character 4: expected a colour .* found 'Q'",
        ),
        (
            "\n".join(typed(NEAR_MISS, spell=WORDS.get)).replace("purple", "purpel", 1),
            "line 3, cell 7: .* found 'purpel'",
        ),
        (
            "\n".join([*NEAR_MISS[:4], "B.GB..GB", *NEAR_MISS[5:]]),
            "line 5: expected 9 cells like the other rows, found 8",
        ),
        ("\n".join([*NEAR_MISS[:3], "see note", *NEAR_MISS[4:]]), "line 4: 'see note' stands inside a board"),
        ("\n".join(["Title", ",,,,,,,,", *typed(WATERY[2])]), "cannot tell where this board ends"),
        ("lion,zebra,hippo\nlion,zebar,monkey", "line 2, cell 2: .*did you mean 'zebra'"),
        (workbook([["R", "B", "Y"], ["G", "!", "R"]]), "sheet 'Tank 1', cell D3: .* found '!'"),
        (workbook([["R", "=A1", "Y"]]), "cell D2: .*formula with no saved result"),
        (
            '{"game": "aquarium",\n "boards": [\n{"grid": ["RG",\n"R"]}]}',
            r"line 4: boards\[1\].grid\[2\]: this row has 1 cells",
        ),
        ('{"game": "aquarium",\n "boards": [}', "line 2, column 13: not JSON"),
        ('{"game": "aquarum"}', "did you mean 'aquarium'"),
        ('{"format_version": 5, "game": "chess"}', "format version 5, so a newer fotogen made it"),
        ("format_version: 5\ngame: aquarium", "a newer fotogen made it"),
        ('{"boards": [{"grid": ["R"]}], "print": {"font": "/etc/passwd"}}', "a design names no files"),
        ('[{"game": "aquarium"}]', "line 1: expected a design"),
        ('{"game": "safari", "game": "fishing"}', "the key 'game' stands twice"),
        ("\n".join([",,red,,,,,,", *typed(NEAR_MISS)]), "could be a title, or all of a first row"),
        (
            "\n".join(["Title", ",,,,,,,,", *typed(NEAR_MISS * 2)[:9]]),
            "at the edges could be part of it, or spacing",
        ),
        (zipped({"xl/workbook.bin": b""}), r"binary Excel workbook.*save it as \.xlsx"),
        (b"PK\x03\x04 not really", "cannot read it"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", r"an old \.xls workbook.*save it as \.xlsx"),
        (zipped({"Index/Document.iwa": b""}), r"\.numbers.*Export To"),
        (zipped({"word/document.xml": b""}), "a document, not a workbook"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_an_error_names_the_place_and_what_was_expected(content, message):
    with pytest.raises(fotogen.InputError, match=f"^sample.*{message}"):
        loaded(content)


def swollen_workbook():
    return zipped(parts(workbook([["R"]])) | {"xl/worksheets/sheet1.xml": b" " * 21_000_000})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"R" * 2_000_001, "larger than the limit of 2 MB"),
        (lambda: b'{"a":' + b"[" * 100_000, "nest deeper"),
        (lambda: b'{"a":' + b"[" * 25 + b"]" * 25 + b"}", "nest deeper"),
        (lambda: b'{"seed": ' + b"9" * 5000 + b"}", "too many digits"),
        (lambda: b'{"seed": ' + b"9" * 30 + b"}", "too many digits"),
        (lambda: b"RG.. " * 100_000, "line 1: longer than the limit"),
        (lambda: b"RG.." * 6 + b"\n" + b"RG.." * 6, "at most 20 columns"),
        (lambda: b"RG..\n" * 21, "at most 20"),
        (lambda: b"\n" * 60_000, "more rows than the limit"),
        (lambda: json.dumps({"boards": [{"grid": ["R"]}] * 2001}).encode(), "at most 2,000"),
        (lambda: b"RG.\n.BY\nP..\n\n" * 2001, "more boards than the limit"),
        (swollen_workbook, "unpacked, the workbook is larger"),
    ],
)
def test_limits(content, message):
    Path("big").write_bytes(content())
    with pytest.raises(fotogen.InputError, match=message):
        fotogen.load("big")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("zones = = 4", "not TOML"),
        ("#" * 200_001, "at most 200 kB"),
        ("a." * 500 + "a = 1", "nest deeper"),
        ("zones = " + "9" * 5000, "too many digits"),
        ("zones = 6\n[fairness]\ndeviation = -1", "line 3: fairness.deviation"),
        ("[[catches]]\nzone = 1\ndepth = 'deep'\n[[catches]]\nzone = 0\ndepth = 'deep'", "line 5: catches"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_layout_names_its_place(text, message):
    Path("layout.toml").write_text(text)
    with pytest.raises(fotogen.InputError, match=f"^layout.toml.*{message}"):
        fotogen.generate("fishing", layout="layout.toml")


def reads_or_explains(content, **options):
    try:
        report = loaded(content, **options).check()
    except fotogen.InputError as error:
        return str(error).startswith(("sample", "layout.toml"))
    return bool(json.dumps(report.as_dict()) and [*report.details(), ""])


SAMPLES = [
    path.read_bytes()
    for folder in (CASES, INPUTS, ROOT / "layouts" / "samples")
    for path in sorted(filter(Path.is_file, folder.iterdir()))
]
TOKENS = [
    *'RGBFC.-0,,;\t \n\n\r"|#?1239A{}[]:',
    "red",
    "lion",
    "zebra",
    "surface",
    "name: ",
    "lures: ",
    "animals: ",
    "game: safari",
    "²",
    "\0",
    "\ufeff",
]
GAMES = st.sampled_from([None, "aquarium", "fishing", "safari"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 30)
    | st.floats()
    | st.sampled_from(["", "R.", "F", "red", "x2", "lion", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["grid", "name", "totals", "columns", "lion"]), inner, max_size=3)
    ),
)


@examples(1500)
@given(st.lists(st.sampled_from(TOKENS), max_size=60).map("".join) | st.binary(max_size=60), GAMES)
def test_no_soup_of_tokens_gives_a_traceback(content, game):
    assert reads_or_explains(content, game=game)


@examples(700)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 12), st.sampled_from(["", *TOKENS])), max_size=4),
)
def test_no_damaged_sample_gives_a_traceback(content, edits):
    for place, length, text in edits:
        start = place % (len(content) + 1)
        content = content[:start] + text.encode() + content[start + length :]
    assert reads_or_explains(content)


@examples(400)
@given(st.sampled_from(["aquarium", "fishing", "safari"]), st.data())
def test_no_wrong_value_in_a_design_gives_a_traceback(game, data):
    design = holder = generated(game, count=None if game == "safari" else 2).as_dict()
    key = data.draw(st.sampled_from(sorted(holder)))
    while isinstance(holder[key], dict | list) and data.draw(st.booleans()):
        holder = holder[key]
        key = data.draw(st.sampled_from(sorted(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(VALUES)
    assert reads_or_explains(design)


@examples(150)
@given(st.integers(0, 10_000), st.binary(min_size=1, max_size=4), st.booleans())
def test_no_damaged_workbook_gives_a_traceback(place, damage, inside):
    def damaged(data):
        return data[: place % len(data)] + damage + data[place % len(data) + len(damage) :]

    whole = workbook(NEAR_MISS)
    with zipfile.ZipFile(io.BytesIO(whole)) as old, zipfile.ZipFile(buffer := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, damaged(old.read(name)) if "sheet1" in name else old.read(name))
    assert reads_or_explains(buffer.getvalue() if inside else damaged(whole))
