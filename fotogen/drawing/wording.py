"""A kit's printed words, in each language. A user's file may replace any of them.

English is in a `wording.toml`, and the other languages in `locales/` beside it. What all games say alike
stands beside this module.
"""

import json
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from fotogen.core.errors import BadValueError, faults_at
from fotogen.core.messages import say
from fotogen.core.words import listed, quoted, suggestion

SHARED = Path(__file__).with_name("wording.toml")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_BLANK = re.compile(r"\{(\w+)\}")
_HEADER = """\
# Every word that this kit prints. To translate it, change the texts and keep the {blanks}.
# Line breaks count as spaces. Keys that you leave out keep their built-in text.
# A text with .one and .other may have a form for each plural category: zero, one, two, few, many, other.
"""

# One text, or one for each plural category.
Text = str | Mapping[str, str]


@cache
def texts_in(english: Path, language: str) -> Mapping[str, Text]:
    """Just those that this language has, by dotted key."""
    path = english if language == "en" else english.parent / "locales" / f"{language}.toml"
    return dict(_flat(tomllib.loads(path.read_text("utf-8")))) if path.exists() else {}  # type: ignore[arg-type]


class Wording:
    def __init__(
        self,
        built_in: Path,
        language: str = "en",
        changes: Mapping[str, object] | None = None,
        source: str = "",
    ) -> None:
        english = {**texts_in(SHARED, "en"), **texts_in(built_in, "en")}
        self._texts = english | {**texts_in(SHARED, language), **texts_in(built_in, language)}
        self._changes: dict[str, Text] = {}
        self._plurals = language
        for key, text in _flat(changes or {}):
            with faults_at(say("{source}: {key}", source=source, key=key)):
                if key == "plurals":
                    self._plurals = str(text)
                    _plural_rule(self._plurals)
                elif key not in english:
                    raise BadValueError.saying("unknown key; {advice}", advice=suggestion(key, list(english)))
                else:
                    self._changes[key] = _checked(text, english[key])
        self._texts |= self._changes

    def prefer(self, table: str) -> None:
        """From now on, `table.key` stands in for `key`, unless a user has reworded only the latter."""
        for key in self.keys_under(table):
            if key not in self._changes or f"{table}.{key}" in self._changes:
                self._texts[key] = self._texts[f"{table}.{key}"]

    def keys_under(self, table: str) -> list[str]:
        return [key.removeprefix(f"{table}.") for key in self._texts if key.startswith(f"{table}.")]

    def get(self, key: str, **values: object) -> str | None:
        """For a name that a user may have chosen, and that we may have a word for."""
        return self(key, **values) if key in self._texts else None

    def changed(self, key: str) -> str | None:
        """The text, if the user's file has it."""
        return self(key) if key in self._changes else None

    def __call__(self, key: str, **values: object) -> str:
        """The text, its blanks filled once: braces in a value stay as they are. `count` picks a plural."""
        text = self._texts[key]
        if not isinstance(text, str):
            text = text.get(_plural_rule(self._plurals)(values["count"]), text["other"])
        # A blank that stays empty takes its space with it.
        text = re.sub(r" ?\{(\w+)\}", lambda blank: blank[0] * (values[blank[1]] != ""), _tidy(text))
        return _BLANK.sub(lambda blank: str(values[blank[1]]), text)

    def as_toml(self) -> str:
        """A file to edit, which `changes` takes back."""
        tables: dict[str, list[str]] = {"": [f"plurals = '{self._plurals}'  # whose plural rules apply"]}
        for key, text in self._texts.items():
            table, _, name = key.rpartition(".")
            forms = {name: text} if isinstance(text, str) else {f"{name}.{form}": text[form] for form in text}
            for each, form in forms.items():
                tables.setdefault(table, []).append(f"{each} = {json.dumps(_tidy(form), ensure_ascii=False)}")
        blocks = ("\n".join([f"[{table}]"] * bool(table) + rows) for table, rows in tables.items())
        return "\n".join([_HEADER, "\n\n".join(blocks), ""])


@cache
def _plural_rule(language: str) -> Callable[..., str]:
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language.replace("-", "_")).plural_form
    except (UnknownLocaleError, ValueError):
        raise BadValueError.saying(
            "expected a language's code, such as 'pl', found {language}", language=quoted(language)
        ) from None


def _tidy(text: Text) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text if isinstance(text, str) else text["other"]).strip(" ")


def blanks_in(text: Text) -> set[str]:
    return set(_BLANK.findall(text if isinstance(text, str) else " ".join(text.values())))


def _checked(text: object, english: Text) -> Text:
    known = blanks_in(english)
    # Stored files say in their own words for how many players a game is.
    known |= {"players"} if "for_players" in known else set()
    is_counted = not isinstance(english, str)
    forms: dict[str, Any] = text if isinstance(text, dict) and is_counted else {"other": text}
    if "other" not in forms:
        raise BadValueError.saying("plural forms must include 'other'")
    for form in forms.values():
        if not isinstance(form, str):
            raise BadValueError.saying("expected text in quotes")
        if re.search("[{}]", _BLANK.sub("", form)):
            raise BadValueError.saying("expected braces only around a blank's name, as in {{page}}")
        if blank := min(blanks_in(form) - known, default=None):
            choices = listed(f"{{{name}}}" for name in sorted(known)) or "none"
            raise BadValueError.saying(
                "nothing fills {{{blank}}}; this text can use {choices}", blank=blank, choices=choices
            )
    return text if isinstance(text, str) else forms


def _flat(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict) and not (value and value.keys() <= set(PLURAL_FORMS)):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
