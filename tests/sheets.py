"""Designs as people type and paint them, for the tests of reading."""

import io
import zipfile

import openpyxl
from openpyxl.styles import PatternFill
from support import CASES, NEAR_MISS, loaded

INPUTS = CASES / "inputs"
FILLS = {"R": "FF0000", "Y": "FFFF00", "G": "00B050", "B": "0070C0", "P": "7030A0"}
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
    return saved(book)


def drawn(grid=NEAR_MISS, fills=None, top=1):
    """A workbook and its sheet, with the grid typed, or painted if there are fills."""
    book = openpyxl.Workbook()
    for y, row in enumerate(grid, top):
        for x, letter in enumerate(row, 1):
            if fills is None:
                book.active.cell(y, x, letter)
            elif letter in fills:
                fill = fills[letter]
                book.active.cell(y, x).fill = fill if hasattr(fill, "fill_type") else solid(fill)
    return book, book.active


def solid(colour):
    return PatternFill("solid", fgColor=colour)


def saved(book):
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(contents):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def notes(content, **options):
    return "\n".join(loaded("\n".join(content) if isinstance(content, list) else content, **options).notes)
