"""Rows such as `lures: -1 0 +1`, by which a table says what JSON would say with a key."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from fotogen.core.errors import InputError
from fotogen.reading.structured import json_value
from fotogen.reading.tables import SETTING, Cell, Table


@dataclass(frozen=True)
class Setting:
    key: str
    text: str
    place: str

    def as_text(self) -> str:
        if re.fullmatch(r'"(?:[^"\\]|\\.)*+"', self.text):
            return str(json_value(self.text, self.place))
        return self.text

    def as_value(self, kind: type) -> object:
        """JSON, or a plainer way to write a value of that kind."""
        if kind is str:
            return self.as_text()
        if kind is list and not self.text.startswith("["):
            return [word for word in re.split(r"[\s,;]+", self.text) if word]
        try:
            return json_value(self.text, self.place)
        except InputError:
            raise InputError(f"{self.place}: expected the value of '{self.key}' as JSON") from None


def setting_in(table: Table, row: Sequence[Cell], keys: Collection[str]) -> Setting | None:
    first = next((cell for cell in row if cell.text), None)
    match = first and SETTING.fullmatch(first.text)
    if not (first and match and match[1].lower() in keys):
        return None
    text = " ".join([match[2], *(cell.text for cell in row[first.column + 1 :] if cell.text)])
    return Setting(match[1].lower(), text.strip(), table.place_of_row(first.row))


def setting_row(key: str, value: object) -> list[str]:
    """The key comes first in the cell, so no spreadsheet can take the value for a formula."""
    plain = isinstance(value, str) and re.fullmatch(r'[^"\s](.*\S)?', value) is not None
    return [f"{key}: {value if plain else json.dumps(value, ensure_ascii=False)}"]
