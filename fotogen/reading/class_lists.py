"""A class list as teachers have it: text, CSV or a workbook, with or without headings and other columns."""

import csv
import io
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.print_options import MOST_PLAYERS, PrintOptions
from fotogen.core.seating import Child
from fotogen.core.words import column_letters, counted, listed, printable, quoted
from fotogen.reading.delimited import DelimitedText
from fotogen.reading.source import Source
from fotogen.reading.tables import Cell, Table

Row = Sequence[Cell]
# Headings stand no lower than this, under a title and a date, say.
_ROWS_OF_PREAMBLE = 8
_STARS = frozenset("*★☆⭐")
_BULLET = re.compile(r"^(?:\d+[.):]?\s+|\d+[.)]|[-*•–]\s+)")


@dataclass(frozen=True)
class ClassList:
    children: Sequence[Child] = ()
    # How the list was understood.
    notes: Sequence[str] = ()

    @property
    def text(self) -> str:
        """The names and levels alone, as CSV that reads back the same."""
        writer = csv.writer(result := io.StringIO(), quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerows([("name", "level"), *((child.name, child.level) for child in self.children)])
        return result.getvalue()


def class_of(options: PrintOptions) -> ClassList:
    """It has no children if the options name none."""
    if options.names:
        return read_class_list(Source.read(Path(options.names)))
    if options.class_list:
        return read_class_list(Source("the class list", options.class_list.encode(errors="replace"), "utf-8"))
    return ClassList()


def read_class_list(source: Source) -> ClassList:
    if source.is_workbook:
        from fotogen.reading.workbooks import read_workbook

        tables = read_workbook(source)
    else:
        tables = [DelimitedText(source).table()]
    filled = [table for table in tables if _rows_of(table)]
    table = next((each for each in filled if _heading_row(_rows_of(each)) is not None), None)
    table = table or next(iter(filled), None)
    notes = [*source.notes(), *(table.notes if table else ())]
    if not table or not (children := _children(table, notes)):
        raise InputError(f"{source.name}: found no names; expected one child to a line or row")
    if len(children) > MOST_PLAYERS:
        raise InputError(f"{table.name}: {len(children):,} names are more than the limit of {MOST_PLAYERS}")
    if others := [quoted(each.sheet) for each in filled if each is not table]:
        notes.append(f"The names are those of {table.name}; not read: {listed(others)}.")
    return ClassList(list(_told_apart(children, notes)), notes)


def level_meant(word: str, levels: Sequence[str]) -> str | None:
    """A level is given by its name, its number, its stars, or a word such as 'easy' in any kit language."""
    meanings = {str(number): level for number, level in enumerate(levels, 1)}
    meanings |= {_plain(level): level for level in levels}
    if set(word) <= _STARS:
        word = str(len(word))
    if levels and _plain(word) not in meanings:
        ranks = {"easiest": levels[0], "hardest": levels[-1]}
        ranks |= {"middle": levels[len(levels) // 2]} if len(levels) > 2 else {}
        meaning = _words("levels").get(_plain(word), word)
        return ranks.get(meaning) or meanings.get(meaning)
    return meanings.get(_plain(word))


def _plain(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())


@cache
def _words(kind: str) -> Mapping[str, str]:
    """What each word of this kind means."""
    lists = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))[kind]
    return {_plain(word): meaning for meaning, words in lists.items() for word in words.split(",")}


def _rows_of(table: Table) -> list[Row]:
    """Without blank rows and comments. Each row has a cell in every column."""
    rows = [row for row in table.rows if any(cell.text for cell in row) and not re.match("#.", row[0].text)]
    width = max(map(len, rows), default=0)
    return [[*row, *(Cell("", row[0].row, n) for n in range(len(row), width))] for row in rows]


def _headings(row: Row) -> dict[str, int]:
    """The first column of each meaning."""
    meanings = [_words("headings").get(_plain(cell.text)) for cell in row]
    return {meaning: meanings.index(meaning) for meaning in meanings if meaning}


def _heading_row(rows: Sequence[Row]) -> int | None:
    """A row below the first must be more than one word, since a child may be called Kind or Last."""
    for index, row in enumerate(rows[:_ROWS_OF_PREAMBLE]):
        found, above = _headings(row), rows[:index]
        if found.keys() - {"level"} and (
            len(found) > 1 or all(_is_title(each) or _texts(each) < _texts(row) for each in above)
        ):
            return index
    return None


def _texts(row: Row) -> int:
    return sum(bool(cell.text) for cell in row)


def _has_word(row: Row, meaning: str) -> bool:
    words = next(cell.text for cell in row if cell.text).split()
    return any(_words("rows").get(_plain(word)) == meaning for word in words)


def _is_title(row: Row) -> bool:
    return _texts(row) <= 2 and (_has_word(row, "title") or any(cell.text.endswith(":") for cell in row))


def _stands_apart(row: Row, below: Sequence[Row]) -> bool:
    """One cell above fuller rows. With just one cell less and no gap, it may be a child with no surname."""
    has_gap = below[0][0].row > row[0].row + 1
    return _texts(row) == 1 and _texts(below[-1]) > (1 if has_gap else 2)


def _children(table: Table, notes: list[str]) -> list[Child]:
    rows, skipped = _rows_of(table), []
    if _has_word(rows[-1], "total"):
        skipped.append(rows.pop())
    if (start := _heading_row(rows)) is not None:
        headings = _headings(rows[start])
        skipped, rows = rows[:start] + skipped, rows[start + 1 :]
    else:
        while len(rows) > 1 and (_is_title(rows[0]) or _stands_apart(rows[0], rows[1:])):
            skipped.append(rows.pop(0))
        if len(rows) == 1:
            rows = [[cell] for cell in rows[0] if cell.text]
        headings = _guessed_headings(rows, table, notes)
    children = []
    for row in rows:
        cells = {meaning: row[column] for meaning, column in headings.items()}
        if child := _child(cells, table):
            children.append(child)
        else:
            skipped.append(row)
    if skipped:
        texts = [quoted(" ".join(cell.text for cell in row if cell.text)) for row in skipped]
        notes.append(f"{table.name}: not taken for a child: {listed(texts, most=3)}.")
    return children


def _guessed_headings(rows: Sequence[Row], table: Table, notes: list[str]) -> dict[str, int]:
    """The first column that reads like names, its neighbour if that does too, and a column of levels."""
    columns = [[cell.text for cell in column if cell.text] for column in zip(*rows, strict=True)]
    levels = [n for n, texts in enumerate(columns) if n and texts and all(map(_is_level, texts))]
    names = [n for n, texts in enumerate(columns) if n not in levels and _are_names(texts, len(rows))]
    names = names or [n for n, texts in enumerate(columns) if any(map(str.isalpha, "".join(texts)))][:1]
    if not names:
        return {}
    headings = {"first": names[0]} | ({"last": names[0] + 1} if names[0] + 1 in names else {})
    if sum(map(bool, columns)) > 1:
        letters = [column_letters(rows[0][column].column) for column in headings.values()]
        notes.append(
            f"{table.name} has no headings, so the names are taken from {counted(len(letters), 'column')}: "
            f"{listed(letters)}. Head the columns 'first name', 'last name' and 'level' to choose others."
        )
    return headings | ({"level": levels[0]} if levels else {})


def _is_level(text: str) -> bool:
    return _plain(text) in _words("levels") or set(text) <= _STARS


def _are_names(texts: Sequence[str], rows: int) -> bool:
    """Not numbers, dates or addresses, nor a few words that come again and again, as a group's name does."""
    wordy = [text for text in map(_without_bullet, texts) if len(text) > 1 or not text.isascii()]
    wordy = [text for text in wordy if not re.search(r"[\d@]", text) and _plain(text) not in _words("cells")]
    return 2 * len(wordy) > rows and 4 * len(set(wordy)) >= len(wordy)


def _without_bullet(text: str) -> str:
    return _BULLET.sub("", text)


def _child(cells: Mapping[str, Cell], table: Table) -> Child | None:
    given = [cells[meaning] for meaning in ("called", "first") if meaning in cells and cells[meaning].text]
    family = [cells[meaning] for meaning in ("last", "name") if meaning in cells and cells[meaning].text]
    # With no column of first names, "name" beside "surname" is the first name.
    parts = given[:1] + family[:1] if given else family[::-1]
    # One of the two may be the whole name already.
    parts = [cell for cell in parts if _contains(cell, parts)][:1] or parts
    for cell in parts:
        if cell.lacks_result:
            raise InputError(f"{table.location(cell)}: expected a name, found {cell.described()}")
    words = _without_bullet(" ".join(cell.text for cell in parts)).split()
    name = unicodedata.normalize("NFC", " ".join(words)).strip(",;")
    if not any(letter.isalpha() for letter in name):
        return None
    location = table.location_of_row(parts[0].row)
    if len(name) > limits.NAME_LENGTH:
        raise InputError(
            f"{location}: {quoted(name)} is longer than the limit of {limits.NAME_LENGTH} letters"
        )
    try:
        printable(name)
    except ValueError as error:
        raise InputError(f"{location}: the name {error}") from None
    return Child(name, cells["level"].text if "level" in cells else "", location)


def _contains(whole: Cell, parts: Sequence[Cell]) -> bool:
    words = set(whole.text.replace(",", " ").split())
    return all(part is whole or set(part.text.split()) < words for part in parts)


def _told_apart(children: Sequence[Child], notes: list[str]) -> Iterator[Child]:
    counts = Counter(child.name for child in children)
    if twice := [name for name, count in counts.items() if count > 1]:
        notes.append(f"Children of the same name are numbered in the list's order: {listed(twice)}.")
    taken = set(counts)
    for child in children:
        if counts[child.name] > 1:
            numbered = (f"{child.name} ({number})" for number in range(1, len(children) + 1))
            child = replace(child, name=next(name for name in numbered if name not in taken))
            taken.add(child.name)
        yield child
