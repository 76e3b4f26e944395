"""The children in a list's rows. Doubt comes from the list's shape, which needs no language.

Every row becomes an entry, a child's or not, and each of `_DOUBTS` then marks those that it finds unlike the
others. Nothing is guessed beyond that: a mark brings a question, and the user's answer settles it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from fotogen.core.messages import say
from fotogen.core.seating import LARGEST_TABLE
from fotogen.core.words import quoted
from fotogen.reading.lists.columns import Block, Column
from fotogen.reading.lists.rows import BULLET, Row, unlike
from fotogen.reading.lists.vocabulary import is_a, is_label, is_odd, name_and_remark, table_meant, words_of

# "Mia 2" or "Mia (2)"
_NUMBER = re.compile(r" \(?\d{1,3}\)?$")

MORE_WORDS = say("it has more words than the other names")
_UNLIKE = say("it is unlike the other rows")


@dataclass(eq=False)
class Entry:
    """What one block has in one row."""

    row: Row
    name: str
    # The cells that its name was made of.
    written: str
    details: dict[str, str] = field(default_factory=dict)
    remark: str = ""
    is_child: bool = True
    # Why that is not certain.
    doubt: str = ""


# An entry, the reason to doubt it, and whether it is still more likely a child than not.
Doubts = Iterator[tuple[Entry, str, bool]]


def entries_in(rows: Sequence[Row], blocks: Sequence[Block]) -> list[Entry]:
    parts, result = [part.index for block in blocks for part in block.parts], []
    for block in blocks:
        entries = [
            _entry(row, block)
            for row in rows
            if any(row.texts[part.index] for part in block.parts)
            or (block is blocks[0] and not any(row.texts[index] for index in parts))
        ]
        _number_namesakes(children := [entry for entry in entries if entry.is_child])
        doubts = [doubt for find in _DOUBTS if children for doubt in find(children, block)]
        _mark([*_subheadings(entries, _seat(entries, block)), *doubts])
        _mark(list(_after_the_end(entries)))
        result += entries
    _mark(list(_repeats([entry for entry in result if entry.is_child], blocks[0])))
    return result


def _mark(doubts: Sequence[tuple[Entry, str, bool]]) -> None:
    for entry, reason, is_child in doubts:
        entry.doubt, entry.is_child = entry.doubt or reason, entry.is_child and is_child


def _entry(row: Row, block: Block) -> Entry:
    places = [part.index for part in block.parts if row.texts[part.index]]
    if not places:
        doubt = "" if is_label(row.text) else say("it has no name in the column of names")
        return Entry(row, "", row.text, is_child=False, doubt=doubt)
    written = " ".join(row.texts[place] for place in places)
    details = {kind: row.texts[column.index] for kind, column in block.details.items()}
    names, remarks = zip(*(name_and_remark(row.texts[place]) for place in places), strict=True)
    name = _joined(names, name_and_remark(details.pop("called", ""))[0])
    remark = " ".join(filter(None, remarks))
    if "table" not in details and (table := table_meant(remark.strip("-–:() "))):
        details["table"], remark = table, ""
    marks = [row.marks(place) & {"struck", "partly struck"} for place in places]
    is_out = is_label(written) or all("struck" in each for each in marks)
    doubt = say("a part of it is struck out") if any(marks) and not is_out else ""
    return Entry(row, written if is_out else name, written, details, remark, not is_out, doubt)


def _joined(parts: Sequence[str], called: str) -> str:
    if called:
        family, comma, _ = parts[0].partition(", ")
        rest = parts[1:] or parts[0].split()[1:]
        parts = [f"{family},", called] if comma and len(parts) == 1 else [called, *rest]
    # One of them may be the whole name already.
    words = [set(part.replace(",", " ").split()) for part in parts]
    wholes = [part for part, own in zip(parts, words, strict=True) if all(w is own or w < own for w in words)]
    return " ".join(wholes[:1] or parts).strip(",; ")


def _number_namesakes(children: Sequence[Entry]) -> None:
    """A number that tells namesakes apart is no remark. One keeps it after the other has left."""
    counts = Counter(child.name for child in children)
    for child in children:
        is_shared = counts[child.name] > 1 and _NUMBER.fullmatch(f" {child.remark}")
        if is_shared or child.remark in ("(1)", "(2)", "(3)"):
            child.name, child.remark = f"{child.name} {child.remark}", ""


def _seat(entries: Sequence[Entry], block: Block) -> list[Entry]:
    """By a heading or lines such as "Table 2", if they seat everyone. Returns the lines that were used."""
    heading = block.parts[0].heading
    table = table_meant(heading) or heading * is_a("colour", heading)
    tables, lines = dict[Entry, str](), list[Entry]()
    merged = dict[str | None, str]()
    for entry in entries:
        if not entry.is_child and (label := table_meant(entry.written)):
            table, lines = label, [*lines, entry]
        elif entry.is_child and "table" in block.details:
            # A merged cell speaks for all of its rows.
            cell = entry.row.cells.get(block.details["table"].index)
            if cell and cell.merged:
                entry.details["table"] = merged.setdefault(cell.merged, entry.details["table"])
        elif entry.is_child:
            tables[entry] = table
    sizes = Counter(tables.values())
    if "" in sizes or max(sizes.values(), default=0) > LARGEST_TABLE:
        return []
    for entry, table in tables.items():
        entry.details["table"] = table
    return lines


def _subheadings(entries: Sequence[Entry], table_lines: Sequence[Entry]) -> Doubts:
    """What follows "Staff:" or "Absent:" looks just like the children."""
    places = [n for n, entry in enumerate(entries) if entry.is_child]
    for entry in entries[places[0] : places[-1]] if places else ():
        if not (entry.is_child or entry in table_lines) and is_label(entry.written) and words_of(entry.name):
            yield entry, say("it stands between the names, so those below it may be no children"), False


def _after_the_end(entries: Sequence[Entry]) -> Doubts:
    """A few names below the last doubtful line, such as the sender's below a greeting."""
    doubtful = [n for n, entry in enumerate(entries) if entry.doubt and not entry.is_child]
    ends = [n for n in doubtful if not entries[n].row.filled[1:]]
    if ends and 2 * len(rest := entries[ends[-1] + 1 :]) <= ends[-1]:
        reason = say("it stands below {text}", text=quoted(entries[ends[-1]].written))
        yield from ((entry, reason, True) for entry in rest if entry.is_child)


