"""A list's parts from top to bottom: titles, a row of headings, and the rows that may be children."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fotogen.core.errors import InputError
from fotogen.reading.class_lists.names import AND, BULLET, is_label, tidy
from fotogen.reading.class_lists.words import NAME_PARTS, heading_meant, is_a, is_known, words_of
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
                raise InputError(f"{table.location(cell)}: expected a name, found {cell.described()}")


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
            is_heading = is_top and (len(row.filled) == 1 or sum(map(_has_letters, known)) > 1)
        else:
            is_heading = bool(named) or [*meanings.values()].count("group") > 1
        # Neither a count, "Pupils: 24", nor a role, "Mia, Student".
        is_role = all(is_a("pupil", text) for text in named) and not meanings[row.filled[0]]
        is_role = is_role and any(is_a("pupil", text) for each in rows[index + 1 :] for text in each.filled)
        if is_heading and not is_role and not any(text.isdigit() for text in row.filled[1:2]):
            scores[index] = sum(map(bool, meanings.values()))
        elif is_heading and len(row.filled) > 2 and meanings[row.filled[0]]:
            scores[index] = 1
    return max(scores, key=scores.__getitem__, default=None)


def parts_of(rows: Sequence[Row]) -> Parts:
    if (start := heading_row(rows)) is None:
        parts = Parts(list(rows), [])
    else:
        parts = Parts(list(rows[start + 1 :]), list(rows[:start]), rows[start])
        if len(rows[start].filled) > 1:
            return parts
    body = parts.body
    while len(body) > 1 and (_is_title(body[0]) or (not parts.headings and _stands_apart(body[0], body[1:]))):
        parts.left_out.append(body.pop(0))
    if _is_running_text([row for row in body if not _is_title(row)]):
        left_out = [*parts.left_out, *filter(None, [parts.headings])]
        return Parts([Row(row.number, [item]) for row in body for item in _items(row)], left_out)
    if not parts.headings and len(body) > 1 and _is_unlike(body[0], body[1:]):
        return Parts(body[1:], parts.left_out, body[0], has_unknown_headings=True)
    return parts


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
    starts_with_a_label = all(map(_has_letters, top.filled)) and any(map(is_known, words_of(top.filled[0])))
    return starts_with_a_label and all(is_label(text) or is_known(text) for text in top.filled)


def _is_labelled_list(row: Row) -> bool:
    """Such as 'Table 1: Mia, Ben', but not 'Teachers: Mrs Marsh, Mr Lee'."""
    label, _, names = ", ".join(row.filled).partition(": ")
    words = words_of(label)
    is_adults = any(is_a("outsider", word.removesuffix("s")) for word in words)
    is_list = "," in names and "," not in label and not re.search(r"\d", names)
    return is_list and any(map(is_known, words)) and not is_adults


def _is_running_text(rows: Sequence[Row]) -> bool:
    """Names with commas between them: on one line, or on lines that visibly go on."""
    if not rows:
        return False
    *earlier, last = rows
    if all(map(_is_labelled_list, rows)) or not earlier:
        return True
    has_only_names = not any(is_label(text) for row in rows for text in row.filled)
    is_wrapped = all(row.runs_on for row in earlier) and not last.runs_on and len(rows[0].filled) > 2
    return has_only_names and (is_wrapped or (len(last.filled) > 1 and bool(AND.search(last.filled[-1]))))


def _items(row: Row) -> list[str]:
    """A label stays an item, so that it is quoted with all else that is no name."""
    line, items = ", ".join(row.filled), row.filled
    if _is_title(row):
        return [line]
    if ";" in line:
        items = line.split(";")
    elif len(items) == 1 and (line.count(",") > 1 or _is_labelled_list(row)):
        items = line.split(",")
    if _is_labelled_list(row):
        label, _, first = items[0].partition(": ")
        items = [f"{label}:", first, *items[1:]]
    last = re.sub(r"(?<=\w{3})\.$", "", items[-1]) if len(items) > 1 else items[-1]
    return [item.strip() for item in (*items[:-1], *AND.split(last)) if item.strip()]
