"""A class list as teachers have it: text, CSV or a workbook, with or without headings and other columns.

`shape` finds the headings, `columns` the columns of names, and `children` the children in them. A list with
any doubt is not read until the user has settled it: by naming its columns, or by correcting its `draft`.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, joined, say
from fotogen.core.print_options import MOST_PLAYERS, PrintOptions
from fotogen.core.roster import Player
from fotogen.core.words import at_most, command_line, counted, listed, printable, quoted
from fotogen.reading.ledger import Ledger
from fotogen.reading.lists import recorded
from fotogen.reading.lists.children import MORE_WORDS, Entry, entries_in
from fotogen.reading.lists.columns import Block, Column, chosen_blocks, found_blocks, readings, spelt
from fotogen.reading.lists.rows import Row, encoding_question, in_language, sheets_of
from fotogen.reading.lists.shape import Shape, heading_row, shape_of
from fotogen.reading.lists.vocabulary import matching_names
from fotogen.reading.source import Source
from fotogen.reading.tables import Table

TYPED = "the class list"
_SHOWN = 4
# Not each is a child's: an export may have a row for each course, say.
_MOST_ROWS = 5 * MOST_PLAYERS


@dataclass(frozen=True)
class ClassList:
    children: Sequence[Player] = ()
    # How the list was understood.
    notes: Sequence[str] = ()
    # Every row, a child's or not.
    entries: Sequence[Entry] = ()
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

    def is_settled_by(self, known: Collection[str]) -> bool:
        """Whether all that is in doubt is a surname after a name that the class has."""
        doubtful = [each for each in self.likeliest.entries if each.doubt]
        if self.encodings or not doubtful:
            return False
        return all(
            each.doubt == MORE_WORDS and matching_names(each.name.split()[0], known) for each in doubtful
        )


def class_of(options: PrintOptions) -> ClassList:
    """It has no children if the options name none."""
    if options.names:
        source = Source.read(Path(options.names), options.encoding)
    elif options.class_list:
        source = Source(TYPED, options.class_list.encode(errors="replace"), "utf-8")
    else:
        return ClassList()
    return read_class_list(source, options.name_columns, options.language)


def read_class_list(
    source: Source, name_columns: str | None = None, language: str | None = None
) -> ClassList:
    sheets = sheets_of(source := in_language(source, language))
    if not (filled := [table for table in sheets if sheets[table]]):
        raise _no_names(source.name)
    table = next((each for each in filled if heading_row(sheets[each]) is not None), filled[0])
    rows, command = sheets[table], _draft_command(source, name_columns)
    if not name_columns and recorded.is_ours(rows):
        found, question = _verbatim(table, rows)
    else:
        found, question = _read(table, shape_of(rows), name_columns, command)
    notes = [*source.notes(), *table.notes, *found.notes, *_left_out(table, found.entries)]
    notes += Ledger([each for each in sheets if each is not table]).notes()
    if others := listed(quoted(each.sheet) for each in filled if each is not table):
        note = say("The names are those of {table}; not read: {sheets}.", table=table.name, sheets=others)
        notes.append(note)
    found = replace(found, children=list(_told_apart(found.children, notes)), notes=notes)
    asked, encodings = encoding_question(source, [child.name for child in found.children])
    if encodings:
        for entry in (each for each in found.entries if not each.name.isascii()):
            entry.doubt = entry.doubt or say("its letters may be wrong")
        raise UnsureError(asked + for_terminal(f"\n{command}"), found, encodings)
    if question:
        raise UnsureError(question, found)
    if not found.children:
        raise _no_names(source.name, found.notes)
    return found


def _draft_command(source: Source, name_columns: str | None) -> str:
    is_typed = source.name == TYPED
    words = ["fotogen", "names", "FILE" if is_typed else source.name]
    words += ["--encoding", str(source.encoding)] * bool(source.encoding and not is_typed)
    words += ["--name-columns", name_columns or ""] * bool(name_columns)
    draft = "class-2.csv" if Path(source.name).name == "class.csv" else "class.csv"
    first = ", put it into a FILE, and" * is_typed
    command = f"{command_line(words)} --out {draft}"
    return f"To correct it in a spreadsheet{first} write it as it was read:\n  {command}"


def _no_names(place: str, notes: Sequence[str] = ()) -> InputError:
    fault = say("{place}: found no names; expected one child to a line or row", place=place)
    return InputError(joined("\n", [fault, *notes]))


def _verbatim(table: Table, rows: Sequence[Row]) -> tuple[ClassList, str]:
    entries = recorded.entries_in(rows)
    own = [entry for entry in entries if entry.is_child]
    children, printed, look = recorded.with_records(_children(table, own), [each.details for each in own])
    doubts = list(_row_doubts(table, entries))
    found = ClassList(children, [], entries, printed=printed, look=look)
    advice = "\nDelete each marked row that is no child, and empty the column `check` in the others."
    return found, _question(table, doubts) + for_terminal(advice) if doubts else ""


def _read(table: Table, shape: Shape, choice: str | None, command: str) -> tuple[ClassList, str]:
    """The likeliest reading, and the question to ask if it is not certain."""
    above = [Entry(row, "", row.text, is_child=False) for row in shape.above]
    _refuse_too_many(table, len(shape.body), _MOST_ROWS)
    if not shape.body:
        return ClassList(entries=above), ""
    columns = shape.columns()
    blocks, doubts = (chosen_blocks(choice, columns, table.name), []) if choice else found_blocks(columns)
    choices = readings(blocks, columns) if doubts else []
    if choices and choices[0] != spelt(blocks):
        blocks = chosen_blocks(choices[0], columns, table.name)
    _refuse_formulas(table, shape.body, blocks)
    entries = above + entries_in(shape.body, blocks)
    of_rows, own = list(_row_doubts(table, entries)), [entry for entry in entries if entry.is_child]
    for entry in own if doubts else ():
        entry.doubt = doubts[0] if entry.doubt in ("", MORE_WORDS) else entry.doubt
    notes = list(_column_notes(table, blocks))
    found = ClassList(_children(table, own), notes, entries, [c for c in columns if c.values], spelt(blocks))
    if not (doubts or of_rows):
        return found, ""
    ways = list(_ways(shape, columns, choices))
    lines = ["Say which columns hold the names:", *ways] * bool(ways)
    return found, _question(table, doubts + of_rows) + for_terminal("\n".join(["", *lines, command]))


def _refuse_formulas(table: Table, rows: Sequence[Row], blocks: Sequence[Block]) -> None:
    cells = (row.cells.get(part.index) for row in rows for block in blocks for part in block.parts)
    for cell in (each for each in cells if each and each.lacks_result):
        raise InputError.saying(
            "{location}: expected a name, found {described}",
            location=table.location(cell),
            described=cell.described(),
        )


def _row_doubts(table: Table, entries: Sequence[Entry]) -> Iterator[str]:
    for entry in (each for each in entries if each.doubt):
        place = table.row_name(entry.row.number)
        yield say(
            "{place}, {entry}: {why}", place=place, entry=quoted(entry.name or entry.written), why=entry.doubt
        )


def _question(table: Table, doubts: Sequence[str]) -> str:
    shown = joined("; ", at_most(doubts, _SHOWN))
    return say("{table}: cannot be sure who the children are: {doubts}.", table=table.name, doubts=shown)


def _ways(shape: Shape, columns: Sequence[Column], choices: Sequence[str]) -> Iterator[str]:
    """Only those that bring no further question."""
    for choice in choices:
        entries = entries_in(shape.body, chosen_blocks(choice, columns, ""))
        if not any(entry.doubt for entry in entries):
            names = [quoted(entry.name) for entry in entries if entry.is_child]
            children = counted(len(names), "child", "children")
            yield f"  --name-columns {choice} gives {children}: {listed(names, most=_SHOWN)}"


def _column_notes(table: Table, blocks: Sequence[Block]) -> Iterator[str]:
    for kind, column in (detail for block in blocks for detail in block.details.items()):
        if not column.meaning:
            yield say(
                "{table}: column {title} is taken for each child's {kind}.",
                table=table.name,
                title=column.title,
                kind=kind,
            )
    unused = [each.title for block in blocks for each in block.others]
    if unused or len(blocks) > 1:
        rest = say("; not used: {unused}", unused=listed(unused, most=len(unused))) if unused else ""
        names = listed(part.title for block in blocks for part in block.parts)
        yield say("{table}: the names are in {names}{rest}.", table=table.name, names=names, rest=rest)


def _left_out(table: Table, entries: Sequence[Entry]) -> Iterator[str]:
    named = {entry.row.number for entry in entries if entry.is_child}
    texts = []
    for entry in (each for each in entries if not each.is_child):
        texts.append(entry.written if entry.row.number in named or not entry.name else entry.row.text)
    if shown := listed((quoted(text, most=500) for text in dict.fromkeys(texts)), most=MOST_PLAYERS):
        yield say("{table}: not taken for a child: {texts}.", table=table.name, texts=shown)
    if remarks := [quoted(each.remark) for each in entries if each.is_child and each.remark]:
        yield say("Remarks after names are not printed: {texts}.", texts=listed(dict.fromkeys(remarks)))


def _refuse_too_many(table: Table, count: int, most: int = MOST_PLAYERS) -> None:
    if count > most:
        raise InputError.saying(
            "{table}: {count:,} names are more than the limit of {most_players}",
            table=table.name,
            count=count,
            most_players=MOST_PLAYERS,
        )


def _children(table: Table, entries: Sequence[Entry]) -> list[Player]:
    _refuse_too_many(table, sum(not entry.doubt for entry in entries))
    return [_child(entry, n, table.location_of_row(entry.row.number)) for n, entry in enumerate(entries)]


def _child(entry: Entry, number: int, location: str) -> Player:
    if len(entry.name) > limits.NAME_LENGTH and not entry.doubt:
        raise InputError.saying(
            "{location}: {name} is longer than the limit of {name_length} letters",
            location=location,
            name=quoted(entry.name),
            name_length=limits.NAME_LENGTH,
        )
    try:
        printable(entry.name)
    except ValueError as error:
        raise InputError.saying("{location}: the name {error}", location=location, error=error) from None
    level, camera, step, table = map(entry.details.get, ("level", "camera", "step", "table"))
    return Player(
        entry.name, level=level, camera=camera, table=table or "", step=step, number=number, location=location
    )


def _told_apart(children: Sequence[Player], notes: list[str]) -> Iterator[Player]:
    counts = Counter(child.name for child in children)
    if twice := listed(name for name, count in counts.items() if count > 1):
        notes.append(say("Children of the same name are numbered in the list's order: {twice}.", twice=twice))
    taken = set(counts)
    for child in children:
        if counts[child.name] > 1:
            numbered = (f"{child.name} ({number})" for number in range(1, len(children) + 1))
            child = replace(child, name=next(name for name in numbered if name not in taken))
            taken.add(child.name)
        yield child
