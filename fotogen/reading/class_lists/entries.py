"""The children in a list's rows, and the rows that are no child or may be none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from fotogen.core.messages import say
from fotogen.core.seating import LARGEST_TABLE
from fotogen.core.words import quoted
from fotogen.reading.class_lists.columns import Block
from fotogen.reading.class_lists.names import (
    AND,
    BULLET,
    TAIL,
    has_title_word,
    is_label,
    is_odd,
    is_sentence,
    names_adults,
)
from fotogen.reading.class_lists.rows import Parts, Row
from fotogen.reading.class_lists.words import heading_meant, is_a, is_level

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


def sort_rows(parts: Parts, blocks: Sequence[Block]) -> Sorted:
    """An odd row counts as a child if it is well filled or stands among children, and else as none."""
    result, rows = Sorted(), parts.body
    for block in blocks:
        entries = []
        for entry in _entries(rows, block, result.left_out):
            role = entry.details.get("role", "")
            if is_label(entry.name) or is_a("outsider", role) or is_a("honorific", role):
                result.left_out.append(entry.row._replace(texts=entry.texts))
            else:
                entries.append(entry)
        headlike = {*_titles(entries, bool(parts.headings)), *_adults(entries, [*parts.left_out, *rows])}
        odd = headlike | set(_odd(entries))
        doubtful = {*odd, *_unusual(entries), *_after_a_footer(entries, [*parts.left_out, *result.left_out])}
        usual = [n for n in range(len(entries)) if n not in odd] or range(len(entries))
        for n, entry in enumerate(entries):
            is_full = len(entry.row.filled) > 3 and not entry.details.get("role")
            if is_child := (is_full or usual[0] <= n <= usual[-1]) and n not in headlike:
                result.children.append(entry)
            else:
                result.left_out.append(entry.row._replace(texts=entry.texts))
            is_title = not is_child and len(entry.row.filled) == 1 and has_title_word(entry.name)
            if n in doubtful and not is_title:
                result.doubts.append(
                    (entry.row, say("{entry} may or may not be a child", entry=quoted(entry.name)))
                )
    owned = {entry.row.number for entry in result.children}
    result.left_out = [row for row in result.left_out if row.number in owned]
    result.left_out += [row for row in rows if row.number not in owned]
    return result


def at_their_tables(children: Sequence[Entry], left_out: Sequence[Row]) -> Sequence[Entry]:
    """Lines such as "Table 2" seat the children below them, if that seats them all."""
    lines = {row.number: " ".join(row.filled).rstrip(":") for row in left_out}
    tables = {n: line for n, line in lines.items() if heading_meant(line.rpartition(" ")[0]) == "table"}
    above = [max((n for n in tables if n <= child.row.number), default=None) for child in children]
    sizes = Counter(above).values()
    if None in above or len(sizes) < 2 or max(sizes) > LARGEST_TABLE:
        return children
    return [
        child._replace(details={"table": tables[n].split()[-1], **child.details})
        for child, n in zip(children, above, strict=True)
        if n is not None
    ]


def _entries(rows: Sequence[Row], block: Block, left_out: list[Row]) -> Iterator[Entry]:
    names = [_name(block, n) for n in range(len(rows))]
    # An address or a date after most names is no part of them.
    stems = Counter(_NUMBER.sub("", name) for name in names)
    tails = [name for name in names if TAIL.search(name) and stems[_NUMBER.sub("", name)] == 1]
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


def _odd(entries: Sequence[Entry]) -> Iterator[int]:
    """Those with a name or a role that a child seldom has."""
    stems = Counter(_NUMBER.sub("", entry.name) for entry in entries)
    has_roles = any(is_a("pupil", entry.details.get("role", "")) for entry in entries)
    for n, (_, name, details, _) in enumerate(entries):
        stem = _NUMBER.sub("", name)
        has_another_role = has_roles and details["role"] and not is_a("pupil", details["role"])
        # A namesake keeps the number after the other has left.
        is_numbered = stems[stem] > 1 or name.endswith((" (1)", " (2)", " (3)"))
        if is_odd(stem if is_numbered else name) or is_sentence(name) or has_another_role:
            yield n


def _unusual(entries: Sequence[Entry]) -> Iterator[int]:
    """Those that are likely children, but may be two of them, a group or a footer."""
    few_have_commas = 2 * sum("," in entry.name for entry in entries) < len(entries)
    for n, (row, name, _, _) in enumerate(entries):
        may_be_several = AND.search(name) or ("," in name and few_have_commas)
        is_bare_end = n == len(entries) - 1 and len(row.filled) == 1 and len(entries[0].row.filled) > 2
        if may_be_several or is_level(name) or is_bare_end or (len(entries) == 1 and name.count(" ") > 2):
            yield n


def _after_a_footer(entries: Sequence[Entry], labels: Sequence[Row]) -> range:
    """One or two below the only line that breaks the list, such as a total, may be more of its kind."""
    numbers = [entry.row.number for entry in entries]
    breaks = {sum(n < row.number for n in numbers) for row in labels if row.number not in numbers}
    first, *others = sorted(breaks - {0, len(entries)}) or [0]
    is_footer = not others and first >= max(3, len(entries) - 2)
    return range(first, len(entries)) if is_footer else range(0)


def _titles(entries: Sequence[Entry], is_headed: bool) -> Iterator[int]:
    """Those whose place makes them look like a title or a footer, whatever their words."""
    rows = [entry.row for entry in entries]
    if len({row.number for row in rows}) < 4:
        return
    widths = [len(row.filled) for row in rows]
    after_gaps = {n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1}
    numbered = [bool(BULLET.match(" ".join(row.filled))) for row in rows]
    is_set_off = after_gaps & {1, 2, 3} == {1} or (all(numbered[1:]) and not numbered[0])
    if is_set_off and widths[0] == 1 and not is_headed:
        yield 0
    yield from (n for n in after_gaps if widths[n] == 1 < median(widths))
    # Single words that head runs of full names, or sum them up.
    single = {n for n, entry in enumerate(entries) if " " not in entry.name}
    last_full = max(set(range(len(rows))) - single, default=0)
    sums = {n for n in single if n > last_full and widths[n] > 1}
    if len(rows) >= 2 * len(single) + 2 and single <= {*after_gaps, *sums, *([] if is_headed else [0])}:
        yield from single


def _adults(entries: Sequence[Entry], rows: Sequence[Row]) -> Iterator[int]:
    """Under a line such as "Teachers": one name if it is above the children, else all that follow."""
    lone = (row for row in rows if " " not in " ".join(row.filled))
    numbers = {row.number + 1 for row in lone if names_adults(row.filled[0])}
    for n, entry in enumerate(entries):
        if entry.row.number in numbers:
            yield n
            if n:
                numbers.add(entry.row.number + 1)
