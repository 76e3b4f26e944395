"""A class list as teachers have it: text, CSV or a workbook, with or without headings and other columns.

`rows` finds the headings, `columns` the columns of names, and `entries` the children in them. Each step takes
the likeliest reading and records any doubt. A list with a doubt is not read until its columns are named.
Every cell ends up as a child's, in a column that a note calls unused, or quoted in a note.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, joined, say
from fotogen.core.print_options import MOST_PLAYERS, PrintOptions
from fotogen.core.roster import Player
from fotogen.core.words import counted, listed, printable, quoted
from fotogen.reading.class_lists import recorded
from fotogen.reading.class_lists.columns import (
    Block,
    Column,
    chosen_blocks,
    columns_of,
    found_blocks,
    other_readings,
    spelt,
)
from fotogen.reading.class_lists.entries import Entry, at_their_tables, sort_rows
from fotogen.reading.class_lists.rows import Parts, Row, heading_row, parts_of, refuse_formula, rows_of
from fotogen.reading.delimited import DelimitedText
from fotogen.reading.ledger import Ledger
from fotogen.reading.source import Source
from fotogen.reading.tables import Table

TYPED = "the class list"
_SHOWN = 4


@dataclass(frozen=True)
class ClassList:
    children: Sequence[Player] = ()
    # How the list was understood.
    notes: Sequence[str] = ()
    # To choose from, and those that the names came from, as --name-columns spells them.
    columns: Sequence[Column] = ()
    name_columns: str = ""
    # If fotogen wrote the list: the class as it was printed, and a digest of the look that it had.
    printed: Sequence[Player] = ()
    look: str = ""


class UnsureError(InputError):
    """The list can be read in several ways. `likeliest` is one, and `encodings` are those in question."""

    def __init__(self, message: str, likeliest: ClassList, encodings: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.likeliest, self.encodings = likeliest, encodings


def class_of(options: PrintOptions) -> ClassList:
    """It has no children if the options name none."""
    if options.names:
        return read_class_list(Source.read(Path(options.names), options.encoding), options.name_columns)
    return typed_class_list(options.class_list, options.name_columns) if options.class_list else ClassList()


def typed_class_list(text: str, name_columns: str | None = None) -> ClassList:
    return read_class_list(Source(TYPED, text.encode(errors="replace"), "utf-8"), name_columns)


def read_class_list(source: Source, name_columns: str | None = None) -> ClassList:
    if source.is_workbook:
        from fotogen.reading.workbooks import read_workbook

        tables = read_workbook(source)
    elif re.match(r"\s*<(!doctype|html|table|meta|head|body)\b", source.text, re.IGNORECASE):
        raise InputError(
            say(
                "{source}: this is a web page (HTML); open it in a spreadsheet and save it as .xlsx or CSV",
                source=source.name,
            )
        )
    else:
        tables = [DelimitedText(source).table()]
    filled = {table: rows for table in tables if (rows := rows_of(table))}
    if not filled:
        raise _no_names(source.name)
    table = next((each for each in filled if heading_row(filled[each]) is not None), next(iter(filled)))
    top, *below = filled[table]
    cells = (text for row in below for text in row.texts)
    if not name_columns and recorded.is_recorded(top.texts, cells, "" if source.is_workbook else source.text):
        found, question = _verbatim(table, filled[table]), ""
    else:
        found, question = _read(table, parts_of(filled[table]), name_columns)
    notes = [*source.notes(), *table.notes, *found.notes]
    if others := [each for each in tables if each is not table]:
        notes += Ledger(others).notes()
        if sheets := [quoted(each.sheet) for each in others if each in filled]:
            notes.append(
                say(
                    "The names are those of {table}; not read: {sheets}.",
                    table=table.name,
                    sheets=listed(sheets),
                )
            )
    found = replace(found, children=list(_told_apart(found.children, notes)), notes=notes)
    _check_encoding(source, found)
    if question:
        raise UnsureError(question, found)
    if not found.children:
        raise _no_names(source.name, found.notes)
    return found


def _no_names(place: str, notes: Sequence[str] = ()) -> InputError:
    return InputError(
        joined(
            "\n", [say("{place}: found no names; expected one child to a line or row", place=place), *notes]
        )
    )


def _verbatim(table: Table, rows: Sequence[Row]) -> ClassList:
    cells = [
        (row, dict(zip(rows[0].texts, map(recorded.from_cell, row.texts), strict=True))) for row in rows[1:]
    ]
    # A row with only a seat is a free one.
    rest = [row for row, own in cells if not (own["name"] or own.get("seat")) or own.get("")]
    entries = [Entry(row, own["name"], own, ()) for row, own in cells if own["name"]]
    children, printed, look = recorded.with_records(
        _children(table, entries), [each.details for each in entries]
    )
    return ClassList(children, list(_left_out(table, rest)), printed=printed, look=look)


def _read(table: Table, parts: Parts, choice: str | None) -> tuple[ClassList, str]:
    """The likeliest reading, and the question to ask if it is not certain."""
    rows, doubts = parts.body, list[str]()
    if not rows:
        raise _no_names(table.name, list(_left_out(table, parts.left_out)))
    headings = list(parts.headings.texts if parts.headings else [""] * len(rows[0].texts))
    columns = columns_of(headings, [row.texts for row in rows])
    if choice:
        blocks = chosen_blocks(choice, columns, table.name)
    elif parts.headings and len(parts.headings.filled) == 1 and any(len(row.filled) > 1 for row in rows):
        # One heading says nothing of several columns.
        blocks = found_blocks([replace(column, meaning=None) for column in columns], doubts)
    else:
        blocks = found_blocks(columns, doubts)
    for row in rows:
        for part in (part for block in blocks for part in block.parts):
            refuse_formula(table, row, part.index)
    result = sort_rows(parts, blocks)
    children = _children(table, at_their_tables(result.children, [*parts.left_out, *result.left_out]))
    notes = [
        *_column_notes(table, columns, blocks),
        *_left_out(table, [*parts.left_out, *result.left_out]),
    ]
    found = ClassList(children, notes, [column for column in columns if column.values], spelt(blocks))
    if choice or not children:
        return found, ""
    if parts.has_unknown_headings and len(blocks) + sum(bool(column.names) for column in columns) > 2:
        doubts.insert(0, say("none of its headings is known to mean a name"))
    if parts.has_names_above:
        doubts.append(say("there may be children above its heading"))
    readings = [blocks, *(other_readings(columns) if doubts else ())]
    doubts += [
        say("in {place}, {why}", place=table.location_of_row(row.number).split(", ")[-1], why=why)
        for row, why in result.doubts
    ]
    return found, joined("\n", _question(table, parts, found, doubts, readings)) if doubts else ""


def _question(
    table: Table, parts: Parts, found: ClassList, doubts: Sequence[str], readings: Sequence[list[Block]]
) -> Iterator[str]:
    yield say(
        "{table}: cannot be sure who the children are: {doubts}.",
        table=table.name,
        doubts=listed(doubts, most=3),
    ) + for_terminal(" Its columns:")
    for column in found.columns[:20]:
        yield for_terminal(f"  {column.title}: {listed(map(quoted, column.values), most=_SHOWN)}")
    yield for_terminal("Correct the list, or say which columns hold the names:")
    for choice, blocks in {spelt(blocks): blocks for blocks in readings}.items():
        names = [each.name for each in sort_rows(parts, blocks).children]
        # The likeliest is shown whole, since a stray line is most often the last.
        shown = listed(map(quoted, names), most=MOST_PLAYERS if choice == found.name_columns else _SHOWN)
        yield for_terminal(
            f"  --name-columns {choice} gives {counted(len(names), 'child', 'children')}: {shown}"
        )


def _check_encoding(source: Source, found: ClassList) -> None:
    """Asks if another encoding is nearly as likely, and gives other names that are as well formed."""
    names = [child.name for child in found.children if not child.name.isascii()]
    readings: dict[tuple[str, ...], str] = {}
    for codec in source.likely_encodings if names else ():
        own = tuple(source.read_as(name, codec) for name in names)
        if not readings or all(map(_is_well_formed, own)):
            readings.setdefault(own, codec)
    if len(readings) > 1:
        lines = [
            for_terminal(f"  --encoding {codec} gives {listed(own, most=6)}")
            for own, codec in readings.items()
        ]
        question = say(
            "{source} is not Unicode, and its encoding is in doubt.", source=source.name
        ) + for_terminal(" Name one of these, or another:")
        raise UnsureError(joined("\n", [question, *lines]), found, list(readings.values()))


def _is_well_formed(name: str) -> bool:
    words = re.split(r"[ ,.'’()\d-]+", name)
    cased = all(letter.isupper() or letter.islower() for letter in "".join(words))
    return cased and all(
        word.istitle() or word.isupper() or word.islower() for word in words if not word.isascii()
    )


def _column_notes(table: Table, columns: Sequence[Column], blocks: Sequence[Block]) -> Iterator[str]:
    used = {each.index for block in blocks for each in (*block.parts, *block.details.values())}
    unused = [each.title for each in columns if each.index not in used and (each.heading or each.values)]
    names = [part for block in blocks for part in block.parts]
    for kind, column in (detail for block in blocks for detail in block.details.items()):
        if not column.meaning:
            yield say(
                "{table}: column {title} is taken for each child's {kind}.",
                table=table.name,
                title=column.title,
                kind=kind,
            )
    if unused or len(blocks) > 1 or (len(names) > 1 and not all(part.meaning for part in names)):
        rest = say("; not used: {unused}", unused=listed(unused, most=len(unused))) if unused else ""
        yield say(
            "{table}: the names are in {names}{rest}.",
            table=table.name,
            names=listed(part.title for part in names),
            rest=rest,
        )


def _left_out(table: Table, rows: Sequence[Row]) -> Iterator[str]:
    lines = (" ".join(row.filled) for row in sorted(rows, key=lambda row: row.number))
    if texts := [quoted(line, most=500) for line in dict.fromkeys(lines)]:
        yield say(
            "{table}: not taken for a child: {texts}.",
            table=table.name,
            texts=listed(texts, most=MOST_PLAYERS),
        )


def _children(table: Table, entries: Sequence[Entry]) -> list[Player]:
    if len(entries) > MOST_PLAYERS:
        raise InputError(
            say(
                "{table}: {count:,} names are more than the limit of {most_players}",
                table=table.name,
                count=len(entries),
                most_players=MOST_PLAYERS,
            )
        )
    children = []
    for row, name, details, _ in entries:
        location = table.location_of_row(row.number)
        if len(name) > limits.NAME_LENGTH:
            raise InputError(
                say(
                    "{location}: {name} is longer than the limit of {name_length} letters",
                    location=location,
                    name=quoted(name),
                    name_length=limits.NAME_LENGTH,
                )
            )
        try:
            printable(name)
        except ValueError as error:
            raise InputError(say("{location}: the name {error}", location=location, error=error)) from None
        level, camera = details.get("level"), details.get("camera")
        children.append(
            Player(name, level=level, camera=camera, table=details.get("table", ""), location=location)
        )
    return children


def _told_apart(children: Sequence[Player], notes: list[str]) -> Iterator[Player]:
    counts = Counter(child.name for child in children)
    if twice := [name for name, count in counts.items() if count > 1]:
        notes.append(
            say("Children of the same name are numbered in the list's order: {twice}.", twice=listed(twice))
        )
    taken = set(counts)
    for child in children:
        if counts[child.name] > 1:
            numbered = (f"{child.name} ({number})" for number in range(1, len(children) + 1))
            child = replace(child, name=next(name for name in numbered if name not in taken))
            taken.add(child.name)
        yield child
