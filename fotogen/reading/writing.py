"""Designs as tables that the readers take back: text, CSV, TSV or a workbook."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from fotogen.core.colours import is_dark
from fotogen.core.messages import say
from fotogen.reading.settings import setting_row
from fotogen.reading.tables import check_size

Rows = list[list[str]]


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
    cells = sum(len(row) or 1 for row in rows)
    check_size(say("only JSON holds this design; as a table"), rows=len(rows), cells=cells)
    if kind == "xlsx":
        return _workbook(rows, fills)
    if kind == "txt" and all(re.fullmatch(r"\w*|[.?]", text) for row in rows if len(row) > 1 for text in row):
        indent = max((len(row[0]) for row in rows if len(row) > 1), default=0)
        lines = (" ".join([row[0].ljust(indent), *row[1:]]).rstrip() if row else "" for row in rows)
        return "".join(f"{line}\n" for line in lines).encode()
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if kind == "csv" else "\t")
    # A spreadsheet may split at any separator, so a text that holds one is quoted.
    quoting_writer = csv.writer(text, delimiter=writer.dialect.delimiter, quoting=csv.QUOTE_ALL)
    for row in rows:
        (quoting_writer if re.search("[,;|]", "".join(row)) else writer).writerow(row)
    # The byte-order mark tells Excel that this is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _workbook(rows: Rows, fills: Mapping[str, str]) -> bytes:
    """Made in memory, and with a fixed date, so that the same design gives the same bytes."""
    import xlsxwriter

    with xlsxwriter.Workbook(result := io.BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})
        sheet = book.add_worksheet("Sheet")
        formats = {}
        for text, fill in fills.items():
            letters = "white" if is_dark(fill) else "black"
            formats[text] = book.add_format({"bg_color": fill, "bold": True, "font_color": letters})
        for number, row in enumerate(rows):
            for column, text in enumerate(row):
                if text:
                    sheet.write_string(number, column, text, formats.get(text) if row[0] else None)
    return result.getvalue()
