"""JSON and TOML as plain data, and the line on which a key of that data stands."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.schema import KeyPath, dotted
from fotogen.core.words import quoted
from fotogen.reading.source import Source

_JSON_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}\[\],:]|[^\s{}\[\],:"]+')
_JSON_SIGN = re.compile(r'\A\s*(\{|\[\s*[\[{"\]])|^[ {]*+"\w+": [\[{"\d]', re.MULTILINE)
_TOML_HEADER = re.compile(r"\s*\[(\[?)([\w\s.\"'-]+)\]\]?\s*(#.*)?")
_TOML_KEY = re.compile(r"\s*([\w.\"' -]+)=")
# Far more than a layout or a translation needs; the TOML parser is slow on long dotted keys.
_TOML_BYTES = 200_000
_DEEP_TOML_KEY = re.compile(rf"""^[ \t\[]*+(?:[\w"' -]++\.){{{limits.NESTING}}}""", re.MULTILINE)


@dataclass(frozen=True)
class Document:
    name: str
    data: dict[str, Any]
    text: str
    is_json: bool

    def locate(self, path: KeyPath) -> str:
        """File, line and keys. The line is that of the nearest key that the file has."""
        keys = _json_lines(self.text) if self.is_json else _toml_lines(self.text)
        lines = {own: line for own, line in keys if own == path[: len(own)]}
        line = say(", line {line}", line=lines[max(lines, key=len)]) if lines else ""
        return self.name + line + (say(": {key}", key=dotted(path)) if path else "")


def looks_like_json(source: Source) -> bool:
    """Also where something stands before it, so that the error speaks of JSON."""
    return not source.is_workbook and _JSON_SIGN.search(source.text) is not None


def read_json(source: Source) -> Document:
    data = json_value(source.text, source.name)
    if not isinstance(data, dict):
        raise InputError.saying(
            '{source}, line 1: expected a design, such as {{"game": ...}}', source=source.name
        )
    return Document(source.name, data, source.text, is_json=True)


def json_value(text: str, name: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:
                raise InputError.saying(
                    "{name}: the key {key} stands twice in one object; expected it once",
                    name=name,
                    key=quoted(key),
                )
            table[key] = value
        return table

    try:
        data = json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise InputError.saying(
            "{name}, line {line}, column {column}: not JSON: {cause}",
            name=name,
            line=error.lineno,
            column=error.colno,
            cause=error.msg.lower(),
        ) from None
    except (RecursionError, ValueError) as error:
        raise _beyond_limits(name, error) from None
    _check_values(data, name)
    return data


def read_toml(source: Source) -> Document:
    if len(source.data) > _TOML_BYTES:
        most = _TOML_BYTES // 1000
        raise InputError.saying(
            "{source}: a TOML file may have at most {toml_bytes} kB", source=source.name, toml_bytes=most
        )
    text = re.sub(r"\r\n?", "\n", source.text)
    try:
        if _DEEP_TOML_KEY.search(text):
            raise RecursionError
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError.saying("{source}: not TOML: {error}", source=source.name, error=error) from None
    except (RecursionError, ValueError) as error:
        raise _beyond_limits(source.name, error) from None
    _check_values(data, source.name)
    return Document(source.name, data, text, is_json=False)


def _beyond_limits(name: str, error: Exception) -> InputError:
    if isinstance(error, RecursionError):
        most = limits.NESTING
        return InputError.saying(
            "{name}: lists and tables nest deeper than the limit of {nesting}", name=name, nesting=most
        )
    return InputError.saying("{name}: a number has too many digits", name=name)


def _check_values(data: object, name: str) -> None:
    level = [data]
    for _ in range(limits.NESTING + 1):
        if any(type(value) is int and value.bit_length() > 64 for value in level):
            raise _beyond_limits(name, ValueError())
        in_tables = [item for value in level if isinstance(value, dict) for item in value.values()]
        level = in_tables + [item for value in level if isinstance(value, list) for item in value]
    if level:
        raise _beyond_limits(name, RecursionError())


def _json_lines(text: str) -> Iterator[tuple[KeyPath, int]]:
    path: list[str | int] = []
    previous = ""
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        for token in _JSON_TOKEN.findall(line):
            if token in "]}":
                path.pop()
            elif token == "," and isinstance(path[-1], int):
                path[-1] += 1
            elif token == ":":
                path[-1] = json.loads(previous)
                yield tuple(path), number
            elif token != ",":
                if path and isinstance(path[-1], int):
                    yield tuple(path), number
                if token in "[{":
                    path.append(0 if token == "[" else "")
            previous = token


def _toml_lines(text: str) -> Iterator[tuple[KeyPath, int]]:
    table: KeyPath = ()
    entries: dict[KeyPath, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if header := _TOML_HEADER.fullmatch(line):
            table = _toml_keys(header[2])
            if header[1]:
                entries[table] = entries.get(table, -1) + 1
                table = (*table, entries[table])
            yield table, number
        elif key := _TOML_KEY.match(line):
            yield table + _toml_keys(key[1]), number


def _toml_keys(text: str) -> KeyPath:
    return tuple(part.strip(" \"'") for part in text.split("."))
