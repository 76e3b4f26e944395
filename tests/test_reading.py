"""An ordinary file gives the same result as a clean one, and a doubtful one says why."""

import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import Color, PatternFill
from support import CASES, NEAR_MISS, ROOT, case_data, generated, loaded

import fotogen

WORDS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue", "P": "purple"}
WATERY = [["." * 9 if n == row else line for n, line in enumerate(NEAR_MISS)] for row in (0, 3, 6)]
LAKE = ["F.F.F.", ".F.F.F", "F.FCF.", "......"]


def typed(grid, separator=",", water="", spell=str, labels=False):
    rows = [[water if letter == "." else spell(letter) for letter in row] for row in grid]
    if labels:
        rows = [
            [" " if separator in ("", " ") else "", *"ABCDEFGHI"],
            *([str(n), *row] for n, row in enumerate(rows, 1)),
        ]
    return [separator.join(row) for row in rows]


def grids(content, **options):
    design = loaded("\n".join(content) if isinstance(content, list) else content, **options).design
    return [each.grid for each in getattr(design, "boards", None) or design.sheets]


def workbook(*sheets, fill=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Tank {number}")
        for y, row in enumerate(rows, 2):
            for x, text in enumerate(row, 3):
                if fill and text in fill:
                    sheet.cell(y, x).fill = PatternFill("solid", fgColor=fill[text])
                else:
                    sheet.cell(y, x, text or None)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


@settings(max_examples=600)
@given(
    grid=st.sampled_from([NEAR_MISS, *WATERY]),
    separator=st.sampled_from([",", ";", "\t", "|", ", ", " ", ""]),
    water=st.sampled_from([".", "-", "0", ""]),
    spell=st.sampled_from(
        [str, str.lower, WORDS.get, lambda c: WORDS[c].upper(), lambda c: WORDS[c].title()]
    ),
    labels=st.booleans(),
    title=st.sampled_from(
        [[], ["My aquarium"], ["Bob's big board, no. 2", ""], ["Poppy"], ["Café"], ["# draft"]]
    ),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
    boards=st.integers(1, 2),
)
def test_any_ordinary_way_to_type_a_board(
    grid, separator, water, spell, labels, title, ending, encoding, boards
):
    if separator in ("", " "):
        water, spell = water or ".", spell if separator else str
    lines = [*title, *typed(grid, separator, water, spell, labels), ""] * boards
    assert grids(ending.join(lines).encode(encoding)) == [grid] * boards


@pytest.mark.parametrize(
    "lines",
    [
        ["sep=;", *typed(NEAR_MISS, ";")],
        [",".join(f'"{cell}"' for cell in row) for row in NEAR_MISS],
        [row.rstrip(",") for row in typed(NEAR_MISS)],
        ["My board,,,,,,,,", ",,,,,,,,", *typed(NEAR_MISS), ",,,,,,,,"],
        [f",,{row}," for row in typed(NEAR_MISS)],
        ["Blue,,,,,,,,,", *typed(NEAR_MISS, labels=True)],
        ["Green", *NEAR_MISS],
        [*NEAR_MISS[:3], "", *NEAR_MISS[3:]],
        [
            "|   " + typed(NEAR_MISS, "|", labels=True)[0] + "|",
            "|---" * 10 + "|",
            *(f"|{row}|" for row in typed(NEAR_MISS, "|", labels=True)[1:]),
        ],
        ["  123456789", *(f"{label} {row}" for label, row in zip("ABCDEFG", NEAR_MISS, strict=True))],
        [f"{7 - n} {row}" for n, row in enumerate(NEAR_MISS)] + ["  ABCDEFGHI"],
    ],
    ids=[
        "hint",
        "quoted",
        "ragged",
        "spacers",
        "offset",
        "colour title",
        "side title",
        "stray blank",
        "markdown",
        "lettered rows",
        "chess",
    ],
)
def test_other_ordinary_files(lines):
    assert grids(lines) == [NEAR_MISS]


@pytest.mark.parametrize(
    "lines",
    [
        ["Coral Bay", "-" * 9, *NEAR_MISS],
        [*typed(NEAR_MISS), "", "Key", "R,red", "Y,yellow", "G,green"],
        [*NEAR_MISS[:2], "# check", NEAR_MISS[2] + " # and this", *NEAR_MISS[3:]],
        [
            f"{row},{remark}"
            for row, remark in zip(typed(NEAR_MISS, labels=True), ["Notes", *["nice"] * 7], strict=True)
        ],
    ],
    ids=["underline", "legend", "comments", "remarks"],
)
def test_what_is_no_part_of_the_board_is_left_out(lines):
    assert grids(lines) == [NEAR_MISS]


def test_an_unusual_size_is_never_taken_silently():
    assert "read as 9x6, though 9x7 is usual" in loaded("\n".join(NEAR_MISS[:6])).check().assumed[-1]


def test_boards_side_by_side_and_under_each_other():
    beside = [
        f"{left},,{right}"
        for left, right in zip(typed(NEAR_MISS, labels=True), typed(WATERY[1], labels=True), strict=True)
    ]
    assert (
        grids(beside) == grids([*typed(NEAR_MISS), ",,,,,,,,", *typed(WATERY[1])]) == [NEAR_MISS, WATERY[1]]
    )


def test_headings_name_boards_and_sides():
    result = loaded("\n".join(["Green 1", *NEAR_MISS, "", "Blue 1", *NEAR_MISS]))
    assert [(board.name, board.side) for board in result.design.boards] == [
        ("Green 1", "green"),
        ("Blue 1", "blue"),
    ]
    assert "were taken to be that side" in result.check().assumed[-1]


def test_workbooks_of_letters_and_of_fills():
    rows = [row.split(",") for row in typed(NEAR_MISS)]
    labelled = [["A title"], [], *(row.split(",") for row in typed(WATERY[2], labels=True))]
    assert grids(workbook(rows, [["only notes"]], labelled)) == [NEAR_MISS, WATERY[2]]
    fills = {
        "R": "C00000",
        "Y": "FFFF00",
        "G": "92D050",
        "B": Color(theme=4),
        "P": Color(indexed=20),
        "": "DDEBF7",
    }
    assert grids(workbook(rows, fill=fills)) == [NEAR_MISS]


@pytest.mark.parametrize(
    "lines",
    [
        LAKE,
        typed(LAKE),
        [
            "zone,1,2,3,4,5,6",
            *(
                f"{depth},{row}"
                for depth, row in zip(["Surface", "Shallow", "Midway", "Deep"], typed(LAKE), strict=True)
            ),
        ],
    ],
)
def test_lakes(lines):
    assert grids(lines) == [LAKE]


def test_settings_and_layouts_give_other_rules():
    assert loaded("\n".join(["lures: 0 0 +1 +1 x2 x3", *LAKE])).design.lures == [
        "0",
        "0",
        "+1",
        "+1",
        "x2",
        "x3",
    ]
    assert loaded("\n".join(NEAR_MISS), layout="expert").design.rules().dice == ("RYGBPO", "RYGBPO")
    Path("layout.toml").write_text("fairness = {ladder = 2}")
    design = loaded(generated("aquarium", "toddler").as_dict(), layout="layout.toml").design
    assert (design.fairness.ladder, design.rules().colours) == (2, "RYG")


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", ", "])
def test_decks(separator):
    data = case_data("safari-broken.json")
    rows = [
        ["My deck"],
        ["photo", "animal1", "animal2", "animal3"],
        *([str(n), *map(str.title, photo)] for n, photo in enumerate(data["photos"], 1)),
    ]
    assert loaded("\n".join(map(separator.join, rows))).design == loaded(data).design


def test_standard_input(cli, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO((CASES / "aquarium-near-miss-excel.csv").read_bytes()))
    )
    assert cli("validate", "-", "--json").json["boards"][0]["grid"] == NEAR_MISS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        (
            "\n".join(typed(NEAR_MISS, labels=True)).replace("\n1,", "\n#REF!,"),
            "line 2, cell 1: expected nothing outside",
        ),
        ("\n".join([*NEAR_MISS[:6], "?????????"]), "line 7: .* could be a title, or a row with mistakes"),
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
            "\n".join([NEAR_MISS[0], "R..X.G.Y.", *NEAR_MISS[2:]]),
            "line 2, character 4: expected a colour .* found 'X'",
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
        (workbook([["R", "B", "Y"], ["G", "?", "R"]]), "sheet 'Tank 1', cell D3: .* found '\\?'"),
        (workbook([["R", "=A1", "Y"]]), "cell D2: .*formula with no saved result"),
        (
            '{"game": "aquarium",\n "boards": [\n{"grid": ["RG",\n"R"]}]}',
            r"line 4: boards\[1\].grid\[2\]: this row has 1 cells",
        ),
        ('{"game": "aquarium",\n "boards": [}', "line 2, column 13: not JSON"),
        ('{"game": "aquarum"}', "did you mean 'aquarium'"),
        ('{"format_version": 3, "game": "chess"}', "format version 3, so a newer fotogen made it"),
        ("format_version: 3\ngame: aquarium", "a newer fotogen made it"),
        ('{"boards": [{"grid": ["R"]}], "print": {"font": "/etc/passwd"}}', "a design names no files"),
        (b"%PDF-1.4", "this is a PDF"),
        (b"PK\x03\x04 not really", "cannot read it"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_an_error_names_the_place_and_what_was_expected(content, message):
    with pytest.raises(fotogen.InputError, match=f"^sample.*{message}"):
        loaded(content)


def swollen_workbook():
    with zipfile.ZipFile(buffer := io.BytesIO(workbook([["R"]])), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/filler.xml", b" " * 9_000_000)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"R" * 2_000_001, "larger than the limit of 2 MB"),
        (lambda: b'{"a":' + b"[" * 100_000, "nest deeper"),
        (lambda: b'{"a":' + b"[" * 25 + b"]" * 25 + b"}", "nest deeper"),
        (lambda: b'{"seed": ' + b"9" * 5000 + b"}", "too many digits"),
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


def reads_or_explains(content, **options):
    try:
        report = loaded(content, **options).check()
    except fotogen.InputError as error:
        return str(error).startswith(("sample", "layout.toml"))
    return bool(json.dumps(report.as_dict()) and [*report.details(), ""])


SAMPLES = [
    path.read_bytes() for folder in (CASES, ROOT / "layouts" / "samples") for path in sorted(folder.iterdir())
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


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(TOKENS), max_size=60).map("".join) | st.binary(max_size=60), GAMES)
def test_no_soup_of_tokens_gives_a_traceback(content, game):
    assert reads_or_explains(content, game=game)


@settings(max_examples=700)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 12), st.sampled_from(["", *TOKENS])), max_size=4),
)
def test_no_damaged_sample_gives_a_traceback(content, edits):
    for place, length, text in edits:
        start = place % (len(content) + 1)
        content = content[:start] + text.encode() + content[start + length :]
    assert reads_or_explains(content)


@settings(max_examples=400)
@given(st.sampled_from(["aquarium", "fishing", "safari"]), st.data())
def test_no_wrong_value_in_a_design_gives_a_traceback(game, data):
    design = holder = generated(game).as_dict()
    key = data.draw(st.sampled_from(sorted(holder)))
    while isinstance(holder[key], dict | list) and data.draw(st.booleans()):
        holder = holder[key]
        key = data.draw(st.sampled_from(sorted(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(VALUES)
    assert reads_or_explains(design)


@settings(max_examples=150)
@given(st.integers(0, 10_000), st.binary(min_size=1, max_size=4), st.booleans())
def test_no_damaged_workbook_gives_a_traceback(place, damage, inside):
    def damaged(data):
        return data[: place % len(data)] + damage + data[place % len(data) + len(damage) :]

    whole = workbook(NEAR_MISS)
    with zipfile.ZipFile(io.BytesIO(whole)) as old, zipfile.ZipFile(buffer := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, damaged(old.read(name)) if "sheet1" in name else old.read(name))
    assert reads_or_explains(buffer.getvalue() if inside else damaged(whole))
