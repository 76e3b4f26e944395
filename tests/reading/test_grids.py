"""An ordinary file gives the same result as a clean one."""

import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.styles import Color
from sheets import (
    LAKE,
    WATERY,
    WORDS,
    grids,
    notes,
    typed,
    workbook,
)
from support import CASES, NEAR_MISS, examples, generated, loaded

import fotogen
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.tables import BoardReader
from fotogen.reading.delimited import DelimitedText
from fotogen.reading.source import Source
from fotogen.reading.workbooks import read_workbook


@examples(600)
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


def test_standard_input(cli, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO((CASES / "aquarium-near-miss-excel.csv").read_bytes()))
    )
    assert cli("validate", "-", "--json").json["boards"][0]["grid"] == NEAR_MISS


def test_labelled_boards_under_each_other_need_no_column_labels():
    rows = typed(NEAR_MISS, labels=True)[1:]
    assert grids([*rows, "," * 9, *rows]) == [NEAR_MISS] * 2


def test_a_column_of_remarks_is_left_out_and_quoted():
    lines = [f"{row},,{'nice' * (n == 2)}" for n, row in enumerate(typed(NEAR_MISS, water="."))]
    assert grids(lines) == [NEAR_MISS]
    assert notes(lines) == "sample, line 3: left out 'nice'."


@pytest.mark.parametrize("row", range(7))
@pytest.mark.parametrize("short", ["B.", "RYG", "..", "R"])
def test_a_short_row_never_becomes_a_title(row, short):
    with pytest.raises(fotogen.InputError, match=f"^sample, line {row + 1}: "):
        grids([*NEAR_MISS[:row], short, *NEAR_MISS[row + 1 :]])


def test_a_title_that_could_be_a_row_is_mentioned():
    assert notes(["BOB", *NEAR_MISS]) == "sample, line 1: 'BOB' was not taken as a row of the board."


def test_stated_creatures_and_rocks():
    head = ["colours: ant, bee, sea cow", "letters: ABC"]
    expected = [["AB.C", "XABC", "C..X"]]
    assert grids([*head, *expected[0]]) == expected
    assert grids([*head, "ant,bee,,Sea cow", "rock,ant,bee,c", "C,,,x"]) == expected
    assert grids(expected[0], game="aquarium", layout={"colours": ["ant", "bee", "cow"]}) == expected
    with pytest.raises(fotogen.InputError, match="line 2: letters: expected one letter for each"):
        grids([head[0], "letters: AB", *expected[0]])


@pytest.mark.parametrize("separator", ["", " ", ",", "xlsx"])
@pytest.mark.parametrize("sketch", [["?" * 9] * 7, ["?" * 9, "??R.R????", *["R???????."] * 4, "?" * 9]])
def test_open_cells_are_content(sketch, separator):
    text = "\n".join(typed(sketch, separator, "."))
    source = Source("sample", workbook(sketch) if separator == "xlsx" else text.encode())
    tables = read_workbook(source) if source.is_workbook else [DelimitedText(source).table()]
    reading = BoardReader(tables, AquariumLayout()).read()
    assert (reading.data, reading.notes()) == ({"boards": [{"grid": sketch}]}, [])
