"""OpenDocument spreadsheets, as LibreOffice saves them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import product

from fotogen.reading.tables import MOST, Cell, Edit, check_size, edited
from fotogen.reading.workbooks.package import Element, Package
from fotogen.reading.workbooks.tab import ALL_ROWS, Area, Tab, marks_of_runs

_OFFICE, _TABLE, _TEXT, _STYLE, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "xsl-fo-compatible")
)
_ROWS, _COLUMNS = f"{_TABLE}number-rows-repeated", f"{_TABLE}number-columns-repeated"
_CELL_STYLE, _DEFAULT_STYLE = f"{_TABLE}style-name", f"{_TABLE}default-cell-style-name"
_ENDLESS = 1000
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")


class OdsWorkbook:
    ending = ".ods"

    def __init__(self, package: Package) -> None:
        self._package = package
        tables = package.xml("content.xml").iterfind(f"{{*}}body/{{*}}spreadsheet/{_TABLE}table")
        self._tables = {table.get(f"{_TABLE}name", ""): table for table in tables}
        parts = [package.xml(name) for name in ("styles.xml", "content.xml") if name in package.names]
        self._styles = {s.get(f"{_STYLE}name"): s for part in parts for s in part.iter(f"{_STYLE}style")}

    def sheets(self) -> Iterator[Tab]:
        for name, table in self._tables.items():
            shown = self._property(table.get(_CELL_STYLE), "table-properties", f"{_TABLE}display")
            sheet = Tab(name, shown == "false", self._fill_of)
            columns = list(_spans(table.iter(f"{_TABLE}table-column"), _COLUMNS))
            sheet.hidden_columns = [span for span, column in columns if _is_hidden(column)]
            defaults = [(span, column.get(_DEFAULT_STYLE)) for span, column in columns]
            for rows, row in _spans(table.iter(f"{_TABLE}table-row"), _ROWS):
                sheet.hidden_rows += [rows] if _is_hidden(row) else []
                for span, cell in _spans(row.iterchildren(*_CELLS), _COLUMNS):
                    style = cell.get(_CELL_STYLE) or row.get(_DEFAULT_STYLE)
                    for within, default in [(span, style)] if style else defaults:
                        if shared := range(max(span.start, within.start), min(span.stop, within.stop)):
                            sheet.formats.append(Area(rows, shared, default))
                    own = style or next((each for within, each in defaults if span.start in within), None)
                    self._read_cell(sheet, rows, span, cell, own)
            sheet.formats = _with_whole_columns(sheet.formats)
            ranges = (rule.attrib.values()[0] for rule in table.iter("{*}conditional-format"))
            styled = (area.name for area in sheet.formats if self._is_conditional(area.style))
            sheet.conditional = [text.replace(f"{name}.", "") for text in ranges] or list(styled)
            yield sheet

    def _read_cell(self, sheet: Tab, rows: range, columns: range, cell: Element, style: str | None) -> None:
        height, width = (int(cell.get(f"{_TABLE}number-{axis}-spanned", 1)) for axis in ("rows", "columns"))
        if height * width > 1:
            across = range(columns[0], columns[0] + width)
            sheet.merges += [Area(range(row, row + height), across) for row in rows[:100]]
        text, formula = _text(cell).strip(), cell.get(f"{_TABLE}formula")
        if formula and not text and cell.find(f"{_TEXT}p") is None:
            text = "=" + formula.partition("=")[2]
        if text or formula:
            check_size(self._package.name, cells=len(sheet.values) + len(rows) * len(columns))
            value = Cell(text, 0, 0, formula=bool(formula), marks=self._marks(cell, style))
            sheet.values += [value._replace(row=row, column=column) for row, column in product(rows, columns)]

    def _marks(self, cell: Element, style: str | None) -> frozenset[str]:
        """A span of text may have a style of its own."""

        def of(style: str | None) -> frozenset[str]:
            line = self._property(style, "text-properties", f"{_STYLE}text-line-through-style")
            is_bold = self._property(style, "text-properties", f"{_FO}font-weight") == "bold"
            return frozenset(["bold"] * is_bold + ["struck"] * (line not in (None, "none")))

        spans = cell.findall(f"{_TEXT}p/{_TEXT}span")
        has_rest = "".join(map(_inline_text, spans)).strip() != _text(cell).strip()
        runs = [of(style) | of(span.get(f"{_TEXT}style-name")) for span in spans]
        return marks_of_runs(runs + [of(style)] * (has_rest or not runs))

    def _property(self, style: str | None, group: str, name: str) -> str | None:
        """A style inherits what it does not say."""
        seen = set()
        while style in self._styles and style not in seen:
            seen.add(style)
            if (properties := self._styles[style].find(f"{_STYLE}{group}[@{name}]")) is not None:
                return str(properties.get(name))
            style = self._styles[style].get(f"{_STYLE}parent-style-name")
        return None

    def _fill_of(self, style: str | None) -> str | None:
        colour = (self._property(style, "table-cell-properties", f"{_FO}background-color") or "").lower()
        return colour if re.fullmatch("#[0-9a-f]{6}", colour) and colour != "#ffffff" else None

    def _is_conditional(self, style: str | None) -> bool:
        return style in self._styles and self._styles[style].find(f"{_STYLE}map") is not None

    def change(self, sheet: str, row: int, column: int, edits: Sequence[Edit]) -> None:
        self._package.xml("content.xml", to_change=True)
        stored = _single(list(self._tables[sheet].iter(f"{_TABLE}table-row")), _ROWS, row)
        cell = _single(list(stored.iterchildren(*_CELLS)), _COLUMNS, column)
        text = edited(_text(cell), edits).strip()
        for name in [name for name in cell.attrib if name.endswith(("value", "value-type"))]:
            del cell.attrib[name]
        # A comment or picture that is anchored to the cell stays.
        for paragraph in cell.findall(f"{_TEXT}p"):
            cell.remove(paragraph)
        cell.set(_CELL_STYLE, edits[0][1].style or "Default")
        if text:
            cell.set(f"{_OFFICE}value-type", "string")
            cell.append(cell.makeelement(f"{_TEXT}p"))
            cell[-1].text = text


def _with_whole_columns(formats: Sequence[Area]) -> list[Area]:
    """A column's format is stored in pieces, of which one runs on for a very long way."""
    whole = dict.fromkeys(area._replace(rows=ALL_ROWS) for area in formats if len(area.rows) > _ENDLESS)
    styles = {column: area.style for area in whole for column in area.columns[: MOST["columns"]]}
    return [*whole, *(a for a in formats if any(styles.get(n, "") != a.style for n in a.columns[:_ENDLESS]))]


