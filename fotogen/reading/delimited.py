"""Plain text, CSV and TSV as a table, and the same text with some cells changed."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.reading.source import Source
from fotogen.reading.tables import SETTING, Cell, Edit, Table, check_size, edited

_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r"sep=([^\w\"\s]|\t)\s*", re.IGNORECASE)
# The lines of a table drawn in text: |---|---| or +---+---+
_RULE = re.compile(r"\s*(?:\|?(?: *:?-{2,}+:? *\|)++(?: *:?-{2,}+:?)?|\+[-=+]{3,}+)\s*")
_QUOTED = re.compile(r'(?<![^\t;,| \r\n])"(?:[^"]|"")*+"')
_LONGEST_LINE = 10_000


class DelimitedText:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._name = source.name
        self._lines = io.StringIO(source.text, newline="").readlines()
        check_size(source.name, rows=len(self._lines))
        for number, line in enumerate(self._lines, 1):
            if len(line) > _LONGEST_LINE:
                raise InputError.saying(
                    "{source}, line {number}: longer than the limit of {longest_line:,} characters",
                    source=source.name,
                    number=number,
                    longest_line=_LONGEST_LINE,
                )
        hint = _EXCEL_HINT.fullmatch(self._lines[0]) if self._lines else None
        self._first = 1 if hint else 0
        self._delimiter = hint[1] if hint else _delimiter_of(self._lines)
        check_size(source.name, cells=source.text.count(self._delimiter) if self._delimiter else 0)
        self._spaced_quotes = f'{self._delimiter} "' in source.text
        # The bars at both ends of a drawn table's lines are no separators.
        barred = [line.strip() for line in self._lines if self._delimiter == "|" and "|" in line]
        self._border = int(bool(barred) and all(line[0] == line[-1] == "|" for line in barred))

    def table(self) -> Table:
        rows = []
        for first, _, fields in self._records():
            if not _RULE.fullmatch(self._lines[first]):
                place = say("{name}, line {line}", name=self._name, line=first + 1)
                check_size(place, columns=len(fields))
                fields = fields[1:-1] if self._border and len(fields) > 2 else fields
                blank = len(fields) == 1 and not fields[0].strip()
                rows.append([] if blank else [Cell(text.strip(), first, n) for n, text in enumerate(fields)])
        return Table(self._name, rows)

    def with_edits(
        self, edits: Sequence[Edit], copies: Sequence[Sequence[Edit]] = (), trim: bool = False
    ) -> bytes:
        """Every field without an edit stays as it is, with its quotes and line breaks.

        Each of `copies` adds an edited copy after its line. With `trim`, emptied fields at a line's end go,
        and so does an emptied line.
        """
        lines = list(self._lines)
        newline = next(iter(re.findall(r"\r\n?|\n", lines[0])), "\n")
        for first, end, _ in self._records():
            own = [edit for edit in edits if edit[0].row == first]
            added = [copy for copy in copies if copy[0][0].row == first]
            if own or added:
                record = "".join(lines[first:end])
                body = record.rstrip("\r\n")
                records = [self._edited(body, each, trim) for each in (own, *added)]
                kept = [each for each in records if not trim or each.strip(f"{self._delimiter or ''} ")]
                lines[first:end] = [""] * (end - first)
                lines[first] = newline.join(kept) + record[len(body) :] * bool(kept)
        return self._source.encode("".join(lines))

    def _edited(self, record: str, edits: Sequence[Edit], trim: bool) -> str:
        delimiter, fields = self._delimiter or "", self._raw_fields(record)
        border = [fields.pop()] if self._border else []
        is_padded, indent = not fields[-1].strip(), " " * fields[-1].startswith(" ")
        for column in sorted({old.column for old, _ in edits}):
            index = column + self._border
            fields += [indent] * (index + 1 - len(fields))
            wrapped = re.fullmatch(r'( *")(.*)(" *)', fields[index], re.DOTALL)
            opening, text, closing = wrapped.groups() if wrapped else ("", fields[index], "")
            text = edited(text.replace('""', '"'), [edit for edit in edits if edit[0].column == column])
            if not wrapped and delimiter and (delimiter in text or '"' in text):
                opening = closing = '"'
            fields[index] = opening + (text.replace('"', '""') if opening else text) + closing
        while trim and not (is_padded or border) and fields and not fields[-1].strip('" '):
            fields.pop()
        return delimiter.join(fields + border)

    def _raw_fields(self, record: str) -> list[str]:
        if not self._delimiter:
            return [record]
        delimiter = re.escape(self._delimiter)
        quoted = (" *" if self._spaced_quotes else "") + '"(?:[^"]|"")*+"'
        return re.findall(f"((?:{quoted})?[^{delimiter}]*){delimiter}", record + self._delimiter)

    def _json_in_one_field(self, line: str) -> str:
        """The commas and quotes of a setting's JSON value are its own."""
        if re.match(r"\w+ *[:=] *[\[{]", line):
            return '"{}"\n'.format(line.rstrip(f"\r\n {self._delimiter}").replace('"', '""'))
        return line

    def _records(self) -> Iterator[tuple[int, int, list[str]]]:
        """Each record's first line, the line after its last, and its fields."""
        first = self._first
        if not self._delimiter:
            for number, line in enumerate(self._lines[first:], first):
                text = line.rstrip("\r\n")
                yield number, number + 1, [text[1:-1] if re.fullmatch(r'"[^"]*"', text) else text]
            return
        lines = map(self._json_in_one_field, self._lines[first:])
        reader = csv.reader(lines, delimiter=self._delimiter, skipinitialspace=self._spaced_quotes)
        try:
            for fields in reader:
                end = self._first + reader.line_num
                if end > first + 1 and "".join(self._lines[first:end]).count('"') % 2:
                    raise csv.Error(say("a quote is opened and never closed"))
                yield first, end, fields
                first = end
        except csv.Error as error:
            raise InputError.saying(
                "{name}, line {line}: expected CSV, but {error}", name=self._name, line=first + 1, error=error
            ) from None


def _is_setting(line: str) -> bool:
    """One that a spreadsheet padded with separators still shows which it uses."""
    return SETTING.match(line) is not None and not line.rstrip("\r\n").endswith(tuple(_DELIMITERS))


def _delimiter_of(lines: Sequence[str]) -> str | None:
    """The one that most lines have, so that a comma in a title does not count."""
    text = "".join(line for line in lines if not re.match(r"#\D", line) and not _is_setting(line))
    content = [line for line in _QUOTED.sub("", text).splitlines() if line.strip(" ")]
    having = {each: sum(each in line for line in content) for each in _DELIMITERS}
    in_all = {each: sum(line.count(each) for line in content) for each in _DELIMITERS}
    best = max(_DELIMITERS, key=lambda each: (having[each], in_all[each]))
    is_common = 2 * having[best] >= len(content) or in_all[best] >= 3 * len(content)
    return best if having[best] and is_common else None
