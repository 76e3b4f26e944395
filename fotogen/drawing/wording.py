"""A kit's printed words: one TOML file, any entry of which a user's file may replace."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from fotogen.core.errors import InputError
from fotogen.core.words import listed, suggestion

_BLANK = re.compile(r"\{(\w+)\}")


class Wording:
    def __init__(self, built_in: Path, changes: Mapping[str, object] | None = None, source: str = "") -> None:
        self._texts = {key: str(text) for key, text in _flat(tomllib.loads(built_in.read_text("utf-8")))}
        for key, text in _flat(changes or {}):
            if key not in self._texts:
                raise InputError(f"{source}: {key}: unknown key; {suggestion(key, list(self._texts))}")
            if not isinstance(text, str):
                raise InputError(f"{source}: {key}: expected text in quotes")
            if re.search("[{}]", _BLANK.sub("", text)):
                raise InputError(
                    f"{source}: {key}: expected braces only around a blank's name, as in {{page}}"
                )
            known = _BLANK.findall(self._texts[key])
            for blank in _BLANK.findall(text):
                if blank not in known:
                    choices = listed(f"{{{name}}}" for name in dict.fromkeys(known)) or "none"
                    raise InputError(
                        f"{source}: {key}: nothing fills {{{blank}}}; this text can use {choices}"
                    )
            self._texts[key] = text

    def keys_under(self, table: str) -> list[str]:
        return [key.removeprefix(f"{table}.") for key in self._texts if key.startswith(f"{table}.")]

    def get(self, key: str) -> str | None:
        """For a name that a user may have chosen, and that we may have a word for."""
        return self(key) if key in self._texts else None

    def __call__(self, key: str, **values: object) -> str:
        """The text, its blanks filled once: braces in a value stay as they are."""
        text = re.sub(r"[ \t\r\n]+", " ", self._texts[key]).strip()
        return _BLANK.sub(lambda blank: str(values[blank[1]]), text)


def _flat(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