def _spans(elements: Iterable[Element], repeats: str) -> Iterator[tuple[range, Element]]:
    """Equal neighbours are stored once, with their number."""
    end = 0
    for element in elements:
        start, end = end, end + int(element.get(repeats, 1))
        yield range(start, end), element


def _single(elements: Sequence[Element], repeats: str, index: int) -> Element:
    """The row or cell at an index, split off from its equals, or added if the file leaves it out."""
    spans = list(_spans(elements, repeats))
    span, element = next(((span, each) for span, each in spans if index in span), spans[-1])
    if index not in span:
        added = element.makeelement(element.tag if repeats == _ROWS else _CELLS[0])
        added.extend([element.makeelement(_CELLS[0])] if repeats == _ROWS else [])
        element.addnext(added)
        span, element = range(span.stop, index + 1), added
    for count, add in ((index - span.start, element.addprevious), (span.stop - index - 1, element.addnext)):
        if count:
            add(duplicate := deepcopy(element))
            duplicate.set(repeats, str(count))
    element.attrib.pop(repeats, None)
    return element


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _text(cell: Element) -> str:
    return "\n".join(map(_inline_text, cell.iterfind(f"{_TEXT}p")))


def _inline_text(element: Element) -> str:
    if element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        return " " * min(int(element.get(f"{_TEXT}c", 1)), 100)
    return (element.text or "") + "".join(_inline_text(child) + (child.tail or "") for child in element)