def _odd_names(children: Sequence[Entry], _: Block) -> Doubts:
    odd = [child for child in children if is_odd(re.sub(r" \(\d+\)$", "", child.name))]
    # "Child 1" is a name among its like, but "Row 1" among names is none.
    are_codes = len(odd) == len(children) > 1 and all(re.fullmatch(r"\w+ ?\d+", each.name) for each in odd)
    yield from ((child, say("it does not look like a name"), False) for child in odd if not are_codes)
    if len(children) == 1 and children[0].name.count(" ") > 1:
        yield children[0], say("it may be several names"), True


def _remarks(children: Sequence[Entry], _: Block) -> Doubts:
    """One such as "(moved away)" cannot be told from "(asthma)". An address after each name says nothing."""
    kinds = [re.sub(r"\S*[\d@]\S*", "0", child.remark) for child in children]
    counts = Counter(kinds)
    for child, kind in zip(children, kinds, strict=True):
        if kind and not 1 < counts[kind] > len(children) / 2:
            yield child, say("it has a remark, which is not printed"), True


def _unlike_in_form(children: Sequence[Entry], block: Block) -> Doubts:
    def has_capitals(child: Entry) -> bool:
        return any(len(word) > 1 and word.isupper() for word in re.findall(r"\w+", child.name))

    found = [
        *unlike(children, lambda child: bool(BULLET.match(child.row.text))),
        *unlike(children, lambda child: "bold" in child.row.marks(block.parts[0].index)),
        *unlike(children, lambda child: child.name.islower()),
        *unlike(children, has_capitals),
        *(child for child in unlike(children, lambda child: "," in child.written) if "," in child.name),
        *(child for child in children if child.written[-1] == "," and not child.row.filled[1:]),
    ]
    yield from ((child, _UNLIKE, False) for child in found)


