"""A list's parts from top to bottom: titles, a row of headings, and the rows that may be children."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.reading.class_lists.names import AND, BULLET, heads_a_group, is_label, names_adults, tidy
from fotogen.reading.class_lists.words import (
    NAME_PARTS,
    heading_meant,
    is_a,
    is_known,
    is_level,
    words_of,
)
from fotogen.reading.tables import Table, check_size, pieces

# Headings stand no lower than this, under a title and a date, say.
_ROWS_OF_PREAMBLE = 15
# A cell of text whose columns are lined up with spaces.
_ALIGNED = r"\S+(?:\s\S+)*"


class Row(NamedTuple):
    number: int
    # A text for every column.
    texts: Sequence[str]
    # Whether its line ends with a separator.
    runs_on: bool = False

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.texts))


@dataclass
class Parts:
    body: list[Row]
    left_out: list[Row]
    headings: Row | None = None
    # Whether the top row is only taken for headings because it is unlike the others.
    has_unknown_headings: bool = False

    @property
    def has_names_above(self) -> bool:
        """Whether its only heading may stand in the middle of the list."""
        if not self.headings or len(self.headings.filled) > 1:
            return False
        above = (row for row in self.left_out if row.number < self.headings.number)
        return sum(not _is_title(row) for row in above) > 1


def rows_of(table: Table) -> list[Row]:
    rows = [row for row in table.rows if any(tidy(cell.text) for cell in row)]
    aligned = [pieces(row[0], _ALIGNED) for row in rows if len(row) == 1 and table.sheet is None]
    if 2 * sum(len(row) > 1 for row in aligned) > len(rows) == len(aligned):
        rows = [[cell._replace(column=n) for n, cell in enumerate(row)] for row in aligned]
    width = max((row[-1].column + 1 for row in rows), default=0)
    check_size(table.name, cells=width * len(rows))
    result = []
    for row in rows:
        texts = {cell.column: tidy(cell.text) for cell in row}
        runs_on = table.sheet is None and not row[-1].text
        result.append(Row(row[0].row, [texts.get(n, "") for n in range(width)], runs_on))
    return result


def refuse_formula(table: Table, row: Row, column: int) -> None:
    if row.texts[column].startswith("="):
        for cell in (cell for cells in table.rows for cell in cells):
            if cell.lacks_result and (cell.row, cell.column) == (row.number, column):
                raise InputError(
                    say(
                        "{location}: expected a name, found {described}",
                        location=table.location(cell),
                        described=cell.described(),
                    )
                )


def heading_row(rows: Sequence[Row]) -> int | None:
    """Of the rows that head a column of names, the first with the most headings."""
    scores = {}
    for index, row in enumerate(rows[:_ROWS_OF_PREAMBLE]):
        meanings = {text: heading_meant(text) for text in row.filled}
        named = [text for text, meaning in meanings.items() if meaning in NAME_PARTS]
        known = [text for text in row.filled if meanings[text] or is_label(text)]
        if named and all(is_a("surname", text) for text in named):
            # A child may be called Kind or Last.
            is_top = all(map(_is_title, rows[:index]))
            is_heading = is_top and (row.filled[0] in named or sum(map(_has_letters, known)) > 1)
        else:
            is_heading = bool(named) or [*meanings.values()].count("group") > 1
        # Neither a role, as in "Mia, Student", nor a count, as in "Pupils, 24".
        others = (text for each in rows if each is not row for text in each.filled)
        is_role = all(is_a("pupil", text) for text in named) and (index or not meanings[row.filled[0]])
        is_count = len(row.filled) == 2 and row.filled[1].isdigit()
        if is_heading and not is_count and not (is_role and any(text in named for text in others)):
            scores[index] = sum(bool(meanings[text]) for text in row.filled)
    return max(scores, key=scores.__getitem__, default=None)


def parts_of(rows: Sequence[Row]) -> Parts:
    start = heading_row(rows)
    above, headings, below = (
        ([], None, rows) if start is None else (rows[:start], rows[start], rows[start + 1 :])
    )
    body, left_out = [row for row in below if not _is_title(row)], [*above, *filter(_is_title, below)]
    if headings and len(headings.filled) > 1:
        return Parts(body, left_out, headings)
    while not headings and len(body) > 1 and _stands_apart(body[0], body[1:]):
        left_out.append(body.pop(0))
    if _is_running_text(body):
        items = [Row(row.number, [item]) for row in body for item in _items(row)]
        return Parts(items, [*left_out, *filter(None, [headings])])
    if not headings and len(body) > 1 and _is_unlike(body[0], body[1:]):
        return Parts(body[1:], left_out, body[0], has_unknown_headings=True)
    return Parts(body, left_out, headings)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _is_title(row: Row) -> bool:
    first, *rest = row.filled
    if _is_labelled_list(row):
        return False
    if rest:
        return len(rest) == 1 and _has_letters(first) and (first.endswith(":") or first.startswith("# "))
    return is_label(BULLET.sub("", first))


def _stands_apart(row: Row, below: Sequence[Row]) -> bool:
    """One cell above fuller rows. With just one cell less and no gap, it may be a child with no surname."""
    has_gap = below[0].number > row.number + 1
    return len(row.filled) == 1 and "," not in row.filled[0] and len(below[-1].filled) > (1 if has_gap else 2)


def _is_unlike(top: Row, below: Sequence[Row]) -> bool:
    """It has words above numbers or addresses, or words that are no names."""
    if len(top.filled) < 2:
        return False
    for text, *others in zip(top.texts, *(row.texts for row in below), strict=True):
        coded = [bool(re.search(r"[\d@]", other)) for other in others if other]
        if _has_letters(text) and not re.search(r"[\d@]", text) and len(coded) > 1 and all(coded):
            return True
    return all(map(heads_a_group, top.filled)) and not all(map(heads_a_group, below[0].filled))


def _is_labelled_list(row: Row) -> bool:
    """Such as 'Table 1: Mia, Ben', but not 'Teachers: Mrs Marsh, Mr Lee'."""
    label, _, names = ", ".join(row.filled).partition(": ")
    is_list = "," in names and "," not in label and not re.search(r"\b\d", names)
    return is_list and any(map(is_known, words_of(label))) and not names_adults(label)


def _is_running_text(rows: Sequence[Row]) -> bool:
    """Names with commas between them: on one line, or on lines that visibly go on."""
    if not rows:
        return False
    *earlier, last = rows
    if all(map(_is_labelled_list, rows)) or not earlier:
        return True
    has_only_names = not any(is_label(text) or is_level(text) for row in rows for text in row.filled)
    # In CSV, a last row that lacks the others' empty field would have one more name than they.
    is_wrapped = all(row.runs_on for row in earlier) and not last.runs_on
    is_wrapped = is_wrapped and len(rows[0].filled) >= min(3, len(last.filled))
    return has_only_names and (is_wrapped or (len(last.filled) > 1 and bool(AND.search(last.filled[-1]))))


def _items(row: Row) -> list[str]:
    """A label stays an item, so that it is quoted with all else that is no name."""
    line, items = ", ".join(row.filled), row.filled
    if ";" in line or line.count(" / ") > 1:
        items = re.split(";| / ", line)
    elif len(items) == 1 and (line.count(",") > 1 or _is_labelled_list(row)):
        items = line.split(",")
    if _is_labelled_list(row):
        label, _, first = items[0].partition(": ")
        items = [f"{label}:", first, *items[1:]]
    last = items[-1]
    if len(items) > 1:
        last = re.sub(r"(?<=\w{3})\.$", "", last).replace(" y ", " & ")
    return [item.strip() for item in (*items[:-1], *AND.split(last)) if item.strip()]
