"""The sheets of an .xlsx workbook as tables, fill colours included, and the workbook with cells changed."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import openpyxl
from defusedxml import ElementTree
from openpyxl.styles import PatternFill
from openpyxl.styles.colors import COLOR_INDEX

from fotogen.core import limits
from fotogen.core.colours import mix
from fotogen.core.errors import InputError
from fotogen.reading.source import Source
from fotogen.reading.tables import Cell, Table, check_size, edited

_MOST_PARTS = 5000
# A cell's theme number counts the light colour of each pair first; the theme file lists the dark one first.
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_FIXED_TIME = (1980, 1, 1, 0, 0, 0)


def read_workbook(source: Source) -> list[Table]:
    with _opening(source):
        book = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True)
        fill_of = cache(partial(_fill, theme=_theme_colours(getattr(book, "loaded_theme", None))))
        tables, cells = [], 0
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                tables.append(_table(source, sheet, fill_of))
                cells += sum(map(len, tables[-1].rows))
                check_size(source.name, cells=cells)
        return tables


def with_edits(source: Source, edits: Mapping[str, Sequence[tuple[Cell, Cell]]]) -> bytes:
    """The edits are by sheet name."""
    with _opening(source):
        book = openpyxl.load_workbook(io.BytesIO(source.data))
        for name, changes in edits.items():
            for row, column in dict.fromkeys((old.row, old.column) for old, _ in changes):
                here = [(old, new) for old, new in changes if (old.row, old.column) == (row, column)]
                target, (old, new) = book[name].cell(row + 1, column + 1), here[0]
                target.value = (new.text if old.start is None else edited(_text(target.value), here)) or None
                if new.fill != old.fill:
                    target.fill = solid(new.fill)
        return saved(book)


def solid(colour: str | None) -> PatternFill:
    return PatternFill("solid", fgColor=f"FF{colour[1:].upper()}") if colour else PatternFill()


def saved(book: openpyxl.Workbook) -> bytes:
    """Without the time of saving, so that saving the same workbook again gives the same bytes."""
    first, second = io.BytesIO(), io.BytesIO()
    book.save(first)
    with zipfile.ZipFile(first) as stamped, zipfile.ZipFile(second, "w") as plain:
        for name in stamped.namelist():
            data = stamped.read(name)
            if name == "docProps/core.xml":
                data = re.sub(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>", b"", data)
            plain.writestr(zipfile.ZipInfo(name, _FIXED_TIME), data, zipfile.ZIP_DEFLATED)
    return second.getvalue()


@contextmanager
def _opening(source: Source) -> Iterator[None]:
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > limits.UNPACKED_WORKBOOK_BYTES:
            most = limits.UNPACKED_WORKBOOK_BYTES // limits.MEGABYTE
            raise InputError(f"{source.name}: unpacked, the workbook is larger than the limit of {most} MB")
        with warnings.catch_warnings():
            # They concern features that we do not read.
            warnings.simplefilter("ignore")
            yield
    except InputError:
        raise
    except Exception as error:  # A damaged workbook fails in whichever parser meets the damage.
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise InputError(
            f"{source.name}: expected an .xlsx workbook, but cannot read it ({cause})"
        ) from error


def _table(source: Source, sheet: Any, fill_of: Callable[[Any], str | None]) -> Table:
    rows: list[list[Cell]] = []
    table = Table(source.name, rows, sheet.title)
    results: dict[tuple[int, int], object] | None = None
    count = 0
    # The size that a sheet declares is often wrong.
    sheet.reset_dimensions()
    for row, stored in enumerate(sheet.iter_rows()):
        count += len(stored)
        check_size(table.name, rows=row + 1, columns=len(stored), cells=count)
        rows.append([])
        for column, each in enumerate(stored):
            cell = Cell(
                _text(each.value).strip(),
                row,
                column,
                fill_of(each.fill) if getattr(each, "has_style", False) else None,
            )
            if each.data_type == "f":
                results = _formula_results(source, sheet.title) if results is None else results
                if (row, column) not in results:
                    raise InputError(
                        f"{table.place(cell)}: expected a value, found a formula with no saved result"
                    )
                cell = cell._replace(text=_text(results[row, column]).strip())
            rows[-1].append(cell)
        rows[-1] = rows[-1] or [Cell("", row, 0)]
    return table


def _formula_results(source: Source, title: str) -> dict[tuple[int, int], object]:
    sheet: Any = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)[title]
    sheet.reset_dimensions()
    return {
        (row, column): each.value
        for row, stored in enumerate(sheet.iter_rows(max_row=limits.TABLE_ROWS))
        for column, each in enumerate(stored[: limits.TABLE_COLUMNS])
        if each.value is not None or each.data_type == "str"
    }


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def _fill(fill: Any, theme: Sequence[str]) -> str | None:
    if getattr(fill, "patternType", None) is None:
        return None
    colour = fill.fgColor
    palette = {"theme": theme, "indexed": COLOR_INDEX}.get(colour.type)
    if colour.type == "rgb":
        code = colour.rgb
    elif palette and 0 <= colour.value < len(palette):
        code = palette[colour.value]
    else:
        return None
    return mix(f"#{code[-6:]}", "#ffffff" if colour.tint > 0 else "#000000", abs(colour.tint))


def _theme_colours(theme: bytes | None) -> list[str]:
    scheme = ElementTree.fromstring(theme).find(".//{*}clrScheme") if theme else None
    entries = [scheme.find(f"{{*}}{name}/*") for name in _THEME_ORDER] if scheme is not None else []
    return ["ffffff" if entry is None else entry.get("lastClr") or entry.get("val") for entry in entries]
