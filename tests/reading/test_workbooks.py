"""A workbook is read as its author sees it."""

from datetime import date

import pytest
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Color, Font, GradientFill, PatternFill
from sheets import FILLS, INPUTS, WORDS, drawn, grids, notes, saved, solid
from support import NEAR_MISS, loaded

import fotogen


@pytest.mark.parametrize(
    "yellow",
    [
        *("FFFF00", "FFC000", "FFD966", "FFE699", "FFF2CC", "BF8F00", "FFEB9C"),  # Excel
        *("FBBC04", "F1C232", "FFE599", "BF9000"),  # Google Sheets
        *("FFBF00", "FFD428", "FFDE59", "E6E905", "FFFFA6", "FFFFD7", "E8A202"),  # LibreOffice
        *("FAE232", "F8BA00", "FFD932", "FEAE00"),  # Numbers
    ],
)
def test_yellows(yellow):
    assert grids(saved(drawn(fills=FILLS | {"Y": yellow})[0])) == [NEAR_MISS]


@pytest.mark.parametrize("orange", ["FFC000", "ED7D31", "FF9900", "FF8000", "FF9300", "F4B084"])
def test_oranges_beside_yellow(orange):
    expected = [row.replace("R", "O") for row in NEAR_MISS]
    assert grids(saved(drawn(fills=FILLS | {"R": orange})[0])) == [expected]


def test_a_tint_changes_the_lightness():
    # Excel shows this theme's blue, 25% darker, as #366092.
    assert "#376092 as blue" in notes(saved(drawn(fills=FILLS | {"B": Color(theme=4, tint=-0.25)})[0]))


@pytest.mark.parametrize(
    "purple",
    [
        GradientFill(stop=("FFFFFF", "7030A0")),
        GradientFill(stop=("7030A0", "B070E0")),
        PatternFill("gray0625", fgColor="7030A0"),
        PatternFill("darkGrid", fgColor="FFFFFF", bgColor="7030A0"),
    ],
)
def test_patterns_and_gradients(purple):
    assert grids(saved(drawn(fills=FILLS | {"P": purple})[0])) == [NEAR_MISS]


def test_a_fill_of_two_colours_is_an_error():
    with pytest.raises(fotogen.InputError, match=r"cell G3: .*#ff0000/#0000ff"):
        loaded(saved(drawn(fills=FILLS | {"P": GradientFill(stop=("FF0000", "0000FF"))})[0]))


def test_text_wins_over_a_fill_with_a_note():
    book, sheet = drawn()
    sheet["C1"].fill = solid("FF0000")
    assert grids(saved(book)) == [NEAR_MISS]
    assert "the text was read: C1 ('B' on #ff0000)" in notes(saved(book))


def test_hidden_columns_and_sheets_are_quoted_and_cells_keep_their_names():
    book, sheet = drawn([row[:2] + "P" + row[2:] for row in NEAR_MISS])
    sheet.column_dimensions["C"].hidden = True
    draft = book.create_sheet("Draft")
    draft["A1"], draft.sheet_state = "RG..", "hidden"
    result = loaded(saved(book))
    assert [board.grid for board in result.design.boards] == [NEAR_MISS]
    assert result.notes == [
        "sample, sheet 'Sheet': column C is hidden; left out 'P'.",
        "sample, sheet 'Draft': it is hidden; left out 'RG..'.",
    ]
    assert result.cell_name(0, 6, 7) == "I7"


def test_text_under_a_merge_is_quoted():
    book, sheet = drawn(top=2)
    sheet["A1"], sheet["B1"] = "Reef", "R"
    sheet.merged_cells.add("A1:I1")
    result = loaded(saved(book))
    assert (result.design.print.title, result.design.boards[0].grid) == ("Reef", NEAR_MISS)
    assert result.notes == ["sample, sheet 'Sheet': the merged cells A1:I1 cover 'R', which was left out."]


@pytest.mark.parametrize("far", ["A1000000", "XFD3", "XFD1048576"])
@pytest.mark.parametrize("fills", [None, FILLS])
def test_far_cells(far, fills):
    book, sheet = drawn(fills=fills)
    sheet[far].font = Font(bold=True)
    assert grids(saved(book)) == [NEAR_MISS]
    sheet[far].fill = solid("FF0000")
    assert grids(saved(book)) == [NEAR_MISS]
    assert f"left out the fill #ff0000 of {far}" in notes(saved(book))


def test_fills_of_whole_rows_and_columns():
    book, sheet = drawn([*NEAR_MISS[:2], "....BB...", *NEAR_MISS[3:]], FILLS)
    sheet.row_dimensions[3].fill = solid("FF0000")
    assert grids(saved(book))[0][2] == "RRRRBBRRR"
    book, sheet = drawn(fills=FILLS, top=3)
    sheet["A1"] = "Reef"
    for letter in "ABCDEFGHIJK":
        sheet.column_dimensions[letter].fill = solid("DDEBF7")
    assert grids(saved(book)) == [NEAR_MISS]


@pytest.mark.parametrize("title", ["Reef", "Red", "Blue", "Bay", "Poppy"])
@pytest.mark.parametrize("banner", [False, True])
def test_a_word_above_a_painted_board_is_its_title(title, banner):
    book, sheet = drawn(fills=FILLS, top=2)
    sheet["A1"] = title
    for column in range(1, 10 * banner):
        sheet.cell(1, column).fill = solid("1F4E78")
    design = loaded(saved(book)).design
    assert (design.print.title, design.boards[0].grid) == (title, NEAR_MISS)


def test_a_key_to_the_colours_is_quoted():
    book, sheet = drawn(fills=FILLS)
    for row, letter in enumerate(FILLS, 9):
        sheet.cell(row, 1).fill, sheet.cell(row, 2).value = solid(FILLS[letter]), WORDS[letter]
    assert grids(saved(book)) == [NEAR_MISS]
    assert "rows 9 to 13: left out 'red', 'yellow'" in notes(saved(book))


def test_conditional_formatting_gets_a_note():
    book, sheet = drawn()
    sheet.conditional_formatting.add("A1:I7", CellIsRule("equal", ['"R"'], fill=solid("FF0000")))
    assert "conditional formatting of A1:I7 was not evaluated" in notes(saved(book))


@pytest.mark.parametrize("name", ["libreoffice.ods", "libreoffice.xlsx"])
def test_what_libreoffice_saves(name):
    result = loaded((INPUTS / name).read_bytes())
    assert [(board.name, board.grid) for board in result.design.boards] == [
        ("Reef", NEAR_MISS),
        ("Typed", NEAR_MISS),
    ]
    for note in (
        "column C is hidden",
        "row 5 is hidden",
        "'Draft': it is hidden",
        "formatting of A1:I7",
        "'6'",
    ):
        assert note in "\n".join(result.notes)


def test_labels_may_skip_what_is_hidden():
    grid = [row[:2] + "P" + row[2:] for row in (*NEAR_MISS[:3], "R" * 9, *NEAR_MISS[3:])]
    book, sheet = drawn([" ABCDEFGHIJ", *(f"{n}{row}" for n, row in enumerate(grid, 1))])
    sheet.column_dimensions["D"].hidden = sheet.row_dimensions[5].hidden = True
    assert grids(saved(book)) == [NEAR_MISS]


def test_whole_painted_columns_as_libreoffice_saves_them():
    assert grids((INPUTS / "painted-columns.ods").read_bytes()) == [NEAR_MISS]


def test_a_date_is_quoted_as_a_date():
    book, sheet = drawn()
    sheet["A12"] = date(2024, 5, 17)
    assert "'2024-05-17'" in notes(saved(book))
