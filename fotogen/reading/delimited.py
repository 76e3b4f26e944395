"""Plain text, CSV and TSV as a table, and the same text with some cells changed."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import Literal

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.reading.source import Source
from fotogen.reading.tables import SETTING, Cell, Table, check_size, edited

_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r"sep=([^\w\"\s]|\t)\s*", re.IGNORECASE)
# The lines of a table drawn in text: |---|---| or +---+---+
_RULE = re.compile(r"\s*(?:\|?(?: *:?-{2,}+:? *\|)++(?: *:?-{2,}+:?)?|\+[-=+]{3,}+)\s*")
_LONGEST_LINE = 20 * limits.TABLE_COLUMNS


class DelimitedText:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._lines = io.StringIO(source.text, newline="").readlines()
        check_size(source.name, rows=len(self._lines))
        for number, line in enumerate(self._lines, 1):
            if len(line) > _LONGEST_LINE:
                raise InputError(
                    f"{source.name}, line {number}: longer than the limit of {_LONGEST_LINE:,} characters"
                )
        hint = _EXCEL_HINT.fullmatch(self._lines[0]) if self._lines else None
        self._first = 1 if hint else 0
        self._delimiter = hint[1] if hint else _delimiter_of(self._lines)
        check_size(source.name, cells=source.text.count(self._delimiter) if self._delimiter else 0)
        # The bars at both ends of a drawn table's lines are no separators.
        barred = [line.strip() for line in self._lines if self._delimiter == "|" and "|" in line]
        self._border = int(bool(barred) and all(line[0] == line[-1] == "|" for line in barred))

    def table(self) -> Table:
        rows = []
        for first, _, fields in self._records():
            if not _RULE.fullmatch(self._lines[first]):
                check_size(f"{self._source.name}, line {first + 1}", columns=len(fields))
                fields = fields[1:-1] if self._border and len(fields) > 2 else fields
                blank = len(fields) == 1 and not fields[0].strip()
                rows.append([] if blank else [Cell(text.strip(), first, n) for n, text in enumerate(fields)])
        return Table(self._source.name, rows)

    def with_edits(self, edits: Sequence[tuple[Cell, Cell]]) -> bytes:
        """Every line without an edit stays as it is."""
        lines = list(self._lines)
        for first, end, fields in self._records():
            if not (here := [edit for edit in edits if edit[0].row == first]):
                continue
            fields += [""] * (max(old.column for old, _ in here) + 1 + self._border - len(fields))
            fields = [
                edited(text, [edit for edit in here if edit[0].column == n - self._border])
                for n, text in enumerate(fields)
            ]
            ending = lines[end - 1][len(lines[end - 1].rstrip("\r\n")) :]
            line = self._joined(fields, all_quoted=lines[first].startswith('"'))
            lines[first:end] = [line + ending] + [""] * (end - first - 1)
        return self._source.encode("".join(lines))

    def _joined(self, fields: Sequence[str], all_quoted: bool) -> str:
        if not self._delimiter:
            return f'"{fields[0]}"' if all_quoted else fields[0]
        line = io.StringIO()
        quoting: Literal[0, 1] = csv.QUOTE_ALL if all_quoted else csv.QUOTE_MINIMAL
        csv.writer(line, delimiter=self._delimiter, quoting=quoting, lineterminator="").writerow(fields)
        return line.getvalue()

    def _records(self) -> Iterator[tuple[int, int, list[str]]]:
        """Each record's first line, the line after its last, and its fields."""
        first = self._first
        if not self._delimiter:
            for number, line in enumerate(self._lines[first:], first):
                text = line.rstrip("\r\n")
                yield number, number + 1, [text[1:-1] if re.fullmatch(r'"[^"]*"', text) else text]
            return
        spaced_quotes = f'{self._delimiter} "' in self._source.text
        reader = csv.reader(self._lines[first:], delimiter=self._delimiter, skipinitialspace=spaced_quotes)
        try:
            for fields in reader:
                end = self._first + reader.line_num
                if end > first + 1 and "".join(self._lines[first:end]).count('"') % 2:
                    raise csv.Error("a quote is opened and never closed")
                yield first, end, fields
                first = end
        except csv.Error as error:
            raise InputError(f"{self._source.name}, line {first + 1}: expected CSV, but {error}") from None


def _delimiter_of(lines: Sequence[str]) -> str | None:
    """The one that most lines have, so that a comma in a title does not count."""
    content = [
        line for line in lines if line.strip("\r\n ") and not SETTING.match(line) and not line.startswith("#")
    ]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in content]
    scores = {
        each: (sum(each in line for line in unquoted), sum(line.count(each) for line in unquoted))
        for each in _DELIMITERS
    }
    best = max(scores, key=scores.__getitem__)
    having, in_all = scores[best]
    return best if having and (2 * having >= len(content) or in_all >= 3 * len(content)) else None
