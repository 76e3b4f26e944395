"""A file of words: one list, or one for each week, whether the weeks head its lines, columns or sheets."""

import re
from collections.abc import Iterator, Sequence

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.print_options import MOST_WEEKS
from fotogen.core.words import quoted
from fotogen.reading.lists.rows import Row, encoding_question, in_language, sheets_of, tidy
from fotogen.reading.lists.words import entries_of
from fotogen.reading.source import Source

_WEEK = "(?:week|wk|woche|semaine|semana|неделя)"
# With any remark in brackets, and the mark that ends it.
_HEADING = re.compile(
    rf'(?i)[#*\s"]*(?:{_WEEK}\.? ?(\d+)|(\d+)(?:\.|-?я)? ?{_WEEK})\b'
    r'(?: ?\(.*?\))?[*"]*\s*[-–—:;,.]?[*\s]*'
)
Weeks = list[tuple[int, list[Row]]]


def lists_of(source: Source, language: str | None = None) -> dict[int, list[str]]:
    """By their weeks. A single list counts as week 0."""
    source = in_language(source, language)
    sheets = [
        (table.sheet or "", [row for row in rows if not any("struck" in row.marks(n) for n in row.cells)])
        for table, rows in sheets_of(source).items()
        if rows
    ]
    if len(sheets) > 1:
        weeks = [(_week_in(name), rows) for name, rows in sheets]
        if not all(week for week, _ in weeks):
            raise InputError.saying("{source}: several sheets have words; keep just one", source=source.name)
    else:
        rows = sheets[0][1] if sheets else []
        weeks = _in_columns(rows) or _in_sections(_numbered(rows), source.name) or [(0, rows)]
    lists = dict(_read(weeks, source.name))
    if encoding_question(source, [entry for own in lists.values() for entry in own])[0]:
        question = say("{source} is not Unicode, and its encoding is in doubt.", source=source.name)
        raise InputError(question + say(" Save it as UTF-8."))
    return lists


def _read(weeks: Weeks, name: str) -> Iterator[tuple[int, list[str]]]:
    """A week without words has no list."""
    for week in dict.fromkeys(number for number, _ in weeks):
        place = say("{source}, week {week}", source=name, week=week) if week else name
        if len(weeks) > 1 and not 1 <= week <= MOST_WEEKS:
            raise InputError.saying("{place}: expected a week from 1 to {most}", place=place, most=MOST_WEEKS)
        if entries := entries_of([row for number, rows in weeks if number == week for row in rows], place):
            yield week, entries


def _week_in(text: str) -> int:
    return int(found[1] or found[2]) if (found := _HEADING.match(text)) else 0


def _row(texts: Sequence[str], line: str = "") -> list[Row]:
    return [Row(0, texts, line=line)] if any(texts) else []


def _in_columns(rows: Sequence[Row]) -> Weeks:
    for n, top in enumerate(rows):
        weeks = {column: week for column, text in enumerate(top.texts) if (week := _week_in(text))}
        if len(weeks) > 1:
            # A week may have two columns, for clue and word.
            ends = [*list(weeks)[1:], len(top.texts)]
            return [
                (week, [own for row in rows[n + 1 :] for own in _row(row.texts[start:end])])
                for (start, week), end in zip(weeks.items(), ends, strict=True)
            ]
    return []


def _numbered(rows: Sequence[Row]) -> Sequence[Row]:
    """Under the heading "Week", a number alone stands for that week."""
    if not (rows and re.fullmatch(f"(?i){_WEEK}", rows[0].texts[0])):
        return rows
    numbered = []
    for row in rows[1:]:
        first, *rest = row.texts
        numbered.append(Row(row.number, [f"Week {first}" if first.isdecimal() else first, *rest]))
    return numbered


def _in_sections(rows: Sequence[Row], name: str) -> Weeks:
    """A week's words follow its heading, in that row or below. Only a title can stand above the first."""
    starts = [n for n, row in enumerate(rows) if _week_in(row.text)]
    if len(starts) < 2:
        return []
    strays, weeks = list(rows[: starts[0]][1:]), []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        head, below = rows[start], list(rows[start + 1 : end])
        first, *others = head.filled
        beside = _row([tidy(_HEADING.sub("", first, 1)), *others], _HEADING.sub("", head.line, 1))
        # "Week 1: animals" above a column of words.
        strays += [head for row in beside if below and head.line and len(row.items) == 1]
        weeks.append((_week_in(head.text), beside + below))
    for row in strays:
        raise InputError.saying(
            "{source}: {text} may be a title or a word; delete a title, and write a word below its week",
            source=name,
            text=quoted(row.text),
        )
    return weeks
