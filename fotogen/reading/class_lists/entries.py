"""The children in a list's rows, and the rows that are no child or may be none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fotogen.core.words import quoted
from fotogen.reading.class_lists.columns import Block
from fotogen.reading.class_lists.names import BULLET, TAIL, has_title_word, is_label, is_odd, is_sentence
from fotogen.reading.class_lists.rows import Row
from fotogen.reading.class_lists.words import is_a

# "Mia 2" or "Mia (2)"
_NUMBER = re.compile(r" \(?\d{1,3}\)?$")


class Entry(NamedTuple):
    """What one block has in one row."""

    row: Row
    name: str
    details: dict[str, str]
    # The cells that it was made of.
    texts: Sequence[str]


@dataclass
class Sorted:
    children: list[Entry] = field(default_factory=list)
    left_out: list[Row] = field(default_factory=list)
    # Rows that may or may not be a child's, each with the reason.
    doubts: list[tuple[Row, str]] = field(default_factory=list)


def sort_rows(rows: Sequence[Row], blocks: Sequence[Block], is_headed: bool) -> Sorted:
    """A doubtful row counts as a child if it stands among children, and as none above or below them all."""
    result = Sorted()
    for block in blocks:
        entries = []
        for entry in _entries(rows, block, result.left_out):
            if is_label(entry.name) or is_a("outsider", entry.details.get("role", "")):
                result.left_out.append(entry.row._replace(texts=entry.texts))
            else:
                entries.append(entry)
        doubtful = set(_doubtful(entries, is_headed))
        sure = [n for n in range(len(entries)) if n not in doubtful] or range(len(entries))
        for n, entry in enumerate(entries):
            if is_among := sure[0] <= n <= sure[-1]:
                result.children.append(entry)
            else:
                result.left_out.append(entry.row._replace(texts=entry.texts))
            is_title = not is_among and len(entry.row.filled) == 1 and has_title_word(entry.name)
            if n in doubtful and not is_title:
                result.doubts.append((entry.row, f"{quoted(entry.name)} may or may not be a child"))
    owned = {entry.row.number for entry in result.children}
    result.left_out = [row for row in result.left_out if row.number in owned]
    result.left_out += [row for row in rows if row.number not in owned]
    return result


def _entries(rows: Sequence[Row], block: Block, left_out: list[Row]) -> Iterator[Entry]:
    names = [_name(block, n) for n in range(len(rows))]
    # An address or a date after most names is no part of them.
    tails = [name for name in names if TAIL.search(name) and not _NUMBER.search(name)]
    has_tails = 2 * len(tails) > len(list(filter(None, names)))
    for n, (row, name) in enumerate(zip(rows, names, strict=True)):
        if (tail := TAIL.search(name)) and (has_tails or "@" in tail[0]) and not is_label(name):
            name = name[: tail.start()].strip('"')
            left_out.append(row._replace(texts=[tail[0].strip(" ,")]))
        details = {kind: column.texts[n] for kind, column in block.details.items()}
        if any(texts := [*(part.texts[n] for part in block.parts), *details.values()]):
            yield Entry(row, name, details, texts)


def _name(block: Block, n: int) -> str:
    parts = [part.texts[n] for part in block.parts]
    if "called" in block.details and (called := block.details["called"].texts[n]):
        family, comma, _ = parts[0].partition(", ")
        rest = parts[1:] or parts[0].split()[1:]
        parts = [f"{family},", called] if comma and len(parts) == 1 else [called, " ".join(rest)]
    parts = list(filter(None, parts))
    # One of them may be the whole name already.
    words = [set(part.replace(",", " ").split()) for part in parts]
    wholes = [part for part, own in zip(parts, words, strict=True) if all(w is own or w < own for w in words)]
    return BULLET.sub("", " ".join(wholes[:1] or parts)).strip(",; ")


def _doubtful(entries: Sequence[Entry], is_headed: bool) -> Iterator[int]:
    stems = Counter(_NUMBER.sub("", entry.name) for entry in entries)
    widths = sorted(len(entry.row.filled) for entry in entries)
    has_roles = any(is_a("pupil", entry.details.get("role", "")) for entry in entries)
    for n, (row, name, details, _) in enumerate(entries):
        stem, is_lone = _NUMBER.sub("", name), len(row.filled) == 1
        # A last row that is thinner than the others and stands off from them may be a footer.
        is_thin = is_lone and widths[len(widths) // 2] > 1
        if (
            is_odd(stem if stems[stem] > 1 else name)
            or (is_lone and is_sentence(name))
            or (is_thin and n > 0 and row.number > entries[n - 1].row.number + 1)
            or (has_roles and details["role"] and not is_a("pupil", details["role"]))
            or (n == 0 and not is_headed and _may_be_a_title(entries[0], entries[1:]))
        ):
            yield n


def _may_be_a_title(top: Entry, below: Sequence[Entry]) -> bool:
    """It is unlike all the names below it: set off from them, not numbered, or only one word."""
    if len(below) < 3 or len(top.row.filled) > 1 or BULLET.match(top.row.filled[0]):
        return False
    is_set_off = below[0].row.number > top.row.number + 1 and below[2].row.number <= below[0].row.number + 2
    return (
        is_set_off
        or all(BULLET.match(" ".join(each.row.filled)) for each in below)
        or (" " not in top.name and all(" " in each.name for each in below))
    )
