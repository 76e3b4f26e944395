"""Workbooks (.xlsx and .ods) as their authors see them, and the same workbooks with some cells changed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Protocol

from fotogen.core.errors import InputError
from fotogen.reading.source import Source, numbers_refusal
from fotogen.reading.tables import Edit, Table, check_size
from fotogen.reading.workbooks.package import Package
from fotogen.reading.workbooks.tab import Tab


class Workbook(Protocol):
    ending: str

    def sheets(self) -> Iterator[Tab]: ...

    def change(self, sheet: str, row: int, column: int, edits: Sequence[Edit]) -> None: ...


def read_workbook(source: Source) -> list[Table]:
    tables, cells = [], 0
    with _opened(source) as (_, book):
        for sheet in book.sheets():
            tables.append(sheet.table(source.name))
            cells += sum(map(len, tables[-1].rows))
            check_size(source.name, cells=cells)
    return tables


def ending_of(source: Source) -> str:
    with _opened(source) as (_, book):
        return book.ending


def with_edits(source: Source, edits: Mapping[str, Sequence[Edit]]) -> bytes:
    """The edits are by sheet name. Nothing but those cells is rewritten, so nothing else can be lost."""
    with _opened(source) as (package, book):
        for sheet, changes in edits.items():
            for row, column in dict.fromkeys((old.row, old.column) for old, _ in changes):
                here = [edit for edit in changes if (edit[0].row, edit[0].column) == (row, column)]
                book.change(sheet, row, column, here)
        return package.saved()


@contextmanager
def _opened(source: Source) -> Iterator[tuple[Package, Workbook]]:
    try:
        package = Package(source)
        yield package, _workbook_in(package)
    except (InputError, ImportError):
        raise
    except Exception as error:  # A damaged workbook fails in whichever parser meets the damage.
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise InputError.saying(
            "{source}: expected an .xlsx or .ods workbook, but cannot read it ({cause})",
            source=source.name,
            cause=cause,
        ) from error


def _workbook_in(package: Package) -> Workbook:
    name = package.name
    if any(part.endswith((".iwa", "Index.zip")) for part in package.names):
        raise numbers_refusal(name)
    if "xl/workbook.bin" in package.names:
        raise InputError.saying(
            "{name}: this is a binary Excel workbook (.xlsb); save it as .xlsx or CSV", name=name
        )
    is_open_document = "content.xml" in package.names
    lacks_sheets = is_open_document and package.xml("content.xml").find("{*}body/{*}spreadsheet") is None
    if "word/document.xml" in package.names or lacks_sheets:
        raise InputError.saying(
            "{name}: this is a document, not a workbook; save it as plain text", name=name
        )
    if is_open_document:
        from fotogen.reading.workbooks.ods import OdsWorkbook

        return OdsWorkbook(package)
    from fotogen.reading.workbooks.xlsx import XlsxWorkbook

    return XlsxWorkbook(package)
