"""What fotogen writes reads back, and a repair changes nothing but its cells."""

import io
import json
import re

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from pictures import noise
from sheets import (
    INPUTS,
    grids,
    parts,
    typed,
    workbook,
    zipped,
)
from support import NEAR_MISS, case_data, examples, loaded

import fotogen
from fotogen.api.loading import load
from fotogen.games.mending import CellChange, RowChange
from fotogen.reading.source import Source
from fotogen.reading.writing import table_bytes

KINDS = st.sampled_from(["csv", "tsv", "txt", "xlsx"])
NAMES = st.sampled_from(
    ["1", "2", "A", "photo", "#1", "# x", "-", "Lion", "lion", "ring: 3", "x2"]
) | st.text("ab1 ,;|:=\"'#-_.é", min_size=1, max_size=5)


def reads_back(data, kind):
    result = loaded(data)
    written = table_bytes(result.game.table_rows(result.design), kind, result.game.cell_fills)
    return loaded(written).design == result.design


def entries(letters, most_rows):
    grid = st.integers(1, 4).flatmap(
        lambda width: st.lists(
            st.text(letters, min_size=width, max_size=width), min_size=1, max_size=most_rows
        )
    )
    return st.lists(st.fixed_dictionaries({"grid": grid}, optional={"name": NAMES}), min_size=1, max_size=3)


@examples(200)
@given(entries("RBGX..", 7), KINDS)
def test_any_boards_read_back(boards, kind):
    assert reads_back({"game": "aquarium", "boards": boards}, kind)


@examples(200)
@given(entries("ABC.", 4), KINDS)
def test_boards_whose_letters_are_also_labels_read_back(boards, kind):
    assert reads_back({"game": "aquarium", "colours": ["ant", "bee", "cod"], "boards": boards}, kind)


@examples(300)
@given(entries("FC.", 5), KINDS)
def test_any_lakes_read_back(sheets, kind):
    assert reads_back({"game": "fishing", "sheets": sheets}, kind)


@examples(300)
@given(st.lists(st.lists(NAMES, min_size=1, max_size=3), min_size=1, max_size=3), st.booleans(), KINDS)
def test_any_deck_reads_back(photos, all_have_cards, kind):
    animals = {name: 2 for photo in (photos if all_have_cards else photos[:1]) for name in photo}
    assert reads_back({"game": "safari", "animals": animals, "photos": photos}, kind)


@pytest.mark.parametrize("kind", ["csv", "tsv", "txt", "xlsx"])
@pytest.mark.parametrize(
    "name", ["inputs/numeric-species.json", "aquarium-bowl.json", "aquarium-plus-camera.json"]
)
def test_stored_cases_read_back(name, kind):
    assert reads_back(case_data(name), kind)


