"""Rows such as `size: 12`, by which a table says what JSON would say with a key."""

import difflib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, TypeVar, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from fotogen.core.documents import Design, Layout
from fotogen.core.errors import InputError
from fotogen.core.words import quoted
from fotogen.reading.structured import json_value
from fotogen.reading.tables import SETTING, Cell, Table, text_of

LayoutT = TypeVar("LayoutT", bound=Layout)
_WITHOUT_COLON = re.compile(r"([A-Za-z_ ]{1,30}) [-+\[x]?\d.*")


@dataclass(frozen=True)
class Setting:
    key: str
    # str, list or int where a plainer spelling than JSON will do.
    kind: type
    text: str
    table: Table
    cells: Sequence[Cell]
    # What stands in place of the key and its colon, if that is a near miss.
    misspelt: str | None = None

    @property
    def location(self) -> str:
        return self.table.location_of_row(self.cells[0].row)

    def value(self) -> object:
        if self.misspelt:
            raise InputError.saying(
                "{location}: {misspelt} is not a setting; did you mean '{key}:'? (If this is a title, "
                "start it with 'title: '.)",
                location=self.location,
                misspelt=quoted(self.misspelt),
                key=self.key,
            )
        if self.kind is str:
            return unquoted(self.text, self.location)
        if self.kind is list and not self.text.startswith("["):
            words = re.findall(r"[^\s,;]+(?: [^\s,;]+)*" if "," in self.text else r"[^\s;]+", self.text)
            return [int(word) if re.fullmatch("[0-9]{1,9}", word) else word for word in words]
        try:
            return json_value(self.text, self.location)
        except InputError:
            raise InputError.saying(
                "{location}: expected the value of '{key}' as JSON", location=self.location, key=self.key
            ) from None


def unquoted(text: str, location: str) -> str:
    return str(json_value(text, location)) if re.fullmatch(r'"(?:[^"\\]|\\.)*+"', text) else text


def design_settings(
    tables: Sequence[Table], design: type[Design], content_key: str, own_keys: Sequence[str] = ()
) -> list[Setting]:
    """A row such as "Game: Monday's" is a heading: it does not name this game."""
    kinds = {key: _kind(field.annotation) for key, field in design.model_fields.items() if key != content_key}
    found = settings_in(tables, kinds | dict.fromkeys(("title", *own_keys), str))
    game = design.model_fields["game"].default
    return [setting for setting in found if setting.key != "game" or setting.text.lower() == game]


def settings_in(tables: Sequence[Table], kinds: Mapping[str, type]) -> list[Setting]:
    rows = ((table, [cell for cell in row if cell.text]) for table in tables for row in table.rows)
    return [setting for table, cells in rows if cells and (setting := _setting(table, cells, kinds))]


def _setting(table: Table, cells: Sequence[Cell], kinds: Mapping[str, type]) -> Setting | None:
    if match := SETTING.fullmatch(cells[0].text):
        parts = [text for text in (match[2], *(cell.text for cell in cells[1:])) if text]
        if parts and (key := _nearest(match[1].lower(), parts[0], kinds)):
            # The commas of a list may have been taken to separate cells.
            text = (" " if kinds[key] is str else ", ").join(parts)
            return Setting(key, kinds[key], text, table, cells, None if key == match[1].lower() else match[1])
    elif match := _WITHOUT_COLON.fullmatch(text_of(cells)):
        key = match[1].lower().replace(" ", "_")
        if kinds.get(key) in (int, list):
            return Setting(key, kinds[key], "", table, cells, match[0])
    return None


def _nearest(word: str, value: str, keys: Mapping[str, type]) -> str | None:
    shuffled = [key for key in keys if sorted(key) == sorted(word)]
    numbers = [key for key in keys if keys[key] is int and key not in Design.model_fields and value.isdigit()]
    halves = [key for key in numbers if word in key.split("_")]
    return next(iter(difflib.get_close_matches(word, keys, cutoff=0.8) + shuffled + halves), None)


def _kind(annotation: object) -> type:
    origin, arguments = get_origin(annotation), [a for a in get_args(annotation) if a is not NoneType]
    if origin in (Union, UnionType, Annotated):
        return _kind(arguments[0])
    if arguments and isinstance(arguments[0], str):
        return str
    return next((kind for kind in (str, list, int) if kind in (annotation, origin)), object)


def with_settings(layout: LayoutT, settings: Iterable[Setting]) -> LayoutT:
    """The layout, with what it leaves open taken from the file. Faulty settings are reported later."""
    fields, stated = type(layout).model_fields, {}
    for setting in settings:
        if setting.key in fields.keys() - layout.model_fields_set - Layout.model_fields.keys():
            with suppress(InputError, ValidationError):
                adapter: TypeAdapter[object] = TypeAdapter(fields[setting.key].rebuild_annotation())
                stated[setting.key] = adapter.validate_python(setting.value())
    return layout.model_copy(update=stated)


def setting_row(key: str, value: object) -> list[str]:
    """The key comes first in the cell, so no spreadsheet can take the value for a formula."""
    plain = isinstance(value, str) and re.fullmatch(r'[^"\s](.*\S)?', value) is not None
    return [f"{key}: {value if plain else json.dumps(value, ensure_ascii=False)}"]
