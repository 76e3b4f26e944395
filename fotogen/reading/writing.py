"""Designs as tables that the readers take back: text, CSV, TSV or a workbook."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

from fotogen.core.colours import is_dark
from fotogen.reading.settings import setting_row

Rows = list[list[str]]
_FORMULA_STARTS = ("=", "+", "-", "@", "'")


def as_text_cell(name: str) -> str:
    """A name that no spreadsheet takes for a formula."""
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name


def from_text_cell(text: str) -> str:
    return text[1:] if text.startswith("'") and text[1:].startswith(_FORMULA_STARTS) else text


def setting_rows(data: Mapping[str, Any], without: str) -> Rows:
    return [setting_row(key, value) for key, value in data.items() if key != without]


def grid_rows(
    data: Mapping[str, Any], key: str, column_labels: Sequence[str], row_labels: Sequence[str]
) -> Rows:
    """A design that keeps its grids under `key`. There must be labels enough for every grid."""
    rows = setting_rows(data, without=key)
    for entry in data[key]:
        grid = entry["grid"]
        rows += [[], *setting_rows(entry, without="grid"), ["", *column_labels[: len(grid[0])]]]
        rows += [[label, *row] for label, row in zip(row_labels, grid, strict=False)]
    return rows


def table_bytes(rows: Rows, kind: str, fills: Mapping[str, str]) -> bytes:
    """`fills` colours the cells of a workbook by their text."""
    if kind == "xlsx":
        return _workbook(rows, fills)
    if kind == "txt" and not any(
        re.search(r'[\s",;|]', text) for row in rows if len(row) > 1 for text in row
    ):
        indent = max((len(row[0]) for row in rows if len(row) > 1), default=0)
        return "".join(
            " ".join([row[0].ljust(indent), *row[1:]]).rstrip() + "\n" if row else "\n" for row in rows
        ).encode()
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if kind == "csv" else "\t")
    # A spreadsheet may split at any separator, so a text that holds one is quoted.
    quoting_writer = csv.writer(text, delimiter=writer.dialect.delimiter, quoting=csv.QUOTE_ALL)
    for row in rows:
        (quoting_writer if re.search("[,;|]", "".join(row)) else writer).writerow(row)
    # The byte-order mark tells Excel that this is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _workbook(rows: Rows, fills: Mapping[str, str]) -> bytes:
    import openpyxl
    from openpyxl.styles import Font

    from fotogen.reading.workbook import saved, solid

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, text or None)
            if text in fills and row[0]:
                cell.fill = solid(fills[text])
                cell.font = Font(bold=True, color="FFFFFF" if is_dark(fills[text]) else "000000")
    return saved(book)
