"""What all lists share: rows of tidy texts, the items of running text, and a certain encoding."""

import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, say
from fotogen.core.words import listed
from fotogen.reading.delimited import DelimitedText
from fotogen.reading.source import Source
from fotogen.reading.tables import Cell, Table, check_size, pieces

T = TypeVar("T")
BULLET = re.compile(r"^(?:(?:\d+|[a-z])\)\s*|\d+\.(?!\d)-?\s*|[-*–]\s+(?:\[.\] )?|[•·▪◦☐□\uf0b7]\s*)(?=\S)")
AND = re.compile(r"(?:^|\s)(?:and|und|et|и|&)\s")
# Copying from a web page brings these along. Joiners stay, since some scripts spell with them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# A cell of text whose columns are lined up with spaces.
_ALIGNED = r"\S+(?:\s\S+)*"
# A comma parts items, unless it is within brackets or a decimal comma.
_COMMA = re.compile(r"(?:(?<!\d),|,(?!\d)|[、，])(?![^()]*\))")
# The languages that Windows writes in cp1252, and the signs beyond ASCII that their lists have.
_WESTERN, _WESTERN_SIGNS = ("de", "fr", "es"), "àâäáãåçéèêëíîïñóôöõœßúùûüšžºª°€’‘„“”«»–—…•·×÷¿¡\xa0"


class Row(NamedTuple):
    number: int
    # A text for every column.
    texts: Sequence[str]
    # By column. The items of running text have none.
    cells: Mapping[int, Cell] = {}
    # As a text file has it.
    line: str = ""
    follows_a_gap: bool = False

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.texts))

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def marks(self, column: int) -> frozenset[str]:
        cell = self.cells.get(column, Cell("", 0, 0))
        return cell.marks | ({"struck"} if re.search("^~~.+~~$|\u0336", cell.text) else set())

    @property
    def items(self) -> list[str]:
        """As running text: parted by semicolons if it has any, and else by commas."""
        if len(self.filled) > 1 and (not self.line or re.search(r'^ *"|[\t|]', self.line)):
            return self.filled
        line = tidy(self.line) if len(self.filled) > 1 else self.text
        parts = re.split("[;；]", line) if re.search("[;；]", line) else _COMMA.split(line)
        return [part.strip() for part in parts if part.strip()]

    @property
    def runs_on(self) -> bool:
        return self.line.rstrip().endswith((",", ";", "、"))


def tidy(text: str) -> str:
    # A cell may wrap one name, or hold a name on each line.
    if all(" " in line.strip() for line in text.strip().split("\n")):
        text = text.strip().replace("\n", "; ")
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def sheets_of(source: Source) -> dict[Table, list[Row]]:
    if source.is_workbook:
        from fotogen.reading.workbooks import read_workbook

        return {table: _rows_of(table, []) for table in read_workbook(source)}
    if re.match(r"\s*<(!doctype|html|table|meta|head|body)\b", source.text, re.IGNORECASE):
        raise InputError.saying(
            "{source}: this is a web page (HTML); open it in a spreadsheet and save it as .xlsx or CSV",
            source=source.name,
        )
    table = DelimitedText(source).table()
    return {table: _rows_of(table, io.StringIO(source.text, newline="").readlines())}


def _rows_of(table: Table, lines: Sequence[str]) -> list[Row]:
    filled = {n: row for n, row in enumerate(table.rows) if any(tidy(cell.text) for cell in row)}
    aligned = {n: pieces(row[0], _ALIGNED) for n, row in filled.items() if len(row) == 1 and lines}
    if 2 * sum(len(row) > 1 for row in aligned.values()) > len(filled) == len(aligned):
        filled = {n: [cell._replace(column=at) for at, cell in enumerate(row)] for n, row in aligned.items()}
        lines = []
    width = max((row[-1].column + 1 for row in filled.values()), default=0)
    check_size(table.name, cells=width * len(filled))
    rows: list[Row] = []
    for n, row in filled.items():
        cells, number = {cell.column: cell for cell in row}, row[0].row
        texts = [tidy(cells[column].text) if column in cells else "" for column in range(width)]
        line = lines[number].rstrip("\r\n") if lines else ""
        rows.append(Row(number, texts, cells, line, bool(rows) and n - 1 not in filled))
    return rows


def unlike(items: Sequence[T], shape: Callable[[T], Hashable]) -> list[T]:
    """The few that lack the shape which two in three have."""
    shapes = list(map(shape, items))
    usual, count = Counter(shapes).most_common(1)[0] if items else (None, 0)
    is_clear = count > 1 and 3 * count >= 2 * len(items)
    return [item for item, own in zip(items, shapes, strict=True) if is_clear and own != usual]


def in_language(source: Source, language: str | None) -> Source:
    """A few names say little about an encoding, but the kit's language tells what Windows writes."""
    if source.encoding or language not in _WESTERN or source.is_unicode:
        return source
    text = source.data.decode("cp1252", "replace")
    fits = all(sign.isascii() or sign.lower() in _WESTERN_SIGNS for sign in text)
    words = re.findall(r"[^\W\d_ºª]{3,}", text)
    is_western = fits and all(_is_well_formed(word) and re.search("[A-Za-z]", word) for word in words)
    return replace(source, encoding="cp1252") if is_western else source


def encoding_question(source: Source, texts: Sequence[str]) -> tuple[str, list[str]]:
    """With the encodings in question: those that are nearly as likely, and give other well-formed texts."""
    texts, readings = [text for text in texts if not text.isascii()], dict[tuple[str, ...], str]()
    # chardet often overlooks the commonest one in a short list.
    likely = [*source.likely_encodings, *["cp1252"] * (not source.encoding and not source.is_unicode)]
    for codec in likely if texts else ():
        own = tuple(source.read_as(text, codec) for text in texts)
        if not readings or all(map(_is_well_formed, own)):
            readings.setdefault(own, codec)
    if len(readings) < 2:
        return "", []
    ways = "".join(f"\n  --encoding {codec} gives {listed(own, most=6)}" for own, codec in readings.items())
    question = say("{source} is not Unicode, and its encoding is in doubt.", source=source.name)
    advice = for_terminal(" Name one of these, or another:" + ways)
    return question + advice, list(readings.values())


def _is_well_formed(text: str) -> bool:
    words = re.split(r"[ ,.'’()\d-]+", text)
    cased = all(letter.isupper() or letter.islower() for letter in "".join(words))
    foreign = [word for word in words if not word.isascii()]
    return cased and all(word.istitle() or word.isupper() or word.islower() for word in foreign)