def test_no_temporary_file_is_needed(monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", "missing")
    assert reads_back(case_data("aquarium-fair.json"), "xlsx")
    assert grids(loaded((INPUTS / "formula.xlsx").read_bytes()).with_changes([])) == [NEAR_MISS]


def changed(grid, changes):
    cells = [list(row) for row in grid]
    for (row, column), letter in changes.items():
        cells[row][column] = letter
    return list(map("".join, cells))


FILES = [
    (INPUTS / name).read_bytes()
    for name in ("libreoffice.ods", "libreoffice.xlsx", "board.ods", "strict.xlsx", "own-palette.xlsx")
] + [
    workbook([[row] for row in NEAR_MISS]),
    "\n".join(row.rstrip(",") for row in typed(NEAR_MISS, labels=True)).encode(),
    "\n".join(", ".join(f'"{letter}"' for letter in row) for row in NEAR_MISS).encode(),
    "\n".join(f"| {row} |" for row in typed(NEAR_MISS, " | ", " ")).encode(),
]


@examples(120)
@given(
    st.sampled_from(FILES),
    st.dictionaries(st.tuples(st.integers(1, 5), st.integers(1, 7)), st.sampled_from("RGO."), max_size=4),
)
def test_changes_read_back(data, changes):
    before = loaded(data)
    after = loaded(before.with_changes([CellChange(0, *spot, letter) for spot, letter in changes.items()]))
    expected = [changed(NEAR_MISS, changes), *(board.grid for board in before.design.boards[1:])]
    assert [board.grid for board in after.design.boards] == expected


def test_a_csv_changes_in_one_field_only():
    rows = [f'{row},"a ""b"",\r\nc","de"' for row in typed(NEAR_MISS, labels=True)]
    before = "\r\n".join(rows).encode()
    after = loaded(before).with_changes([CellChange(0, 6, 7, "P")])
    assert after == before.replace(b"7,,,Y,,,,,R,", b"7,,,Y,,,,,P,") != before


def test_a_workbook_keeps_its_chart_photo_merge_and_results():
    noise(2400).save("photo.png")
    with xlsxwriter.Workbook("board.xlsx") as book:
        sheet, chart = book.add_worksheet(), book.add_chart({"type": "bar"})
        sheet.merge_range("A1:I1", "Reef", book.add_format())
        for row, letters in enumerate(NEAR_MISS, 1):
            sheet.write_row(row, 0, letters)
        sheet.write_formula("A11", '=COUNTIF(A2:I8,"R")', None, 6)
        chart.add_series({"values": "=Sheet1!$A$11:$A$11"})
        sheet.insert_chart("K1", chart)
        sheet.insert_image("K20", "photo.png")
    original = load(Source.read("board.xlsx"))
    assert len(original.source.data) > 4_000_000
    repaired = original.with_changes([CellChange(0, 6, 7, "P")])
    before, after = parts(original.source.data), parts(repaired)
    assert list(before) == list(after)
    assert [name for name in before if before[name] != after[name]] == ["xl/worksheets/sheet1.xml"]
    sheet = openpyxl.load_workbook(io.BytesIO(repaired), data_only=True).active
    assert (sheet["H8"].value, sheet["A11"].value, str(sheet.merged_cells)) == ("P", 6, "A1:I1")
    assert b"<drawing " in after["xl/worksheets/sheet1.xml"]


def test_results_are_worked_out_again_on_opening():
    repaired = loaded((INPUTS / "libreoffice.xlsx").read_bytes()).with_changes([CellChange(1, 6, 7, "P")])
    assert b'fullCalcOnLoad="1"' in parts(repaired)["xl/workbook.xml"]


def test_a_workbook_without_settings_for_calculation_gets_them():
    contents = parts((INPUTS / "libreoffice.xlsx").read_bytes())
    contents["xl/workbook.xml"], removed = re.subn(b"<calcPr[^>]*>", b"", contents["xl/workbook.xml"])
    repaired = loaded(zipped(contents)).with_changes([CellChange(1, 6, 7, "P")])
    assert removed and openpyxl.load_workbook(io.BytesIO(repaired)).calculation.fullCalcOnLoad
    assert b'<calcPr fullCalcOnLoad="1"' in parts(repaired)["xl/workbook.xml"]


def test_a_formula_is_never_overwritten():
    with xlsxwriter.Workbook(buffer := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for row, letters in enumerate(NEAR_MISS):
            sheet.write_row(row, 0, letters)
        sheet.write_formula("H7", "=A2", None, "R")
    with pytest.raises(fotogen.InputError, match=r"cell H7: .*holds a formula"):
        loaded(buffer.getvalue()).with_changes([CellChange(0, 6, 7, "P")])


PHOTOS = [["lion", "zebra", "hippo"], ["zebra", "hippo", "lion", "zebra"], ["hippo", "lion", "zebra"]]
ANIMALS = {"lion": 2, "zebra": 2, "hippo": 2, "monkey": 2, "sea cow, old": 2}
HEAD = f"animals: {json.dumps(ANIMALS)}"


def ods(rows):
    cells = (
        "".join(f"<table:table-cell><text:p>{t}</text:p></table:table-cell>" for t in row) for row in rows
    )
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    contents = parts((INPUTS / "board.ods").read_bytes())
    content = re.sub("<table:table-row>.*</table:table-row>", table, contents["content.xml"].decode())
    return zipped(contents | {"content.xml": content})


NUMBERED = [[HEAD], *([str(n), *photo, "# nice"] for n, photo in enumerate(PHOTOS, 1))]
DECKS = [
    json.dumps({"animals": ANIMALS, "photos": PHOTOS}),
    "\n".join([HEAD, *map(", ".join, PHOTOS), "The end"]),
    "\r\n".join([HEAD, *(f"{n}. {', '.join(photo).title()}" for n, photo in enumerate(PHOTOS, 1)), ""]),
    "\n".join(map("\t".join, NUMBERED)),
    "\n".join([f"| {HEAD} |", *(f"| {' | '.join(photo)} |" for photo in PHOTOS)]),
    table_bytes(NUMBERED, "csv", {}),
    workbook([*NUMBERED, ["The end"]]),
    ods(NUMBERED),
]
SPACED_DECKS = [
    "\n".join([HEAD, *(f"- {' > '.join(photo)} # nice" for photo in PHOTOS)]),
    workbook([[HEAD], *([" ".join(photo)] for photo in PHOTOS)]),
]


@examples(400)
@given(st.sampled_from(DECKS + SPACED_DECKS), st.data())
def test_changed_rows_read_back(content, data):
    names = list(ANIMALS)[: 4 if content in SPACED_DECKS else 5]
    photo = st.lists(st.sampled_from(names), min_size=2, max_size=6)
    changes = data.draw(st.dictionaries(st.sampled_from([0, 2, 3, 4]), photo | st.none()))
    changes = dict(sorted(changes.items()))
    before = loaded(content)
    after = loaded(before.with_changes([RowChange(*change) for change in changes.items()]))
    assert after.design.photos == [each for each in (dict(enumerate(PHOTOS)) | changes).values() if each]
    for remark in ("nice", "The end"):
        assert (remark in str(after.notes)) == (remark in str(before.notes))


def test_changed_rows_are_written_like_their_neighbours():
    before = "My deck\r\n08. Lion, Zebra, Hippo\r\n09. Zebra, Hippo, Lion\r\n10. Hippo, Lion, Zebra\r\nBy Ann"
    changes = [
        RowChange(0, ["lion", "monkey"]),
        RowChange(1, None),
        RowChange(3, ["zebra", "lion", "hippo", "lion"]),
    ]
    assert loaded(before).with_changes(changes).decode() == (
        "My deck\r\n08. Lion, Monkey\r\n10. Hippo, Lion, Zebra\r\n11. Zebra, Lion, Hippo, Lion\r\nBy Ann"
    )


def test_a_new_row_continues_labels_that_are_letters():
    before = loaded("a) lion, zebra, hippo\nb) zebra, hippo, lion\nc) hippo, lion, zebra\n")
    assert before.with_changes([RowChange(3, ["lion", "hippo"])]).endswith(b"\nd) lion, hippo\n")


def test_an_open_document_spells_out_its_spaces_and_may_lack_a_formula_s_result():
    contents = parts(ods([[HEAD], *PHOTOS, ["By<text:s/>Ann"], ["SUM"]]))
    formula = b'<table:table-cell table:formula="of:=1+1"/>'
    cell = b"<table:table-cell><text:p>SUM</text:p></table:table-cell>"
    result = loaded(zipped(contents | {"content.xml": contents["content.xml"].replace(cell, formula)}))
    assert result.design.photos == PHOTOS
    assert "By Ann" in result.design.to_json() + str(result.notes) and "=1+1" in str(result.notes)
