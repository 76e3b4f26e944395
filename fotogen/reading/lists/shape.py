"""A class list's parts from top to bottom: a preamble, a row of headings, and the rows below it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fotogen.reading.lists.columns import Column
from fotogen.reading.lists.rows import AND, Row
from fotogen.reading.lists.vocabulary import NAME_PARTS, heading_meant, is_label, table_meant

# Headings stand no lower than this, under a title and a date, say.
_ROWS_OF_PREAMBLE = 15


class Shape(NamedTuple):
    above: Sequence[Row]
    headings: Row | None
    body: Sequence[Row]

    def columns(self) -> list[Column]:
        rows = [row for row in self.body if not is_title(row)] or self.body
        headings = self.headings.texts if self.headings else [""] * len(rows[0].texts)
        return [Column(n, heading, [row.texts[n] for row in rows]) for n, heading in enumerate(headings)]


def is_title(row: Row) -> bool:
    return is_label(row.text) and (len(row.filled) == 1 or ":" in row.text) and not _label_of(row)


def heading_row(rows: Sequence[Row]) -> int | None:
    """Of the rows that head a column of names, the first with the most headings."""
    scores = {}
    for index, row in enumerate(rows[:_ROWS_OF_PREAMBLE]):
        meanings = list(map(heading_meant, row.filled))
        names = [text for text, meaning in zip(row.filled, meanings, strict=True) if meaning in NAME_PARTS]
        # One such word in a row may be a child called Kind, a role as in "Mia, Student", or a count.
        above = [each for each in rows[:index] if len(each.filled) >= len(meanings) and not is_title(each)]
        is_clear = sum(map(bool, meanings)) > 1 or len(above) < (2 if len(meanings) == 1 else 1)
        is_value = sum(text in each.texts for text in names for each in rows) > 2 * len(names)
        is_count = len(meanings) == 2 and row.filled[1].isdigit()
        are_groups = sum(meaning in ("group", "one table") for meaning in meanings) > 1
        if are_groups or (names and is_clear and not (is_value or is_count)):
            scores[index] = sum(map(bool, meanings))
    return max(scores, key=scores.__getitem__, default=None)


def shape_of(rows: Sequence[Row]) -> Shape:
    start = heading_row(rows)
    if start is None:
        lines = [row for row in rows if not is_title(row)]
        if _is_running_text(lines):
            return Shape([], None, _itemised(rows))
        tops = (n for n, row in enumerate(rows[:_ROWS_OF_PREAMBLE]) if _heads_columns(row, rows[n + 1 :]))
        if (start := next(tops, None)) is None:
            return Shape([], None, rows)
    above, headings, body = rows[:start], rows[start], rows[start + 1 :]
    if len(headings.filled) == 1 and _is_running_text([row for row in body if not is_title(row)]):
        return Shape([*above, headings], None, _itemised(body))
    if len(headings.filled) == 1 and _are_inverted(body):
        return Shape([*above, headings], None, [row._replace(texts=[", ".join(row.filled)]) for row in body])
    return Shape(above, headings, body)


def _heads_columns(top: Row, below: Sequence[Row]) -> bool:
    """Headings that we do not know: words above numbers or addresses, or bold words above plain ones."""
    if len(top.filled) < 2 or len(below) < 2 or any(re.search(r"[\d@]", text) for text in top.filled):
        return False
    for n in (n for n, text in enumerate(top.texts) if text):
        others = [row for row in below if row.texts[n]]
        are_codes = all(re.search(r"[\d@]", row.texts[n]) for row in others)
        are_plain = "bold" in top.marks(n) and not any("bold" in row.marks(n) for row in others)
        if len(others) > 1 and (are_codes or are_plain):
            return True
    return False


def _are_inverted(rows: Sequence[Row]) -> bool:
    """Such as "Kaya, Mia", whose comma parts no columns."""
    seconds = {row.filled[-1] for row in rows}
    return 2 * len(seconds) > len(rows) and all(", " in row.line and len(row.filled) == 2 for row in rows)


def _label_of(row: Row) -> str:
    """That of a line such as 'Red table: Mia, Ben'."""
    first, *rest = row.items or [""]
    if rest and table_meant(first):
        return first
    label, colon, _ = first.partition(": ")
    is_a_label = colon and (table_meant(label + ":") or rest) and not re.search(r"\b\d", "".join(rest))
    return label + ":" if is_a_label else ""


def _is_running_text(rows: Sequence[Row]) -> bool:
    """Names with commas between them: on one line, after labels, or on lines that visibly go on."""
    if len(rows) < 2 or any(table_meant(_label_of(row)) for row in rows) or all(map(_label_of, rows)):
        return bool(rows)
    *earlier, last = rows
    # In CSV, a last row that lacks the others' empty field has one more cell than they.
    is_wrapped = all(row.runs_on for row in earlier) and not last.runs_on
    is_wrapped = is_wrapped and len(rows[0].items) >= min(3, len(last.items))
    return is_wrapped or (len(last.items) > 1 and bool(AND.search(last.items[-1])))


def _itemised(rows: Sequence[Row]) -> list[Row]:
    """A label stays an item, so that it seats those after it, or is asked about."""
    result = []
    for row in rows:
        items = [row.text] if is_title(row) else row.items
        if label := _label_of(row):
            items = [label, items[0].removeprefix(label), *items[1:]]
        if len(items) > 1:
            last = re.sub(r"(?<=\w{3})\.$", "", items.pop())
            items += AND.split(re.sub(r"^(\S+) y (\S+)$", r"\1 & \2", last))
        result += [Row(row.number, [item.strip()]) for item in items if item.strip()]
    return result
