"""Excel's workbooks, strict or not.

The XML is walked here because loading it with openpyxl loses the text under merges, and saving it loses
charts and the results of formulas.
"""

import posixpath
from collections.abc import Iterator, Sequence
from contextlib import suppress
from urllib.parse import unquote

from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from fotogen.core.words import cell_name
from fotogen.reading.tables import Cell, Edit, edited
from fotogen.reading.workbooks.package import Element, Package, tag_like
from fotogen.reading.workbooks.tab import ALL_COLUMNS, ALL_ROWS, Area, Tab, marks_of_runs
from fotogen.reading.workbooks.xlsx_styles import Styles, all_in, marks_of

_YES = ("1", "true")
_BEFORE_CALCULATION = ("{*}sheets", "{*}functionGroups", "{*}externalReferences", "{*}definedNames")


class XlsxWorkbook:
    ending = ".xlsx"

    def __init__(self, package: Package) -> None:
        self._package = package
        self._main = next(part for kind, part in self._links("").values() if kind == "officeDocument")
        book, links = package.xml(self._main), self._links(self._main)
        parts = {kind: part for kind, part in links.values() if part in package.names}
        wanted = ("styles", "theme", "sharedStrings")
        xml = {kind: package.xml(parts[kind]) for kind in wanted if kind in parts}
        self._styles = Styles(xml.get("styles"), xml.get("theme"))
        self._strings = all_in(xml.get("sharedStrings"), "{*}si")
        is_1904 = any(each.get("date1904") in _YES for each in book.iterfind("{*}workbookPr"))
        self._epoch = MAC_EPOCH if is_1904 else WINDOWS_EPOCH
        self._sheets: dict[str, tuple[str, bool]] = {}
        for entry in book.iterfind("{*}sheets/*"):
            kind, part = links[next(value for key, value in entry.items() if key.endswith("}id"))]
            if kind == "worksheet":
                self._sheets[entry.get("name")] = part, entry.get("state", "visible") != "visible"

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        links = {}
        for link in self._package.xml(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target"))))
            links[link.get("Id")] = posixpath.basename(link.get("Type")), target.lstrip("/")
        return links

    def sheets(self) -> Iterator[Tab]:
        for name, (part, hidden) in self._sheets.items():
            root, sheet = self._package.xml(part), Tab(name, hidden, self._styles.fill_of)
            for each in root.iterfind("{*}cols/*"):
                columns = range(int(each.get("min")) - 1, int(each.get("max")))
                sheet.formats += [Area(ALL_ROWS, columns, each.get("style"))] if each.get("style") else []
                sheet.hidden_columns += [columns] if _is_hidden(each, "width") else []
            for row, stored in _rows(root):
                self._read_row(sheet, row, stored)
            for merge in root.iterfind("{*}mergeCells/*"):
                left, top, right, bottom = range_boundaries(merge.get("ref"))
                rows = range((top or 1) - 1, bottom or len(ALL_ROWS))
                sheet.merges.append(Area(rows, range((left or 1) - 1, right or len(ALL_COLUMNS))))
            for rule in root.iter("{*}conditionalFormatting"):
                sheet.conditional += (rule.get("sqref") or rule.findtext("{*}sqref", "")).split()
            yield sheet

    def _read_row(self, sheet: Tab, row: int, stored: Element) -> None:
        rows = range(row, row + 1)
        sheet.hidden_rows += [rows] if _is_hidden(stored, "ht") else []
        if stored.get("customFormat") in _YES:
            sheet.formats.append(Area(rows, ALL_COLUMNS, stored.get("s")))
        for column, cell in _cells(stored):
            sheet.formats.append(Area(rows, range(column, column + 1), cell.get("s")))
            text, formula = self._text(cell).strip(), cell.findtext("{*}f")
            if formula is not None and not text and cell.get("t") != "str":
                text = f"={formula}"
            if text or formula is not None:
                marks = self._marks(cell)
                sheet.values.append(Cell(text, row, column, formula=formula is not None, marks=marks))

    def _marks(self, cell: Element) -> frozenset[str]:
        """A run of text may have a font of its own."""
        own, value = self._styles.marks.get(cell.get("s", "0")) or frozenset(), cell.findtext("{*}v")
        text = self._strings[int(value)] if value and cell.get("t") == "s" else cell
        fonts = (run.find("{*}rPr") for run in text.iter("{*}r") if run.findtext("{*}t", "").strip())
        return marks_of_runs([own if font is None else marks_of(font) for font in fonts] or [own])

    def _text(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), str(cell.findtext("{*}v") or "")
        if kind == "inlineStr":
            return "".join(map(_rich_text, cell.iterfind("{*}is")))
        if not value or kind not in ("s", "b", "n"):
            return value
        if kind != "n":
            return _rich_text(self._strings[int(value)]) if kind == "s" else str(value in _YES).upper()
        if cell.get("s") in self._styles.dates:
            with suppress(OverflowError, ValueError):
                return str(from_excel(float(value), self._epoch)).removesuffix(" 00:00:00")
        return f"{float(value):.15g}"

    def change(self, sheet: str, row: int, column: int, edits: Sequence[Edit]) -> None:
        root = self._package.xml(self._sheets[sheet][0], to_change=True)
        stored = _child(root.find("{*}sheetData"), "row", dict(_rows(root)), row, str(row + 1))
        stored.attrib.pop("spans", None)
        cell = _child(stored, "c", dict(_cells(stored)), column, cell_name(row, column))
        text = edited(self._text(cell), edits).strip()
        cell.clear()
        cell.attrib.update({"r": cell_name(row, column), "s": edits[0][1].style or "0"})
        if text:
            cell.set("t", "inlineStr")
            _append(_append(cell, "is"), "t").text = text
        if any(self._package.xml(part).find(".//{*}f") is not None for part, _ in self._sheets.values()):
            self._recalculate_on_opening()

    def _recalculate_on_opening(self) -> None:
        """The saved results stay, but they may count cells that have changed."""
        book = self._package.xml(self._main)
        if (options := book.find("{*}calcPr")) is None:
            options = book.makeelement(tag_like(book, "calcPr"))
            list(book.iterchildren(*_BEFORE_CALCULATION))[-1].addnext(options)
        if options.get("fullCalcOnLoad") not in _YES:
            options.set("fullCalcOnLoad", "1")
            self._package.xml(self._main, to_change=True)


def _rows(root: Element) -> Iterator[tuple[int, Element]]:
    """Rows and cells that give no address follow the one before."""
    number = 0
    for row in root.iterfind("{*}sheetData/{*}row"):
        number = int(row.get("r", number + 1))
        yield number - 1, row


def _cells(row: Element) -> Iterator[tuple[int, Element]]:
    number = 0
    for cell in row.iterfind("{*}c"):
        number = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else number + 1
        yield number - 1, cell


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _YES or float(element.get(size, 1)) == 0


def _rich_text(element: Element) -> str:
    return unescape("".join(t.text or "" for path in ("{*}t", "{*}r/{*}t") for t in element.iterfind(path)))


def _child(parent: Element, name: str, children: dict[int, Element], index: int, address: str) -> Element:
    """The row or cell at an index, put in its place if the file leaves it out."""
    if index not in children:
        children[index] = parent.makeelement(tag_like(parent, name), r=address)
        parent.insert(sum(other < index for other in children), children[index])
    return children[index]


def _append(parent: Element, name: str) -> Element:
    parent.append(parent.makeelement(tag_like(parent, name)))
    return parent[-1]