def _unlike_in_place(children: Sequence[Entry], _: Block) -> Doubts:
    """Titles, subheadings and sign-offs stand at the ends of a list, or beside a blank line."""

    def is_one_word(child: Entry) -> bool:
        return len(re.findall(r"[^\s\d.()]{2,}", child.name)) < 2

    lines = [child for child in children if child.row.cells]
    found = [c for c in unlike(lines, is_one_word) if is_one_word(c) or c in (lines[0], lines[-1])]
    if sum(not is_one_word(child) for child in lines) > 1:
        found = list(filter(is_one_word, found))
    gaps = [n for n, child in enumerate(lines) if n and child.row.follows_a_gap]
    paragraphs = [lines[start:end] for start, end in pairwise([0, *gaps, len(lines)])]
    if gaps and max(map(len, paragraphs)) > 2:
        short = [child for own in paragraphs if len(own) < 3 for child in own]
        found += [child for child in short or [own[0] for own in paragraphs] if not child.row.filled[1:]]
    for child in found if len(lines) > 2 else ():
        has_more = not gaps and not is_one_word(child)
        yield child, MORE_WORDS if has_more else _UNLIKE, has_more or len(lines) < 4


def _unlike_in_cells(children: Sequence[Entry], block: Block) -> Doubts:
    """It lacks what the others have, or has words where they have numbers."""

    def kind(column: Column, child: Entry) -> str:
        text = child.row.texts[column.index]
        return "code" if column in block.others and re.search(r"[\d@]", text) else "words" if text else ""

    columns = [*block.parts, *block.others]
    misfits = {each: set(unlike(children, partial(kind, each))) for each in columns}
    usual = [each for each in columns if 3 * sum(bool(kind(each, c)) for c in children) >= 2 * len(children)]
    for child in children:
        off = [each for each in usual if child in misfits[each]]
        is_bare_end = off and len(child.row.filled) == 1 and child in (children[0], children[-1])
        if set(off) & set(block.parts) or is_bare_end or 1 < len(off) >= len(usual) / 2:
            yield child, _UNLIKE, not is_bare_end


def _set_apart(children: Sequence[Entry], block: Block) -> Doubts:
    """By a status or a role, in whatever language; but not by marks, or under a harmless heading."""
    for column in (each for each in block.others if each.meaning in (None, "role")):
        texts = [child.row.texts[column.index].casefold() for child in children]
        (usual, count), *rest = Counter(texts).most_common()
        is_number = bool(re.search(r"\d", usual)) and not set(texts) <= {"0", "1", ""}
        is_far_ahead = 2 * count >= len(texts) and rest and count > 2 * rest[0][1]
        is_usual = 3 * count >= 2 * len(texts) or is_far_ahead
        if column.meaning or (count > 1 and is_usual and not is_number):
            reason = say("column {title} sets it apart", title=column.title)
            odd = (child for child, text in zip(children, texts, strict=True) if text != usual)
            yield from ((child, reason, not column.meaning) for child in odd)


def _repeats(children: Sequence[Entry], block: Block) -> Doubts:
    """A few first names may well stand twice."""
    names = [child.name.casefold() for child in children]
    are_doubled = len(names) > 3 and 3 * len(set(names)) < 2 * len(names)
    keys = [[name if " " in name or are_doubled else "" for name in names]]
    for column in block.others:
        ids = [child.row.texts[column.index] for child in children]
        is_id = any(is_a("id", word) for word in words_of(column.heading)) or all(map(str.isdecimal, ids))
        if is_id and min(map(len, ids), default=0) > 2 and 2 * len(set(ids)) > len(ids):
            keys.append(ids)
    for own in keys:
        first = dict[str, Entry]()
        for child, key in zip(children, own, strict=True):
            if key and first.setdefault(key, child) is not child:
                yield child, say("it repeats {key}", key=quoted(child.name if own is keys[0] else key)), False


_DOUBTS = _odd_names, _set_apart, _unlike_in_form, _unlike_in_place, _unlike_in_cells, _remarks
